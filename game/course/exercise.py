"""A position in which one step is to be found, and what to say to each try at it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from game.kinds.registry import KINDS
from game.making.walkthrough import next_steps, walkthrough
from game.model.grid import Cell, Notes, Placement, Value, blanks, with_values
from game.model.message import At, Message, say
from game.model.puzzle import Deal
from game.model.step import Marks, Page, Step, answer
from game.play.game import Game


def steps_to(deal: Deal, technique: str) -> tuple[Step, ...]:
    """The next steps from its clues, up to the technique's move. Empty if they do not use it.

    Finding a sum changes no cell, so it is followed by the step that uses the sum.
    """
    steps = next_steps(deal, deal.puzzle.clues, 0)
    for place, step in enumerate(steps, 1):
        if step.technique.name == technique:
            return steps[:place] if step.remove else steps
    return ()


class Exercise:
    """A try that is right is made in `game`. A wrong one changes nothing, and gets its reason."""

    def __init__(self, deal: Deal, technique: str) -> None:
        self.game = Game(deal)
        self.is_solved = False
        self.technique = KINDS[deal.puzzle.kind].technique(technique)
        *earlier, last = steps_to(deal, technique)
        self._steps = (*(step for step in earlier if not step.remove), last)
        # Eliminations that lead up to the step are taken as made.
        made = [option for step in earlier for option in step.remove]
        self._notes: Notes = {}
        if made or self.crosses_out:
            self.game.fill_notes()
            self.game.cross_out(made)
            self._notes = {cell: self.game.cells[cell].notes for cell in blanks(self.game.grid)}

    def _turn_to(self, options: Collection[Placement]) -> bool:
        """Take up whichever use of the technique places or crosses out one of these, if any."""
        kind, rules, grid = self.game.deal.puzzle
        others = KINDS[kind].ladder.uses(rules, grid, self.technique.name, self._notes)
        for steps in chain([self._steps], others):
            if not set(options).isdisjoint(steps[-1].place or steps[-1].remove):
                self._steps = steps
                return True
        return False

    @property
    def crosses_out(self) -> bool:
        return bool(self._steps[-1].remove)

    @property
    def wanted(self) -> tuple[Placement, ...]:
        """What is to be placed, or else crossed out."""
        return self._steps[-1].place or self._steps[-1].remove

    @property
    def move(self) -> Placement:
        """Where a piece is to be placed: two halves go in together, as their pair."""
        return self.wanted[0][0], sum(value for _, value in self.wanted)

    @property
    def look(self) -> Page:
        """At the place of the move, and first at whatever gives the sum."""
        texts = tuple(text for step in self._steps for text in step.look.paragraphs)
        units = tuple(unit for step in self._steps for unit in step.look.marks.units)
        return Page(texts, self._steps[-1].look.marks._replace(units=units))

    @property
    def why(self) -> list[Page]:
        return [page for step in self._steps for page in step.why]

    @property
    def picture(self) -> Page:
        """The page of the argument that shows most of the technique."""
        step = next(step for step in self._steps if step.technique.name == self.technique.name)

        def weight(page: Page) -> tuple[bool, int]:
            is_named = any(text.key.endswith(self.technique.name) for text in page.paragraphs)
            return is_named, len(page.marks.trials + page.marks.links + page.marks.broken)

        return max(reversed(step.why), key=weight)

    @property
    def answer(self) -> Message:
        if self.crosses_out:
            return say("course.crossed_out", count=len(self.wanted))
        return answer(self.game.rules, *self.move)

    def attempt(self, cell: Cell, value: Value) -> list[Page]:
        """Place the value, or cross it out. Returns why not, or nothing if it is right."""
        objection = self._against_crossing_out if self.crosses_out else self._against_placing
        if pages := objection(cell, value):
            return pages
        self.is_solved = True
        if self.crosses_out:
            self.game.cross_out(self.wanted)
        else:
            self.game.enter(*self.move)
        return []

    def fill(self, cell: Cell, value: Value) -> list[Page]:
        """Any gap, once the step is found. Returns why not, or nothing if it is right."""
        if wrong := self._wrong_half(cell, value):
            return self._refutation(*wrong) or [self._remark("course.wrong.elsewhere", *wrong)]
        self.game.enter(cell, value)
        return []

    def _wrong_half(self, cell: Cell, value: Value) -> Placement | None:
        halves, solution = self.game.rules.placing(cell, value), self.game.deal.solution
        return next(((at, half) for at, half in halves.items() if half != solution[at]), None)

    def _refutation(self, cell: Cell, value: Value) -> list[Page]:
        ladder = KINDS[self.game.deal.puzzle.kind].ladder
        return list(ladder.refute(self.game.rules, self.game.grid, cell, value))

    def _against_placing(self, cell: Cell, value: Value) -> list[Page]:
        if wrong := self._wrong_half(cell, value):
            if pages := self._refutation(*wrong):
                return pages
            if wrong[0] in dict(self.wanted):  # the step itself is the reason
                return [self._remark("course.wrong.see_why", *wrong), *self.why]
            return [self._remark("course.wrong.elsewhere", *wrong, look_again=True)]
        if not self._turn_to(self.game.rules.placing(cell, value).items()):
            return [self._remark("course.wrong.other_step", cell, value, look_again=True)]
        return []

    def _against_crossing_out(self, cell: Cell, value: Value) -> list[Page]:
        if self._turn_to([(cell, value)]):
            return []
        pattern = {option for page in self.why for option in page.marks.options + page.marks.trials}
        if value not in self.game.cells[cell].notes:
            key = "course.wrong.not_noted"
        elif (cell, value) in pattern:
            key = "course.wrong.in_the_pattern"
        elif value == self.game.deal.solution[cell]:
            key = "course.wrong.belongs"
        elif all(value != other for _, other in self.wanted):
            key = "course.wrong.other_colour"
        else:
            key = "course.wrong.out_of_reach"
        return [self._remark(key, cell, value, look_again=True)]

    def _remark(self, key: str, cell: Cell, value: Value, look_again: bool = False) -> Page:
        rules = self.game.rules
        remark = say(key, cell=At(cell, rules.size), value=rules.pieces.name(value))
        if look_again:
            return self.look._replace(paragraphs=(remark, *self.look.paragraphs))
        return Page((remark,), Marks(targets=(cell,), trials=((cell, value),)))


def positions_in(deal: Deal, technique: str) -> Iterator[Deal]:
    """Each moment of its worked solution at which the technique is the step to find."""
    is_new = True
    for step in walkthrough(deal):
        if is_new and step.technique.name == technique and steps_to(deal, technique):
            is_new = False
            yield deal
        if step.place:
            deal, is_new = filled(deal, step.place), True


def filled(deal: Deal, placements: Iterable[Placement]) -> Deal:
    clues = with_values(deal.puzzle.clues, placements)
    return deal._replace(puzzle=deal.puzzle._replace(clues=clues))
