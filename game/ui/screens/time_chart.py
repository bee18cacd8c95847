"""The times of won games, oldest at the left: a ring with hints, and a dot without."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil

from game.model.message import say
from game.play.summary import Summary
from game.text.sentences import duration
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import SMALL
from game.ui.wording import day_name

_MOST_GAMES = 40
_MOST_RULES = 4
_ROUND_SECONDS = (5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)


def draw_time_chart(canvas: Canvas, room: Box, all_wins: Sequence[Summary]) -> None:
    theme, wins = canvas.theme, all_wins[-_MOST_GAMES:]
    longest = max(1.0, *(win.seconds for win in wins))
    hours = 3600 * ceil(longest / _MOST_RULES / 3600)
    step = next((step for step in _ROUND_SECONDS if step * _MOST_RULES >= longest), hours)
    top = step * ceil(longest / step)
    axis, plot = room.cut_left(canvas.measure(duration(top), SMALL), 12)
    dates, plot = plot.cut_top(10)[1].cut_bottom(20, 12)

    def height_of(seconds: float) -> float:
        return plot.bottom - plot.height * seconds / top

    for seconds in range(0, top + 1, step):
        y = height_of(seconds)
        canvas.fill(Box(plot.x, y, plot.width, canvas.snap(1.5)), theme.cell)
        canvas.text(
            duration(seconds), Box(axis.x, y - 10, axis.width, 20), SMALL, theme.quiet, "right"
        )
    slots = plot.columns(len(wins))
    points = [
        (slot.centre[0], height_of(win.seconds)) for slot, win in zip(slots, wins, strict=True)
    ]
    for start, end in pairwise(points):
        canvas.line(start, end, theme.band, 3)
    for index, (point, win) in enumerate(zip(points, wins, strict=True)):
        label = say("ui.pair", first=duration(win.seconds), second=day_name(_day_of(win)))
        canvas.add(Control(f"win.{index}", "region", label, Box.around(point, 20), tooltip=label))
        canvas.disc(Box.around(point, 12), theme.card)
        canvas.disc(Box.around(point, 12), theme.accent, 2 if win.hints else 0)
    first, last = _day_of(wins[0]), _day_of(wins[-1])
    canvas.text(day_name(first), dates, SMALL, theme.quiet, "centre" if first == last else "left")
    if first != last:
        canvas.text(day_name(last), dates, SMALL, theme.quiet, "right")


def _day_of(win: Summary) -> date:
    return date.fromtimestamp(win.last_played)
