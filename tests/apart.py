"""A kind that the game lacks, made of a constraint and a field, to prove that those are enough."""

import re
from dataclasses import dataclass, replace
from itertools import product

from game.kinds.fields.field import Field
from game.kinds.latin import LATIN
from game.kinds.loosening import cells_then_constraints
from game.model.constraint import Constraint, mask_of, values_in
from game.model.figures import Label
from game.model.message import At, say
from game.model.packing import natural_digits
from game.model.puzzle import Level
from game.model.regions import inner_sides
from game.solving.colour.ladder import ColourLadder
from game.solving.colour.techniques.rungs import ALLOWED, LATIN_RUNGS


@dataclass(frozen=True)
class Apart(Constraint):
    """The second cell is greater than the first by at least `gap`."""

    gap: int = 1

    def narrow(self, masks):
        pairs = [(a, b) for a, b in product(*map(values_in, masks)) if b - a >= self.gap]
        return mask_of(a for a, _ in pairs), mask_of(b for _, b in pairs)

    def name(self, size):
        return say("ui.capital", text=At(self.cells[0], size))

    def figures(self, at):
        yield Label("<", at.bounds(self.cells).centre, at.side / 3)


def true_of(square):
    sides = inner_sides(int(len(square) ** 0.5))
    return [Apart(tuple(sorted(side, key=square.__getitem__))) for side in sides]


class Aparts(Field):
    name = "aparts"
    headings = ("aparts",)

    def of(self, rules):
        return tuple(each for each in rules.constraints if isinstance(each, Apart)) or None

    def to_json(self, value, rules):
        return [each.cells for each in value]

    def from_json(self, member, size):
        return tuple(Apart(tuple(cells)) for cells in member)

    def write(self, value, rules):
        return " ".join("{}<{}".format(*each.cells) for each in value)

    def read(self, text):
        return tuple(Apart((int(a), int(b))) for a, b in re.findall(r"(\d+)<(\d+)", text))

    def digits(self, value, size):
        yield from natural_digits(len(value or ()))
        yield from ((cell, size**2) for each in value or () for cell in each.cells)

    def take(self, code, size):
        pairs = ((code.take(size**2), code.take(size**2)) for _ in range(code.take_natural()))
        return tuple(map(Apart, pairs))

    def turned(self, value, destination):
        return tuple(each.turned(destination) for each in value)


LADDER = ColourLadder(LATIN_RUNGS.plus(ALLOWED), lambda size: 0)
APART = LATIN._replace(
    name="apart",
    offers={5: tuple(Level), 6: tuple(Level)},
    code=99,
    make_rules=lambda size, aparts: replace(LATIN.rules(size), constraints=aparts or ()),
    fields=(Aparts(),),
    ladder=LADDER,
    digger=cells_then_constraints(true_of),
)
