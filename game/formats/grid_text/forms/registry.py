"""The kinds' own forms of text, which come before the general grid reader and writer."""

from game.formats.grid_text.forms import cages, killer, signs, towers
from game.formats.grid_text.table import Table
from game.formats.grid_text.words import is_blank

# Each gives all that follows a puzzle's `kind:` line, from its cells as any kind's are written.
FORMS = {"cages": cages.write, "killer": cages.write, "signs": signs.write, "towers": towers.write}
_READERS = cages.read, killer.read, signs.read, towers.read


def joined_as_mixture(first: Table, second: Table) -> Table | None:
    """Two drawings are one puzzle if they touch, or if the second is where cages have their cells.

    No kind has both sorts of clue, so it is then refused as a mixture.
    """
    above, below = (FORMS.keys() & table.stated.fields for table in (first, second))
    are_drawn = all(table.line < table.rows[-1].line for table in (first, second))
    if not (above and below and above != below and are_drawn and first.size == second.size):
        return None
    lacks_cells = "cages" in above and all(map(is_blank, first.words))
    if not (lacks_cells or second.line == first.rows[-1].line + 1):
        return None
    return first._replace(rows=second.rows, stated=first.stated.over(second.stated))


def read_form(text: str, start: int, line: int, kind: str | None) -> tuple[Table, int] | None:
    """The puzzle that begins on this line, if one does, and the position after it.

    Raises UserError for one that is in such a form but has a fault.
    """
    if kind == "signs" and (found := signs.read(text, start, line, is_named=True)):
        return found  # then a drawing need have no sign
    return next(filter(None, (read(text, start, line) for read in _READERS)), None)
