"""What a finished board does. Most only stay as they are."""

from game.model.geometry import Point
from game.model.message import Message
from game.ui.board.view import BoardView
from game.ui.toolkit.keys import Key


class Ending:
    """Whatever starts a motion returns how many seconds it lasts."""

    # For the card beside it: what there is to see, and what the player can do.
    finding: Message | None = None
    invitation: Message | None = None

    def begin(self, is_animated: bool) -> float:
        return 0

    def on_key(self, key: Key, is_animated: bool) -> float | None:
        """None for a key that it has no use for."""
        return None

    def on_click(self, from_centre: Point, is_animated: bool) -> float:
        return 0

    def applied_to(self, view: BoardView) -> BoardView:
        return view
