"""The main screens in their hardest states, for the layout test."""

import time
from datetime import date, timedelta
from functools import cache
from itertools import cycle
from unittest.mock import patch

from game.kinds.registry import KINDS
from game.making.appraisal import appraise
from game.making.walkthrough import next_steps
from game.model.budget import Budget
from game.model.grid import blanks, with_values
from game.model.message import say
from game.play.game import Game
from game.text.sentences import plain
from game.ui import routes
from game.ui.screens.play.hint_state import WHY
from tests.deals import deal
from tests.formats.samples import read

QUICK_SEEDS = {"latin": 6, "sudoku": 2}  # others take seconds at order 16


@cache
def wordiest_position(puzzle):
    """The entries that lead to the longest page of a puzzle's hints, its cursor, and the page."""
    grid, entries, longest = puzzle.puzzle.clues, [], (0,)
    while None in grid:
        cursor = entries[-1][0] if entries else blanks(grid)[0]
        steps = next_steps(puzzle, grid, cursor)
        for index, page in enumerate(page for step in steps for page in step.why):
            length = sum(len(plain(paragraph, "es")) + 20 for paragraph in page.paragraphs)
            longest = max(longest, (length, tuple(entries), cursor, index))
        entries += steps[-1].place
        grid = with_values(grid, steps[-1].place)
    return longest[1:]


def enter(ui, cell, value):
    """No control moves while a value is entered, so it is not painted."""
    with patch.object(ui.app, "paint"):
        ui.enter(cell, value)


def game_with(puzzle, entries):
    game = Game(puzzle)
    for cell, value in entries:
        game.enter(cell, value)
    return game


def stuck_game(deductions=2):
    """An expert sudoku, played until so many deductions lie before the next placement."""
    return game_with(*_way_to_being_stuck(deductions))


@cache
def _way_to_being_stuck(deductions):
    for seed in range(20):
        game, entries = Game(deal("sudoku", 9, "expert", seed)), []
        while not game.is_over:
            steps = next_steps(game.deal, game.grid, blanks(game.grid)[0])
            if len(steps) >= deductions:
                return game.deal, entries
            entries.append(steps[-1].place[0])
            game.enter(*entries[-1])
    raise AssertionError


def nearly_done(kind="sudoku"):
    game = Game(deal(kind, 9, "hard"))
    for cell in blanks(game.grid)[:-3]:
        game.enter(cell, game.deal.solution[cell])
    return game


def won(puzzle, seconds=95, hints=0, days_ago=0, daily=False):
    game = game_with(puzzle, enumerate(puzzle.solution))
    game.clock.seconds, game.hints = seconds, hints
    game.started = game.last_played = time.time() - days_ago * 86400
    game.daily = (date.today() - timedelta(days_ago)).isoformat() if daily else None
    return game


def scenes(ui):
    yield "first home"
    for place in ("saves", "statistics"):
        ui.click(place)
        yield f"empty {place}"
        ui.press("escape")
    yield from menus(ui)
    yield from homework(ui)
    yield from pairs(ui)
    yield from boards(ui)
    yield from tools(ui)
    yield from marks(ui)
    yield from mishaps(ui)
    yield from records(ui)


def menus(ui):
    for kind in KINDS.values():
        ui.click(f"kind.{kind.name}")
        ui.click(f"size.{min(kind.offers)}")
        yield f"new {kind.name}"
        ui.press("f1")
        yield f"help {kind.name}"
        ui.app.go_home()
        ui.settle()
    ui.press("f1")
    ui.click("topic.controls")
    yield "help controls"
    ui.click("kind")
    yield "the list of kinds"
    ui.press("escape", "escape", "ctrl+,")
    yield "settings"
    ui.press("escape")


def homework(ui):
    ui.play(deal("missing", 5, "expert", values="fraction"))
    yield "homework, fractions"
    ui.play(deal("missing", 3, "hard", values="negative", hide_sum=True))
    ui.press("h", "h")
    for page in range(len(ui.screen.hints.hint.why)):
        ui.screen.hints.page = page
        yield f"homework, hint {page}"
    ui.play(deal("missing", 4, "medium", values="decimal"))
    ui.press("1", "2", ".")
    yield "homework, typing"
    in_x = appraise(read("sum: 15\n2(x+1) 1 .\n. x+2 .\n. . x-1")[0], Budget()).deal
    for name, each in ("products", deal("missing", 4, "hard", products=True)), ("algebra", in_x):
        ui.play(each)
        ui.press("h", "h")
        for page in range(len(ui.screen.hints.hint.why)):
            ui.screen.hints.page = page
            yield f"{name}, hint {page}"


