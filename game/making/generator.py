"""New puzzles: sample a full square, dig it, and prove that one solution is left."""

from collections.abc import Iterator
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from game.kinds.cutting import operations_of
from game.kinds.fields.cages import CAGES
from game.kinds.kind import LARGEST_LIMIT, Variety, level_name
from game.kinds.registry import KINDS
from game.making.disguise import disguised
from game.making.variation import Variation, with_few_blanks
from game.making.walkthrough import techniques_of
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import Square, with_values
from game.model.message import UserError, say
from game.model.notation import WHOLE, Notation
from game.model.numbers import spacing
from game.model.puzzle import Deal, Level, Puzzle
from game.model.rules import Rules
from game.solving.search import solve

# So many repeats in a row mean that hardly any other puzzle of that size and level is left.
_MOST_REPEATS = 400
_TRIES_FOR_A_SUM = 20
_MOST_WITHOUT_A_TECHNIQUE = 1000
_MOST_SHALLOW_SQUARES = 60  # in a row, before an unusual depth is refused
_TRIES_ON_A_GIVEN_SQUARE = 12
_CELLS_DUG_FOR_PRACTICE = 250  # before a model is used, which keeps the wait well under a second


class Request(NamedTuple):
    """What to deal. `numbers` is None for the kind's usual values."""

    kind: str
    size: int
    level: Level
    numbers: Square | None = None
    variety: Variety = Variety()
    depth: int | None = None  # the fewest sticking points, if not the usual number
    needs: str | None = None  # a technique that its worked solution must use
    # Puzzles that need that and nothing later. With them, so does each new one.
    models: tuple[Deal, ...] = ()
    timeout: float | None = None  # seconds to find each puzzle with that depth or technique
    notation: Notation | None = None  # of the numbers

    def rules(self) -> Rules:
        """Raises UserError, naming what is on offer, where this is not."""
        kind = KINDS[self.kind]
        kind.require_offer(self.size, self.level)
        rules = kind.rules(self.size, self.numbers, notation=self.notation)
        if self.numbers is not None and spacing(rules.pieces.every) is None:
            raise UserError(say("terms.refusal.uneven"))
        if self.variety[:2] != Variety()[:2] and not kind.takes_variety:
            raise UserError(say("terms.refusal.no_variety", kind=kind.title))
        self._require_limits()
        if self.variety.operations != Variety().operations and not kind.takes_operations:
            raise UserError(say("cages.no_operations", kind=kind.title))
        if self.level not in kind.levels(self.size, self.variety):
            raise UserError(say("cages.too_small", size=kind.hard_from[self.variety.operations]))
        if self.needs and (level := kind.technique(self.needs).level) is not self.level:
            named = level_name(level)
            raise UserError(say("terms.refusal.other_level", name=self.needs, level=named))
        if self.depth and self.depth >= self.size**2:
            raise UserError(say("terms.refusal.too_deep", depth=self.depth))
        return rules

    def _require_limits(self) -> None:
        kind, up_to, least = KINDS[self.kind], self.variety.up_to, self.variety.least_sum(self.size)
        if self.variety.products and not kind.takes("products"):
            raise UserError(say("missing.products.other_kind", kind=kind.title))
        if self.variety.products and self.variety.values == "negative":
            raise UserError(say("missing.products.negative"))
        if up_to and not kind.takes_variety:
            raise UserError(say("new.refusal.no_sum", kind=kind.title))
        if up_to and not least <= up_to <= LARGEST_LIMIT:
            raise UserError(say("new.refusal.sum", size=self.size, least=least, most=LARGEST_LIMIT))
        if self.variety.blanks and (self.needs or (self.depth or 1) > 1):
            raise UserError(say("new.refusal.blanks"))

    def sample(self, usual: Rules, rng: Random, budget: Budget) -> tuple[Rules, Square]:
        return KINDS[self.kind].sample(usual, self.variety._replace(level=self.level), rng, budget)


class _Hunt(Budget):
    """The caller's budget, and the request's time for each puzzle.

    Running out of time is a refusal, so that it never changes which puzzle a seed gives.
    """

    def __init__(self, request: Request, budget: Budget) -> None:
        super().__init__()
        self._request, self._budget = request, budget
        self.begin()

    def begin(self) -> None:
        self._until = perf_counter() + (self._request.timeout or 0)

    def spend(self, nodes: int = 1) -> None:
        self._budget.spend(nodes)
        if perf_counter() > self._until:
            depth, name = self._request.depth, self._request.needs or ""
            seconds = f"{self._request.timeout:g}"
            if depth and (depth > 1 or not name):
                raise UserError(say("terms.refusal.slow_depth", depth=depth, seconds=seconds))
            raise UserError(say("terms.refusal.slow_technique", name=name, seconds=seconds))


def another_like(deal: Deal, **limits: Any) -> Request:
    """The nearest thing on offer to a puzzle that may have come from elsewhere."""
    kind, rules = KINDS[deal.puzzle.kind], deal.puzzle.rules
    size, numbers = kind.nearest_size(rules.size), kind.unusual(rules).get("numbers")
    numbers = numbers if numbers and spacing(numbers) else None
    variety = _variety_of(deal) if kind.takes_variety else Variety()
    if kind.takes_operations:
        variety = Variety(operations=operations_of(CAGES.of(rules) or ()))
    level = kind.nearest_level(size, deal.level or Level.EXPERT, variety)
    notation = rules.notation if numbers else None
    return Request(kind.name, size, level, numbers, variety._replace(**limits), notation=notation)


