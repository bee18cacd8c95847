"""Phrases that screens and commands share."""

from collections.abc import Iterable, Sequence
from datetime import date

from game.kinds.kind import level_name, level_of
from game.kinds.registry import KINDS
from game.model.grid import Cell, spots
from game.model.message import Argument, Message, Series, about_products, name_cells, say
from game.model.numbers import spacing
from game.model.puzzle import Deal, Level, Puzzle
from game.model.rules import Rules
from game.play.summary import Summary
from game.text.sentences import duration


def kind_title(puzzle: Puzzle) -> Message:
    """With the diagonals or the products, where its kind may be played without them."""
    kind = KINDS[puzzle.kind]
    is_added = puzzle.rules.diagonals and kind.takes("diagonals")
    title = about_products(kind.title) if puzzle.rules.products else kind.title
    return say("terms.kind.jigsaw.with_diagonals") if is_added else title


def size_and_level(size: int, level: Level | None) -> Message:
    return say("ui.size_and_level", size=size, level=level_name(level))


def about_deal(deal: Deal) -> Message:
    return say("ui.size_and_level", size=deal.puzzle.rules.size, level=level_of(deal))


def about_game(game: Summary) -> tuple[Argument, Message]:
    """A saved game's title, and a line of facts: the day of a daily, its size, level and time."""
    kind = kind_title(game.deal.puzzle)
    facts = say("ui.pair", first=about_deal(game.deal), second=duration(game.seconds))
    if game.daily or game.name:
        facts = say("ui.pair", first=daily_label(game.daily) if game.daily else kind, second=facts)
    return game.name or kind, facts


def daily_label(day: str) -> Message:
    return say("daily.label", date=day_name(date.fromisoformat(day)))


def describe(kind: str, size: int, level: Level | None) -> Message:
    return say("ui.pair", first=KINDS[kind].title, second=size_and_level(size, level))


def kind_and_size(puzzle: Puzzle) -> Message:
    size = puzzle.rules.size
    return say("ui.pair", first=kind_title(puzzle), second=f"{size} × {size}")


def about_numbers(rules: Rules) -> Message:
    return say("editor.numbers.fit", size=rules.size, total=rules.written_sum)


def numbers_used(rules: Rules) -> Message:
    names, gap = tuple(map(rules.pieces.name, rules.pieces.every)), spacing(rules.pieces.every)
    if gap is None:
        return say("worksheet.numbers.listed", numbers=Series(names))
    first, last, step = names[0], names[-1], rules.pieces.name(gap)
    if step == 1:
        return say("worksheet.numbers.range", first=first, last=last)
    return say("worksheet.numbers.steps", first=first, last=last, step=step)


def as_read(puzzle: Puzzle) -> Message:
    """What a verdict is a verdict on: the kind, the size, and any boxes, numbers and sum."""
    rules = puzzle.rules
    what = say("formats.read.size", kind=kind_title(puzzle), size=rules.size)
    if rules.box:
        return say("formats.read.boxes", what=what, height=rules.box[0], width=rules.box[1])
    if rules.regions:
        return say("formats.read.regions", what=what)
    if rules.numbers:
        is_range = spacing(rules.numbers) == 1 and not rules.notation
        names = [rules.pieces.name(number) for number in rules.numbers]
        span = say("formats.read.range", first=names[0], last=names[-1])
        listed = span if is_range else brief(names)
        return say("formats.read.numbers", what=what, numbers=listed, total=rules.written_sum)
    if rules.sum is not None:
        return rules.pieces.worded(say("formats.read.sum", what=what, total=rules.written_sum))
    return what


def day_name(day: date) -> Message:
    return say("ui.date", day=day.day, month=say(f"ui.month.{day.month}"), year=day.year)


MOST_NAMED = 12


def some_cells(cells: Iterable[Cell], size: int) -> Series:
    return brief(name_cells(spots(cells, size), size).items)


def brief(items: Sequence[Argument], most: int = MOST_NAMED) -> Series:
    """As "a, b and c", or as "a, b and 40 more"."""
    if len(items) <= most + 1:
        return Series(tuple(items))
    return Series((*items[:most], say("cli.more", number=len(items) - most)))
