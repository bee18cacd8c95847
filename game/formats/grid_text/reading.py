"""Puzzles and squares from whatever people bring. `docs/grid-text.md` lists the forms."""

from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse, islice
from typing import NamedTuple, TypeVar

from game.formats.errors import AmbiguousKindError, WhichNumbersError
from game.formats.grid_text.headers import kinds_mentioned
from game.formats.grid_text.inference import trial
from game.formats.grid_text.pairs import is_of_pairs
from game.formats.grid_text.scanner import scan
from game.formats.grid_text.sentences import (
    OF_PRODUCTS,
    plain_text,
    require_understood,
    with_all_that_is_said,
)
from game.formats.grid_text.table import Stated, Table, refusal, stated_numbers, stated_sum
from game.formats.grid_text.values import is_hexadecimal, to_puzzle, values_of
from game.formats.grid_text.words import are_integers, is_blank, is_cell, letter_in
from game.formats.sources import LIMIT, too_big
from game.kinds.kind import LARGEST_TO_SOLVE
from game.kinds.registry import KINDS
from game.model.algebra import is_algebra
from game.model.grid import Value, blanks, spots, to_rows
from game.model.message import Message, UserError, quoted, say
from game.model.puzzle import Puzzle
from game.text.phrases import brief
from game.text.sentences import printable

LARGEST_TO_CHECK = 2000
_LONGEST_TITLE = 80

_Meaning = TypeVar("_Meaning")


class Reading(NamedTuple):
    puzzle: Puzzle
    title: str
    line: int  # from 1
    inferred: bool  # nobody named the kind, so say which it is
    passed_over: tuple[str, ...] = ()  # the lines that were neither comments nor used
    notes: tuple[Message, ...] = ()  # the choices that were made in reading it
    is_from_words: bool = False  # a title or a sentence gave it some of its rules

    @property
    def was_interpreted(self) -> bool:
        """Whether to say what it was read as. A square of sums always has numbers to settle."""
        return bool(self.inferred or self.is_from_words or self.notes or self.puzzle.rules.adding)


class FullSquare(NamedTuple):
    rows: list[list[Value]]
    table: Table
    passed_over: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()
    paired: Puzzle | None = None  # an Euler square, which has no `rows`


def read_puzzles(
    text: str, kind: str | None = None, numbers: Sequence[str] | None = None, sum: str = ""
) -> Iterator[Reading]:
    """Each puzzle in turn: at least one, or a UserError. The arguments overrule the text."""
    if len(text) > LIMIT:
        raise too_big(LIMIT)
    tables = scan(text, LARGEST_TO_SOLVE, flags_of(kind, numbers, sum))
    return (reading_of(table) for table in tables)  # `map` would end quietly at a StopIteration


def flags_of(kind: str | None, numbers: Sequence[str] | None, sum: str) -> Stated:
    return Stated(kind).over(stated_numbers(numbers or ())).over(stated_sum(sum))


def reading_of(table: Table) -> Reading:
    before = table.flags.over(table.stated)
    puzzle, table, notes = _choose(table, to_puzzle, lambda p: trial(p.rules, p.clues))
    rules = puzzle.rules
    values = rules.numbers or rules.values_at(0)
    require_understood(table, KINDS[puzzle.kind], values, rules.line_sum, rules.box, rules.letter)
    if not (rules.values or rules.products or rules.formulas) and table.stated.kind != puzzle.kind:
        notes += (say("formats.note.any_numbers", highest=table.size**2),)
    if letters := _letters_for_blanks(table, puzzle):
        notes += (say("formats.note.letters", letters=brief(letters), count=len(letters)),)
    if is_hexadecimal(table):
        notes += (say("formats.note.hexadecimal"),)
    inferred = table.stated.kind is None
    if inferred and puzzle.kind in kinds_mentioned(table.title):  # so its title was used
        table = table._replace(asides=tuple(a for a in table.asides if table.title not in a.text))
    if rules.products:  # as were the lines that said so
        asides = (each for each in table.asides if not OF_PRODUCTS.search(plain_text(each.text)))
        table = table._replace(asides=tuple(asides))
    unused, is_from_words = _passed_over(table), table.stated != before
    return Reading(puzzle, title_of(table), table.line, inferred, unused, notes, is_from_words)


