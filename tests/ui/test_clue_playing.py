"""Cages and other constraints in a game: their sets, their totals and their state."""

from itertools import combinations

import pytest

from game.kinds.registry import KINDS
from game.model.cages import Cage
from game.text.sentences import plain
from game.ui.board import constraints, spoken
from game.ui.screens.play.cage_card import total_of
from tests.deals import deal
from tests.storage.games import position, reopened, saved

WITH_CLUES = [name for name, kind in KINDS.items() if kind.family == "clues"]


def test_a_cages_sets_are_struck_off_saved_and_undone(ui):
    game = ui.play(deal("killer", 6, "medium"))
    cage = max(game.rules.constraints, key=lambda cage: len(cage.ways.sets))
    ui.resize((800, 600))
    ui.click_cell(cage.cells[-1])
    sets = [s for s in combinations(range(1, 7), len(cage.cells)) if sum(s) == cage.target]
    labels = [c.label for c in ui.app.input.controls if c.key.startswith("set.")]
    assert labels == [" + ".join(map(str, each)) for each in sets]
    ui.press("l", "space", "escape")
    ui.click("set.1")
    assert game.cells[cage.cells[0]].struck == {0, 1}
    assert ui.screen.hand.cursor == cage.cells[-1] and ui.app.input.attention.focused == "board"
    ui.press("u")
    assert [bool(ui.control(f"set.{index}").value) for index in (0, 1)] == [True, False]
    saved(ui.store, game)
    assert position(reopened(ui.store, game.id)) == position(game)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({0, 1, 2, 3}, "They make 10."),
        ({0, 1, 2}, "They make 7."),
        ({0, 1, 3, 4}, "They make 3, not counting 2 empty cells."),
    ],
)
def test_a_killers_total_counts_whole_cages_and_entries(cells, words):
    cages = Cage((0, 1), "+", 3, 4, True), Cage((2, 3), "+", 7, 4, True)
    grid = (1, None, 4, *[None] * 13)
    assert plain(total_of(KINDS["killer"].rules(4, cages=cages), grid, cells), "en") == words


@pytest.mark.parametrize("kind", WITH_CLUES)
def test_a_constraint_goes_quiet_when_met_and_is_marked_when_broken(ui, kind):
    game = ui.play(deal(kind, 4, "medium"))
    rule = max(
        game.rules.constraints, key=lambda each: [game.grid[c] for c in each.cells].count(None)
    )
    gaps = [cell for cell in rule.cells if game.grid[cell] is None]

    def told():
        view, geometry = ui.screen.view(), ui.screen.hand.geometry
        row, column = divmod(gaps[0], 4)
        return plain(spoken.grid_of(view, geometry).rows[row][column].about, "en")

    def is_drawn_in_full():
        geometry = ui.screen.hand.geometry
        return {*rule.figures(geometry)} <= {*constraints.figures_of(geometry, ui.screen.view())}

    assert plain(rule.name(4), "en") in told() and is_drawn_in_full()
    for cell in gaps:
        ui.enter(cell, game.deal.solution[cell])
    assert ", met" in told() and not is_drawn_in_full()
    grid = game.grid
    cell, value = next(
        (cell, value)
        for cell in gaps
        for value in game.rules.values
        if rule.is_broken((*grid[:cell], value, *grid[cell + 1 :]))
    )
    ui.enter(cell, value)
    assert rule in ui.screen.view().broken and is_drawn_in_full()
    ui.app.change(mistakes="off")
    ui.screen.check()
    assert not ui.screen.view().broken
