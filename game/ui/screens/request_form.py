"""Choosing a kind, a size, a level and numbers, for a new game or for a worksheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.kinds.cutting import OPERATION_SETS
from game.kinds.kind import VALUES, Variety, level_name
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.model.cages import SIGNS
from game.model.geometry import Rect
from game.model.message import Argument, Message, say
from game.model.puzzle import LEVELS, Level
from game.storage.settings import Settings
from game.text.catalogue import DECIMAL_COMMA
from game.ui.app import App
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


class RequestForm:
    """Starts from the player's last choice. Each `draw_` method fills one row of options."""

    def __init__(self, settings: Settings, kind: str | None = None, language: str = "en") -> None:
        self._recent = [choice for choice in settings.last_choice if choice[0] in KINDS]
        self._numbers = "usual"
        self._variety = Variety()
        self._has_comma = language in DECIMAL_COMMA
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
        values, hide_sum, _, operations = self._variety
        if self.kind.takes_variety:
            return Variety(values, hide_sum, self._has_comma and values == "decimal")
        return Variety(operations=operations) if self.kind.takes_operations else Variety()

    @property
    def as_last_choice(self) -> tuple[tuple[str, int, str], ...]:
        others = [choice for choice in self._recent if choice[0] != self.kind.name]
        return ((self.kind.name, self.size, self.level.key), *others)

    def choose_kind(self, name: str) -> None:
        kind = self.kind = KINDS[name]
        size, level = next((c[1:] for c in self._recent if c[0] == name), (0, ""))
        self.size = size if size in kind.offers else kind.default_size
        self._wish = LEVELS.get(level, Level.EASY)

    def choose_level(self, level: Level) -> None:
        self._wish = level

    def draw_sizes(self, app: App, canvas: Canvas, row: Rect) -> None:
        """A size that does not exist is among them, and tells its story."""

        def choose(size: int) -> None:
            if story := self.kind.impossible.get(size):
                app.push(Notice(app, story[1], title=story[0]))
            else:
                self.size = size

        shown = sorted((*self.kind.offers, *self.kind.impossible))
        roomy = row.width / len(shown) > canvas.grown(78)
        sizes = [(size, f"{size} × {size}" if roomy else str(size)) for size in shown]
        widgets.options(canvas, row, "size", sizes, self.size, choose)

    def level_button(self, level: Level) -> Button:
        offered = level in self.levels
        action = partial(self.choose_level, level) if offered else None
        return Button(f"level.{level.key}", say("ui.capital", text=level_name(level)), action)

    @property
    def has_numbers(self) -> bool:
        return self.kind.takes_numbers or self.kind.takes_variety or self.kind.takes_operations

    @property
    def numbers_title(self) -> Message:
        return say("new.operations" if self.kind.takes_operations else "new.numbers")

    def _vary(self, name: str, choice: Any) -> None:
        self._variety = self._variety._replace(**{name: choice})

    def _draw_variety(self, canvas: Canvas, row: Rect) -> None:
        hiding, sorts = row.cut_right(row.width * 0.22, 14)
        choices = [(name, say(f"new.values.{name}")) for name in VALUES]
        chosen, is_hidden = self._variety.values, self._variety.hide_sum
        widgets.options(canvas, sorts, "values", choices, chosen, partial(self._vary, "values"))
        hide = Button(
            "hide_sum", say("new.hide_sum"), partial(self._vary, "hide_sum", not is_hidden)
        )
        widgets.option(canvas, hiding, hide, is_hidden)

    def draw_numbers(self, canvas: Canvas, row: Rect) -> None:
        if self.kind.takes_variety:
            self._draw_variety(canvas, row)
            return
        if self.kind.takes_operations:
            signs = [(n, "  ".join(SIGNS[o] for o in own)) for n, own in OPERATION_SETS.items()]
            choose = partial(self._vary, "operations")
            widgets.options(canvas, row, "operations", signs, self._variety.operations, choose)
            return
        sets = [(name, self._label_of(name)) for name in _NUMBER_SETS]
        widgets.options(
            canvas, row, "numbers", sets, self._numbers, partial(setattr, self, "_numbers")
        )

    def _numbers_of(self, name: str) -> tuple[int, ...]:
        first, step = _NUMBER_SETS[name](self.size**2)
        return tuple(first + step * index for index in range(self.size**2))

    def _label_of(self, name: str) -> Argument:
        first, second, *_, last = self._numbers_of(name)
        if second - first > 1:
            return say("new.times_table", number=first)
        return say("new.range", first=first, last=last)
