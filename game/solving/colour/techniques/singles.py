"""Singles: a need with one option left. They are the only techniques that place a colour."""

from game.model.grid import Cell
from game.model.message import Colour, Message, say
from game.model.step import Marks, Page
from game.model.units import Unit
from game.solving.colour.layout import Flags, Layout, Need, State
from game.solving.colour.scene import Scene
from game.solving.colour.techniques.wording import cells_of, colours_of, name_colours
from game.solving.wording import Pages, name_units

_MOST_COLOURS_NAMED = 5  # a longer list does not fit the card, and the rings say it better

# Each of these picks its own kind out of `singles`, the needs that have one option.


def last_cells(layout: Layout, state: State, singles: Flags) -> Flags:
    return singles & layout.last_of_their_unit(state)


def only_colours(layout: Layout, state: State, singles: Flags) -> Flags:
    return singles & layout.cell_needs


def only_places_in_lines(layout: Layout, state: State, singles: Flags) -> Flags:
    return singles & layout.line_needs


def only_places_in_regions(layout: Layout, state: State, singles: Flags) -> Flags:
    return singles & layout.region_needs


def last_pieces(layout: Layout, state: State, singles: Flags) -> Flags:
    """The needs of the colours that one row alone lacks."""
    first, width = layout.first_colour_in_rows, layout.size + 1
    lacking = [state & first << colour * width for colour in range(layout.size)]
    return singles & sum([needs for needs in lacking if needs.bit_count() == 1])


def explain_last_piece(scene: Scene, need: Need) -> Pages:
    ((cell, colour),) = scene.options([need])
    through = {unit.shape: unit for unit in scene.layout.rules.units_of[cell]}
    row, column, piece = through["row"], through["column"], Colour(colour)
    why = (
        say("colour.last_piece.lacking", colour=piece, row=row, column=column),
        say("colour.last_piece.cross", cell=scene.at(cell)),
    )
    placed = tuple(other for other, value in enumerate(scene.grid) if value == colour)
    look = Marks(witnesses=placed, tray=(colour,))
    return (
        Page((say("colour.last_piece.look", colour=piece),), look),
        Page(why, look._replace(units=(row, column), targets=(cell,))),
    )


def explain_last_cell(scene: Scene, need: Need) -> Pages:
    unit, colour = scene.layout.unit_and_colour(need)
    ((cell, _),) = scene.options([need])
    why = (
        say("colour.last_cell.missing", unit=unit, colour=Colour(colour)),
        say("colour.last_cell.gap", cell=scene.at(cell)),
    )
    return (
        Page((say("colour.last_cell.look", unit=unit),), Marks(units=(unit,))),
        Page(why, Marks(units=(unit,), targets=(cell,), tray=(colour,))),
    )


def explain_only_colour(scene: Scene, cell: Cell) -> Pages:
    ((_, colour),) = scene.options([cell])
    at = scene.at(cell)
    seen = _colours_seen(scene, cell)
    earlier = scene.crossed_out([cell])
    why = [
        *_tell_colours_seen(seen, len(earlier)),
        *_tell_colours_crossed_out(colours_of(earlier)),
        say("colour.only_colour.left", cell=at, colour=Colour(colour)),
    ]
    witnesses = tuple(holder for holders in seen.values() for holder in holders.values())
    look = Marks(units=scene.layout.rules.units_of[cell], targets=(cell,))
    marks = look._replace(units=tuple(seen), witnesses=witnesses, tray=(colour,))
    if earlier:
        marks = scene.showing([cell], marks)
    return Page((say("colour.only_colour.look", cell=at),), look), Page(tuple(why), marks)


def explain_only_place(scene: Scene, need: Need) -> Pages:
    unit, colour = scene.layout.unit_and_colour(need)
    ((cell, _),) = scene.options([need])
    blockers = scene.blockers(unit, colour)
    earlier = scene.crossed_out([need])
    accounted = (cell, *cells_of(earlier))
    crossed = tuple(c for c in unit.cells if scene.grid[c] is None and c not in accounted)
    why = [say("colour.only_place.needs", unit=unit, colour=Colour(colour))]
    if blockers:
        first = scene.at(crossed[0])
        out = say("colour.only_place.crossed", count=len(crossed), cell=first)
        units = name_units(blockers)
        why.append(say("colour.only_place.blocked", units=units, count=len(blockers), out=out))
    ending = [say("colour.only_place.left", cell=scene.at(cell))]
    if earlier:
        ending.insert(0, say("colour.only_place.earlier", cells=scene.named(cells_of(earlier))))
    look = Marks(units=(unit,), tray=(colour,))
    marks = look._replace(
        targets=(cell,), witnesses=tuple(blockers.values()), crossed=crossed, earlier=earlier
    )
    texts = [why, ending] if blockers and earlier else [why + ending]
    return (
        Page((say("colour.only_place.look", unit=unit, colour=Colour(colour)),), look),
        *(Page(tuple(text), marks) for text in texts),
    )


def _colours_seen(scene: Scene, cell: Cell) -> dict[Unit, dict[int, Cell]]:
    """One piece of each colour that the cell's units hold, taken from the fullest unit first."""
    holders = {
        unit: {colour: other for other in unit.cells if (colour := scene.grid[other])}
        for unit in scene.layout.rules.units_of[cell]
    }
    seen: dict[Unit, dict[int, Cell]] = {}
    for unit in sorted(holders, key=lambda unit: -len(holders[unit])):
        named = {colour for earlier in seen.values() for colour in earlier}
        if new := {colour: holders[unit][colour] for colour in sorted(set(holders[unit]) - named)}:
            seen[unit] = new
    return seen


def _tell_colours_seen(seen: dict[Unit, dict[int, Cell]], crossed_out: int) -> list[Message]:
    total = sum(map(len, seen.values()))
    if total > 1 and total + 2 * crossed_out > _MOST_COLOURS_NAMED:
        return [say("colour.only_colour.many", units=name_units(seen), count=len(seen), seen=total)]
    return [
        say("colour.only_colour.has", unit=unit, colours=name_colours(colours))
        for unit, colours in seen.items()
    ]


def _tell_colours_crossed_out(colours: tuple[int, ...]) -> list[Message]:
    if len(colours) > 2:
        return [say("colour.only_colour.earlier_many")]
    return [say("colour.only_colour.earlier", colours=name_colours(colours))] if colours else []
