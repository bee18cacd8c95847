"""One group of a pack: its name, and its puzzles, which are new or its own."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from game.formats.paper.options import LONGEST_GROUP, Options
from game.formats.paper.worksheet import Group
from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.making.sets import SetRequest, Withheld
from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.puzzle import Level
from game.ui.app import App
from game.ui.screens.details import Detail, Row, draw_details
from game.ui.screens.kinds import draw_chooser
from game.ui.screens.printing.own import OwnPuzzles
from game.ui.screens.request_form import RequestForm
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.widgets import Button, stepper

_MOST_SIZES_IN_A_ROW = 9
_COUNTS = range(1, 201)
_USUAL_COUNTS, _USUAL_COPIES = (1, 4, 6, 12, 30), (1, 2, 4, 6, 30)
_WITHHELD = {
    Withheld(): say("printing.withheld.nothing"),
    Withheld(sum=True): say("printing.withheld.sum"),
    Withheld(numbers=True): say("printing.withheld.numbers"),
    Withheld(sum=True, numbers=True): say("printing.withheld.both"),
}


class GroupForm:
    """With no puzzles of its own, a group that asks for none starts from the last new game."""

    def __init__(self, app: App, group: Group) -> None:
        self._app, self._options = app, group.options
        self.name = TextField("group", group.options.group, LONGEST_GROUP)
        self.own, self.is_new = OwnPuzzles(app, group.own), bool(group.wanted or not group.own)
        self.form = RequestForm(app.settings)
        self._mix: set[Level] = set()  # empty unless levels are mixed
        self.count, self._varies_sums = 6, False
        if wanted := group.wanted:
            self.form.follow(wanted.request)
            self._mix = set(wanted.levels) if len(wanted.levels) > 1 else set()
            self.count, self._varies_sums = wanted.total, wanted.vary_sums
        self.shuffle()

    def shuffle(self) -> None:
        """Until the next call, the same choices give the same puzzles: those of the preview."""
        self.seed = Random().getrandbits(48)

    def group(self, page: Options) -> Group:
        """What is not on offer for its puzzles has no effect on them."""
        options = self._options.on_page_of(page)._replace(group=self.name.text.strip())
        wanted = None
        if not self._can_withhold:
            options = options._replace(withheld=Withheld())
        if self.is_new:
            self.form.language = page.language
            varies = self._varies_sums and self.form.kind.takes_numbers
            request = self.form.request._replace(level=self._levels[0])
            wanted = SetRequest(request, self._levels, self.count, varies, self.seed)
            options = options._replace(copies=1)
        return Group(options, self.own.deals, wanted)

    @property
    def _kinds(self) -> list[Kind]:
        names = {deal.puzzle.kind for deal in self.own.deals}
        return [self.form.kind] if self.is_new else [KINDS[name] for name in names]

    @property
    def _can_withhold(self) -> bool:
        """New missing numbers have no list, and the choice of their sum is among their numbers."""
        return any(k.takes_numbers if self.is_new else k.has_line_sums for k in self._kinds)

    @property
    def _levels(self) -> tuple[Level, ...]:
        offered = self.form.levels
        return tuple(level for level in offered if level in self._mix) or (self.form.level,)

    def _set(self, option: str, value: Any) -> None:
        self._options = self._options._replace(**{option: value})

    def rows(self, to_editor: Action | None) -> list[Row]:
        """With no way `to_editor`, its own puzzles are fixed."""
        sources = {True: say("printing.source.new"), False: say("printing.source.own")}
        title, choose = say("printing.source.label"), partial(setattr, self, "is_new")
        source = Detail("new", title, sources, self.is_new, choose).row
        adding = say("printing.add.label"), self._draw_additions
        details = partial(draw_details, self._app, self._details)
        if self.is_new:
            has_numbers = self.form.kind.has_line_sums or self.form.kind.takes_operations
            count = self.count, partial(setattr, self, "count")
            return [
                source,
                (say("printing.kind"), self._draw_kind),
                (say("new.size"), self._draw_size),
                (say("new.level"), self._draw_levels),
                (say("new.numbers" if has_numbers else "printing.blanks"), details),
                (say("printing.count"), partial(_number, "count", _USUAL_COUNTS, *count)),
                adding,
            ]
        copies = self._options.copies, partial(self._set, "copies")
        rows: list[Row] = [
            (say("printing.copies"), partial(_number, "copies", _USUAL_COPIES, *copies)),
            adding,
        ]
        if self._can_withhold:
            rows.append((say("new.numbers"), details))
        if to_editor:
            bringing = say("printing.own.bring"), partial(self.own.draw_ways, to_editor)
            return [source, *rows, bringing] if self.own.deals else [source, bringing]
        return rows

    def _details(self) -> list[Detail]:
        found = self.form.details() if self.is_new else []
        if self.is_new and self.form.kind.takes_numbers:
            sums = {False: say("printing.sums.same"), True: say("printing.sums.varied")}
            vary = partial(setattr, self, "_varies_sums")
            found.append(Detail("sums", say("new.sums"), sums, self._varies_sums, vary))
        if self._can_withhold:
            choices = list(_WITHHELD)
            labels: dict[int, Argument] = dict(enumerate(_WITHHELD.values()))
            title, chosen = say("printing.withheld.label"), choices.index(self._options.withheld)
            found.append(
                Detail("told", title, labels, chosen, lambda n: self._set("withheld", choices[n]))
            )
        return found

    def _draw_kind(self, canvas: Canvas, row: Rect) -> None:
        draw_chooser(canvas, row, self._app, self.form.kind, self.form.choose_kind)

    def _draw_size(self, canvas: Canvas, row: Rect) -> None:
        form, sizes = self.form, tuple(self.form.kind.offers)
        if len(sizes) <= _MOST_SIZES_IN_A_ROW:
            form.draw_sizes(self._app, canvas, row)
            return
        labels = say("editor.smaller"), f"{form.size} × {form.size}", say("editor.larger")
        choose = partial(setattr, form, "size")
        stepper(canvas, row.cut_left(200)[0], "size", labels, sizes, form.size, choose)

    def _draw_levels(self, canvas: Canvas, row: Rect) -> None:
        mixing, row = row.cut_right(row.width * 0.2, 14)
        toggles = []
        for level in Level:
            button = self.form.level_button(level)
            if self._mix and button.action:
                button = button._replace(action=partial(self._toggle_level, level))
            toggles.append((button, level in self._levels))
        widgets.option_row(canvas, row, toggles)
        mix = Button("mix", say("printing.mix"), self._toggle_mix, about=say("printing.mix_about"))
        widgets.option(canvas, mixing, mix, bool(self._mix))

    def _toggle_mix(self) -> None:
        offered = self.form.levels
        nearest = sorted(offered, key=lambda level: abs(level - self.form.level))
        self._mix = set() if self._mix else set(nearest[:2])

    def _toggle_level(self, level: Level) -> None:
        self._mix = {*self._levels} ^ {level} or {level}

    def _draw_additions(self, canvas: Canvas, row: Rect) -> None:
        shapes, cut_outs = self._options.shapes, self._options.cut_outs
        has_colours = any(kind.has_colours for kind in self._kinds)
        toggle_shapes = partial(self._set, "shapes", not shapes) if has_colours else None
        toggle_cut_outs = partial(self._set, "cut_outs", not cut_outs)
        toggles = [
            (Button("shapes", say("printing.add.shapes"), toggle_shapes), shapes and has_colours),
            (Button("cut_outs", say("printing.add.cut_outs"), toggle_cut_outs), cut_outs),
        ]
        widgets.option_row(canvas, row, toggles)


def _number(
    key: str,
    usual: tuple[int, ...],
    value: int,
    choose: Callable[[int], object],
    canvas: Canvas,
    row: Rect,
) -> None:
    exact, quick = row.cut_right(140, 8)
    widgets.options(canvas, quick, key, {n: n for n in usual}, value, choose)
    labels = say("printing.fewer"), value, say("printing.more")
    stepper(canvas, exact, key, labels, _COUNTS, value, choose)
