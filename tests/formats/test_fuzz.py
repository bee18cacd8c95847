"""Whatever goes in, a puzzle or a sentence comes out."""

from random import Random

import pytest

from game.formats.grid_text.reading import read_square
from game.formats.grid_text.writing import write_puzzle
from game.formats.share_code import decode, encode, looks_like_code
from game.formats.sources import read_file
from game.making.suspects import find_suspects
from game.model.budget import Budget
from game.model.message import UserError
from game.model.packing import number_digits
from tests.formats.forms import FORMS, SHORT_FORMS, rows_of
from tests.formats.samples import (
    LATIN,
    MAGIC,
    NEGATIVE,
    SUDOKU,
    SUDOKU_LINE,
    read,
    refusal_of,
    sentence_of,
)
from tests.formats.test_share_code import by_the_manual

SEEDS = [
    *(form(rows_of(each)) for form in FORMS.values() for each in (LATIN, MAGIC)),
    *(form(rows_of(SUDOKU)) for form in SHORT_FORMS.values()),
    *[write_puzzle(NEGATIVE), encode(NEGATIVE), "2x2:2f1_4f4", f"{SUDOKU_LINE},Easy"] * 4,
    *[f'{{"kind": "magic", "numbers": [1, 2], "title": "a", "code": "{encode(MAGIC)}"}}'] * 4,
    *["red . azul\n. A .\n. . .", "1 2\n2 1", "1", '[{"grid": ["1.", ".1"]}]'] * 4,
]
PIECES = [
    *"\n\n\n  \t,,;|‖-+=.0019xAz_*#:[](){}\"'/\\\0\x1b²٣ßİ\ud800−│",
    *[
        "kind: ",
        "numbers: ",
        "null",
        "[]",
        "{}",
        '""',
        "9" * 400,
        "1e9",
        "3x3:",
        "..",
        "---",
        "\n,,\n",
    ],
]


def mutated(rng):
    text = rng.choice(SEEDS)
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 3, 12, 200])
        patch = rng.choice(["", *rng.choices(PIECES, k=4), text[start:end] * 2, rng.choice(SEEDS)])
        text = text[:start] + patch + text[end:]
    return text


def outcome(reader, *arguments):
    try:
        return reader(*arguments)
    except UserError as error:
        assert sentence_of(error)
        return None


@pytest.mark.parametrize("seed", range(3))
def test_damaged_text(seed):
    rng = Random(seed)
    accepted = 0
    for _ in range(350):
        text = mutated(rng)
        for found in outcome(read, text, rng.choice([None, None, "latin", "magic"])) or ():
            assert len(found.clues) == found.rules.size**2
            assert all(clue is None or found.rules.pieces.takes(clue) for clue in found.clues)
            accepted += 1
        square = outcome(lambda text: read_square(text).rows, text) or []
        assert all(len(row) == len(square) for row in square)
        assert outcome(decode, text) is None or looks_like_code(text)
    assert 25 < accepted < 300


def test_random_bytes(tmp_path):
    rng = Random(0)
    for _ in range(150):
        mark = rng.choice([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"\xff\xfe\0\0"])
        (tmp_path / "noise").write_bytes(mark + rng.randbytes(rng.randrange(40)))
        assert outcome(lambda: read(read_file(tmp_path / "noise"))) is None


def test_random_codes_with_right_check_digits():
    rng = Random(0)
    decoded = 0
    for _ in range(400):
        fields = [(rng.randrange(3), 8), (rng.randrange(9), 32), (rng.getrandbits(40), 1)]
        code = by_the_manual("C", fields)
        if found := outcome(decode, code):
            assert encode(found).replace("-", "") == code
            decoded += 1
    assert decoded > 50


@pytest.mark.parametrize("power", [40, 5000])
def test_a_code_holds_no_number_that_a_save_could_not(power):
    def with_sum(total):
        return by_the_manual("C", [(3, 8), (2, 32), (0, 5), (1, 2), *number_digits(total)])

    assert decode(with_sum(10**40 - 1)).rules.sum == 10**40 - 1
    with pytest.raises(UserError, match="mistyped"):
        decode(with_sum(10**power))


def test_a_string_past_the_largest_order_is_refused():
    assert read(f"Giant,1{'.' * (32**2 - 1)}", "latin")[0].rules.size == 32
    assert "the limit is order 32" in refusal_of(read, f"Giant,1{'.' * (33**2 - 1)}")


def test_trying_each_formula_in_turn_keeps_to_the_budget():
    ((_, rules, clues),) = read("sum: 1\nx+1 x+2 x+4\nx+8 x+16 x+32\n2x 3x 4x")
    assert find_suspects(rules, clues, Budget()).is_whole
    assert not find_suspects(rules, clues, Budget(nodes=5)).is_whole


def test_a_code_holds_no_boxes_that_are_mere_lines():
    def with_height(height):
        return by_the_manual("C", [(2, 8), (5, 32), (0, 37), (height, 33)])

    assert decode(with_height(3)).rules.box == (3, 2)
    assert all("mistyped" in refusal_of(decode, with_height(height)) for height in (1, 6))
