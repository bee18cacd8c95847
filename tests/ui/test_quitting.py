import errno

import pygame
import pytest

from game.model.grid import blanks
from game.storage.store import Store
from tests.deals import deal


def make_moves(ui, count):
    for cell in blanks(ui.game.grid)[:count]:
        ui.enter(cell, ui.game.deal.solution[cell])


@pytest.fixture
def full_disk(ui, home, monkeypatch):
    """Writing in the data folder fails from now on, until the list that it gives is emptied."""
    ui.play(deal("sudoku", 9, "easy"))
    ui.store.flush()
    failing, replace = [home], type(home).replace

    def attempt(source, target):
        if any(source.is_relative_to(folder) for folder in failing):
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(type(home), "replace", attempt)
    monkeypatch.setattr("game.storage.autosave.RETRY_SECONDS", 0.1)
    return failing


def test_with_everything_saved_it_closes_at_once(ui):
    ui.play(deal("sudoku", 9, "easy"))
    make_moves(ui, 2)
    ui.press("ctrl+q")
    assert not ui.app.running


def test_an_older_copy_put_back_by_a_sync_tool_loses_no_move(ui, home):
    ui.play(deal("sudoku", 9, "easy", seed=7))
    make_moves(ui, 3)
    ui.store.flush()
    (path,) = (home / "games").glob("*.json")
    older = path.read_bytes()
    make_moves(ui, 9)
    ui.store.flush()
    path.write_bytes(older)
    ui.press("ctrl+q")
    assert not ui.app.running
    assert 12 in [summary.moves for summary in Store(home).summaries()]


def test_closing_over_a_full_disk_asks_and_can_export_the_game(ui, full_disk, tmp_path):
    game = ui.game
    make_moves(ui, 20)
    ui.send(pygame.QUIT)
    assert ui.app.running
    assert "Not everything is saved" in ui.text()
    assert ui.faults() == []
    ui.click("cancel")
    assert ui.game is game
    ui.press("ctrl+q")
    ui.click("export")
    ui.write(str(tmp_path / "rescued.json"))
    ui.press("return")
    assert not ui.app.running
    assert ui.store.read_copy((tmp_path / "rescued.json").read_text()).moves == game.moves


def test_the_player_can_close_anyway(ui, full_disk):
    make_moves(ui, 1)
    ui.press("ctrl+q")
    assert ui.app.running
    ui.click("quit")
    assert not ui.app.running


def test_making_room_while_it_asks_saves_and_closes(ui, full_disk, home):
    make_moves(ui, 3)
    ui.press("ctrl+q")
    assert ui.app.running
    full_disk.clear()
    ui.until(lambda: not ui.app.running)
    assert [summary.moves for summary in Store(home).summaries()] == [3]


def test_closing_asks_before_it_loses_progress_in_the_course(ui, full_disk, home):
    ui.press("escape")
    ui.store.progress.add("latin-try-1")
    ui.press("ctrl+q")
    assert ui.app.running
    assert "would lose your progress in the course" in ui.text()
    full_disk.clear()
    ui.until(lambda: not ui.app.running)
    assert Store(home).progress.done() == ["latin-try-1"]


@pytest.mark.parametrize("loss", ["progress in the course", "daily puzzles", "clues in the editor"])
def test_exporting_the_game_does_not_close_over_another_loss(ui, full_disk, tmp_path, loss):
    if loss == "daily puzzles":
        ui.game.daily = "2026-03-09"
        ui.game.finish()
        ui.screen.save()
    else:
        make_moves(ui, 1)
    if loss == "progress in the course":
        ui.store.progress.add("latin-try-1")
    if loss == "clues in the editor":
        ui.app.change(draft="C9Q6-QWC6")
    ui.press("ctrl+q")
    assert loss in ui.text()
    assert ui.faults() == []
    ui.click("export")
    ui.write(str(tmp_path / "rescued.json"))
    ui.press("return")
    assert ui.app.running
    assert loss in ui.text() and "latest moves" not in ui.text()
