"""What the window opens onto. The commands build these without importing pygame."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.making.generator import Request


class NewGame(NamedTuple):
    request: "Request"
    seed: int | None = None


class Resume(NamedTuple):
    """With no id, the last unfinished game."""

    game_id: str | None = None


class Open(NamedTuple):
    """`text` is what `source` holds: grid text, a share code or a saved game."""

    source: str
    text: str
    kind: str | None = None
    numbers: tuple[int, ...] | None = None


Start = NewGame | Resume | Open | None
