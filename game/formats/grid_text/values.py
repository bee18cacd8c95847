"""From a table of words to values, and from values to a puzzle."""

import re
from collections import Counter
from typing import Any

from game.formats.errors import WhichNumbersError
from game.formats.grid_text import pairs
from game.formats.grid_text.algebra import with_formulas
from game.formats.grid_text.headers import kinds_mentioned
from game.formats.grid_text.inference import infer_kind, seems_magic
from game.formats.grid_text.products import with_products
from game.formats.grid_text.sentences import is_magic
from game.formats.grid_text.table import Table, at_line, refusal
from game.formats.grid_text.words import colour_in, is_blank, letter_in, number_in
from game.kinds.kind import LARGEST_TO_SOLVE, Kind
from game.kinds.magic import MAGIC
from game.kinds.missing import MISSING
from game.kinds.registry import FIELDS, KINDS
from game.making.rest import listed_rules
from game.making.unlisted_magic import possible_puzzles
from game.model.budget import Budget
from game.model.grid import Grid, Value, blanks
from game.model.message import Message, Series, UserError, quoted, say
from game.model.notation import THOUSAND, WHOLE, Notation
from game.model.numbers import LARGEST_NUMBER, write_numbers
from game.model.palette import COLOUR_NAMES
from game.model.puzzle import Puzzle
from game.model.rules import Rules
from game.solving.search import solve

_X = 24  # from this order on, x is a letter like any other
_PENCIL_MARKS = re.compile("1?2?3?4?5?6?7?8?9?")


def to_puzzle(table: Table) -> Puzzle:
    if pairs.is_of_pairs(table):
        puzzle = pairs.to_puzzle(table)
        _require_held(table, KINDS[puzzle.kind], puzzle.rules)
        return puzzle
    table = with_formulas(table)
    values, is_numeric = values_of(table)
    for cell, value in enumerate(values):
        if value and not -LARGEST_NUMBER <= value <= LARGEST_NUMBER:
            cause = say("terms.numbers.too_large", largest=LARGEST_NUMBER)
            raise refusal(table.line_of(cell), cause)
    table = with_stated_box(table)
    clues = tuple(value or None for value in values)
    named = table.stated.kind or (MAGIC.name if "algebra" in table.stated.fields else None)
    kind = KINDS[named] if named else infer_kind(table, clues, is_numeric)
    if kind.has_line_sums and is_numeric:
        table = with_products(table)
        if any(table.stated.fields.get(name) for name in ("products", "algebra")):
            return _of_any_numbers(table, kind, values)
    rules = rules_for(table, kind, values if None in values else clues)
    if not rules.adding:
        _require_colours(table, values)
        require_sum(table, sum(rules.values))
        return Puzzle(kind.name, rules, clues)
    if not is_numeric:
        raise refusal(table.line, say("formats.value.not_numbers", kind=kind.title))
    if rules.numbers and (table.stated.numbers or kind is not MAGIC):
        require_sum(table, rules.line_sum or 0)
        return Puzzle(kind.name, rules, _among(table, rules, values))
    if not rules.values:
        return Puzzle(kind.name, rules, values)
    # Among blanks of another sort, 0 is a number; so is a single 0 among negative numbers.
    zeros, is_usual = values.count(0), all(v is None or rules.pieces.takes(v) for v in clues)
    if (zeros == 1 or not is_usual) if None in values else (zeros == 1 and not is_usual):
        clues = values
    return _unlisted(table, clues)


def _of_any_numbers(table: Table, kind: Kind, values: Grid) -> Puzzle:
    """Products and formulas are solved with no list, so one that is given must add nothing."""
    rules = rules_without_list(table, kind)
    has_blanks = values.count(None) > len(rules.formulas)
    if values.count(0) > 1 and not has_blanks and (rules.products or kind is not MISSING):
        values = tuple(value or None for value in values)
    require_taken(table, rules, values)
    if listed := table.stated.numbers:
        status, solution, *_ = solve(rules, values, Budget())
        gaps = [solution[cell] for cell in blanks(values)] if solution else []
        fits = list(listed) in (sorted(solution or ()), sorted(gaps))
        if status != "none" and not (status == "unique" and fits):
            raise refusal(table.line, say("missing.no_list"))
    return Puzzle(MISSING.name, rules, values)


