"""Messages as sentences: plain text, or runs that the window draws with pieces in them.

In a catalogue, `{unit}` stands for the argument `unit`, and `{Unit}` for the same with a capital.
An argument is never read as a template, so text from a user stays text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.model.grid import cell_name, column_name
from game.model.message import Argument, At, Colour, Message, Series, say
from game.model.notation import BAR, flat
from game.model.palette import COLOUR_NAMES
from game.model.rules import Rules
from game.model.step import Step, answer
from game.model.units import Unit
from game.text.catalogue import template

PLACEHOLDER = re.compile(r"\{(\w+)\}")
# Lines break between words, and not inside a sum or a mixed number. A long sum breaks at a sign.
BETWEEN_WORDS = re.compile(rf" (?![×÷−+=<>] )(?<! [×÷−+=<>] )(?!(?<=\d )\d+[/{BAR}])")
BEFORE_SIGNS = re.compile(r" (?=[×÷−+=<>] )")
# Spanish "o" becomes "u" before the sound of an o: ocho, once, ochenta, ochocientos.
_SOUNDS_LIKE_O = r"(?i)(8\d{0,2}|11)(\d{3})*\b|h?o"
_SOUNDS_LIKE_I = r"(?i)h?i(?![aeou])|y\b"


class Run(NamedTuple):
    """A stretch of text. A run with a `colour` is that colour's name, or its number past 16.

    One with a `slant` says where a diagonal starts and which way it goes. The window draws its
    mark instead: the `letter`, and an arrow.
    """

    text: str
    colour: int | None = None
    letter: str = ""
    slant: str = ""
    number: int = 0  # the colour's other half, where it is a pair

    @property
    def is_drawn(self) -> bool:
        return self.colour is not None or bool(self.slant)


def runs(message: Argument, language: str, in_digits: bool = False) -> list[Run]:
    return list(_runs(message, language, in_digits))


def plain(message: Argument, language: str, in_digits: bool = False) -> str:
    """The sentence as text, with a colour written as "yellow (3)", or in digits as "3"."""
    return flat(for_drawing(message, language, in_digits))


def for_drawing(message: Argument, language: str, in_digits: bool = False) -> str:
    """The same, but its fractions are still marked to be stacked."""
    if isinstance(message, int | str):
        return printable(str(message))
    if isinstance(message, Message) and not message.arguments:
        return template(language, message.key, None, in_digits or message.in_digits)
    return "".join(_written(run, language) for run in _runs(message, language, in_digits))


def _written(run: Run, language: str) -> str:
    if run.colour is None or run.text.isdigit():
        return run.text
    name = f"{run.text} ({run.letter or run.colour})"
    # A word keeps a pair's letter from its number, since "c 1" would be read as a cell.
    return (
        plain(say("pairs.pair", colour=name, number=run.number), language) if run.number else name
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_minus_signs(text: str) -> str:
    """Negative numbers take the sign that subtraction has, in place of the keyboard's hyphen."""
    return re.sub(r"(?<![\w-])-(?=[0-9_])", "−", text) if "-" in text else text


def printable(text: str) -> str:
    """A user's text without the control characters that a terminal or a font would obey."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _runs(argument: Argument, language: str, in_digits: bool) -> Iterator[Run]:
    match argument:
        case Message():
            yield from _fill(argument, language, in_digits or argument.in_digits)
        case Colour(value) if in_digits:
            yield Run(str(value))
        case Colour(value, letter, number) if 1 <= value <= len(COLOUR_NAMES):
            name = template(language, f"terms.colour.{COLOUR_NAMES[value - 1]}")
            yield Run(name, value, letter, number=number)
        case Colour(value):
            yield Run(str(value), value)
        case At(cell, size):
            yield Run(cell_name(cell, size))
        case Unit() if argument.is_wrapped:
            start = cell_name(argument.cells[0], len(argument.cells))
            way = plain(say(f"terms.wrapped_from.{argument.shape}", cell=start), language)
            yield Run(template(language, "terms.unit.wrapped") + " ")
            yield Run(way, letter=start, slant=argument.shape)
        case Unit():
            yield from _fill(_units((argument,), "and"), language, in_digits)
        case Series():
            yield from _series(argument, language, in_digits)
        case str():
            yield Run(printable(argument))
        case _:
            yield Run(str(argument))


def _fill(message: Message, language: str, in_digits: bool) -> Iterator[Run]:
    text = template(language, message.key, message.arguments.get("count"), in_digits)
    for index, part in enumerate(PLACEHOLDER.split(text)):
        if index % 2 == 0:
            yield from [Run(part)] if part else []
            continue
        filled = runs(message.arguments[part.lower()], language, in_digits)
        if part[0].isupper() and filled:
            filled[0] = filled[0]._replace(text=capitalised(filled[0].text))
        yield from filled


def _units(units: tuple[Unit, ...], joint: str) -> Message:
    shape = units[0].shape
    positions = sorted(unit.position for unit in units)
    names: tuple[Argument, ...] = tuple(
        column_name(p) if shape == "column" else p + 1 for p in positions
    )
    if shape == "region":  # the board shows no number for it, so it goes by its first cell
        names = tuple(sorted(At(unit.cells[0], len(unit.cells)) for unit in units))
    if units[0].is_slanting:
        left, right = sorted((units[0].cells[0], units[0].cells[-1]), reverse=shape != "diagonal")
        size = len(units[0].cells)
        return say("terms.unit.diagonal", left=At(left, size), right=At(right, size))
    return say(f"terms.unit.{shape}", count=len(units), names=Series(names, joint))


def _series(series: Series, language: str, in_digits: bool) -> Iterator[Run]:
    units = tuple(item for item in series.items if isinstance(item, Unit))
    are_alike = units == series.items and len({unit.shape for unit in units}) == 1
    if are_alike and not units[0].is_slanting:
        yield from _fill(_units(units, series.joint), language, in_digits)
        return
    has_commas = any(isinstance(item, str) and re.search(r"\d,\d", item) for item in series.items)
    for index, item in enumerate(series.items):
        words = runs(item, language, in_digits)
        if index and series.joint == "plus":
            yield Run(" + ")
            if isinstance(item, int | str) and str(item).startswith("-"):
                words = [Run(f"({item})")]
        elif index and (series.joint == "comma" or index < len(series.items) - 1):
            yield Run("; " if has_commas else ", ")
        elif index:
            altered = _SOUNDS_LIKE_O if series.joint == "or" else _SOUNDS_LIKE_I
            form = "_before_vowel" if words and re.match(altered, words[0].text) else ""
            yield Run(f" {template(language, f'terms.joint.{series.joint}{form}')} ")
        yield from words


def step_text(step: Step, rules: Rules, language: str) -> str:
    return flat(step_for_drawing(step, rules, language))


def step_for_drawing(step: Step, rules: Rules, language: str) -> str:
    """A step's whole argument as one paragraph, and then what it places."""
    paragraphs = [paragraph for page in step.why for paragraph in page.paragraphs]
    paragraphs += [answer(rules, cell, value) for cell, value in step.place]
    texts = (for_drawing(each, language, rules.pieces.in_digits) for each in paragraphs)
    return with_minus_signs(" ".join(texts))
