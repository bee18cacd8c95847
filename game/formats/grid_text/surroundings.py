"""Which grid each title, caption and comment of a text speaks of."""

import re

from game.formats.grid_text.headers import kinds_mentioned
from game.formats.grid_text.lines import COMMENT, NUMBERING
from game.formats.grid_text.table import Table, TextLine
from game.formats.grid_text.variants import names_in

# The tags of an .sdk file (but for "#D", which describes the puzzle), markup and CSV headings.
_NO_TITLE = re.compile(
    r'\s*+(?:#[ABCHLNSTU]\S|```|sep=|[<\[\\]|\W*$|Puzzle,$|[\w "]+[,;\t]"?[A-Za-z])'
)
# A hash, as each line of a collection may have, is no word.
_WORDS = re.compile(r"(?!\s*+[0-9a-f]++\s*+$).*?(?:[^\W\d_]{2}|\d(?:-|\.\.| a )\d|\d *[<>=≤≥≠])")
_USUAL = re.compile(
    r"\b(?:cl[aá]ss?ico?|normal|ordinary|plain|regular|standard|tradi[ct]ional)\b", re.I
)
_LONGEST_HEADING = 20  # lines


class Surroundings:
    def __init__(self) -> None:
        self.asides: list[TextLine] = []  # prose and comments that no grid has yet taken
        self.remarks: list[TextLine] = []  # the same for words that share a line with data
        self.above_gaps: set[int] = set()  # the asides with an empty line below them
        self._heading: list[TextLine] = []  # what was said above the last grid

    @property
    def prose(self) -> list[TextLine]:
        return _prose(self.asides)

    def above(self, table: Table) -> list[TextLine]:
        return sorted(line for line in self.asides if line.number < table.line)

    def with_heading(self, table: Table, starts_anew: bool) -> Table:
        """A heading also holds for the grids below that have no words of their own.

        One that names a variant holds until another kind is named, or a grid is called classic.
        """
        above = self.above(table)
        titles = (t for _, t in above if not (_NO_TITLE.match(t) or NUMBERING.fullmatch(t)))
        title = next(titles, "").removeprefix("#D").lstrip('#/% \t"').strip(" \t,;\"'")
        named = [TextLine(table.line, table.title)] if _WORDS.match(table.title) else []
        own = [line for line in above if _WORDS.match(line.text)]
        if starts_anew or any(kinds_mentioned(t) or _USUAL.search(t) for _, t in own + named):
            self._heading = []
        elif own or named:
            self._heading = [line for line in self._heading if any(names_in(line.text))]
        said = (*self._heading, *named, *table.said)
        self._heading = (self._heading + own)[:_LONGEST_HEADING]
        table = table._replace(title=table.title.removeprefix("# ") or title, said=said)
        return self.with_lines_to(table, table.rows[-1].line)

    def with_caption(self, table: Table) -> Table:
        """Lines that touch a grid from below, and have an empty line under them, are its own."""
        end, numbers = table.rows[-1].line, {line.number for line in self.asides}
        while end + 1 in numbers:
            end += 1
            if end in self.above_gaps:
                return self.with_lines_to(table, end)
        return table

    def with_lines_to(self, table: Table, end: float) -> Table:
        """With the asides and remarks as far as that line, which no other grid can then take."""
        near = [line for line in self.asides if line.number <= end]
        said = near + [line for line in self.remarks if line.number <= end]
        self.asides = [line for line in self.asides if line.number > end]
        self.remarks = [line for line in self.remarks if line.number > end]
        said = sorted(line for line in said if _WORDS.match(line.text))
        return table._replace(asides=(*table.asides, *_prose(near)), said=(*table.said, *said))


def _prose(asides: list[TextLine]) -> list[TextLine]:
    return [line for line in asides if not COMMENT.match(line.text)]