def rules_without_list(table: Table, kind: Kind) -> Rules:
    """Of a square of products, or with formulas, that is said to be of that kind."""
    if kind not in (MAGIC, MISSING):
        _require_held(table, kind, kind.emblem_rules)
    return rules_for(table.restated(kind=MISSING.name, numbers=None), MISSING, ())


def require_taken(table: Table, rules: Rules, values: Grid) -> None:
    for cell, value in enumerate(values):
        if value is not None and not rules.pieces.takes(value):
            raise refusal(table.line_of(cell), rules.pieces.refusal(table.words[cell]))


def _unlisted(table: Table, clues: Grid) -> Puzzle:
    """A title such as "Magic square" heads either sort of homework, so it settles nothing."""
    first, *others = possible_puzzles(table.size, clues, table.stated.sum, notation_in(table))
    if not others or table.stated.kind:
        return first
    if kinds_mentioned(table.title) == [others[0].kind]:
        return others[0]
    both = say("suspects.which_numbers.both", highest=len(clues))
    cause = say("suspects.which_numbers.refusal", both=both, highest=len(clues))
    raise WhichNumbersError(refusal(table.line, cause).message, (first.kind, others[0].kind))


def values_of(table: Table) -> tuple[Grid, bool]:
    """The value of each cell, with 0 still 0, and whether all are written as numbers."""
    words = table.words
    marks = [word for word in dict.fromkeys(words) if not is_blank(word)]
    numbers = {word: value for word in marks if (value := number_in(word)) is not None}
    letters = {word: value for word in marks if word not in numbers and (value := letter_in(word))}
    colours = {w: colour_in(w) for w in marks if w not in numbers and w not in letters}

    def refuse(key: str, word: str) -> UserError:
        return refusal(table.line_of(words.index(word)), say(key, word=quoted(word)))

    decimals = [word for word in numbers if re.search("[.,']", word)]
    is_named = table.stated.notation not in (None, WHOLE)
    has_decimals = is_named or table.stated.notation_with().has_decimals
    if decimals and all(map(THOUSAND.fullmatch, decimals)) and not has_decimals:
        raise refuse("formats.value.thousand", decimals[0])
    is_pencilled = 4 <= table.size <= 9 and all(map(_PENCIL_MARKS.fullmatch, numbers))
    if is_pencilled and len(numbers) == len(set(words)) > table.size and not seems_magic(table):
        longest = max(words, key=len)
        if len(longest) > 1 and 3 * len(numbers) < 2 * len(words) + len(longest) ** 2:
            raise refuse("formats.value.pencil_marks", longest)
    highest = max(numbers.values(), default=0)
    if letters and (any(numbers.values()) or (table.stated.sum is not None and seems_magic(table))):
        if not seems_magic(table) and 0 < highest <= 9 and max(letters.values()) + 9 <= table.size:
            letters = {word: value + 9 for word, value in letters.items()}  # after 9 comes A
        elif seems_magic(table) or (not table.stated.kind and not 0 < highest <= table.size):
            if twice := next((word for word in letters if words.count(word) > 1), None):
                raise refuse("formats.value.twice", twice)
            letters = {}  # they stand for unknowns
        else:
            are_few = 2 * sum(word in letters for word in words) <= sum(w in marks for w in words)
            odd = next(iter(letters) if are_few else filter(numbers.get, marks))
            raise refuse("formats.value.mixed", odd)
    elif letters and table.size >= _X and not _x_is_blank(table):
        letters |= {"x": _X, "X": _X}
    values = tuple(map({**numbers, **letters, **colours}.get, words))
    if is_hexadecimal(table):
        values = tuple(None if value is None else value + 1 for value in values)
    return values, not letters and not colours


def is_hexadecimal(table: Table) -> bool:
    """The colours are 0 to F, so 0 is no blank."""
    if table.size != 16 or any(row.words.count("0") > 1 for row in table.rows):
        return False
    marks = {word.upper() for word in table.words if not is_blank(word)}
    return "0" in marks and not marks <= set("0123456789") and marks <= set("0123456789ABCDEF")