def _variety_of(deal: Deal) -> Variety:
    rules, notation = deal.puzzle.rules, deal.puzzle.rules.notation or WHOLE
    sort = "negative" if min(deal.solution) < 0 else "whole"
    if notation != WHOLE:
        sort = "fraction" if notation.has_fractions else "decimal"
    if notation.style == "like":
        sort = "like-fraction"
    has_commas = notation.style == "comma"
    return Variety(sort, rules.sum is None, has_commas, products=bool(rules.products))


def generate(request: Request, seed: int | str | None = None, budget: Budget | None = None) -> Deal:
    """One puzzle: the same for the same seed, and the first of `generate_distinct`."""
    return next(generate_distinct(request, 1, seed, budget))


def generate_distinct(
    request: Request,
    count: int,
    seed: int | str | None = None,
    budget: Budget | None = None,
    variation: Variation | None = None,
) -> Iterator[Deal]:
    """`count` different puzzles, lazily. Raises UserError once no more can be found.

    With the `variation` of some earlier ones, they differ from those too.
    """
    kind = KINDS[request.kind]
    budget, variation = budget or Budget(), variation or Variation()
    hunt = _Hunt(request, budget)
    budget = budget if request.timeout is None else hunt
    source = _for_practice if request.models else _candidates
    candidates = source(request, variation, Random(seed), budget)
    if request.needs:
        candidates = _needing(request, candidates)
    made = repeats = 0
    while made < count:
        deal = with_few_blanks(next(candidates), request.variety.blanks)
        (_, rules, _), solution, _ = deal
        marks: set[object] = {deal.puzzle}
        # Sums differ while they can. Under a limit there may be only two, so the numbers do.
        if kind.takes_variety and repeats < _TRIES_FOR_A_SUM:
            marks.add(frozenset(solution) if request.variety.up_to else rules.constant(solution))
        if marks & variation.marks:
            repeats += 1
            if repeats > _MOST_REPEATS:
                raise UserError(say("terms.refusal.too_few", count=made, wanted=count))
        elif _is_proved(deal, budget):
            variation.marks |= marks
            variation.use(solution)
            made, repeats = made + 1, 0
            yield deal
            hunt.begin()


def _candidates(
    request: Request, variation: Variation, rng: Random, budget: Budget
) -> Iterator[Deal]:
    """Puzzles of the level and depth, without end. Some may repeat."""
    from game.making.depth import deepen

    usual = request.rules()
    usual_depth = KINDS[request.kind].usual_depth(request.size, request.level)
    # A rare technique takes many puzzles to find, so those are not deepened as well. Nor are
    # those with fewer operations, which have little room for it.
    is_limited = request.needs or request.variety.operations != Variety().operations
    depth, misses = request.depth or (1 if is_limited else usual_depth), 0
    while depth <= usual_depth or misses < _MOST_SHALLOW_SQUARES:
        if deal := _from_a_new_square(request, usual, variation, rng, budget):
            if deep := deal if depth == 1 else deepen(deal, depth, rng, budget):
                yield deep
            misses = 0 if deep else misses + 1
    raise UserError(say("terms.refusal.too_deep", depth=depth))


def _from_a_new_square(
    request: Request, usual: Rules, variation: Variation, rng: Random, budget: Budget
) -> Deal | None:
    kind = KINDS[request.kind]
    budget.spend()
    rules, solution = request.sample(usual, rng, budget)
    full = Deal(Puzzle(kind.name, rules, solution), solution, request.level)
    return _dug(full, rng, budget) if variation.allows(solution) else None


def _for_practice(
    request: Request, variation: Variation, rng: Random, budget: Budget
) -> Iterator[Deal]:
    """A few new puzzles, in case one will do; then a model in disguise; and so on."""
    usual = request.rules()
    while True:
        for _ in range(_CELLS_DUG_FOR_PRACTICE // usual.cell_count):
            if deal := _from_a_new_square(request, usual, variation, rng, budget):
                yield deal
        if variation.allows((deal := disguised(pick(request.models, rng), rng)).solution):
            yield deal


def _needing(request: Request, deals: Iterator[Deal]) -> Iterator[Deal]:
    misses = 0
    while (misses := misses + 1) <= _MOST_WITHOUT_A_TECHNIQUE:
        deal = next(deals)
        names = [technique.name for technique in techniques_of(deal)]
        if request.needs in (names[-1:] if request.models else names):
            misses = 0
            yield deal
    raise UserError(say("terms.refusal.not_needed", name=request.needs or ""))


def dig_square(
    kind_name: str,
    rules: Rules,
    solution: Square,
    seed: float | None = None,
    hardest: Level = Level.MEDIUM,
) -> Deal:
    """A puzzle whose one solution is the given square: `hardest` if it allows, or else easier."""
    kind = KINDS[kind_name]
    kind.require_playable(rules.size)
    rng, budget = Random(seed), Budget()
    for level in map(Level, range(hardest, 0, -1)):
        if level not in kind.offers.get(rules.size, Level):
            continue
        for _ in range(_TRIES_ON_A_GIVEN_SQUARE):
            deal = _dug(Deal(Puzzle(kind_name, rules, solution), solution, level), rng, budget)
            if deal and _is_proved(deal, budget):
                return deal
    # One blank is the last cell of its row, whatever the square.
    clues = with_values(solution, [(pick(range(len(solution)), rng), None)])
    return Deal(Puzzle(kind_name, rules, clues), solution, Level.EASY)


def _dug(full: Deal, rng: Random, budget: Budget) -> Deal | None:
    cells = shuffled(range(len(full.solution)), rng)
    puzzle = KINDS[full.puzzle.kind].dig(full, cells, rng, budget)
    return puzzle and full._replace(puzzle=puzzle)


def _is_proved(deal: Deal, budget: Budget) -> bool:
    """Whether the backtracker finds its solution, and no other."""
    return solve(deal.puzzle.rules, deal.puzzle.clues, budget)[:2] == ("unique", deal.solution)
