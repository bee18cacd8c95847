"""Painting a jigsaw's regions. Each is a colour, so it is a board like any other to fill."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial
from math import isqrt
from typing import NamedTuple

from game.kinds.fields.units import DIAGONALS
from game.kinds.jigsaw import JIGSAW, filled
from game.kinds.latin import LATIN
from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Value, with_values
from game.model.message import Argument, say
from game.model.regions import ROOM_FOR_OUTLINES, faults, numbered, units_from
from game.model.rules import Rules
from game.play.draft import Draft, clue_count
from game.ui import keymap
from game.ui.app import App
from game.ui.board.dragging import Dragging
from game.ui.board.screen import BoardScreen
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.editor.typing import Apply
from game.ui.screens.editor.verdict import Words, draw_words
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_NODES_TO_FILL = 1500
_FAULTS_SHOWN = 2


class _Finding(NamedTuple):
    words: Words
    cells: Collection[Cell] = ()  # which are at fault
    rules: Rules | None = None  # once the regions are right


def painting_of(rules: Rules) -> Draft:
    return Draft(LATIN, rules.size, rules.regions or ())


def draw_diagonals(canvas: Canvas, row: Rect, draft: Draft, apply: Apply) -> None:
    are_on = bool(draft.rules.diagonals)
    flip = partial(apply, partial(draft.choose, DIAGONALS, not are_on))
    spec = Button("diagonals", say("editor.regions.diagonals"), flip)
    widgets.switch(canvas, row.inset(10, 0), spec, are_on)


class _Brush(Dragging):
    """A stroke paints with the piece that is held, or else with the colour that it starts on."""

    def press(self, cell: Cell, secondary: bool) -> bool:
        return True

    def release(self, start: Cell, end: Cell | None, secondary: bool) -> None:
        hand = self.hand
        if secondary:
            hand.erase()
        elif colour := hand.held or hand.target.contents()[start].value:
            hand.drop_refused()
            hand.target.note(hand.chosen, colour)
            hand.move_to(hand.cursor)


class RegionsScreen(BoardScreen):
    """Leaving it hands on the rules, if the regions are right by then."""

    def __init__(self, app: App, painting: Draft, done: Callable[[Rules | None], object]) -> None:
        super().__init__(app, painting)
        self.dragging = _Brush(self.hand)
        self._painting, self._done = painting, done

    @property
    def kind(self) -> str:
        return JIGSAW.name

    @property
    def picks_up(self) -> bool:
        """Unless several cells are waiting for the colour."""
        return not self.hand.has_several

    def moved(self, cell: Cell) -> None:
        """The colour stays in hand, as a region may be too large for a while."""
        self.hand.cursor = cell

    def note(self, cells: Collection[Cell], value: Value) -> None:
        painting = self._painting
        painted = with_values(painting.grid, [(cell, value) for cell in cells])
        painting.put(painting.puzzle._replace(clues=painted))

    def back(self) -> None:
        super().back()
        self._done(_examine(self.board.grid).rules)

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), keymap.START: self.back}

    def draw(self, canvas: Canvas) -> None:
        header, board, side = self.beside_the_board(canvas)
        tray, side = side.cut_top(side.height * 0.3, 12)
        tools, card = side.cut_top(64, 12)
        rules, grid = self.board.rules, self.board.grid
        finding = _examine(grid)
        # With nothing painted, one outline goes round the whole board.
        regions = units_from(grid) or units_from([0] * len(grid))
        outlined = Rules(rules.size, rules.pieces, regions, insets=ROOM_FOR_OUTLINES)
        view = BoardView(outlined, grid, grid, cursor=self.hand.cursor, mistakes=finding.cells)
        self.draw_board(canvas, board, view)
        self.draw_tray(canvas, tray, view, say("editor.regions.tray"))
        row, room = widgets.card(canvas, card, 18).cut_bottom(BUTTON_HEIGHT, 8)
        draw_words(canvas, room, finding.words)
        use = self.back if finding.rules else None
        done = Button("done", say("editor.regions.use"), use, "primary", "check", keymap.START)
        widgets.button_row(canvas, row, [done])
        wipe = partial(self.clear, range(len(grid))) if clue_count(grid) else None
        clear = Button("clear", say("editor.clear"), wipe, icon="trash-2")
        widgets.tool_row(canvas, tools, [*self.editing_tools(), clear])
        header = self.tools(canvas, header, self.usual_tools())
        self.heading(canvas, header, say("editor.regions.title"), "")
        self.dragging.draw_carried(canvas)


@lru_cache(maxsize=8)
def _examine(painted: Grid) -> _Finding:
    how = say("editor.regions.how")
    if found := list(faults(painted)):
        texts: list[Argument] = [fault for fault, _ in found[:_FAULTS_SHOWN]]
        words = Words("triangle-alert", say("editor.regions.unfinished"), [*texts, how][:2])
        return _Finding(words, {cell for _, cells in found for cell in cells})
    rules = JIGSAW.rules(isqrt(len(painted)), regions=numbered(painted))
    if filled(rules, list(map(int, rules.values)), _NODES_TO_FILL).status == "none":
        why = say("editor.regions.unfillable")
        return _Finding(Words("triangle-alert", say("editor.none.title"), [why]))
    return _Finding(Words("check", say("editor.regions.right"), [how]), (), rules)
