"""A region that scrolls: by wheel, by its bar, by the page keys, or by following the focus."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from game.model.geometry import Rect
from game.model.message import say
from game.model.palette import mix
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.contents import Scrolled
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.keys import Key

BAR_ROOM = 18
_LINE = 56
_RING_ROOM = 6  # so that a focus ring at the edge is not trimmed


class Scroll:
    """The screen keeps one of these, and draws inside `with scroll.region(...) as content`."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._view = Rect(0, 0, 1, 1)
        self._height = 0.0
        self._grip = 0.0

    @contextmanager
    def region(self, canvas: Canvas, view: Rect, height: float) -> Iterator[Rect]:
        """Yields where the whole content lies. It is BAR_ROOM narrower if it has to scroll."""
        self._view, self._height = view, height
        self._move_to(self.offset)
        scrolls = height > view.height + 1
        width = view.width - BAR_ROOM if scrolls else view.width
        above = 0 if self.offset else _RING_ROOM
        below = 0 if height - self.offset > view.height + 1 else _RING_ROOM
        clip = view.inset(-_RING_ROOM, 0)._replace(
            y=view.y - above, height=above + view.height + below
        )
        region = Control("scroll.view", "region", say("ui.scroll"), view)
        region.on_wheel, region.on_page_key = self._wheel, self._on_page_key
        canvas.add(region)
        first_control, first_inscription = len(canvas.controls), len(canvas.inscriptions)
        outside, canvas.contents = canvas.contents, []
        with canvas.clipped(clip):
            yield Rect(view.x, view.y - canvas.px(self.offset) / canvas.scale, width, height)
        scrolled, canvas.contents = Scrolled(view, canvas.contents), outside
        canvas.tell(scrolled)
        inside = canvas.controls[first_control:]
        for control in inside:
            control.clip, control.reveal = clip, self.reveal
        if scrolls:
            window = canvas.to_pixels(clip)
            canvas.inscriptions[first_inscription:] = [
                inscription
                for inscription in canvas.inscriptions[first_inscription:]
                if window.top <= inscription.pixels.top
                and inscription.pixels.bottom <= window.bottom
            ]
            self._bar(canvas, focusable=not any(control.takes_focus for control in inside))

    def items(
        self, canvas: Canvas, view: Rect, count: int, height: float, gap: float = 0, across: int = 1
    ) -> Iterator[tuple[int, Rect]]:
        """A region of equal boxes: those in view, and a row each way for the focus to move to."""
        pitch, rows = height + gap, ceil(count / across)
        with self.region(canvas, view, rows * pitch) as content:
            first = max(0, int(self.offset // pitch) - 1)
            for row in range(first, min(rows, int((self.offset + view.height) // pitch) + 2)):
                strip = Rect(content.x, content.y + row * pitch, content.width, height)
                yield from zip(range(row * across, count), strip.columns(across, gap), strict=False)

    def reveal(self, rect: Rect) -> None:
        """Scroll just far enough to show a box of the last frame."""
        above = rect.y - 2 * _RING_ROOM - self._view.y
        below = rect.bottom + 2 * _RING_ROOM - self._view.bottom
        self._move_to(self.offset + (above if above < 0 else max(0, below)))

    def _on_page_key(self, key: Key) -> bool:
        page = self._view.height - _LINE
        moves = {"pageup": -page, "pagedown": page, "home": -self._height, "end": self._height}
        self._move_to(self.offset + moves.get(key.name, 0))
        return key.name in moves

    def _bar(self, canvas: Canvas, focusable: bool) -> None:
        track = self._view.cut_right(BAR_ROOM - 4)[0]
        control = Control("scroll", "slider", say("ui.scroll"), track, None, 7, focusable=focusable)
        control.on_pointer, control.on_key = self._drag, self._on_bar_key
        strong = canvas.add(control)
        colour = mix(canvas.theme.quiet, canvas.theme.card, 0.1 if strong else 0.45)
        canvas.disc(self._thumb().cut_right(BAR_ROOM - 4)[0].inset(3.5, 0), colour)

    def _thumb(self) -> Rect:
        view = self._view
        length = max(36, view.height * view.height / self._height)
        share = self.offset / max(1, self._height - view.height)
        return Rect(view.x, view.y + (view.height - length) * share, view.width, length)

    def _drag(self, pointer: Pointer) -> None:
        thumb, y = self._thumb(), pointer.point[1]
        if pointer.phase == "press":
            self._grip = y - thumb.y if thumb.y <= y <= thumb.bottom else thumb.height / 2
        share = (y - self._grip - self._view.y) / max(1, self._view.height - thumb.height)
        self._move_to(share * (self._height - self._view.height))

    def _on_bar_key(self, key: Key) -> bool:
        if key.name in ("up", "down"):
            self._wheel(1 if key.name == "up" else -1)
        return key.name in ("up", "down")

    def _wheel(self, notches: float) -> None:
        self._move_to(self.offset - notches * _LINE)

    def _move_to(self, offset: float) -> None:
        self.offset = max(0.0, min(offset, self._height - self._view.height))
