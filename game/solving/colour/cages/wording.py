"""What the techniques of cages all say: what is left to make, and the sets that make it."""

from collections.abc import Iterable, Sequence

from game.model.cages import SIGNS
from game.model.constraint import mask_of, values_in
from game.model.grid import WholePlacement
from game.model.message import At, Message, Series, name_cells, say
from game.model.step import Marks, Page
from game.model.tuples import Values
from game.solving.colour.cages.rests import Rest, union
from game.solving.colour.scene import Elimination, Scene
from game.solving.colour.techniques.wording import cells_of, colours_of

_MOST_BESIDE_A_SENTENCE = 9  # numbers in a list of sets


def name_numbers(mask: int, joint: str = "and") -> Series:
    return Series(tuple(say("cages.number", number=number) for number in values_in(mask)), joint)


def name_sets(rest: Rest, sets: Iterable[Values], joint: str = "and") -> Series:
    return Series(tuple(map(rest.cage.write, sets)), joint)


def name_options(options: Sequence[WholePlacement], size: int) -> Series:
    """As "2 or 3 in A1 or 4 in B1"."""
    choices = []
    for cell in cells_of(options):
        numbers = name_numbers(mask_of(number for at, number in options if at == cell), "or")
        choices.append(say("cages.choice", numbers=numbers, cell=At(cell, size)))
    return Series(tuple(choices), "or")


def options_of(scene: Scene, rest: Rest, numbers: int) -> tuple[WholePlacement, ...]:
    return scene.placements(scene.state & rest.bits(mask & numbers for mask in rest.masks))


def marks_of(scene: Scene, rest: Rest) -> Marks:
    """The cage, and where the numbers of its sets can go."""
    earlier = scene.crossed_out(rest.gaps)
    useful = union(rest.sets.values()) if rest.listed else -1
    return Marks(
        constraints=(rest.cage,),
        options=options_of(scene, rest, rest.usable),
        earlier=tuple(option for option in earlier if useful >> option[1] - 1 & 1),
    )


def numbers_struck(scene: Scene, found: Elimination) -> tuple[int, ...]:
    return colours_of(scene.struck(found))


def what_is_left(rest: Rest) -> list[Message]:
    """Nothing for an empty cage."""
    if not rest.held:
        return []
    cage, held = rest.cage, sorted(rest.held)
    sign = SIGNS["-" if cage.operation == "+" else "/"]
    made = cage.write(held) if len(held) == 1 else f"({cage.write(held)})"
    working = f"{cage.target} {sign} {made} = {rest.part.target}"
    cells = name_cells(rest.gaps, cage.size)
    return [say("cages.left", cage=rest.name, working=working, cells=cells)]


def _only(rest: Rest, is_named: bool) -> Message:
    """Its list of sets, and why any other is not on it. `is_named`: the cage has been."""
    listed = rest.listed or []
    sets = say(
        "cages.only", sets=name_sets(rest, listed), count=len(listed), target=rest.part.target
    )
    if absent := _absent(rest):
        numbers, count = name_numbers(absent), absent.bit_count()
        if is_named:
            return say("cages.list.without", numbers=numbers, count=count, only=sets)
        cage = rest.name
        return say("cages.list.cage_without", cage=cage, numbers=numbers, count=count, only=sets)
    if is_named:
        return say("cages.list.plain", only=sets)
    return say("cages.list.cage", cage=rest.name, only=sets)


def _absent(rest: Rest) -> int:
    """A few numbers that no gap can take, one of which is in each set that is not listed."""
    lacking = [mask & rest.absent for mask in rest.sets.values() if mask & rest.absent]
    absent = 0
    while lacking:
        bits = [1 << number - 1 for number in values_in(union(lacking))]
        commonest = max(bits, key=lambda bit: sum(bool(mask & bit) for mask in lacking))
        absent |= commonest
        lacking = [mask for mask in lacking if not mask & commonest]
    return absent


def listing(scene: Scene, rest: Rest, is_named: bool = False) -> list[Page]:
    """What its gaps must make, and the sets that do. The pieces that keep a set out are ringed."""
    opening = what_is_left(rest)
    units, absent = scene.layout.rules.units_of, values_in(_absent(rest))
    holders = (scene.holder(u, n) for n in absent for cell in rest.gaps for u in units[cell])
    own = (c for c in rest.cage.cells if rest.cage.is_distinct and scene.grid[c] in absent)
    witnesses = tuple(sorted({*own, *(cell for cell in holders if cell is not None)}))
    marks = marks_of(scene, rest)._replace(witnesses=witnesses)
    sets = _only(rest, is_named or bool(opening))
    if opening and (absent or sum(map(len, rest.listed or ())) > _MOST_BESIDE_A_SENTENCE):
        return [Page(tuple(opening), Marks(constraints=(rest.cage,))), Page((sets,), marks)]
    return [Page((*opening, sets), marks)]


def tell_misfits(rest: Rest, among: Iterable[Values]) -> list[Message]:
    """Nothing if all those sets fit."""
    sets = [values for values in among if values not in rest.fitting]
    return [say("cages.misfit", sets=name_sets(rest, sets, "or"))] if sets else []
