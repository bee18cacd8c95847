"""The kinds' own forms of text, which come before the general grid reader and writer."""

from game.formats.grid_text.forms import cages, killer, signs, towers
from game.formats.grid_text.table import Table

# Each gives all that follows a puzzle's `kind:` line, from its cells as any kind's are written.
FORMS = {"cages": cages.write, "killer": cages.write, "signs": signs.write, "towers": towers.write}
_READERS = cages.read, killer.read, signs.read, towers.read


def read_form(text: str, start: int, line: int, kind: str | None) -> tuple[Table, int] | None:
    """The puzzle that begins on this line, if one does, and the position after it.

    Raises UserError for one that is in such a form but has a fault.
    """
    if kind == "signs" and (found := signs.read(text, start, line, is_named=True)):
        return found  # then a drawing need have no sign
    return next(filter(None, (read(text, start, line) for read in _READERS)), None)
