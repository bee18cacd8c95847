"""What the techniques of colours build their pages from."""

from collections.abc import Iterable

from game.model.grid import Cell, WholePlacement
from game.model.message import Colour, Message, Series, say
from game.model.step import Marks, Page
from game.solving.colour.scene import Elimination, Scene

_MOST_NAMED = 6  # notes, in a reminder


def name_colours(colours: Iterable[int], joint: str = "and") -> Series:
    """Each with its article, in a language that wants one."""
    return Series(tuple(say("colour.piece", colour=Colour(value)) for value in colours), joint)


def cells_of(options: Iterable[WholePlacement]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for cell, _ in options}))


def colours_of(options: Iterable[WholePlacement]) -> tuple[int, ...]:
    return tuple(sorted({colour for _, colour in options}))


def premise(scene: Scene, found: Elimination, claim: Message, marks: Marks) -> Page:
    """The pattern itself, with a reminder of any earlier elimination that it needs."""
    earlier = scene.crossed_out(found.base)
    reminder = [_reminder(scene, earlier)] if earlier else []
    return Page((claim, *reminder), scene.showing(found.base, marks))


def _reminder(scene: Scene, earlier: tuple[WholePlacement, ...]) -> Message:
    if len(earlier) > _MOST_NAMED:
        return say("colour.reminder.many")
    notes = []
    for colour in colours_of(earlier):
        cells = scene.named(cell for cell, each in earlier if each == colour)
        notes.append(say("colour.reminder.note", colour=Colour(colour), cells=cells))
    return say("colour.reminder.named", notes=Series(tuple(notes), "comma"))


def conclusion(scene: Scene, found: Elimination, marks: Marks, *claims: Message) -> Page:
    """The pattern again, with what it rules out."""
    return Page(claims, scene.striking(found, marks._replace(options=scene.options(found.base))))
