"""Proving that a puzzle has one solution, beside OR-Tools CP-SAT with one worker."""

from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec

from benchmarks.figures import Figure, MissingError, seconds
from benchmarks.making import OFFERS, timed_deal
from game.model.budget import Budget
from game.model.puzzle import Deal
from game.model.rules import SumRules
from game.solving.search import solve

_PUZZLES = 5
_TARGETS = {"latin": (12, 10.0), "magic": (9, 1.5)}  # the largest order, and the least speed-up


def against_cp_sat() -> Iterator[Figure]:
    if not find_spec("ortools"):
        raise MissingError('CP-SAT is not installed: pip install ".[benchmark]"')
    _by_cp_sat(timed_deal(OFFERS[0], 0)[1])  # so that its import is not counted against it
    for kind, (largest, target) in _TARGETS.items():
        speed_ups = {}
        for request in (r for r in OFFERS if r.kind == kind and r.size <= largest):
            deals = [timed_deal(request, seed)[1] for seed in range(_PUZZLES)]
            theirs, ours = (
                sum(seconds(partial(prove, deal)) for deal in deals)
                for prove in (_by_cp_sat, _by_backtracker)
            )
            speed_ups[f"{request.size} {request.level.key}"] = theirs / ours
        least, most = min(speed_ups, key=speed_ups.__getitem__), max(speed_ups.values())
        yield Figure(
            f"Proving uniqueness against CP-SAT, {kind} up to order {largest}",
            f"{speed_ups[least]:.1f} ({least}) to {most:.0f} times faster",
            f"≥ {target:g} times",
            speed_ups[least] >= target,
        )


def _by_backtracker(deal: Deal) -> None:
    assert solve(deal.puzzle.rules, deal.puzzle.clues, Budget()).status == "unique"


def _by_cp_sat(deal: Deal) -> None:
    """Build the model, and list every solution."""
    from ortools.sat.python import cp_model

    _, rules, clues = deal.puzzle
    model, low, high = cp_model.CpModel(), rules.values[0], rules.values[-1]
    cells = [model.new_int_var(*((low, high) if c is None else (c, c)), "") for c in clues]
    for unit in rules.units:
        line = [cells[cell] for cell in unit.cells]
        if isinstance(rules, SumRules):
            model.add(sum(line) == rules.line_sum)
        else:
            model.add_all_different(line)
    if isinstance(rules, SumRules):
        model.add_all_different(cells)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    assert solver.solve(model) == cp_model.OPTIMAL
    assert tuple(map(solver.value, cells)) == deal.solution
