from bisect import bisect_right
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.share_code import ALPHABET, decode, encode, is_intact, looks_like_code
from game.kinds.registry import KINDS
from game.model.notation import Notation, exact
from game.model.puzzle import Puzzle
from tests.formats.samples import LATIN, MAGIC, NEGATIVE, SUDOKU, puzzle, puzzles, refusal_of

SAGRADA = puzzle(
    "magic",
    "1 14 . 4 / . 7 6 . / . 10 10 . / 13 . . 15",
    (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 13, 14, 14, 15),
)
# Players keep these on paper. A change that breaks one needs a new version letter instead.
PINNED = {
    "CD3A-4VD3-7WWJ-GN36-E": LATIN,
    "CDT8-DT5T-9E99-9K86-72": MAGIC,
    "CEY6-G584-WV2T-T2G": NEGATIVE,
    "C8MC-546J-NG4W-2W5D-H6WH-JA5A-W5TT-23Y9-D7FY-23PE-R": SUDOKU,
    "C8TY-5QXM-3V7G-KE6X-VMWX-4GMX-YM7F-VHPT-Y6": SAGRADA,
}
CODES = [code.replace("-", "") for code in PINNED]


def by_the_manual(version, fields):
    """A second encoder, which follows docs/share-codes.md."""
    digits = "23456789ACDEFGHJKMNPQRTVWXY"
    payload, weight = 0, 1
    for value, radix in fields:
        payload, weight = payload + value * weight, weight * radix
    length = bisect_right(range(9999), payload, key=lambda length: 27**length)
    number = (digits.index(version) * 27**length + payload) * 27**6
    number += (200_000_000 - number) % 387_420_479
    code = ""
    for _ in range(length + 7):
        number, digit = divmod(number, 27)
        code = digits[digit] + code
    return code


@pytest.mark.parametrize(("code", "expected"), PINNED.items())
def test_pinned_codes_keep_their_meaning(code, expected):
    assert decode(code) == expected
    assert encode(expected) == code


def test_the_manual_describes_the_format():
    fields = [(1, 8), (2, 32), (0, 3), (2, 10), (0, 36), (1, 9), (6, 9)]
    assert decode(by_the_manual("C", fields)) == puzzle("magic", "2 7 . / . . . / . . .")


def test_the_manual_describes_missing_numbers():
    minus_nine = [(1, 2), (0, 2), (8 + 1, 16), (1, 16)]
    three_quarters = [(0, 2), (1, 2), (3, 16), (2, 16)]
    fields = [(3, 8), (2, 32), (3, 5), (1, 2), *minus_nine, (1, 10), (0, 9), *three_quarters]
    rules = KINDS["missing"].rules(3, sum=-9, notation=Notation("fraction"))
    clues = (Fraction(3, 4), *[None] * 8)
    assert decode(by_the_manual("C", fields)) == Puzzle("missing", rules, clues)


_FREE_NUMBER = st.none() | st.fractions(-(10**8), 10**8, max_denominator=100).map(exact)


@given(st.lists(_FREE_NUMBER, min_size=17, max_size=17), st.sampled_from(["fraction", "mixed"]))
def test_missing_numbers_come_back_exactly(numbers, notation):
    rules = KINDS["missing"].rules(4, sum=numbers[0], notation=Notation(notation))
    original = Puzzle("missing", rules, tuple(numbers[1:]))
    assert decode(encode(original)) == original


@given(puzzles())
def test_round_trip(original):
    code = encode(original)
    assert decode(code) == original
    assert looks_like_code(code)
    assert set(code) <= {*ALPHABET, "-"}
    assert code[0] != "-"


@pytest.mark.parametrize("code", PINNED)
def test_it_can_be_typed_from_paper(code):
    misread = code.translate(str.maketrans("258V", "ZSBU"))
    for typed in (code.lower(), code.replace("-", " "), f" {code}\n".replace("-", "–"), misread):
        assert decode(typed) == PINNED[code]


@pytest.mark.parametrize("code", CODES)
def test_every_slip_of_one_character_is_caught(code):
    for place in range(len(code)):
        before, after = code[:place], code[place + 1 :]
        slips = {before + other + after for other in (*ALPHABET, *"01ILO", "")}
        slips |= {before + extra + code[place:] for extra in ALPHABET}
        for slip in slips - {code}:
            assert "mistyped" in refusal_of(decode, slip)


@pytest.mark.parametrize("code", CODES)
def test_every_swap_and_every_cut_is_caught(code):
    for i, j in combinations(range(len(code)), 2):
        swapped = code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :]
        assert is_intact(swapped) == (code[i] == code[j])
        assert not is_intact(code[:j])


@pytest.mark.parametrize("code", PINNED)
def test_a_mistyped_code_still_looks_like_one(code):
    for place in range(len(code)):
        assert looks_like_code(code[:place] + "O" + code[place + 1 :])
        assert looks_like_code(code[:place] + code[place + 1 :])


@pytest.mark.parametrize(
    "text",
    ["", "puzzle.txt", "homework", "my-puzzles", "Class 5B maths", "C A B D E F G H I J", "1" * 81],
)
def test_other_text_does_not_look_like_a_code(text):
    assert not looks_like_code(text)


def test_a_newer_version_or_kind_is_refused_as_such():
    assert "newer version" in refusal_of(decode, by_the_manual("D", [(12345, 99999)]))
    assert "newer version" in refusal_of(decode, by_the_manual("C", [(7, 8), (30, 32)]))


def test_a_code_with_fields_left_over_is_refused():
    fields = [(0, 8), (2, 32), (0, 10), (0, 1), (5, 9)]
    assert "mistyped" in refusal_of(decode, by_the_manual("C", fields))


def test_a_clue_outside_the_values_has_no_code():
    assert "77" in refusal_of(encode, MAGIC._replace(clues=(77, *MAGIC.clues[1:])))