def notation_in(table: Table) -> Notation:
    """As the clues, the sum and the list are written."""
    # There may be millions of whole numbers, and they matter only among fractions.
    words = table.words
    notation = table.stated.notation_with(word for word in words if not word.isdigit())
    return table.stated.notation_with(words) if notation.has_fractions else notation


def _x_is_blank(table: Table) -> bool:
    others = {word.lower() for word in table.words if is_blank(word)} - {"x"}
    return not others and any(sum(w in ("x", "X") for w in row.words) > 1 for row in table.rows)


def with_stated_box(table: Table) -> Table:
    """It overrules any that is drawn."""
    if not (box := table.stated.box):
        return table
    if box[0] * box[1] != table.size:
        cause = say("formats.kind.other_boxes", height=box[0], width=box[1], size=table.size)
        raise refusal(table.line, cause)
    return table._replace(box=box, boxes_are_sure=True)


def rules_for(table: Table, kind: Kind, clues: Grid, largest: int = LARGEST_TO_SOLVE) -> Rules:
    stated = table.stated
    notation = notation_in(table) if is_magic(stated) else None
    fields: dict[str, Any] = stated.fields | {"box": table.box, "notation": notation}
    for field in kind.fields:
        if field.is_required and field.name not in fields and table.size > 1:
            raise refusal(table.line, field.lacking)
    with at_line(table.line):
        if stated.numbers and kind.takes_numbers and len(stated.numbers) < len(clues):
            rules = listed_rules(kind, stated.numbers, clues, stated.sum, notation)
        else:
            rules = kind.rules(table.size, largest=largest, **fields)
    _require_held(table, kind, rules)
    return rules


def _require_held(table: Table, kind: Kind, rules: Rules) -> None:
    """Any kind's lines have a sum, which is checked with its numbers.

    `--kind latin` is the way to ask for a sudoku without its boxes, or a jigsaw without regions.
    """
    is_overruled = table.flags.kind and kind.family != "clues"
    spared = ("sum", "box", "regions") if is_overruled else ("sum",)
    stated = {FIELDS[name]: v for name, v in table.stated.fields.items() if name not in spared}
    if lost := kind.lacking(rules, stated):
        name = say(f"formats.field.{lost.name}")
        raise refusal(table.line, say("formats.kind.lacks", kind=kind.title, name=name))


def require_sum(table: Table, made: Value) -> None:
    if table.stated.sum is not None and table.stated.sum != made:
        write = notation_in(table).write
        cause = say("formats.sum.other", told=write(table.stated.sum), made=write(made))
        raise refusal(table.line, cause)


def _require_colours(table: Table, values: Grid) -> None:
    size = table.size
    for cell, value in enumerate(values):
        if value and value not in range(size + 1):
            word = quoted(table.words[cell])
            cause: Message = say("formats.value.no_such_colour", word=word, size=size)
            if colour_in(word):
                names = [say(f"terms.colour.{name}") for name in COLOUR_NAMES[:size]]
                cause = say("formats.value.use_colours", cause=cause, colours=Series(tuple(names)))
            if number_in(word) is not None and table.stated.kind is None:
                cause = say("formats.value.perhaps_magic", cause=cause)
            raise refusal(table.line_of(cell), cause)
    zeros = [divmod(cell, size) for cell, value in enumerate(values) if value == 0]
    is_once_a_line = all(len(set(places)) == len(zeros) for places in zip(*zeros, strict=True))
    if zeros and is_once_a_line and None in values and size not in values:
        raise refusal(table.rows[zeros[0][0]].line, say("formats.value.zero_colour", size=size))


def _among(table: Table, rules: Rules, values: Grid) -> Grid:
    """A clue given twice is a puzzle with no solution; a clue outside the set is a wrong set."""
    counts = Counter(values)
    if 0 not in rules.values:
        values = tuple(value or None for value in values)
    elif counts[0] > rules.pieces.every.count(0) and not counts[None]:
        raise refusal(table.line_of(values.index(0)), say("formats.value.zero_is_number"))
    for cell, value in enumerate(values):
        if value is not None and value not in rules.values:
            word = quoted(table.words[cell])
            numbers = quoted(write_numbers(rules.pieces.every, rules.notation))
            cause = say("formats.value.not_among", word=word, numbers=numbers)
            raise refusal(table.line_of(cell), cause)
    return values
