"""The puzzle being written, and every earlier state of it."""

from collections.abc import Callable, Iterable
from itertools import product
from math import isqrt
from typing import NamedTuple

from game.kinds.kind import Kind
from game.kinds.magic import MAGIC
from game.kinds.registry import KINDS
from game.making.unlisted_magic import possible_puzzles
from game.model.grid import Cell, Grid, Value, order_of, with_values
from game.model.message import UserError, say
from game.model.notation import WHOLE, Notation, notation_of, parse_number
from game.model.pieces import AnyNumbers, Pieces
from game.model.puzzle import Puzzle
from game.model.rules import Rules
from game.play.game import Content


class _State(NamedTuple):
    """What the writer has said. `clues` are as they last wrote them, at whatever size."""

    kind: Kind
    rules: Rules
    clues: Grid
    is_listed: bool = False  # the numbers were given, rather than assumed
    sum: Value | None = None
    notation: Notation = WHOLE

    @property
    def pieces(self) -> Pieces:
        """Those that a clue may be."""
        takes_any = self.kind.takes_variety or (self.kind is MAGIC and not self.is_listed)
        return AnyNumbers(self.notation) if takes_any else self.rules.pieces

    @property
    def puzzle(self) -> Puzzle:
        size, clues = self.rules.size, _fitted(self.clues, self.rules.size, self.pieces)
        values = (value for value in (*clues, self.sum) if value is not None)
        is_whole = all(self.notation.write(value) == str(int(value)) for value in values)
        notation = WHOLE if is_whole else self.notation
        if self.kind is MAGIC and not self.is_listed:
            return possible_puzzles(size, clues, self.sum, notation)[-1]
        if self.kind.takes_variety:
            return Puzzle(
                self.kind.name, self.kind.rules(size, sum=self.sum, notation=notation), clues
            )
        return Puzzle(self.kind.name, self.rules, clues)


class Draft:
    """Clues that do not fit a new kind, size or set come back with one that they do fit.

    A magic square with no list of numbers takes any, and its `puzzle` is whichever they make.
    """

    def __init__(self, kind: Kind, size: int, clues: Grid = ()) -> None:
        self._states = [_State(kind, kind.rules(size), clues)]
        self._now = 0
        self.puzzle = self._state.puzzle
        self.on_change: Callable[[Puzzle], object] = lambda puzzle: None

    @property
    def _state(self) -> _State:
        return self._states[self._now]

    @property
    def kind(self) -> Kind:
        """The one that the writer chose."""
        return self._state.kind

    @property
    def sum(self) -> Value | None:
        return self._state.sum

    @property
    def pieces(self) -> Pieces:
        return self._state.pieces

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    @property
    def grid(self) -> Grid:
        return self.puzzle.clues

    @property
    def fixed(self) -> Grid:
        """What the writer cannot change, which is nothing."""
        return (None,) * len(self.grid)

    @property
    def cells(self) -> list[Content]:
        return [Content(clue) for clue in self.grid]

    @property
    def set_aside(self) -> int:
        """How many clues are waiting for a shape that they fit."""
        return clue_count(self._state.clues) - clue_count(self.grid)

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now < len(self._states) - 1

    def undo(self) -> None:
        self._go_to(self._now - self.can_undo)

    def redo(self) -> None:
        self._go_to(self._now + self.can_redo)

    def put(self, puzzle: Puzzle) -> None:
        """A whole puzzle: one that was brought, or this one with other clues."""
        if puzzle == self.puzzle:
            return
        kind, rules = KINDS[puzzle.kind], puzzle.rules
        state = self._state._replace(clues=puzzle.clues)
        if state.puzzle != puzzle:
            state = _State(kind, rules, puzzle.clues, False, rules.sum, rules.notation or WHOLE)
        self._add(state._replace(is_listed=state.is_listed or state.puzzle != puzzle))

    def enter(self, cell: Cell, value: Value, tidy: bool = False, typed: str = "") -> bool:
        """The way that it was `typed` becomes the way that answers are written."""
        parts = self.rules.placing(cell, value)
        if cell not in parts or not all(map(self.pieces.takes, parts.values())):
            return False
        clues = with_values(self.grid, parts.items())
        state = self._state._replace(
            clues=clues, notation=self._notation_after(typed, (*clues, self.sum))
        )
        return state.puzzle != self.puzzle and self._add(state)

    def clear(self, cells: Iterable[Cell]) -> bool:
        emptied = with_values(self.grid, [(cell, None) for cell in cells])
        return emptied != self.grid and self._add(self._state._replace(clues=emptied))

    def choose_kind(self, name: str) -> None:
        """At the nearest size that the kind has to that of the clues."""
        kind, written = KINDS[name], self._state.clues
        if kind is not self.kind:
            wanted = order_of(written) if clue_count(written) else kind.default_size
            self._reshape(kind, wanted if wanted in kind.sizes else kind.nearest_size(wanted))

    def choose_size(self, size: int) -> None:
        self._reshape(self.kind, size)

    def choose_rules(self, rules: Rules | None) -> None:
        """Those of a list of numbers, or None to do without a list."""
        usual = self.kind.rules(self.rules.size)
        self._add(self._state._replace(rules=rules or usual, is_listed=rules is not None))

    def choose_sum(self, total: Value | None, typed: str = "") -> None:
        self._add(self._state._replace(sum=total, notation=self._notation_after(typed, self.grid)))

    def _notation_after(self, typed: str, values: Grid) -> Notation:
        """The other `values` stay as they are written."""
        new, write = parse_number(typed), self._state.notation.write
        return notation_of([*(write(v) for v in values if v is not None and v != new), typed])

    def _reshape(self, kind: Kind, size: int) -> None:
        """With the numbers that were last used at this size."""
        earlier = reversed(self._states[: self._now + 1])
        alike = (state for state in earlier if state.kind is kind and state.rules.size == size)
        last = next(alike, _State(kind, kind.rules(size), ()))
        self._add(self._state._replace(kind=kind, rules=last.rules, is_listed=last.is_listed))

    def _add(self, state: _State) -> bool:
        is_new = state != self._state
        if is_new:
            self._states[self._now + 1 :] = [state]
            self._go_to(self._now + 1)
        return is_new

    def _go_to(self, now: int) -> None:
        self._now = now
        self.puzzle = self._state.puzzle
        self.on_change(self.puzzle)


def clue_count(clues: Grid) -> int:
    return len(clues) - clues.count(None)


def rules_with(kind: Kind, numbers: tuple[Value, ...], size: int) -> Rules:
    """The size follows from how many numbers there are; `size` is for the message if none does."""
    side = isqrt(len(numbers))
    if side**2 == len(numbers) and side > max(kind.offers):
        raise UserError(say("editor.numbers.too_many", largest=max(kind.offers)))
    return kind.rules(side if side**2 == len(numbers) and side in kind.offers else size, numbers)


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
