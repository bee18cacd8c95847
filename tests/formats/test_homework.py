"""Magic squares as homework sets them: sums and ranges in words, unknowns, decimals, fractions."""

from fractions import Fraction as F  # noqa: N817

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.grid_text.reading import read_puzzles
from game.formats.grid_text.writing import write_puzzle
from game.kinds.registry import KINDS
from game.model.notation import Notation, exact
from game.model.puzzle import Puzzle
from tests.formats.samples import read, refusal_of

GRID = "6 7 .\n. . .\n. . ."


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("sum: 21", 21),
        ("Suma = 4,5", F(9, 2)),
        ("sum,-21,", -21),
        ("sum: 0", 0),
        ("SUM: 2 1/2", F(5, 2)),
        ("Every line makes 21.", 21),
        ("# Every line makes 21", 21),
        ("Exercise 3. Each row, column and diagonal must add up to 21", 21),
        ("Name: Ana\nThe magic number is 21", 21),
        ("Magic constant = 7.5", F(15, 2)),
        ("Make a 3x3 magic square whose sum is 45", 45),
        ("The sum of each row is 21", 21),
        ("Magic total 21", 21),
        ("Cada línea suma 21", 21),
        ("Completa el cuadrado para que filas y columnas sumen 3/4.", F(3, 4)),
        ("La constante mágica es −21", -21),
        ("La suma de cada fila debe ser 21", 21),
        ("Make 3 magic squares", None),
        ("Page 21", None),
        ("Sums 2", None),
        ("Total: 21", 21),
        ("Total: 20 marks", None),
        ("Sum: ____", None),
        ("Find the sum of the numbers 1 to 9", None),
        ("# sum: 21", 21),
    ],
)
def test_a_told_sum(words, total):
    (reading,) = read_puzzles(f"{words}\n{GRID}")
    assert reading.puzzle.rules.sum == total
    assert total is None or words.splitlines()[-1] not in reading.passed_over


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("Cuadrado mágico con los números del 4 al 12", range(4, 13)),
        ("Use the numbers 4-12", range(4, 13)),
        ("Put each whole number between -1 and 7 in the square.", range(-1, 8)),
        ("Use the numbers 3, 4, 5, 6, 7, 8, 9, 10 and 11.", range(3, 12)),
        ("numbers: 4 to 12", range(4, 13)),
        ("Magic square (4-12)", range(4, 13)),
        ("Cuadrado mágico 3x3, del 4 al 12", range(4, 13)),
        ("Magic square 4 to 12\nsum: 24", range(4, 13)),
        ("# Homework\n# Use 4..12", range(4, 13)),
        ("# Homework\n# 4-12", range(4, 13)),
        ("Magic square, pages 4-12", range(1, 10)),
        ("Exercises 4 to 12", range(1, 10)),
    ],
)
def test_a_told_range(words, numbers):
    assert read(f"{words}\n{GRID}")[0].rules.numbers == tuple(numbers)


def test_a_range_in_steps():
    (found,) = read("Use the even numbers from 2 to 18\n4 . .\n. 10 .\n. . .")
    assert found.rules.numbers == tuple(range(2, 19, 2))


def test_a_sum_below_the_only_grid_and_a_sum_line_above_several():
    for below in ("sum: 24", "Each line makes 24."):
        assert read(f"{GRID}\n{below}")[0].rules.sum == 24
    assert [each.rules.sum for each in read(f"sum: 24\n{GRID}\n\n{GRID}")] == [24, 24]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (GRID, "magic"),
        (f"sum: 15\n{GRID}", "magic"),
        (f"sum: 24\n{GRID}", "missing"),
        (f"kind: missing\n{GRID}", "missing"),
        (f"Tipo: números que faltan\n{GRID}", "missing"),
        (f"Tipo: números perdidos\n{GRID}", "missing"),
        ("4 9 .\n. 5 .\n. . .", "magic"),
        ("kind: magic\n4 9 .\n. 6 .\n. . .", "magic"),
        ("Missing numbers\n4 9 .\n. 6 .\n. . .", "missing"),
        ("kind: magic\n4 19 .\n. 6 .\n. . .", "missing"),
        ("12 . .\n. . .\n. . .", "missing"),
        ("3 8 .\n. . .\n. . .", "magic"),
        ("kind: magic\nsum: 15\n3 8 .\n. . .\n. . .", "magic"),
        ("sum: 6\nkind: latin\n1 2 .\n. . .\n. . .", "latin"),
    ],
)
def test_the_order_of_readings(text, kind):
    assert read(text)[0].kind == kind


