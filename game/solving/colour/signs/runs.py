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
from game.solving.colour.techniques.wording import name_colours
from game.solving.wording import Pages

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
    size, way, run = scene.layout.size, found.cover[0], _Run(found.base, found.cover[1:])
    first, is_up = run.cells[0], way == _UP
    skipped = [*_skipped(scene.layout, run, way), range(0)]
    skipped[0] = range(0) if scene.grid[first] else skipped[0]
    reached = *run.bounds[:-1], run.bounds[-2] + way
    links = list(zip(run.cells, reached, skipped, strict=True))
    start, *onward = (_tell_bound(scene, way, *link) for link in links)
    order: At | Message = At(first, size)
    for cell in run.cells[1:]:
        sign = "<" if is_up else ">"
        order = say("signs.sign_run.order", before=order, sign=sign, cell=At(cell, size))
    premise = say("signs.sign_run.says", order=order, bound=start)
    ending = (
        say("signs.sign_run.so", bounds=Series(tuple(onward))),
        say("signs.sign_run.smaller" if is_up else "signs.sign_run.larger"),
    )

    lacking = [(cell, number) for cell, _, numbers in links for number in numbers]
    holders = (scene.clash(*option) for option in lacking)
    lit = Marks(constraints=tuple(Sign(pair[::way]) for pair in pairwise(run.cells)))
    shown = lit._replace(
        witnesses=tuple(sorted({holder[1] for holder in holders if holder})),
        options=tuple((cell, bound) for cell, bound, _ in links[:-1] if not scene.grid[cell]),
        earlier=tuple(option for option in scene.crossed_out(run.cells) if option in lacking),
    )
    last = shown._replace(struck=scene.struck(found))
    key = "signs.sign_run.look_up" if is_up else "signs.sign_run.look_down"
    if not skipped[0]:
        key = "signs.sign_run.look_along"
    look = Page((say(key, cell=At(first, size)),), lit)
    if len(run.cells) <= _MOST_CELLS_ON_A_PAGE:
        return look, Page((premise, *ending), last)
    return look, Page((premise,), shown), Page(ending, last)


def _tell_bound(scene: Scene, way: int, cell: Cell, bound: int, skipped: range) -> Message:
    at, numbers = scene.at(cell), name_colours(sorted(skipped))
    if number := scene.grid[cell]:
        return say("signs.sign_run.filled", cell=at, number=number)
    key = "signs.sign_run.least" if way == _UP else "signs.sign_run.most"
    claim = say(key, cell=at, number=bound)
    if not skipped:
        return claim
    holders = [scene.clash(cell, number) for number in skipped]
    if len(units := {holder and holder[0] for holder in holders}) == 1 and (unit := units.pop()):
        return say("signs.sign_run.taken", bound=claim, unit=unit, numbers=numbers)
    return say("signs.sign_run.ruled_out", bound=claim, numbers=numbers, count=len(skipped))
