"""A row of cards, each with one large figure."""

from collections.abc import Sequence
from datetime import date

from game.model.geometry import Rect
from game.model.message import Message, say
from game.play.dailies import DailyGames
from game.play.statistics import Group
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import SMALL, TITLE


def win_figures(groups: Sequence[Group]) -> list[tuple[Message, int]]:
    return [
        (say("statistics.won"), sum(group.overall.games for group in groups)),
        (say("statistics.unaided"), sum(group.without_hints.games for group in groups)),
    ]


def streak_figures(dailies: DailyGames, today: date) -> list[tuple[Message, int]]:
    return [
        (say("statistics.streak"), dailies.streak(today)),
        (say("statistics.longest_streak"), dailies.longest_streak),
    ]


def draw_figures(canvas: Canvas, row: Rect, figures: Sequence[tuple[Message, int]]) -> None:
    for (name, number), rect in zip(figures, row.columns(len(figures) or 1, 12), strict=False):
        figure, label = widgets.card(canvas, rect, 12).cut_top(38)
        canvas.text(number, figure, TITLE._replace(size=28), canvas.theme.accent, "centre")
        canvas.text(name, label, SMALL, canvas.theme.quiet, "centre")
