"""What to tell a player who asks: a wrong entry first, then a wrong note, then the next step.

A hint is shown in three stages: where to look, why (a page at a time), and the answer.
A player who keeps full notes gets one deduction at a time, and a cell with one note first; any
other is led to a placement.

A note says only that a value may go in its cell, so one that is absent says nothing. What a player
can be wrong about is a value that was crossed out.
"""

from typing import NamedTuple

from game.kinds.registry import KINDS
from game.making.open_tasks import keeping
from game.making.walkthrough import next_steps
from game.model.grid import Cell, Grid, Notes, Placement, Value, blanks, distance, with_values
from game.model.message import At, Message, say
from game.model.puzzle import Deal, Level
from game.model.step import Marks, Page, Step, Technique
from game.play.game import Game

LAST_NOTE = Technique("hint", "last_note", Level.EASY)  # on no ladder: it needs a player's notes
_MOST_DEDUCTIONS_IN_MIND = 3


class Card(NamedTuple):
    title: Message
    page: Page


class NextStep(NamedTuple):
    look: Card
    why: tuple[Card, ...]
    cell: Cell
    value: Value
    techniques: frozenset[Technique]
    is_long: bool = False  # so that notes would help


class CrossOut(NamedTuple):
    look: Card
    why: tuple[Card, ...]
    options: tuple[Placement, ...]
    techniques: frozenset[Technique]


class WrongEntry(NamedTuple):
    """`why` argues from `correct`: the board with every wrong entry lifted off."""

    look: Card
    why: tuple[Card, ...]
    cell: Cell
    correct: Grid


class WrongNotes(NamedTuple):
    look: Card
    why: tuple[Card, ...]
    cells: tuple[Cell, ...]


Hint = NextStep | CrossOut | WrongEntry | WrongNotes


class Situation(NamedTuple):
    """All that a hint depends on, copied so that it can be worked out on another thread."""

    deal: Deal
    grid: Grid
    near: Cell
    entries: tuple[Placement, ...]  # the oldest first
    notes: Notes  # only of the cells whose notes are full
    wrong_notes: tuple[Cell, ...]  # the cells whose right value is crossed out


def situation(game: Game, near: Cell, check_notes: bool = True) -> Situation:
    """Notes that are not checked are not used either, and in an open task none can be wrong."""
    entered = {
        change.cell: turn
        for turn, move in enumerate(game.moves[: game.cursor])
        for change in move
        if change.after.value != change.before.value
    }
    grid, check_notes = game.grid, check_notes and not game.deal.is_open
    noted = {at: each.notes for at, each in enumerate(game.cells) if each.notes and check_notes}
    full = game.full_notes(noted) if noted else {}
    notes = {cell: notes for cell, notes in noted.items() if notes >= full[cell]}
    wrong_notes = tuple(cell for cell in noted if game.deal.solution[cell] not in full[cell])
    oldest_first = sorted(blanks(game.clues), key=lambda cell: entered.get(cell, 0))
    entries = tuple((cell, value) for cell in oldest_first if (value := grid[cell]) is not None)
    return Situation(game.deal, grid, near, entries, notes, wrong_notes)


def find_hint(now: Situation) -> Hint:
    """For a game that is not over."""
    deal, is_certain = keeping(now.deal, now.entries) if now.deal.is_open else (now.deal, True)
    if wrong := [(cell, value) for cell, value in now.entries if value != deal.solution[cell]]:
        return _wrong_entry(now, wrong, is_certain)
    if now.wrong_notes:
        return _wrong_notes(now)
    steps = _last_note(now) or next_steps(deal, now.grid, now.near, now.notes)
    if steps[0].remove and all(cell in now.notes for cell, _ in steps[0].remove):
        technique, look, why, _, remove = steps[0]
        cards = tuple(Card(technique.title, page) for page in why)
        return CrossOut(Card(technique.title, look), cards, remove, frozenset([technique]))
    return _next_step(steps, uses_notes=not deal.is_open)


