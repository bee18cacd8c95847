"""A full square, judged by the rules of the kind that it is said to be, or else looks like."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from math import lcm
from statistics import mode
from typing import NamedTuple

from game.formats.grid_text.headers import kinds_mentioned
from game.formats.grid_text.inference import seems_magic
from game.formats.grid_text.products import with_products
from game.formats.grid_text.reading import LARGEST_TO_CHECK, FullSquare
from game.formats.grid_text.sentences import require_understood
from game.formats.grid_text.table import Table, refusal
from game.formats.grid_text.values import (
    require_sum,
    require_taken,
    rules_for,
    rules_without_list,
    with_stated_box,
)
from game.formats.grid_text.variants import VARIANTS
from game.formats.grid_text.words import number_in
from game.kinds.devil import DEVIL
from game.kinds.kind import LARGEST_TO_SOLVE, Kind
from game.kinds.latin import LATIN
from game.kinds.magic import MAGIC
from game.kinds.missing import MISSING
from game.kinds.registry import KINDS
from game.kinds.sudoku import SUDOKU
from game.making.suspects import Suspects, find_suspects
from game.model.budget import Budget
from game.model.grid import Cell, Square, Value, from_rows, spots, to_rows
from game.model.message import Argument, Message, say
from game.model.notation import exact
from game.model.pieces import Pairs
from game.model.puzzle import Puzzle
from game.text.faults import broken_rules, wrong_numbers
from game.workshop.properties import Properties, intended_sum, properties


class Report(NamedTuple):
    """`puzzle` is None for a very large square whose properties alone show that it is right."""

    kind: str
    properties: Properties  # of a square of pairs, with its pairs numbered
    constant: Value | None  # the sum of every row and column, if they agree
    puzzle: Puzzle | None = None
    is_named: bool = False  # its kind was stated, or shown by a title or by drawn boxes
    is_right: bool = True
    faults: tuple[Message, ...] = ()
    suspects: Suspects = Suspects((), is_whole=True)
    notes: tuple[Message, ...] = ()


def check(square: FullSquare, budget: Callable[[], Budget]) -> Report:
    """The budget limits only the search for suspects."""
    if puzzle := square.paired:
        size = puzzle.rules.size
        found, constant = _properties(to_rows(Pairs(size).numbered(puzzle.clues), size))
        names = [puzzle.rules.pieces.name(half or 0) for half in puzzle.clues]
        return _judged(Report(puzzle.kind, found, constant, is_named=True), puzzle, names, budget)
    table, values = with_stated_box(square.table), from_rows(square.rows)
    found, constant = _properties(square.rows)
    named, plain = _kinds(table, values, found)
    kind = named or plain
    if kind.has_line_sums and (said := with_products(table)).stated.fields.get("products"):
        puzzle = _of_products(said, kind, values)
        require_understood(table, MISSING, (), puzzle.rules.sum, None)
        report = Report(MISSING.name, found, constant, is_named=True)
        return _judged(report, puzzle, table.words, budget)
    usual_sum = table.size * (len(values) + 1) // 2
    is_within = found.normal or all(value in range(1, len(values) + 1) for value in values)
    could_be_usual = is_within and table.stated.sum in (None, usual_sum)
    has_two_readings = could_be_usual and found.magic and not (found.normal or table.stated.kind)
    is_unlisted = kind is MAGIC and not table.stated.numbers
    if is_unlisted and (has_two_readings or not could_be_usual):
        kind = MISSING
    _require_understood(table, kind, constant)
    report = Report(kind.name, found, constant, is_named=named is not None)
    if table.size > LARGEST_TO_SOLVE and _is_plainly_right(report, table):
        return report
    report = _judged(report, _puzzle(kind, table, square.rows), table.words, budget)
    if is_unlisted and has_two_readings:
        usual = rules_for(table, MAGIC, values, LARGEST_TO_CHECK)
        note = say("check.any_numbers", highest=len(values))
        return report._replace(faults=tuple(wrong_numbers(usual, values)), notes=(note,))
    return report


def _of_products(table: Table, kind: Kind, square: Square) -> Puzzle:
    """A product that is not told is the one that most lines make."""
    rules = rules_without_list(table, kind)
    require_taken(table, rules, square)
    if table.stated.numbers not in (None, tuple(sorted(square))):
        raise refusal(table.line, say("missing.no_list"))
    product = rules.sum or mode(line.so_far(square) for line in rules.adding)
    rules = MISSING.rules(table.size, product=product, notation=rules.notation)
    return Puzzle(MISSING.name, rules, square)


def _require_understood(table: Table, kind: Kind, constant: Value | None) -> None:
    """With no rules at hand, since those of a very large square take too much room."""
    size, stated = table.size, table.stated
    count = size**2 if kind.family == "sums" else size
    values = () if kind is MISSING else stated.numbers or range(1, count + 1)
    total = stated.sum or (sum(values) // size if values else constant)
    box = rules_for(table, kind, (), LARGEST_TO_CHECK).box if kind.takes("box") else None
    require_understood(table, kind, values, total, box)


def _properties(rows: list[list[Value]] | list[list[int]]) -> tuple[Properties, Value | None]:
    """They are worked out in whole numbers."""
    scale = lcm(*{value.denominator for row in rows for value in row})
    found = properties(rows if scale == 1 else [[int(v * scale) for v in row] for row in rows])
    constant = None if found.constant is None else exact(Fraction(found.constant, scale))
    return found._replace(normal=found.normal and scale == 1), constant


def _kinds(table: Table, values: Square, found: Properties) -> tuple[Kind | None, Kind]:
    """The kind that something names, if any, and the plainest that the square could be."""
    has_few_values = len(set(values)) <= table.size + table.size // 2
    is_numeric = number_in(table.rows[0].words[0]) is not None
    is_of_sums = is_numeric and (seems_magic(table) or not has_few_values)
    plain = MAGIC if is_of_sums or (is_numeric and found.magic and not found.latin) else LATIN
    if table.stated.kind:
        return KINDS[table.stated.kind], plain
    titled = [KINDS[name] for name in kinds_mentioned(table.title) if name not in VARIANTS]
    titled = [kind for kind in titled if kind.has_line_sums == is_of_sums]
    if table.box and not is_of_sums and titled in ([], [LATIN]):
        return SUDOKU, plain
    return titled[0] if len(titled) == 1 else None, plain


def _is_plainly_right(report: Report, table: Table) -> bool:
    """Rules list every cell of every line, which at order 2,000 takes a gigabyte."""
    found, stated = report.properties, table.stated
    holds = {
        LATIN.name: found.latin,
        MISSING.name: found.magic,
        MAGIC.name: found.magic and found.normal,
        DEVIL.name: found.pandiagonal and found.normal,
    }
    is_as_stated = not stated.numbers and stated.sum in (None, report.constant)
    return is_as_stated and holds.get(report.kind, False)


def _puzzle(kind: Kind, table: Table, rows: list[list[Value]]) -> Puzzle:
    values = from_rows(rows)
    if kind.takes("sum") and table.stated.sum is None:
        table = table.restated(sum=intended_sum(rows))
    rules = rules_for(table, kind, values, LARGEST_TO_CHECK)
    if rules.line_sum is not None:
        require_sum(table, rules.line_sum)
    elif rules.values and not rules.constraints:  # any n symbols will do
        symbols = [value for value, _ in Counter(values).most_common()]
        require_sum(table, sum(symbols if len(symbols) == table.size else rules.values))
        values = _as_colours(values, symbols, table.size)
    return Puzzle(kind.name, rules, values)


def _as_colours(values: Square, commonest_first: list[Value], size: int) -> Square:
    """The n commonest symbols become 1 to n, so that a square of 0 to n - 1 is Latin too."""
    if all(symbol in range(1, size + 1) for symbol in commonest_first[:size]):
        return values
    symbols = [*sorted(commonest_first[:size]), *commonest_first[size:]]
    colours = {symbol: colour for colour, symbol in enumerate(symbols, start=1)}
    return tuple(colours[value] for value in values)


def _judged(
    report: Report, puzzle: Puzzle, names: list[str] | list[Argument], budget: Callable[[], Budget]
) -> Report:
    _, rules, square = puzzle
    if rules.is_solved(square):
        return report._replace(puzzle=puzzle)
    # Every line's sum is known by now, so only a change to one of its own cells can mend a unit.
    broken = [unit for unit in rules.units if unit.clashes(square)]
    shared: set[Cell] = set(range(rules.size**2))
    shared = shared.intersection(*(spots(unit.cells, rules.size) for unit in broken))
    if rules.pieces.unused(square).total() > len(rules.halves(0)):  # more than one cell can hold
        shared = set()
    return report._replace(
        puzzle=puzzle,
        is_right=False,
        faults=tuple(broken_rules(rules, square, broken, names)),
        suspects=find_suspects(rules, square, budget(), among=shared),
    )
