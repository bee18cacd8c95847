"""Copying a puzzle's share code."""

from functools import partial
from typing import TYPE_CHECKING

from game.model.message import say
from game.model.puzzle import Puzzle
from game.ui.screens.dialogs import Notice
from game.ui.toolkit import clipboard
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


def copy_code(app: "App", puzzle: Puzzle) -> None:
    """The code can also be shown, to be written down; with no clipboard it is shown at once."""
    from game.formats.share_code import encode

    code = encode(puzzle)
    notice = Notice(app, code.replace("-", " "), say("play.code_about"), title=say("play.code"))
    show = partial(app.visit, notice)
    if clipboard.copy(code):
        app.toast(say("play.code_copied"), Button("toast.show", say("play.show_code"), show))
    else:
        show()
