"""Each technique of towers on the top row of five: where it fires, what it says, a near miss."""

import re
from dataclasses import replace
from itertools import accumulate, permutations
from random import Random

import pytest

from game.kinds.towers import TOWERS
from game.making.generator import Request
from game.model.budget import Budget
from game.model.puzzle import Level
from game.model.towers import View, views_of
from game.solving.colour.climbing import climb
from game.solving.colour.layout import layout_of
from game.solving.colour.towers import LONG_LIST, TOWER_RUNGS
from game.text.sentences import plain, step_text
from tests.solving.colour.puzzles import dealt

ROW = tuple(range(5))


def position(line):
    """A clue, five cells and a clue. A cell is "=3" if it is filled, or "12" for its notes."""
    left, *cells, right = line.split()
    ends = (ROW, left), (ROW[::-1], right)
    views = tuple(View(own, int(count)) for own, count in ends if count != ".")
    grid = (*(int(word[1]) if word[0] == "=" else None for word in cells), *[None] * 20)
    notes = {cell: frozenset(map(int, word)) for cell, word in enumerate(cells) if word.isdigit()}
    return replace(TOWERS.rules(5), constraints=views), grid, notes


def outcome(name, line):
    """All that follows, as "A=3" and "B-5", and all that is said."""
    rules, grid, notes = position(line)
    steps = [step for (step,) in TOWERS.ladder.uses(rules, grid, name, notes)]
    moves = {f"{'ABCDE'[cell]}={value}" for step in steps for cell, value in step.place}
    moves |= {f"{'ABCDE'[cell]}-{value}" for step in steps for cell, value in step.remove}
    return " ".join(sorted(moves)), " ".join(step_text(step, rules, "en") for step in steps)


CASES = [
    ("tower_ends", ". . . . . . 1", "E=5", "1 right of row 1 sees just one", ". . . . . . 2"),
    ("tower_ends", "5 =1 . =3 . . .", "B=2 D=4 E=5", "like stairs", "4 =1 . =3 . . ."),
    ("tower_facing", "2 . . . . . 4", "B=5", "at least 3 towers before the 5", "2 . . . . . 3"),
    ("two_gaps", "3 . . =5 =1 =3 .", "A=2", "With 4-2, the 3 left", ". . . =5 =1 =3 2"),
    ("tower_near", "3 . . . . . .", "A-4 A-5 B-5", "would see 2 at most", "3 123 1234 . . . ."),
    (
        "tower_near",
        "4 12 . 1234 . . .",
        "B-4 B-5",
        "4 or taller in B1, it would see 3",
        "1 . . . . . .",
    ),
    ("tower_front", "2 23 12 . =5 . .", "C-3 C-4", "A1 is at most 3", "2 23 12 . . . ."),
    ("tower_front", "2 . 23 12 =5 . .", "A-1 A-2", "B1, which is at least 2", "2 34 23 12 =5 . ."),
    ("tower_front", "4 . . . =4 =5 .", "A-3", "sure to see 4 and 5", "4 12 . . =4 =5 ."),
    ("three_gaps", "4 . . . =5 =4 .", "A=1", "That leaves 1-2-3", "4 . . . =5 . ."),
    ("few_orders", "3 . 23 =5 . . .", "A-3 A-4", "1-2-5, 1-3-5 or 2-3-5", "3 . . =5 . . ."),
    ("few_orders", "4 . . . . . 2", "D=5", "Only 4 orders", "3 . . . . . 2"),
    ("many_orders", "3 . . =5 . . .", "A-4 B-1", "Only 6 orders", "3 . . . =5 . ."),
    ("long_list", "4 . . . . . .", "A-3 A-4 A-5 B-4 B-5 C-5", "If not, they", "3 . . . . . ."),
]


@pytest.mark.parametrize(("name", "line", "follows", "words", "near_miss"), CASES)
def test_it_fires_and_says_why_and_its_near_miss_does_not(name, line, follows, words, near_miss):
    found, text = outcome(name, line)
    assert found == follows
    assert words in text
    assert outcome(name, near_miss) == ("", "")


def test_a_lone_order_is_drawn_on_the_board():
    rules, grid, notes = position("3 12 12 =5 . . .")
    (step,) = next(TOWERS.ladder.uses(rules, grid, "few_orders", notes))
    assert step.why[-1].marks.trials == ((0, 1), (1, 2))


def test_every_technique_has_a_position():
    assert {case[0] for case in CASES} == {rung.name for rung in (*TOWER_RUNGS, LONG_LIST)}


def test_a_long_list_leaves_out_no_order():
    _, text = outcome("long_list", "1 =5 . . . . 3")
    orders = [(5, *rest) for rest in permutations(range(1, 5))]
    expected = {"-".join(map(str, o)) for o in orders if len(set(accumulate(o[::-1], max))) == 3}
    assert sorted(re.findall(r"5(?:-\d){4}", text)) == sorted(expected)


def test_a_list_of_three_pages_reads_as_one():
    _, text = outcome("long_list", "3 . . . . . 2")
    assert re.findall("towers may be|Or they|If not", text) == [
        "towers may be",
        "Or they",
        "If not",
    ]


@pytest.mark.parametrize("size", [4, 5, 7])
def test_the_sweep_rules_out_just_what_the_hints_would(size):
    *_, square = dealt(Request("latin", size, Level.EASY))
    rng, swept = Random(size), TOWERS.ladder.rungs.up_to(Level.MEDIUM)
    told = swept._replace(eliminating=tuple(r._replace(sweep=None) for r in swept.eliminating))
    for _ in range(12):
        views = tuple(view for view in views_of(square) if rng.random() < 0.4)
        layout = layout_of(replace(TOWERS.rules(size), constraints=views))
        state = layout.state_of(tuple(value if rng.random() < 0.25 else None for value in square))
        ends = {climb(layout, state, rungs, layout.cell_needs, Budget()) for rungs in (swept, told)}
        assert len(ends) == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("2 ? . . . . .", "can see just 1 tower"),
        ("4 . ? . . . .", "can see 2 towers at most"),
        ("2 =1 =2 ? . . .", "sees at least 3 towers"),
        ("2 ? =1 =2 =3 =4 .", "sees 1 tower"),
    ],
)
def test_a_wrong_entry_is_refuted_by_what_its_clue_would_see(line, words):
    rules, grid, _ = position(line)
    (page,) = TOWERS.ladder.refute(rules, grid, line.split().index("?") - 1, 5)
    assert words in " ".join(plain(text, "en") for text in page.paragraphs)


@pytest.mark.parametrize("size", TOWERS.offers)
def test_an_easy_puzzle_keeps_every_clue_round_its_edge(size):
    _, rules, _, _ = dealt(Request("towers", size, Level.EASY))
    assert len(rules.constraints) == 4 * size
