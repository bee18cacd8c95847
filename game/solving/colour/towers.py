"""The techniques of towers in order: which clues each looks at, and the pages that explain it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import chain
from operator import or_

from game.model.constraint import values_in
from game.model.grid import Cell, WholePlacement
from game.model.message import At, Message, Series, name_cells, say
from game.model.step import Marks, Page
from game.model.towers import View
from game.model.tuples import Values
from game.solving.colour.layout import Bits, Board, Layout
from game.solving.colour.scene import Elimination, Find, Scene, ShortNeeds
from game.solving.colour.sight import (
    Clue,
    FindInLine,
    Sight,
    clues_of,
    fillings,
    find_before,
    find_ends,
    find_facing,
    find_gaps,
    find_orders,
    find_too_near,
    found_from,
    lowest,
    objector,
    table_over,
    views_over,
)
from game.solving.colour.techniques.rungs import (
    EASY,
    EXPERT,
    HARD,
    MEDIUM,
    Eliminating,
    past_expert,
)
from game.solving.colour.techniques.wording import cells_of, conclusion
from game.solving.wording import Pages, paged, together

_FEW, _SEVERAL, _MANY = range(1, 5), range(5, 9), range(9, 25)  # orders

_ORDERS_TO_A_PAGE = 8


def _sight(scene: Scene, found: Elimination) -> Sight:
    clues = (clue for clue in clues_of(scene.layout) if clue.view.cells[:2] == found.cover[:2])
    return Sight(next(clues), scene.layout.board(scene.state))


def _name(view: View) -> Message:
    return view.name(len(view.cells))


def _numbers(heights: Iterable[int], joint: str = "and") -> Series:
    return Series(tuple(say("towers.height", height=height) for height in heights), joint)


def _written(orders: Iterable[Values], joint: str = "and") -> Series:
    return Series(tuple("-".join(map(str, order)) for order in orders), joint)


def _look(key: str, views: Sequence[View]) -> Page:
    clues = Series(tuple(map(_name, views)))
    return Page((say(key, clues=clues),), Marks(constraints=tuple(views)))


def _ruling_out(scene: Scene, found: Elimination, marks: Marks, *why: Message) -> Page:
    """As "4 and 5 from A1, and 5 from B1". Cells that lose the same heights are named together."""
    struck, losing = scene.struck(found), dict[Values, list[Cell]]()
    for cell in cells_of(struck):
        losing.setdefault(tuple(height for at, height in struck if at == cell), []).append(cell)
    *others, last = (
        say("towers.choice", heights=_numbers(heights), cells=scene.named(cells))
        for heights, cells in losing.items()
    )
    so = say("towers.so", choice=last)
    if others:
        so = say("towers.so_many", others=Series(tuple(others), "comma"), last=last)
    return conclusion(scene, found, marks, *why, so)


def _relying(scene: Scene, found: Elimination, marks: Marks) -> Marks:
    """With the notes that it speaks of, and the earlier eliminations that it needs."""
    earlier = scene.placements((scene.start ^ scene.state) & ~found.allowed)
    return marks._replace(options=scene.options(found.base), earlier=earlier)


def _reminder(marks: Marks) -> list[Message]:
    return [say("towers.reminder", count=len(marks.earlier))] if marks.earlier else []


def _placed(found: Elimination) -> WholePlacement:
    assert found.fills
    return found.fills


def explain_ends(scene: Scene, found: Elimination) -> Pages:
    view, (cell, _) = _sight(scene, found).view, _placed(found)
    look, size = _look("towers.tower_ends.look", [view]), scene.layout.size
    key = "towers.tower_ends.one" if view.count == 1 else "towers.tower_ends.all"
    why = say(key, clue=_name(view), size=size)
    return look, Page((why,), look.marks._replace(targets=(cell,)))


def explain_facing(scene: Scene, found: Elimination) -> Pages:
    sight, (cell, size) = _sight(scene, found), _placed(found)
    views = views_over(sight, size)
    look = _look("towers.tower_facing.look", views)
    needs = tuple(
        say("towers.tower_facing.needs", clue=_name(view), count=view.count - 1, size=size)
        for view in views
        if view.count > 1
    )
    so = say("towers.tower_facing.so", size=size, cell=At(cell, size))
    crossed = tuple(sight.cells[index] for index in sight.gaps if sight.cells[index] != cell)
    return look, Page((*needs, so), look.marks._replace(targets=(cell,), crossed=crossed))


def explain_too_near(scene: Scene, found: Elimination) -> Pages:
    sight = _sight(scene, found)
    look, count, size = _look("towers.tower_near.look", [sight.view]), sight.view.count, sight.size
    struck = scene.struck(found)
    cases = []
    for index, cell in enumerate(sight.cells):
        if heights := [height for at, height in struck if at == cell]:
            tall = say("towers.tower_near.tall", height=heights[0], count=len(heights))
            most = index + 1 + size - heights[0]
            cases.append(say("towers.tower_near.case", tall=tall, cell=At(cell, size), count=most))
    why = (say("towers.tower_near.wanted", clue=_name(sight.view), wanted=count), *cases)
    if len(cases) == 1:
        return look, _ruling_out(scene, found, look.marks, together(*why))
    marks = look.marks._replace(options=struck)
    return (
        look,
        *(Page(why[span], marks) for span in paged(len(why))),
        _ruling_out(scene, found, look.marks),
    )


def explain_before(scene: Scene, found: Elimination) -> Pages:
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
        why = say("towers.tower_front.rising", heights=_numbers(values_in(possible)))
    elif not (index := found.cover[2]):
        why = say("towers.tower_front.below", first=first, height=sight.masks[0].bit_length())
    elif (least := lowest(sight.masks[index])) == 1:
        why = say("towers.tower_front.lowest", first=first)
    else:
        why = say(
            "towers.tower_front.above", first=first, cell=scene.at(cells[index]), height=least
        )
    ending = _ruling_out(scene, found, _relying(scene, found, marks), why)
    return look, Page((sure, rest), marks), ending


def explain_gaps(scene: Scene, found: Elimination) -> Pages:
    sight, size = _sight(scene, found), scene.layout.size
    gaps = [sight.cells[index] for index in sight.gaps]
    tried = {
        tuple(order[index] for index in sight.gaps): objector(sight, order)
        for order in fillings(sight)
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
    return look, *pages, _ending(scene, found, left, gaps, orders, marks)


def explain_orders(scene: Scene, found: Elimination) -> Pages:
    sight, length, size = _sight(scene, found), found.cover[2], scene.layout.size
    views = views_over(sight, length)
    orders = table_over(sight, length).listed(sight.masks[:length])
    look, count = _look("towers.orders.look", views), len(orders)
    marks = _relying(scene, found, look.marks)._replace(options=scene.options(sight.cells[:length]))
    first, last = At(sight.cells[0], size), At(sight.cells[length - 1], size)
    clues = Series(tuple(map(_name, views)))
    opening = say("towers.orders.only", count=count, first=first, last=last, clues=clues)
    *early, rest = (_written(orders[span], "or") for span in paged(count, _ORDERS_TO_A_PAGE))
    pages = [Page((opening, *_reminder(marks)), marks)]
    listed = say("towers.orders.list", first=first, last=last, orders=rest)
    if early:
        texts = [say("towers.orders.some", first=first, last=last, orders=early[0])]
        texts += [say("towers.orders.more", orders=more) for more in early[1:]]
        pages += [Page((text,), marks) for text in texts]
        listed = say("towers.orders.rest", orders=rest)
    return look, *pages, _ending(scene, found, listed, sight.cells[:length], orders, marks)


def _ending(
    scene: Scene,
    found: Elimination,
    listed: Message,
    cells: Sequence[Cell],
    orders: Sequence[Values],
    marks: Marks,
) -> Page:
    """A list of orders, and what follows from it. A lone one is drawn."""
    if not found.fills:
        return _ruling_out(scene, found, marks, listed)
    cell, height = found.fills
    if len(orders) > 1:
        each = say("towers.each", height=height, cell=scene.at(cell))
        return Page((listed, each), marks._replace(targets=(cell,)))
    trials = tuple(pair for pair in zip(cells, orders[0], strict=True) if not scene.grid[pair[0]])
    return Page((listed,), Marks(constraints=marks.constraints, targets=(cell,), trials=trials))


def _from_clues_alone(find: FindInLine) -> Find:
    """What holds whatever is filled in."""

    def search(short: ShortNeeds) -> Iterator[Elimination]:
        for clue in clues_of(short.layout):
            every = found_from(clue, find, clue.about)
            yield from (each for each in every if each.removes & short.state)

    return search


def _from_lines(find: FindInLine, is_ripe: Callable[[Clue, Board], object]) -> Find:
    """`is_ripe` is a quick test that spares most of them a look."""

    def search(short: ShortNeeds) -> Iterator[Elimination]:
        board = short.layout.board(short.state)
        for clue in clues_of(short.layout):
            if board & clue.line and is_ripe(clue, board):
                yield from found_from(clue, find, board & clue.about)

    return search


def _with_gaps(count: int) -> Find:
    return _from_lines(
        find_gaps, lambda clue, board: clue.leads and (board & clue.line).bit_count() == count
    )


def _with_orders(counts: range) -> Find:
    return _from_lines(
        partial(find_orders, counts=counts),
        lambda clue, board: clue.leads or clue.has_front(board),
    )


@lru_cache(maxsize=2048)
def _whatever_is_filled(clue: Clue) -> Bits:
    sight = Sight(clue, clue.about)
    found = chain(find_ends(sight), find_facing(sight), find_too_near(sight))
    return reduce(or_, [each.removes for each in found], 0)


@lru_cache(maxsize=16)
def _from_every_clue(layout: Layout) -> Bits:
    return reduce(or_, map(_whatever_is_filled, clues_of(layout)), 0)


def _sweep(most_gaps: int, sees_front: bool, short: ShortNeeds) -> Iterator[Elimination]:
    """One pass over the clues for all the rungs so far. What needs no look at a line goes first."""
    if wrong := short.state & _from_every_clue(short.layout):
        yield Elimination.of(wrong)
        return
    board = short.layout.board(short.state)
    for clue in clues_of(short.layout):
        gaps = (board & clue.line).bit_count()
        if clue.leads and 1 < gaps <= most_gaps:
            yield from found_from(clue, find_gaps, board & clue.about)
        if sees_front and gaps and clue.has_front(board):
            yield from found_from(clue, find_before, board & clue.about)


_rung = partial(Eliminating, area="towers")
_EASY: Find = partial(_sweep, 2, False)
_MEDIUM: Find = partial(_sweep, 3, True)

TOWER_RUNGS = (
    _rung("tower_ends", EASY, _from_clues_alone(find_ends), explain_ends),
    _rung("tower_facing", EASY, _from_clues_alone(find_facing), explain_facing),
    _rung("two_gaps", EASY, _with_gaps(2), explain_gaps),
    _rung("tower_near", EASY, _from_clues_alone(find_too_near), explain_too_near, sweep=_EASY),
    _rung("tower_front", MEDIUM, _from_lines(find_before, Clue.has_front), explain_before),
    _rung("three_gaps", MEDIUM, _with_gaps(3), explain_gaps, sweep=_MEDIUM),
    _rung("few_orders", HARD, _with_orders(_FEW), explain_orders),
    _rung("many_orders", EXPERT, _with_orders(_SEVERAL), explain_orders),
)
LONG_LIST = past_expert(
    "long_list", find=_with_orders(_MANY), explain=explain_orders, area="towers"
)
