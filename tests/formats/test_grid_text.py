import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.grid_text import reading
from game.formats.grid_text.forms.registry import FORMS as OWN_FORMS
from game.formats.grid_text.reading import read_puzzles
from game.formats.grid_text.writing import write_grid, write_puzzle
from game.formats.share_code import encode
from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.grid import to_rows
from game.model.message import UserError
from game.model.puzzle import Puzzle
from game.solving.search import solve
from tests.deals import ONE_LAYER
from tests.formats.forms import FORMS, SHORT_FORMS, joined, rows_of
from tests.formats.samples import (
    LATIN,
    MAGIC,
    NEGATIVE,
    SUDOKU,
    SUDOKU_LINE,
    puzzle,
    puzzles,
    read,
    refusal_of,
    sentence_of,
    sizes_of,
)

BLANK_EDGES = puzzle("latin", ". . . . / . 2 3 . / . 1 . . / . . . .")
SMALL = puzzle("sudoku", "1 . . 4 / . . . . / . 1 . . / 4 . 2 .")
LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]


def read_square(text):
    return reading.read_square(text).rows


def header(original):
    return write_puzzle(original).removesuffix(write_grid(original.clues, original.rules.size))


# Not st.text(), which also draws the code's own strings: a comment such as "EULER" names a kind.
ANY_TEXT = st.lists(st.characters(exclude_categories=["Cs"])).map("".join)


@given(st.lists(puzzles(largest=25), min_size=1, max_size=2), st.lists(ANY_TEXT, max_size=2))
def test_the_clean_form_reads_back_whatever_its_comments(originals, comments):
    assert read("\n\n".join(write_puzzle(each, comments) for each in originals)) == originals


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_what_the_clean_one_gives(form):
    for original in (LATIN, MAGIC, NEGATIVE, SUDOKU):
        assert read(header(original) + FORMS[form](rows_of(original))) == [original]


@pytest.mark.parametrize("form", FORMS)
def test_blank_edges_are_in_doubt_only_as_the_empty_cells_of_a_sheet(form):
    text = header(BLANK_EDGES) + FORMS[form](rows_of(BLANK_EDGES))
    if re.search(r'^(Row 0,)?("*[,;\t]){3}"*$', text, re.MULTILINE) and not re.search(
        "[.]|^A", text, re.M
    ):
        assert "which of the empty rows" in refusal_of(read, text)
    else:
        assert read(text) == [BLANK_EDGES]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_needs_no_kind_where_the_clues_show_it(form):
    for original in (LATIN, MAGIC, SUDOKU):
        assert read(FORMS[form](rows_of(original))) == [original]


@pytest.mark.parametrize("form", SHORT_FORMS)
def test_digits_run_together(form):
    for original in (LATIN, SUDOKU, SMALL, puzzle("magic", "2 7 . / . . . / . . .")):
        assert read(SHORT_FORMS[form](rows_of(original)), original.kind) == [original]


# The others have their clues among the cells or round them, and so are no header and a grid.
PLAIN_KINDS = [name for name in ONE_LAYER if name not in OWN_FORMS]


@pytest.mark.parametrize("kind", OWN_FORMS)
def test_a_kinds_own_form_reads_back_at_every_order(kind):
    for size in sizes_of(KINDS[kind]):
        blank = Puzzle(kind, KINDS[kind].rules(size), (None,) * size**2)
        originals = [blank, blank._replace(clues=(size, *blank.clues[1:])), blank]
        assert read("\n\n".join(map(write_puzzle, originals))) == originals


@pytest.mark.parametrize("form", FORMS)
def test_the_filled_cells_below_cages_are_read_or_refused_in_any_form(form):
    for kind in ("cages", "killer"):
        original = SMALL._replace(kind=kind, rules=KINDS[kind].rules(4))
        with suppress(UserError):
            assert read(header(original) + FORMS[form](rows_of(original))) == [original]


@given(puzzles(3, 16, PLAIN_KINDS), st.lists(st.sampled_from(list(FORMS)), min_size=6, max_size=6))
def test_forms_of_random_puzzles(original, forms):
    for form in forms if any(original.clues) else ():
        try:
            (found,) = read_puzzles(header(original) + FORMS[form](rows_of(original)))
        except UserError as error:
            assert "which of the empty rows" in sentence_of(error), form
            continue
        if found.puzzle != original:  # only to leave out empty margins, which it then says
            assert "formats.note.margins" in [note.key for note in found.notes], form
            assert solve(original.rules, original.clues, Budget()).status != "unique"