def _letters_for_blanks(table: Table, puzzle: Puzzle) -> list[str]:
    """Each may be a slip, such as S for 5."""
    if not puzzle.rules.adding:
        return []
    words, formulas = table.words, {each.cell for each in puzzle.rules.formulas}
    gaps = (words[cell] for cell in blanks(puzzle.clues) if cell not in formulas)
    return [word for word in gaps if letter_in(word) and not is_blank(word)]


def read_square(
    text: str, kind: str | None = None, numbers: Sequence[str] | None = None, sum: str = ""
) -> FullSquare:
    """The one full square in the text. Here 0 is a value."""
    first, *others = islice(scan(text, LARGEST_TO_CHECK, flags_of(kind, numbers, sum)), 2)
    if others:
        raise refusal(others[0].line, say("formats.grid.second_square"))
    if is_of_pairs(table := with_all_that_is_said(first)):
        puzzle = to_puzzle(table)
        require_understood(table, KINDS[puzzle.kind], range(1, table.size + 1), None, None)
        if gaps := spots(blanks(puzzle.clues), table.size):
            raise refusal(table.line_of(gaps[0]), say("formats.value.blank"))
        return FullSquare([], table, _passed_over(table), paired=puzzle)
    rows, table, notes = _choose(first, _full, lambda _: "unique")
    return FullSquare(rows, table, _passed_over(table), notes)


def title_of(table: Table) -> str:
    return printable(table.title[:_LONGEST_TITLE].strip())


def _full(table: Table) -> list[list[Value]]:
    if all(are_integers(row.words) for row in table.rows):
        return [list(map(int, row.words)) for row in table.rows]
    if formula := next(filter(is_algebra, filterfalse(is_cell, table.words)), None):
        raise refusal(table.line, say("algebra.not_to_check", word=quoted(formula)))
    values, _ = values_of(table)
    if None in values:
        raise refusal(table.line_of(values.index(None)), say("formats.value.blank"))
    return to_rows([value or 0 for value in values], table.size)


def _choose(
    table: Table, read: Callable[[Table], _Meaning], judge: Callable[[_Meaning], str]
) -> tuple[_Meaning, Table, tuple[Message, ...]]:
    """Of the grids that other margins leave, the one that is a puzzle. In doubt it refuses."""
    if not table.others:
        table = with_all_that_is_said(table)
        return read(table), table, ()
    found: list[tuple[_Meaning, Table, str]] = []
    for rows in (table.rows, *table.others):
        is_plain = table.is_plain and rows is table.rows
        try:
            each = with_all_that_is_said(table._replace(rows=rows))
            found.append((meaning := read(each), each, judge(meaning)))
        except UserError as error:
            kinds = error.kinds if is_plain and isinstance(error, AmbiguousKindError) else ()
            settled = (each.restated(kind=kind) for kind in kinds)
            if any(judge(read(one)) == "unique" for one in settled):
                raise
            if isinstance(error, WhichNumbersError):  # these margins may well be the right ones
                raise refusal(table.line, say("formats.grid.margins")) from None
            continue
        if is_plain and found[0][2] in ("unique", "unknown"):
            return meaning, each, ()
    unique = [one for one in found if one[2] == "unique"]
    if len(unique) == 1:
        meaning, each, _ = unique[0]
        return meaning, each, (say("formats.note.margins", size=each.size, line=each.line),)
    solvable = [one for one in found if one[2] != "none"] or found
    is_plain = table.is_plain and (not found or solvable[0][1].rows is table.rows)
    if found and (len(solvable) > 1 or not is_plain):
        raise refusal(table.line, say("formats.grid.margins"))
    return _choose(table._replace(others=()), read, judge)


def _passed_over(table: Table) -> tuple[str, ...]:
    rows = {row.line for row in table.rows}
    lines = (text.strip() for number, text in sorted(table.asides) if number not in rows)
    return tuple(quoted(text, 2000) for text in lines if any(map(str.isalnum, text)))
