"""What a sign says with no notes: beside a filled cell, and of the smallest and largest numbers."""

from collections.abc import Iterator

from game.model.message import At, name_cells, say
from game.model.step import Marks, Page
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.wording import cells_of, colours_of, name_colours
from game.solving.wording import Pages

LESSER, GREATER = 0, 1  # the places of a sign's cells


def beside(short: ShortNeeds) -> Iterator[Elimination]:
    """The `cover` of each is the place of its sign in the rules."""
    layout, state = short.layout, short.state
    every = (1 << layout.size) - 1
    for index, sign in enumerate(layout.rules.constraints):
        lesser, greater = (layout.field(state, cell) for cell in sign.cells)
        if bool(lesser) == bool(greater):
            continue
        side, (low, high) = LESSER if lesser else GREATER, layout.masks(state, sign.cells)
        cell = sign.cells[side]
        fitting = sign.narrow((every, high) if lesser else (low, every))[side]
        if wrong := (lesser | greater) & ~fitting:
            fills = (cell, fitting.bit_length()) if fitting.bit_count() == 1 else None
            yield Elimination((), (index,), 0, layout.bits_in(cell, wrong), fills)


def explain_beside(scene: Scene, found: Elimination) -> Pages:
    size, sign = scene.layout.size, scene.layout.rules.constraints[found.cover[0]]
    is_less = scene.grid[sign.cells[LESSER]] is None
    cell, filled = sign.cells if is_less else sign.cells[::-1]
    at, other, number = At(cell, size), At(filled, size), scene.grid[filled] or 0
    struck = scene.struck(found)
    marks = Marks(targets=(cell,), witnesses=(filled,), constraints=(sign,))
    look = Page((say("signs.sign_beside.look", cell=at, other=other),), marks)
    way = say("signs.less") if is_less else say("signs.greater")
    claim = say("signs.sign_beside.says", cell=at, way=way, number=number, other=other)
    if found.fills:
        only = say("signs.sign_beside.only", only=found.fills[1], way=way, number=number)
        return look, Page((claim, only), marks._replace(tray=(found.fills[1],)))
    so = say("signs.cannot_be", cell=at, numbers=name_colours(colours_of(struck)))
    return look, Page((claim, so), marks._replace(struck=struck))


def ends(short: ShortNeeds) -> Iterator[Elimination]:
    """In one cell, or in several of a line at once. The `cover` is their side of their signs."""
    layout, state = short.layout, short.state
    for side, number in (GREATER, 1), (LESSER, layout.size):
        cells = sorted({sign.cells[side] for sign in layout.rules.constraints})
        wrong = {
            cell: layout.bits_in(cell, 1 << number - 1)
            for cell in cells
            if layout.field(state, cell) >> number - 1 & 1
        }
        yield from (Elimination((), (side,), 0, bits) for bits in wrong.values())
        for unit in layout.rules.units:
            if len(in_line := [wrong[cell] for cell in unit.cells if cell in wrong]) > 1:
                yield Elimination((), (side,), 0, sum(in_line))


def explain_ends(scene: Scene, found: Elimination) -> Pages:
    rules, (side,) = scene.layout.rules, found.cover
    struck = scene.struck(found)
    cells, (number,) = cells_of(struck), colours_of(struck)
    signs = {sign.cells[side]: sign for sign in rules.constraints if sign.cells[side] in cells}
    marks, names = Marks(constraints=tuple(signs.values())), name_cells(cells, rules.size)
    way = say("signs.less") if side == LESSER else say("signs.greater")
    end = say("signs.sign_ends.largest") if side == LESSER else say("signs.sign_ends.smallest")
    why = (
        say("signs.sign_ends.says", cells=names, way=way, count=len(cells)),
        say("signs.sign_ends.so", number=number, end=end, count=len(cells)),
    )
    look = say("signs.sign_ends.look", cells=names, count=len(cells))
    return Page((look,), marks), Page(why, marks._replace(struck=struck))
