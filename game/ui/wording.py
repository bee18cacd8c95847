"""Phrases that several screens share."""

from typing import TYPE_CHECKING

from game.kinds.kind import level_name
from game.kinds.registry import KINDS
from game.model.message import Message, say
from game.model.puzzle import Level

if TYPE_CHECKING:
    from datetime import date


def size_and_level(size: int, level: Level | None) -> Message:
    return say("ui.size_and_level", size=size, level=level_name(level))


def describe(kind: str, size: int, level: Level | None) -> Message:
    return say("ui.pair", first=KINDS[kind].title, second=size_and_level(size, level))


def day_name(day: "date") -> Message:
    return say("ui.date", day=day.day, month=say(f"ui.month.{day.month}"), year=day.year)
