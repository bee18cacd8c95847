from pathlib import Path

import pytest

from benchmarks.drawn_grids import table
from game.formats.grid_text.reading import read_puzzles
from game.photo.grid import PhotoGrid

ROWS = (("1 1/2", None, "-2"), (None, "2.5", None), ("7", None, None))


def test_a_picture_is_solved_through_a_pipe(run):
    table([["2", "7", None], [None, "5", None], ["4", None, None]]).save("grid.png")
    outcome = run("read grid.png --kind magic")
    assert (outcome.status, outcome.out) == (0, "kind: magic\n2 7 .\n. 5 .\n4 . .\n")
    solved = run("solve - --json", stdin=outcome.out).records[0]
    assert solved["solution"] == [[2, 7, 6], [9, 5, 1], [4, 3, 8]]


def test_a_picture_may_come_down_a_pipe(run):
    table([["2", "7", None], [None, "5", None], ["4", None, None]]).save("grid.png")
    assert run("read -", stdin=Path("grid.png").read_bytes()) == (0, "2 7 .\n. 5 .\n4 . .\n", "")
    assert "PNG" in run("read -", stdin="2 7 .").err
    assert "64 MB" in run("read -", stdin=bytes(64 * 2**20 + 1)).err


def test_doubts_are_shown_and_change_nothing_that_is_read_back(run, monkeypatch):
    grids = [PhotoGrid(ROWS, (0, 5), None, (0, 0), b""), PhotoGrid(ROWS, (), None, (0, 0), b"")]
    monkeypatch.setattr("game.photo.reading.read_picture", lambda *_: grids)
    text, lines = run("read any.png"), run("read any.png --json")
    assert [line.split("#")[1] for line in text.out.splitlines() if "#" in line] == [" A1?", " C2?"]
    assert "A1 and C2" in text.err and lines.err == text.err
    assert [(each["size"], each["doubtful"]) for each in lines.records] == [
        (3, [[0, 0], [1, 2]]),
        (3, []),
    ]
    assert lines.records[0]["rows"][0] == ["1 1/2", None, -2]
    for outcome in (text, lines):
        first, second = run("solve - --json", stdin=outcome.out).records
        assert first["rows"] == second["rows"]
        assert first["rows"][2] == [7, None, None]


def test_grids_that_are_left_out_are_told_of(run, monkeypatch):
    grid = PhotoGrid(ROWS, (), None, (0, 0), b"", left_out=2)
    monkeypatch.setattr("game.photo.reading.read_picture", lambda *_: [grid])
    assert "2 other grids in that picture could not be read" in run("read any.png --json").err


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 4)])
def test_the_boxes_of_one_grid_do_not_bind_the_next(run, monkeypatch, box):
    tall, wide = box
    size = tall * wide

    def grid(shift, doubtful=(), box=None):
        rows = tuple(
            tuple(str((shift(y) + x) % size + 1) if x != y else None for x in range(size))
            for y in range(size)
        )
        return PhotoGrid(rows, doubtful, box, (0, 0), b"")

    sudoku = grid(lambda y: y * wide + y // tall, (0, size**2 - 1), box)
    grids = [sudoku, grid(lambda y: y), PhotoGrid(ROWS, (), None, (0, 0), b""), sudoku]
    monkeypatch.setattr("game.photo.reading.read_picture", lambda *_: grids)
    puzzles = [each.puzzle for each in read_puzzles(run("read any.png").out)]
    assert [each.kind for each in puzzles] == ["sudoku", "latin", "missing", "sudoku"]
    assert [each.rules.box for each in puzzles] == [box, None, None, box]


@pytest.mark.parametrize("command", ["solve", "count", "check", "print -o a.pdf"])
def test_other_commands_point_to_read_however_large_the_picture(run, command):
    Path("a.jpg").write_bytes(b"\xff\xd8\xff" + bytes(17 * 2**20))
    outcome = run(command, "a.jpg")
    assert outcome.status == 2
    assert "cuadrados read" in outcome.err


@pytest.mark.parametrize(
    ("name", "words"), [("a.pdf", "screenshot"), ("b", "no file"), (".", "folder")]
)
def test_refusals(run, name, words):
    Path("a.pdf").write_bytes(b"%PDF-1.4")
    outcome = run("read", name)
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err
