"""A board in words, for a screen reader. They tell what the picture shows, and no more."""

from collections.abc import Collection, Iterable, Iterator

from game.model.cages import Cage
from game.model.constraint import Constraint
from game.model.grid import Cell, Placement, Value, spots
from game.model.message import Argument, At, Series, name_cells, say
from game.model.pieces import Colours
from game.model.units import Adding, Unit
from game.ui.board.geometry import PixelGeometry
from game.ui.board.paint import PAINT_LOOKS
from game.ui.board.view import BoardView
from game.ui.toolkit.contents import SpokenCell, SpokenGrid


def grid_of(view: BoardView, geometry: PixelGeometry) -> SpokenGrid:
    size, has_several = view.rules.size, len(view.chosen) > 1
    cells = [
        SpokenCell(
            about_cell(view, spot),
            _listed([*_rules_at(view, spot), *_evidence(view, spot)]),
            geometry.cell(spot),
            has_several and spot in view.chosen,
        )
        for spot in range(size**2)
    ]
    rows = [cells[start : start + size] for start in range(0, size**2, size)]
    return SpokenGrid(say("reader.board", size=size), geometry.frame, rows, view.cursor)


def about_cell(view: BoardView, spot: Cell) -> Argument:
    """Such as "B2, red (1), clue". It starts with its place, which no system tells by itself."""
    words: list[Argument] = [At(spot, view.rules.size)]
    if view.typed and spot == view.cursor:
        return _listed([*words, say("reader.typing", typed=view.typed)])
    for half in view.rules.halves(spot):
        words.append(_content(view, half))
        if view.clues[half] is not None:
            words.append(say("reader.clue"))
        elif view.grid[half] is None and view.notes_in(half):
            words.append(say("reader.notes", values=_named(view, sorted(view.notes[half]))))
        words += _players_marks(view, half)
    if any(half in view.mistakes for half in view.rules.halves(spot)):
        words.append(say("reader.flagged"))
    return _listed(words)


def about_lit(view: BoardView, value: Value | None) -> Iterator[Argument]:
    """Where a value that has just been lit up is placed, noted and marked."""
    if value is None:
        yield say("marks.light.off")
        return
    yield say("marks.light.on", value=view.rules.pieces.name(value))
    size, contents = view.rules.size, list(enumerate(view.contents))
    for key, cells in (
        ("marks.light.placed_in", [cell for cell, each in contents if value == each.value]),
        ("marks.light.noted_in", [cell for cell, each in contents if value in each.notes]),
        ("marks.light.cornered_in", [cell for cell, each in contents if value in each.corners]),
    ):
        if cells:
            yield say(key, cells=name_cells(cells, size))


def line_sum(view: BoardView, line: Adding) -> Argument:
    """What its badge shows."""
    rules, grid = view.rules, view.grid
    if view.is_done(line):
        return say("reader.complete", line=line)
    if view.withholds(line) and not line.gaps(grid):
        return rules.pieces.worded(say("reader.to_add_up", line=line))
    if view.withholds(line):
        text = say("reader.has", line=line, total=rules.pieces.write(line.so_far(grid)))
    elif total := view.badge_of(line):
        text = say("reader.needs" if view.shows_needs else "reader.has", line=line, total=total)
    else:
        text = say("reader.empty_line", line=line)
    text = rules.pieces.worded(text)
    return _listed([text, say("reader.flagged")]) if view.is_dead(line) else text


def after_a_move(view: BoardView, cell: Cell) -> Iterator[Argument]:
    """What an entry clashes with, and how it leaves its lines."""
    rules, halves = view.rules, view.rules.halves(cell)
    if others := _clashing(view, [half for half in halves if half in view.mistakes]):
        yield say("reader.clash", cells=name_cells(others, rules.size))
    for constraint in rules.constraints_of(cell):
        if constraint in view.met or constraint in view.broken:
            yield _with_its_state(view, constraint)
    for unit in _units_at(view, cell):
        if isinstance(unit, Adding) and view.has_badges:
            yield line_sum(view, unit)
        elif _is_complete(view, unit) and not any(half in view.mistakes for half in halves):
            yield say("reader.complete", line=unit)


def line_readings(view: BoardView, spot: Cell) -> list[list[Argument]]:
    """Each line or region through a cell, read from end to end."""
    readings = []
    for unit in _units_at(view, spot):
        cells: list[Argument] = []
        for cell in unit.cells:
            words = [_content(view, half) for half in view.rules.halves(cell)]
            if unit.shape not in ("row", "column"):
                words.insert(0, At(cell, view.rules.size))
            cells.append(_listed(words))
        title = line_sum(view, unit) if isinstance(unit, Adding) and view.has_badges else unit
        readings.append([say("ui.capital", text=title), *cells])
    return readings


