"""The play screen: a game that is timed, saved after every move, and helped by hints."""

from collections.abc import Collection
from functools import partial

from game.course.chapters import Part
from game.kinds.registry import KINDS
from game.making.generator import Request, another_like
from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.message import say
from game.model.step import Marks
from game.play.game import Game
from game.play.hints import WrongEntry
from game.text.phrases import about_deal, kind_title
from game.text.sentences import duration
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.play.advice_card import draw_advice
from game.ui.screens.play.cage_card import CageCard
from game.ui.screens.play.end_card import EndCard
from game.ui.screens.play.hint_card import draw_hint, needs_more_room
from game.ui.screens.play.hint_state import HintState
from game.ui.screens.play.line_list import LineList, draw_listing
from game.ui.screens.play.menu import Menu, actions_of
from game.ui.screens.play.modes import Modes
from game.ui.screens.share_actions import copy_code
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import Chords, Key
from game.ui.toolkit.theme import BODY, DISPLAY, SMALL, Style
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button, Tone

_CLOCK = Style(21, "SemiBold", grows=False)
_SECONDS_BETWEEN_SAVES = 30  # of the clock alone: a move is saved at once


class PlayScreen(GameScreen):
    def __init__(
        self, app: App, game: Game, again: Request | None = None, part: Part | None = None
    ) -> None:
        """The next puzzle is like this one, unless it is to be `again`. `part` is of the course."""
        super().__init__(app, game)
        self._again = again or another_like(game.deal, **game.limits)
        self.hints = HintState(self)
        self.lines = LineList(self, self.hints.dismiss)
        self.sets = CageCard(self)
        self.modes = Modes(self, self._clear_the_side)
        self.paused = False
        self.part = part
        self._end_card = self._new_end_card() if game.is_over else None
        self._clock_rect: Rect | None = None
        self._time_shown = ""
        self._saved_at = game.clock.seconds, game.hints
        self._next_is_prepared = False

    @property
    def takes_moves(self) -> bool:
        return not (self.paused or self.game.is_over)

    @property
    def picks_up(self) -> bool:
        """Never in the course, where one click is a move."""
        return self.app.settings.piece_first and not self.part

    def corner(self, cells: Collection[Cell], value: Value) -> None:
        self.jot("corners" if "corner" in self.modes.offered else "notes", cells, value)

    def erase(self) -> None:
        if self.typing.text or self.hand.refused or not self.modes.erase():
            super().erase()

    def moved(self, cell: Cell) -> None:
        if self._grid != self.game.grid:
            self.lines.close()
        self.modes.follow()
        super().moved(cell)
        self.hints.close()
        self.save()
        if self.game.is_over:
            self._end_card = self._new_end_card()
            self.app.focus(BOARD)

    def _new_end_card(self) -> EndCard:
        return EndCard(self, self.part, self._again, self.hints.techniques)

    def save(self) -> None:
        self._saved_at = self.game.clock.seconds, self.game.hints
        self.app.store.save(self.game)

    def tick(self) -> None:
        game, app = self.game, self.app
        if not app.stale:
            game.study_history()
        was_running = game.clock.running
        game.clock.tick(self.takes_moves and app.attended)
        seconds, hints = self._saved_at
        stopped = was_running and not game.clock.running
        if stopped or hints != game.hints or game.clock.seconds > seconds + _SECONDS_BETWEEN_SAVES:
            self.save()
        if app.settings.clock and duration(game.clock.seconds) != self._time_shown:
            if app.stale or app.obscured or app.screen is not self:
                app.redraw()
            else:
                self._draw_clock(app.canvas())
        if self._end_card:
            self._end_card.tick()
        if self.hints.tick(app.settings.animations):
            app.redraw()
        if not self._next_is_prepared and self._drawn:
            self._next_is_prepared = True
            app.next_puzzle.prepare(routes.NewGame(self._again))

    def seconds_until_tick(self) -> float:
        return 1 - self.game.clock.seconds % 1 if self.game.clock.running else 1

    def on_show(self) -> None:
        super().on_show()
        self._next_is_prepared = False
        if not self.game.is_over:
            self.save()

    def on_hide(self) -> None:
        super().on_hide()
        if self.game.clock.running:
            self.game.clock.tick(running=False)
            self.save()

    def back(self) -> None:
        if self.paused:
            self.toggle_pause()
        elif self.hints.card and not self.game.is_over:
            self.hints.dismiss()
        elif self.lines.line:
            self.lines.close()
        else:
            super().back()

    def on_key(self, key: Key) -> bool:
        if not self.takes_moves:
            return super().on_key(key)
        if key.name in keymap.BACK and self.sets.has_focus:
            self.sets.toggle_focus()
            return True
        if self.modes.on_key(key) or super().on_key(key):
            return True
        is_side_clear = not (self.hints.card or self.lines.line)
        return key.name in keymap.BACK and is_side_clear and self.modes.step_back()

    def shortcuts(self) -> Shortcuts:
        app, game = self.app, self.game
        shortcuts: dict[Chords, Action] = {
            **super().shortcuts(),
            keymap.COPY: partial(copy_code, app, game.deal.puzzle),
            keymap.SHARE: app.link(routes.Share(game.deal.puzzle, game.grid, game.name)),
            keymap.PRINT: app.link(routes.Print(game.deal)),
            keymap.NEW_GAME: app.link(routes.ChooseGame(self.kind)),
            keymap.MENU: partial(self.open_menu, by_key=True),
        }
        if not game.is_over:
            shortcuts[keymap.PAUSE] = self.toggle_pause
        if self.takes_moves:
            shortcuts |= {
                **self.modes.shortcuts(),
                keymap.HINT: self.advance_hint,
                keymap.NEXT_PAGE: partial(self.hints.turn, 1),
                keymap.PREVIOUS_PAGE: partial(self.hints.turn, -1),
            }
            if self.is_projected:  # a presenter's clicker has no other key
                shortcuts[keymap.NEXT_PAGE] = self.ask_for_hint
            if game.rules.values:
                shortcuts[keymap.FILL_NOTES] = self.fill_notes
            if self.lines.is_offered:
                shortcuts[keymap.LIST_LINE] = self.lines.list_next
            elif KINDS[self.kind].takes("cages"):
                shortcuts[keymap.LIST_LINE] = self._go_to_sets
            if self.hints.hint and app.input.attention.focused == BOARD:
                shortcuts[keymap.READ_ON] = self.hints.read_on
        return shortcuts

    def toggle_pause(self) -> None:
        self.finish_typing()
        self.paused = not self.paused
        self.app.focus("resume" if self.paused else BOARD)

    def open_menu(self, by_key: bool = False) -> None:
        self.finish_typing()
        self.app.input.attention.by_keyboard |= by_key
        if button := self.app.input.find("menu"):
            groups = actions_of(self, offers_piece_first=not self.part)
            self.app.push(Menu(self.app, self.app.window.for_a_card(button.rect), groups))

    def _clear_the_side(self) -> None:
        self.hints.dismiss()
        self.lines.close()

    def _go_to_sets(self) -> None:
        self._clear_the_side()
        self.sets.toggle_focus()

    def ask_for_hint(self) -> None:
        self._make_way_for_a_hint()
        self.hints.read_on()

    def advance_hint(self) -> None:
        self._make_way_for_a_hint()
        self.hints.advance()

    def _make_way_for_a_hint(self) -> None:
        self.hand.move_to(self.hand.cursor)
        self.lines.close()

    def fill_notes(self) -> None:
        self.apply(self.game.fill_notes)

    def view(self) -> BoardView:
        view, hints = super().view(), self.hints
        if not self.game.is_over:
            view = self.modes.applied_to(view)
        if listing := self.lines.listing:
            return view._replace(marks=listing.marks)
        card = None if self.game.is_over else hints.card
        if card is None or card.page.marks == Marks():
            return view
        view = view._replace(marks=card.page.marks)
        if isinstance(hints.hint, WrongEntry):
            return view._replace(grid=hints.hint.correct, mistakes=())
        return view

    def draw_body(self, canvas: Canvas, board: Rect, side: Rect, view: BoardView) -> None:
        if self.paused:
            self._draw_pause(canvas, board.union(side))
            return
        self.draw_game(canvas, board, view)
        if self._end_card:
            self._end_card.draw(canvas, widgets.card(canvas, side, 20))
        else:
            self.lines.attach(canvas, view)
            self._draw_side(canvas, side, view)

    def projected_tools(self) -> list[Button]:
        return (
            [*self._board_tools(), self._menu_tool()] if self.takes_moves else [self._menu_tool()]
        )

    def draw_header(self, canvas: Canvas, header: Rect) -> None:
        game = self.game
        label = say("play.resume" if self.paused else "play.pause")
        pause = self.button("pause", label, "play" if self.paused else "pause", keymap.PAUSE)
        header = self.tools(canvas, header, [pause, self._menu_tool()])
        self._clock_rect, header = header.cut_right(84 if self.app.settings.clock else 8, 4)
        self._draw_clock(canvas)
        trouble = self.app.store.trouble
        state = say("play.not_saved" if trouble else "play.saved")
        text, header = header.cut_right(canvas.measure(state, SMALL), 4)
        icon, header = header.cut_right(18, 12)
        canvas.icon("triangle-alert" if trouble else "check", icon.centre, 16, canvas.theme.quiet)
        canvas.text(state, text, SMALL, canvas.theme.quiet)
        title, facts = kind_title(game.deal.puzzle), about_deal(game.deal)
        if self.part:
            title = self.part.chapter.title
        elif self._again.needs:
            title = KINDS[self.kind].technique(self._again.needs).title
        if game.daily:
            facts = say("ui.pair", first=say("play.daily"), second=facts)
        elif self.part:
            facts = say("ui.pair", first=self.part.title, second=facts)
        self.heading(canvas, header, game.name or title, facts)

    def _draw_clock(self, canvas: Canvas) -> None:
        """Also drawn alone each second, which is all that an untouched game costs."""
        self._time_shown = duration(self.game.clock.seconds)
        if self._clock_rect and self.app.settings.clock and not self.is_projected:
            rect = self._clock_rect.centred(self._clock_rect.width, 30)
            canvas.fill(rect, canvas.theme.page)
            canvas.text(self._time_shown, rect, _CLOCK, align="right")

    def _draw_side(self, canvas: Canvas, side: Rect, view: BoardView) -> None:
        tools_room = 0 if self.is_projected else 74  # the projector has its tools in its bar
        tray, side = side.cut_top(min(264, side.height - tools_room - 324), 12)
        tools, below = side.cut_top(tools_room)
        card = self.hints.card
        if self.is_projected and card and needs_more_room(canvas, below.inset(18), card, view):
            draw_hint(canvas, tray.union(below), self.hints, card)
            return
        if self.modes.offered:
            bar, room = widgets.card(canvas, tray, 12).cut_top(36, 6)
            self.modes.draw_bar(canvas, bar)
            self.draw_pieces(canvas, room, view)
        else:
            self.draw_tray(canvas, tray, view, view.rules.pieces.title)
        if tools_room:
            widgets.tool_row(canvas, tools.cut_bottom(12)[1], self._board_tools(), gap=6)
        if card:
            draw_hint(canvas, below, self.hints, card)
        elif listing := self.lines.listing:
            draw_listing(canvas, widgets.card(canvas, below, 18), listing)
        else:
            draw_advice(canvas, below, self.modes, self.sets)

    def _board_tools(self) -> list[Button]:
        tone: Tone = "primary" if self.hints.hint else "secondary"
        label = say("play.hint.title")
        hint = Button("hint", label, self.ask_for_hint, tone, "lightbulb", keymap.HINT)
        return [*self.editing_tools(), hint]

    def _menu_tool(self) -> Button:
        return Button(
            "menu", say("marks.menu"), self.open_menu, icon="ellipsis", chords=keymap.MENU
        )

    def _draw_pause(self, canvas: Canvas, card: Rect) -> None:
        icon, room = widgets.card(canvas, card).centred(440, 250).cut_top(64, 8)
        canvas.icon("pause", icon.centre, 56, canvas.theme.accent)
        title, room = room.cut_top(52, 4)
        canvas.text(say("play.paused"), title, DISPLAY, align="centre")
        button, room = room.cut_bottom(BUTTON_HEIGHT + 4, 10)
        about, label = say("play.paused_about"), say("play.resume")
        paragraphs.write(canvas, [about], room, BODY, canvas.theme.quiet, "centre")
        resume = Button("resume", label, self.toggle_pause, "primary", "play", keymap.PAUSE)
        widgets.button_row(canvas, button, [resume], "centre")
