"""On request, the ways in which the unused numbers can finish a line of a magic square."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from game.model.geometry import Rect
from game.model.grid import Grid, Value
from game.model.message import Argument, Series, say
from game.model.rules import Rules
from game.model.step import Marks
from game.model.units import Rising, Sum
from game.ui import keymap
from game.ui.board.game_screen import GameScreen
from game.ui.board.line_sums import badge_rects
from game.ui.board.view import BoardView
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.theme import BODY, HEADING, LABEL
from game.ui.toolkit.widgets import Button

_MOST_GAPS = 3
WAY = LABEL._replace(size=16)


class Listing(NamedTuple):
    title: Argument
    texts: list[Argument]
    marks: Marks
    ways: Sequence[Series] = ()


class LineList:
    """A line is listed for as long as the cursor stays on it and no entry changes."""

    def __init__(self, screen: GameScreen, on_open: Action) -> None:
        self._screen, self._on_open = screen, on_open
        self._line: Sum | None = None

    @property
    def line(self) -> Sum | None:
        if self._line and self._screen.hand.cursor not in self._line.cells:
            self.close()
        return self._line

    @property
    def is_offered(self) -> bool:
        rules = self._screen.game.rules
        return bool(rules.sums and rules.values)

    @property
    def listing(self) -> Listing | None:
        line, game = self.line, self._screen.game
        return listing(game.rules, game.grid, line) if line else None

    def close(self) -> None:
        self._line = None

    def toggle(self, line: Sum) -> None:
        hand, self._line = self._screen.hand, None if line == self.line else line
        self._screen.finish_typing()
        self._on_open()
        cells = line.gaps(self._screen.game.grid) or line.cells
        hand.move_to(hand.cursor if hand.cursor in cells else cells[0])

    def list_next(self) -> None:
        """Each line through the cursor in turn, and then none."""
        screen, listed = self._screen, self.line
        screen.finish_typing()
        self._on_open()
        lines = [line for line in screen.game.rules.sums if screen.hand.cursor in line.cells]
        self._line = [*lines, None][lines.index(listed) + 1 if listed else 0]

    def attach(self, canvas: Canvas, view: BoardView) -> None:
        """Make the badges that were just drawn live. A key reaches them, so Tab does not."""
        geometry = self._screen.hand.geometry
        if not (geometry and view.has_badges and self.is_offered):
            return
        rects = badge_rects(canvas, geometry, view)
        for index, line in enumerate(view.rules.sums):
            label, toggle = say("play.line.list", line=line), partial(self.toggle, line)
            spec = Button(f"line.{index}", label, toggle, chords=keymap.LIST_LINE)
            control = spec.control(rects[line])
            control.focusable = False
            if canvas.add(control):
                canvas.disc(rects[line].inset(-2), canvas.theme.accent, 2)


def listing(rules: Rules, grid: Grid, line: Sum) -> Listing:
    """A last gap is left for the player to work out."""
    gaps, needs = len(line.gaps(grid)), line.needs(grid)
    title, marks = say("ui.capital", text=line), Marks(units=(line,))
    so_far, total = rules.pieces.name(line.so_far(grid)), rules.written_sum
    if not gaps:
        return Listing(title, [say("play.line.full", so_far=so_far, total=total)], marks)
    if gaps == 1 or gaps > _MOST_GAPS:
        text = say("play.line.gaps", count=gaps, so_far=so_far, total=total, most=_MOST_GAPS)
        return Listing(title, [text], marks)
    ways = _ways(needs, gaps, rules.pieces.on_offer(grid))
    texts: list[Argument] = [say("play.line.needs", needs=rules.pieces.name(needs), gaps=gaps)]
    if not ways:
        return Listing(title, [*texts, say("play.line.no_way")], marks)
    used = tuple({number for way in ways for number in way})
    sums = [Series(tuple(map(rules.pieces.name, way)), "plus") for way in ways]
    return Listing(title, texts, marks._replace(tray=used), sums)


def draw_listing(canvas: Canvas, room: Rect, listing: Listing) -> None:
    heading, room = room.cut_top(24, 6)
    canvas.text(listing.title, heading.moved(0, -2), HEADING)
    room = room.inset(0, -3).moved(0, 3)
    height = paragraphs.write(canvas, listing.texts, room, BODY._replace(size=16))
    if listing.ways:
        _draw_ways(canvas, room.cut_top(height, 6)[1], listing.ways)


def tiles_for(canvas: Canvas, room: Rect, sums: Sequence[Argument]) -> list[Rect]:
    """As many as the room holds, each wide enough for any of the sums."""
    width, height = max(canvas.measure(each, WAY) for each in sums) + 12, canvas.grown(26)
    across = max(1, int((room.width + 4) / (width + 4)))
    down = max(0, int((room.height + 4) / (height + 4)))
    return room._replace(height=down * (height + 4) - 4).divided(across, down, 4) if down else []


def _draw_ways(canvas: Canvas, room: Rect, ways: Sequence[Series]) -> None:
    """Each on its own tile; the last tile counts those that do not fit."""
    sums: list[Argument] = list(ways)
    tiles = tiles_for(canvas, room, sums)
    if len(sums) > len(tiles):
        sums[len(tiles) - 1 :] = [say("play.line.others", count=len(sums) - len(tiles) + 1)]
    for each, tile in zip(sums, tiles, strict=False):
        canvas.rounded(tile, canvas.theme.cell, 9)
        canvas.text(each, tile.inset(3, 0), WAY, align="centre")


@lru_cache(maxsize=4)
def _ways(total: Value, count: int, numbers: Rising) -> list[Rising]:
    return sorted({way for way in combinations(numbers, count) if sum(way) == total})