@pytest.mark.parametrize(
    ("text", "top", "notation"),
    [
        ("1.5 -2.25 .\n. . .\n. . 3", (F(3, 2), F(-9, 4), None), "point"),
        ("1,5 2 .\n. . .\n. . 3", (F(3, 2), 2, None), "comma"),
        ("1,5 2,5 3,5\n1,5 2,5 3,5\n1,5 2,5 3,5", (F(3, 2), F(5, 2), F(7, 2)), "comma"),
        ("1,5;2;\n;;\n;;3", (F(3, 2), 2, None), "comma"),
        ('"1,5",2,\n,,\n,,3', (F(3, 2), 2, None), "comma"),
        ("1,5,12\n,,\n,,3", (1, 5, 12), "whole"),
        ("1 5/7 3/7\n. . .\n. . .", (1, F(5, 7), F(3, 7)), "fraction"),
        ("1 5/7 3/7 2\n. . .\n. . .", (F(12, 7), F(3, 7), 2), "mixed"),
        ("1½ ¾ .\n. . .\n. . .", (F(3, 2), F(3, 4), None), "mixed"),
        ("1/2 3/4 . / . . . / . . 1", (F(1, 2), F(3, 4), None), "fraction"),
        ("18 1 6/3 5 7/4 9 2", (18, 1, 6), "whole"),
        ("1.125 2.5 .\n. . .\n. . .", (F(9, 8), F(5, 2), None), "point"),
        (
            r"$\begin{pmatrix}\frac{1}{2}&1{,}5&\\&&\\&&3\end{pmatrix}$",
            (0.5, 1.5, None),
            "fraction",
        ),
        ("1.2E+01,4E+00,\n,,\n,,", (12, 4, None), "whole"),
        ("a 17 b\nc 15 d\ne f 12", (None, 17, None), "whole"),
        ("-3 0 .\n. . 0\n. . .", (-3, 0, None), "whole"),
        ("12 0 0\n0 9 0\n0 0 0", (12, None, None), "whole"),
        ("7 0 .\n. 4 .\n. . .", (7, 0, None), "whole"),
    ],
)
def test_cells(text, top, notation):
    (found,) = read(text)
    assert (found.kind, found.clues[:3], found.rules.notation.style) == ("missing", top, notation)


@given(
    st.lists(st.none() | st.integers(-4000, 4000), min_size=10, max_size=10),
    st.sampled_from([1, 4, 7, 8, 1000]),
    st.sampled_from(["point", "comma", "fraction", "mixed"]),
)
def test_missing_numbers_read_back_as_they_are_written(numerators, below, notation):
    total, *clues = (None if above is None else exact(F(above, below)) for above in numerators)
    rules = KINDS["missing"].rules(3, sum=total, notation=Notation(notation))
    (found,) = read(write_puzzle(Puzzle("missing", rules, tuple(clues))))
    assert (found.kind, found.rules.sum, list(found.clues)) == ("missing", total, clues)


def test_as_many_one_liners_as_they_have_words_are_not_a_square_of_fractions():
    assert read("8 1 6/3 5 7/4 9 2\n" * 7) == read("8 1 6\n3 5 7\n4 9 2") * 7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"numbers: 1..9\nsum: 24\n{GRID}", "given as 24, but with this grid’s numbers"),
        (f"Use the numbers 4 to 12. Each line makes 21\n{GRID}", "each line makes 24"),
        (f"sum: 24\nEach line makes 21\n{GRID}", "21 and 24"),
        (f"sum: 24\n{GRID}\nsum: 21", "above their grid"),
        ("kind: latin\nsum: 24\n1 2 .\n. . .\n. . .", "each line makes 6"),
        (f"numbers: 7..15\n{GRID}", "The clue 6 is not among the numbers 7..15"),
        (f"sum: 2l\n{GRID}", "“2l” is not a sum"),
        (f"sum: 1.200\n{GRID}", "could be a decimal or"),
        ("1.200 2.700 600\n. 1.500 .\n. . .", "“1.200” could be a decimal or"),
    ],
)
def test_refusals(text, cause):
    assert cause in refusal_of(read, text)