def pairs(ui):
    ui.press("ctrl+n")
    ui.choose_kind("euler")
    ui.click("size.6")
    yield "the 36 officers"
    ui.press("escape")
    ui.choose_kind("missing")
    for key in (
        "details",
        "values.like-fraction",
        "up_to.1000",
        "hide_sum.True",
        "blanks.20",
        "products.True",
    ):
        ui.click(key)
    yield "the arithmetic of a new game"
    ui.click("ok")
    yield "a new game with every choice"
    game = ui.play(deal("euler", 4, "easy"))
    for cell in blanks(game.grid):
        ui.screen.enter(cell, game.deal.solution[cell])
    yield "an Euler square's magic square"


def boards(ui):
    styles = cycle(("ink", "tiles", "soft"))  # in turn, since all of them for each would be slow
    for kind in KINDS.values():
        ui.app.change(board_style="auto")
        puzzle = deal(kind.name, max(kind.offers), "expert", QUICK_SEEDS.get(kind.name, 1))
        entries, cursor, page = wordiest_position(puzzle)
        game = game_with(puzzle, entries)
        game.daily, game.clock.seconds = "2026-01-01", 36000
        ui.play(game)
        ui.screen.hand.cursor = cursor
        ui.press("h")
        yield f"hint look {kind.name}"
        ui.app.change(board_style=next(styles))
        ui.screen.hints.stage, ui.screen.hints.page = WHY, page
        yield f"hint why {kind.name}"
        ui.press("escape", "m")
        ui.app.change(board_style=next(styles))
        yield f"largest {kind.name}"
    ui.app.change(board_style="auto")
    yield from hints_with_notes(ui)
    ui.play(game)
    ui.press("p")
    yield "paused"


def tools(ui):
    game = ui.play(deal("magic", 9, "medium"))
    lines = [line for line in game.rules.sums if len(line.gaps(game.grid)) == 3]
    ui.click(f"line.{game.rules.sums.index(lines[0])}")
    yield "a line's triples"
    ui.press("escape", "shift+up", "shift+down", "shift+left")
    yield "several cells"
    ui.play(won(deal("devil", 7, "easy")))
    yield "a devil's square won"


def marks(ui):
    ui.play(deal("sudoku", 9, "hard"))
    ui.press("k", "n")
    yield "notes, and a checkpoint"
    ui.press("m", "c")
    yield "corner marks"
    ui.press("6", "t", "1", "shift+right", "shift+right", "ctrl+7", "2")
    yield "paint"
    ui.press("v", "w")
    yield "lighting up"
    ui.press("f10")
    yield "menu"
    ui.press("escape")


def hints_with_notes(ui):
    ui.play(stuck_game(4))
    ui.press("h")
    yield "long hint"
    ui.click("hint.other")
    ui.press("h")
    ui.screen.hints.turn(9)
    yield "hint to cross out"
    ui.press("h")
    yield "crossed out"
    ui.play(nearly_done())
    yield "offer to finish"


def mishaps(ui):
    numbers = tuple(range(-40_000, 41_000, 1000))
    game = ui.play(deal("magic", 9, "hard", numbers=numbers))
    game.name = "W" * 60
    first, second = blanks(game.grid)[:2]
    ui.screen.enter(first, game.deal.solution[second])
    ui.screen.enter(second, game.deal.solution[second])
    ui.app._notices.append(say("ui.no_display"))
    yield "long numbers, a clash and a warning"
    ui.press("h", "h")
    yield "wrong entry"
    ui.click("banner.close")
    ui.press("escape")
    ui.click_cell(blanks(game.grid)[0], button=3)
    yield "note picker"
    ui.press("escape", "ctrl+c")
    yield "code copied"
    ui.click("toast.show")
    yield "code"
    ui.press("escape")
    ui.click("menu")
    ui.click("reveal")
    yield "reveal question"
    ui.click("reveal")
    yield "revealed"


def records(ui):
    small = deal("latin", 4, "easy")
    for days in range(6):
        ui.store.save(won(small, 40 + days * 37 % 90, days % 2, days, daily=True))
    ui.play(won(small, 20, daily=True))
    yield "won"
    ui.click("home")
    yield "home"
    ui.click("calendar")
    yield "calendar"
    ui.app.go(routes.Statistics())
    ui.settle()
    yield "statistics"
    ui.click("latin.4.easy")
    yield "times"
    ui.app.go(routes.Saves())
    ui.settle()
    yield "saves"
    ui.click("game.0.rename")
    yield "rename"
    ui.press("escape")
    ui.app.navigate.last_folder.path = ui.store.folder
    ui.click("game.0.export")
    yield "export"
    ui.press("escape")
    ui.click("game.0.delete")
    yield "deleted"
    ui.click("tab.finished")
    yield "finished"
