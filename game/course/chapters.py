"""The course as it is stored: paths of chapters, each of an idea, some tries and some puzzles."""

import json
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from game.formats.share_code import decode, encode
from game.kinds.registry import KINDS
from game.making.appraisal import appraise
from game.model.assets import ASSETS
from game.model.budget import Budget
from game.model.message import Message, say
from game.model.puzzle import Deal, Puzzle
from game.model.step import Technique

FIRST_STEPS = "first"  # the path for children who cannot read


class Chapter(NamedTuple):
    """Its examples, puzzles and spares are share codes."""

    path: str
    number: int  # in its path, from 1
    name: str
    teaches: str  # the name of a technique
    kinds: tuple[str, ...]
    examples: tuple[str, ...]  # positions: one to show the idea, and the others to try it
    puzzles: tuple[str, ...]
    spares: tuple[str, ...]  # more such puzzles, for practice

    @property
    def technique(self) -> Technique:
        return _technique(self.kinds[0], self.teaches)

    @property
    def brings_a_kind(self) -> bool:
        return self.name == self.kinds[0]

    @property
    def is_for_children(self) -> bool:
        return self.path == FIRST_STEPS

    @property
    def title(self) -> Message:
        if self.is_for_children:
            return say(f"course.first.title.{self.name}")
        if self.brings_a_kind:
            return KINDS[self.kinds[0]].title
        first = next(other for other in lessons() if other.technique.key == self.technique.key)
        title = KINDS[self.kinds[0]].title_of(self.technique)
        return title if first is self else say("course.again", technique=title)

    @property
    def numbered_title(self) -> Message:
        return say("course.numbered", number=self.number, title=self.title)

    @property
    def parts(self) -> list["Part"]:
        return [Part(self, place) for place in range(len(self.examples) + len(self.puzzles))]

    @property
    def puzzle_parts(self) -> list["Part"]:
        return [Part(self, len(self.examples) + place) for place in range(len(self.puzzles))]

    def puzzles_done(self, done: Collection[str]) -> int:
        return sum(part.name in done for part in self.puzzle_parts)

    def is_done(self, done: Collection[str]) -> bool:
        return self.puzzles_done(done) == len(self.puzzles)

    def next_part(self, done: Collection[str]) -> "Part":
        """Whoever has won one of its puzzles is not sent back to the tries."""
        if not any(part.name in done for part in self.parts):
            return self.parts[0]
        parts = self.puzzle_parts if self.puzzles_done(done) else self.parts[1:]
        return next((part for part in parts if part.name not in done), self.parts[0])


class Part(NamedTuple):
    """The idea is at place 0, and then come the tries and the puzzles."""

    chapter: Chapter
    place: int = 0

    @property
    def is_puzzle(self) -> bool:
        return self.place >= len(self.chapter.examples)

    @property
    def number(self) -> int:
        """Among the tries or among the puzzles, from 1."""
        return self.place - len(self.chapter.examples) + 1 if self.is_puzzle else self.place

    @property
    def sort(self) -> str:
        return "puzzle" if self.is_puzzle else "try" if self.place else "idea"

    @property
    def name(self) -> str:
        """Progress is stored under it."""
        return f"{self.chapter.name}-{self.sort}-{self.number}"

    @property
    def title(self) -> Message:
        return say(f"course.part.{self.sort}", number=self.number)

    @property
    def code(self) -> str:
        return (self.chapter.examples + self.chapter.puzzles)[self.place]


@cache
def _technique(kind: str, name: str) -> Technique:
    return KINDS[kind].technique(name)


@cache
def paths() -> dict[str, tuple[Chapter, ...]]:
    """In the order of the map. The name of each is `course.path.<name>` in the catalogues."""
    stored = json.loads((ASSETS / "course" / "course.json").read_bytes())
    return {
        path: tuple(
            Chapter(
                path,
                number,
                each["name"],
                each["technique"],
                *(tuple(each[field]) for field in ("kinds", "examples", "puzzles", "spares")),
            )
            for number, each in enumerate(listed, 1)
        )
        for path, listed in stored.items()
    }


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(chapter for path in paths().values() for chapter in path)


@cache
def lessons() -> tuple[Chapter, ...]:
    """The chapters that teach in words. Help, drills and practice lead to these."""
    return tuple(chapter for chapter in chapters() if not chapter.is_for_children)


def puzzles_won(done: Collection[str]) -> tuple[int, int]:
    """How many, and out of how many."""
    won = sum(chapter.puzzles_done(done) for chapter in chapters())
    return won, sum(len(chapter.puzzles) for chapter in chapters())


def first_chapter_of(kind: str) -> Chapter:
    return next(chapter for chapter in lessons() if kind in chapter.kinds)


def chapter_of(kind: str, technique: str) -> Chapter:
    """A technique is taught once, so its chapter may show it on other kinds."""
    wanted = KINDS[kind].technique(technique)
    named = [chapter for chapter in lessons() if chapter.teaches == technique]
    return max(named, key=lambda chapter: (kind in chapter.kinds, chapter.technique == wanted))


def part_with(puzzle: Puzzle) -> Part | None:
    """Where a puzzle is in the course, however the player came by it.

    Not a child's board: there are so few small squares that a new game is often one of those.
    """
    code = encode(puzzle)
    holding = (chapter for chapter in lessons() if code in chapter.puzzles)
    return next((c.puzzle_parts[c.puzzles.index(code)] for c in holding), None)


def next_in_course(done: Sequence[str], path: str | None = None) -> Part | None:
    """Onward from what was done last, and then whatever was left out. `done` is oldest first.

    The first steps are for whoever has done nothing, or was last at work on them.
    """
    finished, named = set(done), {chapter.name: chapter for chapter in chapters()}
    latest_first = (named.get(name.partition("-")[0]) for name in reversed(done))
    last = next((each for each in latest_first if each and path in (None, each.path)), None)
    among = chapters() if last is None or last.is_for_children else lessons()
    among = paths()[path] if path else among
    start = among.index(last) if last else 0
    left = (chapter for chapter in among[start:] + among if not chapter.is_done(finished))
    return next((chapter.next_part(finished) for chapter in left), None)


@cache
def puzzle_of(code: str) -> Puzzle:
    return decode(code)


@cache
def deal_of(code: str) -> Deal:
    deal = appraise(puzzle_of(code), Budget()).deal
    assert deal, "the tests prove that each has one solution"
    return deal
