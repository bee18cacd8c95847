"""What several screens do to share: copy a code or a table, name a file, export a game."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats.share_code import encode
from game.model.message import UserError, say
from game.model.puzzle import Puzzle
from game.play.summary import Summary
from game.ui import routes
from game.ui.app import App
from game.ui.screens.dialogs import Notice
from game.ui.toolkit import clipboard
from game.ui.toolkit.widgets import Button


def copy_code(app: App, puzzle: Puzzle) -> None:
    """The code can also be shown, to be written down; with no clipboard it is shown at once."""
    code = encode(puzzle)
    notice = Notice(app, code.replace("-", " "), say("play.code_about"), title=say("play.code"))
    show = partial(app.visit, notice)
    if clipboard.copy(code):
        app.toast(say("play.code_copied"), Button("toast.show", say("play.show_code"), show))
    else:
        show()


def copy_table(text: str) -> None:
    """Unlike a code, it is too long to be shown instead."""
    if not clipboard.copy(text):
        raise UserError(say("share.no_clipboard"))


def file_stem(name: str) -> str:
    """Its words, joined by hyphens. Empty if it has none."""
    return "-".join(re.findall(r"\w+", name.replace("’", "")))[:40]


def export_game(app: App, game: Summary, done: Callable[[str], object] = lambda _: None) -> None:
    """`done` is told the game's id once the file is written."""

    def export(path: Path, replacing: bool) -> None:
        app.store.export(game.id, path, replacing)
        app.toast(say("saves.exported", name=path.name[:60]))
        done(game.id)

    stem = file_stem(game.name) or game.id
    app.go(routes.ChooseFile(say("saves.export"), f"cuadrados-{stem}.json", export))