def pieces_left(view: BoardView) -> list[Argument]:
    pieces = view.rules.pieces
    slots = [slot for slot in pieces.tray(view.clues, view.grid) if slot.left]
    counted = isinstance(pieces, Colours)  # each of the others is there once
    names = [piece_name(pieces.name(value), left if counted else None) for value, left in slots]
    return [pieces.title, *names]


def piece_name(name: Argument, left: int | None) -> Argument:
    if left is None:
        return name
    return _listed([name, say("play.tray.left", count=left) if left else say("reader.used")])


def _content(view: BoardView, cell: Cell) -> Argument:
    pieces, value = view.rules.pieces, view.grid[cell]
    if value is not None:
        return pieces.name(value)
    return pieces.blank_names[cell // view.rules.size**2]


def _players_marks(view: BoardView, cell: Cell) -> Iterator[Argument]:
    if cell in view.tried:
        yield say("marks.checkpoint.spoken")
    if not view.contents:
        return
    content = view.contents[cell]
    for note, paint in content.painted_notes.items():
        name = view.rules.pieces.name(note)
        yield say("marks.paint.spoken_note", value=name, paint=PAINT_LOOKS[paint].name)
    if content.corners:
        yield say("marks.corner.spoken", values=_named(view, sorted(content.corners)))
    if content.paint:
        yield say("marks.paint.spoken", paint=PAINT_LOOKS[content.paint].name)


def _units_at(view: BoardView, cell: Cell) -> tuple[Unit, ...]:
    """Those of the first layer, which stand for the same lines in any other."""
    return view.rules.units_of[cell % view.rules.size**2]


def _is_complete(view: BoardView, unit: Unit) -> bool:
    alike = (u for u in view.rules.units if (u.shape, u.position) == (unit.shape, unit.position))
    return all(other.is_complete(view.grid) for other in alike)


def _clashing(view: BoardView, cells: Collection[Cell]) -> list[Cell]:
    """The other spots that hold the same value in one of their units, or the same piece."""
    rules, grid = view.rules, view.grid
    joined, twice, area = rules.pieces.joined(grid), rules.pieces.clashes(grid), rules.size**2
    others = set()
    for cell in cells:
        in_units = {other for unit in rules.units_of[cell] for other in unit.clashes(grid)}
        others |= {other for other in in_units if grid[other] == grid[cell] and rules.values}
        others |= {other for other in twice if joined[other % area] == joined[cell % area]}
    return sorted({*spots(others, rules.size)} - {*spots(cells, rules.size)})


def _rules_at(view: BoardView, spot: Cell) -> Iterator[Argument]:
    """Its constraints and its region."""
    yield from (_with_its_state(view, each) for each in view.rules.constraints_of(spot))
    yield from (unit for unit in _units_at(view, spot) if unit.is_region)


def _with_its_state(view: BoardView, constraint: Constraint) -> Argument:
    """The cells of an outline are named, since nothing else would tell its shape."""
    size = view.rules.size
    words: list[Argument] = [constraint.name(size)]
    if isinstance(constraint, Cage) and len(constraint.cells) > 1:
        words.append(say("clues.spoken.cells", cells=name_cells(constraint.cells, size)))
    if constraint in view.broken:
        words.append(say("reader.flagged"))
    elif constraint in view.met:
        words.append(say("clues.spoken.met"))
    return _listed(words)


def _evidence(view: BoardView, spot: Cell) -> Iterator[Argument]:
    """The marks that a hint puts on a cell."""
    if not (marks := view.marks):
        return
    halves = view.rules.halves(spot)

    def values(placements: Iterable[Placement]) -> Series:
        return _named(view, [value for cell, value in placements if cell in halves])

    for cells, text in (
        (marks.targets, say("reader.target")),
        (marks.witnesses, say("reader.witness")),
        (marks.crossed, say("reader.crossed")),
    ):
        if any(cell in halves for cell in cells):
            yield text
    if (options := values(marks.options)).items:
        yield say("reader.options", values=options._replace(joint="or"))
    for notes, key in (
        (marks.struck, "reader.struck"),
        (marks.trials, "reader.trial"),
        (marks.earlier, "reader.earlier"),
    ):
        if (here := values(notes)).items:
            yield say(key, values=here)
    name = view.rules.pieces.name
    for (start, value), (end, other), sort in marks.links:
        if start in halves:
            at = At(end, view.rules.size)
            yield say(f"reader.link.{sort}", value=name(value), cell=at, other=name(other))


def _named(view: BoardView, values: Iterable[Value]) -> Series:
    return Series(tuple(map(view.rules.pieces.name, values)))


def _listed(words: Iterable[Argument]) -> Series:
    return Series(tuple(words), "comma")
