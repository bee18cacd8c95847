"""Towers: a Latin square of heights, with clues round it that count the towers in sight."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from random import Random
from typing import Any

from game.kinds.fields.field import Field, Slot
from game.kinds.kind import Kind, Solver, Variety
from game.kinds.latin import LATIN, cyclic
from game.model.budget import Budget
from game.model.grid import Cell, Square
from game.model.message import UserError, quoted, say
from game.model.packing import Digit, Unpacker
from game.model.pieces import Heights
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.towers import ROOM_FOR_VIEWS, SIDES, Side, View, edges_of, rule_picture, views_of
from game.model.units import all_different, rows_and_columns

Views = tuple[View, ...]

ORDERS = range(2, 10)


def _require_order(size: int) -> None:
    if size not in ORDERS:
        raise UserError(say("towers.bad.order", smallest=ORDERS[0], largest=ORDERS[-1]))


def _checked(views: Iterable[View], size: int) -> Views:
    """In the order of the edges. Raises UserError unless they are of this board."""
    _require_order(size)
    by_cells = {view.cells: view for view in views}
    if other := {len(cells) for cells in by_cells} - {size}:
        raise UserError(say("towers.bad.other_order", order=min(other), size=size))
    return tuple(by_cells[cells] for cells in edges_of(size) if cells in by_cells)


def _counts_of(views: Iterable[View], size: int) -> list[int]:
    """One for each edge, with 0 for no clue."""
    counts = {view.cells: view.count for view in views}
    return [counts.get(cells, 0) for cells in edges_of(size)]


def by_side(views: Iterable[View], size: int) -> dict[Side, list[int | None]]:
    counts = iter(_counts_of(views, size))
    return {side: [count or None for count in islice(counts, size)] for side in SIDES}


def _from_counts(counts: Iterable[int | None], size: int) -> Views:
    pairs = zip(edges_of(size), counts, strict=True)
    return tuple(View(cells, count) for cells, count in pairs if count)


class _Views(Field[Views]):
    name = "towers"
    headings = ()  # they stand round the grid
    is_required = True

    def of(self, rules: Rules) -> Views | None:
        views = tuple(each for each in rules.constraints if isinstance(each, View))
        return views if isinstance(rules.pieces, Heights) else None

    def to_json(self, value: Views, rules: Rules) -> object:
        return by_side(value, rules.size)

    def from_json(self, member: Any, size: int) -> Views | None:
        """A side that is left out has no clues."""
        if type(member) is not dict or not member.keys() <= set(SIDES) or size not in ORDERS:
            return None
        sides = [member.get(side, [None] * size) for side in SIDES]
        if any(type(side) is not list or len(side) != size for side in sides):
            return None
        counts = [count for side in sides for count in side]
        fits = all(count is None or (type(count) is int and 0 <= count <= size) for count in counts)
        return _from_counts(counts, size) if fits else None

    def write(self, value: Views, rules: Rules) -> str:
        """One for each edge, between strokes, as in Simon Tatham's IDs."""
        return "/".join(str(count or "") for count in _counts_of(value, rules.size))

    def read(self, text: str) -> Views:
        words = [word.strip() or "0" for word in text.split("/")]
        size, spare = divmod(len(words), len(SIDES))
        if spare:
            raise UserError(say("towers.text.count"))
        _require_order(size)
        for edge, word in zip(edges_of(size).values(), words, strict=True):
            if word not in map(str, range(size + 1)):
                cause = say("towers.bad.clue", word=quoted(word), edge=edge.name, size=size)
                raise UserError(cause)
        return _from_counts(map(int, words), size)

    def digits(self, value: Views | None, size: int) -> Iterator[Digit]:
        return ((count, size + 1) for count in _counts_of(value or (), size))

    def take(self, code: Unpacker, size: int) -> Views:
        _require_order(size)
        return _from_counts([code.take(size + 1) for _ in edges_of(size)], size)

    def turned(self, value: Views, destination: Sequence[Cell]) -> Views:
        return tuple(view.turned(destination) for view in value)

    def slots(self, size: int) -> list[Slot]:
        counts = range(1, size + 1)
        return [
            Slot(*edge.place, edge.name, {str(count): View(cells, count) for count in counts})
            for cells, edge in edges_of(size).items()
        ]


EDGE_CLUES = _Views()


def _rules(size: int, views: Views | None) -> Rules:
    """Where no clues are stated it has those of an example, for the pictures."""
    _require_order(size)
    views = views_of(cyclic(size)) if views is None else _checked(views, size)
    return Rules(size, Heights(size), all_different(rows_and_columns(size)), views, ROOM_FOR_VIEWS)


def _sample(usual: Rules, variety: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    _, square = LATIN.sample(usual, variety, rng, budget)
    return usual.with_constraints(views_of(square)), square


def _solver() -> Solver:
    from game.kinds.loosening import cells_then_constraints
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.rungs import LATIN_RUNGS
    from game.solving.colour.towers import LONG_LIST, TOWER_RUNGS

    rungs = LATIN_RUNGS._replace(beyond=(LONG_LIST, *LATIN_RUNGS.beyond))
    rungs = rungs.deferring("swordfish", "xy_chain").plus(*TOWER_RUNGS)
    digger = cells_then_constraints(views_of, easy_keeps_all=True)
    return Solver(ColourLadder(rungs, lambda size: size // 2), digger)


TOWERS = Kind(
    name="towers",
    code=11,
    offers={3: (Level.EASY, Level.MEDIUM)} | dict.fromkeys(range(4, 8), tuple(Level)),
    default_size=5,
    daily_sizes={Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 5, Level.EXPERT: 6},
    first_daily=date(2027, 1, 4),
    emblem=cyclic(3),
    make_rules=_rules,
    fields=(EDGE_CLUES,),
    sample=_sample,
    load_solver=_solver,
    family="clues",
    board_style="soft",
    rule_pictures=dict.fromkeys((3, 4), rule_picture),
    depths={Level.HARD: {6: 2}, Level.EXPERT: {6: 2}},
)
