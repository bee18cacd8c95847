"""What the window asks about a grid that it cannot read by itself."""

from collections.abc import Callable
from functools import partial

from game.formats.grid_text.puzzle_list import Doubt, Item, item_of
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.message import quoted, say
from game.ui.app import App
from game.ui.board.thumbnail import draw_emblem
from game.ui.screens.dialogs import Confirm, Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import Button


class WhichKind(Dialog):
    def __init__(
        self, app: App, doubt: Doubt, kinds: tuple[str, ...], done: Callable[[Item], object]
    ) -> None:
        super().__init__(app)
        self._doubt, self._done = doubt, done
        size = doubt.table.size
        self._kinds = [name for name in kinds if size in KINDS[name].offers] or list(kinds)
        self.first_focus = f"kind.{self._kinds[0]}"

    def draw(self, canvas: Canvas) -> None:
        about = say("editor.which_kind.about", size=self._doubt.table.size)
        fill = partial(self._draw_kinds, canvas)
        self.ask(canvas, say("editor.which_kind.title"), [about], [self.cancel()], 150, fill)

    def _draw_kinds(self, canvas: Canvas, row: Rect) -> None:
        for name, rect in zip(self._kinds, row.columns(len(self._kinds), 8), strict=True):
            answer = self.then(partial(_read_as, name, self._doubt, self._done))
            widgets.panel(canvas, rect, Button(f"kind.{name}", KINDS[name].title, answer), 14)
            canvas.rounded(rect, canvas.theme.cell, 14, 2)
            label, picture = rect.inset(8, 14).cut_bottom(24, 8)
            draw_emblem(canvas, picture, KINDS[name])
            canvas.text(KINDS[name].title, label, LABEL, align="centre")


def which_numbers(
    app: App, doubt: Doubt, kinds: tuple[str, ...], done: Callable[[Item], object]
) -> Dialog:
    highest = doubt.table.size**2
    labels = say("suspects.which_numbers.usual", highest=highest), say("suspects.which_numbers.any")
    answers = [
        Button(f"kind.{kind}", label, partial(_read_as, kind, doubt, done))
        for kind, label in zip(kinds, labels, strict=True)
    ]
    both = say("suspects.which_numbers.both", highest=highest)
    return Confirm(app, say("suspects.which_numbers.title"), both, answers, answers[0].key)


def without_words(app: App, doubt: Doubt, words: str, done: Callable[[Item], object]) -> Dialog:
    said = tuple(each for each in doubt.table.said if each.text != words)
    table = doubt.table._replace(said=said)
    go_on = Button("open", say("editor.not_understood.open"), lambda: done(item_of(table)))
    about = say("editor.not_understood.about", text=quoted(words.strip(), 120))
    return Confirm(app, say("editor.not_understood.title"), about, [go_on])


def _read_as(kind: str, doubt: Doubt, done: Callable[[Item], object]) -> None:
    table = doubt.table
    done(item_of(table._replace(flags=table.flags._replace(kind=kind))))
