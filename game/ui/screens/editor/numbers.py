"""What a square of sums is told besides its clues: which numbers it uses, and its sum."""

from collections.abc import Callable
from functools import partial

from game.model.geometry import Rect
from game.model.grid import Value
from game.model.message import Argument, Message, UserError, say
from game.model.numbers import spelled_out, write_numbers
from game.play.draft import Draft
from game.text.phrases import about_numbers
from game.ui.app import App
from game.ui.board.hand import BOARD
from game.ui.screens.prompts import Caveat, CheckedPrompt, Wording
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import Button

Apply = Callable[[Action], object]  # makes a change to the draft, and shows it


def draw_choice(canvas: Canvas, row: Rect, app: App, draft: Draft, apply: Apply) -> None:
    caption = say("editor.numbers.label")
    label, row = row.cut_left(canvas.measure(caption, LABEL) + 20, 4)
    canvas.text(caption, label, LABEL, canvas.theme.quiet, "centre")
    usual = say("suspects.which_numbers.usual", highest=draft.rules.size**2)
    choices: dict[str, tuple[Argument, Action | None]] = {
        "usual": (usual, partial(apply, draft.choose_usual_numbers)),
        "any": (
            say("suspects.which_numbers.any"),
            partial(apply, draft.choose_any_numbers) if draft.may_use_any else None,
        ),
        "list": (say("editor.numbers.list"), partial(_ask_for_list, app, draft, apply)),
        "products": (
            say("missing.products.choice"),
            partial(apply, draft.choose_products) if draft.may_use_any else None,
        ),
    }
    specs = [
        (Button(f"numbers.{name}", text, action), name == draft.numbers_in_use)
        for name, (text, action) in choices.items()
    ]
    widgets.option_row(canvas, row, specs)


def _ask_for_list(app: App, draft: Draft, apply: Apply) -> None:
    def read(text: str) -> tuple[tuple[str, ...], Argument | Caveat]:
        words = spelled_out(text) if text.strip() else ()
        if not words:
            return words, say("editor.numbers.none")
        puzzle, conflict = draft.try_list(words)
        return words, Caveat(conflict.why) if conflict else about_numbers(puzzle.rules)

    def done(words: tuple[str, ...]) -> None:
        apply(partial(draft.choose_list, words))

    wording = Wording(
        say("editor.numbers.title"), say("editor.numbers.about"), say("editor.numbers.label")
    )
    listed = write_numbers(draft.listed, draft.notation) if draft.listed else ""
    app.push(CheckedPrompt(app, wording, read, done, listed, may_be_empty=True))


class SumField:
    """`read` raises UserError for what is no number, which is then the field's `fault`."""

    def __init__(self, app: App, draft: Draft, read: Callable[[str], Value], apply: Apply) -> None:
        self._draft, self._read, self._apply = draft, read, apply
        self._field = TextField("sum", on_enter=partial(app.focus, BOARD), on_change=self._choose)
        self._total: Value | None = None
        self.fault: Message | None = None

    def _choose(self) -> None:
        self._apply(self._take)

    def _take(self) -> None:
        text = self._field.text.strip()
        try:
            self._total, self.fault = self._read(text) if text else None, None
        except UserError as error:
            self._total, self.fault = None, error.message
        self._draft.choose_sum(self._total, text)

    def follow_draft(self) -> None:
        if self._total != self._draft.sum:
            self.reset()

    def reset(self) -> None:
        total = self._total = self._draft.sum
        self._field.text = "" if total is None else self._draft.notation.write(total)
        self.fault = None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        caption = self._draft.worded(say("editor.sum"))
        label, field = rect.cut_left(canvas.measure(caption, LABEL) + 8, 2)
        canvas.text(caption, label, LABEL, canvas.theme.quiet)
        self._field.draw(canvas, field, caption, placeholder="?")
