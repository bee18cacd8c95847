"""The editor, opening and printing, in the states that need the most room."""

from functools import cache
from pathlib import Path

from game.formats.grid_text.writing import write_grid, write_puzzle
from game.formats.share_code import encode
from game.kinds.registry import KINDS
from game.making.diagnosis import at_a_glance, diagnose
from game.model.grid import blanks, with_values
from game.model.message import say
from game.model.puzzle import Puzzle
from game.ui import routes
from game.ui.screens.opening.pictures import WhichGrid
from game.ui.screens.printing.dialogs import Printed, Printing
from game.ui.screens.waiting import Waiting
from tests.deals import deal
from tests.ui.test_photo import photo

_examine = cache(diagnose)


def _puzzle(kind, size, clues, numbers=None):
    grid = with_values((None,) * size**2, clues.items())
    return Puzzle(kind, KINDS[kind].rules(size, numbers), grid)


def _verdicts():
    largest, sudoku = deal("latin", 16, "easy"), deal("sudoku", 9, "medium")
    two_ways = with_values(KINDS["latin"].emblem, [(cell, None) for cell in (0, 2, 4, 6)])
    return {
        "one solution": largest.puzzle,
        "full": sudoku.puzzle._replace(clues=sudoku.solution),
        "many solutions": _puzzle("magic", 5, {0: 1, 8: 2, 21: 5}),
        "two solutions": Puzzle("latin", KINDS["latin"].rules(4), two_ways),
        "clashing sums": _puzzle("magic", 9, dict.fromkeys(range(73, 81), -40), range(-40, 41)),
        "dead lines": _puzzle("magic", 4, {0: 1, 1: 2, 2: 3, 4: 4, 8: 5}),
        "vast numbers": _puzzle("magic", 3, {0: 10**9 - 9}, range(10**9 - 10, 10**9 - 1)),
        "fractions": deal("missing", 4, "easy", 3, values="fraction").puzzle,
        "only a sum": Puzzle("missing", KINDS["missing"].rules(5, sum=-100), (None,) * 25),
        "lines disagree": _puzzle("missing", 4, {0: 1, 1: 20, 2: 3, 7: 4, 11: 5, 15: 60}),
        "not magic": _puzzle("magic", 4, dict(enumerate([*range(1, 15), 3, 3]))),
        "one slip": _puzzle("magic", 3, dict(enumerate([2, 7, 6, 9, 4, 1, 4, 3, 8]))),
        "not a devil's": _puzzle("devil", 4, dict(enumerate([*range(1, 15), 3, 3]))),
        "dead diagonals": _puzzle("devil", 4, {1: 1, 6: 2, 11: 3, 3: 15, 4: 16, 9: 14}),
        "hidden fault": _puzzle("latin", 3, {0: 1, 4: 1, 8: 2}),
    }


def scenes(ui):
    yield from _editor(ui)
    yield from _marking(ui)
    yield from _photos(ui)
    yield from _opening(ui)
    yield from _printing(ui)


def _show(ui, screen):
    ui.app.visit(screen)
    ui.settle()


def _editor(ui):
    ui.click("editor")
    yield "editor, empty"
    for name, puzzle in _verdicts().items():
        ui.app.go(routes.Editor(_examine(puzzle)))
        ui.settle()
        yield f"editor, {name}"
    ui.app.go(routes.Editor(_examine(_puzzle("magic", 3, {0: 8, 1: 1, 2: 7}))))
    ui.settle()
    yield "editor, a slip or other numbers"
    ui.click("numbers.usual")
    ui.enter(4, 12)
    yield "editor, a clue that is not listed"
    ui.enter(5, "2x-1")
    yield "editor, algebra"
    ui.click("numbers.products")
    yield "editor, products with an unknown"
    ui.click_cell(5)
    ui.press("delete")
    yield "editor, products"
    ui.app.go(routes.Editor(_examine(deal("jigsaw", 9, "easy").puzzle)))
    ui.settle()
    yield "editor, jigsaw"
    ui.click("regions")
    yield "editor, regions"
    ui.enter(80, 1)
    yield "editor, regions not right"
    ui.app.go_home()
    ui.app.go(routes.Editor(at_a_glance(_puzzle("magic", 9, {0: 1}))))
    editor = ui.screen
    ui.screen.task.close()
    ui.until(lambda: editor.check.wait.is_noticeable)
    yield "editor, searching"
    ui.click("next")
    yield "editor, stopped"
    ui.press("delete")
    ui.click("numbers.list")
    ui.write("2..10, 4..8/3")
    ui.press("return")
    yield "editor, numbers"
    ui.press("escape", "ctrl+k")
    ui.write(encode(deal("sudoku", 9, "medium").puzzle))
    yield "editor, typing a code"
    ui.app.go_home()