@pytest.mark.parametrize("blank", ".0-")
@pytest.mark.parametrize("between", [" ", "|", " | "])
@pytest.mark.parametrize("band", ["", "\n", "---+---+---\n", "-----------\n"])
def test_sudoku_in_bands(blank, between, band):
    line = SUDOKU_LINE.replace(".", blank)
    rows = [between.join(line[i + j : i + j + 3] for j in (0, 3, 6)) for i in range(0, 81, 9)]
    assert read(band.join("\n".join(rows[i : i + 3]) + "\n" for i in (0, 3, 6))) == [SUDOKU]


@pytest.mark.parametrize(
    "text",
    [
        "A . .\n. c .\n. . B",
        "axx\nxCx\nxxb",
        "red . .\n. YELLOW .\n. . Blue",
        "Rojo;;\n;amarillo;\n;;AZUL",
        "[['red', None, None], ['', 'yellow', ''], ['.', '.', 'azul']]",
    ],
)
def test_letters_and_colour_names(text):
    assert read(text) == [puzzle("latin", "1 . . / . 3 . / . . 2")]


def test_x_is_a_letter_in_a_large_grid_and_a_goes_on_from_nine():
    assert read("X A" + " ." * 22 + ("\n" + ". " * 24) * 23, "latin")[0].clues[:3] == (24, 1, None)
    assert read("9AG" + "." * 13 + ("\n" + "." * 16) * 15, "sudoku")[0].clues[:3] == (9, 10, 16)


def test_zero_is_a_value_only_when_the_numbers_include_it():
    assert read("numbers: -4..4\n-3 2 .\n. 0 .\n. . .") == [NEGATIVE]
    assert read("8 0 0\n0 5 0\n0 0 0") == [puzzle("magic", "8 . . / . 5 . / . . .")]


@pytest.mark.parametrize(
    "lines",
    [
        "Tipo: Cuadrado mágico\nNúmeros: −4..4",
        "numbers = -4..4\nKIND: Magic square",
        'kind,magic,\n"numbers: -4,-3,-2,-1,0,1,2,3,4",,',
    ],
)
def test_header_lines(lines):
    assert read(f"{lines}\n-3,2,\n,0,\n,,") == [NEGATIVE]


def test_arguments_overrule_the_text():
    assert read(write_puzzle(SUDOKU), "latin")[0].rules.box is None
    assert read("numbers: 1..9\n-3 2 .\n. 0 .\n. . .", None, NEGATIVE.rules.numbers) == [NEGATIVE]


def test_a_file_of_many_forms_gives_each_with_its_title_and_line():
    record = {"kind": "magic", "rows": to_rows(NEGATIVE.clues, 3), "code": encode(NEGATIVE)}
    parts = [
        f"# First\n# more\n{joined(rows_of(MAGIC))}",
        f"Second\n{joined(rows_of(LATIN), ',', '')}",
        f"{SUDOKU_LINE} 3.5\n{encode(LATIN).lower()}\n{json.dumps(record)}",
    ]
    assert [each[:4] for each in read_puzzles("\n".join(parts))] == [
        (MAGIC, "First", 3, True),
        (LATIN, "Second", 9, True),
        (SUDOKU, "", 15, True),
        (LATIN, "", 16, False),
        (NEGATIVE, "", 17, False),
    ]


@pytest.mark.parametrize("count", [2, 9, 16, 81])
def test_as_many_puzzles_as_a_grid_has_rows(count):
    assert read(f"{SUDOKU_LINE}\n" * count) == [SUDOKU] * count
    assert read("kind: sudoku\n" + "1..4.....1..4.2.\n" * count) == [SMALL] * count
    assert read((joined(rows_of(MAGIC)) + "\n") * count) == [MAGIC] * count
    assert read(",,,,\n".join([joined(rows_of(LATIN), ",", "")] * count)) == [LATIN] * count


@pytest.mark.parametrize("form", ["blank -", "markdown with dashes", "a list of strings a line"])
def test_rows_of_blanks_do_not_join_two_puzzles(form):
    sparse = puzzle("magic", ". . . . / 12 . . 11 / . . . . / 13 14 15 16")
    assert read("\n".join([FORMS[form](rows_of(sparse))] * 3)) == [sparse] * 3


def test_decimals_are_not_digits_run_together():
    assert read("1.0 2.0 3.0\n2.0 3.0 1.0\n3.0 1.0 2.0\n\n" * 3) == read("123231312") * 3


def test_row_labels_and_trailing_commas_are_told_apart():
    assert read("1,.,1,\n2,.,.,\n3,1,.,") == [puzzle("latin", "1 . 1 / 2 . . / 3 1 .")]
    assert read("1,8,,6\n2,,5,\n3,,,") == [puzzle("magic", "8 . 6 / . 5 . / . . .")]
    assert "which of the empty" in refusal_of(read, "1,8,,\n2,,5,\n3,,,")


