"""What the rest of the game knows about a kind of puzzle."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from game.model.budget import Budget
from game.model.grid import Square
from game.model.message import Message, Series, UserError, say
from game.model.puzzle import Level
from game.model.rules import Rules

if TYPE_CHECKING:
    from game.solving.ladder import Ladder

LARGEST_TO_SOLVE = 32


class Engine(NamedTuple):
    draw: Callable[[Any, Random, Budget], Square]  # a random full square for the kind's own rules
    ladder: "Ladder[Any]"


class Kind(NamedTuple):
    """Its strings are under `terms.kind.<name>` in the catalogues."""

    name: str
    code: int  # its number in share codes, fixed for ever
    offers: Mapping[int, tuple[Level, ...]]  # for each size on offer, the levels that exist
    default_size: int
    daily: tuple[int, Level]  # the size and level of its daily puzzle
    emblem: Square  # a small full square that stands for it; its lesson is of the same size
    takes_numbers: bool
    # Rules for a size from 1 to LARGEST_TO_SOLVE and, if it takes them, a sorted set of numbers.
    # Raises UserError where those make no such puzzle.
    make_rules: Callable[[int, tuple[int, ...] | None], Rules]
    # It imports the techniques when it is first called: the home screen has no use for them.
    engine: Callable[[], Engine]

    @property
    def ladder(self) -> "Ladder[Any]":
        return self.engine().ladder

    def draw(self, rules: Rules, rng: Random, budget: Budget) -> Square:
        return self.engine().draw(rules, rng, budget)

    @property
    def title(self) -> Message:
        return say(f"terms.kind.{self.name}.title")

    def rules(self, size: int, numbers: tuple[int, ...] | None = None) -> Rules:
        """Rules to solve by. Raises UserError where the size or the numbers do not fit."""
        if not 1 <= size <= LARGEST_TO_SOLVE:
            raise UserError(say("terms.refusal.order", size=size, largest=LARGEST_TO_SOLVE))
        if numbers is not None and not self.takes_numbers:
            raise UserError(say("terms.refusal.no_numbers", kind=self.title))
        return self.make_rules(size, None if numbers is None else tuple(sorted(numbers)))

    def nearest_level(self, size: int, wanted: Level) -> Level:
        """The level asked for, or the hardest below it that exists at this size."""
        offered = self.offers[size]
        return max((level for level in offered if level <= wanted), default=offered[0])

    def require_playable(self, size: int) -> None:
        if size not in self.offers:
            sizes = Series(tuple(self.offers))
            raise UserError(say("terms.refusal.size", kind=self.title, size=size, sizes=sizes))

    def require_offer(self, size: int, level: Level) -> None:
        self.require_playable(size)
        if level not in self.offers[size]:
            raise UserError(
                say(
                    "terms.refusal.level",
                    kind=self.title,
                    size=size,
                    level=level_name(level),
                    levels=Series(tuple(map(level_name, self.offers[size]))),
                )
            )


def level_name(level: Level | None) -> Message:
    """In lower case; write its placeholder as `{Level}` for a capital."""
    return say(f"terms.level.{level.key if level else 'beyond'}")
