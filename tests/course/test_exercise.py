from functools import partial
from itertools import combinations

import pytest

from game.course.chapters import chapter_of, deal_of, lessons
from game.course.exercise import Exercise
from game.course.practice import example
from game.kinds.registry import KINDS
from game.model.grid import blanks
from game.text.sentences import plain


def said(pages):
    return " ".join(plain(text, "en") for page in pages for text in page.paragraphs)


@pytest.mark.parametrize("chapter", lessons(), ids=lambda chapter: chapter.name)
def test_a_wrong_try_gets_a_reason_and_changes_nothing_and_the_step_is_true(chapter):
    assert len(set(chapter.examples)) == 4
    for code in chapter.examples:
        exercise = Exercise(deal_of(code), chapter.technique.name)
        game, (cell, value) = exercise.game, exercise.wanted[0]
        solution, before = game.deal.solution, list(game.cells)
        for at, each in exercise.wanted:
            assert (solution[at] == each) != exercise.crosses_out
        others = [v for v in game.rules.values_at(cell) or [value + 1] if v != value]
        wrong = solution[cell] if exercise.crosses_out else others[0]
        assert len(said(exercise.attempt(cell, wrong))) > 20
        assert (game.cells, exercise.is_solved) == (before, False)
        assert exercise.attempt(cell, value) == []
        for at, each in exercise.wanted:
            assert each not in game.cells[at].notes
            assert game.grid[at] == (None if exercise.crosses_out else each)


def test_each_sort_of_wrong_note_has_its_own_reason():
    exercise = example("sudoku", "naked_pair")
    game, keys = exercise.game, set()
    for cell in blanks(game.grid):
        for colour in game.rules.values:
            if (cell, colour) not in set(naked_pair_victims(game)):
                key = exercise.attempt(cell, colour)[0].paragraphs[0].key.rpartition(".")[2]
                assert key != "belongs" or game.deal.solution[cell] == colour
                assert (key == "not_noted") == (colour not in game.cells[cell].notes)
                keys.add(key)
    assert keys >= {"not_noted", "in_the_pattern", "belongs", "other_colour"}


def naked_pair_victims(game):
    notes = {cell: game.cells[cell].notes for cell in blanks(game.grid)}
    for unit in game.rules.units:
        gaps = unit.gaps(game.grid)
        for pair in combinations(gaps, 2):
            if len(both := notes[pair[0]] | notes[pair[1]]) == 2:
                yield from ((c, v) for c in gaps if c not in pair for v in both & notes[c])


def test_just_the_notes_that_some_naked_pair_rules_out_are_accepted():
    elsewhere = 0
    for code in chapter_of("latin", "naked_pair").examples:
        start = partial(Exercise, deal_of(code), "naked_pair")
        exercise, accepted = start(), set()
        notes = [(cell, v) for cell, each in enumerate(exercise.game.cells) for v in each.notes]
        for note in notes:
            if not exercise.attempt(*note):
                assert note in exercise.wanted
                exercise, accepted = start(), accepted | {note}
        assert accepted == set(naked_pair_victims(exercise.game))
        elsewhere += len(accepted - set(exercise.wanted))
    assert elsewhere


@pytest.mark.parametrize("chapter", lessons(), ids=lambda chapter: chapter.name)
def test_the_uses_of_a_technique_are_true_and_include_the_one_that_is_taught(chapter):
    exercise = Exercise(deal_of(chapter.examples[0]), chapter.technique.name)
    (kind, rules, grid), solution, _ = exercise.game.deal
    notes = {cell: each.notes for cell, each in enumerate(exercise.game.cells) if each.notes}
    moves = [
        steps[-1] for steps in KINDS[kind].ladder.uses(rules, grid, chapter.technique.name, notes)
    ]
    assert exercise.wanted in [step.place or step.remove for step in moves]
    assert all(solution[cell] == value for step in moves for cell, value in step.place)
    assert all(solution[cell] != value for step in moves for cell, value in step.remove)


def test_the_same_technique_elsewhere_is_right_and_another_step_is_not():
    code = chapter_of("latin", "last_cell").examples[1]
    for cell in blanks(deal_of(code).puzzle.clues):
        assert (
            Exercise(deal_of(code), "last_cell").attempt(cell, deal_of(code).solution[cell]) == []
        )
    exercise = example("magic", "centre")
    cell = next(cell for cell in blanks(exercise.game.grid) if cell != 4)
    assert "another step" in said(exercise.attempt(cell, exercise.game.deal.solution[cell]))


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_help_has_a_picture_of_each_technique_and_speaks_only_of_the_kinds_own_units(kind):
    foreign = {"sudoku": ["region", "región"], "jigsaw": ["box", "caja"]}
    foreign["diagonal"] = foreign["killer"] = foreign["sudoku"]
    for technique in kind.ladder.techniques:
        shown = example(kind.name, technique.name)
        assert shown.game.deal.puzzle.kind == kind.name
        assert any(shown.picture.marks)
        words = " ".join(plain(kind.lesson(technique), language) for language in ("en", "es"))
        for word in foreign.get(kind.name, [*foreign["sudoku"], *foreign["jigsaw"]]):
            assert word not in words
