"""`check`: what a full square is, and what spoils it."""

import re
import warnings
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import lcm

import numpy as np

from game.cli.check_pairs import check_pairs
from game.cli.console import Console
from game.cli.grids import coloured_lines, shades
from game.cli.parameters import JSON, SOURCE
from game.cli.parsing import Command
from game.formats.grid_text.reading import LARGEST_TO_CHECK, FullSquare, read_square
from game.formats.sources import MEGABYTE, SQUARE_LIMIT, read_source
from game.kinds.devil import DEVIL
from game.model.grid import Value
from game.model.message import Message, Series, say
from game.model.notation import WHOLE
from game.model.palette import colour_of
from game.model.regions import Regions, units_from
from game.model.units import Unit, diagonal, diagonals, rows_and_columns
from game.text.phrases import MOST_NAMED, brief
from game.workshop.faults import Faults, Repeat, WrongSum, faults
from game.workshop.properties import ExactArray, Properties, exact, properties

_LARGEST_DRAWN = 32
_LONGEST_HEAD = 2000
_WORDS_ABOVE = re.compile(r"\A(?:(?:#.*|[^\W\d]{2}.*|\r?)\n)*")
_ROW = re.compile(r"[^\n\r\[\]]+")
_YES_OR_NO = ("latin", "magic", "normal", "associative", "pandiagonal", "most_perfect")


