"""The editor's choices of kind, size, regions, diagonals and numbers."""

from collections.abc import Callable
from functools import partial

from game.kinds.fields.units import REGIONS
from game.model.geometry import Rect
from game.model.message import say
from game.model.rules import Rules
from game.play.draft import Draft
from game.ui.app import App
from game.ui.screens.editor.numbers import SumField, draw_choice
from game.ui.screens.editor.regions import RegionsScreen, draw_diagonals, painting_of
from game.ui.screens.kinds import draw_chooser
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.widgets import Button, stepper


class ShapeChoices:
    def __init__(
        self, app: App, draft: Draft, line_sum: SumField, change: Callable[[Action], object]
    ) -> None:
        self._app, self._draft, self._sum, self._change = app, draft, line_sum, change
        self._unfinished: dict[Rules, Draft] = {}  # paintings, by the rules that they began from

    @property
    def has_options(self) -> bool:
        return self._draft.has_sums or self._draft.kind.takes("diagonals")

    def draw_kinds(self, canvas: Canvas, rect: Rect) -> None:
        draw_chooser(canvas, rect, self._app, self._draft.kind, self._choose_kind)

    def draw_size(self, canvas: Canvas, rect: Rect, givens: Button | None) -> None:
        """Beside it goes the sum, the regions, or the switch for `givens`."""
        draft, size, row = self._draft, self._draft.rules.size, _strip(canvas, rect)
        if draft.has_sums:
            rect, row = row.cut_right(row.width * 0.5, 8)
            self._sum.draw(canvas, rect)
        if draft.kind.takes_regions:
            rect, row = row.cut_right(row.width * 0.38, 2)
            paint = Button("regions", say("editor.regions.change"), self._paint_regions)
            widgets.option(canvas, rect, paint, False)
        if givens:
            rect, row = row.cut_right(row.width * 0.46, 2)
            widgets.option(canvas, rect, givens, bool(givens.on))
        labels = say("editor.smaller"), f"{size} × {size}", say("editor.larger")
        stepper(canvas, row.at_most(200), "size", labels, draft.kind.sizes, size, self._choose_size)

    def draw_options(self, canvas: Canvas, rect: Rect) -> None:
        if self._draft.has_sums:
            draw_choice(canvas, _strip(canvas, rect), self._app, self._draft, self._change)
        elif self.has_options:
            draw_diagonals(canvas, _strip(canvas, rect), self._draft, self._change)

    def _choose_kind(self, name: str) -> None:
        self._change(partial(self._draft.choose_kind, name))

    def _choose_size(self, size: int) -> None:
        self._change(partial(self._draft.choose_size, size))

    def _paint_regions(self) -> None:
        before = self._draft.rules
        painting = self._unfinished.pop(before, None) or painting_of(before)

        def done(rules: Rules | None) -> None:
            if rules is None:
                self._unfinished[before] = painting
                self._app.toast(say("editor.regions.left"))
            elif rules.regions:
                self._change(partial(self._draft.choose, REGIONS, rules.regions))

        self._app.push(RegionsScreen(self._app, painting, done))


def _strip(canvas: Canvas, rect: Rect) -> Rect:
    canvas.rounded(rect, canvas.theme.card, 16)
    return rect.inset(6)
