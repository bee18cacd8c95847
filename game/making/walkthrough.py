"""The way from a position to the solution, step by step."""

from collections.abc import Iterator

from game.kinds.registry import KINDS
from game.model.grid import Cell, Grid, Notes, Value, blanks, distance, with_values
from game.model.message import At, say
from game.model.puzzle import Deal
from game.model.step import Marks, Page, Step, Technique

SEARCH = Technique("hint", "search", None)
CHOICE = Technique("hint", "choice", None)


def next_steps(deal: Deal, grid: Grid, near: Cell, notes: Notes | None = None) -> tuple[Step, ...]:
    """The steps to the next placement in a correct, unfinished grid; the placement comes last."""
    kind, rules, _ = deal.puzzle
    steps = KINDS[kind].ladder.next_steps(rules, grid, near, notes)
    return steps or (_from_search(deal, grid, near),)


def walkthrough(deal: Deal) -> Iterator[Step]:
    """The whole worked solution. It keeps notes, so no elimination is told twice."""
    (_, rules, grid), near = deal.puzzle, 0
    notes: dict[Cell, frozenset[Value]] = {}
    knows_the_sum = False
    while None in grid:
        for step in next_steps(deal, grid, near, notes):
            finds_the_sum = not (step.place or step.remove)
            if not (finds_the_sum and knows_the_sum):
                yield step
            knows_the_sum |= finds_the_sum
            for cell, value in step.remove:
                notes[cell] = notes.get(cell, frozenset(rules.values)) - {value}
        grid, near = with_values(grid, step.place), step.place[0][0]


def techniques_of(deal: Deal) -> list[Technique]:
    """Those that its worked solution uses, simplest first, and then any that are on no ladder."""
    used = dict.fromkeys(step.technique for step in walkthrough(deal))
    ladder = KINDS[deal.puzzle.kind].ladder.techniques
    return [each for each in ladder if each in used] + [each for each in used if each not in ladder]


def _from_search(deal: Deal, grid: Grid, near: Cell) -> Step:
    """Take the most hemmed-in blank from the solution that the backtracker found."""
    rules = deal.puzzle.rules

    def freedom(cell: Cell) -> tuple[int, int, int]:
        gaps = min(len(unit.gaps(grid)) for unit in rules.units_of[cell])
        return len(rules.candidates(grid, cell)), gaps, distance(cell, near, rules.size)

    cell = min(blanks(grid), key=freedom)
    at, marks = At(cell, rules.size), Marks(targets=(cell,))
    technique, look, why = SEARCH, say("hint.search.look", cell=at), say("hint.search.why", cell=at)
    if deal.is_open:
        technique = CHOICE
        look, why = say("hint.choice.look", cell=at), say("hint.choice.why", cell=at)
    place = ((cell, deal.solution[cell]),)
    return Step(technique, Page((look,), marks), (Page((why,), marks),), place)
