"""The daily puzzle: made offline from the date, so it is the same for everyone."""

from datetime import date

from game.kinds.kind import Kind
from game.making.generator import Request


def daily(kind: Kind, day: date) -> tuple[Request, str]:
    """What to generate, and its seed."""
    return Request(kind.name, *kind.daily), f"daily {kind.name} {day.isoformat()}"
