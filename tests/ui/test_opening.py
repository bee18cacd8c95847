from pathlib import Path

import pygame
import pytest

from game.formats.grid_text import puzzle_list
from game.formats.grid_text.reading import read_puzzles
from game.formats.grid_text.table import Stated
from game.formats.grid_text.writing import write_grid, write_puzzle
from game.formats.share_code import encode
from game.formats.sources import LIMIT
from game.kinds.registry import KINDS
from game.model.grid import blanks
from game.model.message import UserError
from game.text.sentences import plain
from game.ui import routes
from game.ui.navigation import prepare
from game.ui.routes import OpenSource
from game.ui.screens.editor.screen import EditorScreen
from game.ui.screens.opening.chooser import Chooser
from game.ui.screens.play.screen import PlayScreen
from game.ui.screens.waiting import Waiting
from tests.deals import deal, keys_for

SAVE = Path(__file__).parents[2] / "saves" / "magic-in-progress.json"
UNSURE = "1 . . .\n. . 2 .\n. . . .\n. . . ."
OTHER_NUMBERS = "6 11 .\n. . .\n. . ."
TOO_LARGE = "kind: latin\n" + write_grid((1,) + (None,) * 288, 17)


def arrive(ui):
    ui.until(lambda: not isinstance(ui.screen, Waiting) and not ui.app.tasks.busy_in_threads)
    return ui.text()


def paste(ui, text):
    ui.send(pygame.DROPTEXT, text=text)
    return arrive(ui)


def drop(ui, path):
    ui.send(pygame.DROPFILE, file=str(path))
    return arrive(ui)


def sudokus(count):
    return [deal("sudoku", 6, "easy", seed) for seed in range(count)]


@pytest.mark.parametrize("write", [write_puzzle, encode])
@pytest.mark.parametrize("kind", KINDS)
def test_one_solution_goes_straight_onto_the_board(ui, kind, write):
    wanted = deal(kind, 6, "easy")
    assert "read as" not in paste(ui, write(wanted.puzzle))
    assert ui.game.deal == wanted
    cell = blanks(wanted.puzzle.clues)[0]
    ui.press(*keys_for(wanted.puzzle.rules, wanted.solution[cell]), "return")
    assert ui.game.grid[cell] == wanted.solution[cell]


def test_an_inferred_kind_is_told_and_can_be_changed(ui, tmp_path):
    wanted = deal("sudoku", 9, "easy")
    (tmp_path / "news.txt").write_text(write_grid(wanted.puzzle.clues, 9), encoding="utf-16")
    assert "Read as Colour sudoku 9 × 9" in drop(ui, tmp_path / "news.txt")
    assert ui.game.deal == wanted
    ui.click("edit")
    ui.choose_kind("latin")
    assert ui.screen.puzzle.clues == wanted.puzzle.clues


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ("1 1 .\n. . .\n. . .", "No solution"),
        ("1 . .\n. . .\n. . .", "Several solutions"),
        ("1 2 3\n2 3 1\n3 1 2", "Nothing left to solve"),
    ],
)
def test_any_other_grid_opens_in_the_editor_over_the_last_draft(ui, rows, verdict):
    ui.click("editor")
    ui.enter(7, 5)
    draft = ui.screen.puzzle
    assert verdict in paste(ui, f"kind: latin\n{rows}")
    ui.press("ctrl+z")
    assert ui.screen.puzzle == draft


@pytest.mark.parametrize("kind", ["latin", "magic", "sudoku"])
def test_an_ambiguous_kind_is_asked(ui, kind):
    assert "Which kind" in paste(ui, UNSURE)
    ui.click(f"kind.{kind}")
    arrive(ui)
    assert ui.screen.puzzle == next(read_puzzles(UNSURE, kind)).puzzle


def test_a_slip_or_homework_with_no_list_is_asked(ui):
    grid = "4 9 3\n. . .\n. . ."
    assert "a clue may be mistyped" in paste(ui, grid)
    ui.click("kind.magic")
    assert "C1" in arrive(ui)
    assert ui.screen.puzzle == next(read_puzzles(grid, "magic")).puzzle
    paste(ui, grid)
    ui.click("kind.missing")
    arrive(ui)
    assert ui.game.deal.puzzle == next(read_puzzles(grid, "missing")).puzzle


def test_homework_opens_with_no_question_and_says_how_it_was_read(ui):
    text = paste(ui, f"Tuesday\nEach line makes 27\n{OTHER_NUMBERS}")
    assert ui.game.deal.solution == (6, 11, 10, 13, 9, 5, 8, 7, 12)
    assert "Read as Missing numbers 3 × 3, with the sum 27." in text
    assert "Passed over: “Tuesday”" in text
    ui.click("details")
    assert "any numbers may be used" in ui.text()


