"""Choosing a kind, a size, a level and numbers, for a new game or for a worksheet."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.kinds.cutting import OPERATION_SETS
from game.kinds.kind import VALUES, Variety, level_name
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.model.cages import SIGNS
from game.model.geometry import Rect
from game.model.message import Argument, Message, about_products, say
from game.model.puzzle import LEVELS, Level
from game.storage.settings import Choice, Settings
from game.text.catalogue import DECIMAL_COMMA
from game.ui.app import App
from game.ui.screens.details import Detail
from game.ui.screens.dialogs import Notice
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button

# Each gives the first number and the step, for a square of so many cells.
_NUMBER_SETS: dict[str, Callable[[int], tuple[int, int]]] = {
    "usual": lambda cells: (1, 1),
    "negative": lambda cells: (-(cells // 2), 1),
    "twos": lambda cells: (2, 2),
    "threes": lambda cells: (3, 3),
    "fives": lambda cells: (5, 5),
}
_SUMS = (10, 20, 100, 1000)
_BLANKS = (2, 3, 5, 10, 20)


class RequestForm:
    """Starts from the player's last choice."""

    def __init__(self, settings: Settings, kind: str | None = None, language: str = "en") -> None:
        self._recent = [choice for choice in settings.last_choice if choice[0] in KINDS]
        self.language = language
        self.choose_kind(kind or (self._recent[0][0] if self._recent else next(iter(KINDS))))

    @property
    def level(self) -> Level:
        return self.kind.nearest_level(self.size, self._wish, self._own_variety)

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.kind.levels(self.size, self._own_variety)

    @property
    def request(self) -> Request:
        usual = self._numbers == "usual" or not self.kind.takes_numbers
        numbers = None if usual else self._numbers_of(self._numbers)
        return Request(self.kind.name, self.size, self.level, numbers, self._own_variety)

    @property
    def _own_variety(self) -> Variety:
        """Those of the choices that its kind takes."""
        chosen, plain = self._variety, Variety(blanks=self._variety.blanks)
        if self.kind.takes_variety:
            comma = self.language in DECIMAL_COMMA and chosen.values == "decimal"
            values = chosen.values if chosen.values in self._sorts else plain.values
            return chosen._replace(values=values, comma=comma, operations=plain.operations)
        return plain._replace(operations=chosen.operations) if self.kind.takes_operations else plain

    @property
    def _sorts(self) -> list[str]:
        return [name for name in VALUES if name != "negative" or not self._variety.products]

    def worded(self, message: Message) -> Message:
        return about_products(message) if self._own_variety.products else message

    @property
    def as_last_choice(self) -> tuple[Choice, ...]:
        others = [choice for choice in self._recent if choice[0] != self.kind.name]
        details = (f"{each.key}.{each.chosen}" for each in self.details() if not each.is_usual)
        return ((self.kind.name, self.size, self.level.key, *details), *others)

    def choose_kind(self, name: str) -> None:
        kind = self.kind = KINDS[name]
        _, size, level, *details = next((c for c in self._recent if c[0] == name), (name, 0, ""))
        self.size = size if size in kind.offers else kind.default_size
        self._wish = LEVELS.get(level, Level.EASY)
        self._numbers, self._variety = "usual", Variety()
        for detail in self.details():
            for choice in detail.labels:
                if f"{detail.key}.{choice}" in details:
                    detail.choose(choice)

    def follow(self, request: Request) -> None:
        self.kind, self.size = KINDS[request.kind], request.size
        self._wish, self._variety = request.level, request.variety
        same = (name for name in _NUMBER_SETS if self._numbers_of(name) == request.numbers)
        self._numbers = next(same, "usual")

    def draw_sizes(self, app: App, canvas: Canvas, row: Rect) -> None:
        """A size that does not exist is among them, and tells its story."""

        def choose(size: int) -> None:
            if story := self.kind.impossible.get(size):
                app.push(Notice(app, story[1], title=story[0]))
            else:
                self.size = size

        shown = sorted((*self.kind.offers, *self.kind.impossible))
        roomy = row.width / len(shown) > canvas.grown(78)
        sizes = {size: f"{size} × {size}" if roomy else str(size) for size in shown}
        widgets.options(canvas, row, "size", sizes, self.size, choose)

    def level_button(self, level: Level) -> Button:
        action = partial(setattr, self, "_wish", level) if level in self.levels else None
        return Button(f"level.{level.key}", say("ui.capital", text=level_name(level)), action)

    def details(self) -> list[Detail]:
        """The choices beyond the size and the level that its kind has."""
        found = []
        if self.kind.takes_numbers:
            sets = {name: self._label_of(name) for name in _NUMBER_SETS}
            choose = partial(setattr, self, "_numbers")
            found.append(Detail("numbers", say("new.numbers"), sets, self._numbers, choose))
        if self.kind.takes_operations:
            signs = {n: "  ".join(SIGNS[o] for o in own) for n, own in OPERATION_SETS.items()}
            found.append(self._detail("operations", say("new.operations"), signs))
        if self.kind.takes_variety:
            sorts = {name: say(f"new.values.{name}") for name in self._sorts}
            sums = {None: say("new.any_sum")} | {n: say("new.up_to", most=n) for n in _SUMS}
            shown, hidden = self.worded(say("new.show_sum")), self.worded(say("new.hide_sum"))
            hiding = {False: shown, True: hidden}
            lines = {False: say("missing.products.adding"), True: say("missing.products.choice")}
            found += [
                self._detail("values", say("new.numbers"), sorts),
                self._detail("products", say("new.operations"), lines),
                self._detail("up_to", self.worded(say("new.sums")), sums),
                self._detail("hide_sum", self.worded(say("new.the_sum")), hiding),
            ]
        few = {None: say("new.any_blanks")} | {n: say("new.few_blanks", count=n) for n in _BLANKS}
        return [*found, self._detail("blanks", say("new.blanks"), few)]

    def _detail(self, name: str, title: Message, labels: Mapping[Any, Argument]) -> Detail:
        def choose(choice: Any) -> None:
            before, self._variety = self._variety, self._variety._replace(**{name: choice})
            if self._variety.has_fractions and not before.has_fractions:
                # A limit that was meant for whole numbers would give cells such as 121/12.
                self._variety = self._variety._replace(up_to=None)

        return Detail(name, title, labels, getattr(self._own_variety, name), choose)

    def _numbers_of(self, name: str) -> tuple[int, ...]:
        first, step = _NUMBER_SETS[name](self.size**2)
        return tuple(first + step * index for index in range(self.size**2))

    def _label_of(self, name: str) -> Argument:
        first, second, *_, last = self._numbers_of(name)
        if second - first > 1:
            return say("new.times_table", number=first)
        return say("new.range", first=first, last=last)
