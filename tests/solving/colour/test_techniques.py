"""Each technique alone on a 9 × 9 board: where it fires, and one option away from that."""

import pytest

from game.kinds.sudoku import SUDOKU
from game.model.grid import with_values
from game.model.step import Step
from game.solving.colour.layout import layout_of
from game.solving.colour.scene import Scene, ShortNeeds
from tests.solving.colour.evidence import check_step
from tests.solving.colour.pencil import Pencil
from tests.solving.colour.puzzles import COLOUR_KINDS

EMPTY = (None,) * 81
COLOURS = range(1, 10)


def at(name):
    return (int(name[1]) - 1) * 9 + "ABCDEFGHI".index(name[0])


def options(cells, colours):
    return {(at(name), int(colour)) for name in cells.split() for colour in colours}


def row(number):
    return " ".join(f"{letter}{number}" for letter in "ABCDEFGHI")


def column(letter, rows):
    return " ".join(f"{letter}{number}" for number in rows)


def cells_hold(**notes):
    """The options to cross out so that these cells keep just these colours."""
    return {o for cell, own in notes.items() for o in options(cell, COLOURS) - options(cell, own)}


def only_in(unit, colour, cells):
    return options(unit, colour) - options(cells, colour)


BOX = "A1 B1 C1 A2 B2 C2 A3 B3 C3"

# A technique, what is crossed out, what follows, and an option whose return spoils it.
PATTERNS = [
    ("locked", only_in(BOX, "1", "A1 C1"), options("D1 E1 F1 G1 H1 I1", "1"), ("B2", 1)),
    ("locked", only_in(row(1), "1", "A1 C1"), options("A2 B2 C2 A3 B3 C3", "1"), ("D1", 1)),
    ("locked", only_in(BOX, "9", "B1 B2 B3"), options(column("B", "456789"), "9"), ("C3", 9)),
    ("two_places", only_in(BOX, "1", "A1 C1"), options("D1 E1 F1 G1 H1 I1", "1"), ("B2", 1)),
    ("naked_pair", cells_hold(A1="12", E1="12"), options("B1 C1 D1 F1 G1 H1 I1", "12"), ("A1", 3)),
    (
        "hidden_pair",
        only_in(row(1), "12", "A1 E1"),
        options("A1 E1", "3456789"),
        ("I1", 2),
    ),
    (
        "naked_triple",
        cells_hold(A1="12", E1="23", I1="13"),
        options("B1 C1 D1 F1 G1 H1", "123"),
        ("I1", 4),
    ),
    (
        "hidden_triple",
        only_in(row(1), "12", "A1 E1 I1") | only_in(row(1), "3", "A1 I1"),
        options("A1 E1 I1", "456789"),
        ("B1", 3),
    ),
    (
        "x_wing",
        only_in(row(1), "5", "A1 E1") | only_in(row(5), "5", "A5 E5"),
        options(f"{column('A', '2346789')} {column('E', '2346789')}", "5"),
        ("I5", 5),
    ),
    (
        "swordfish",
        only_in(row(1), "5", "A1 E1")
        | only_in(row(5), "5", "E5 I5")
        | only_in(row(9), "5", "A9 I9"),
        options(" ".join(column(letter, "234678") for letter in "AEI") + " I1 A5 E9", "5"),
        ("B9", 5),
    ),
    (
        "skyscraper",
        only_in(row(1), "5", "A1 D1") | only_in(row(5), "5", "A5 E5"),
        options("E2 E3 D4 D6", "5"),
        ("I5", 5),
    ),
    (
        "kite",
        only_in(row(1), "5", "B1 G1") | only_in(column("A", COLOURS), "5", "A2 A7"),
        options("G7", "5"),
        ("A9", 5),
    ),
    (
        "turbot_fish",
        only_in(BOX, "5", "A1 C3") | only_in(row(7), "5", "C7 H7"),
        options("H1", "5"),
        ("B2", 5),
    ),
    (
        "w_wing",
        cells_hold(A1="12", E5="12") | only_in(row(9), "2", "A9 E9"),
        options("E1 A5", "1"),
        ("I9", 2),
    ),
    (
        "short_chain",
        only_in(row(1), "1", "A1 E1")
        | cells_hold(E5="12")
        | only_in(column("A", COLOURS), "2", "A5 A9"),
        options("A9", "1"),
        ("E5", 3),
    ),
    (
        "long_chain",
        cells_hold(A1="12", E1="23", I9="31") | only_in(row(5), "3", "E5 I5"),
        options("I1 A9", "1"),
        ("A5", 3),
    ),
    ("xy_wing", cells_hold(A1="12", E1="23", E5="31"), options("A5", "1"), ("E1", 4)),
    ("xy_chain", cells_hold(A1="12", E1="23", E5="34", I5="41"), options("A5 I1", "1"), ("E5", 9)),
]

