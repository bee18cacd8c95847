"""Varying new puzzles: what a set has had so far, so that the next can differ, and fewer blanks."""

from random import Random

from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.grid import Square, blanks, spots, with_values
from game.model.puzzle import Deal

# So many samples in a row that were all used before mean that no other answer is left.
_LEAST_PATIENCE = 300
_PATIENCE_AN_ANSWER = 30


class Variation:
    """Every answer is used once before any is used again."""

    def __init__(self) -> None:
        self.marks: set[object] = set()  # of puzzles, which never come again
        self._answers: set[Square] = set()
        self._existing = 0  # how many answers there are, once they have run out
        self._refused = 0

    def allows(self, answer: Square) -> bool:
        if answer not in self._answers:
            return True
        self._refused += 1
        if self._refused > _LEAST_PATIENCE + _PATIENCE_AN_ANSWER * len(self._answers):
            self._start_again()
        return False

    def use(self, answer: Square) -> None:
        self._answers.add(answer)
        self._refused = 0
        if len(self._answers) == self._existing:
            self._start_again()

    def _start_again(self) -> None:
        self._existing, self._refused = len(self._answers), 0
        self._answers.clear()


def with_few_blanks(deal: Deal, most: int | None) -> Deal:
    """Clues are given back until so many spots are blank. Its level is then what it has become."""
    (kind, rules, clues), solution, _ = deal
    empty = spots(blanks(clues), rules.size)
    if most is None or len(empty) <= most:
        return deal
    # By the puzzle's own chance, so that a seed gives the same square with any number of blanks.
    back = shuffled(empty, Random(str(clues)))[most:]
    clues = with_values(clues, [(c, solution[c]) for spot in back for c in rules.halves(spot)])
    level = KINDS[kind].ladder.grade(rules, clues, Budget())
    return Deal(deal.puzzle._replace(clues=clues), solution, level)
