"""Each technique of signs alone on a 6 × 6 board, and that its sweep finds just the same."""

from functools import reduce
from itertools import pairwise
from operator import or_
from random import Random

import pytest

from game.kinds.signs import SIGNS
from game.making.generator import Request
from game.model.grid import cell_name, with_values
from game.model.puzzle import Level
from game.model.signs import Sign, true_of
from game.solving.colour.layout import layout_of
from game.solving.colour.scene import ShortNeeds
from game.solving.colour.signs.rungs import SIGN_RUNGS
from game.text.sentences import step_text
from tests.solving.colour.evidence import check_pages
from tests.solving.colour.puzzles import dealt


def at(name):
    return (int(name[1]) - 1) * 6 + "ABCDEF".index(name[0])


def outcome(name, runs, cells):
    """Cells are "A1=3" or "A1:12" for notes. What follows is "A1=3" or "B1-25"."""
    pairs = [pair for run in runs.split() for pair in pairwise(map(at, run.split("<")))]
    rules = SIGNS.rules(6, signs=tuple(map(Sign, pairs)))
    grid = with_values((None,) * 36, [(at(w), int(w[3])) for w in cells.split() if w[2] == "="])
    notes = {at(w): frozenset(map(int, w[3:])) for w in cells.split() if w[2] == ":"}
    steps = [step for (step,) in SIGNS.ladder.uses(rules, grid, name, notes)]
    check_pages([page for step in steps for page in (step.look, *step.why)])
    removed = sorted({option for step in steps for option in step.remove})
    found = {f"{cell_name(cell, 6)}={value}" for step in steps for cell, value in step.place}
    for cell, _ in removed:
        found.add(f"{cell_name(cell, 6)}-" + "".join(str(v) for c, v in removed if c == cell))
    return " ".join(sorted(found)), " ".join(step_text(step, rules, "en") for step in steps)


# A technique, runs of signs, cells, what follows, words that are said, and a near miss.
CASES = [
    ("sign_beside", "A1<B1", "B1=4", "A1-56", "A1 is less than the 4 in B1", "B1=6"),
    ("sign_beside", "A1<A2", "A1=5", "A2=6", "Only 6 is greater than 5", "A1=1"),
    ("sign_ends", "A1<B1", "", "A1-6 B1-1", "cannot be 6, the largest", "A5=6 B4=1"),
    ("sign_ends", "A1<A2 C1<C2", "F2=1", "A1-6 C1-6", "none of them can be 6", "F2=1 F1=6"),
    ("sign_run", "A1<B1", "A4=1", "B1-12", "at least 2 (column A already has 1)", ""),
    ("sign_run", "A1<B1", "B1:234", "A1-456", "(5 and 6 are ruled out there)", "A1:123 B1:234"),
    (
        "sign_run",
        "A1<B1<B2<C2",
        "B5=2 C2:456",
        "A1-456 B1-156 B2-136 C2-4",
        "So B1 is at least 3 (column B already has 2) and B2 is at least 4",
        "A1:12 B1:3 B2:4 C2:56",
    ),
]


@pytest.mark.parametrize(("name", "runs", "cells", "follows", "words", "miss"), CASES)
def test_a_technique_fires_just_where_it_should(name, runs, cells, follows, words, miss):
    found, said = outcome(name, runs, cells)
    assert found == follows
    assert words in said
    assert outcome(name, runs, miss) == ("", "")


def test_every_technique_has_a_position():
    assert {case[0] for case in CASES} == {rung.name for rung in SIGN_RUNGS}


def at_rest(layout, state, finds):
    while True:
        found = (each.removes for find in finds for each in find(ShortNeeds(layout, state)))
        if not (wrong := state & reduce(or_, found, 0)):
            return state
        state ^= wrong


@pytest.mark.parametrize("size", [3, 4, 5, 8, 9])
def test_a_sweep_rules_out_just_what_the_hints_would(size):
    *_, square = dealt(Request("latin", size, Level.EASY))
    rng = Random(size)
    for _ in range(8):
        signs = tuple(sign for sign in true_of(square) if rng.random() < 0.5)
        layout = layout_of(SIGNS.rules(size, signs=signs))
        state = layout.state_of(tuple(value if rng.random() < 0.2 else None for value in square))
        for count, rung in enumerate(SIGN_RUNGS, 1):
            if rung.sweep:
                told = at_rest(layout, state, [each.find for each in SIGN_RUNGS[:count]])
                assert at_rest(layout, state, [rung.sweep]) == told
