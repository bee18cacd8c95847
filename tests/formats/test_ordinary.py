"""Words that sound like a rule are the ordinary rule, or are understood, or stop the answer."""

import json

import pytest

from game.cli.main import main
from game.formats.checking import check
from game.formats.grid_text.reading import read_puzzles, read_square
from game.formats.sources import read_source
from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain
from tests.formats.forms import joined, rows_of
from tests.formats.samples import SUDOKU, read, refusal_of

NINE, THREE = joined(rows_of(SUDOKU)), "8 1 .\n. . .\n. . .\n"
FULL = "8 1 6\n3 5 7\n4 9 2\n"


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


OTHER_SUMS = lines("""
    Each row must come to 18
    Make 18 in every direction
    El resultado debe ser siempre 18
    Magic square. Target: 18
    Cuadrado mágico del 18
    Magic square (18)
    Magic square. Each line adds up to eighteen
    Cada fila suma dieciocho
    Cada fila suma once
    Each row must come to 2025
    Magic square: use only even numbers
    Coloca el 1, el 2, el 3, el 4, el 7 y el 10
    Magic square: rows and columns only, diagonals don't count
    The diagonals need not add up
    Every row must have a different sum
    The corners add up to 20
    Numbers may be repeated
    Magic square 4x4
    Magic square of primes
""")
OTHER_SUDOKUS = lines("""
    Sudoku: the shaded cells must be even
    Sudoku: las casillas grises son pares
    Sudoku: neighbouring cells may not differ by 1
    Sudoku: only the main diagonal also holds 1-9
    Sudoku: equal numbers may not touch diagonally
    The diagonals must not contain 5
    Sudoku: rows and columns only
    Sudoku 6x6
    Sudoku. Marked cells contain the same digit
""")
PLAIN_SUMS = lines("""
    Magic square (total 5 marks)
    Magic square, worth a total of 10 points
    Cuadrado mágico. Tarea del 12-20 de marzo
    Magic square 12
    Ejercicio 4 (2,5 puntos)
    Arrange the numbers 1 to 9 so that every line adds up to the same total.
    3. Complete the 3x3 magic square
    Year 5, Mrs O'Neill, Monday 12 May 2025
    Matemáticas 4.º B, ficha nº 7, pág. 32, 12/03/2025
    Market Place School, class 3B
    Each row must come to 15
    Each line adds up to fifteen
    Use the numbers one to nine, each only once. Don't use a calculator!
    Fill in the empty boxes so that all the rows, columns and both diagonals have the same total.
    Coloca los números de modo que las tres filas, las columnas y las dos diagonales sumen igual
    Completa el cuadrado mágico sin repetir ningún número.
""")
PLAIN_SUDOKUS = lines("""
    Daily Sudoku, Times, 3, 4, 5 March
    Sudoku X-Wing practice
    Sudoku X-treme
    Sudoku x 2
    Sudoku. Diagonals do not matter.
    Sudoku. Ignore the diagonals
    Sudoku. Numbers may repeat on the diagonals
    Sudoku: no hace falta mirar las diagonales
    Sudoku - Colegio Diagonal
    # X-wing in the diagonal corners
    Sudoku 9x9 no. 4512, for experts only
    Fill in the grid so that every row, column and 3x3 box contains the digits 1 through 9.
    Each number can only appear once in a row, column or box; no guessing is needed.
    Rellena las casillas vacías con los números del 1 al 9
    Sin que se repitan en ninguna fila, columna o región de 3x3
    The same digit cannot appear twice in any of the nine rows
""")


@pytest.mark.parametrize(
    ("words", "grid"), [*((w, THREE) for w in OTHER_SUMS), *((w, NINE) for w in OTHER_SUDOKUS)]
)
def test_another_rule_stops_the_answer_until_it_is_a_comment(words, grid):
    for text in f"{words}\n{grid}", f"{grid}{words}":
        refusal = refusal_of(read, text)
        assert words in refusal and "put # before it" in refusal
    assert read(f"# {words}\n{grid}") == read(grid)