def is_all_but_finished(game: Game) -> bool:
    """Whether a hard or expert game is right so far, and nothing but last gaps is left of it."""
    left = {cell for cell, value in enumerate(game.grid) if value is None}
    is_hard = (game.deal.level or Level.EXPERT) >= Level.HARD and not game.deal.is_open
    rules = game.rules
    # Each last gap completes a unit, so there can be no more of them than units.
    if not is_hard or not 2 <= len(left) <= len(rules.units) or game.wrong_entries():
        return False
    if rules.hides_sum(game.grid):
        return False  # a last gap is no help until a full line gives the sum
    while True:
        gaps = [left.intersection(unit.cells) for unit in rules.units]
        last = [cells.pop() for cells in gaps if len(cells) == 1]
        if not last:
            return not left
        left.difference_update(last)


def _last_note(now: Situation) -> tuple[Step, ...]:
    """A cell with one note is seen before anything else. A number that is used up is no note."""
    rules = now.deal.puzzle.rules
    offered = rules.pieces.on_offer(now.grid)
    alone = [cell for cell, notes in now.notes.items() if len(notes.intersection(offered)) == 1]
    if not alone:
        return ()
    cell = min(alone, key=lambda cell: distance(cell, now.near, rules.size))
    (value,), at = now.notes[cell].intersection(offered), At(cell, rules.size)
    notes = rules.pieces.note_names[rules.pieces.layer_of(value)]
    why = [say("hint.last_note.why", notes=notes, cell=at, value=rules.pieces.name(value))]
    if rules.candidates(now.grid, cell) == {value}:
        why.append(say("hint.last_note.others"))
    look = Page(
        (say("hint.last_note.look", notes=notes, cell=at),),
        Marks(targets=(cell,), options=((cell, value),)),
    )
    page = Page(tuple(why), look.marks._replace(tray=(value,)))
    return (Step(LAST_NOTE, look, (page,), place=((cell, value),)),)


def _next_step(steps: tuple[Step, ...], uses_notes: bool) -> NextStep:
    # Where eliminations come first, the first of them is where the player has to start.
    first = next(step for step in steps if step.place or step.remove)
    look = Card(first.technique.title, first.look)
    why = tuple(Card(step.technique.title, page) for step in steps for page in step.why)
    if is_long := uses_notes and len(steps) > _MOST_DEDUCTIONS_IN_MIND:
        warning = say("hint.long", count=len(steps))
        look = look._replace(page=look.page._replace(paragraphs=(*look.page.paragraphs, warning)))
    techniques = frozenset(step.technique for step in steps)
    return NextStep(look, why, *steps[-1].place[0], techniques, is_long)


def _wrong_entry(now: Situation, wrong: list[Placement], is_certain: bool) -> WrongEntry:
    kind, rules, _ = now.deal.puzzle
    (cell, value), count = wrong[0], len(wrong)
    correct = with_values(now.grid, [(each, None) for each, _ in wrong])
    pages = KINDS[kind].ladder.refute(rules, correct, cell, value)
    at, entry = At(cell, rules.size), rules.pieces.name(value)
    paragraphs = [say("hint.wrong.which", cell=at, value=entry)]
    if not pages:
        paragraphs.append(say("hint.wrong.no_short_reason"))
    if not (pages or is_certain):
        paragraphs = [say("hint.wrong.no_way_found", cell=at, value=entry)]
    if count > 1:
        paragraphs.append(say("hint.wrong.others_hidden", count=count - 1))
    which = Page(tuple(paragraphs), Marks(targets=(cell,), trials=((cell, value),)))
    title = say("hint.wrong.title")
    stuck = say("hint.wrong.look_open") if now.deal.is_open else say("hint.wrong.look", count=count)
    look = Card(title, Page((stuck,)))
    return WrongEntry(look, tuple(Card(title, page) for page in (which, *pages)), cell, correct)


def _wrong_notes(now: Situation) -> WrongNotes:
    size, cells = now.deal.puzzle.rules.size, now.wrong_notes
    nearest = min(cells, key=lambda cell: distance(cell, now.near, size))
    title = say("hint.notes.title")
    look = Page((say("hint.notes.look", count=len(cells)),))
    which = say("hint.notes.which", count=len(cells), cell=At(nearest, size))
    why = Page((which, say("hint.notes.remedy")), Marks(witnesses=cells))
    return WrongNotes(Card(title, look), (Card(title, why),), cells)
