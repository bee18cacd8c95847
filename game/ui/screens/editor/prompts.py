"""Asking for a share code."""

from game.formats.share_code import decode, encode
from game.model.message import Argument, say
from game.text.phrases import kind_and_size
from game.ui import routes
from game.ui.app import App
from game.ui.screens.prompts import CheckedPrompt, Wording


def ask_for_code(app: App) -> None:
    def read(text: str) -> tuple[str, Argument]:
        puzzle = decode(text)
        return encode(puzzle), kind_and_size(puzzle)

    wording = Wording(say("editor.code.title"), say("editor.code.about"), say("editor.code.label"))
    app.push(CheckedPrompt(app, wording, read, lambda code: app.go(routes.OpenText(code))))
