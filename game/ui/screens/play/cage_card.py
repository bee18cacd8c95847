"""The sets that make the chosen cage, which the player can strike off; and a killer's totals."""

from collections.abc import Collection
from functools import partial

from game.model.cages import Cage
from game.model.geometry import Rect
from game.model.grid import Cell, Grid
from game.model.message import Message, say
from game.model.rules import Rules
from game.ui import keymap
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD
from game.ui.screens.play.line_list import WAY, tiles_for
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import chord_names
from game.ui.toolkit.theme import HEADING, SMALL
from game.ui.toolkit.widgets import Button

_TILE = "set."
_PADDING = 18
LEAST_HEIGHT = 128


def total_of(rules: Rules, grid: Grid, cells: Collection[Cell]) -> Message | None:
    """Of the whole cages among the cells, and the numbers in the others. Only in a killer."""
    cages = [each for each in rules.constraints if isinstance(each, Cage) and each.is_distinct]
    if not cages:
        return None
    whole = [cage for cage in cages if set(cage.cells).issubset(cells)]
    others = [grid[cell] for cell in set(cells).difference(*(cage.cells for cage in whole))]
    total = sum(cage.target for cage in whole) + sum(int(value or 0) for value in others)
    if gaps := others.count(None):
        return say("clues.total.partly", total=total, count=gaps) if total else None
    return say("clues.total.whole", total=total)


class CageCard:
    """It lists every set, whatever the cage holds: to rule one out is the player's work."""

    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._page: tuple[Cage | None, int] = None, 0  # a cage, and its first set on show

    @property
    def cage(self) -> Cage | None:
        """The one that holds all the chosen cells, if it has more than one cell."""
        hand = self._screen.hand
        cages = (each for each in hand.rules.constraints_of(hand.cursor) if isinstance(each, Cage))
        return next((c for c in cages if len(c.cells) > 1 and hand.chosen <= set(c.cells)), None)

    @property
    def has_focus(self) -> bool:
        return (self._screen.app.input.attention.focused or "").startswith(_TILE)

    def toggle_focus(self) -> None:
        app, cage = self._screen.app, self.cage
        self._screen.finish_typing()
        if self.has_focus:
            app.focus(BOARD)
        elif cage and cage.ways and cage.ways.sets:
            self._turn_to(cage, 0)
            app.focus(f"{_TILE}0")
            app.input.attention.by_keyboard = True
        else:
            app.toast(say("clues.sets.too_many" if cage else "clues.sets.choose"))

    def draw(self, canvas: Canvas, room: Rect, cage: Cage) -> None:
        """No taller than it needs to be."""
        sums = [cage.write(values) for values in cage.ways.sets] if cage.ways else []
        how = say("clues.sets.how", key=chord_names(*keymap.LIST_LINE))
        texts = [how if sums else say("clues.sets.too_many")]
        heading, inside = room.inset(_PADDING).cut_top(26, 2)
        words = paragraphs.height_of(canvas, texts, inside.width, SMALL)
        about, inside = inside.cut_top(words, 9)
        tiles = tiles_for(canvas, inside, sums) if sums else []
        bottom = tiles[: len(sums)][-1].bottom if tiles else about.bottom
        widgets.card(canvas, room._replace(height=bottom + _PADDING - room.y))
        title = say("clues.sets.title", label=cage.label, count=len(cage.cells))
        canvas.text(title, heading.moved(0, -3), HEADING)
        paragraphs.write(canvas, texts, about, SMALL, canvas.theme.quiet)
        shown = range(len(sums))
        if len(sums) > len(tiles) > 1:
            first = self._page[1] if self._page[0] == cage else 0
            shown = shown[first : first + len(tiles) - 1]
            more = say("play.line.others", count=len(sums) - len(shown))
            turn = partial(self._turn_to, cage, shown.stop % len(sums))
            _draw_tile(canvas, tiles[-1], Button(f"{_TILE}more", more, turn))
        struck = self._screen.game.cells[cage.cells[0]].struck
        for index, tile in zip(shown, tiles, strict=False):
            spec = Button(f"{_TILE}{index}", sums[index], partial(self._strike, cage, index))
            _draw_tile(canvas, tile, spec, index in struck)

    def _turn_to(self, cage: Cage, first: int) -> None:
        self._page = cage, first

    def _strike(self, cage: Cage, index: int) -> None:
        screen = self._screen
        screen.finish_typing()
        if screen.game.toggle_set(cage.cells[0], index):
            screen.moved(screen.hand.cursor)


def _draw_tile(canvas: Canvas, tile: Rect, spec: Button, is_struck: bool = False) -> None:
    theme, state = canvas.theme, say("clues.sets.struck") if is_struck else None
    canvas.add(spec._replace(value=state).control(tile, 9))
    canvas.rounded(tile, widgets.shade(canvas, spec.key, theme.cell), 9, 1.5 if is_struck else 0)
    ink = theme.quiet if is_struck else theme.text
    width = canvas.text(spec.label, tile.inset(3, 0), WAY, ink, "centre")
    if is_struck:
        canvas.fill(tile.centred(width + 6, 1.5), ink)
