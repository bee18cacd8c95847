"""Every kind whose clues are constraints: its levels, and that its hints show enough."""

import re
from itertools import pairwise
from math import prod
from random import Random

import pytest

from game.making.generator import Request
from game.model.budget import Budget
from game.model.grid import blanks, with_values
from game.model.puzzle import Level
from game.solving.colour.climbing import climb
from game.solving.colour.layout import layout_of
from game.text.sentences import plain
from tests import brute_force
from tests.solving.colour.evidence import check_pages
from tests.solving.colour.pencil import Pencil
from tests.solving.colour.puzzles import CLUE_KINDS, dealt, label

OFFERS = [
    Request(kind.name, size, level)
    for kind in CLUE_KINDS
    for size, levels in kind.offers.items()
    for level in levels
]
SMALL = [offer for offer in OFFERS if offer.size <= 6]
MOST_TRIES = 400  # of each move, after which it is taken to fail


@pytest.mark.parametrize("offer", [o for o in OFFERS if o.size <= 7], ids=label)
def test_a_puzzle_is_unique_and_of_its_level_and_has_a_way_in(offer):
    ladder, rules, clues, solution = dealt(offer)
    assert brute_force.solutions(offer.kind, rules, clues) == [solution]
    assert ladder.grade(rules, clues, Budget()) is offer.level
    assert len(ladder.next_steps(rules, clues, 0)) <= 3


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
@pytest.mark.parametrize("offer", [o for o in SMALL if o.size == 6], ids=label)
def test_sweeps_stop_just_where_the_techniques_that_they_stand_for_do(offer, level):
    ladder, rules, clues, _ = dealt(offer)
    layout, swept = layout_of(rules), ladder.rungs.up_to(level)
    told = swept._replace(eliminating=tuple(r._replace(sweep=None) for r in swept.eliminating))
    state, goal = layout.state_of(clues), layout.cell_needs
    assert len({climb(layout, state, rungs, goal, Budget()) for rungs in (swept, told)}) == 1


def can_be(move, step, pencil):
    """Whether the move can stand with the notes, and just the clues and units that are shown."""
    marks = [page.marks for page in step.why]
    clues = {clue for each in marks for clue in each.constraints}
    shown = [*clues, *(unit for each in marks for unit in each.units)]
    cells = {move[0]}.union(*(each.cells for each in shown)) & pencil.notes.keys()
    tries = iter(range(MOST_TRIES))

    def search(grid, free):
        full = (c for c in clues if all(grid[cell] for cell in c.cells))
        if not all(brute_force.meets(c, [grid[cell] for cell in c.cells]) for c in full):
            return False
        if not free:
            return True
        cell = min(free, key=lambda cell: len(free[cell]))
        for value, _ in zip(free[cell], tries, strict=False):
            rest = {c: v - {value} if c in pencil.peers[cell] else v for c, v in free.items()}
            del rest[cell]
            if search(with_values(grid, [(cell, value)]), rest):
                return True
        return False

    return search(pencil.grid, {cell: pencil.notes[cell] for cell in cells} | {move[0]: {move[1]}})


def value_of(working):
    """Of a sum with one sign, perhaps with another in brackets."""
    working = re.sub(r"\((.*)\)", lambda inner: str(value_of(inner[1])), working)
    first, *others = map(int, re.findall(r"\d+", working))
    if "×" in working or "÷" in working:
        return first * prod(others) if "×" in working else first / prod(others)
    return first - sum(others) if "−" in working else first + sum(others)


def check_step(step, pencil, solution):
    pages = (step.look, *step.why)
    check_pages(
        [p._replace(paragraphs=[*map(pencil.rules.pieces.worded, p.paragraphs)]) for p in pages]
    )
    assert not step.look.marks.notes
    assert all(solution[cell] == value for cell, value in step.place)
    assert all(pencil.has(*option) and solution[option[0]] != option[1] for option in step.remove)
    assert step.place or step.why[-1].marks.struck == step.remove != ()
    for page in step.why:
        assert all(pencil.has(*option) for option in page.marks.options)
        assert not any(pencil.has(*option) for option in page.marks.earlier)
        text = " ".join(plain(paragraph, "en") for paragraph in page.paragraphs)
        for working, made in re.findall(r"\b(\d+(?: [-+−×÷] \(?\d+\)?)+) = (\d+)", text):
            assert value_of(working) == int(made), text
    if any(page.marks.constraints for page in step.why):
        rivals = [
            (cell, other) for cell, value in step.place for other in pencil.notes[cell] - {value}
        ]
        assert not any(can_be(move, step, pencil) for move in (*step.remove, *rivals))


def follow_hints(offer, seed=1, extra=0, noted=0):
    """Returns the hardest level used. At each turn, a share of the blanks has sound notes."""
    ladder, rules, grid, solution = dealt(offer, seed)
    rng, hardest = Random(seed), Level.EASY
    grid = with_values(grid, [(cell, solution[cell]) for cell in rng.sample(blanks(grid), extra)])
    while None in grid:
        notes = {
            cell: frozenset({solution[cell], *(v for v in rules.values if rng.random() < 0.85)})
            for cell in blanks(grid)
            if rng.random() < noted
        }
        pencil = Pencil(grid, rules)
        pencil.keep_to(notes)
        steps = ladder.next_steps(rules, grid, rng.randrange(len(grid)), notes)
        for step in steps:
            check_step(step, pencil, solution)
            pencil.cross_out(step.remove)
        hardest = max(hardest, *(step.technique.level for step in steps))
        grid = with_values(grid, steps[-1].place)
    return hardest


@pytest.mark.parametrize("offer", SMALL, ids=label)
def test_hints_finish_a_puzzle_at_just_its_level(offer):
    assert follow_hints(offer) is offer.level


@pytest.mark.parametrize("offer", [o for o in SMALL if o.level > Level.EASY], ids=label)
def test_entries_and_notes_never_make_hints_wrong_or_harder(offer):
    assert follow_hints(offer, extra=2, noted=0.4) <= offer.level


@pytest.mark.parametrize("kind", CLUE_KINDS, ids=lambda kind: kind.name)
def test_a_refutation_ends_in_a_dead_end_that_its_trials_make(kind):
    ladder, rules, grid, solution = dealt(Request(kind.name, kind.nearest_size(6), Level.MEDIUM))
    ends = set()
    for cell in Random(1).sample(blanks(grid), len(blanks(grid))):
        assert ladder.refute(rules, grid, cell, solution[cell]) == ()
        for value in rules.candidates(grid, cell) - {solution[cell]}:
            pages = ladder.refute(rules, grid, cell, value)
            check_pages(pages)
            for before, after in pairwise(pages):
                assert after.marks.supposed[: len(before.marks.supposed)] == before.marks.supposed
            for last in pages[-1:]:
                assert last.marks.trials[0] == (cell, value)
                ends.add((len(pages) > 1, bool(last.marks.constraints)))
        grid = with_values(grid, [(cell, solution[cell])])
    assert {(False, True), (True, True)} <= ends
