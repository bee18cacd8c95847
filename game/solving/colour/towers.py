"""What the clues at the two ends of a line say of its towers.

The `cover` of each elimination is the first two cells of a clue that it rests on, and then
whatever else its explanation needs.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import chain, compress, permutations
from operator import or_
from typing import NamedTuple

from game.model.constraint import Masks, mask_of, values_in
from game.model.grid import Cell, WholePlacement
from game.model.message import At, Message, Series, name_cells, say
from game.model.step import Marks, Page
from game.model.towers import LARGEST_WITH_TABLES, View, orders_showing, seen
from game.model.tuples import Tuples, Values
from game.solving.colour.layout import Bits, Layout, State
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.rungs import EASY, EXPERT, HARD, MEDIUM, Eliminating
from game.solving.colour.techniques.wording import Pages, cells_of, conclusion, paged, together

_FEW, _SEVERAL = range(1, 5), range(5, 9)  # orders
_MOST_REMEMBERED = 128


class _Sight:
    """A line from one of its clues: what each cell can be, and its height, or 0 for a gap."""

    def __init__(self, clue: "_Clue", state: State) -> None:
        self.layout, self.view, self.facing = clue.layout, clue.view, clue.facing
        self.size, self.cells, self.leads = clue.layout.size, clue.view.cells, clue.leads
        self.masks = self.layout.masks(state, self.cells)
        self.heights = [
            0 if state & flag else mask.bit_length()
            for flag, mask in zip(clue.flags, self.masks, strict=True)
        ]

    @property
    def gaps(self) -> list[int]:
        return [index for index, height in enumerate(self.heights) if not height]

    def bits(self, masks: Iterable[int]) -> Bits:
        """Of some heights in each of its first cells."""
        return sum(map(self.layout.bits_in, self.cells, masks))

    def keeping(self, kept: Sequence[int], *details: int, absent: Masks = ()) -> Elimination:
        """Only these heights are left in its first cells, given that the `absent` are gone."""
        wrong = self.bits([mask & ~keep for mask, keep in zip(self.masks, kept, strict=False)])
        base = tuple(compress(self.cells, absent))
        return Elimination(base, (*self.cells[:2], *details), ~self.bits(absent), wrong)

    def placing(self, index: int, height: int) -> Elimination:
        found = self.keeping([*self.masks[:index], 1 << height - 1])
        return found._replace(fills=(self.cells[index], height))

    def front(self) -> "_Front":
        length, shown = self.size, list[Cell]()
        for height in range(self.size, 0, -1):
            if height not in self.heights:
                break
            if (index := self.heights.index(height)) < length:
                length = index
                shown.append(self.cells[index])
        possible = reduce(or_, self.masks[:length], 0)
        return _Front(length, self.view.count - len(shown), shown[::-1], possible)


class _Front(NamedTuple):
    """The cells before the towers that are sure to be seen, since no taller one is missing."""

    length: int
    wanted: int  # how many must be seen in them
    shown: list[Cell]
    possible: int  # the mask of the heights that can stand in them


_Find = Callable[[_Sight], Iterator[Elimination]]
_Search = Callable[[ShortNeeds], Iterator[Elimination]]


class _Clue:
    """One of them, and what has been found from it. Most moves leave most lines as they were."""

    def __init__(self, layout: Layout, view: View, facing: View | None) -> None:
        self.layout, self.view, self.facing = layout, view, facing
        self.leads = not facing or view.cells[0] < view.cells[1]  # one speaks for both of a line
        self.flags = [layout.flags_of([cell]) for cell in view.cells]
        self.line = sum(self.flags)
        self.about = layout.about(view.cells) | self.line
        self.tallest = sum(layout.bits_in(cell, 1 << layout.size - 1) for cell in view.cells)
        self.sight = lru_cache(_MOST_REMEMBERED)(partial(_Sight, self))
        self.found = lru_cache(_MOST_REMEMBERED)(self._found)

    def _found(self, find: _Find, state: State) -> list[Elimination]:
        return [each for each in find(self.sight(state)) if each.removes]


@lru_cache(maxsize=512)
def _clue_of(layout: Layout, cells: tuple[Cell, ...], count: int, facing: int | None) -> _Clue:
    return _Clue(layout, View(cells, count), View(cells[::-1], facing) if facing else None)


@lru_cache(maxsize=16)
def _clues_of(layout: Layout) -> list[_Clue]:
    counts = {each.cells: each.count for each in layout.rules.constraints if isinstance(each, View)}
    return [_clue_of(layout.lender, c, count, counts.get(c[::-1])) for c, count in counts.items()]


def _from_clues_alone(find: _Find) -> _Search:
    """What holds whatever is filled in."""

    @lru_cache(maxsize=512)
    def from_one(clue: _Clue) -> list[Elimination]:
        return clue.found(find, clue.layout.empty_board)

    @lru_cache(maxsize=16)
    def every(layout: Layout) -> list[Elimination]:
        return list(chain.from_iterable(map(from_one, _clues_of(layout))))

    return lambda short: iter([each for each in every(short.layout) if each.removes & short.state])


def _from_lines(find: _Find, is_ripe: Callable[[_Clue, State], object]) -> _Search:
    """`is_ripe` is a quick test that spares most of them a look."""

    def search(short: ShortNeeds) -> Iterator[Elimination]:
        state = short.state
        for clue in _clues_of(short.layout):
            if state & clue.line and is_ripe(clue, state):
                yield from clue.found(find, state & clue.about)

    return search


def _with_gaps(count: int) -> _Search:
    return _from_lines(
        _gaps, lambda clue, state: clue.leads and (state & clue.line).bit_count() == count
    )


def _has_tallest(clue: _Clue, state: State) -> bool:
    """Or else some gap could still take it."""
    return not state & clue.tallest


def _with_orders(counts: range) -> _Search:
    return _from_lines(
        partial(_orders, counts=counts), lambda clue, state: clue.leads or _has_tallest(clue, state)
    )


# Finding


def _ends(sight: _Sight) -> Iterator[Elimination]:
    if sight.view.count == 1:
        yield sight.placing(0, sight.size)
    elif sight.view.count == sight.size:
        yield from (sight.placing(index, index + 1) for index in range(sight.size))


def _facing(sight: _Sight) -> Iterator[Elimination]:
    count, facing = sight.view.count, sight.facing
    if facing and sight.leads and count + facing.count == sight.size + 1 and 1 < count < sight.size:
        yield sight.placing(count - 1, sight.size)


def _too_near(sight: _Sight) -> Iterator[Elimination]:
    yield sight.keeping(_low_enough(range(1, sight.size + 1), sight.view.count))


def _low_enough(heights: Sequence[int], count: int) -> list[int]:
    """For each of the first cells, what leaves enough of these rising heights to see after it."""
    return [(1 << height - 1) - 1 for height in heights[1 - count :]] if count > 1 else []


def _before_the_tallest(sight: _Sight) -> Iterator[Elimination]:
    length, wanted, _, possible = sight.front()
    if length < 2:
        return
    masks, every = sight.masks[:length], (1 << sight.size) - 1
    if wanted > 1:
        kept = _low_enough(values_in(possible), wanted)
        yield sight.keeping(kept, absent=(every & ~possible,) * length)
        return
    top = masks[0].bit_length()
    if max(masks[1:]).bit_length() >= top:
        shorter = [every, *[(1 << top - 1) - 1] * (length - 1)]
        yield sight.keeping(shorter, 0, absent=(every >> top << top,))
    lows = list(map(_lowest, masks))
    if (least := max(lows[1:])) >= lows[0]:
        index = lows.index(least, 1)
        absent = (*[0] * index, (1 << least - 1) - 1)
        yield sight.keeping([every >> least << least], index, absent=absent)


def _lowest(mask: int) -> int:
    return (mask & -mask).bit_length()


def _fillings(sight: _Sight) -> list[Values]:
    """Every order of its line that fits the notes, whatever is seen."""
    missing = [height for height in range(1, sight.size + 1) if height not in sight.heights]
    gaps, orders = sight.gaps, []
    for heights in permutations(missing):
        order = sight.heights.copy()
        for index, height in zip(gaps, heights, strict=True):
            if not sight.masks[index] >> height - 1 & 1:
                break
            order[index] = height
        else:
            orders.append(tuple(order))
    return orders


def _objector(sight: _Sight, order: Values) -> tuple[View, int] | None:
    """A clue that the order does not meet, and what is seen from there."""
    for view, heights in (sight.view, order), (sight.facing, order[::-1]):
        if view and seen(heights) != view.count:
            return view, seen(heights)
    return None


def _gaps(sight: _Sight) -> Iterator[Elimination]:
    every = _fillings(sight)
    orders = [order for order in every if not _objector(sight, order)]
    if 0 < len(orders) < len(every):
        absent = tuple((1 << sight.size) - 1 & ~mask for mask in sight.masks)
        yield from _leaving(sight, tuple(map(mask_of, zip(*orders, strict=True))), absent)


def _leaving(sight: _Sight, kept: Masks, absent: Masks, *details: int) -> Iterator[Elimination]:
    """Where that leaves a gap one height, it is told as placing it."""
    if changed := [index for index, keep in enumerate(kept) if keep != sight.masks[index]]:
        sure = (index for index in changed if kept[index].bit_count() == 1)
        fills = next(((sight.cells[index], kept[index].bit_length()) for index in sure), None)
        yield sight.keeping(kept, *details, absent=absent)._replace(fills=fills)


def _clues(sight: _Sight, length: int) -> list[View]:
    """Those that speak of so many of its cells."""
    return [sight.view, sight.facing] if sight.facing and length == sight.size else [sight.view]


def _table(sight: _Sight, length: int) -> Tuples:
    return orders_showing(length, sight.size, *(view.count for view in _clues(sight, length)))


def _orders(sight: _Sight, counts: range) -> Iterator[Elimination]:
    """Of the cells as far as the tallest, and of the whole line."""
    size = sight.size
    lengths = [sight.heights.index(size) + 1] if size in sight.heights[2:-1] else []
    if sight.leads:
        lengths.append(size)
    for length in lengths if size <= LARGEST_WITH_TABLES else ():
        table, masks = _table(sight, length), sight.masks[:length]
        fitting = table.fitting(masks)
        if fitting.bit_count() in counts and (kept := table.within(fitting, masks)) != masks:
            yield from _leaving(sight, kept, table.needed_absent(masks), length)


# Explaining


def _sight(scene: Scene, found: Elimination) -> _Sight:
    clues = (clue for clue in _clues_of(scene.layout) if clue.view.cells[:2] == found.cover[:2])
    return _Sight(next(clues), scene.state)


def _name(view: View) -> Message:
    return view.name(len(view.cells))


def _numbers(heights: Iterable[int], joint: str = "and") -> Series:
    return Series(tuple(say("towers.height", height=height) for height in heights), joint)


def _written(orders: Iterable[Values], joint: str = "and") -> Series:
    return Series(tuple("-".join(map(str, order)) for order in orders), joint)


def _look(key: str, views: Sequence[View]) -> Page:
    clues = Series(tuple(map(_name, views)))
    return Page((say(key, clues=clues),), Marks(constraints=tuple(views)))


def _ruling_out(scene: Scene, found: Elimination) -> Message:
    """As "4 and 5 from A1, and 5 from B1". Cells that lose the same heights are named together."""
    struck, losing = scene.placements(scene.state & found.removes), dict[Values, list[Cell]]()
    for cell in cells_of(struck):
        losing.setdefault(tuple(height for at, height in struck if at == cell), []).append(cell)
    *others, last = (
        say("towers.choice", heights=_numbers(heights), cells=name_cells(cells, scene.layout.size))
        for heights, cells in losing.items()
    )
    if others:
        return say("towers.so_many", others=Series(tuple(others), "comma"), last=last)
    return say("towers.so", choice=last)


def _relying(scene: Scene, found: Elimination, marks: Marks) -> Marks:
    """With the notes that it speaks of, and the earlier eliminations that it needs."""
    earlier = scene.placements((scene.start ^ scene.state) & ~found.allowed)
    return marks._replace(options=scene.options(found.base), earlier=earlier)


def _reminder(marks: Marks) -> list[Message]:
    return [say("towers.reminder", count=len(marks.earlier))] if marks.earlier else []


def _placed(found: Elimination) -> WholePlacement:
    assert found.fills
    return found.fills


def _explain_ends(scene: Scene, found: Elimination) -> Pages:
    view, (cell, _) = _sight(scene, found).view, _placed(found)
    look, size = _look("towers.tower_ends.look", [view]), scene.layout.size
    key = "towers.tower_ends.one" if view.count == 1 else "towers.tower_ends.all"
    why = say(key, clue=_name(view), size=size)
    return look, Page((why,), look.marks._replace(targets=(cell,)))


def _explain_facing(scene: Scene, found: Elimination) -> Pages:
    sight, (cell, size) = _sight(scene, found), _placed(found)
    views = _clues(sight, size)
    look = _look("towers.tower_facing.look", views)
    needs = tuple(
        say("towers.tower_facing.needs", clue=_name(view), count=view.count - 1, size=size)
        for view in views
        if view.count > 1
    )
    so = say("towers.tower_facing.so", size=size, cell=At(cell, size))
    crossed = tuple(sight.cells[index] for index in sight.gaps if sight.cells[index] != cell)
    return look, Page((*needs, so), look.marks._replace(targets=(cell,), crossed=crossed))


def _explain_too_near(scene: Scene, found: Elimination) -> Pages:
    sight = _sight(scene, found)
    look, count, size = _look("towers.tower_near.look", [sight.view]), sight.view.count, sight.size
    struck = scene.placements(scene.state & found.removes)
    cases = []
    for index, cell in enumerate(sight.cells):
        if heights := [height for at, height in struck if at == cell]:
            tall = say("towers.tower_near.tall", height=heights[0], count=len(heights))
            most = index + 1 + size - heights[0]
            cases.append(say("towers.tower_near.case", tall=tall, cell=At(cell, size), count=most))
    why = (say("towers.tower_near.wanted", clue=_name(sight.view), wanted=count), *cases)
    ending = conclusion(scene, found, _ruling_out(scene, found), look.marks)
    if len(cases) == 1:
        return look, Page((together(*why), *ending.paragraphs), ending.marks)
    marks = look.marks._replace(options=struck)
    return look, *(Page(why[span], marks) for span in paged(len(why))), ending


def _explain_before(scene: Scene, found: Elimination) -> Pages:
    sight = _sight(scene, found)
    (length, wanted, shown, possible), size = sight.front(), sight.size
    look, cells = _look("towers.tower_front.look", [sight.view]), sight.cells[:length]
    marks = look.marks._replace(witnesses=tuple(shown))
    sure = say(
        "towers.tower_front.sure",
        count=len(shown),
        clue=_name(sight.view),
        heights=_numbers(scene.grid[cell] or 0 for cell in shown),
    )
    rest = say("towers.tower_front.rest", count=wanted, cells=name_cells(cells, size))
    first = At(cells[0], size)
    if wanted > 1:
        why = [say("towers.tower_front.rising", heights=_numbers(values_in(possible)))]
    elif (index := found.cover[2]) and _lowest(sight.masks[index]) == 1:
        why = [say("towers.tower_front.lowest", first=first)]
    elif index:
        least = _lowest(sight.masks[index])
        why = [
            say("towers.tower_front.above", first=first, cell=At(cells[index], size), height=least)
        ]
    else:
        why = [say("towers.tower_front.below", first=first, height=sight.masks[0].bit_length())]
    ending = conclusion(scene, found, _ruling_out(scene, found), _relying(scene, found, marks))
    return look, Page((sure, rest), marks), Page((*why, *ending.paragraphs), ending.marks)


def _explain_gaps(scene: Scene, found: Elimination) -> Pages:
    sight, size = _sight(scene, found), scene.layout.size
    gaps = [sight.cells[index] for index in sight.gaps]
    tried = {
        tuple(order[index] for index in sight.gaps): _objector(sight, order)
        for order in _fillings(sight)
    }
    views = dict.fromkeys(view for view, _ in filter(None, tried.values()))
    look, cells = _look("towers.gaps.look", [*views] or [sight.view]), name_cells(gaps, size)
    marks = _relying(scene, found, look.marks)
    opening = say("towers.gaps.ways", cells=cells, orders=_written(tried, "or"))
    pages = [Page((opening, *_reminder(marks)), marks)]
    for order, objection in tried.items():
        if objection:
            (view, count), trials = objection, tuple(zip(gaps, order, strict=True))
            wrong = say("towers.gaps.wrong", order=_written([order]), clue=_name(view), count=count)
            pages.append(Page((wrong,), Marks(constraints=(view,), trials=trials)))
    orders = [order for order in tried if not tried[order]]
    left = say("towers.gaps.left", cells=cells, orders=_written(orders, "or"))
    return look, *pages, _ending(scene, found, left, len(orders), marks)


def _explain_orders(scene: Scene, found: Elimination) -> Pages:
    sight, length, size = _sight(scene, found), found.cover[2], scene.layout.size
    views, orders = _clues(sight, length), _table(sight, length).listed(sight.masks[:length])
    look, count = _look("towers.orders.look", views), len(orders)
    marks = _relying(scene, found, look.marks)._replace(options=scene.options(sight.cells[:length]))
    first, last = At(sight.cells[0], size), At(sight.cells[length - 1], size)
    clues = Series(tuple(map(_name, views)))
    opening = say("towers.orders.only", count=count, first=first, last=last, clues=clues)
    listed = say("towers.orders.list", first=first, last=last, orders=_written(orders, "or"))
    ending = _ending(scene, found, listed, count, marks)
    return look, Page((opening, *_reminder(marks)), marks), ending


def _ending(scene: Scene, found: Elimination, listed: Message, count: int, marks: Marks) -> Page:
    """A list of so many orders, and what follows from it."""
    if not found.fills:
        page = conclusion(scene, found, _ruling_out(scene, found), marks)
        return Page((listed, *page.paragraphs), page.marks)
    cell, height = found.fills
    each = say("towers.each", height=height, cell=At(cell, scene.layout.size))
    return Page((listed, each) if count > 1 else (listed,), marks._replace(targets=(cell,)))


_rung = partial(Eliminating, area="towers")

TOWER_RUNGS = (
    _rung("tower_ends", EASY, _from_clues_alone(_ends), _explain_ends),
    _rung("tower_facing", EASY, _from_clues_alone(_facing), _explain_facing),
    _rung("two_gaps", EASY, _with_gaps(2), _explain_gaps),
    _rung("tower_near", EASY, _from_clues_alone(_too_near), _explain_too_near),
    _rung("tower_front", MEDIUM, _from_lines(_before_the_tallest, _has_tallest), _explain_before),
    _rung("three_gaps", MEDIUM, _with_gaps(3), _explain_gaps),
    _rung("few_orders", HARD, _with_orders(_FEW), _explain_orders),
    _rung("many_orders", EXPERT, _with_orders(_SEVERAL), _explain_orders),
)
