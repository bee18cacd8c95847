"""`check`: what a full square is, and what spoils it."""

from argparse import Namespace

from game.cli.console import Console
from game.cli.grids import coloured_lines, pointing_at
from game.cli.parameters import JSON, SOURCE, TIMEOUT
from game.cli.parsing import Command
from game.cli.solve import suspect_fields
from game.formats.checking import Report, check
from game.formats.grid_text.reading import FullSquare, read_square
from game.formats.grid_text.values import notation_in
from game.formats.grid_text.writing import write_grid
from game.formats.sources import SQUARE_LIMIT, read_source
from game.kinds.fields.numbers import PRODUCT
from game.kinds.kind import LARGEST_TO_SOLVE
from game.model.grid import Value, spots, to_rows
from game.model.message import Message, say
from game.model.palette import RGB, WHITE
from game.model.pieces import Pairs
from game.model.puzzle import Puzzle
from game.text.phrases import as_read
from game.text.slips import about_suspects

YES_OR_NO = ("latin", "magic", "normal", "associative", "pandiagonal", "most_perfect")


def _check(arguments: Namespace, console: Console) -> int:
    text = read_source(arguments.source, SQUARE_LIMIT)
    square = read_square(text, arguments.kind, arguments.numbers, arguments.sum)
    report = check(square, lambda: console.budget(say("check.progress"), arguments.timeout))
    notes = [*report.notes, *square.notes]
    if report.puzzle and not report.is_right:
        notes.insert(0, about_suspects(report.puzzle, report.suspects))
    if arguments.json:
        console.record(**_fields(square, report, console), notes=list(map(console.text, notes)))
        return int(not report.is_right)
    if console.colour and report.puzzle and square.table.size <= LARGEST_TO_SOLVE:
        _draw(square, report, report.puzzle, console)
    asides = [say("formats.read.passed_over", text=text) for text in square.passed_over]
    for sentence in (_verdict(square, report), *report.faults, *notes, *asides):
        console.paragraph(sentence)
    if not square.paired and _product(report) is None:  # these properties are all of sums
        console.write("")
        console.table([_answer(name, getattr(report.properties, name)) for name in YES_OR_NO])
    elif square.paired and report.is_right:
        _show_hidden_magic(square.paired, console)
    return int(not report.is_right)


def _fields(square: FullSquare, report: Report, console: Console) -> dict[str, object]:
    fields: dict[str, object] = {
        **report.properties._asdict(),
        "constant": report.constant,
        "product": _product(report),
        "kind": report.kind,
        "size": square.table.size,
        "faults": list(map(console.text, report.faults)),
        **suspect_fields(report.suspects, square.table.size),
        "passed_over": square.passed_over,
    }
    if report.constant and report.constant % 1:
        fields["constant"] = notation_in(square.table).for_programs(report.constant)
    if square.paired:
        fields["euler"] = report.is_right
    return fields


def _product(report: Report) -> object:
    """What the lines of a square of products were held to."""
    rules = report.puzzle.rules if report.puzzle else None
    return rules.pieces.to_json(PRODUCT.of(rules)) if rules else None


def _verdict(square: FullSquare, report: Report) -> Message:
    """Whether it is what it is said to be; or, where nothing is said, what it is."""
    found = report.properties
    if report.puzzle and (report.is_named or report.is_right != (found.latin or found.magic)):
        return say("check.right" if report.is_right else "check.wrong", what=as_read(report.puzzle))
    if found.magic:
        key = "check.both" if found.latin else "check.magic"
    elif found.latin:
        key = "check.latin"
    else:
        key = "check.neither" if report.constant is None else "check.semi_magic"
    constant = notation_in(square.table).write(report.constant or 0)
    return say(key, size=square.table.size, constant=constant)


def _answer(name: str, holds: bool) -> list[Message]:
    return [say(f"squares.property.{name}.title"), say("cli.yes" if holds else "cli.no")]


def _show_hidden_magic(puzzle: Puzzle, console: Console) -> None:
    size = puzzle.rules.size
    if (pairs := Pairs(size)).hides_magic(puzzle.clues):
        numbered = pairs.numbered(puzzle.clues)
        console.paragraph(say("pairs.magic", last=size**2, total=sum(numbered[:size])))
        console.write(write_grid(numbered, size))


def _draw(square: FullSquare, report: Report, puzzle: Puzzle, console: Console) -> None:
    """As it was written. Of a wrong square, only the suspects or else the clashes are in colour."""
    _, rules, clues = puzzle
    pieces, size, suspects = rules.pieces, rules.size, report.suspects.cells
    values = pieces.joined(clues)
    words = {value or 0: word for value, word in zip(values, square.table.words, strict=True)}

    def fill(value: Value) -> RGB:
        return pieces.fill(value) if all(map(pieces.takes, pieces.parts(value))) else WHITE

    lit, width = suspects or spots(rules.clashes(clues), size), max(map(len, words.values()))
    lines = coloured_lines(to_rows(values, size), width, fill, rules.box, lit, words.__getitem__)
    console.write(*pointing_at(suspects, lines, size), "")


CHECK = Command((*SOURCE, TIMEOUT, JSON), _check)
