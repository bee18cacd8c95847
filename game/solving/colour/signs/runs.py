"""The least or the most that a cell can be, carried along a run of signs."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.model.constraint import mask_of, values_in
from game.model.grid import Cell
from game.model.message import At, Message, Series, say
from game.model.signs import Sign
from game.model.step import Marks, Page
from game.solving.colour.layout import Layout
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.wording import Pages, together

_UP, _DOWN = 1, -1  # the way that the numbers go along a run
_MOST_CELLS_ON_A_PAGE = 3


class _Run(NamedTuple):
    cells: tuple[Cell, ...]
    bounds: tuple[int, ...]  # the least that each can be, going up; or the most, going down


def find(short: ShortNeeds) -> Iterator[Elimination]:
    """The `base` of each is its cells in turn. The `cover` is its way, and then their bounds."""
    layout, state = short.layout, short.state
    masks = layout.masks(state, range(layout.cells))
    if not all(masks):
        return
    for way in _UP, _DOWN:
        numbers = [values_in(mask)[::way] for mask in masks]
        for run in sorted(_runs(layout, numbers, way), key=lambda run: len(run.cells)):
            first = run.cells[0]
            needs_no_notes = not layout.field(state, first) or not _skipped(layout, run, way)[0]
            if len(run.cells) > 2 or not needs_no_notes:
                yield _elimination(short, run, way)


def _runs(layout: Layout, numbers: list[tuple[int, ...]], way: int) -> list[_Run]:
    """For each cell that some run narrows, the shortest of those that narrow it most."""
    links = [sign.cells[::way] for sign in layout.rules.constraints]
    best = {cell: _Run((cell,), own[:1]) for cell, own in enumerate(numbers)}
    changed = set(best)
    while changed:
        onward = [(best[start], end) for start, end in links if start in changed]
        changed = set()
        for run, end in onward:
            if (best[end].bounds[-1] - run.bounds[-1]) * way <= 0:
                beyond = (number for number in numbers[end] if (number - run.bounds[-1]) * way > 0)
                if bound := next(beyond, None):
                    best[end] = _Run((*run.cells, end), (*run.bounds, bound))
                    changed.add(end)
    return [run for run in best.values() if len(run.cells) > 1]


def _skipped(layout: Layout, run: _Run, way: int) -> list[range]:
    """For each cell but the last, the numbers that its sign allows and that it must lack."""
    outside = 0 if way == _UP else layout.size + 1
    return [range(a + way, b, way) for a, b in pairwise((outside, *run.bounds[:-1]))]


def _elimination(short: ShortNeeds, run: _Run, way: int) -> Elimination:
    layout, lacking, removes = short.layout, 0, 0
    for cell, numbers in zip(run.cells, _skipped(layout, run, way), strict=False):
        if numbers:
            lacking |= layout.bits_in(cell, mask_of(numbers))
    for cell, bound in zip(run.cells[1:], run.bounds, strict=False):
        passed = (1 << bound) - 1 if way == _UP else (1 << layout.size) - (1 << bound - 1)
        removes |= layout.bits_in(cell, passed)
    return Elimination(run.cells, (way, *run.bounds), ~lacking, removes & short.state)


def explain(scene: Scene, found: Elimination) -> Pages:
    layout, way, run = scene.layout, found.cover[0], _Run(found.base, found.cover[1:])
    names, skipped = [At(cell, layout.size) for cell in run.cells], _skipped(layout, run, way)
    limit = say("signs.sign_run.least") if way == _UP else say("signs.sign_run.most")
    look = say(
        "signs.sign_run.look_up" if way == _UP else "signs.sign_run.look_down", cell=names[0]
    )
    order: At | Message = names[0]
    for name in names[1:]:
        order = say(
            "signs.sign_run.order", before=order, sign="<" if way == _UP else ">", cell=name
        )
    if scene.grid[run.cells[0]]:
        start = say("signs.sign_run.filled", cell=names[0], number=run.bounds[0])
        skipped[0] = range(0)
    else:
        start = _tell_bound(names[0], limit, run.bounds[0], skipped[0])
    bounds = *run.bounds[1:-1], run.bounds[-2] + way
    onward = zip(names[1:], bounds, [*skipped[1:], range(0)], strict=True)
    links = Series(tuple(_tell_bound(at, limit, bound, gap) for at, bound, gap in onward))
    premise = together(
        say("signs.sign_run.says", order=order), say("signs.sign_run.start", bound=start)
    )
    ending = (
        say("signs.sign_run.so", bounds=links),
        say("signs.sign_run.smaller" if way == _UP else "signs.sign_run.larger"),
    )
    lacking = [(c, n) for c, numbers in zip(run.cells, skipped, strict=False) for n in numbers]
    lit = Marks(constraints=tuple(Sign(pair[::way]) for pair in pairwise(run.cells)))
    shown = lit._replace(
        witnesses=_holders(scene, lacking),
        options=tuple(
            option
            for option in zip(run.cells[:-1], run.bounds, strict=False)
            if not scene.grid[option[0]]
        ),
        earlier=tuple(option for option in scene.crossed_out(run.cells) if option in lacking),
    )
    last = shown._replace(struck=scene.placements(scene.state & found.removes))
    if len(run.cells) <= _MOST_CELLS_ON_A_PAGE:
        return Page((look,), lit), Page((premise, *ending), last)
    return Page((look,), lit), Page((premise,), shown), Page(ending, last)


def _tell_bound(cell: At, limit: Message, bound: int, skipped: range) -> Message:
    claim = say("signs.sign_run.bound", cell=cell, limit=limit, number=bound)
    numbers = Series(tuple(sorted(skipped)), "or")
    return say("signs.sign_run.since", bound=claim, numbers=numbers) if skipped else claim


def _holders(scene: Scene, options: list[tuple[Cell, int]]) -> tuple[Cell, ...]:
    """For each option that a filled cell rules out, one such cell."""
    units_of = scene.layout.rules.units_of
    each = ({scene.holder(unit, number) for unit in units_of[cell]} for cell, number in options)
    found = ([cell for cell in holders if cell is not None] for holders in each)
    return tuple(sorted({min(cells) for cells in found if cells}))
