"""The stored course is what it claims to be."""

from functools import cache
from itertools import pairwise

import pytest

from game.course.chapters import (
    FIRST_STEPS,
    Part,
    chapters,
    deal_of,
    first_chapter_of,
    lessons,
    next_in_course,
    part_with,
    paths,
)
from game.course.guide import Guide
from game.formats.share_code import decode
from game.kinds.registry import KINDS
from game.making.walkthrough import techniques_of
from game.model.budget import Budget
from game.model.puzzle import Level
from game.solving.colour.ladder import ColourLadder
from game.solving.colour.techniques.rungs import Rungs
from tests.brute_force import solutions
from tests.solving.colour.pencil import Pencil
from tests.solving.sums import reference_ladder

CHAPTERS = {chapter.name: chapter for chapter in chapters()}


def test_every_technique_of_every_kind_has_a_puzzle():
    taught = {
        (decode(code).kind, chapter.technique.name)
        for chapter in chapters()
        for code in chapter.puzzles + chapter.spares
    }
    assert taught == {(k.name, t.name) for k in KINDS.values() for t in k.ladder.techniques}
    codes = [code for chapter in chapters() for code in chapter.puzzles]
    assert len(set(codes)) == len(codes) >= 60


@pytest.mark.parametrize("path", paths().values(), ids=paths())
def test_a_path_never_gets_easier(path):
    assert path[0].technique.level is Level.EASY
    for before, after in pairwise(chapter.technique.level for chapter in path):
        assert after - before in (0, 1)


@pytest.mark.parametrize("chapter", paths()[FIRST_STEPS], ids=lambda chapter: chapter.name)
def test_a_childs_boards_are_small_and_grow_gently_and_one_colour_fits_each_gap_in_turn(chapter):
    gaps = [deal_of(code).puzzle.clues.count(None) for code in chapter.puzzles]
    assert all(after - before in (0, 1, 2) for before, after in pairwise(gaps))
    for part in chapter.parts:
        guide = Guide(deal_of(part.code))
        game = guide.game
        assert game.rules.size <= 4
        while not game.is_over:
            lit = {game.grid[c] for unit in guide.step.look.marks.units for c in unit.cells}
            (colour,) = set(game.rules.values) - lit
            assert guide.attempt(guide.gap, colour)


def test_whoever_is_past_the_first_steps_is_not_sent_back_to_them():
    assert next_in_course(["latin-try-1"]) == CHAPTERS["latin"].parts[2]
    assert next_in_course(names(*CHAPTERS["latin"].puzzle_parts)) == Part(CHAPTERS["sudoku"])
    assert next_in_course([part.name for each in lessons() for part in each.parts]) is None


@pytest.mark.parametrize("chapter", chapters(), ids=CHAPTERS)
def test_each_puzzle_has_one_solution_and_needs_its_technique_and_none_later(chapter):
    """What other paths teach for its kind counts as known."""
    so_far = [c for c in chapters() if c.path != chapter.path or c.number <= chapter.number]
    for code in chapter.puzzles:
        deal = deal_of(code)
        kind, rules, clues = deal.puzzle
        assert list(solutions(kind, rules, clues)) == [deal.solution]
        used = [technique.name for technique in techniques_of(deal)]
        taught = {each.technique.name for each in so_far if kind in kinds_of(each)}
        every = [technique.name for technique in KINDS[kind].ladder.techniques]
        earlier = [name for name in every[: every.index(used[-1])] if name in taught]
        assert used[-1] == chapter.technique.name
        assert set(used) <= taught
        assert deal.level is KINDS[kind].technique(used[-1]).level
        assert not finishes_without(deal, earlier)


@cache
def kinds_of(chapter):
    """Those that it is played or practised in."""
    return {decode(code).kind for code in chapter.puzzles + chapter.spares}


def finishes_without(deal, earlier):
    """The other ladders always take their simplest step, so what they use they need."""
    (kind, rules, clues), ladder = deal.puzzle, KINDS[deal.puzzle.kind].ladder
    if kind == "magic" and deal.level > Level.EASY:
        return reference_ladder.finishes(clues, rules.numbers, deal.level - 1)
    if not isinstance(ladder, ColourLadder):
        return False
    if deal.level >= Level.HARD or rules.constraints:
        rungs = (tuple(rung for rung in each if rung.name in earlier) for each in ladder.rungs)
        fewer = ladder._replace(rungs=Rungs(*rungs))
        return fewer.grade(rules, clues, Budget()) is not None
    grid = list(clues)
    while moves := set().union(*map(Pencil(grid, rules).singles().get, earlier)):
        for cell, colour in moves:
            grid[cell] = colour
    return None not in grid


def names(*parts):
    return [part.name for part in parts]


def test_the_next_part_follows_what_was_done_last():
    first, second, *_ = chapters()
    x_wing, last = CHAPTERS["x_wing"], chapters()[-1]
    assert next_in_course([]) == Part(first)
    assert next_in_course(names(*first.parts[:2])) == first.parts[2]
    assert next_in_course(names(first.puzzle_parts[1])) == first.puzzle_parts[0]
    assert next_in_course(names(*first.puzzle_parts)) == Part(second)
    assert next_in_course(names(*x_wing.puzzle_parts)) == Part(CHAPTERS["swordfish"])
    assert next_in_course(names(*x_wing.puzzle_parts), "sums") == Part(first_chapter_of("magic"))
    assert next_in_course([*names(*last.puzzle_parts), "of-a-later-version"]) == Part(lessons()[0])
    assert next_in_course([part.name for each in chapters() for part in each.parts]) is None


def test_a_puzzle_is_known_by_itself_and_a_part_by_a_name_that_is_stored():
    part = CHAPTERS["naked_pair"].puzzle_parts[1]
    assert part_with(deal_of(part.code).puzzle) == part
    assert part_with(deal_of(part.chapter.spares[0]).puzzle) is None
    assert names(part, part.chapter.parts[3]) == ["naked_pair-puzzle-2", "naked_pair-try-3"]