@pytest.mark.parametrize(
    ("words", "grid"), [*((w, THREE) for w in PLAIN_SUMS), *((w, NINE) for w in PLAIN_SUDOKUS)]
)
def test_titles_and_the_ordinary_rule_pass(words, grid):
    assert read(f"{words}\n{grid}") == read(grid)


@pytest.mark.parametrize("words", OTHER_SUMS)
def test_check_stops_too(words):
    assert words in refusal_of(check, read_square(f"{words}\n{FULL}"), Budget)


@pytest.mark.parametrize("words", PLAIN_SUMS)
def test_check_passes_too(words):
    assert check(read_square(f"{words}\n{FULL}"), Budget).is_right


def test_a_line_accounts_for_the_number():
    assert "not understood" in refusal_of(read, f"Rows add to 15 and columns add to 18\n{THREE}")
    assert read(f"Each row must come to 18\nsum: 18\n{THREE}")[0].rules.sum == 18
    six = "Sudoku with 3x2 boxes\n1 . . . . .\n" + ". . . . . .\n" * 5
    assert "boxes:" in refusal_of(read, six)
    assert [read(f"boxes: {box}\n{six}")[0].rules.box[0] for box in ("2x3", "3x2")] == [2, 3]


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_is_read_under_its_own_rule(name, capsys):
    main(["generate", name, "--seed", "1", "--level", "easy"])
    (found,) = read(text := capsys.readouterr().out)
    for language in LANGUAGES:
        rule = plain(KINDS[name].rule_for(found.rules), language)
        assert read(f"{rule}\n{text}") == [found]


def test_what_solve_writes_is_read_back(tmp_path, capsys):
    (path := tmp_path / "a.txt").write_text(f"# Use only a red pen, 7 times\n{THREE}")
    main(["solve", str(path), "--json", "--steps"])
    (again,) = read_puzzles(capsys.readouterr().out)
    assert (again.title, [again.puzzle]) == ("Use only a red pen, 7 times", read(THREE))


@pytest.mark.parametrize(("key", "value"), [("shaded", [[0, 0]]), ("goal", 18), ("size", 4)])
def test_a_key_with_data_is_not_dropped(key, value):
    record = {"rows": [[8, 1, None], [None] * 3, [None] * 3], "id": 7, "name": "Ana"}
    assert read(json.dumps(record)) == read(THREE)
    assert key in refusal_of(read, json.dumps(record | {key: value}))


def test_what_makes_a_sudoku_diagonal():
    first, second = read_puzzles(f"Sudoku X\n{NINE}\nClassic\n{NINE}")
    assert (first.puzzle.kind, second.puzzle.kind) == ("diagonal", "sudoku")
    assert first.was_interpreted and not first.passed_over
    assert "a variant" in refusal_of(read, f"Anti-diagonal sudoku\n{NINE}")
    for words in "Sudoku X 2", "Sudoku (diagonal)", "No number may repeat on the main diagonals":
        assert read(f"{words}\n{NINE}")[0].kind == "diagonal"


def test_a_jigsaw_id_is_an_argument():
    (found,) = read(read_source("6jx:b3b5j4b2j1b2b,bdc_cabbfbababa_aaa_ab_"))
    assert (found.kind, found.rules.diagonals) == ("jigsaw", True)


@pytest.mark.parametrize("mark", "'’\N{ACUTE ACCENT}")
def test_a_raised_comma_is_a_decimal_one(mark):
    grid = "2,5 . .\n. 1,5 .\n. . .".replace(",", mark)
    (found,) = read(f"Cada fila suma 4{mark}5\n{grid}")
    assert (found.clues[0], found.rules.written_sum) == (2.5, "4,5")
    (found,) = read(f"numbers: 0{mark}5, 1, 1{mark}5 ... 4{mark}5\n{grid}")
    assert found.rules.written_sum == "7,5"
    assert "thousands" in refusal_of(read, f"1{mark}250 . .\n. . .\n. . .")
