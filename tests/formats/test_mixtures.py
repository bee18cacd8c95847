"""A rule that is added to a kind with clues is never dropped."""

import pytest

from game.formats.checking import check
from game.formats.grid_text.reading import read_puzzles, read_square
from game.formats.grid_text.writing import write_puzzle
from game.formats.share_code import encode
from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.message import UserError
from game.model.puzzle import Puzzle
from game.text.sentences import plain
from tests.formats.samples import SUDOKU_LINE, read, refusal_of

NAMES = {"cages": "KenKen", "signs": "Futoshiki", "towers": "Skyscrapers"}
PUZZLES = {kind: Puzzle(kind, KINDS[kind].rules(4), (None,) * 16) for kind in (*NAMES, "killer")}
GRIDS = {kind: write_puzzle(each).partition("\n")[2] for kind, each in PUZZLES.items()}


@pytest.mark.parametrize("kind", NAMES)
@pytest.mark.parametrize(
    ("line", "named"),
    [("diagonals: yes", "diagonals"), ("boxes: 2x2", "boxes"), ("notation: comma", "notation")],
)
def test_a_field_that_the_kind_lacks_is_refused_however_the_kind_is_settled(kind, line, named):
    for above, flag in ("", None), (NAMES[kind], None), (f"kind: {kind}", None), ("", kind):
        cause = refusal_of(read, f"{above}\n{line}\n{GRIDS[kind]}", flag)
        if (kind, named, above, flag) != ("cages", "boxes", "", None):  # which is a faulty killer
            assert named in cause
            assert plain(KINDS[kind].title, "en") in cause


@pytest.mark.parametrize("kind", NAMES)
@pytest.mark.parametrize("line", ["boxes: 2x2", "regions: AABB AABB CCDD CCDD"])
def test_a_flag_drops_no_field(kind, line):
    grid = GRIDS[kind]
    assert read(grid, kind)
    assert line.partition(":")[0] in refusal_of(read, f"{line}\n{grid}", kind)


@pytest.mark.parametrize("grid", ["sum: 34\n16 . . .\n", "a1 . . .\n"])
def test_a_kind_that_the_cells_show_drops_no_field(grid):
    assert "boxes" in refusal_of(read, f"boxes: 2x2\n{grid}" + ". . . .\n" * 3)


def test_a_line_above_a_share_code_is_not_dropped():
    assert "boxes" in refusal_of(read, f"boxes: 2x2\n{encode(PUZZLES['towers'])}")


@pytest.mark.parametrize("name", NAMES)
def test_a_kind_above_a_share_code_must_be_its_own(name):
    code = encode(PUZZLES[name])
    assert read(f"kind: {name}\n{code}") == [PUZZLES[name]]
    assert "contradicts" in refusal_of(read, f"kind: latin\n{code}")


def test_check_drops_no_field():
    square = read_square("boxes: 2x2\n1 < 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3")
    assert "boxes" in refusal_of(check, square, Budget)


@pytest.mark.parametrize("kind", NAMES)
def test_a_title_that_adds_to_the_kind_is_refused(kind):
    for title in "{} sudoku", "{} with wormholes", "Mystery {}", "Magic {}":
        for flag in None, kind:
            text = f"{title.format(NAMES[kind])}\n{GRIDS[kind]}"
            assert NAMES[kind].lower() in refusal_of(read, text, flag).lower()
    for title in "Monday's {}, hard", "{} with answers", "{}: a Latin square":
        assert read(f"{title.format(NAMES[kind])}\n{GRIDS[kind]}") == [PUZZLES[kind]]


@pytest.mark.parametrize(
    "title", ["Sum Skyscrapers", "Skyscrapers with parks", "# Rascacielos con parques", "Sudoku"]
)
def test_other_towers_are_not_solved_as_plain_ones(title):
    assert "not play" in refusal_of(read, f"{title}\n{GRIDS['towers']}")


@pytest.mark.parametrize("kind", GRIDS)
@pytest.mark.parametrize(
    "rule",
    ["A1 > B1", "a2<b2", "A1 ≠ B2", "r1c1 = r2c2", "Top: 1 2 3 4", "North: 1 2 3 4", "Left: 2"],
)
def test_a_clue_beside_the_grid_stops_the_answer(kind, rule):
    for text in f"{GRIDS[kind]}\n{rule}", f"{GRIDS[kind]}\n\n{rule}", f"{rule}\n\n{GRIDS[kind]}":
        assert refusal_of(read, text).startswith("Line ")


@pytest.mark.parametrize(
    "rule",
    [
        "No number may repeat in a cage",
        "Numbers do not repeat in a row, column or cage",
        "The numbers in a cage are different",
        "Los números no se repiten en una jaula",
    ],
)
def test_only_a_killers_cages_have_no_repeats(rule):
    assert "not understood" in refusal_of(read, f"{rule}\n{GRIDS['cages']}")
    assert read(f"{rule}\nkind: killer\n{GRIDS['killer']}") == [PUZZLES["killer"]]


@pytest.mark.parametrize(
    "rule", ["Numbers may repeat in a cage, but not in a row", "No number may repeat in a row"]
)
def test_the_usual_rule_of_cages_is_understood(rule):
    assert read(f"{rule}\n{GRIDS['cages']}") == [PUZZLES["cages"]]


@pytest.mark.parametrize("title", ["Killer", "# Killer sudoku", *NAMES.values()])
@pytest.mark.parametrize("flag", ["sudoku", "latin", "diagonal"])
def test_no_flag_overrules_a_title_that_names_clues(title, flag):
    assert title in refusal_of(read, f"{title}\n{SUDOKU_LINE}", flag)


@pytest.mark.parametrize("kind", [*GRIDS, "sudoku"])
@pytest.mark.parametrize("sign", ["^", "  v   ^", "<", ",\u2228,,"])
def test_a_sign_that_stands_between_no_cells_is_not_passed_over(kind, sign):
    grid = GRIDS.get(kind, SUDOKU_LINE)
    filled = f"{grid}\n\n" + "1 . . .\n" + ". . . .\n" * 3 if kind == "cages" else grid
    for text in f"{grid}\n{sign}", f"{filled}\n{sign}", f"{grid}\n\n{sign}", f"{sign}\n\n{grid}":
        assert refusal_of(read, text).startswith("Line ")


@pytest.mark.parametrize("above", ["cages", "killer"])
@pytest.mark.parametrize("below", ["signs", "towers"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_drawing_where_cages_have_their_cells_is_a_mixture(above, below, gap):
    for heading in "", f"kind: {above}\n":
        text = f"{heading}{GRIDS[above]}{gap}{GRIDS[below]}"
        assert "mixture" in refusal_of(next, read_puzzles(text))
    for between in NAMES[below], f"kind: {below}":
        text = f"{GRIDS[above]}{gap}{between}\n{GRIDS[below]}"
        assert read(text) == [PUZZLES[above], PUZZLES[below]]


@pytest.mark.parametrize(("above", "below"), [("signs", "cages"), ("towers", "signs")])
def test_other_drawings_are_a_mixture_only_if_they_touch(above, below):
    assert "mixture" in refusal_of(next, read_puzzles(f"{GRIDS[above]}\n{GRIDS[below]}"))
    assert read(f"{GRIDS[above]}\n\n{GRIDS[below]}") == [PUZZLES[above], PUZZLES[below]]


def test_a_mixture_is_refused_in_spanish_throughout():
    with pytest.raises(UserError) as refused:
        read(f"cajas: 2x2\n{GRIDS['signs']}")
    assert "«cajas»" in plain(refused.value.message, "es")
