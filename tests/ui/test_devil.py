import time

import pygame
import pytest

from game.kinds.devil import DEVIL
from game.model.grid import blanks, to_rows
from game.play.draft import Draft
from game.ui.board.drawing import draw_board
from game.ui.board.view import BoardView
from tests import brute_force
from tests.deals import deal
from tests.ui.scenes_play import game_with


def diagonals_through(cell, size):
    return [line for line in brute_force.lines(size, wrapped=True)[2 * size :] if cell in line]


@pytest.mark.parametrize("cursor", [0, 8, 21])
def test_the_cursors_two_diagonals_are_tinted_and_no_other_cell(ui, cursor):
    empty, canvas = (None,) * 25, ui.app.canvas()
    geometry = draw_board(
        canvas, canvas.bounds, BoardView(DEVIL.rules(5), empty, empty, (), cursor)
    )
    colours = [canvas.surface.get_at(ui.pixel(geometry.cell(c).centre))[:3] for c in range(25)]
    tinted = {c for c in range(25) if colours[c] not in (canvas.theme.cell, canvas.theme.lit)}
    assert tinted == {cell for line in diagonals_through(cursor, 5) for cell in line}


@pytest.mark.parametrize("size", [4, 7])
def test_every_diagonal_shows_what_it_needs_above_its_top_cell(launch, size):
    ui = launch((800, 600), line_sums="needs")
    game = ui.play(deal("devil", size, "medium"))
    canvas, geometry, shown = ui.app.paint(), ui.screen.hand.geometry, {}
    for index, line in enumerate(game.rules.sums):
        if line.is_slanting:
            badge = ui.control(f"line.{index}").rect
            assert geometry.cell_at((badge.centre[0], geometry.frame.y + 1)) == line.cells[0]
            pixels = canvas.to_pixels(badge)
            shown[line.cells] = [i.text for i in canvas.inscriptions if pixels.contains(i.pixels)]
    total = size * (size * size + 1) // 2
    needs = {
        tuple(line): total - sum(game.grid[cell] or 0 for cell in line)
        for line in brute_force.lines(size, wrapped=True)[2 * size :]
    }
    assert shown == {line: [str(left)] if left else [] for line, left in needs.items()}


def win(ui):
    puzzle = deal("devil", 4, "easy")
    last, *others = blanks(puzzle.puzzle.clues)
    ui.play(game_with(puzzle, [(cell, puzzle.solution[cell]) for cell in others]))
    ui.enter(last, puzzle.solution[last])
    assert ui.game.outcome == "won"
    return puzzle.solution


@pytest.mark.parametrize(("animations", "places"), [(True, 6), (False, 1)])
def test_the_win_slides_the_square_and_brings_it_back(launch, monkeypatch, animations, places):
    ui = launch(animations=animations)
    solution, now, seen = win(ui), time.perf_counter(), []
    with monkeypatch.context() as patch:
        for tenth in range(80):
            patch.setattr(time, "perf_counter", lambda later=tenth / 10: now + later)
            seen.append(ui.screen.view().grid)
    assert (len(set(seen)), seen[-1], ui.game.grid) == (places, solution, solution)
    assert all(brute_force.is_magic(square, solution) for square in seen)


def test_the_winner_can_slide_it_by_key_or_by_click(ui):
    rows = to_rows(win(ui), 4)
    ui.press("down")
    assert to_rows(ui.screen.view().grid, 4) == [rows[3], *rows[:3]]
    board = ui.control("board").rect
    ui.drag((board.centre[0], board.y + 9), None)
    assert to_rows(ui.screen.view().grid, 4) == rows


def test_a_drift_of_one_cell_looks_like_the_square_one_cell_on(ui):
    def picture(square, drift):
        canvas = ui.app.canvas()
        canvas.fill(canvas.bounds, canvas.theme.card)
        view = BoardView(DEVIL.rules(4), square, square, drift=drift)
        frame = canvas.to_pixels(draw_board(canvas, canvas.bounds, view).frame)
        return pygame.image.tobytes(canvas.surface.subsurface(frame), "RGB")

    lower = DEVIL.emblem[12:] + DEVIL.emblem[:12]
    assert picture(DEVIL.emblem, (0, 1)) == picture(lower, (0, 0))


def test_the_editor_keeps_a_devils_square_to_its_numbers():
    draft = Draft(DEVIL, 4)
    draft.enter(0, 17)
    assert draft.conflict.cells == (0,)
    draft.choose_list([str(number) for number in range(2, 18)])
    assert (draft.conflict, draft.puzzle.kind, draft.rules.line_sum) == (None, "devil", 38)
