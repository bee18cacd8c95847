"""The game's side of a screen reader: what it is told after each frame, and what it asks for."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from game.model.message import Argument
from game.ui.reader.outline import Item, outline, sentences
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.input import Input


class ReaderRequest(NamedTuple):
    wish: Literal["listen", "leave", "click", "focus", "reveal"]
    key: str = ""  # of an item


class View(NamedTuple):
    """All that a reader is shown."""

    page: Item
    focus: str  # an item's key
    visit: int  # counts the changes of screen, so that the items of each are new to the reader
    scale: float
    language: str


class Bridge(Protocol):
    """The way to the system's readers."""

    def requests(self) -> Iterable[ReaderRequest]: ...
    def show(self, view: View) -> None: ...
    def announce(self, text: str) -> None: ...


class Shown(Protocol):
    floats: bool


class Reader:
    """Until a reader asks for the window, no frame is noted and nothing is worked out."""

    def __init__(self, bridge: Bridge | None, input: Input) -> None:
        self.bridge = bridge
        self.listening = False
        self._input = input
        self._requests: deque[ReaderRequest] = deque()
        self._view: View | None = None
        self._screen: Shown | None = None
        self._heard: WeakKeyDictionary[Shown, set[str]] = WeakKeyDictionary()
        self._news: list[Argument] = []

    def announce(self, *texts: Argument) -> None:
        """They are spoken with the next frame."""
        if self.listening:
            self._news += texts

    def read_screen(self) -> None:
        if self._view:
            self.announce(*(item.name for item in self._view.page.walk() if item.is_text))

    def has_requests(self) -> bool:
        if self.bridge:
            self._requests += self.bridge.requests()
        return bool(self._requests)

    def answer(self) -> None:
        """The oldest request. It acts on the last frame, as the mouse does."""
        wish, key = self._requests.popleft()
        if wish in ("listen", "leave"):
            self.listening, self._view = wish == "listen", None
        items = self._view.page.walk() if self._view else ()
        item = next((item for item in items if item.key == key), None)
        control = self._input.find(item.control) if item else None
        if not item or not control:
            return
        if wish == "click" and item.role != "grid":
            self._input.click(control, item.rect.centre)
        elif wish == "focus" and item.focusable:
            self._input.give_focus(control)
            if control.on_cell and item.cell is not None:
                control.on_cell(item.cell)
        elif control.reveal:
            control.reveal(control.rect)

    def update(self, canvas: Canvas, screen: Shown) -> None:
        if not self.bridge or not canvas.is_read:
            return
        page, last = outline(canvas, screen.floats), self._view
        visit = last.visit + (screen is not self._screen) if last else 0
        focus = page.focus(self._input.attention.focused).key
        self._view = View(page, focus, visit, canvas.scale, canvas.look.language)
        self._screen = screen
        if self._view != last:
            self.bridge.show(self._view)
        news = [canvas.say(text) for text in self._news]
        news += _new_texts(page, {*self._heard.get(screen, ()), *news})
        self._news, self._heard[screen] = [], {item.name for item in page.walk() if item.is_text}
        if news:
            self.bridge.announce(sentences(news))


def _new_texts(page: Item, heard: set[str]) -> Iterator[str]:
    """Each new paragraph, with what else is new on its card. A clock or a count stays quiet."""
    for part in page.children:
        new = [item for item in part.walk() if item.is_text and item.name not in heard]
        if any(item.role == "paragraph" for item in new):
            yield from (item.name for item in new)
