"""Grading, digging and hints for magic squares. Every step places a number."""

from collections.abc import Iterator, Sequence

from game.model.budget import Budget
from game.model.grid import Cell, Grid, Notes, Value, distance
from game.model.puzzle import Deal, Level
from game.model.rules import Rules
from game.model.step import Page, Step
from game.solving.sums import explain, refuting
from game.solving.sums.position import Deduction, Failure, Position
from game.solving.sums.scaling import scale_of
from game.solving.sums.techniques.arithmetic import last_cells
from game.solving.sums.techniques.rungs import RANK, RUNGS, TECHNIQUES
from game.solving.sums.techniques.what_if import shortest_failure

_TOP_RANK = {rung.level: RANK[rung.names[-1]] for rung in RUNGS}
# A new puzzle must defeat this rank. One short what-if feels like hard, so expert asks for more.
_RANK_TO_DEFEAT = {
    Level.EASY: -1,
    Level.MEDIUM: _TOP_RANK[Level.EASY],
    Level.HARD: _TOP_RANK[Level.MEDIUM],
    Level.EXPERT: RANK["what_if"],
}


class SumsLadder:
    def __init__(self, without: str = "") -> None:
        """`without` names a technique that a kind's sizes never call for."""
        self.techniques = tuple(each for each in TECHNIQUES.values() if each.name != without)

    def grade(self, rules: Rules, grid: Grid, budget: Budget) -> Level | None:
        position = scale_of(rules).position(grid)
        if len(position.left) != grid.count(None):
            return None
        return next(
            (level for level in Level if _finishes(position, _TOP_RANK[level], budget)), None
        )

    def dig(self, deal: Deal, cells: Sequence[Cell], budget: Budget) -> Grid | None:
        (_, rules, grid), level = deal.puzzle, deal.level or Level.EXPERT
        position = scale_of(rules).position(grid)
        is_new = None not in grid
        if level is Level.EXPERT and is_new and not _make_expert(position, cells, budget):
            return None
        _thin(position, cells, level, budget)
        clues = tuple(None if n is None else grid[cell] for cell, n in enumerate(position.grid))
        too_easy = _RANK_TO_DEFEAT[level]
        if not is_new:  # it is being deepened, and several short what-ifs are as good as a long one
            too_easy = min(too_easy, _TOP_RANK[Level.HARD])
        if _finishes(position, too_easy, budget):
            return None
        return clues if _finishes(position, _TOP_RANK[level], budget) else None

    def next_steps(
        self, rules: Rules, grid: Grid, near: Cell, notes: Notes | None = None
    ) -> tuple[Step, ...]:
        position = scale_of(rules).position(grid, notes)
        found = _simplest(position, near) if len(position.left) == grid.count(None) else None
        return _steps(rules, grid, notes, found) if found else ()

    def fills(
        self, rules: Rules, grid: Grid, level: Level, budget: Budget
    ) -> Iterator[tuple[Cell, bool]]:
        """Each cell as the worked solution fills it, and whether that takes a step of the level.

        They end with the last that does.
        """
        position, cell = scale_of(rules).position(grid), 0
        while found := _simplest(position, cell):
            budget.spend()
            position.place(cell := found.cell, found.number)
            yield cell, (sticks := TECHNIQUES[found.technique].level is level)
            if sticks and self.grade(position.rules, tuple(position.grid), budget) is not level:
                return

    def uses(
        self, rules: Rules, grid: Grid, name: str, notes: Notes | None = None
    ) -> Iterator[tuple[Step, ...]]:
        position = scale_of(rules).position(grid, notes)
        for found in next(rung for rung in RUNGS if name in rung.names).find(position):
            if found.technique == name:
                yield _steps(rules, grid, notes, found)

    def refute(self, rules: Rules, grid: Grid, cell: Cell, value: Value) -> tuple[Page, ...]:
        if value not in rules.pieces.unused(grid):
            return (refuting.none_left(rules, grid, cell, value),)
        scale = scale_of(rules)
        position, number = scale.position(grid), scale.count(value)
        failure = shortest_failure(position, cell, number) or _no_triple(position, cell, number)
        if not failure:
            return ()
        return refuting.failure_pages(Position(rules, grid), scale.failure(failure))


