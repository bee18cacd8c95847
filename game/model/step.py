"""One deduction. The same `Step` serves hints, highlights and worked solutions."""

from typing import Literal, NamedTuple

from game.model.constraint import Constraint
from game.model.grid import Cell, Placement, Value
from game.model.message import At, Message, say
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import Unit


class Technique(NamedTuple):
    """Its title and lesson are `<area>.<name>.title` and `.lesson` in the catalogues.

    `level` is None past expert, and for a value that came from search or was a free choice.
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


class Link(NamedTuple):
    """An arrow from one note to another.

    strong  if not this, then that
    weak    if this, then not that
    forces  if this, then that: in a what-if
    """

    start: Placement
    end: Placement
    sort: Literal["strong", "weak", "forces"]


class Marks(NamedTuple):
    """Evidence to draw on the board."""

    units: tuple[Unit, ...] = ()  # tinted
    broken: tuple[Unit, ...] = ()  # outlined as impossible to complete
    targets: tuple[Cell, ...] = ()  # framed, with a question mark where nothing else is drawn
    witnesses: tuple[Cell, ...] = ()  # ringed: the cells that the argument rests on
    crossed: tuple[Cell, ...] = ()  # blanks that are out of the question
    options: tuple[Placement, ...] = ()  # the notes that the page is about, in the order said
    struck: tuple[Placement, ...] = ()  # notes that this step rules out, in the order said
    earlier: tuple[Placement, ...] = ()  # notes that were ruled out before, which it relies on
    supposed: tuple[Placement, ...] = ()  # notes that a chain takes to be right, in its order
    denied: tuple[Placement, ...] = ()  # and those that it takes to be wrong
    trials: tuple[Placement, ...] = ()  # pale pieces of a what-if, in the order that they follow
    links: tuple[Link, ...] = ()  # in the order that they are followed
    links_told: int = 0  # so many of them belong to earlier pages, and are paler
    planned: tuple[Placement, ...] = ()  # the notes of all its pages, which arrows keep clear of
    tray: tuple[Value, ...] = ()  # ringed in the tray
    constraints: tuple[Constraint, ...] = ()  # their cells tinted, and their figures lit

    @property
    def notes(self) -> tuple[Placement, ...]:
        """Every note that is marked in any way, once."""
        every = self.options + self.supposed + self.denied + self.struck + self.earlier
        return tuple(dict.fromkeys(every))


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