def _paste(ui, text):
    ui.app.go(routes.OpenText(text))
    ui.until(lambda: not isinstance(ui.screen, Waiting))


def _marking(ui):
    task = deal("devil", 5, "easy")
    ui.app.go(routes.Editor(_examine(task.puzzle)))
    ui.settle()
    ui.click("mark")
    yield "marking, empty"
    for count, cell in enumerate(blanks(task.puzzle.clues), 1):
        ui.screen.enter(cell, 26 - task.solution[cell])
        if count in (2, task.puzzle.clues.count(None)):
            ui.settle()
            yield f"marking, {count} answers"
    ui.app.go_home()


def _photos(ui):
    homework = photo(["1 3/4", "-12", *[None] * 23], 5, (0, 7))
    _show(ui, WhichGrid(ui.app, routes.OpenPicture(b""), [homework] * 6))
    yield "photo, which grid"
    ui.click("grid.5")
    yield "photo, a doubt"
    ui.press("return", "return")
    yield "photo, to compare"
    ui.press("return")
    ui.until(lambda: not ui.screen.check.wait)
    yield "photo, confirmed"
    for kind, size in ("magic", 4), ("latin", 16):
        puzzle = deal(kind, size, "easy").puzzle
        ui.app.go(routes.CheckPhoto(photo(puzzle.clues, size, tuple(range(size + 4))), puzzle))
        ui.settle()
        yield f"photo, order {size}"
    ui.app.go_home()


def _opening(ui):
    unsure = write_grid(with_values((None,) * 16, [(0, 1), (6, 2)]), 4)
    other_numbers = "sum: 27\n12 . .\n. . .\n11 . ."
    _paste(ui, unsure)
    yield "opening, which kind"
    ui.press("escape")
    _paste(
        ui,
        f"Tuesday's homework, from the green book, page 12\nName: Ana\nBy Friday\n{other_numbers}",
    )
    yield "opening, what it was read as"
    ui.click("details")
    yield "opening, what was passed over"
    ui.press("escape")
    ui.app.go_home()
    titled = [write_puzzle(p, [name * 6]) for name, p in list(_verdicts().items())[:5]]
    _paste(ui, "\n\n".join([unsure, *titled, other_numbers, "1 2 3\n1 2"]))
    yield "opening, a list"
    ui.app.go_home()


def _printing(ui):
    begun = deal("magic", 4, "easy")
    ui.app.go(routes.Share(begun.puzzle, begun.solution))
    ui.settle()
    yield "sharing a board"
    ui.press("escape")
    ui.app.go(routes.Share(begun.puzzle, deal=begun))
    ui.settle()
    ui.click("has_entries.True")
    yield "sharing an answer"
    ui.press("escape")
    ui.app.go(routes.Print(deal("magic", 9, "easy")))
    ui.settle()
    yield "printing, this puzzle"
    for key in ("to_pack", "add_group", "mix"):
        ui.click(key)
    ui.write("W" * 40)
    yield "printing, every size"
    for key in ("kind", "kind.magic", "size.9", "count.30"):
        ui.click(key)
    yield "printing, every row"
    for key in ("details", "sums.True", "told.3"):
        ui.click(key)
    yield "printing, a group's numbers"
    for key in ("ok", "tab.1"):
        ui.click(key)
    yield "printing, a group's own puzzles"
    ui.click("own.game")
    yield "printing, a saved game"
    for key in ("cancel", *["add_group"] * 6):
        ui.click(key)
    yield "printing, every group"
    ui.app.go(routes.Print(begun))
    ui.settle()
    ui.click("to_pack")
    yield "printing, which group"
    for key in ("group.0", "tab.page", "colour.False", "title"):
        ui.click(key)
    ui.write("Wide title " * 10)
    yield "printing, the page"
    ui.app.push(Printing(ui.app, ui.screen.pack, Path(), False))
    ui.screen.task.close()
    ui.until(lambda: ui.screen.pulse.is_noticeable)
    yield "printing, waiting"
    ui.click("cancel")
    _show(
        ui,
        Printed(
            ui.app,
            Path("/a long name for a folder" * 8, "sheet.pdf"),
            [say("worksheet.remark.fewer", count=4)],
        ),
    )
    yield "printing, ready"
    ui.app.go_home()