# A technique, the pieces (of which the last is left out for the near miss), and what it places.
SINGLES = [
    ("last_cell", "A1=1 B1=2 C1=3 D1=4 F1=6 G1=7 H1=8 I1=9", ("E1", 5)),
    ("only_colour", "A1=1 B1=2 C1=3 D1=4 E4=6 E5=7 E7=8 E8=9", ("E1", 5)),
    ("place_in_box", "D2=5 G3=5 B4=5 C7=5", ("A1", 5)),
    ("place_in_region", "D2=5 G3=5 B4=5 C7=5", ("A1", 5)),
    ("place_in_line", "A1=1 B1=2 C1=3 D1=4 F1=6 G1=7 H4=5 I7=5", ("E1", 5)),
]


def each(cases, rungs_of):
    """Every case with every kind that has its technique. No technique may lack a case."""
    for kind in COLOUR_KINDS:
        rules = kind.rules(9, regions=tuple(c // 27 * 3 + c % 9 // 3 for c in range(81)))
        if rules.diagonals:  # they would add to what the cases rule out
            rules = SUDOKU.rules(9)
        for rung in rungs_of(kind.ladder.rungs):
            own = [case[1:] for case in cases if case[0] == rung.name]
            assert own, rung.name
            for case in own:
                yield pytest.param(rules, rung, *case, id=f"{kind.name}-{rung.name}")


def scene_without(rules, crossed_out):
    layout = layout_of(rules)
    state = layout.empty_board
    for cell, colour in crossed_out:
        state ^= layout.bits_of(layout.option(cell, colour))
    return Scene(layout, EMPTY, layout.empty_board, state)


def deductions(rung, scene):
    return list(rung.find(ShortNeeds(scene.layout, scene.state)))


@pytest.mark.parametrize(
    ("rules", "rung", "crossed_out", "follows", "spoiler"),
    list(each(PATTERNS, lambda rungs: rungs.eliminating)),
)
def test_an_elimination_fires_and_its_near_miss_does_not(
    rules, rung, crossed_out, follows, spoiler
):
    scene = scene_without(rules, crossed_out)
    (found,) = deductions(rung, scene)
    removed = scene.placements(scene.state & found.removes)
    assert set(removed) == follows - crossed_out

    look, *why = rung.explain(scene, found)
    pencil = Pencil(EMPTY, rules)
    pencil.cross_out(crossed_out)
    check_step(Step(rung.technique, look, tuple(why), remove=removed), pencil, crossed_out)

    returned = (at(spoiler[0]), spoiler[1])
    assert returned in crossed_out
    assert not deductions(rung, scene_without(rules, crossed_out - {returned}))
    assert not deductions(rung, scene_without(rules, crossed_out | follows)), "nothing is new"


def test_a_chain_of_five_links_is_too_long():
    scene = scene_without(SUDOKU.rules(9), cells_hold(A1="12", E1="23", E5="34", I5="45", I9="51"))
    assert not any(deductions(rung, scene) for rung in SUDOKU.ladder.rungs.eliminating)


@pytest.mark.parametrize(
    ("rules", "rung", "pieces", "places"), list(each(SINGLES, lambda rungs: rungs.placing))
)
def test_a_single_fires_and_its_near_miss_does_not(rules, rung, pieces, places):
    layout = layout_of(rules)
    clues = [(at(piece), int(piece[-1])) for piece in pieces.split()]

    def needs_picked(grid):
        state = layout.state_of(grid)
        needs = layout.needs_in(rung.find(layout, state, layout.at_most(1, state)))
        return Scene(layout, grid, state, state), needs

    scene, (need,) = needs_picked(with_values(EMPTY, clues))
    placed = scene.options([need])
    assert placed == ((at(places[0]), places[1]),)
    look, *why = rung.explain(scene, need)
    check_step(Step(rung.technique, look, tuple(why), placed), Pencil(scene.grid, rules), set())
    assert not needs_picked(with_values(EMPTY, clues[:-1]))[1]
