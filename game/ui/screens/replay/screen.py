"""The worked solution on the board, a page at a time. It holds a game of its own, never saved."""

from functools import partial

from game.model.geometry import Rect
from game.model.grid import Value
from game.model.message import Argument, say
from game.model.puzzle import Deal
from game.model.step import Page
from game.play.game import Game
from game.play.replay import Replay
from game.text.phrases import about_deal, kind_title
from game.ui import keymap
from game.ui.app import App
from game.ui.board.dragging import Dragging
from game.ui.board.explanation import Pager, draw_card, draw_page
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.replay import strip
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer, nothing
from game.ui.toolkit.keys import Chords
from game.ui.toolkit.widgets import Button

_LEAST_FOR_TEXT = 280


class _HandsOff(Dragging):
    def on_tray(self, value: Value, pointer: Pointer) -> None:
        """The tray is only on show."""


class ReplayScreen(GameScreen):
    first_focus = "onward"

    def __init__(self, app: App, deal: Deal, replay: Replay) -> None:
        super().__init__(app, Game(deal))
        self.replay = replay
        self._announced = 0
        self.dragging = _HandsOff(self.hand)

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def can_be_read(self) -> bool:
        return True

    @property
    def current(self) -> Page:
        replay = self.replay
        if replay.moment:
            return replay.pages[replay.page]
        return Page((say("replay.end", count=replay.end),))

    def tick(self) -> None:
        """A reader says a new page by itself, but not which step it belongs to."""
        if self._announced != self.replay.index:
            self._announced = self.replay.index
            self.app.reader.announce(*strip.whereabouts(self.replay))

    def button(self, key: str, label: Argument, icon: str | None, chords: Chords) -> Button:
        spec = super().button(key, label, icon, chords)
        return spec._replace(action=None) if spec.action is nothing else spec

    def shortcuts(self) -> Shortcuts:
        """A key that would lead nowhere does nothing, and its button is disabled."""
        replay = self.replay
        steps = {
            keymap.FIRST_FRAME: 0,
            keymap.LAST_FRAME: replay.end,
            keymap.PREVIOUS_STEP: replay.index - 1 if replay.index else None,
            keymap.NEXT_STEP: replay.index + 1 if replay.moment else None,
            keymap.PREVIOUS_STICKING_POINT: replay.sticking_point(-1),
            keymap.NEXT_STICKING_POINT: replay.sticking_point(1),
        }
        is_on_board = self.app.input.attention.focused == BOARD
        onward = ("right", *keymap.NEXT_PAGE, *(keymap.READ_ON if is_on_board else ()))
        return {
            onward: partial(replay.turn, 1),
            ("left", *keymap.PREVIOUS_PAGE): partial(replay.turn, -1),
            **{
                chords: nothing if index is None else partial(replay.go_to, index)
                for chords, index in steps.items()
            },
        }

    def view(self) -> BoardView:
        game, replay = self.game, self.replay
        view = BoardView(
            game.rules, game.clues, replay.grid, replay.notes, badges=self.badges(), states_sum=True
        )
        is_on_board = self.app.input.attention.focused == BOARD
        return view._replace(
            marks=self.current.marks if replay.moment else None,
            cursor=self.hand.cursor if is_on_board else None,
        )

    def draw_body(self, canvas: Canvas, board: Rect, side: Rect, view: BoardView) -> None:
        geometry = self.draw_board(canvas, board, view)
        cells = Control(BOARD, "grid", say("play.board"), geometry.frame, radius=None)
        cells.on_key, cells.on_cell = self.hand.on_arrow, self.hand.move_to
        canvas.add(cells)
        if not self.is_projected:
            overview, side = side.cut_top(strip.HEIGHT, 12)
            strip.draw_strip(canvas, widgets.card(canvas, overview, 12), self.replay, self.button)
        # Steps speak of the numbers or the pairs that are left, but need no list of the colours.
        if len(view.rules.pieces.tray(view.clues, view.grid)) > view.rules.size:
            tray, side = side.cut_top(min(210, side.height - _LEAST_FOR_TEXT), 12)
            self.draw_tray(canvas, tray, view, view.rules.pieces.title)
        self._draw_step(canvas, side)

    def draw_header(self, canvas: Canvas, header: Rect) -> None:
        deal = self.game.deal
        facts = say("ui.pair", first=kind_title(deal.puzzle), second=about_deal(deal))
        header = self.tools(canvas, header, [self.projector_tool(), *self.usual_tools()])
        self.heading(canvas, header, say("replay.title"), facts)

    def projected_tools(self) -> list[Button]:
        return strip.step_buttons(self.button)

    def _draw_step(self, canvas: Canvas, card: Rect) -> None:
        replay, moment = self.replay, self.replay.moment
        title = moment.step.technique.title if moment else say("replay.end_title")
        onward = Button("onward", say("play.hint.next"), partial(replay.turn, 1), "primary")
        onward = onward._replace(chords=("right", *keymap.NEXT_PAGE))
        if not moment:
            onward = Button("onward", say("replay.again"), partial(replay.go_to, 0))
            onward = onward._replace(icon="rotate-ccw", chords=keymap.FIRST_FRAME)
        pager = Pager(replay.page, len(replay.pages), replay.turn)
        draw_page(canvas, draw_card(canvas, card, title, [onward], pager), self.current)
