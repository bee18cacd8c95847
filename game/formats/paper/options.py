"""What a worksheet can be asked to look like."""

from typing import NamedTuple

from game.making.sets import Withheld

PAPERS = {
    "a4": (595.276, 841.89),
    "a5": (419.528, 595.276),
    "letter": (612.0, 792.0),
    "legal": (612.0, 1008.0),
}
LONGEST_TITLE = 300
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # how many across, and how many down


class Options(NamedTuple):
    paper: str = "a4"
    per_page: int = 1  # at most: fewer, where the type would be too small
    colour: bool = True
    language: str = "en"
    title: str = ""
    steps: bool = False  # a worked solution of each puzzle, after the answers
    shapes: bool = False  # for the colours, with a key
    cut_outs: bool = False  # the missing pieces, after the puzzles
    withheld: Withheld = Withheld()
    copies: int = 1  # of each puzzle, which still has one answer
