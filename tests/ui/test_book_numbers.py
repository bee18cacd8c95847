"""Playing a list of fractions."""

from fractions import Fraction

from game.making.generator import Request, generate
from game.model.grid import blanks
from game.model.notation import Notation
from game.model.puzzle import Level

EIGHTHS = tuple(Fraction(count, 8) for count in range(1, 17))


def test_any_spelling_goes_in_and_is_explained(ui):
    deal = generate(Request("magic", 4, Level.HARD, EIGHTHS, notation=Notation("like", 8)), 1)
    ui.play(deal)
    first = blanks(deal.puzzle.clues)[0]
    ui.enter(first, "1/4")
    assert ui.game.grid[first] == Fraction(2, 8)
    assert "1/4 is the same as 2/8." in ui.text()
    ui.click_cell(first)
    ui.press("delete")
    assert ui.game.toggle_notes([first], Fraction(3, 8))
    assert ui.game.cells[first].notes == {Fraction(3, 8)}
    for cell in blanks(deal.puzzle.clues):
        ui.enter(cell, deal.solution[cell])
    assert ui.game.outcome == "won"
