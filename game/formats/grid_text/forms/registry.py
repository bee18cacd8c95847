"""The kinds' own forms of text, which come before the general grid reader and writer."""

from typing import Protocol

from game.formats.grid_text.forms import cages, killer, signs, towers
from game.formats.grid_text.table import Table
from game.model.puzzle import Puzzle


class Form(Protocol):
    def read(self, text: str, start: int, line: int) -> tuple[Table, int] | None:
        """The puzzle that begins on this line, and the position after it; None if none does.

        Raises UserError for one that is in this form but has a fault.
        """

    def write(self, puzzle: Puzzle, grid: str) -> str:
        """All that follows its `kind:` line. `grid` is its cells, as any kind's are written."""


FORMS: dict[str, Form] = {"cages": cages, "killer": killer, "signs": signs, "towers": towers}


def read_form(text: str, start: int, line: int, kind: str | None) -> tuple[Table, int] | None:
    """Where the kind is stated to be signs, a drawing need have none."""
    if kind == "signs" and (found := signs.read(text, start, line, is_named=True)):
        return found
    return next(filter(None, (form.read(text, start, line) for form in FORMS.values())), None)
