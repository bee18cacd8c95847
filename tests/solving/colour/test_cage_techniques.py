"""Each technique of cages alone on a 6 × 6 board: where it fires, what it says, and a near miss."""

from dataclasses import replace

import pytest

from game.kinds.cages import CAGES
from game.model.cages import Cage
from game.model.grid import cell_name, with_values
from game.solving.colour.cages.rungs import CAGE_RUNGS
from game.text.sentences import plain, step_text


def at(name):
    return (int(name[1]) - 1) * 6 + "ABCDEF".index(name[0])


def position(cages, cells, kind=CAGES):
    """ "4+ A1 B1; …", and "A1=3" for a filled cell or "A1:12" for its notes."""
    made = tuple(
        Cage(tuple(sorted(map(at, names))), clue[-1], int(clue[:-1]), 6, kind is not CAGES)
        for clue, *names in map(str.split, cages.split(";"))
    )
    filled = [(at(word), int(word[3])) for word in cells.split() if word[2] == "="]
    notes = {at(w): frozenset(map(int, w[3:])) for w in cells.split() if w[2] == ":"}
    return replace(kind.rules(6), constraints=made), with_values((None,) * 36, filled), notes


def outcome(name, cages, cells, kind=CAGES):
    """All that follows, as "A1=3" and "B1-25", and all that is said."""
    rules, grid, notes = position(cages, cells, kind)
    steps = [step for (step,) in kind.ladder.uses(rules, grid, name, notes)]
    placed = {f"{cell_name(cell, 6)}={value}" for step in steps for cell, value in step.place}
    removed = sorted({option for step in steps for option in step.remove})
    struck = {
        f"{cell_name(cell, 6)}-" + "".join(str(v) for c, v in removed if c == cell)
        for cell, _ in removed
    }
    return " ".join(sorted(placed | struck)), " ".join(step_text(s, rules, "en") for s in steps)


