"""A form's lesser choices: one button that sums them up, and the dialog that it opens."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.model.geometry import Rect
from game.model.message import Argument, Message, say
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

Row = tuple[Argument, Callable[[Canvas, Rect], object]]
_WIDTH, _LABEL, _ROW, _GAP = 680, 28, 46, 12


class Detail(NamedTuple):
    """One row of options, of which the first is the usual one."""

    key: str
    title: Message
    labels: Mapping[Any, Argument]
    chosen: Any
    choose: Callable[[Any], object]

    @property
    def label(self) -> Argument:
        """A stored pack may hold a choice that is not on offer."""
        return self.labels.get(self.chosen, str(self.chosen))

    @property
    def is_usual(self) -> bool:
        return bool(self.chosen == next(iter(self.labels)))

    @property
    def row(self) -> Row:
        return self.title, self._draw

    def _draw(self, canvas: Canvas, row: Rect) -> None:
        widgets.options(canvas, row, self.key, self.labels, self.chosen, self.choose)


Details = Callable[[], Sequence[Detail]]


def summary_of(details: Sequence[Detail]) -> Argument:
    """The first choice, and any other that is not the usual one."""
    first, *others = details
    summary = first.label
    for each in others:
        if not each.is_usual:
            summary = say("new.joined", first=summary, second=each.label)
    return summary


def draw_details(app: App, details: Details, canvas: Canvas, rect: Rect) -> None:
    summary, title = summary_of(details()), details()[0].title
    spec = Button("details", title, lambda: app.push(DetailsDialog(app, details)), value=summary)
    canvas.text(summary, widgets.drop_down(canvas, rect, spec).cut_left(16)[1], LABEL, elide=True)


def draw_headed(canvas: Canvas, room: Rect, rows: Sequence[Row]) -> None:
    for (label, draw), rect in zip(rows, room.rows(len(rows)), strict=True):
        heading, row = rect.cut_bottom(_GAP)[1].cut_top(_LABEL)
        canvas.text(label, heading, LABEL, canvas.theme.quiet)
        draw(canvas, row)


def height_of_headed(count: int) -> float:
    return count * (_LABEL + _ROW + _GAP)


class DetailsDialog(Dialog):
    def __init__(self, app: App, details: Details) -> None:
        super().__init__(app)
        self._details = details
        self.first_focus = f"{details()[0].key}.{details()[0].chosen}"

    def draw(self, canvas: Canvas) -> None:
        rows = [each.row for each in self._details()]
        height = height_of_headed(len(rows)) + 8 + BUTTON_HEIGHT
        footer, room = self.card(canvas, canvas.grown(_WIDTH), height).cut_bottom(BUTTON_HEIGHT, 8)
        draw_headed(canvas, room, rows)
        ok = Button("ok", say("ui.ok"), self.back, "primary")
        widgets.button_row(canvas, footer, [ok], "right")
