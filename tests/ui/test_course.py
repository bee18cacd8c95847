"""The course, practice and Help, as they are played."""

import re
import shutil

import pygame
import pytest

from game.course.chapters import (
    FIRST_STEPS,
    Part,
    chapter_of,
    chapters,
    first_chapter_of,
    paths,
    puzzles_won,
)
from game.kinds.registry import KINDS
from game.making.walkthrough import techniques_of
from game.model.grid import blanks
from game.model.palette import COLOUR_NAMES
from game.text.catalogue import area
from game.ui import routes
from game.ui.screens.course import finger
from game.ui.screens.course.chapter import ChapterScreen
from game.ui.screens.course.drill import DrillScreen
from game.ui.screens.course.map import CourseMap
from game.ui.screens.play.screen import PlayScreen
from tests.deals import deal
from tests.ui.listener import Listener
from tests.ui.scenes_play import enter


def visit(ui, part):
    ui.app.go(routes.CoursePart(part))
    ui.settle()


def win(ui):
    """The last two values are clicked and typed, as a player does it."""
    cells, solution = blanks(ui.game.grid), ui.game.deal.solution
    for cell in cells[:-2]:
        assert ui.game.enter(cell, solution[cell])
    for cell in cells[-2:]:
        enter(ui, cell, solution[cell])
    ui.settle()
    assert ui.game.outcome == "won"


@pytest.mark.parametrize("path", [path for path in paths() if path != FIRST_STEPS])
def test_the_whole_course_can_be_played_by_following_it(launch, monkeypatch, path):
    # Saving each move, and the win card's look back, would double its time. Other tests have them.
    monkeypatch.setattr("game.ui.screens.play.screen.PlayScreen.save", lambda _: None)
    monkeypatch.setattr("game.ui.screens.play.end_card.EndCard.tick", lambda _: None)
    ui = launch((800, 600))
    ui.click("course")
    ui.click(f"path.{path}")
    ui.click(f"chapter.{paths()[path][0].name}")
    for part in (part for chapter in paths()[path] for part in chapter.parts):
        assert ui.screen.part == part
        if part.is_puzzle:
            win(ui)
            ui.click("next")
        elif part.place:
            enter(ui, *ui.screen.exercise.wanted[0])
            ui.press("return")
        else:
            while ui.screen.part == part:
                ui.press("return")
    assert len(ui.app.screens) == 3
    done = launch().store.progress.done()
    assert [each for each in chapters() if each.is_done(done)] == list(paths()[path])


def cards(ui):
    return [control for control in ui.lay_out().controls if control.key.startswith("chapter.")]


def test_the_map_shows_one_path_in_reading_order_and_opens_on_the_next_chapter(launch):
    ui, sums = launch((800, 600), language="es", large_text=True), paths()["sums"]
    for part in (part for chapter in sums[:13] for part in chapter.puzzle_parts):
        ui.store.progress.add(part.name)
    ui.click("course")
    in_order = sorted(cards(ui), key=lambda card: (card.rect.y, card.rect.x))
    assert [card.key for card in in_order] == [f"chapter.{each.name}" for each in sums]
    onward = ui.app.input.focused
    assert onward.key == f"chapter.{sums[13].name}"
    assert onward.clip.y <= onward.rect.y < onward.rect.bottom <= onward.clip.bottom
    assert (ui.text().count("Siguiente"), f"13/{len(sums)}" in ui.text()) == (1, True)
    ui.press("right", "return")
    assert ui.screen.part == Part(sums[14])
    ui.press("escape")
    assert ui.app.input.focused.key == f"chapter.{sums[14].name}"


def test_every_page_of_the_map_is_clear_even_with_many_more_paths(launch, monkeypatch):
    ui, many = launch((800, 600), language="es", large_text=True), dict(paths())
    for number in range(len(many), 7):
        many[f"more{number}"] = many["euler"]
        monkeypatch.setitem(area("es", "course"), f"course.path.more{number}", "Pistas")
    monkeypatch.setattr("game.ui.screens.course.map.paths", lambda: many)
    ui.click("course")
    for path, listed in paths().items():
        ui.click(f"path.{path}")
        for _ in range(0, len(listed), 6):
            assert ui.faults() == []
            ui.press("pagedown")


