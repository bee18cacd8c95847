"""What the writer of a puzzle has said, and the puzzle that it makes."""

from collections.abc import Collection, Container, Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple

from game.kinds.kind import Kind
from game.kinds.magic import MAGIC
from game.kinds.missing import MISSING
from game.making.rest import SlipError, listed_rules
from game.making.unlisted_magic import possible_puzzles
from game.model.algebra import Expression, formulas
from game.model.grid import Cell, Grid, Value, order_of, with_values
from game.model.message import Message, UserError, name_cells, say
from game.model.notation import WHOLE, Notation, notation_of, parse_number, stacked
from game.model.pieces import Pieces
from game.model.puzzle import Puzzle
from game.model.rules import Rules

# 1 to n², any numbers, a list, or any that multiply. While it is unsaid, the clues tell which.
Choice = Literal["unsaid", "usual", "any", "list", "products"]


class Conflict(NamedTuple):
    """Why the clues, the numbers and the sum make no puzzle together."""

    why: Message
    cells: tuple[Cell, ...] = ()


class DraftState(NamedTuple):
    """`clues` are as they were last written, at whatever size."""

    kind: Kind
    rules: Rules  # they give the size, and every field but the numbers and the sum
    clues: Grid = ()
    choice: Choice = "unsaid"
    listed: tuple[Value, ...] = ()  # all the numbers, or those still to place
    sum: Value | None = None
    notation: Notation = WHOLE
    algebra: tuple[tuple[int, int, Expression], ...] = ()  # each with its row and its column
    reshaped: Puzzle | None = None  # what was `drawn` before a change of kind or size

    @property
    def expressions(self) -> dict[Cell, Expression]:
        """Those that fit its kind and its size."""
        size = self.rules.size if self.rules.adding else 0
        return {i * size + j: each for i, j, each in self.algebra if max(i, j) < size}

    def with_expressions(self, expressions: Mapping[Cell, Expression]) -> "DraftState":
        size, every = self.rules.size, sorted(expressions.items())
        return self._replace(algebra=tuple((*divmod(cell, size), each) for cell, each in every))

    def emptied(self, cells: Collection[Cell]) -> "DraftState":
        kept = {cell: each for cell, each in self.expressions.items() if cell not in cells}
        clues = with_values(self.grid, [(cell, None) for cell in cells])
        return self._replace(clues=clues, reshaped=None).with_expressions(kept)

    @property
    def drawn(self) -> Puzzle | None:
        """Its rules as they were last written, if they have constraints or painted regions."""
        kind, rules = self.kind, self.rules
        is_drawn = rules.constraints or rules.regions != kind.rules(rules.size).regions
        return self.reshaped or (Puzzle(kind.name, rules, ()) if is_drawn else None)

    @property
    def multiplies(self) -> bool:
        return self.choice == "products" and self.kind in (MAGIC, MISSING)

    @property
    def pieces(self) -> Pieces:
        """Those that a clue may be. One that is not on a list is kept, as a conflict."""
        return self.rules.pieces.as_written(self.notation)

    @property
    def grid(self) -> Grid:
        return _fitted(self.clues, self.rules.size, self.pieces)

    def read(self) -> tuple[Puzzle, Conflict | None]:
        """With a conflict, the puzzle is of any numbers, so that it shows every clue."""
        kind, size, clues = self.kind, self.rules.size, self.grid
        if not self.rules.adding:
            return Puzzle(kind.name, self.rules, clues), None
        algebra = formulas(self.expressions) or None
        if kind is MAGIC and self.choice == "unsaid" and not algebra:
            return possible_puzzles(size, clues, self.sum, self.notation)[0], None
        rules = MISSING.rules(size, sum=self.sum, notation=self.notation, algebra=algebra)
        free = Puzzle(MISSING.name, rules, clues)
        if self.multiplies:
            return self._of_products(free)
        if kind is MISSING or (kind is MAGIC and self.choice in ("any", "unsaid")):
            return free, None
        if algebra:
            return free, Conflict(say("algebra.needs_any"), tuple(self.expressions))
        try:
            rules = self._numbered_rules()
        except SlipError as error:
            return free, Conflict(error.message, error.cells)
        except UserError as error:
            return free, Conflict(error.message)
        conflict = self._conflict_with(rules)
        return (free if conflict else Puzzle(kind.name, rules, clues)), conflict

    def _of_products(self, free: Puzzle) -> tuple[Puzzle, Conflict | None]:
        fields = MISSING.unusual(free.rules)
        fields.update(sum=None, product=self.sum, products=True)
        try:
            rules = MISSING.rules(free.rules.size, **fields)
        except UserError as error:
            return free, Conflict(error.message, tuple(self.expressions))
        for cell, clue in enumerate(free.clues):
            if clue is not None and not rules.takes(cell, clue):
                return free, Conflict(rules.pieces.refusal(rules.pieces.write(clue)), (cell,))
        return free._replace(rules=rules), None

    def _numbered_rules(self) -> Rules:
        if not self.listed:
            return self.kind.rules(self.rules.size, notation=self.notation)
        count, gaps = len(self.listed), self.grid.count(None)
        if count < gaps:
            raise UserError(say("editor.numbers.more_clues", count=gaps - count))
        return listed_rules(self.kind, self.listed, self.grid, self.sum, self.notation)

    def _conflict_with(self, rules: Rules) -> Conflict | None:
        clues = enumerate(self.grid)
        if cells := tuple(c for c, clue in clues if clue is not None and not rules.takes(c, clue)):
            names = name_cells(cells, rules.size)
            return Conflict(say("editor.numbers.not_among", count=len(cells), cells=names), cells)
        if self.sum is not None and self.sum != rules.line_sum:
            told = stacked(self.notation.write(self.sum))
            return Conflict(say("editor.numbers.other_sum", total=rules.written_sum, told=told))
        return None

    def spelt(self, typed: Sequence[str] = ()) -> "DraftState":
        """With the notation that keeps each number as it was written, the list's above all."""
        kept = self.written(but={parse_number(word) for word in typed})
        return self._replace(notation=notation_of([*kept, *typed]))

    def written(self, but: Container[Value | None] = ()) -> list[str]:
        others = [value for value in (*self.grid, self.sum) if value not in but]
        return [self.notation.write(v) for v in (*self.listed, *others) if v is not None]


def _fitted(written: Grid, size: int, pieces: Pieces) -> Grid:
    """Each clue keeps its layer, its row and its column."""
    was = range(order_of(written))
    kept = [
        ((layer * size + row) * size + column, value)
        for (layer, row, column), value in zip(product(range(2), was, was), written, strict=False)
        if max(row, column) < size and value is not None
        if pieces.takes(value) and pieces.layer_of(value) == layer
    ]
    return with_values((None,) * pieces.layers * size**2, kept)
