"""What a worksheet can be asked to look like."""

from typing import NamedTuple

from game.making.sets import Withheld

PAPERS = {
    "a4": (595.276, 841.89),
    "a5": (419.528, 595.276),
    "letter": (612.0, 792.0),
    "legal": (612.0, 1008.0),
}
LONGEST_TITLE, LONGEST_GROUP = 300, 40
SHARED = ("paper", "per_page", "colour", "language", "title", "steps", "codes")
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
    codes: bool = True  # each puzzle's share code
    group: str = ""  # the name of those who get the sheet

    def with_group(self, heading: str) -> str:
        return " · ".join(filter(None, (heading, self.group)))

    def on_page_of(self, other: "Options") -> "Options":
        """With those of the other's choices that hold for a whole pack."""
        return self._replace(**{name: getattr(other, name) for name in SHARED})
