"""What a chapter says beside the board: the rule, the idea, a question, and what came of a try."""

from game.course.chapters import Chapter, deal_of, paths
from game.course.exercise import Exercise, steps_to
from game.kinds.registry import KINDS
from game.model.grid import Cell, Value
from game.model.message import Message, Series, say
from game.model.puzzle import Deal
from game.model.rules import Rules
from game.model.step import Marks, Page, answer
from game.model.units import Unit
from game.play.hints import Card


def rule(chapter: Chapter, rules: Rules) -> Card:
    """Its marks are every unit, with those first that the kind is known by."""
    texts = [KINDS[chapter.kinds[0]].rule, *rules.examples]
    if rules.line_sum is not None:
        texts.append(say("course.sums", total=rules.written_sum))
    units = sorted(rules.units, key=lambda unit: unit not in rules.special_units)
    return Card(say("course.rule"), Page(tuple(texts), Marks(tuple(units))))


def addition(deal: Deal, line: Unit) -> Message:
    terms = tuple(deal.puzzle.rules.pieces.name(deal.solution[cell]) for cell in line.cells)
    return say("course.addition", terms=Series(terms, "plus"), total=deal.puzzle.rules.written_sum)


def idea(chapter: Chapter, exercise: Exercise) -> list[Card]:
    title, lesson = chapter.technique.title, KINDS[chapter.kinds[0]].lesson(chapter.technique)
    *argument, last = exercise.why
    pages = [
        exercise.look._replace(paragraphs=(lesson, *exercise.look.paragraphs)),
        *argument,
        last if exercise.crosses_out else _adding(last, exercise.answer),
    ]
    cards = [Card(title, page) for page in pages]
    if exercise.crosses_out and _is_first_with_notes(chapter):
        cards.insert(0, Card(say("course.notes_title"), Page((say("course.notes"),))))
    return cards


def question(exercise: Exercise) -> list[Card]:
    return [Card(say("course.your_turn"), _adding(exercise.look, _how(exercise)))]


def search(exercise: Exercise) -> list[Card]:
    """A question that says what to look for, but not where."""
    lesson = KINDS[exercise.game.deal.puzzle.kind].lesson(exercise.technique)
    return [Card(say("course.drill.find"), Page((lesson, _how(exercise))))]


def objection(pages: list[Page]) -> list[Card]:
    return [Card(say("course.not_yet"), page) for page in pages]


def reasons(exercise: Exercise) -> list[Card]:
    return [Card(exercise.technique.title, page) for page in exercise.why]


def praise(exercise: Exercise, *more: Message) -> list[Card]:
    page = Page((exercise.answer, *more), exercise.why[-1].marks)
    return [Card(say("course.right"), page), *reasons(exercise)]


def assent(rules: Rules, cell: Cell, value: Value) -> list[Card]:
    return [Card(say("course.right"), Page((answer(rules, cell, value),)))]


def _how(exercise: Exercise) -> Message:
    pieces = exercise.game.rules.pieces
    return say("course.how.cross_out") if exercise.crosses_out else pieces.how_to_answer


def _adding(page: Page, text: Message) -> Page:
    return page._replace(paragraphs=(*page.paragraphs, text))


def _is_first_with_notes(chapter: Chapter) -> bool:
    """In its path, since any path may be the first that a player takes."""
    for other in paths()[chapter.path][: chapter.number]:
        if steps_to(deal_of(other.examples[0]), other.technique.name)[-1].remove:
            return other is chapter
    return False
