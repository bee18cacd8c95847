"""Puzzles, and helpers that the tests of every format share."""

from random import Random

import pytest
from hypothesis import strategies as st

from game.formats.grid_text.reading import read_puzzles
from game.kinds.registry import KINDS
from game.model.message import UserError
from game.model.puzzle import Puzzle
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain
from tests.deals import LISTED


def puzzle(kind, text, numbers=None):
    rows = [row.split() for row in text.split("/")]
    clues = tuple(None if word == "." else int(word) for row in rows for word in row)
    return Puzzle(kind, KINDS[kind].rules(len(rows), numbers), clues)


SUDOKU_LINE = "95........36...58...83.1......9..3.....8..6917...........5...6.2...7.1.....1..732"
SUDOKU = puzzle("sudoku", "/".join(" ".join(SUDOKU_LINE[i : i + 9]) for i in range(0, 81, 9)))
LATIN = puzzle("latin", "4 . . . . / . 5 . 3 . / . . . 2 . / . 4 3 . . / 2 . . . .")
MAGIC = puzzle("magic", "16 . . 13 / . 10 11 . / . . . . / 4 15 . 1")
NEGATIVE = puzzle("magic", "-3 2 . / . 0 . / . . .", tuple(range(-4, 5)))


def sizes_of(kind):
    def exists(size):
        try:
            kind.rules(size)
        except UserError:
            return False
        return True

    return [size for size in (*range(1, 17), 25, 32) if exists(size)]


@st.composite
def puzzles(draw, smallest=1, largest=32, kinds=LISTED):
    """Any kind, size and numbers, with clues that may clash."""
    kind = draw(st.sampled_from([KINDS[name] for name in kinds]))
    size = draw(st.sampled_from([size for size in sizes_of(kind) if smallest <= size <= largest]))
    rng = Random(draw(st.integers(0, 10**6)))
    numbers = None
    if kind.takes_numbers:
        first, step = rng.randint(-50, 50), rng.randint(1, 9)
        reach = rng.choice([3, 100, 900_000_000])
        listed = [rng.randint(-reach, reach) for _ in range(size**2)]
        listed[0] -= sum(listed) % size
        spaced = [first + step * index for index in range(size**2)]
        numbers = draw(st.sampled_from([None, tuple(spaced), tuple(listed)]))
    rules = kind.rules(size, numbers)
    if getattr(rules, "box", None) and draw(st.booleans()):
        rules = kind.rules(rules.size, box=rules.box[::-1])
    share = draw(st.sampled_from([0.4, 0.1, 0.8, 0, 1]))
    pieces = sorted(rng.sample(rules.pieces.every, rules.cell_count), key=rules.pieces.layer_of)
    return Puzzle(kind.name, rules, tuple(v if rng.random() < share else None for v in pieces))


def read(text, kind=None, numbers=None):
    words = numbers and tuple(map(str, numbers))
    return [reading.puzzle for reading in read_puzzles(text, kind, words)]


def refusal_of(action, *arguments):
    """The English of the UserError that the action raises, which must render in every language."""
    with pytest.raises(UserError) as caught:
        action(*arguments)
    return sentence_of(caught.value)


def sentence_of(error):
    sentences = {language: plain(error.message, language) for language in LANGUAGES}
    assert len(set(sentences.values())) == len(LANGUAGES)
    assert all(sentence.isprintable() and len(sentence) < 400 for sentence in sentences.values())
    return sentences["en"]
