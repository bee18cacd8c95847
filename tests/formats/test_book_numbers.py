"""Decimals and fractions stay as the book has them, wherever a puzzle goes."""

import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.grid_text.copying import write_table
from game.formats.grid_text.reading import read_puzzles
from game.formats.grid_text.writing import write_puzzle
from game.formats.rule_fields import fields_of, json_rows, rules_from
from game.formats.share_code import decode, encode
from game.kinds.registry import KINDS
from game.model.message import UserError
from game.model.notation import Notation, exact, parse_notation
from game.model.puzzle import Puzzle
from game.text.sentences import plain

NOTATIONS = ["point", "comma", "fraction", "mixed", "like/8", "mixed/8; 9/8", "fraction; 2/8; 0,5"]
LO_SHU = (8, 1, 6, 3, 5, 7, 4, 9, 2)


def read(text, **flags):
    (reading,) = read_puzzles(text, **flags)
    return reading.puzzle


@st.composite
def puzzles(draw):
    first, below = draw(st.integers(-9, 20)), draw(st.sampled_from([3, 8, 10]))
    square = [exact(Fraction(first + count, below)) for count in LO_SHU]
    clues = tuple(value if draw(st.booleans()) else None for value in square)
    notation = parse_notation(draw(st.sampled_from(NOTATIONS)))
    if draw(st.booleans()):
        return Puzzle("magic", KINDS["magic"].rules(3, square, notation=notation), clues)
    total = draw(st.sampled_from([None, exact(sum(square[:3]))]))
    return Puzzle("missing", KINDS["missing"].rules(3, sum=total, notation=notation), clues)


@given(puzzles())
def test_a_puzzle_comes_back_from_every_form(puzzle):
    kind, rules, clues = puzzle
    record = json.dumps({"kind": kind, "rows": json_rows(clues, rules), **fields_of(rules)})
    assert rules_from(KINDS[kind], 3, json.loads(record)) == rules
    assert decode(encode(puzzle)) == puzzle
    for text in record, encode(puzzle), write_puzzle(puzzle), write_table(puzzle):
        assert read(text) == puzzle, text


@pytest.mark.parametrize(
    ("said", "row", "listed"),
    [
        ("numbers: 0,1; 0,2; … 0,9", "0,8 | 0,1 | .", "0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8 0,9"),
        ("numbers: 2, 3, 4, 5, 6, 7 and 9", "8 1 .", "1 2 3 4 5 6 7 8 9"),
        ("numbers: 2/8, 3/8, …, 8/8", "9/8 1/8 .", "1/8 2/8 3/8 4/8 5/8 6/8 7/8 8/8 9/8"),
        ("numbers: 1, 2, 3, 5, 6, 7, 8", "4 0 .", "0 1 2 3 4 5 6 7 8"),
        ("Use the numbers 2, 4, 6, …, 18.", "16 2 .", "2 4 6 8 10 12 14 16 18"),
        ("Place 4, 6, 8, 10, 12, 14 and 18.", "16 2 .", "2 4 6 8 10 12 14 16 18"),
        ("Del 1 al 5, de 0,5 en 0,5", ". . .", "1 1,5 2 2,5 3 3,5 4 4,5 5"),
        ("Use 1 to 5 in steps of 1/2", ". . .", "1 3/2 2 5/2 3 7/2 4 9/2 5"),
        ('numbers,"1,1","1,2","…","1,9"', ". . .", "1,1 1,2 1,3 1,4 1,5 1,6 1,7 1,8 1,9"),
        ("Use ½, 1, 1½, …, 4½", "4 ½ .", "1/2 1 1 1/2 2 2 1/2 3 3 1/2 4 4 1/2"),
        (
            "Completa con los números 0,1; 0,2; … 0,9. Cada fila suma 1,5.",
            "0,8 | 0,1 | .",
            "0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8 0,9",
        ),
        (
            "Con los números del 0,1 al 0,9",
            "0,8 | 0,1 | .",
            "0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8 0,9",
        ),
    ],
)
def test_a_list_binds_as_the_book_prints_it(said, row, listed):
    empty = ". | . | ." if "|" in row else ". . ."
    kind, rules, _ = read(f"{said}\n{row}\n{empty}\n{empty}")
    assert (kind, " ".join(map(rules.pieces.write, rules.numbers))) == ("magic", listed)


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("numbers: 2, 3, 4, 5, 6", "or of the 7 still to place, but this list has 5"),
        ("Use the numbers 2, 3, 4, 5, 6", "or of the 7 still to place, but this list has 5"),
        ("Usa los números 0,5, 1, 1,5, 2, 2,5, 3, 3,5", "could be one number or two"),
        ("notation: roman", "is not a notation"),
    ],
)
def test_a_list_that_is_not_understood_stops_the_answer(said, cause):
    with pytest.raises(UserError) as caught:
        read(f"{said}\n8 1 .\n. . .\n. . .")
    assert cause in plain(caught.value.message, "en")


def test_clues_in_eighths_keep_them():
    _, rules, _ = read("sum: 15/8\n8/8 . 6/8\n. . .\n. . 2/8")
    assert rules.notation == Notation("like", 8)
    assert json_rows((Fraction(1, 4), 1, *[None] * 7), rules)[0] == ["2/8", 1, None]
