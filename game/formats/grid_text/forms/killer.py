"""A killer sudoku in text: `3x3::k:` and a number for each cell, or the cages of a Solo ID.

Its grid of letters is read and written as that of any cages is.
"""

import re
from collections.abc import Sequence

from game.formats.grid_text.forms import cages
from game.formats.grid_text.regions import from_solo
from game.formats.grid_text.table import Stated, Table, refusal
from game.kinds.fields.cages import Cages
from game.model.cages import Cage
from game.model.grid import Cell
from game.model.message import At, say
from game.model.regions import units_from

# Mail and forums break it into lines.
_STRING = re.compile(
    r"(?:.{0,200}?[ \t\"'])?(?P<side>[234])x(?P=side):(?P<diagonals>d?):k:"
    r"(?P<cells>(?: ?[0-9]{0,6}+\n?[0-9]{0,6}+:){0,999}+[0-9]{0,6})(?P<rest>.*)"
)
_CAGE_NUMBERS = 256


def read(text: str, start: int, line: int) -> tuple[Table, int] | None:
    """A cell's number is its cage's sum × 256 + that cage's number. With no sum it is in none."""
    if not (string := _STRING.match(text, start)):
        return None
    side, numbers = int(string["side"]), re.findall(r"\d+", re.sub(r"\s", "", string["cells"]))
    size = side**2
    if len(numbers) != size**2 or string["rest"].strip(" \t,;\"'"):
        raise refusal(line, say("killer.text.string", cells=size**2))
    groups: dict[int, list[Cell]] = {}
    for cell, number in enumerate(map(int, numbers)):
        if number >= _CAGE_NUMBERS:
            groups.setdefault(number, []).append(cell)
    named: dict[int, Cage] = {}
    for number, cells in groups.items():
        total, name = divmod(number, _CAGE_NUMBERS)
        if name in named:
            raise refusal(line, say("killer.text.two_sums", cell=At(named[name].cells[0], size)))
        named[name] = Cage(tuple(cells), "+", total, size, is_distinct=True)
    if not named:
        raise refusal(line, say("formats.lacking.killer"))
    table = cages.table_of(tuple(named.values()), line, line + string[0].count("\n"))
    stated = table.stated.over(Stated.of(diagonals=bool(string["diagonals"]) or None))
    return table._replace(stated=stated), string.end()


def solo_cages(walls: str, sums: Sequence[str], size: int, line: int) -> Cages:
    """`sums` has a word for each cell, which is a number in just one cell of each cage."""
    found = []
    for unit in units_from(from_solo(walls, size, line)):
        totals = [int(sums[cell]) for cell in unit.cells if sums[cell].isdigit()]
        if len(totals) > 1:
            raise refusal(line, say("killer.text.two_sums", cell=At(unit.cells[0], size)))
        if not totals:
            raise refusal(line, say("killer.text.no_sum", cell=At(unit.cells[0], size)))
        found.append(Cage(unit.cells, "+", totals[0], size, is_distinct=True))
    return tuple(found)