def test_a_try_goes_on_answering_until_its_board_is_full(ui):
    visit(ui, Part(first_chapter_of("latin"), 3))
    ui.enter(*ui.screen.exercise.move)
    for cell in blanks(ui.game.grid):
        right = ui.game.deal.solution[cell]
        ui.enter(cell, right % 3 + 1)
        assert (ui.game.grid[cell], "Not that one" in ui.text()) == (None, True)
        ui.enter(cell, right)
        assert (ui.game.grid[cell], "That’s it" in ui.text()) == (right, True)
    ui.click("onward")
    assert ui.screen.part.is_puzzle


@pytest.mark.parametrize("name", ["jigsaw", "magic", "full_line", "only_colour", "devil"])
def test_where_the_question_is_about_one_cell_the_answer_lands_in_it(ui, name):
    chapter = next(each for each in chapters() if each.name == name)
    for part in chapter.parts[1:4]:
        visit(ui, part)
        ui.press(*str(ui.screen.exercise.move[1]))
        ui.screen.finish_typing()
        assert ui.screen.exercise.is_solved


def test_notes_are_explained_in_the_first_chapter_that_crosses_one_out(ui):
    for technique, is_first in ("only_colour", False), ("locked", True), ("naked_pair", False):
        visit(ui, Part(chapter_of("sudoku", technique)))
        assert ("From here on" in ui.text()) == is_first


def test_a_wrong_last_number_is_added_up_with_its_line(ui):
    visit(ui, Part(first_chapter_of("magic"), 1))
    (cell, right), grid = ui.screen.exercise.move, ui.game.grid
    wrong = next(number for number in range(1, 10) if number not in (*grid, right))
    ui.enter(cell, wrong)
    assert f"= {15 - right + wrong}, not 15" in ui.text().replace("\xa0", " ")


def test_the_rule_and_the_move_are_shown_by_movement(launch, monkeypatch):
    ui = launch(animations=True)
    visit(ui, Part(first_chapter_of("latin")))

    def board_at(seconds):
        monkeypatch.setattr(finger.Finger, "seconds", seconds)
        canvas = ui.app.paint()
        board = canvas.to_pixels(
            ui.screen.hand.geometry.frame if ui.screen.takes_moves else canvas.bounds
        )
        return pygame.image.tobytes(canvas.surface.subsurface(board), "RGB")

    assert board_at(0.1) != board_at(2)
    ui.press("return", "return")
    assert board_at(0.1) != board_at(1.8)


def test_a_note_is_crossed_out_by_typing_its_colour_and_the_reasons_can_be_asked_for(ui):
    visit(ui, Part(chapter_of("latin", "naked_pair"), 1))
    cell, colour = ui.screen.exercise.wanted[0]
    ui.click_cell(cell)
    ui.press("delete", "ctrl+z")
    assert colour in ui.game.cells[cell].notes
    ui.click("show")
    assert "can only be" in ui.text()
    ui.enter(cell, colour)
    assert colour not in ui.game.cells[cell].notes
    assert ui.store.progress.done() == ["naked_pair-try-1"]


def test_progress_outlives_the_games_and_the_settings(launch, home):
    ui, chapter = launch(), first_chapter_of("magic")
    for part in chapter.puzzle_parts:
        visit(ui, part)
        win(ui)
    assert "Chapter done" in ui.text()
    launch(folder=home / "other")
    for folder in ("games", "backups"):
        shutil.rmtree(home / folder)
    (home / "settings.json").unlink()
    ui = launch()
    assert f"3 of {puzzles_won(())[1]}" in ui.text()
    ui.click("learn")
    assert ui.screen.part == Part(first_chapter_of("missing"))


def test_a_puzzle_of_the_course_is_resumed_and_a_revealed_one_is_not_done(ui):
    part = first_chapter_of("latin").puzzle_parts[2]
    visit(ui, part)
    game, cell = ui.game, blanks(ui.game.grid)[0]
    ui.enter(cell, game.deal.solution[cell])
    ui.press("escape")
    assert isinstance(ui.screen, CourseMap)
    visit(ui, part)
    assert ui.game is game
    for key in ("menu", "reveal", "reveal"):
        ui.click(key)
    assert (game.outcome, ui.store.progress.done()) == ("revealed", [])