def test_remarks_beside_a_code_or_a_solo_id_do_not_hide_it():
    text = f"1. {encode(LATIN)} (easy)\n{encode(MAGIC)}, {encode(SUDOKU)}\n2x2:1b4e1b4a2a  # mine"
    assert read(text) == [LATIN, MAGIC, SUDOKU, SMALL]


def test_a_code_may_be_broken_over_lines():
    assert read(encode(SUDOKU).replace("-", "-\n", 3)) == [SUDOKU]


def test_saved_progress_in_an_sdk_file_is_not_a_second_puzzle():
    grid = joined(rows_of(SUDOKU), "")
    assert read(f"[Puzzle]\n{grid}[State]\n{grid.replace('95.', '952')}") == [SUDOKU]


def test_reading_is_lazy():
    readings = read_puzzles(f"{SUDOKU_LINE}\n1 2\n3\n")
    assert next(readings).puzzle == SUDOKU
    assert "Line 3" in refusal_of(next, readings)


@pytest.mark.parametrize(
    "form", ["clean", "empty between ','", "markdown", "python", "box drawing"]
)
@pytest.mark.parametrize("original", [LATIN, MAGIC, SUDOKU], ids=lambda each: each.kind)
def test_a_grid_that_lost_a_cell_is_refused(form, original):
    for row in range(original.rules.size):
        rows = rows_of(original)
        del rows[row][1]
        assert "Line" in refusal_of(read, FORMS[form](rows))


@pytest.mark.parametrize("between", ["", " "])
def test_a_grid_that_lost_a_row_borrows_none_from_the_next(between):
    rows = rows_of(SUDOKU)
    readings = read_puzzles(joined(rows[1:], between) + "\n" + joined(rows, between))
    assert (
        refusal_of(next, readings) == "Line 1: This grid is not square: it has 8 rows of 9 cells."
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1 2 3\n2 3\n3 1 2", 2, "has 2 cells, but the others have 3"),
        ("\n\n1 2 3\n2 3o 1\n3 1 2", 4, "“3o”"),
        ("1 2 3\n2 3 1\n3 1 2.5", 3, "“2.5”"),
        ("red blue .\nbleu . red\n. . .", 2, "“bleu”"),
        ("1 2 3 4\n2 3 4 1\n3 4 1 2", 1, "3 rows of 4"),
        ("1 2 3\n2 o 1\n3 1 2", 2, "“o”"),
        ("1 2 3\n2 3 1\n3 1 7", 3, "“7” is not one of the 3 colours"),
        (f"{SUDOKU_LINE}\n{SUDOKU_LINE[1:]}\n{SUDOKU_LINE}", 2, "80 cells"),
        (f"{SUDOKU_LINE}\n{SUDOKU_LINE.replace('7', '%', 1)}", 2, "“%”"),
        (f"{SUDOKU_LINE}\n{SUDOKU_LINE.replace('7', ' ', 1)}", 2, "“95"),
        ("kind: latin\n,1,2,3\n1,,,\n2,,,\n3,,,", 2, "labels or values"),
        (",,\n8,1,\n,5,\n,,", 1, "which of the empty rows"),
        ("0 1 .\n1 . 0\n. 0 1", 1, "0 could be a blank or a colour"),
        ("numbers: -4..4\n-3 2 0\n0 0 0\n0 0 0", 2, "cannot also mark the blanks"),
        ("kind: magic\nA . .\n. . .\n. . .", 2, "not letters"),
        ("kind: thermo sudoku\n1 2\n2 1", 1, "This is a thermo sudoku"),
        ("kind: fancy sudoku\n1 2\n2 1", 1, "not a kind of puzzle"),
        ("kind: sudoku\n1 2 3\n2 3 1\n3 1 2", 2, "3"),
        ("numbers: lots\n1 2\n2 1", 1, "not a set of numbers"),
        ("8 1 .\n. . .\n. . .\nnumbers: 0..8", 4, "above their grid"),
        ("8 1 .\n. . .\n. . 12345678901", 3, "must lie between"),
        (f"{encode(LATIN)}\n{encode(MAGIC)[:-1]}\n{encode(LATIN)}", 2, "mistyped"),
        (f"{encode(LATIN)}\n{encode(SUDOKU).replace('-', '')[:-1]}", 2, "mistyped"),
        (f"{encode(SUDOKU)[:-1]}\n{encode(LATIN)}", 1, "mistyped"),
        ("1,2,3\n#DIV/0!,,6\n,5,\n4,,", 2, "“#DIV/0!”"),
        ("8\t#REF!\t6\n\t5\t\n4\t\t", 1, "“#REF!”"),
        ("inf,,,13\n,10,11,\n9,,,\n4,15,,1", 1, "“inf”"),
        ("16,,,13\n,10,11,\n9 kg,,,\n4,15,,1", 3, "“9 kg”"),
        ("Dear diary\n" * 50_000, 10_001, "not a file of puzzles"),
        ("[[1, 2],\n [2, 1]", 1, "never closed"),
        ("[[1, 2, 3],\n [2, 3],\n [3, 1, 2]]", 2, "has 2 cells"),
        ('{"rows":\n [[1, 2], [2, 1]}', 2, "not valid JSON"),
        ('{"rows": [[true, 2], [2, 1]]}', 1, "“true”"),
        ("[" * 9999, 1, "too deeply"),
        ('{"rows":' + "[" * 99999, 1, "too deeply"),
        (joined([["."] * 33] * 33), 1, "limit is order 32"),
        (joined([["1"] * 36] * 36), 1, "limit is order 32"),
        (joined([["1"] * 500] * 500, ","), 1, "limit is order 32"),
        (repr([[1] * 40] * 40), 1, "limit is order 32"),
        ("1 " * 100_000, 1, "limit is order 32"),
        ("1 2 3\n" * 100_000, 1, "more than 32 rows"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    sentence = refusal_of(read, text)
    assert sentence.startswith(f"Line {line}: ")
    assert cause in sentence


@pytest.mark.parametrize("text", ["", " \n\n", "Dear diary,\nno puzzle today.", "# 1 2\n# 2 1"])
def test_text_with_no_grid(text):
    assert "No grid" in refusal_of(read, text)


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("-3 2 .\n. 0 .\n. . .", NEGATIVE.clues),
        ("12 0 0\n0 9 0\n0 0 0", (12, None, None, None, 9, None, None, None, None)),
        ("7 0 .\n. 4 .\n. . .", (7, 0, None, None, 4, None, None, None, None)),
    ],
)
def test_clues_outside_the_usual_numbers_are_of_missing_numbers(text, clues):
    assert [(each.kind, each.clues) for each in read(text)] == [("missing", clues)]


