"""One deduction. The same `Step` serves hints, highlights and worked solutions."""

from typing import NamedTuple

from game.model.constraint import Constraint
from game.model.grid import Cell, Placement, Value
from game.model.message import At, Message, say
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import Unit


class Technique(NamedTuple):
    """Its title and lesson are `<area>.<name>.title` and `.lesson` in the catalogues.

    `level` is None only for a value that came from search, or was a free choice.
    """

    area: str
    name: str
    level: Level | None

    @property
    def key(self) -> str:
        return f"{self.area}.{self.name}"

    @property
    def title(self) -> Message:
        return say(f"{self.key}.title")


class Marks(NamedTuple):
    """Evidence to draw on the board."""

    units: tuple[Unit, ...] = ()  # tinted
    broken: tuple[Unit, ...] = ()  # outlined as impossible to complete
    targets: tuple[Cell, ...] = ()  # framed, with a question mark where nothing else is drawn
    witnesses: tuple[Cell, ...] = ()  # ringed: the cells that the argument rests on
    crossed: tuple[Cell, ...] = ()  # blanks that are out of the question
    options: tuple[Placement, ...] = ()  # small pieces: what a blank could still take
    struck: tuple[Placement, ...] = ()  # small pieces, crossed out
    trials: tuple[Placement, ...] = ()  # pale pieces of a what-if, in the order that they follow
    links: tuple[tuple[Cell, Cell], ...] = ()  # lines from cell to cell along a chain
    tray: tuple[Value, ...] = ()  # ringed in the tray
    constraints: tuple[Constraint, ...] = ()  # their cells tinted, and their figures lit


class Page(NamedTuple):
    """A few short paragraphs, and what the board shows while they are read."""

    paragraphs: tuple[Message, ...]
    marks: Marks = Marks()


class Step(NamedTuple):
    """`look` says where to look without giving the answer; `why` argues it, a page at a time."""

    technique: Technique
    look: Page
    why: tuple[Page, ...]
    place: tuple[Placement, ...] = ()
    remove: tuple[Placement, ...] = ()


def answer(rules: Rules, cell: Cell, value: Value) -> Message:
    """The sentence that ends a step which places a value."""
    return say("hint.answer", cell=At(cell, rules.size), value=rules.pieces.name(value))
