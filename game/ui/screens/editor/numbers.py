"""What a square of sums is told besides its clues: which numbers it uses, and its sum."""

from collections.abc import Callable
from functools import partial

from game.model.geometry import Rect
from game.model.grid import Value
from game.model.message import Message, UserError, say
from game.model.numbers import spelled_out, write_numbers
from game.play.draft import Draft
from game.play.draft_state import Choice
from game.text.phrases import about_numbers
from game.ui.app import App
from game.ui.board.hand import BOARD
from game.ui.screens.editor.typing import Apply
from game.ui.screens.prompts import Check, Prompt, Remark
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import BUTTON, LABEL
from game.ui.toolkit.widgets import Button


def draw_choice(canvas: Canvas, row: Rect, app: App, draft: Draft, apply: Apply) -> None:
    labels: dict[Choice, Message] = {
        "usual": say("suspects.which_numbers.usual", highest=draft.rules.size**2),
        "any": say("suspects.which_numbers.any"),
        "list": say("editor.numbers.list"),
        "products": say("missing.products.choice"),
    }
    caption = say("editor.numbers.label")
    label, rest = row.cut_left(canvas.measure(caption, LABEL) + 20, 4)
    if sum(canvas.measure(text, BUTTON) for text in labels.values()) < rest.width:
        canvas.text(caption, label, LABEL, canvas.theme.quiet, "centre")
        row = rest

    def choose(choice: Choice) -> None:
        if choice == "list":
            _ask_for_list(app, draft, apply)
        else:
            apply(partial(draft.choose_numbers, choice))

    specs = []
    for choice, text in labels.items():
        is_offered = draft.may_use_any or choice in ("usual", "list")
        spec = Button(f"numbers.{choice}", text, partial(choose, choice) if is_offered else None)
        specs.append((spec, choice == draft.numbers_in_use))
    widgets.option_row(canvas, row, specs)


def _ask_for_list(app: App, draft: Draft, apply: Apply) -> None:
    def read(text: str) -> Remark:
        if not (text and (words := spelled_out(text))):
            return Remark(say("editor.numbers.none"))
        puzzle, conflict = draft.try_list(words)
        return Remark(conflict.why if conflict else about_numbers(puzzle.rules), bool(conflict))

    def done(text: str) -> None:
        apply(partial(draft.choose_list, spelled_out(text) if text else ()))

    title, label = say("editor.numbers.title"), say("editor.numbers.label")
    listed = write_numbers(draft.listed, draft.notation) if draft.listed else ""
    check = Check(say("editor.numbers.about"), read, allows_empty=True)
    app.push(Prompt(app, title, label, listed, done, check))


class SumField:
    """`read` raises UserError for what is no number, which is then the field's `fault`."""

    def __init__(self, app: App, draft: Draft, read: Callable[[str], Value], apply: Apply) -> None:
        self._draft, self._read = draft, read
        take = partial(apply, self._take)
        self._field = TextField("sum", on_enter=partial(app.focus, BOARD), on_change=take)
        self._total: Value | None = None
        self.fault: Message | None = None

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