@pytest.mark.parametrize("form", FORMS)
def test_a_square_to_check_in_every_form(form):
    for square in (LO_SHU, [[-30, 0, 1], [4, 0, 10**30], [-1, -2, 3]]):
        assert read_square(FORMS[form]([list(map(str, row)) for row in square])) == square


def test_squares_of_letters_colours_one_cell_and_many():
    assert read_square("AB\nBA") == read_square("red azul\nblue rojo") == [[1, 2], [2, 1]]
    assert read_square("7\n") == [[7]]
    for size in (9, 16, 36, 81, 144):
        square = to_rows(range(size**2), size)
        assert read_square(write_grid(range(size**2), size)) == square
        assert read_square(json.dumps({"method": "none", "rows": square})) == square


def test_a_square_to_check_is_full_alone_and_within_the_limit():
    assert refusal_of(read_square, "1 2\n2 .").startswith("Line 2: This row has a blank")
    assert refusal_of(read_square, "1 2\n2 1\n\n1 2\n2 1").startswith("Line 4: A second square")
    assert "order 2000" in refusal_of(read_square, ("1 " * 2001 + "\n") * 2001)


@pytest.mark.parametrize(
    "spoilt", [SUDOKU_LINE[:-1], SUDOKU_LINE + ".", SUDOKU_LINE.replace("1", "l", 1)]
)
def test_a_named_puzzle_with_a_slip_is_not_skipped_as_a_title(spoilt):
    text = f"first one: {SUDOKU_LINE}\nsecond one: {{}}\nthird one: {SUDOKU_LINE}"
    assert read(text.format(SUDOKU_LINE)) == [SUDOKU] * 3
    assert refusal_of(read, text.format(spoilt)).startswith("Line 2")


@pytest.mark.parametrize("slip", ["l", "2z", "#REF!", "2.0E"])
def test_a_sparse_first_row_with_a_slip_is_not_skipped_as_a_title(slip):
    assert refusal_of(read, f"1,,{slip},\n2,1,,\n,,3,\n3,,,", "latin").startswith("Line 1")


def test_exclamation_marks_between_boxes():
    rows = ["!".join(SUDOKU_LINE[i + j : i + j + 3] for j in (0, 3, 6)) for i in range(0, 81, 9)]
    bands = ["\n".join(rows[top : top + 3]) for top in (0, 3, 6)]
    assert read("\n---!---!---\n".join(bands)) == [SUDOKU]


def test_a_colour_that_the_grid_lacks_is_answered_with_those_that_it_has():
    assert "red, blue and yellow" in refusal_of(read, "red . .\n. green .\n. . .")