def _simplest(position: Position, near: Cell) -> Deduction | None:
    def effort(found: Deduction) -> tuple[int, ...]:
        away = distance(found.cell, near, position.rules.size)
        reading = len(found.ways) + sum(len(r) + 1 for r in {f.route for f in found.failures})
        # A hard step is rarely the only one, and a short one is worth a walk.
        is_hard = RANK[found.technique] > _TOP_RANK[Level.MEDIUM]
        return RANK[found.technique], reading if is_hard else 0, away, reading

    for rung in RUNGS:
        if simplest := min(rung.find(position), key=effort, default=None):
            return simplest
    return None


def _steps(rules: Rules, grid: Grid, notes: Notes | None, found: Deduction) -> tuple[Step]:
    return (explain.step(Position(rules, grid, notes), scale_of(rules).deduction(found)),)


def _climb(position: Position, top_rank: int, budget: Budget) -> Iterator[Deduction]:
    """Place numbers for as long as the techniques up to a rank find any."""
    finders = [rung.find for rung in RUNGS if RANK[rung.names[0]] <= top_rank]
    while position.left:
        budget.spend()
        offered = (found for find in finders for found in find(position))
        found = next((found for found in offered if RANK[found.technique] <= top_rank), None)
        if found is None:
            return
        position.place(found.cell, found.number)
        yield found


def _finishes(position: Position, top_rank: int, budget: Budget) -> bool:
    """Leaves the position as far on as the techniques could take it."""
    for _ in _climb(position, top_rank, budget):
        pass
    return position.is_solved()


def _thin(position: Position, cells: Sequence[Cell], level: Level, budget: Budget) -> None:
    """Remove in turn each clue that a level can do without."""
    for cell in cells:
        if (
            position.grid[cell] is not None
            and (level is not Level.EASY or _leaves_a_choice(position, cell))
            and _way_back(position, cell, _TOP_RANK[level], budget)
        ):
            position.lift(cell)


def _make_expert(position: Position, cells: Sequence[Cell], budget: Budget) -> bool:
    """Dig part of the way, then look for a clue that only an expert can do without.

    Such clues are rare, and commonest about three blanks short of a fully dug puzzle.
    """
    head_start = 4 * position.rules.size - 7
    _thin(position, cells[:head_start], Level.HARD, budget)
    top, too_easy = _TOP_RANK[Level.EXPERT], _RANK_TO_DEFEAT[Level.EXPERT]
    for cell in cells[head_start:]:
        steps = _way_back(position, cell, top, budget)
        is_long = any(RANK[found.technique] > too_easy for found in steps)
        if is_long and not _way_back(position, cell, too_easy, budget):
            position.lift(cell)
            return True
    return False


def _way_back(position: Position, cell: Cell, top_rank: int, budget: Budget) -> list[Deduction]:
    """The steps that would get a clue back, if any do. The rest is then a puzzle solved before."""
    number = position.lift(cell)
    steps = []
    for found in _climb(position, top_rank, budget):
        steps.append(found)
        if found.cell == cell:
            break
    is_back = position.grid[cell] is not None
    position.lift_all((found.cell, found.number) for found in steps)
    position.place(cell, number)
    return steps if is_back else []


def _leaves_a_choice(position: Position, cell: Cell) -> bool:
    """Whether a beginner still has more than one first move without this clue."""
    number = position.lift(cell)
    openings = {found.cell for found in last_cells(position)}
    position.place(cell, number)
    return len(openings) > 1 or not position.left


def _no_triple(position: Position, cell: Cell, number: Value) -> Failure | None:
    """A line that the number leaves with three gaps and no triple to fill them."""
    position.place(cell, number)
    lines = [line for line in position.through[cell] if len(position.gaps[line]) == 3]
    broken = next((line for line in lines if not any(position.ways(line))), None)
    position.lift(cell)
    return None if broken is None else Failure(cell, number, broken)