def _check(arguments: Namespace, console: Console) -> int:
    square, scale, read = _read(arguments.source)
    rows, stated, passed_over, notes, paired = read
    if paired:
        return check_pairs(paired, read, arguments.json, console)
    notation = stated.notation or WHOLE
    size, found = len(square), properties(square)
    found = found._replace(normal=found.normal and scale == 1)

    def write(total: int) -> str:
        return notation.write(Fraction(total, scale))

    told = (
        Fraction(sum(stated.numbers), size) if stated.numbers and stated.sum is None else stated.sum
    )
    wanted = None if told is None else int(told * scale)
    is_as_told = wanted in (None, found.constant) and (found.magic or wanted is None)
    wraps = stated.kind == DEVIL.name
    is_as_told &= found.pandiagonal or not wraps
    is_flawless = is_as_told and (found.latin or (found.magic and found.normal))
    spoilt = None if is_flawless else faults(square, wanted, wraps)
    is_usual = scale == 1 and wanted in (None, size * (size**2 + 1) // 2) and not stated.numbers
    sentences = list(_sentences(spoilt, size, write, is_usual)) if spoilt else []
    held = {value for row in rows for value in row} if stated.numbers else set()
    if unused := [notation.write(number) for number in stated.numbers or () if number not in held]:
        sentences.append(say("cli.check.unused", count=len(unused), numbers=brief(unused)))
    repeats = list(_repeats_in_regions(rows, stated.regions or ()))
    sentences += repeats
    if arguments.json:
        fields = found._asdict() | {"size": size, "faults": list(map(console.text, sentences))}
        if found.constant is not None and found.constant % scale:
            fields["constant"] = notation.for_programs(Fraction(found.constant, scale))
        elif found.constant is not None:
            fields["constant"] = found.constant // scale
        console.record(**fields, passed_over=passed_over, notes=list(map(console.text, notes)))
    else:
        if console.colour and size <= _LARGEST_DRAWN and scale == 1:
            _draw(square.tolist(), found, spoilt, console)
        asides = [say("formats.read.passed_over", text=text) for text in passed_over]
        for sentence in (_verdict(found, size, write), *sentences, *notes, *asides):
            console.paragraph(sentence)
        console.write("")
        console.table([_answer(name, getattr(found, name)) for name in _YES_OR_NO])
    return 0 if (found.latin or found.magic) and is_as_told and not unused and not repeats else 1


def _repeats_in_regions(rows: list[list[Value]], regions: Regions) -> Iterator[Message]:
    for unit in units_from(regions):
        held = Counter(rows[cell // len(rows)][cell % len(rows)] for cell in unit.cells)
        for value in sorted(value for value in held if held[value] > 1):
            yield say("cli.check.repeat", line=unit, value=str(value))


def _read(source: str) -> tuple[ExactArray, int, FullSquare]:
    """The square in whole numbers, what it was multiplied by to make them so, and its reading."""
    text = read_source(source, SQUARE_LIMIT)
    if len(text) > MEGABYTE // 4:  # plain rows of integers then need no string for each cell
        head = "".join(_WORDS_ABOVE.findall(text[:_LONGEST_HEAD])[:1])
        rows = (
            row[0].replace(",", " ").replace(";", " ") for row in _ROW.finditer(text, len(head))
        )
        with suppress(ValueError, UserWarning), warnings.catch_warnings(action="error"):
            square = np.loadtxt(rows, dtype=np.int64, comments=("#", "{", "}"), ndmin=2)
            if _LARGEST_DRAWN < len(square) == square.shape[1] <= LARGEST_TO_CHECK:
                return exact(square), 1, read_square(f"{head}0 0\n0 0")  # for what the head says
    read = read_square(text)
    denominators = {value.denominator for row in read.rows for value in row}
    scale = lcm(*denominators, (read.stated.sum or 0).denominator)
    scaled = read.rows if scale == 1 else [[int(v * scale) for v in row] for row in read.rows]
    return exact(scaled or [[0]]), scale, read


def _verdict(found: Properties, size: int, write: Callable[[int], str]) -> Message:
    if found.magic:
        key = "cli.check.both" if found.latin else "cli.check.magic"
    elif found.latin:
        key = "cli.check.latin"
    else:
        key = "cli.check.neither" if found.constant is None else "cli.check.semi_magic"
    return say(key, size=size, constant=write(found.constant or 0))


def _answer(name: str, holds: bool) -> list[Message]:
    return [say(f"squares.property.{name}.title"), say("cli.yes" if holds else "cli.no")]


def _is_meant_to_be_latin(spoilt: Faults, size: int) -> bool:
    """It has about n different values rather than about n², and its sums are not all right."""
    return spoilt.symbols <= size + size // 2 and bool(spoilt.wrong_sums)


def _sentences(
    spoilt: Faults, size: int, write: Callable[[int], str], is_usual: bool
) -> Iterator[Message]:
    """`is_usual` says that it may be meant to hold colours, or 1 to n²."""
    if is_usual and _is_meant_to_be_latin(spoilt, size):
        for repeat in spoilt.repeats[:MOST_NAMED]:
            yield say("cli.check.repeat", line=_named(repeat, size), value=repeat.value)
        yield from _and_more(spoilt.repeats)
        if spoilt.symbols != size:
            yield say("cli.check.symbols", count=spoilt.symbols, size=size)
        return
    for line in spoilt.wrong_sums[:MOST_NAMED]:
        total, wanted = write(line.total), write(spoilt.line_sum)
        yield say("cli.check.wrong_sum", line=_named(line, size), total=total, sum=wanted)
    yield from _and_more(spoilt.wrong_sums)
    for key, numbers in (
        ("cli.check.repeated", spoilt.repeated),
        ("cli.check.missing", spoilt.missing),
        ("cli.check.strays", spoilt.strays),
    ):
        if is_usual and len(numbers) and 2 * len(spoilt.strays) <= size * size:
            yield say(key, count=len(numbers), numbers=_some(numbers), highest=size * size)


def _some(numbers: ExactArray) -> Series:
    """There may be millions."""
    if len(numbers) <= MOST_NAMED + 1:
        return brief(numbers.tolist())
    more = say("cli.more", number=len(numbers) - MOST_NAMED)
    return Series((*numbers[:MOST_NAMED].tolist(), more))


def _and_more(lines: Sequence[object]) -> Iterator[Message]:
    if len(lines) > MOST_NAMED:
        yield say("cli.check.more_lines", count=len(lines) - MOST_NAMED)


def _named(line: WrongSum | Repeat, size: int) -> Unit:
    """Only a diagonal is named by its cells."""
    unit = Unit(line.shape, line.position, ())
    return diagonal(line.shape, line.position, size) if unit.is_slanting else unit


def _draw(
    rows: list[list[int]], found: Properties, spoilt: Faults | None, console: Console
) -> None:
    """With only the faulty lines in colour, if there are any."""
    size, values = len(rows), [value for row in rows for value in row]
    is_latin = found.latin or (spoilt is not None and _is_meant_to_be_latin(spoilt, size))
    lines = [] if spoilt is None else spoilt.repeats if is_latin else spoilt.wrong_sums
    faulty = {line[:2] for line in lines}
    units = rows_and_columns(size) + diagonals(size, wrapped=True)
    lit = {cell for unit in units if (unit.shape, unit.position) in faulty for cell in unit.cells}
    fill = colour_of if is_latin else shades(min(values), max(values))
    width = max(len(str(value)) for value in values)
    console.write(*coloured_lines(rows, width, fill, lit=lit), "")


CHECK = Command((SOURCE, JSON), _check)
