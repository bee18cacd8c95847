"""Cages and other constraints, in the editor and in a game."""

from game.kinds.registry import KINDS
from game.making.diagnosis import diagnose
from game.ui import routes
from tests.deals import deal


def scenes(ui):
    for name in (name for name, kind in KINDS.items() if kind.family == "clues"):
        ui.app.go(routes.Editor(diagnose(deal(name, 4, "medium").puzzle)))
        ui.settle()
        yield f"editor, {name}"
        ui.click("clear")
        yield f"editor, no {name} yet"
        ui.app.go_home()
    game = ui.play(deal("killer", 9, "medium"))
    cage = max(game.rules.constraints, key=lambda cage: len(cage.ways.sets))
    ui.enter(cage.cells[0], game.deal.solution[cage.cells[0]])
    ui.press("l", "space")
    yield "a cage's sets"
    ui.press("escape", *["shift+right", "shift+down"] * 2)
    yield "a killer's total"
    ui.app.go_home()
