"""The editor: enter a puzzle's clues, and see at once how many solutions it has."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.formats.share_code import decode, encode
from game.kinds.registry import KINDS
from game.model.grid import Cell
from game.model.message import Message, UserError, say
from game.model.puzzle import Deal, Puzzle
from game.model.rules import SumRules
from game.play.game import Game
from game.storage.settings import Settings
from game.ui import navigation
from game.ui.board.hand import BOARD, Hand, Table
from game.ui.board.position import Position
from game.ui.board.tray import draw_tray, slots_for
from game.ui.board.view import draw_board
from game.ui.screen import Screen
from game.ui.screens.editor import doors, verdict
from game.ui.screens.editor.draft import Draft, clue_count
from game.ui.screens.editor.findings import Findings
from game.ui.screens.editor.referee import Referee
from game.ui.screens.request_form import RequestForm
from game.ui.screens.sharing import copy_code
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.keys import Key
from game.ui.toolkit.stepper import stepper
from game.ui.toolkit.theme import SMALL
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button

if TYPE_CHECKING:
    from game.ui.app import App

_SIDE_WIDTH = 372
_MOST_IN_A_SMALL_TRAY = 36
_ROOM_BELOW_THE_TRAY = 304


def _last_draft(settings: Settings) -> Draft:
    last = RequestForm(settings)
    draft = Draft(last.kind, last.size)
    with suppress(UserError):  # there is none, or it was edited into nonsense
        puzzle = decode(settings.draft)
        KINDS[puzzle.kind].require_playable(puzzle.rules.size)
        draft.put(puzzle)
    return draft


class EditorScreen(Screen):
    first_focus = BOARD

    def __init__(self, app: "App", brought: Findings | None = None) -> None:
        """What is `brought` takes the place of the last draft, which Undo brings back."""
        super().__init__(app)
        self.draft = app.draft = app.draft or _last_draft(app.settings)
        self.draft.on_change = self._remember
        self._brought = brought
        self.referee = Referee(app, self.draft)
        self.hand = self._new_hand()

    @property
    def puzzle(self) -> Puzzle:
        return self.draft.puzzle

    @property
    def findings(self) -> Findings:
        return self.referee.findings

    # Changes

    def change(self, edit: Callable[..., object], *arguments: object) -> None:
        self.hand.finish_typing()
        before = self.puzzle
        edit(*arguments)
        if self.puzzle == before:
            return
        if self.puzzle.rules != before.rules:
            self.hand = self._new_hand()
        else:
            pairs = enumerate(zip(before.clues, self.puzzle.clues, strict=True))
            changed = [cell for cell, (old, new) in pairs if old != new]
            self.hand.cursor = changed[0] if len(changed) == 1 else self.hand.cursor
        self.referee.look_again()

    def _remember(self, puzzle: Puzzle) -> None:
        self.app.change(draft=encode(puzzle) if clue_count(puzzle.clues) else "")

    def _new_hand(self) -> Hand:
        table = Table(
            is_open=lambda cell: True,
            value_at=lambda cell: self.puzzle.clues[cell],
            enter=self._enter,
            clear=self._erase,
            refuse=self._refuse,
        )
        return Hand(self.puzzle.rules, table)

    def _enter(self, cell: Cell, value: int) -> None:
        self.change(self.draft.write, cell, value)
        self.hand.aimed = cell in self.findings.cells
        self.hand.let_go_if_used_up(self.puzzle.clues)
        self.app.sound("clash" if cell in self.findings.cells else "place")

    def _erase(self, cell: Cell) -> None:
        if self.puzzle.clues[cell] is not None:
            self.change(self.draft.write, cell, None)
            self.hand.aimed = True
            self.app.sound("erase")

    def _refuse(self, why: Message) -> None:
        takes_numbers = self.draft.kind.takes_numbers
        self.app.toast(say("editor.other_numbers", refusal=why) if takes_numbers else why)

    def _undo(self) -> None:
        if self.hand.typed:
            self.hand.typed = ""
        else:
            self.change(self.draft.undo)

    def _redo(self) -> None:
        self.hand.typed = ""
        self.change(self.draft.redo)

    def _clear(self) -> None:
        self.change(self.draft.clear)
        self.app.toast(say("editor.cleared"))

    def _reshape(self, choose: Callable[..., object], choice: object) -> None:
        self.change(choose, choice)
        if count := self.draft.set_aside:
            self.app.toast(say("editor.set_aside", count=count))

    def on_show(self) -> None:
        if self._brought:  # only now, when an editor that this one replaces has let go of the draft
            self.draft.put(self._brought.puzzle)
            self.referee.findings, self._brought = self._brought, None
            self.hand = self._new_hand()
        self.referee.search()

    def on_hide(self) -> None:
        self.hand.finish_typing()
        self.referee.close()

    def tick(self) -> None:
        self.referee.tick()

    # Input

    def on_key(self, key: Key) -> bool:
        if not key.ctrl and self.hand.on_key(key):
            if key.symbol:
                self.app.focus(BOARD)
            return True
        return super().on_key(key)

    def shortcuts(self) -> dict[str, Action]:
        return {
            **dict.fromkeys(("ctrl+z", "u"), self._undo),
            **dict.fromkeys(("ctrl+shift+z", "ctrl+y", "r"), self._redo),
            "ctrl+return": partial(self._with_deal, self._play),
            "ctrl+p": partial(self._with_deal, partial(navigation.show_printing, self.app)),
            "ctrl+c": self._copy_code,
            "ctrl+o": partial(doors.choose_file, self.app),
            "ctrl+k": partial(doors.ask_for_code, self.app),
            "f1": partial(navigation.show_help, self.app, self.puzzle.kind),
        }

    def _with_deal(self, use: Callable[[Deal], object]) -> None:
        self.hand.finish_typing()
        if deal := self.findings.deal:
            use(deal)
        else:
            waiting = self.referee.wait is not None
            self.app.toast(say("editor.still_checking" if waiting else "editor.needs_one"))

    def _play(self, deal: Deal) -> None:
        navigation.play(self.app, Game(deal))

    def _copy_code(self) -> None:
        self.hand.finish_typing()
        copy_code(self.app, self.puzzle)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        side_width = min(_SIDE_WIDTH, body.width * 0.38)
        side, left = body.at_most(body.height + 110 + side_width).cut_right(side_width, GAP + 4)
        kinds, board = left.cut_top(52, 12)
        shape, side = side.cut_top(52, 12)
        crowded = len(self.puzzle.rules.values) > _MOST_IN_A_SMALL_TRAY
        wanted = side.height * (0.44 if crowded else 0.36)
        tray, side = side.cut_top(min(wanted, side.height - _ROOM_BELOW_THE_TRAY), 12)
        tools, card = side.cut_top(64, 12)
        choices = [(kind.name, kind.title) for kind in KINDS.values()]
        choose = partial(self._reshape, self.draft.choose_kind)
        widgets.options(canvas, _strip(canvas, kinds), "kind", choices, self.puzzle.kind, choose)
        self._draw_shape(canvas, _strip(canvas, shape))
        self._draw_board(canvas, board)
        self._draw_tray(canvas, tray)
        self._draw_verdict(canvas, widgets.card(canvas, card, 18))
        widgets.tool_row(canvas, tools, self._tools())
        header = self.tools(canvas, header, navigation.usual_tools(self.app, self.puzzle.kind))
        self.heading(canvas, doors.draw(canvas, header, self.app), say("editor.title"), "")
        self.hand.draw_carried(canvas)

    def _draw_shape(self, canvas: Canvas, row: Box) -> None:
        draft, size = self.draft, self.puzzle.rules.size
        if draft.kind.takes_numbers:
            box, row = row.cut_right(row.width * 0.46, 8)
            done = partial(self._reshape, draft.choose_rules)
            ask = partial(doors.ask_for_numbers, self.app, self.puzzle, done)
            widgets.option(canvas, box, Button("numbers", say("editor.numbers.change"), ask), False)
        labels = say("editor.smaller"), f"{size} × {size}", say("editor.larger")
        choose = partial(self._reshape, draft.choose_size)
        stepper(canvas, row.at_most(200), "size", labels, tuple(draft.kind.offers), size, choose)

    def _draw_board(self, canvas: Canvas, card: Box) -> None:
        hand, (_, rules, clues) = self.hand, self.puzzle
        position = Position(rules, clues, clues, cursor=hand.cursor, typed=hand.typed)
        position = verdict.marked(position._replace(kindred=hand.held), self.findings)
        layout = draw_board(canvas, widgets.card(canvas, card, 14), position)
        verdict.draw_differences(canvas, layout, position, self.findings)
        hand.attach(canvas, layout)

    def _draw_tray(self, canvas: Canvas, card: Box) -> None:
        _, rules, clues = self.puzzle
        title, room = widgets.card(canvas, card, 14).cut_top(22, 2)
        label = say("play.tray.colours")
        if isinstance(rules, SumRules):
            label = say("ui.capital", text=say("play.line_sum", total=rules.line_sum))
        count = say("editor.clues", count=clue_count(clues))
        width = canvas.text(count, title.inset(6, 0), SMALL, canvas.theme.quiet, "right")
        canvas.text(label, title.inset(6, 0).cut_right(width, 8)[1], SMALL, canvas.theme.quiet)
        slots = slots_for(rules, (None,) * len(clues), clues)
        draw_tray(canvas, room, rules, slots, self.hand.on_tray, held=self.hand.held)

    def _draw_verdict(self, canvas: Canvas, room: Box) -> None:
        keys, findings = self.shortcuts(), self.findings
        copy = keys["ctrl+c"] if findings.state != "empty" else None
        printing = keys["ctrl+p"] if findings.deal else None
        icons = [
            Button("copy", say("play.copy_code"), copy, icon="copy", chords=("ctrl+c",)),
            Button("print", say("play.print"), printing, icon="printer", chords=("ctrl+p",)),
        ]
        row, room = room.cut_bottom(BUTTON_HEIGHT, 8)
        strip, rest = row.cut_right(38 * len(icons), 2)
        self.referee.draw(canvas, room, rest, keys["ctrl+return"])
        for spec, box in zip(icons, strip.moved(4, 0).columns(len(icons)), strict=True):
            widgets.icon_button(canvas, box, spec)

    def _tools(self) -> list[Button]:
        draft, erase = self.draft, partial(self.hand.on_key, Key("delete"))
        undo, redo = self._undo if draft.can_undo else None, self._redo if draft.can_redo else None
        clear = self._clear if clue_count(self.puzzle.clues) else None
        return [
            Button("undo", say("play.undo"), undo, icon="undo-2", chords=("ctrl+z", "u")),
            Button("redo", say("play.redo"), redo, icon="redo-2", chords=("ctrl+y", "r")),
            Button("erase", say("play.erase"), erase, icon="eraser", chords=("backspace",)),
            Button("clear", say("editor.clear"), clear, icon="trash-2"),
        ]


def _strip(canvas: Canvas, box: Box) -> Box:
    canvas.rounded(box, canvas.theme.card, 16)
    return box.inset(6)
