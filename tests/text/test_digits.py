"""The wording in digits, for ink and for the kinds whose values are numbers."""

import re
from dataclasses import replace

import pytest

from game.course.chapters import deal_of, paths
from game.course.exercise import Exercise
from game.kinds.registry import KINDS
from game.model.message import Colour, Series, say
from game.model.palette import COLOUR_NAMES
from game.model.pieces import Colours, Digits
from game.model.puzzle import Level
from game.text.catalogue import LANGUAGES, area, template
from game.text.sentences import PLACEHOLDER, plain, runs, step_text
from tests.deals import deal

OF_COLOURS = [kind for kind in KINDS.values() if isinstance(kind.emblem_rules.pieces, Colours)]


def colours_in(text, language):
    names = "|".join(template(language, f"terms.colour.{name}") for name in COLOUR_NAMES)
    return re.findall(rf"(?i)\bcolou?r\w*|\b(?:{names})\b", text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_entry_of_the_colour_engine_names_a_colour(language):
    for key in area(language, "colour"):
        for count in (1, 2):
            text = template(language, key, count, in_digits=True)
            assert not colours_in(PLACEHOLDER.sub("", text), language), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_said_of_a_game_names_a_colour_or_draws_a_piece(language):
    messages = [Colours.title, Colours.how_to_play, say("course.how.cross_out")]
    messages += [say("editor.none.clash", clues="A1"), say("editor.none.dead_cell", cell="A1")]
    for kind in OF_COLOURS:
        messages += [kind.title, kind.rule, *map(kind.about, Level)]
        messages += [m for each in kind.ladder.techniques for m in (each.title, kind.lesson(each))]
    for chapter in paths()["colours"]:
        exercise = Exercise(deal_of(chapter.examples[1]), chapter.technique.name)
        pages, (cell, value) = [exercise.look, *exercise.why], exercise.wanted[0]
        pages += exercise.attempt(cell, value % exercise.game.rules.size + 1)
        messages += [exercise.answer, *(text for page in pages for text in page.paragraphs)]
    assert sum(bool(colours_in(plain(each, language), language)) for each in messages) > 150
    for message in messages:
        said = runs(message, language, in_digits=True)
        assert all(run.colour is None for run in said)
        assert not colours_in("".join(run.text for run in said), language), message


def test_the_same_message_has_both_wordings_in_both_languages():
    missing = say("colour.last_cell.missing", unit="A", colour=Colour(7))
    assert plain(missing, "en") == "A has every colour except sky (7)."
    assert plain(missing, "en", in_digits=True) == "A has every number except 7."
    assert plain(Digits(9).worded(missing), "es") == "A tiene todos los números menos el 7."
    assert plain(Series((Colour(7), Colour(8)), "or"), "es", in_digits=True) == "7 u 8"
    assert plain(say("colour.locked.title"), "es", in_digits=True) == "Número encerrado"


def test_a_users_words_and_other_colours_are_left_alone():
    said = say("colour.last_cell.gap", cell="my colour")
    assert plain(said, "en", in_digits=True).endswith("my colour.")
    assert plain(say("printing.colour"), "en", in_digits=True) == "Colour"


@pytest.mark.parametrize("language", LANGUAGES)
def test_worked_steps_on_digits_name_no_colour(language):
    _, rules, clues = deal("latin", 6, "hard").puzzle
    digits, kind = replace(rules, pieces=Digits(6)), KINDS["latin"]
    step = kind.ladder.next_steps(rules, clues, 0)[-1]
    assert colours_in(step_text(step, rules, language), language)
    assert not colours_in(step_text(step, digits, language), language)
    assert not colours_in(plain(kind.rule_for(digits), language), language)