def test_the_win_names_the_techniques_and_leads_to_a_drill_of_the_one_that_took_hints(ui):
    game = ui.play(deal("latin", 5, "medium"))
    ui.press("h", "escape")
    (hinted,), game.hints = ui.screen.hints.techniques, 3
    win(ui)
    ui.until(lambda: ui.app.input.find("suggestion"))
    assert "Only place in a line" in ui.text()
    ui.click("suggestion")
    assert (type(ui.screen), ui.screen.exercise.technique) == (DrillScreen, hinted)


def drill(ui, kind, technique):
    ui.app.go(routes.Practise(kind, technique))
    ui.settle()


def test_a_drill_goes_on_and_counts_what_was_found_untold_apart_from_the_course(launch):
    ui, positions = launch(), set()
    ui.store.progress.add("latin-try-1")
    drill(ui, "latin", "naked_pair")
    for hints, count in (0, 1), (1, 2), (2, 2):
        positions.add(ui.game.deal.puzzle)
        assert (ui.screen.view().marks, "Find the step" in ui.text()) == (None, True)
        ui.press(*["h"] * hints)
        assert ("can only be" in ui.text()) == (hints == 2)
        cell, value = ui.screen.exercise.wanted[0]
        ui.enter(cell, ui.game.deal.solution[cell])
        assert "Not that one" in ui.text()
        ui.enter(cell, value)
        assert (f"{count} found" in ui.text(), "not counted" in ui.text()) == (True, hints == 2)
        ui.press("return")
    positions.add(ui.game.deal.puzzle)
    ui.click("skip")
    assert (len(positions | {ui.game.deal.puzzle}), len(ui.app.screens)) == (5, 2)
    ui = launch()
    drill(ui, "sudoku", "naked_pair")
    assert ("2 found" in ui.text(), ui.store.progress.done()) == (True, ["latin-try-1"])


def test_the_next_position_is_made_in_the_background_and_a_screen_reader_is_told(ui):
    listener = Listener(ui)
    drill(ui, "latin", "place_in_line")
    ui.until(lambda: not ui.screen.task.busy)
    ui.enter(*ui.screen.exercise.move)
    assert "first one that you have found" in " ".join(listener.heard) + listener.focus.about
    made = ui.screen.drill._ready
    listener.do("click", "Next one")
    assert ui.game.deal == made
    assert not ui.screen.exercise.is_solved
    assert "Find the step" in listener.heard[-1]


def test_a_whole_puzzle_of_practice_is_still_practice_when_it_is_resumed(launch):
    ui = launch()
    drill(ui, "latin", "last_piece")
    ui.click("puzzle")
    ui.until(lambda: isinstance(ui.screen, PlayScreen))
    cell = blanks(ui.game.grid)[0]
    ui.enter(cell, ui.game.deal.solution[cell])
    ui = launch()
    ui.app.go(routes.Resume())
    ui.settle()
    game = ui.game
    assert "Last piece" in ui.text()
    win(ui)
    ui.click("next")
    ui.until(lambda: isinstance(ui.screen, PlayScreen) and ui.game is not game)
    assert techniques_of(ui.game.deal)[-1].name == ui.game.practising == "last_piece"


def test_in_ink_a_drill_names_no_colour_and_the_wording_follows_the_setting(launch):
    ui = launch(board_style="ink")
    drill(ui, "sudoku", "locked")
    ui.press("h", "h")
    assert "Locked number" in ui.text()
    assert not re.search(
        "(?i)colour|" + "|".join(rf"\b{name}\b" for name in COLOUR_NAMES), ui.text()
    )
    ui.app.change(board_style="soft")
    assert "Locked colour" in ui.text()


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_can_be_learnt_from_the_new_game_screen(ui, kind):
    ui.click(f"kind.{kind}")
    ui.click("learn")
    assert (ui.screen.kind, "The rule" in ui.text()) == (kind, True)


def test_help_leads_to_a_chapter_and_to_practice_and_leaves_the_game_open(ui):
    game = ui.play(deal("sudoku", 6, "easy"))
    ui.press("f1")
    for key in ("entry.locked", "learn"):
        ui.click(key)
    assert isinstance(ui.screen, ChapterScreen)
    ui.press("escape", "escape")
    assert ui.game is game
    ui.press("f1")
    for key in ("entry.place_in_box", "practise"):
        ui.click(key)
    assert (type(ui.screen), ui.screen.exercise.technique.name) == (DrillScreen, "place_in_box")
    ui.press("escape", "escape")
    assert ui.game is game
