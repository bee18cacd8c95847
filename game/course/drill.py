"""A drill: one position after another, in each of which one technique is the step to find."""

from collections.abc import Iterator
from random import Random
from zlib import crc32

from game.course.chapters import chapter_of, deal_of
from game.course.exercise import filled, positions_in, steps_to
from game.course.practice import practice
from game.formats.share_code import encode
from game.making.disguise import disguised
from game.making.generator import generate
from game.model.chance import pick, shuffled
from game.model.grid import blanks
from game.model.puzzle import Deal

_MOST_DISGUISES = 40  # tried in search of one that is new, before a position may come again
_SECONDS_FOR_A_NEW_PUZZLE = 5


class Drill:
    """`found` is the name of every step that was found in any drill, as `count_in` gave it."""

    def __init__(self, kind: str, technique: str, found: list[str], rng: Random) -> None:
        self.technique = technique
        self.chapter = chapter_of(kind, technique)
        self.puzzle = practice(kind, technique)  # a whole one, which needs nothing later
        self.rng = rng
        own = [name.split("-") for name in found if name.startswith(f"{self.chapter.name}-")]
        self.count = len(own)
        self._seen = {parts[1] for parts in own}
        self._ready: Deal | None = None

    def upcoming(self, seed: float) -> Iterator[Deal]:
        """For the background: a model in disguise, and then a position from a new puzzle.

        Raises UserError where the technique is too rare for that to turn up in time.
        """
        rng = Random(seed)
        yield self._from_a_model(rng)
        request = self.puzzle._replace(models=(), timeout=_SECONDS_FOR_A_NEW_PUZZLE)
        positions = positions_in(generate(request, str(seed)), self.technique)
        yield from shuffled(list(filter(self._is_unseen, positions)), rng)[:1]

    def offer(self, position: Deal) -> None:
        self._ready = position

    def next_position(self) -> Deal:
        """The last that was offered, or else one that takes only a moment to make."""
        position, self._ready = self._ready or self._from_a_model(self.rng), None
        self._seen.add(_fingerprint(position))
        return position

    def count_in(self, position: Deal) -> str:
        """Its step was found. Returns the name to store that under."""
        self.count += 1
        return f"{self.chapter.name}-{_fingerprint(position)}-{self.count}"

    def _is_unseen(self, position: Deal) -> bool:
        return _fingerprint(position) not in self._seen

    def _from_a_model(self, rng: Random) -> Deal:
        models = shuffled(self.puzzle.models, rng)
        of_each = (list(positions_in(model, self.technique)) for model in models)
        positions = next(filter(None, of_each), None) or list(map(deal_of, self.chapter.examples))
        position = pick(positions, rng)
        for _ in range(_MOST_DISGUISES):
            other = disguised(pick(positions, rng), rng)
            if rng.random() < 0.5:  # a magic square has few disguises
                other = _with_another_clue(other, rng)
            if None in other.puzzle.clues and steps_to(other, self.technique):
                position = other
                if self._is_unseen(position):
                    break
        return position


def _with_another_clue(deal: Deal, rng: Random) -> Deal:
    cell = pick(blanks(deal.puzzle.clues), rng)
    return filled(deal, [(cell, deal.solution[cell])])


def _fingerprint(position: Deal) -> str:
    return f"{crc32(encode(position.puzzle).encode()):08x}"
