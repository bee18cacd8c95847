"""A small board for a child who cannot read, filled gap by gap with as little help as will do."""

from typing import Literal

from game.kinds.registry import KINDS
from game.model.grid import Cell, Value
from game.model.message import At, say
from game.model.puzzle import Deal
from game.model.step import Marks, Page, Step
from game.play.game import Game

Help = Literal["none", "where", "move"]


def plain_steps(game: Game) -> list[Step]:
    """Those that one or two lit units explain. A kind's own units come first."""
    ladder, rules = KINDS[game.deal.puzzle.kind].ladder, game.rules
    for technique in "last_cell", "only_colour":
        uses = [steps[-1] for steps in ladder.uses(rules, game.grid, technique)]
        if uses:
            return sorted(uses, key=lambda s: s.look.marks.units[0] not in rules.special_units)
    return []


class Guide:
    """Only a right piece goes in, so there is never anything to undo or to erase."""

    def __init__(self, deal: Deal, usual_help: Help = "none") -> None:
        self.game = Game(deal)
        self._usual_help = usual_help
        self._lead_on()

    def _lead_on(self) -> None:
        self._steps = plain_steps(self.game)
        self._wrong: set[Value] = set()
        self.help = self._usual_help
        self.choose(self._steps[0].place[0][0] if self._steps else 0)

    def choose(self, gap: Cell) -> None:
        self.gap = gap
        self.refusal: Page | None = None  # why the last piece did not go in

    @property
    def step(self) -> Step | None:
        """The one that fills the chosen gap, if that can be worked out yet."""
        return next((step for step in self._steps if step.place[0][0] == self.gap), None)

    def show(self, help: Help) -> None:
        """It is about the chosen gap, or else about one that can be worked out."""
        if not self.step:
            self.choose(self._steps[0].place[0][0])
        self.help = "move" if self.help == "move" else help

    def show_more(self) -> None:
        self.refusal = None
        self.show("where" if self.help == "none" else "move")

    def attempt(self, cell: Cell, value: Value) -> bool:
        """The move is shown only after two different wrong pieces."""
        game, rules = self.game, self.game.rules
        if value == game.deal.solution[cell]:
            game.enter(cell, value)
            self._lead_on()
            return True
        self.choose(cell)
        at = At(cell, rules.size)
        if not self.step:
            self.show("where")
            self.refusal = Page((say("course.first.not_yet", cell=at),))
            return False
        self._wrong.add(value)
        self.show("move" if len(self._wrong) > 1 else "where")
        lit = self.step.look.marks.units
        unit, twin = next((u, c) for u in lit for c in u.cells if game.grid[c] == value)
        colour, other = rules.pieces.name(value), At(twin, rules.size)
        clash = say("colour.refute.clash", unit=unit, colour=colour, other=other, cell=at)
        self.refusal = Page((clash,), Marks(witnesses=(twin,), trials=((cell, value),)))
        return False