# A technique, cages, cells, what follows, words that are said, and cells with which nothing does.
CASES = [
    ("cage_gap", "12+ A1 B1 A2", "A1=5 B1=3", "A2=4", "12 − (3 + 5) = 4 from A2", "A1=5"),
    ("cage_gap", "4+ A1", "", "A1=4", "A1 is a cage by itself", "A1=4"),
    ("cage_gap", "2- A1 B1", "A1=3 B4=5", "B1=1", "Column B already has 5", "A1=3 B1:15"),
    ("cage_gap", "2/ A1 B1", "A1=2", "B1-356", "2 ÷ 1 = 2 or 4 ÷ 2 = 2", "A1=2 B1:14"),
    ("cage_sets", "4+ A1 B1", "", "A1-2456 B1-2456", "only 1 + 3 makes 4", "A1:13 B1:13"),
    ("cage_sets", "4+ A1 B1", "A5=3", "A1=1", "Column A already has 3", "A1:13 B1:13"),
    ("cage_sets", "4+ A1 B1 A2", "", "A1-3456 A2-3456 B1-3456", "1 + 1 + 2", "A1:12 B1:12 A2:12"),
    ("cage_sets", "6+ A1 B1", "F1=5", "A1-136 B1-136", "Since 5 cannot go in", "A1:1245 B1:1245"),
    ("cage_fit", "7+ A1 B1", "B5=2", "A1-5", "would need 2 in B1", ""),
    (
        "cage_fit",
        "7+ A1 B1",
        "B5=2 B6=1",
        "A1-56",
        "5 or 6 in A1, the cage 7+ at A1 would need 2 or 1",
        "",
    ),
    (
        "cage_fit",
        "3* A1 B1 A2",
        "",
        "A1-1 A2-3 B1-3",
        "B1 and A2 would need 1 × 3",
        "A1:3 B1:1 A2:1",
    ),
    ("cage_claims", "11+ A1 A2", "", "A3-56 A4-56 A5-56 A6-56", "column A has its 5 and 6", "A1=5"),
    ("cage_claims", "7+ A1 B1", "A1:12 B1:16 C1=3 D1=4", "E1-1 F1-1", "only 1 + 6", ""),
    ("cage_reach", "12+ A1 B1 A2", "B1:123 A2:1234", "A1-1234 A2-12 B1-1", "at most 3 + 4 = 7", ""),
    ("cage_reach", "10+ A1 B1 A2", "B1:3456 A2:23456", "A1-6", "at least 2 + 3 = 5", ""),
    (
        "cage_reach",
        "72* A1 B1 A2 B2",
        "",
        "A1-5 A2-5 B1-5 B2-5",
        "5 does not divide 72",
        "A1:12346 B1:12346 A2:12346 B2:12346",
    ),
    ("cage_sift", "13+ A1 B1 A2", "B1:12345", "A1-1 A2-1 B1-1", "would need 6 + 6", "A1=1"),
    ("every_set", "8+ A1 B1 C1", "", "D1-1 E1-1 F1-1", "Every set that fits has 1", "A1=1"),
    ("line_needs", "7+ A1 B1", "C1=3 D1=4 E1:12 F1:125", "A1-25 B1-25", "6 can only go in", "C1=3"),
    ("line_total", "7+ A1 B1; 10+ C1 D1 E1; 3- F1 F2", "", "F1=4", "21 − 17 = 4 for F1", "F1=4"),
    (
        "line_total",
        "15* A1 B1; 7+ C1 D1; 11+ E1 F1 F2",
        "",
        "E1-36 F1-36 F2=5",
        "26 − 21 = 5 too much, and only F2 sticks out",
        "E1=2 F2=5 F1=4",
    ),
    ("spoiler", "7+ A1 B1", "E1:25", "A1-25 B1-25", "2 + 5 would leave it nothing", "E1:256"),
    (
        "spoiler",
        "5+ A1 B1; 12* E1 F1",
        "",
        "A1-23 B1-23 E1-34 F1-34",
        "only 2 × 6 or 3 × 4 fits",
        "A1:14 B1:14 E1:26 F1:26",
    ),
    (
        "many_totals",
        "14+ A1 B1 A2 B2; 14+ C1 D1 C2 D2; 11+ E1 F1 E2; 2- F2 F3",
        "",
        "F2=3",
        "Rows 1 and 2 make 42 together",
        "F2=3",
    ),
]


@pytest.mark.parametrize(("name", "cages", "cells", "follows", "words", "near_miss"), CASES)
def test_it_fires_and_says_why_and_its_near_miss_does_not(
    name, cages, cells, follows, words, near_miss
):
    found, text = outcome(name, cages, cells)
    assert found == follows
    assert words in text
    assert outcome(name, cages, near_miss) == ("", "")


def test_every_technique_has_a_position():
    assert {case[0] for case in CASES} == {rung.name for rung in CAGE_RUNGS}


@pytest.mark.parametrize(
    ("cages", "cells", "words"),
    [
        ("7+ A1 B1", "B1=3", "holds 3 + 5, which is not 7"),
        ("4+ A1 B1", "", "holds 5, and no number that fits in B1 makes that into 4"),
        ("12* A1 B1 C1", "", "no numbers that fit in B1 and C1 make that into 12"),
        ("7+ A1 B1; 3+ B2 C2", "C2=1", "That follows from the cage 7+ at A1"),
    ],
)
def test_a_wrong_entry_is_refuted_by_what_its_cage_would_need(cages, cells, words):
    rules, grid, _ = position(cages, cells)
    pages = CAGES.ladder.refute(rules, grid, 0, 5)
    assert words in " ".join(plain(text, "en") for page in pages for text in page.paragraphs)
    assert pages[0].marks.constraints == rules.constraints[:1]


def test_a_total_names_the_number_that_has_no_room_and_the_cages_that_are_part_filled():
    said = outcome("line_total", "12+ A1 B1 C1 D1", "E1:2345 F1:346")[1]
    assert "Also 4 in E1, since F1 cannot be 5. Also 3 in F1, since E1 cannot be 6." in said
    said = outcome("line_total", "15+ A1 B1 C1 D1 A2", "A2=3")[1]
    assert "The cage whose gaps lie inside needs 12" in said
