"""The editor: enter a puzzle's clues, and see at once how many solutions it has."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.formats.share_code import decode, encode
from game.making.diagnosis import Diagnosis
from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.message import At, say
from game.model.puzzle import Deal, Puzzle
from game.play.draft import Draft, clue_count
from game.play.game import Game
from game.text.phrases import kind_and_size
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.board.hand import BOARD
from game.ui.board.screen import BoardScreen
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.editor import verdict
from game.ui.screens.editor.cages import CageTyping
from game.ui.screens.editor.live_check import LiveCheck
from game.ui.screens.editor.marking import MarkingScreen
from game.ui.screens.editor.numbers import SumField
from game.ui.screens.editor.shape import ShapeChoices
from game.ui.screens.editor.slots import SlotTyping
from game.ui.screens.editor.stored import to_text
from game.ui.screens.editor.typing import ClueTyping, FormulaTyping
from game.ui.screens.editor.verdict import Words
from game.ui.screens.prompts import Check, Prompt, Remark
from game.ui.screens.share_actions import copy_code
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Pointer
from game.ui.toolkit.keys import Key, chord_names
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

STRIP = 52
_TITLE_ROOM = 250
_MOST_IN_A_SMALL_TRAY = 36
_ROOM_BELOW_THE_TRAY = 304


class Places(NamedTuple):
    header: Rect
    kinds: Rect
    shape: Rect
    options: Rect  # the numbers, or the diagonals
    board: Rect
    tray: Rect
    tools: Rect
    card: Rect


class EditorScreen(BoardScreen):
    typing: ClueTyping

    def __init__(self, app: App, draft: Draft, brought: Diagnosis | None = None) -> None:
        super().__init__(app, draft)
        self.draft, self._shape = draft, ("", 0)
        self._follow_shape()
        self.draft.on_change = self.remember
        self._brought = brought
        self.check = LiveCheck(self.task, draft, app.toast)
        self._marking: MarkingScreen | None = None
        self._sum = SumField(app, draft, self.typing.read, self.apply)
        self.choices = ShapeChoices(app, draft, self._sum, self._change_shape)

    @property
    def puzzle(self) -> Puzzle:
        return self.draft.puzzle

    @property
    def kind(self) -> str:
        return self.puzzle.kind

    @property
    def diagnosis(self) -> Diagnosis:
        return self.check.diagnosis

    @property
    def picks_up(self) -> bool:
        return super().picks_up and self.typing.takes_cells

    # Changes

    def _follow_shape(self) -> None:
        """Each sort of constraint is typed in its own way."""
        draft, size = self.draft, self.draft.rules.size
        if self._shape == (draft.kind.name, size):
            return
        self._shape, field = (draft.kind.name, size), draft.kind.field_of_constraints(size)
        if draft.has_sums:
            self.typing = FormulaTyping(self.hand, draft, self.apply)
        elif field is None:
            self.typing = ClueTyping(self.hand, draft, self.apply)
        elif slots := field.slots(size):
            self.typing = SlotTyping(self.app, self.hand, draft, self.apply, slots)
        else:
            self.typing = cages = CageTyping(self.hand, draft, self.apply, field)
            self.hand.cursor = next(iter(cages.free), 0)
        if not (clue_count(draft.grid) or draft.rules.constraints):
            self.hand.cursor = 0

    def moved(self, cell: Cell) -> None:
        super().moved(cell)
        self._sum.follow_draft()
        self.check.look_again()
        self.mistakes = self.diagnosis.cells

    def enter(self, cell: Cell, value: Value) -> None:
        if not self.typing.takes_cells:  # from the tray
            self.typing.type(self.draft.rules.pieces.write(value), "place")
            return
        was_any_assumed = self.draft.is_any_assumed
        if self.draft.enter(cell, value, typed=self.typing.last):
            if self.draft.is_any_assumed and not was_any_assumed:
                self.app.toast(verdict.numbers_in_use(self.draft))
            self.moved(cell)
            self.app.sound("clash" if cell in self.mistakes else "place")
            self.explain_spelling(value)

    def clear(self, cells: Collection[Cell]) -> None:
        if any(map(self.draft.holds, cells)):
            super().clear(cells)
            self.app.sound("erase")

    def erase(self) -> None:
        hand = self.hand
        if self.typing.text or hand.chosen & hand.refused.keys() or not self.typing.erase():
            super().erase()

    def apply(self, change: Action) -> None:
        super().apply(change)
        self._follow_shape()
        self._sum.follow_draft()

    def objection(self) -> Words | None:
        """What stops any verdict, since that would be on another puzzle than the one given."""
        rules, conflict = self.draft.rules, self.draft.conflict
        if self.hand.refused:
            cell = min(self.hand.refused)
            title = say("editor.check.cell", cell=At(cell, rules.size))
            return Words("triangle-alert", title, [self.hand.refused[cell].why])
        if self._sum.fault and self.draft.has_sums:
            title = self.draft.worded(say("editor.check.sum"))
            return Words("triangle-alert", title, [self._sum.fault])
        if conflict:
            return Words("triangle-alert", say("editor.check.numbers"), [conflict.why])
        return None

    @property
    def cells_to_check(self) -> Collection[Cell]:
        """Those that the objection is about."""
        return self.draft.conflict.cells if self.draft.conflict else ()

    def _next_step(self) -> Words | None:
        """In place of a verdict, until there are constraints enough for one."""
        draft, typing = self.draft, self.typing
        field = draft.kind.field_of_constraints(draft.rules.size)
        if not field or self.diagnosis.appraisal.verdict.status in ("none", "unique"):
            return None
        if isinstance(typing, CageTyping):
            return typing.next_step() if typing.free else None
        if not draft.is_unfinished and (draft.rules.constraints or clue_count(draft.grid)):
            return None
        return Words("square-pen", say("editor.empty.title"), [say(f"{field.name}.how_to_enter")])

    def remember(self, puzzle: Puzzle) -> None:
        """What is set aside would be lost with the window, so the last whole draft stays."""
        if self.draft.shows_all:
            self.app.change(draft=to_text(self.draft))

    def clear_all(self) -> None:
        self.apply(self.draft.clear_all)
        self._sum.reset()
        self._marking = None
        self.hand.refused.clear()
        self.hand.move_to(0)
        self.app.toast(say("editor.cleared"))

    def _change_shape(self, change: Action) -> None:
        self.finish_typing()
        self.apply(change)
        if count := self.draft.set_aside:
            self.app.toast(say("editor.set_aside", count=count))

    def on_show(self) -> None:
        if self._brought:  # only now, when an editor that this one replaces has let go of the draft
            self.draft.put(self._brought.puzzle)
            self.check.diagnosis, self._brought = self._brought, None
            self.hand.change_rules(self.draft.rules)
            self._follow_shape()
        self._sum.follow_draft()
        self.check.search()

    def tick(self) -> None:
        if self.check.wait and self.check.wait.tick(self.app.settings.animations):
            self.app.redraw()

    # Input

    def on_key(self, key: Key) -> bool:
        """There are no notes here, so Ctrl is only ever for shortcuts."""
        if key.ctrl:
            return keymap.act(self.shortcuts(), key)
        typing = self.typing
        if typing.is_in_one_cell and not typing.text and self.app.input.attention.focused == BOARD:
            if key.name in ("return", "space") and not typing.typed_by(key):
                typing.step(1)
                return True
            if key.name == "backspace" and typing.moves_on and self._is_blank(self.hand.cursor):
                typing.step(-1)
        return super().on_key(key)

    def on_arrow(self, key: Key) -> bool:
        return (self.typing if isinstance(self.typing, SlotTyping) else self.hand).on_arrow(key)

    def on_pointer(self, pointer: Pointer) -> None:
        if isinstance(self.typing, SlotTyping):
            self.typing.leave()
        super().on_pointer(pointer)

    def _is_blank(self, cell: Cell) -> bool:
        return self.draft.grid[cell] is None and cell not in self.hand.refused

    def shortcuts(self) -> Shortcuts:
        app = self.app
        choose_file = routes.ChooseFile(
            say("files.open_title"), None, lambda path, _: app.go(routes.OpenFile(path))
        )
        cages = self.typing if isinstance(self.typing, CageTyping) else None
        return {
            **super().shortcuts(),
            **({keymap.GIVENS: cages.toggle_givens} if cages else {}),
            keymap.START: self._with_deal(lambda deal: app.go(routes.Play(Game(deal)))),
            keymap.MARK: self._with_deal(self._mark),
            keymap.PRINT: self._with_deal(lambda deal: app.go(routes.Print(deal))),
            keymap.COPY: self._if_understood(lambda: copy_code(app, self.puzzle)),
            keymap.SHARE: self._if_understood(self._share),
            keymap.OPEN: app.link(choose_file),
            keymap.TYPE_CODE: self._ask_for_code,
        }

    def _if_understood(self, action: Action) -> Action:
        def attempt() -> None:
            self.finish_typing()
            if words := self.objection():
                self.app.toast(words.texts[0])
            elif self.draft.is_unfinished:
                self.app.toast(say("clues.unfinished"))
            else:
                action()

        return attempt

    def _with_deal(self, action: Callable[[Deal], object]) -> Action:
        def attempt() -> None:
            if deal := self.diagnosis.playable:
                action(deal)
            else:
                waiting = self.check.wait is not None
                self.app.toast(say("editor.still_checking" if waiting else "editor.needs_one"))

        return self._if_understood(attempt)

    def _share(self) -> None:
        self.app.go(routes.Share(self.puzzle, deal=self.diagnosis.playable))

    def _ask_for_code(self) -> None:
        def done(code: str) -> None:
            self.app.go(routes.OpenText(encode(decode(code))))

        check = Check(say("editor.code.about"), lambda code: Remark(kind_and_size(decode(code))))
        title, label = say("editor.code.title"), say("editor.code.label")
        self.app.push(Prompt(self.app, title, label, "", done, check))

    def _mark(self, deal: Deal) -> None:
        earlier = self._marking.answers.entries if self._marking else ()
        self._marking = MarkingScreen(self.app, deal, earlier)
        self.app.push(self._marking)

    # Drawing

    def places(self, canvas: Canvas) -> Places:
        header, left, side = self.beside_the_board(canvas)
        kinds, board = left.cut_top(STRIP, 12)
        options, board = board.cut_top(STRIP, 12) if self.choices.has_options else (board, board)
        shape, side = side.cut_top(STRIP, 12)
        crowded = len(self.puzzle.rules.values) > _MOST_IN_A_SMALL_TRAY
        wanted = side.height * (0.44 if crowded else 0.36)
        tray, side = side.cut_top(min(wanted, side.height - _ROOM_BELOW_THE_TRAY), 12)
        return Places(header, kinds, shape, options, board, tray, *side.cut_top(64, 12))

    def draw(self, canvas: Canvas) -> None:
        places = self.places(canvas)
        self.choices.draw_kinds(canvas, places.kinds)
        self.choices.draw_size(canvas, places.shape, self._givens_switch())
        self.choices.draw_options(canvas, places.options)
        self._draw_clues(canvas, places.board, places.tray)
        self.draw_card(canvas, widgets.card(canvas, places.card, 18))
        widgets.tool_row(canvas, places.tools, self._tools())
        header = self.tools(canvas, places.header, self.usual_tools())
        self.heading(canvas, self._draw_sources(canvas, header), say("editor.title"), "")
        self.dragging.draw_carried(canvas)

    def _givens_switch(self) -> Button | None:
        if not isinstance(self.typing, CageTyping):
            return None
        givens = self.button("givens", say("clues.cages.givens"), None, keymap.GIVENS)
        about = say("clues.cages.about_givens", key=chord_names(*keymap.GIVENS))
        return givens._replace(about=about, on=self.typing.types_givens)

    def _draw_clues(self, canvas: Canvas, board: Rect, tray: Rect) -> None:
        hand, (_, rules, clues) = self.hand, self.puzzle
        view = BoardView(rules, clues, clues, cursor=hand.cursor, typed=self.typing.text)
        # What a line needs would tell its last gap to a pupil who is about to be marked.
        marked = view._replace(kindred=hand.held, badges="total")
        typing = self.typing
        if isinstance(typing, SlotTyping) and typing.slot:
            marked = marked._replace(cursor=None)
        if self.objection():
            geometry = self.draw_board(canvas, board, marked._replace(mistakes=self.cells_to_check))
        elif self._next_step():
            geometry = self.draw_board(canvas, board, marked)
        else:
            marked = verdict.marked(marked, self.diagnosis)
            geometry = self.draw_board(canvas, board, marked)
            verdict.draw_differences(canvas, geometry, marked, self.diagnosis)
        if isinstance(typing, SlotTyping):
            typing.draw(canvas, geometry)
        if isinstance(typing, CageTyping) and not typing.types_givens:
            typing.draw_keypad(canvas, widgets.card(canvas, tray, 12))
            return
        title, count = rules.pieces.title, clue_count(clues) + len(rules.constraints)
        if rules.line_sum is not None:
            line_sum = self.draft.worded(say("play.line_sum", total=rules.written_sum))
            title = say("ui.capital", text=line_sum)
        self.draw_tray(canvas, tray, view, title, say("editor.clues", count=count))

    def _draw_sources(self, canvas: Canvas, header: Rect) -> Rect:
        """The other ways to bring a puzzle, at the right of the header. Returns the rest of it."""
        specs = [
            self.button("paste", say("editor.paste"), "clipboard-paste", keymap.PASTE),
            self.button("open", say("editor.open_file"), "folder-open", keymap.OPEN),
            self.button("code", say("editor.code.type"), "keyboard", keymap.TYPE_CODE),
        ]
        width = sum(widgets.button_width(canvas, spec) + 8 for spec in specs)
        strip, rest = header.cut_right(min(width, header.width - _TITLE_ROOM), 8)
        widgets.button_row(canvas, strip.centred(strip.width, BUTTON_HEIGHT), specs, "right")
        return rest

    def draw_card(self, canvas: Canvas, room: Rect) -> None:
        keys, diagnosis = self.shortcuts(), self.diagnosis
        printing = keys[keymap.PRINT] if diagnosis.playable else None
        icons = [
            self.button("share", say("share.title"), "share-2", keymap.SHARE),
            Button("print", say("play.print"), printing, icon="printer", chords=keymap.PRINT),
        ]
        row, room = room.cut_bottom(BUTTON_HEIGHT, 8)
        strip, rest = row.cut_right(38 * len(icons), 2)
        if words := self.objection() or self._next_step():
            verdict.draw_words(canvas, room.union(row), words)
            return
        self.check.draw(canvas, room, rest, keys[keymap.START], self.apply)
        for spec, rect in zip(icons, strip.moved(4, 0).columns(len(icons)), strict=True):
            widgets.icon_button(canvas, rect, spec)

    def _tools(self) -> list[Button]:
        tools = self.editing_tools()
        if self.draft.has_sums:  # where a letter is typed, and is no shortcut
            tools = [tool._replace(chords=tool.chords[:1]) for tool in tools]
        is_blank = self.draft.is_blank and not self.objection()
        clear = None if is_blank else self.clear_all
        marking = self.button("mark", say("marking.tool"), "clipboard-check", keymap.MARK)
        if not self.diagnosis.playable:
            marking = marking._replace(action=None)
        return [*tools, Button("clear", say("editor.clear"), clear, icon="trash-2"), marking]
