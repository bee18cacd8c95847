"""The ways into and out of the editor other than the board: clipboard, files, codes, numbers."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.kinds.registry import KINDS
from game.model.message import Argument, say
from game.model.numbers import parse_numbers, write_numbers
from game.model.puzzle import Puzzle
from game.model.rules import Rules, SumRules
from game.ui import navigation
from game.ui.screens.editor.draft import rules_with
from game.ui.screens.editor.prompts import CheckedPrompt, Wording
from game.ui.toolkit import clipboard, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

if TYPE_CHECKING:
    from game.ui.app import App

_TITLE_ROOM = 250


def draw(canvas: Canvas, header: Box, app: "App") -> Box:
    """Buttons at the right of the header. Returns what is left of it."""
    doors = [
        ("paste", say("editor.paste"), paste, "clipboard-paste", "ctrl+v"),
        ("open", say("editor.open_file"), choose_file, "folder-open", "ctrl+o"),
        ("code", say("editor.code.type"), ask_for_code, "keyboard", "ctrl+k"),
    ]
    specs = [
        Button(key, label, partial(action, app), icon=icon, chords=(chord,))
        for key, label, action, icon, chord in doors
    ]
    width = sum(widgets.button_width(canvas, spec) + 8 for spec in specs)
    strip, rest = header.cut_right(min(width, header.width - _TITLE_ROOM), 8)
    widgets.button_row(canvas, strip.centred(strip.width, BUTTON_HEIGHT), specs, "right")
    return rest


def paste(app: "App") -> None:
    navigation.open_text(app, clipboard.paste())


def choose_file(app: "App") -> None:
    from game.ui.screens.files import choose_file_to_open

    choose_file_to_open(app, lambda path: navigation.open_file(app, str(path)))


def ask_for_code(app: "App") -> None:
    from game.formats.share_code import decode, encode

    def read(text: str) -> tuple[str, Argument]:
        puzzle = decode(text)
        return encode(puzzle), kind_and_size(puzzle)

    wording = Wording(say("editor.code.title"), say("editor.code.about"), say("editor.code.label"))
    app.push(CheckedPrompt(app, wording, read, partial(navigation.open_text, app)))


def ask_for_numbers(app: "App", puzzle: Puzzle, done: Callable[[Rules], object]) -> None:
    def read(text: str) -> tuple[Rules, Argument]:
        rules = rules_with(KINDS[puzzle.kind], parse_numbers(text), puzzle.rules.size)
        return rules, about_numbers(rules)

    about, example = say("editor.numbers.about"), say("editor.numbers.label")
    wording = Wording(say("editor.numbers.title"), about, example)
    app.push(CheckedPrompt(app, wording, read, done, write_numbers(puzzle.rules.pieces)))


def about_numbers(rules: Rules) -> Argument:
    assert isinstance(rules, SumRules)
    return say("editor.numbers.fit", size=rules.size, total=rules.line_sum)


def kind_and_size(puzzle: Puzzle) -> Argument:
    size = puzzle.rules.size
    return say("ui.pair", first=KINDS[puzzle.kind].title, second=f"{size} × {size}")
