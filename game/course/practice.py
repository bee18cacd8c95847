"""Puzzles for practising one technique, and the position that pictures it."""

from game.course.chapters import chapter_of, deal_of, puzzle_of
from game.course.exercise import Exercise, positions_in
from game.kinds.registry import KINDS
from game.making.generator import Request, another_like
from game.model.puzzle import Level


def practice(kind: str, technique: str) -> Request:
    """At the size that its chapter reaches, with the chapter's puzzles of that kind as models."""
    chapter = chapter_of(kind, technique)
    puzzles = {code: puzzle_of(code) for code in chapter.spares + chapter.puzzles}
    sizes = {code: puzzle.rules.size for code, puzzle in puzzles.items() if puzzle.kind == kind}
    models = tuple(deal_of(code) for code, size in sizes.items() if size == max(sizes.values()))
    if models:
        return another_like(models[0])._replace(needs=technique, models=models)
    level = KINDS[kind].technique(technique).level or Level.EXPERT
    return Request(kind, KINDS[kind].default_size, level, needs=technique)


def example(kind: str, technique: str) -> Exercise:
    chapter = chapter_of(kind, technique)
    if kind in chapter.kinds:
        return Exercise(deal_of(chapter.examples[chapter.kinds.index(kind)]), technique)
    own = (
        each
        for model in practice(kind, technique).models
        for each in positions_in(model, technique)
    )
    return Exercise(next(own, None) or deal_of(chapter.examples[0]), technique)
