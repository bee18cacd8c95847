"""Sets of puzzles for a class: mixed levels, varied sums, and less told than is usual."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from game.kinds.kind import level_name
from game.kinds.missing import MISSING
from game.kinds.registry import KINDS
from game.making.appraisal import appraise
from game.making.generator import Request, dig_square, generate_distinct
from game.making.variation import Variation, with_few_blanks
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.message import UserError, say
from game.model.notation import exact
from game.model.numbers import spacing
from game.model.puzzle import Deal, Level, OpenTask, Puzzle

_FEWEST_SUMS, _MOST_SUMS = 12, 40  # to choose among: more would make the numbers large
_MOST_REPEATS = 100
_MOST_EASIER = 12  # puzzles that come out below their level, before that level is refused


class Withheld(NamedTuple):
    """What a pupil is not told of a square of sums."""

    sum: bool = False
    numbers: bool = False


class SetRequest(NamedTuple):
    """`total` different puzzles, shared between `levels`, which overrule the request's own."""

    request: Request
    levels: tuple[Level, ...]
    total: int
    vary_sums: bool = False
    seed: int | None = None

    @property
    def plan(self) -> list[Level]:
        """The level of each puzzle. Any that are left over go to the easiest."""
        return sorted(islice(cycle(sorted(set(self.levels))), self.total))


def generate_set(wanted: SetRequest, withheld: Withheld, budget: Budget) -> Iterator[Deal]:
    """Easiest first. Each has one answer, even without what is withheld."""
    request, rng = wanted.request, Random(wanted.seed)
    if withheld.sum and KINDS[request.kind].takes_variety and not request.variety.hide_sum:
        request = request._replace(variety=request.variety._replace(hide_sum=True), models=())
    sums = min(_MOST_SUMS, max(_FEWEST_SUMS, wanted.total))
    shifts = cycle(shuffled(range(sums), rng) if wanted.vary_sums else [0])
    variation = Variation()
    dug: set[Puzzle] = set()
    for index, (level, count) in enumerate(Counter(wanted.plan).items()):
        seed = f"{wanted.seed} {level}" if index and wanted.seed is not None else wanted.seed
        for deal in generate_distinct(
            request._replace(level=level), count, seed, budget, variation
        ):
            deal = _shifted(deal, next(shifts))
            if (told := _as_told(deal.puzzle, withheld)) != deal.puzzle:
                if request.needs or (request.depth or 1) > 1:
                    raise UserError(say("worksheet.refusal.other_steps"))
                deal = _dug_again(Deal(told, deal.solution, level), dug, wanted, rng)
            yield deal


def _dug_again(deal: Deal, dug: set[Puzzle], wanted: SetRequest, rng: Random) -> Deal:
    """Clues of its level under its present rules, which are not among those `dug` so far."""
    kind, rules, level = deal.puzzle.kind, deal.puzzle.rules, deal.level or Level.EXPERT
    is_offered = level in KINDS[kind].offers.get(rules.size, Level)
    repeats = misses = 0
    while is_offered and misses < _MOST_EASIER:
        fresh = dig_square(kind, rules, deal.solution, rng.random(), level)
        if fresh.level is not level:
            misses += 1
            continue
        fresh = with_few_blanks(fresh, wanted.request.variety.blanks)
        if fresh.puzzle not in dug:
            dug.add(fresh.puzzle)
            return fresh
        if (repeats := repeats + 1) == _MOST_REPEATS:
            raise UserError(say("terms.refusal.too_few", count=len(dug), wanted=wanted.total))
    raise UserError(say("worksheet.refusal.no_level", size=rules.size, level=level_name(level)))


def without(withheld: Withheld, deal: Deal) -> Deal:
    """Someone's own puzzle keeps its clues, so it may come to have many answers."""
    told = _as_told(deal.puzzle, withheld)
    if told == deal.puzzle:
        return deal
    return appraise(told, Budget()).deal or OpenTask(told, deal.solution, None)


def _as_told(puzzle: Puzzle, withheld: Withheld) -> Puzzle:
    """A list gives the sum away. A square that wraps keeps its numbers: no kind wraps without."""
    _, rules, clues = puzzle
    if not rules.adding or rules.wraps or (rules.numbers and not withheld.numbers):
        return puzzle
    fields = MISSING.unusual(rules)
    if withheld.sum:
        fields.update(sum=None, product=None)
    elif rules.numbers:
        fields.update(sum=rules.line_sum)
    return Puzzle(MISSING.name, MISSING.rules(rules.size, **fields), clues)


def _shifted(deal: Deal, steps: int) -> Deal:
    """Every number so many places further along its series, which leaves the reasoning alone."""
    (kind, rules, clues), solution, level = deal
    if not (steps and rules.numbers):
        return deal
    shift = steps * (spacing(rules.numbers) or 1)
    numbers = tuple(number + shift for number in rules.numbers)
    moved = KINDS[kind].rules(rules.size, numbers, notation=rules.notation)
    puzzle = Puzzle(kind, moved, tuple(None if c is None else exact(c + shift) for c in clues))
    return Deal(puzzle, tuple(exact(value + shift) for value in solution), level)
