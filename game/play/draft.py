"""The puzzle being written, and every earlier state of it."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from math import isqrt
from typing import Any

from game.kinds.fields.field import Field, T
from game.kinds.kind import Kind
from game.kinds.magic import MAGIC
from game.kinds.missing import MISSING
from game.kinds.registry import KINDS
from game.model.algebra import Expression, formulas
from game.model.budget import Budget
from game.model.constraint import Constraint
from game.model.grid import Cell, Grid, Value, with_values
from game.model.message import Message, UserError, about_products, say
from game.model.notation import WHOLE, notation_of
from game.model.numbers import values_in
from game.model.puzzle import Puzzle
from game.model.rules import Rules
from game.play.draft_state import Choice, Conflict, DraftState
from game.play.moves import Content
from game.solving.search import solve

_OTHER_CHOICES: tuple[Choice, ...] = "any", "products"


class Draft:
    """Clues that do not fit a new kind or size come back with one that they do fit."""

    def __init__(self, kind: Kind, size: int, clues: Grid = ()) -> None:
        self._states = [DraftState(kind, kind.rules(size).without_constraints, clues)]
        self.on_change: Callable[[Puzzle], object] = lambda puzzle: None
        self.known_size: int | None = None  # that of the puzzle being copied, even with no clues
        self._go_to(0)

    def _go_to(self, now: int) -> None:
        state = self._states[now]
        self._now, self._state = now, state
        self.kind = state.kind  # the one that the writer chose, which may not be the puzzle's
        self.sum, self.listed, self.notation = state.sum, state.listed, state.notation
        self.puzzle, self.conflict = state.read()
        self.rules, self.grid = self.puzzle.rules, self.puzzle.clues
        self.on_change(self.puzzle)

    @property
    def has_sums(self) -> bool:
        return bool(self.rules.adding)

    @property
    def may_use_any(self) -> bool:
        return self.kind in (MAGIC, MISSING)

    @property
    def numbers_in_use(self) -> Choice:
        if self._state.multiplies:
            return "products"
        if not self.rules.values and not self.conflict:
            return "any"
        return "list" if self.listed else "usual"

    def worded(self, message: Message) -> Message:
        """Even while a conflict keeps it from being a square of products."""
        return about_products(message) if self._state.multiplies else message

    @property
    def is_any_assumed(self) -> bool:
        """Whether any numbers are in use only because a clue or the sum rules 1 to n² out."""
        is_unsaid = self.kind is MAGIC and self._state.choice == "unsaid"
        return is_unsaid and self.numbers_in_use == "any" and not self.rules.formulas

    def choice_that_works(self) -> Choice | None:
        """For clues with no solution: other numbers, with which they have exactly one."""
        may_change = self.may_use_any and self.numbers_in_use in ("usual", "any")
        for choice in _OTHER_CHOICES if may_change else ():
            (_, rules, clues), conflict = self._state._replace(choice=choice).read()
            if not conflict and solve(rules, clues, Budget()).status == "unique":
                return choice
        return None

    @property
    def is_blank(self) -> bool:
        state = self._state
        return not clue_count(state.clues) and state._replace(clues=()) == self._blank()

    @property
    def is_unfinished(self) -> bool:
        """Whether its constraints make no rules yet, as cages do that leave a cell out."""
        return _whole(self.kind, self._state.rules) is None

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
        state, count = self._state, clue_count(self._state.clues) - clue_count(self.grid)
        count += len(state.algebra) - len(state.expressions)
        if state.reshaped:
            count += len(state.reshaped.rules.constraints) - len(state.rules.constraints)
        return count

    @property
    def shows_all(self) -> bool:
        """Whether no clue is set aside, and no regions are."""
        before = self._state.reshaped
        return not self.set_aside and (
            not before or before.rules.regions in (None, self.rules.regions)
        )

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now < len(self._states) - 1

    def undo(self) -> None:
        if self.can_undo:
            self._go_to(self._now - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self._now + 1)

    def put(self, puzzle: Puzzle) -> None:
        """A whole puzzle: one that was brought, or this one with other clues."""
        if (puzzle, None) == (self.puzzle, self.conflict):
            return
        kind, rules = KINDS[puzzle.kind], puzzle.rules
        state = self._state._replace(clues=puzzle.clues, reshaped=None)
        if state.read() != (puzzle, None):
            listed = kind.unusual(rules).get("numbers", ())
            if rules.rest and len(rules.rest.numbers) == puzzle.clues.count(None):
                listed = rules.rest.numbers
            choice: Choice = "list" if listed else "unsaid"
            if kind is MISSING:  # as a choice, which does not outlive Clear all
                kind, choice = MAGIC, "products" if rules.products else "any"
            notation = rules.notation or WHOLE
            shape = kind.rules(rules.size) if rules.adding else rules
            state = DraftState(kind, shape, puzzle.clues, choice, listed, rules.sum, notation)
            state = state.with_expressions({f.cell: f.expression for f in rules.formulas})
        self._add(state)

    def enter(self, cell: Cell, value: Value, tidy: bool = False, typed: str = "") -> bool:
        """The way that it was `typed` becomes the way that answers are written."""
        parts = self.rules.placing(cell, value)
        if cell not in parts or not all(map(self._state.pieces.takes, parts.values())):
            return False
        clues = with_values(self.grid, parts.items())
        state = self._state.emptied(parts)._replace(clues=clues).spelt([typed])
        return (clues, state.notation) != (self.grid, self.notation) and self._add(state)

    def enter_formula(self, cell: Cell, expression: Expression) -> None:
        """Raises UserError if another cell has another unknown."""
        expressions = self._state.expressions | {cell: expression}
        formulas(expressions)
        self._add(self._state.emptied([cell]).with_expressions(expressions).spelt())

    def holds(self, cell: Cell) -> bool:
        """Whether it has a clue or a formula."""
        return self.grid[cell] is not None or any(f.cell == cell for f in self.rules.formulas)

    def clear(self, cells: Iterable[Cell]) -> bool:
        held = list(filter(self.holds, cells))
        return bool(held) and self._add(self._state.emptied(held).spelt())

    def constrain(self, old: Container[Constraint], new: Iterable[Constraint] = ()) -> None:
        """Put some constraints in the place of others."""
        rules = self._state.rules
        constraints = *(each for each in rules.constraints if each not in old), *new
        if set(constraints) != set(rules.constraints):
            rules = rules.with_constraints(constraints)
            self._add(self._state.emptied(())._replace(rules=_whole(self.kind, rules) or rules))

    def clear_all(self) -> None:
        """Only the kind and the size are left for the next puzzle."""
        if not self.is_blank:
            self._add(self._blank())

    def _blank(self) -> DraftState:
        return DraftState(self.kind, self.kind.rules(self.rules.size).without_constraints)

    def choose_kind(self, name: str) -> None:
        """At the nearest size that the kind has to the writer's own."""
        kind, state = KINDS[name], self._state
        if kind is not self.kind:
            is_begun = clue_count(state.clues) or state.drawn
            wanted = self._own_size if is_begun else self.known_size or kind.default_size
            self._reshape(kind, wanted if wanted in kind.sizes else kind.nearest_size(wanted))

    @property
    def _own_size(self) -> int:
        """The last that did not come of a change of kind."""
        states = self._states[self._now :: -1]
        own = (
            new for new, old in pairwise(states) if new.kind is old.kind or new.clues != old.clues
        )
        return next(own, states[-1]).rules.size

    def choose_size(self, size: int) -> None:
        self._reshape(self.kind, size)

    def choose(self, field: Field[T], value: T) -> None:
        """The other fields stay as they are. Raises UserError where they make no rules together."""
        old = self._state.rules
        fields: dict[str, Any] = self.kind.unusual(old) | {field.name: value}
        rules = self.kind.rules(old.size, **fields).with_constraints(old.constraints)
        self._add(self._state.emptied(())._replace(rules=rules))

    def choose_sum(self, total: Value | None, typed: str = "") -> None:
        """The clues keep their spelling, or the 1 of a half-typed 15/8 would respell 8/8."""
        state = self._state._replace(sum=None)
        notation = notation_of([*state.written(), "" if total is None else typed])
        self._add(state._replace(sum=total, notation=notation))

    def choose_numbers(self, choice: Choice) -> None:
        """Any choice but a list."""
        state = self._with_numbers(choice) if choice == "usual" else self._state
        self._add(state._replace(choice=choice, listed=()).spelt())

    def choose_list(self, words: Sequence[str]) -> None:
        """With no words, the numbers are unsaid again. Raises UserError as `try_list` does."""
        if words:
            self._add(self._with_list(words))
        else:
            self.choose_numbers("unsaid")

    def try_list(self, words: Sequence[str]) -> tuple[Puzzle, Conflict | None]:
        """What it would make. Raises UserError for a list that no clues could put right."""
        return self._with_list(words).read()

    def _with_list(self, words: Sequence[str]) -> DraftState:
        """The size follows from a list of n² numbers, unless they may be the rest of this grid."""
        state, listed = self._with_numbers("list"), values_in(words)
        kind, size, side = state.kind, state.rules.size, isqrt(len(listed))
        if side**2 == len(listed) and (side > size or not clue_count(self.grid)):
            if side > max(kind.offers):
                raise UserError(say("editor.numbers.too_many", largest=max(kind.offers)))
            size = side if side in kind.offers else size
        if len(listed) >= size**2:
            kind.rules(size, listed, notation=notation_of(words))
        state = state._replace(rules=kind.rules(size)).spelt(words)
        return state._replace(listed=listed)

    def _with_numbers(self, choice: Choice) -> DraftState:
        """Missing numbers that are no longer any numbers are a magic square."""
        kind = MAGIC if self.kind is MISSING else self.kind
        rules = kind.rules(self.rules.size)
        return self._state._replace(kind=kind, rules=rules, choice=choice, listed=())

    def _reshape(self, kind: Kind, size: int) -> None:
        """With the fields that were last used at this size, and the constraints that fit."""
        earlier = reversed(self._states[: self._now + 1])
        alike = (old.rules for old in earlier if old.kind is kind and old.rules.size == size)
        rules, written = next(alike, kind.rules(size)).without_constraints, self._state.drawn
        if written and written.kind == kind.name:
            rules = rules.with_constraints(_moved(kind, written.rules, rules))
            rules = _whole(kind, rules) or rules
        self._add(self._state._replace(kind=kind, rules=rules, reshaped=written))

    def _add(self, state: DraftState) -> bool:
        is_new = state != self._state
        if is_new:
            self._states[self._now + 1 :] = [state]
            self._go_to(self._now + 1)
        return is_new


def clue_count(clues: Grid) -> int:
    return len(clues) - clues.count(None)


def _whole(kind: Kind, rules: Rules) -> Rules | None:
    """With the constraints in the kind's own order. None if it has no such rules."""
    if not kind.emblem_rules.constraints and not rules.constraints:
        return rules
    try:
        whole = kind.rules(rules.size, **kind.unusual(rules))
    except UserError:
        return None
    return whole if set(whole.constraints) == set(rules.constraints) else None


def _moved(kind: Kind, old: Rules, new: Rules) -> Iterator[Constraint]:
    """The constraints that can keep their rows and columns."""
    field = kind.field_of_constraints(old.size)
    if not field or old.size == new.size:
        yield from old.constraints
        return
    for each in old.constraints:
        places = [divmod(cell, old.size) for cell in each.cells]
        if max(map(max, places)) < new.size:
            cells = [row * new.size + column for row, column in places]
            with suppress(UserError):
                yield field.from_typed(cells, field.to_typed(each, old.size), new)
