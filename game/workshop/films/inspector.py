"""The questions that can be asked of a finished square, each answered by a film of its own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import isqrt
from typing import NamedTuple

from game.model.grid import WholeSquare, to_rows
from game.model.message import Colour, Message, Series, name_cells, say
from game.model.units import rows_and_columns
from game.workshop.constructions.method import Array
from game.workshop.constructions.registry import magic_constant
from game.workshop.films import cubes
from game.workshop.films.digits import HIGH, LOW
from game.workshop.films.frame import Frame, Panel, shot, sites_at, values_of
from game.workshop.inspection import CellGroup, Evidence, Layer, digit_layers, inspect
from game.workshop.properties import intended_sum


class Question(NamedTuple):
    """`holds` is None where there is nothing to judge."""

    name: str
    title: Message
    meaning: Message
    holds: bool | None
    film: Callable[[], Iterable[Frame]]


class Report(NamedTuple):
    constant: Message
    formula: Message
    questions: list[Question]


def square_report(square: WholeSquare) -> Report:
    order, evidence = isqrt(len(square)), inspect(square)
    questions = [
        Question(name, found.title, found.meaning, found.holds, partial(_proof_film, square, found))
        for name, found in evidence.items()
    ]
    if layers := digit_layers(square):
        meaning = say("workshop.digits.meaning", order=order)
        film = partial(_digits_film, summed_panel(square), layers)
        questions.append(Question("digits", say("workshop.digits.title"), meaning, None, film))
    total = sum(square) // order
    if evidence["normal"].holds:
        formula = say("workshop.constant.normal", order=order, cells=len(square))
    else:
        formula = say("workshop.constant.other", order=order, all=sum(square), total=total)
    return Report(say("workshop.constant.title", total=total), formula, questions)


def cube_report(cube: Array) -> Report:
    order, total = len(cube), magic_constant(len(cube), axes=3)
    films = {
        "layers": cubes.layers_film,
        "pillars": cubes.pillars_film,
        "diagonals": cubes.diagonals_film,
    }
    return Report(
        say("workshop.constant.title", total=total),
        say("workshop.constant.cube", order=order, cells=cube.size),
        [_question(name, partial(film, cube)) for name, film in films.items()],
    )


def latin_report(square: WholeSquare) -> Report:
    order = isqrt(len(square))
    panel = Panel(order, values_of(square), "colours", spotlight=True)

    def lines() -> Iterator[Frame]:
        for line in rows_and_columns(order):
            lit = sites_at(line.cells, order)
            yield shot(say("workshop.proof.latin", line=line), panel._replace(lit=lit))

    def colours() -> Iterator[Frame]:
        for colour in range(1, order + 1):
            lit = frozenset(site for site, value in panel.values.items() if value == colour)
            yield shot(say("workshop.proof.colour", colour=Colour(colour)), panel._replace(lit=lit))

    title, meaning = say("squares.property.latin.title"), say("squares.property.latin.meaning")
    return Report(
        say("workshop.constant.latin_title", total=sum(square[:order])),
        say("workshop.constant.latin", order=order),
        [Question("latin", title, meaning, True, lines), _question("colours", colours)],
    )


def summed_panel(square: WholeSquare) -> Panel:
    order = isqrt(len(square))
    return Panel(order, values_of(square), line_sum=int(intended_sum(to_rows(square, order))))


def _question(name: str, film: Callable[[], Iterable[Frame]]) -> Question:
    title = say(f"workshop.question.{name}.title")
    return Question(name, title, say(f"workshop.question.{name}.meaning"), None, film)


def _proof_film(square: WholeSquare, evidence: Evidence) -> Iterator[Frame]:
    """A property that holds shows all its groups of cells; one that fails, those that break it."""
    panel, order = summed_panel(square), isqrt(len(square))
    groups = evidence.groups if evidence.holds else evidence.breaking
    if evidence.name == "most_perfect" and order % 4:
        groups = tuple(group for group in groups if len(group.cells) == 4)
        if not groups:
            yield shot(say("workshop.proof.order", order=order), panel)
    panel = panel._replace(spotlight=True)
    if evidence.name == "normal" and not evidence.holds:
        missing = tuple(sorted(set(range(1, len(square) + 1)) - set(square)))
        lit = sites_at((cell for group in groups for cell in group.cells), order)
        caption = say("workshop.proof.missing", count=len(missing), numbers=Series(missing))
        yield shot(caption, panel._replace(lit=lit))
    for group in groups:
        lit = sites_at(group.cells, order)
        shown = panel._replace(lit=lit, crossed=frozenset() if group.fits else lit)
        yield shot(_caption(square, group), shown)


def _caption(square: WholeSquare, group: CellGroup) -> Message:
    cells, total, fits, name, wanted = group
    if name:
        terms = Series(tuple(square[cell] for cell in cells), "plus")
        key = "workshop.proof.sum" if fits else "workshop.proof.wrong_sum"
        return say(key, name=name, terms=terms, total=total, wanted=wanted)
    if not 1 <= total <= len(square):
        return say("workshop.proof.stray", number=total, last=len(square))
    places = name_cells(cells, isqrt(len(square)))
    return say("workshop.proof.number", count=len(cells), number=total, cells=places)


def _digits_film(summed: Panel, layers: tuple[Layer, Layer]) -> Iterator[Frame]:
    order, whole = summed.size, summed._replace(line_sum=None, title=say("workshop.digits.joined"))
    high, low = panels = [
        Panel(order, values_of(tuple(c - 1 for c in layer.colours)), "digits", title=title)
        for layer, title in zip(layers, (HIGH, LOW), strict=True)
    ]
    verdict = {
        (True, True): "workshop.digits.both_latin",
        (True, False): "workshop.digits.high_latin",
        (False, True): "workshop.digits.low_latin",
        (False, False): "workshop.digits.neither_latin",
    }[layers[0].latin, layers[1].latin]
    yield shot(say(verdict), whole, high, low)
    for layer, panel, other in zip(layers, panels, (low, high), strict=True):
        yield _judged(layer, panel)._replace(asides=(whole, other))
    smallest = min(whole.values.values())
    for site, number in sorted(whole.values.items(), key=lambda item: item[1]):
        digits = {"high": high.values[site], "low": low.values[site], "number": number}
        joined = say("workshop.digits.two", order=order, smallest=smallest, **digits)
        caption = say("workshop.digits.split", sum=joined, **digits)
        yield shot(caption, *(p._replace(lit=frozenset([site])) for p in (whole, high, low)))


def _judged(layer: Layer, panel: Panel) -> Frame:
    """One layer, with the first repeat that keeps it from being Latin."""
    for line in rows_and_columns(panel.size):
        colours = [layer.colours[cell] for cell in line.cells]
        colour = max(colours, key=colours.count)
        if colours.count(colour) > 1:
            twins = sites_at((c for c in line.cells if layer.colours[c] == colour), panel.size)
            caption = say("workshop.digits.not_latin", line=line, digit=colour - 1)
            return shot(caption, panel._replace(lit=twins, crossed=twins))
    return shot(say("workshop.digits.latin"), panel)
