"""A tour of the course and of Help."""

from game.course.chapters import FIRST_STEPS, Part, chapter_of, first_chapter_of, paths
from game.model.grid import blanks
from game.ui import routes


def scenes(ui):
    yield "first launch"
    ui.click("learn")
    yield "move for a child"
    ui.app.go(routes.CoursePart(paths()[FIRST_STEPS][-1].parts[-1]))
    ui.settle()
    ui.enter(ui.screen.hand.cursor, ui.game.deal.solution[ui.screen.hand.cursor] % 4 + 1)
    yield "wrong piece for a child"
    for cell in blanks(ui.game.grid):
        ui.enter(cell, ui.game.deal.solution[cell])
    yield "end of the first steps"
    for chapter in first_chapter_of("devil"), first_chapter_of("euler"):
        ui.app.go(routes.CoursePart(Part(chapter)))
        ui.settle()
        yield f"rule {chapter.name}"
    for kind, technique in ("sudoku", "locked"), ("sudoku", "w_wing"), ("missing", "few_lines"):
        ui.app.go(routes.CoursePart(Part(chapter_of(kind, technique))))
        ui.settle()
        yield f"idea {technique}"
    ui.click("part.1")
    cell, value = ui.screen.exercise.wanted[0]
    ui.enter(cell, value + 1)
    yield "wrong number"
    ui.app.go(routes.CoursePart(Part(chapter_of("sudoku", "w_wing"), 2)))
    ui.settle()
    yield "question"
    cell, value = ui.screen.exercise.wanted[0]
    ui.enter(cell, ui.game.deal.solution[cell])
    yield "wrong note"
    ui.enter(cell, value)
    yield "right"
    ui.app.go(routes.Practise("sudoku", "w_wing"))
    ui.settle()
    yield "drill"
    ui.enter(*ui.screen.exercise.wanted[0])
    yield "found in a drill"
    ui.app.go(routes.CoursePart(first_chapter_of("sudoku").puzzle_parts[0]))
    ui.settle()
    yield "puzzle"
    ui.press("h", "escape")
    ui.game.hints = 3
    for cell in blanks(ui.game.grid):
        ui.enter(cell, ui.game.deal.solution[cell])
    ui.until(lambda: ui.app.input.find("suggestion"))
    yield "won"
    ui.click("another")
    yield "map"
    ui.press("escape")
    yield "home"
    for kind, entry in ("missing", "rule"), ("sudoku", "w_wing"), ("devil", "partner"):
        ui.app.go(routes.Help(kind))
        ui.settle()
        ui.control(f"entry.{entry}").action()
        yield f"help {kind} {entry}"
