from random import Random

import pytest

from game.course.chapters import Part, chapter_of, deal_of, first_chapter_of, lessons
from game.course.practice import practice
from game.course.suggestion import LevelUp, NeedsPractice, suggest
from game.kinds.registry import KINDS
from game.making import generator
from game.making.disguise import disguised
from game.making.generator import Request, generate, generate_distinct
from game.making.walkthrough import techniques_of
from game.model.puzzle import Level
from game.play.game import Game
from tests.brute_force import solutions
from tests.deals import deal


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_technique_can_be_practised_from_its_models_alone(kind, monkeypatch):
    monkeypatch.setattr(generator, "_CELLS_DUG_FOR_PRACTICE", 0)
    for technique in kind.ladder.techniques:
        made = generate(practice(kind.name, technique.name), seed=1)
        assert (techniques_of(made)[-1], made.level) == (technique, technique.level)


def test_a_common_technique_is_practised_on_new_puzzles_too():
    request = practice("latin", "place_in_line")
    made = list(generate_distinct(request, 12, seed=1))
    assert {techniques_of(each)[-1].name for each in made} == {"place_in_line"}
    stored = {model.puzzle.clues.count(None) for model in request.models}
    assert {each.puzzle.clues.count(None) for each in made} - stored


@pytest.mark.parametrize("kind", KINDS)
def test_a_disguise_keeps_the_one_solution_and_the_level(kind):
    model = deal_of(first_chapter_of(kind).puzzles[-1])
    copies = {disguised(model, Random(seed)) for seed in range(8)}
    assert len(copies) > 3
    for copy in copies:
        assert list(solutions(*copy.puzzle)) == [copy.solution]
        assert techniques_of(copy) == techniques_of(model)


def won(kind, size, level, hints=0):
    game = Game(deal(kind, size, level))
    game.finish()
    game.hints = hints
    return game


def test_the_suggestion_after_a_game():
    latin = KINDS["latin"]
    easy, medium = latin.technique("only_colour"), latin.technique("place_in_line")
    hard, nudged = latin.technique("naked_pair"), won("latin", 6, "medium", hints=1)
    assert suggest(nudged, [easy, medium], {medium}, []) is None
    assert suggest(nudged, [easy, medium], (), []) is None
    assert suggest(nudged, [easy, hard], {easy}, []) is None
    assert suggest(nudged, [easy, hard], {easy, hard}, []) == NeedsPractice(hard)
    helped = won("latin", 6, "medium", hints=3)
    assert suggest(helped, [easy, medium], {easy}, []) == NeedsPractice(easy)
    assert suggest(helped, [easy, medium], (), []) == NeedsPractice(medium)
    assert suggest(won("latin", 4, "easy"), [], (), []) == LevelUp(
        Request("latin", 5, Level.MEDIUM)
    )
    done = [part.name for part in chapter_of("latin", "last_cell").puzzle_parts]
    assert suggest(won("euler", 4, "hard"), [], (), done) == Part(lessons()[1])