REFUSALS = [
    (TOO_LARGE, "limit for playing it is 16 × 16"),
    (write_grid((1,) + (None,) * 399, 20), "limit for playing it is 16 × 16"),
    ("kind: magic\n" + write_grid((100,) + (None,) * 99, 10), "limit for playing it is 9 × 9"),
    ("kind: latin\n1 .\n. .", "not played at size 2"),
    ("1 2 3\n2 3\n3 1 2", "Line 2"),
    (f"numbers: 7..15\n{OTHER_NUMBERS}", "The clue 6 is not among the numbers 7..15"),
    ("Dear diary", "No grid was found"),
    (SAVE.read_text()[:200], "saved game"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_its_cause_and_leaves_the_game_on_the_board(ui, text, cause):
    game = ui.play(deal("latin", 4, "easy"))
    assert cause in paste(ui, text)
    ui.press("return")
    assert ui.game is game
    with pytest.raises(UserError) as refusal:
        prepare(OpenSource(text), ui.store)
    assert cause in plain(refusal.value.message, "en")


def test_nothing_too_much_and_no_file_each_get_a_message(ui, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.toolkit.clipboard.paste", lambda: " \n")
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: None)
    ui.press("ctrl+v")
    assert "nothing to paste" in ui.text()
    assert "limit is 16 MB" in paste(ui, "1" * (LIMIT + 1))
    assert "is a folder" in drop(ui, tmp_path)


@pytest.mark.parametrize("cover", [None, "f1", "ctrl+c", "ctrl+p", "ctrl+o"])
def test_a_dropped_save_plays_a_copy_and_the_game_below_is_kept(ui, cover):
    before = SAVE.read_bytes()
    game = ui.play(deal("magic", 4, "easy"))
    cell = blanks(game.clues)[0]
    ui.press("1")  # half of a number
    ui.press(*filter(None, [cover]))
    assert "copy of the saved game" in drop(ui, SAVE)
    assert ui.game.moves
    assert ui.store.flush()
    assert ui.store.open(game.id).grid[cell] == 1
    assert (len(ui.store.summaries()), SAVE.read_bytes()) == (2, before)


def test_a_list_shows_the_good_beside_the_doubtful_and_tells_of_a_fault(ui):
    first, second = sudokus(2)
    parts = [UNSURE, write_puzzle(first.puzzle, ["Monday"]), write_puzzle(second.puzzle), "1 2\n1"]
    text = paste(ui, "\n\n".join(parts))
    for part in ("3 found", "2 · Monday", "Kind to be chosen", "could not be read. Line 2"):
        assert part in text
    ui.press("1", "return")
    ui.click("kind.latin")
    arrive(ui)
    assert isinstance(ui.screen, EditorScreen)
    ui.press("escape", "3", "return")
    arrive(ui)
    assert ui.game.deal == second


def test_a_long_list_is_read_in_the_worker_and_goes_on_after_being_covered(ui, monkeypatch):
    wanted = sudokus(7)
    text = "\n".join(encode(wanted[index % 7].puzzle) for index in range(700))
    monkeypatch.setattr(puzzle_list, "_SECONDS_A_BATCH", 0)
    prepare(OpenSource(text), ui.store)(ui.app)
    assert (ui.screen.count, ui.works_apart) == (2, True)
    ui.app.go(routes.Help())
    assert not ui.works_apart
    ui.app.pop()
    ui.until(lambda: not ui.screen.is_reading)
    assert "700 found" in ui.text()
    assert len(ui.app.input.controls) < 30
    ui.press("7", "0", "1", "return")
    assert isinstance(ui.screen, Chooser)
    ui.press("ctrl+a")
    ui.write("698")
    ui.press("return")
    arrive(ui)
    assert ui.game.deal == wanted[697 % 7]


def test_the_focus_ring_is_whole_at_the_top_of_a_list_that_scrolls(ui):
    paste(ui, "\n".join(encode(each.puzzle) for each in sudokus(7) * 3))
    first = ui.control("puzzle.0")
    assert ui.control("scroll") and first.clip.y < first.rect.y - 5


def test_entries_are_what_the_command_line_reads(monkeypatch):
    monkeypatch.setattr(puzzle_list, "_SECONDS_A_BATCH", 0)
    text = "\n\n".join(write_puzzle(deal(kind, 6, "easy").puzzle, [kind]) for kind in KINDS)
    batches = puzzle_list.read_batches(text, Stated())
    assert [entry for batch in batches for entry in batch.unpack()] == list(read_puzzles(text))


def test_the_open_command_lands_on_the_board_with_no_wait(ui):
    prepare(OpenSource(OTHER_NUMBERS, None, tuple(map(str, range(5, 14)))), ui.store)(ui.app)
    assert isinstance(ui.screen, PlayScreen)
    prepare(OpenSource(OTHER_NUMBERS, sum="27"), ui.store)(ui.app)
    assert ui.game.deal.puzzle.rules.sum == 27
    prepare(OpenSource(SAVE.read_text()), ui.store)(ui.app)
    assert ui.game.moves


def test_the_open_command_asks_for_its_own_flags(ui):
    with pytest.raises(UserError) as refusal:
        prepare(OpenSource(UNSURE), ui.store)
    assert "--kind" in plain(refusal.value.message, "en")
