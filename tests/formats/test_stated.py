"""What is stated binds, and what is not understood stops the answer."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.grid_text.puzzle_list import Doubt, read_batches
from game.formats.grid_text.reading import read_puzzles, read_square
from game.formats.grid_text.table import Stated
from tests.formats.forms import joined, rows_of
from tests.formats.samples import LATIN, MAGIC, SUDOKU, SUDOKU_LINE, read, refusal_of

NINE, FIVE = joined(rows_of(SUDOKU)), joined(rows_of(LATIN))
THREE = "6 7 .\n. . .\n. . .\n"
REGIONS = "111233333111233233114222222144555569444566669447555569477888669777888699777888999"
LABELS = ("012345678", "ABCDEFGHI")
NAMES = {
    "Diagonal Latin square": "diagonal Latin",
    "Cuadrado latino pandiagonal": "pandiagonal Latin",
    "Windoku": "windoku",
    "Hipersudoku": "windoku",
    "Hyper-Sudoku": "windoku",
    "ANTI-KNIGHT": "chess",
    "anti_king rules": "chess",
    "Sudoku anticaballo": "chess",
    "Non-consecutive": "consecutive",
    "Sudoku no consecutivo": "consecutive",
    "Thermo sudoku": "thermo",
    "Sudoku de termómetros": "thermo",
    "Even/odd sudoku": "even-odd",
    "Sudoku par-impar": "even-odd",
    "Samurái": "samurai",
    "Greater than sudoku": "greater-than sudoku",
    "Arrow sudoku": "arrow sudoku",
}
PLACES = [
    *("{name}\n{grid}", "Monday\n# by Ana\n# {name}\n\n{grid}", "{grid}{name}", "{grid}\n% {name}"),
    *("kind: sudoku # {name}\n{grid}", "{line}  # {name}", "{name}\n{line}", "{line} ({name})"),
    *('{{"title": "{name}", "rows": {rows}}}', '{{"variant": "{name}", "rows": {rows}}}'),
]


@pytest.mark.parametrize("name", NAMES)
def test_a_variant_is_refused_by_name_wherever_it_is_named(name):
    for place in PLACES:
        text = place.format(
            name=name, grid=NINE, line=SUDOKU_LINE, rows=json.dumps(rows_of(SUDOKU))
        )
        for kind in (None, "sudoku"):
            assert NAMES[name] in refusal_of(next, read_puzzles(text, kind)), place


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"{SUDOKU_LINE}||H", "windoku"),
        (f"{SUDOKU_LINE}||P", "a variant"),
        ("3x3:d:k:3072:1281:", "killer"),
        (f"Rascacielos\n{FIVE}", "needs its clues"),
        ("3a:0R,0L,0,0,0D,0,0,0U,0,", "Adjacent"),
        ("3+ . 3\n6x . .\n. 1- .", "needs its cages"),
        (f"kind: latin\nNo diagonal repeats a colour\n{FIVE}", "diagonal Latin"),
        (f"Latin square: rows, columns and diagonals make 15\n{FIVE}", "diagonal Latin"),
        (f"Fill each row, column and diagonal with 1 to 5\n{FIVE}", "diagonal Latin"),
        (f"Magic square, no diagonals\n{THREE}", "a variant"),
        (f"Antimagic square\n{THREE}", "antimagic"),
        (json.dumps({"rows": rows_of(LATIN), "kind": "latin", "diagonals": True}), "mixture"),
        (json.dumps({"rows": rows_of(SUDOKU), "diagonals": "both"}), "cannot be read"),
        (f"kind: diagonal\ndiagonals: no\n{NINE}", "mixture"),
        (json.dumps({"rows": rows_of(LATIN), "cages": [{"cells": [[0, 0]]}]}), "cannot be read"),
        (f"KenKen\n{FIVE}", "needs its cages"),
        (f"{FIVE}# Calcudoku", "needs its cages"),
        (json.dumps({"rows": rows_of(LATIN), "towers": {"top": [1]}}), "cannot be read"),
        (f"killer = {rows_of(SUDOKU)}", "killer"),
        (f"Jigsaw sudoku\n{NINE}", "needs its regions"),
        (f"Pandiagonal\nkind: magic\n{joined(rows_of(MAGIC))}", "contradicts"),
    ],
    ids=lambda value: value[-16:],
)
def test_marks_and_rules_name_a_variant_too(text, name):
    assert name in refusal_of(read, text)


def test_a_full_square_of_a_variant_is_not_checked_without_its_rule():
    assert "diagonal Latin" in refusal_of(read_square, "Diagonal Latin square\n1 2\n2 1")
    assert "a variant" in refusal_of(read_square, "Toroidal\nAβ Bδ\nBδ Aβ")


@pytest.mark.parametrize(
    ("words", "original"),
    [
        ("Every row, column and diagonal makes 34", MAGIC),
        ("Complete the rows, columns and diagonals", MAGIC),
        ("Cada fila, columna y diagonal suma lo mismo", MAGIC),
        ("Use sixteen consecutive numbers. Colour the odd and even ones.", MAGIC),
        ("Ana Torres, ages 7-9, pages 12-27", MAGIC),
        ("Magic square, 10-15 minutes", MAGIC),
        ("Cuadrado mágico 2025-26", MAGIC),
        ("Use a pencil for exercises 1, 2 and 3", MAGIC),
        ("Sudoku (x is a blank)", SUDOKU),
        ("Sudoku 9 x 9, symmetry: diagonal", SUDOKU),
        ("Classic sudoku, not a killer, with no diagonals", SUDOKU),
        ("Fill in the digits 1 to 9", SUDOKU),
        ("Sudoku, week 1-81", SUDOKU),
        ("For keen solvers: use the numbers 1-5", LATIN),
    ],
    ids=lambda value: str(value)[:24],
)
def test_other_words_change_nothing(words, original):
    assert read(f"{words}\n{joined(rows_of(original))}") == [original]


def test_diagonals_that_add_up_are_those_of_a_magic_square():
    (found,) = read("Every row, column and diagonal makes 6\n1 . .\n. 2 .\n. 1 .")
    assert (found.kind, found.rules.sum) == ("missing", 6)


def test_a_heading_holds_for_the_grids_below_it():
    text = f"Windoku\n{SUDOKU_LINE}\n{SUDOKU_LINE}\nTuesday\n{NINE}\nClassic sudoku\n{NINE}"
    items = [item for batch in read_batches(text, Stated()) for item in batch.unpack()]
    assert [isinstance(item, Doubt) for item in items] == [True, True, True, False]
    text = f"Each line makes 24\n{THREE}\n2.\n{THREE}\nAnother\n{THREE}"
    assert [each.rules.sum for each in read(text)] == [24, 24, None]


def test_a_sum_with_a_half_in_one_character():
    assert read(f"Each line makes 7½\n{THREE}")[0].rules.sum == 7.5


def test_a_caption_is_of_the_grid_that_it_touches():
    text = f"{THREE}Each line makes 24\n\n{THREE}Each line makes 21\n"
    assert [each.rules.sum for each in read(text)] == [24, 21]


@pytest.mark.parametrize(
    "name",
    [
        *("Sudoku X", "X-Sudoku nº 4", "Sudoku diagonal", "Both long diagonals hold 1 to 9 too"),
        "Tampoco se repiten en las diagonales",
    ],
)
def test_diagonals_bind_wherever_they_are_named(name):
    rows = json.dumps(rows_of(SUDOKU))
    for place in PLACES:
        text = place.format(name=name, grid=NINE, line=SUDOKU_LINE, rows=rows)
        assert [read(text, kind)[0].kind for kind in (None, "sudoku")] == ["diagonal"] * 2, text


def test_diagonals_bind_by_a_line_a_key_or_a_mark():
    texts = [
        f"kind: sudoku x\n{NINE}",
        f"{SUDOKU_LINE}||X",
        "2x2x:2f1_4f4",
        f"diagonales: sí\n{NINE}",
    ]
    texts += [json.dumps({"rows": rows_of(SUDOKU), "diagonals": True}), f"kind: diagonal\n{NINE}"]
    assert [read(text)[0].kind for text in texts] == ["diagonal"] * 6
    marked, plain = read(f"{SUDOKU_LINE}||X\n{SUDOKU_LINE}")
    assert (marked.kind, plain.kind) == ("diagonal", "sudoku")
    for text in f"Jigsaw Sudoku X\nregions: {REGIONS}\n{NINE}", f"{SUDOKU_LINE}|{REGIONS}|X":
        assert [(each.kind, each.rules.diagonals) for each in read(text)] == [("jigsaw", True)]


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("Magic square (2-10)", range(2, 11)),
        ("Cuadrado mágico del 2 al 10", range(2, 11)),
        ("2 to 10", range(2, 11)),
        ("# Monday\n# numbers: 2..10", range(2, 11)),
        ("# numbers: 3..11\nnumbers: 2..10", range(2, 11)),
        ("kind: magic # from 2 to 10", range(2, 11)),
        ("Use the 9 numbers 2-10", range(2, 11)),
        ("Tiles: 2 3 4 5 6 7 8 9 10", range(2, 11)),
        ("Use the even numbers between 1 and 19", range(2, 19, 2)),
        ("Usa los múltiplos de 2 del 2 al 18", range(2, 19, 2)),
        ("Faltan: 2, 3, 4, 5, 7, 8 y 9", range(2, 11)),
        ("Use 2, 4, 6...18", range(2, 19, 2)),
        ("Con los números del 2 al 34, de 4 en 4", range(2, 35, 4)),
    ],
)
def test_stated_numbers_bind(words, numbers):
    assert read(f"{words}\n6 . .\n. . .\n. . 10")[0].rules.numbers == tuple(numbers)


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (f"Use numbers from 1 to 17\n{THREE}", None, "17"),
        (f"Magic square (1-20)\n{THREE}", None, "20"),
        (f"Use the odd numbers from 1 to 9\n{THREE}", None, "5"),
        (f"Use the numbers 1 to 9\n{THREE}", "missing", "numbers"),
        (f"kind: magic\nnumbers: 2..17\n{joined(rows_of(MAGIC))}", "missing", "numbers"),
        (f"Use the numbers 1 to 9\nnumbers: 2..10\n{THREE}", None, "contradicts"),
        (f"sum: 21\nsum: 24\n{THREE}", None, "contradicts"),
        (f"# Monday\n# Each line makes 21\nsum: 24\n{THREE}", None, "21 and 24"),
        (f"sum: 21 or 24\n{THREE}", None, "is not a sum"),
        (f"sum: twenty-one\n{THREE}", None, "is not a sum"),
        (f"Use the first nine odd numbers\n{THREE}", None, "in figures"),
        (f"Con los números del dos al diez\n{THREE}", None, "in figures"),
        ("Sudoku\n1 . . .\n. 7 . .\n. . . .\n. . . 2", None, "“7” is not one of the 4 colours"),
        (f"Each line makes 1.200\n{THREE}", None, "thousands"),
        (f"# Monday\n# Add, do not multiply\n{THREE}", None, "add up or multiply"),
        (f"Use the digits 0 to 8\n{NINE}", None, "numbered from 1 to 9"),
        (f"Sudoku (0-8)\n{NINE}", None, "numbered from 1 to 9"),
        (f"Sudoku: the shaded cells sum to 12\n{NINE}", None, "not understood"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_statement_that_cannot_be_used_is_refused(text, kind, cause):
    assert cause in refusal_of(read, text, kind)


def test_regions_beside_or_below_the_clues():
    (wanted,) = read(f"regions: {REGIONS}\n{NINE}")
    grid = "".join(" ".join(REGIONS[i : i + 9]) + "\n" for i in range(0, 81, 9))
    from_zero, lettered = (REGIONS.translate(str.maketrans("123456789", to)) for to in LABELS)
    for labels in (REGIONS, from_zero, lettered):
        assert read(f"{SUDOKU_LINE}|{labels}") == [wanted]
    assert read(f"{NINE}\n{grid}\n" * 2) == read(f"{grid}\n{NINE}\n" * 2) == [wanted] * 2
    assert read(NINE + grid) == [wanted]
    for text in (f"{SUDOKU_LINE}|2{REGIONS[1:]}", f"{NINE}\n2{grid[1:]}"):
        assert "region" in refusal_of(next, read_puzzles(text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{SUDOKU_LINE}|{REGIONS[1:]}", "a cell is wrong"),
        (f"{SUDOKU_LINE},{'1234567891' * 8}1", "a cell is wrong"),
        (f"{FIVE}Top: 2 1 3 2 4", "not understood"),
        (f"{FIVE}Also A2 > A3", "not understood"),
        (f"{NINE}Grey: r1c3 r2c5", "not understood"),
        ("- 8, 1, 6\n- 3, 5, 7\n- 4, 9, 2", "bullet"),
        ("- 8 1 6\n- 3 . .\n- . . .", "bullet"),
        ("* 8, 1, 6\n* 3, 5, 7\n* 4, 9, 2", "bullet"),
        ("• 8 1 6\n• 3 5 7\n• 4 9 2", "bullet"),
        (r"\begin{matrix}\sqrt{4}&7&6\\&&\\&&\end{matrix}", "sqrt"),
        (r"\begin{matrix}2\pi&7&6\\&&\\&&\end{matrix}", "pi"),
    ],
    ids=lambda value: value[-16:],
)
def test_data_is_not_passed_over(text, cause):
    assert cause in refusal_of(next, read_puzzles(text))


@given(
    st.integers(3, 5).flatmap(
        lambda size: st.tuples(
            st.lists(st.sampled_from(["", "", "1", "2", "8"]), min_size=size**2, max_size=size**2),
            st.integers(0, size**2 - 1),
            st.just(size),
        )
    ),
    st.sampled_from(["about 8", "8 or 9", "eight"]),
    st.sampled_from(",;\t"),
)
def test_one_bad_cell_never_leaves_a_smaller_grid(sheet, bad, mark):
    cells, at, size = sheet
    cells[at], cells[at - at % size + (at + 1) % size] = bad, "6"
    rows = [cells[i : i + size] for i in range(0, size**2, size)]
    assert "Line" in refusal_of(lambda: next(read_puzzles(joined(rows, mark), "missing")))


@pytest.mark.parametrize("count", [1, 12, 1000])
def test_empty_rows_round_a_sheet(count):
    for original in (MAGIC, SUDOKU):
        empty = ("," * (original.rules.size - 1) + "\n") * count
        sheet = joined(rows_of(original), ",", "")
        assert read(sheet + empty) == read(empty + sheet) == [original]


@pytest.mark.parametrize(
    "text",
    [
        "Aβ B. .α\nBα . .\n. . .",  # noqa: RUF001
        "A2 B. .1\nB1 . .\n. . .",
    ],
)
def test_pairs_as_books_print_them(text):
    assert read(text) == read("a2 b. .1\nb1 . .\n. . .")


def test_pairs_in_a_sheet_and_as_digits():
    wanted = read("a2 . .\n. c3 .\n. . .")
    assert read("Aβ,,\n,\u03b3C,\n,,") == read("Graeco-Latin\n12 . .\n. 33 .\n. . .") == wanted
