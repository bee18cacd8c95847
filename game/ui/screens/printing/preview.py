"""A group's real first page, which another process keeps up to date."""

import time
from collections.abc import Sequence
from functools import partial

from game.formats.paper.options import PAPERS
from game.formats.paper.worksheet import Group, Rendering, make_preview
from game.model.geometry import Rect
from game.model.message import Message, UserError
from game.model.puzzle import Deal
from game.ui.screens.waiting import Pulse
from game.ui.tasks import Task
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pictures import draw_svg

_SECONDS_TO_SETTLE = 0.3  # other puzzles mean a new process, so quick clicks are let pass


class Preview:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._shown: tuple[Group, int] | None = None
        self._deals: Sequence[Deal] = ()
        self._due: float | None = None
        self._pulse: Pulse | None = None  # while the page is out of date
        self.svg = b""
        self.remarks: list[Message] = []

    def follow(self, group: Group, first: int, animated: bool) -> bool:
        """For every tick; True if it must be drawn again. `first` numbers its first puzzle."""
        if (group, first) != self._shown:
            self._due, self._pulse = 0, self._pulse or Pulse()
            if not self._shown or _puzzles_of(group) != _puzzles_of(self._shown[0]):
                self._task.cancel()
                self.remarks = []
                self._deals, self._due = (), time.monotonic() + _SECONDS_TO_SETTLE
            self._shown = group, first
        if self._pulse and not self._task.busy and time.monotonic() >= (self._due or 0):
            self._due = None
            work = partial(make_preview, group, first, self._deals)
            self._task.run_apart(work, self._show, self._fail)
        return self._pulse is not None and self._pulse.tick(animated)

    def _show(self, made: tuple[Sequence[Deal], Rendering]) -> None:
        self._deals, (self.svg, self.remarks) = made
        if self._due is None:
            self._pulse = None

    def _fail(self, error: UserError) -> None:
        self._show((self._deals, Rendering(b"", [error.message])))

    def draw(self, canvas: Canvas, room: Rect, paper: str) -> None:
        bar, room = room.cut_bottom(4, 6)
        width, height = PAPERS[paper]
        scale = min(room.width / width, room.height / height)
        page = room.centred(width * scale, height * scale)
        if self.svg:
            draw_svg(canvas, room, self.svg, is_faded=not self._deals)
        else:
            canvas.rounded(page, canvas.theme.page, 4)
        if self._pulse and self._pulse.is_noticeable:
            self._pulse.draw(canvas, Rect(page.x, page.bottom + 6, page.width, bar.height))


def _puzzles_of(group: Group) -> object:
    """All that decides which puzzles it holds."""
    return group.wanted or group.own, group.options.withheld
