"""What the rest of the game knows about a kind of puzzle."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache, lru_cache
from random import Random
from typing import Any, Literal, NamedTuple

from game.kinds.fields.field import Field
from game.kinds.products import LEAST_PRODUCT
from game.model.budget import Budget
from game.model.figures import Figure
from game.model.geometry import Rect
from game.model.grid import Cell, Square, order_of
from game.model.message import Message, Series, UserError, say
from game.model.palette import BoardStyle
from game.model.puzzle import Deal, Level, Puzzle
from game.model.rules import Rules
from game.model.step import Technique
from game.model.units import Unit
from game.solving.ladder import Ladder

LARGEST_TO_SOLVE = 32

# How the menus group the kinds. The last are those whose clues stand beside or round the cells.
Family = Literal["colours", "sums", "clues"]

VALUES = ("whole", "negative", "decimal", "fraction", "like-fraction")
LIMITS = ("up_to", "blanks")  # the choices of a variety that cannot be told from the puzzle
LARGEST_LIMIT = 1_000_000


class Variety(NamedTuple):
    """What a new puzzle is to be like. Most of it is for missing numbers."""

    values: str = VALUES[0]
    hide_sum: bool = False
    comma: bool = False  # for the decimal point
    operations: str = "all"  # one of the `OPERATION_SETS`
    up_to: int | None = None  # the most that a line may make
    blanks: int | None = None  # the most, for any kind
    level: Level = Level.MEDIUM  # set by its request
    products: bool = False  # its lines multiply

    @property
    def gentle(self) -> bool:
        """With small fractions and products."""
        return self.level is Level.EASY

    @property
    def has_fractions(self) -> bool:
        return self.values.endswith("fraction")

    @property
    def limits(self) -> dict[str, int]:
        return {
            name: min(getattr(self, name), LARGEST_LIMIT) for name in LIMITS if getattr(self, name)
        }

    def least_sum(self, size: int) -> int:
        """Under it, a square of whole numbers would be little but zeros and ones."""
        if self.products:
            return LEAST_PRODUCT
        return 2 * size if self.values in ("whole", "negative") else 1


_USUAL = Variety()

# From a kind's usual rules to those of a new puzzle, and a random full square that keeps them.
Sampler = Callable[[Rules, Variety, Random, Budget], tuple[Rules, Square]]


# As `Ladder.dig`, for a kind whose constraints are clues too, which it may take out or change.
# It is given the kind's own ladder first.
Digger = Callable[[Any, Deal, Sequence[Cell], Random, Budget], Puzzle | None]
# Puzzles of a deal's square and level that are likely to have a depth, if digging seldom gives it.
Deepener = Callable[[Any, Deal, int, Random, Budget], Iterator[Puzzle]]


class Solver(NamedTuple):
    ladder: Ladder
    digger: Digger | None = None
    deepener: Deepener | None = None


def keeping_rules(sample: Callable[[Rules, Random, Budget], Square]) -> Sampler:
    return lambda rules, _, rng, budget: (rules, sample(rules, rng, budget))


class Kind(NamedTuple):
    """Its strings are under `terms.kind.<name>` in the catalogues."""

    name: str
    code: int  # its number in share codes, fixed for ever
    offers: Mapping[int, tuple[Level, ...]]  # for each size on offer, the levels that exist
    default_size: int
    daily_sizes: Mapping[Level, int]  # for each level at which it can be a daily puzzle
    emblem: Square  # a small full square that stands for it
    # Rules for any size from 1. Raises UserError where there are none.
    make_rules: Callable[..., Rules]
    fields: tuple[Field[Any], ...]  # what else `make_rules` takes, in the order of share codes
    sample: Sampler
    load_solver: Callable[[], Solver]  # with its imports, so that the launch pays for none
    family: Family
    board_style: BoardStyle | None = None  # where its size and its clues would choose badly
    first_daily: date = date.min  # so that a new kind leaves past days as they were
    also_played: tuple[int, ...] = ()  # sizes that a player may bring, though none is on offer
    # For a level, each size from which its new puzzles have so many sticking points.
    depths: Mapping[Level, Mapping[int, int]] = {}
    # For a set of operations that tells too much, the least size that has levels above medium.
    hard_from: Mapping[str, int] = {}
    # A plainer wording of its rule that is true of some boards, as the ending of its key.
    plainer_rule: Callable[[Rules], str] = lambda rules: ""
    # For the sizes that a child who cannot read may play on paper: its rule, drawn in a strip.
    rule_pictures: Mapping[int, Callable[[Rect], Iterable[Figure]]] = {}
    # Sizes that one would expect and that do not exist, each with the title and text of its story.
    impossible: Mapping[int, tuple[Message, Message]] = {}

    @property
    def solver(self) -> Solver:
        return _loaded(self.load_solver)

    @property
    def ladder(self) -> Ladder:
        return self.solver.ladder

    @property
    def sizes(self) -> tuple[int, ...]:
        return (*self.offers, *self.also_played)

    @property
    def takes_variety(self) -> bool:
        return self.takes("sum")

    @property
    def takes_operations(self) -> bool:
        return self.takes("cages") and not self.emblem_rules.box

    @property
    def takes_numbers(self) -> bool:
        return self.takes("numbers")

    @property
    def takes_regions(self) -> bool:
        return self.takes("regions")

    def field_of_constraints(self, size: int) -> Field[Any] | None:
        return next((f for f in self.fields if f.name == "cages" or f.slots(size)), None)

    def takes(self, name: str) -> bool:
        return any(field.name == name for field in self.fields)

    @property
    def title(self) -> Message:
        return say(f"terms.kind.{self.name}.title")

    @property
    def short_title(self) -> Message:
        return say(f"terms.kind.{self.name}.short")

    @property
    def has_line_sums(self) -> bool:
        return bool(self.emblem_rules.adding)

    @property
    def has_colours(self) -> bool:
        return self.emblem_rules.pieces.are_colours

    @property
    def rule(self) -> Message:
        return self.rule_for(self.emblem_rules)

    def rule_for(self, rules: Rules, each: Message | None = None) -> Message:
        """`each` is what is placed, if that is not to be called a colour."""
        units = tuple(say(f"terms.every.{shape}") for shape in _shapes(rules.units))
        each = each or say("terms.every.colour")
        ending = self.plainer_rule(rules)
        rule = say(f"terms.kind.{self.name}.rules{ending}", each=each, units=Series(units))
        return rules.pieces.worded(rule)

    @property
    def emblem_rules(self) -> Rules:
        return self.rules(order_of(self.emblem))

    def dig(self, deal: Deal, cells: Sequence[Cell], rng: Random, budget: Budget) -> Puzzle | None:
        """A puzzle of just the deal's level, without those of `cells` that it can do without."""
        if digger := self.solver.digger:
            return digger(self.ladder, deal, cells, rng, budget)
        clues = self.ladder.dig(deal, cells, budget)
        return None if clues is None else deal.puzzle._replace(clues=clues)

    def about(self, level: Level) -> Message:
        return say(f"terms.kind.{self.name}.{level.key}")

    def rules(
        self,
        size: int,
        numbers: Square | None = None,
        *,
        largest: int = LARGEST_TO_SOLVE,
        **others: Any,
    ) -> Rules:
        """Fields that are None, and others that it does not have, are left as is usual.

        Raises UserError where the size or the numbers do not fit.
        """
        if not 1 <= size <= largest:
            raise UserError(say("terms.refusal.order", size=size, largest=largest))
        if numbers is not None and not self.takes_numbers:
            raise UserError(say("terms.refusal.no_numbers", kind=self.title))
        given = {"numbers": numbers and tuple(sorted(numbers)), **others}
        return _shared(self.make_rules, size, *(given.get(field.name) for field in self.fields))

    def unusual(self, rules: Rules) -> dict[str, Any]:
        """The fields that it takes to make these rules."""
        usual = self.rules(rules.size)
        return {
            field.name: field.of(rules)
            for field in self.fields
            if field.is_required or field.of(rules) != field.of(usual)
        }

    def lacking(self, rules: Rules, stated: Mapping[Field[Any], object]) -> Field[Any] | None:
        """The first thing stated that is no field of this kind, and that its rules do not hold."""
        foreign = (field for field in stated if not self.takes(field.name))
        return next((field for field in foreign if not field.holds(stated[field], rules)), None)

    def usual_depth(self, size: int, level: Level) -> int:
        from_size = self.depths.get(level, {})
        return from_size.get(max((first for first in from_size if first <= size), default=0), 1)

    def technique(self, name: str) -> Technique:
        """Raises UserError, naming those that it has, where this is not one."""
        named = {technique.name: technique for technique in self.ladder.techniques}
        if name not in named:
            names = Series(tuple(named))
            raise UserError(
                say("terms.refusal.technique", kind=self.title, name=name[:40], names=names)
            )
        return named[name]

    def lesson(self, technique: Technique) -> Message:
        """What the technique is, in words that speak only of this kind's units."""
        names = [say(f"terms.any_unit.{shape}") for shape in _shapes(self.emblem_rules.units)]
        # Rows and columns come first. The others are what a locked colour or a kite needs.
        unit, region = Series(tuple(names), "or"), Series(tuple(names[2:] or names), "or")
        lesson = say(f"{technique.key}.lesson", unit=unit, region=region)
        return self.emblem_rules.pieces.worded(lesson)

    def title_of(self, technique: Technique) -> Message:
        return self.emblem_rules.pieces.worded(technique.title)

    def nearest_size(self, wanted: int) -> int:
        """The smallest size on offer that is no smaller, or else the largest."""
        return min(self.offers, key=lambda size: (size < wanted, abs(size - wanted)))

    def levels(self, size: int, variety: Variety = _USUAL) -> tuple[Level, ...]:
        """Of a size on offer."""
        is_limited = size < self.hard_from.get(variety.operations, 0)
        return tuple(level for level in self.offers[size] if level < Level.HARD or not is_limited)

    def nearest_level(self, size: int, wanted: Level, variety: Variety = _USUAL) -> Level:
        """The level asked for, or the hardest below it that exists at the nearest size."""
        offered = self.levels(self.nearest_size(size), variety)
        return max((level for level in offered if level <= wanted), default=offered[0])

    def require_playable(self, size: int) -> None:
        self._require_among(self.sizes, size)

    def _require_among(self, allowed: tuple[int, ...], size: int) -> None:
        if size in self.impossible:
            raise UserError(self.impossible[size][1])
        if size not in allowed:
            sizes = Series(allowed)
            raise UserError(say("terms.refusal.size", kind=self.title, size=size, sizes=sizes))

    def require_offer(self, size: int, level: Level) -> None:
        self._require_among(tuple(self.offers), size)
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


@cache
def _loaded(load_solver: Callable[[], Solver]) -> Solver:
    return load_solver()


@lru_cache(maxsize=64)
def _shared(make_rules: Callable[..., Rules], *arguments: object) -> Rules:
    """So that a thousand games share a few sets of units."""
    return make_rules(*arguments)


def _shapes(units: Sequence[Unit]) -> list[str]:
    return list(dict.fromkeys("diagonal" if unit.is_slanting else unit.shape for unit in units))


def level_name(level: Level | None) -> Message:
    """In lower case; write its placeholder as `{Level}` for a capital."""
    return say(f"terms.level.{level.key}" if level else "terms.level.beyond")


def level_of(deal: Deal) -> Message:
    return say("terms.level.open") if deal.is_open else level_name(deal.level)
