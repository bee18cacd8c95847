"""The kinds, family by family: on the home screen, and in the chooser that other screens open."""

from collections.abc import Callable
from functools import partial

from game.kinds.kind import Family, Kind
from game.kinds.registry import FAMILIES, KINDS
from game.model.assets import ASSETS
from game.model.geometry import Rect
from game.model.message import Message, say
from game.ui.app import App
from game.ui.board.thumbnail import draw_emblem
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import HEADING, LABEL, TITLE, Style
from game.ui.toolkit.widgets import Button

Choose = Callable[[str], object]
FAMILY_GAP = 12
CHOOSER_WIDTH = 290
_LONGEST_LIST = max(map(len, FAMILIES.values()))
_WITH_ICONS = {path.stem for path in (ASSETS / "icons" / "kinds").iterdir()}
_NAME = LABEL._replace(size=17)
_PADDING, _HEADING, _ROW, _COLUMN = 10, 40, 62, 290


def family_name(family: Family) -> Message:
    return say(f"home.family.{family}")


def draw_icon(canvas: Canvas, rect: Rect, kind: Kind) -> None:
    """A board is a blur at the size of a line of text, so a kind may have a simpler picture."""
    if kind.name in _WITH_ICONS:
        canvas.icon(f"kinds/{kind.name}", rect.centre, min(rect.width, rect.height))
    else:
        draw_emblem(canvas, rect, kind)


def draw_families(canvas: Canvas, room: Rect, choose: Choose, chosen: str | None = None) -> None:
    """A card for each, side by side. Every name is set at one size, at which the longest fits."""
    cards = room.columns(len(FAMILIES), FAMILY_GAP)
    for (family, kinds), card in zip(FAMILIES.items(), cards, strict=True):
        heading, rest = widgets.card(canvas, card, _PADDING).cut_top(_HEADING)
        canvas.text(family_name(family), heading.inset(10, 0), HEADING)
        rows = rest.rows(_LONGEST_LIST)
        style = _fitted(canvas, _parts(rows[0])[1].width)
        for kind, row in zip(kinds, rows, strict=False):
            spec = Button(f"kind.{kind.name}", kind.title, partial(choose, kind.name))
            if chosen is None:
                widgets.panel(canvas, row, spec, 14)
            else:
                _draw_option(canvas, row, spec, kind.name == chosen)
            _draw_kind(canvas, row, kind, style)


def _fitted(canvas: Canvas, width: float) -> Style:
    longest = max(canvas.measure(kind.title, _NAME) for kind in KINDS.values())
    return _NAME._replace(size=_NAME.size * min(1, 0.96 * width / longest))


def _draw_option(canvas: Canvas, row: Rect, spec: Button, is_chosen: bool) -> None:
    fill = canvas.theme.band if is_chosen else canvas.theme.card
    widgets.panel(canvas, row, spec._replace(on=is_chosen or None), 14, fill, "option")
    if is_chosen:
        canvas.rounded(row, canvas.theme.accent, 14, 2)


def _parts(row: Rect) -> tuple[Rect, Rect]:
    """The picture's, and the name's."""
    inside = row.inset(10, 8)
    return inside.cut_left(min(inside.height, 48), 14)


def _draw_kind(canvas: Canvas, row: Rect, kind: Kind, style: Style) -> None:
    picture, name = _parts(row)
    draw_icon(canvas, picture, kind)
    canvas.text(kind.title, name, style)


def draw_chooser(canvas: Canvas, rect: Rect, app: App, kind: Kind | None, choose: Choose) -> None:
    """A button that shows the chosen kind, if there is one, and opens the list of them all."""

    def open_list() -> None:
        app.push(KindList(app, kind.name if kind else "", choose))

    label = say("new.kind")
    spec = Button("kind", label, open_list, value=kind and kind.title)
    rest = widgets.drop_down(canvas, rect, spec)
    if kind:
        _draw_kind(canvas, rest, kind, HEADING._replace(size=17))
    else:
        canvas.text(label, rest.inset(16, 0), LABEL)


class KindList(Dialog):
    def __init__(self, app: App, chosen: str, choose: Choose) -> None:
        super().__init__(app)
        self._chosen, self._choose = chosen, choose
        self.first_focus = f"kind.{chosen or next(iter(KINDS))}"

    def draw(self, canvas: Canvas) -> None:
        height = 40 + 2 * _PADDING + _HEADING + _ROW * _LONGEST_LIST
        room = self.card(canvas, canvas.grown(_COLUMN) * len(FAMILIES), height - 24)
        heading, room = room.inset(-16, -10).cut_top(40)
        close, heading = heading.inset(20, 0).cut_right(40)
        canvas.text(say("new.kind"), heading, TITLE)
        draw_families(canvas, room, self._take, self._chosen)
        widgets.icon_button(canvas, close, Button("close", say("ui.close"), self.back, icon="x"))

    def _take(self, name: str) -> None:
        self.back()
        if name != self._chosen:
            self._choose(name)
