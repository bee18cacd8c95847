"""The puzzles of a file that holds many. The list grows while the worker reads on."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from game.formats.errors import AmbiguousKindError
from game.formats.grid_text.puzzle_list import Batch, Doubt, Item
from game.model.geometry import Rect
from game.model.message import Argument, UserError, say
from game.play.draft import clue_count
from game.text.phrases import kind_and_size
from game.ui.app import App
from game.ui.board.thumbnail import draw_thumbnail
from game.ui.screen import Screen
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import Key
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import HEADING, LABEL, SMALL
from game.ui.toolkit.widgets import Button

_CARD_WIDTH, _CARD_HEIGHT, _GAP = 400, 136, 12


class Chooser(Screen):
    """`read_on` gives the batches that follow so many items. It must pickle."""

    first_focus = "puzzle.0"

    def __init__(
        self,
        app: App,
        first: Batch,
        read_on: Callable[[int], Iterator[Batch]],
        choose: Callable[[Item], object],
    ) -> None:
        super().__init__(app)
        self.count = 0
        self._read_on, self._choose = read_on, choose
        self._batches: list[Batch] = []
        self._starts: list[int] = []
        self._unpacked = lru_cache(maxsize=4)(Batch.unpack)
        self._scroll = Scroll()
        self._number = TextField("number", limit=8, on_enter=self._choose_by_number)
        self._add(first)

    @property
    def is_reading(self) -> bool:
        return not self._batches[-1].is_last

    def on_show(self) -> None:
        if self.is_reading:
            self.task.stream(partial(self._read_on, self.count), self._add, self._fail)

    def _add(self, batch: Batch) -> None:
        self._batches.append(batch)
        self._starts.append(self.count)
        self.count += batch.size

    def _fail(self, error: UserError) -> None:
        self._batches[-1] = self._batches[-1]._replace(is_last=True, fault=error)

    def _item(self, index: int) -> Item:
        place = bisect_right(self._starts, index) - 1
        return self._unpacked(self._batches[place])[index - self._starts[place]]

    def on_key(self, key: Key) -> bool:
        if key.ctrl or not key.digit:
            return super().on_key(key)
        self.app.focus(self._number.key)
        self._number.insert(key.digit)
        return True

    def _choose_by_number(self) -> None:
        typed = self._number.text.strip()
        if typed.isdecimal() and 1 <= int(typed) <= self.count:
            self._number.text = ""
            self._choose(self._item(int(typed) - 1))
        else:
            self.app.toast(say("editor.list.no_such", last=self.count))

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        field, header = header.cut_right(canvas.grown(190), 12)
        found = say(
            "editor.list.so_far" if self.is_reading else "editor.list.all", count=self.count
        )
        if fault := self._batches[-1].fault:
            body = _draw_fault(canvas, body, say("editor.list.fault", cause=fault.message))
        across = max(1, int(body.width // _CARD_WIDTH))
        for index, rect in self._scroll.items(canvas, body, self.count, _CARD_HEIGHT, _GAP, across):
            self._draw_item(canvas, rect, index)
        self.heading(canvas, header, say("editor.list.title"), found)
        self._number.draw(canvas, field.centred(field.width, 42), say("editor.list.go_to"))

    def _draw_item(self, canvas: Canvas, rect: Rect, index: int) -> None:
        item, quiet = self._item(index), canvas.theme.quiet
        name = say("editor.list.numbered", number=index + 1)
        if item.title:
            name = say("ui.pair", first=index + 1, second=item.title)
        widgets.panel(canvas, rect, Button(f"puzzle.{index}", name, partial(self._choose, item)))
        picture, words = rect.inset(14).cut_left(_CARD_HEIGHT - 28, 16)
        title, what, where = words.inset(0, 10).rows(3)
        place: Argument = say("editor.list.line", line=item.line)
        if isinstance(item, Doubt):
            icon, about = _about(item)
            canvas.rounded(picture, canvas.theme.cell, 12)
            canvas.icon(icon, picture.centre, 36, quiet)
        else:
            clues = item.puzzle.clues
            draw_thumbnail(canvas, picture, item.puzzle, clues)
            about = kind_and_size(item.puzzle)
            place = say("ui.pair", first=say("editor.clues", count=clue_count(clues)), second=place)
        canvas.text(name, title, HEADING, elide=True)
        canvas.text(about, what, LABEL)
        canvas.text(say("ui.capital", text=place), where, SMALL, quiet)


def _about(doubt: Doubt) -> tuple[str, Argument]:
    if isinstance(doubt.error, AmbiguousKindError):
        return "circle-help", say("editor.list.needs_kind", size=doubt.table.size)
    return "triangle-alert", say("editor.list.unreadable")


def _draw_fault(canvas: Canvas, body: Rect, message: Argument) -> Rect:
    """Returns the room below it."""
    card, rest = body.cut_top(paragraphs.height_of(canvas, [message], body.width - 70) + 32, _GAP)
    icon, text = widgets.card(canvas, card, 16).cut_left(26, 12)
    canvas.icon("triangle-alert", icon.centre, 22)
    paragraphs.write(canvas, [message], text)
    return rest
