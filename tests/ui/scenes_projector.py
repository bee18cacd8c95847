"""The projector, with the fullest trays and the longest hints."""

from game.course.chapters import chapters, first_chapter_of
from game.model.grid import blanks
from game.ui import routes
from game.ui.screens.play.hint_state import WHY
from tests.deals import deal
from tests.ui.scenes_play import game_with, stuck_game, won, wordiest_position


def scenes(ui):
    ui.play(deal("latin", 4, "easy"))
    ui.press("f5", "f11")  # the tour chooses the window's size
    yield "how to play"
    ui.press("f10")
    yield "the menu"
    ui.press("escape", "p")
    yield "paused"
    ui.play(stuck_game())
    ui.press("m", "h", "h")
    yield "notes"
    for puzzle in deal("magic", 5, "hard"), deal("missing", 4, "hard", values="fraction"):
        entries, cursor, page = wordiest_position(puzzle)
        ui.play(game_with(puzzle, entries))
        ui.screen.hand.cursor = cursor
        ui.press("h")
        ui.screen.hints.stage, ui.screen.hints.page = WHY, page
        yield f"the longest hint of {puzzle.puzzle.kind}"
    game = ui.play(deal("magic", 9, "easy"))
    ui.click_cell(blanks(game.grid)[0], button=3)
    yield "choosing notes"
    ui.press("escape")
    ui.play(deal("euler", 7, "easy"))
    yield "pairs"
    ui.play(won(deal("devil", 4, "easy"), daily=True))
    ui.settle()
    yield "won"
    ui.click("steps")
    ui.until(lambda: ui.app.input.find("step.on"))
    yield "a worked solution"
    yield from course(ui)


def course(ui):
    first, *_, before_last, _ = (each for each in chapters() if each.is_for_children)
    ui.app.go(routes.CoursePart(first.parts[0]))
    ui.settle()
    yield "first steps"
    ui.app.go(routes.CoursePart(before_last.parts[-1]))
    ui.settle()
    for cell in blanks(ui.game.grid):
        ui.screen.enter(cell, ui.game.deal.solution[cell])
    yield "first steps, won"
    ui.app.go(routes.CoursePart(first_chapter_of("magic").parts[0]))
    ui.settle()
    yield "a rule"
    ui.press("pagedown", "pagedown")
    yield "an idea"
    ui.app.go(routes.Practise("sudoku", "x_wing"))
    ui.settle()
    yield "a drill"
