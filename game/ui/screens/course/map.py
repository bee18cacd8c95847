"""The whole course on one page: two winding paths, and the one in which they meet."""

from itertools import pairwise
from math import ceil

from game.course.chapters import Chapter, Part, chapters, next_in_course, paths, puzzles_won
from game.kinds.kind import level_name
from game.model.geometry import Point, Rect
from game.model.message import say
from game.model.palette import COLOURS, RGB, ink_on, mix
from game.model.puzzle import Level
from game.ui import routes
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.theme import CAPTION, HEADING, SMALL, Style

_ACROSS = (3, 2)  # chapters side by side, in each of the two paths
_BETWEEN_PATHS = 14
_HEADING = 28
_LEVEL_COLOURS = dict(zip(Level, ("green", "sky", "orange", "purple"), strict=True))


class CourseMap(Screen):
    widest = 1200

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._done: set[str] = set()
        self._next: set[Chapter] = set()

    def on_show(self) -> None:
        done = self.app.store.progress.done()
        onward = next_in_course(done)
        *apart, _ = paths()
        upcoming = [onward, *(next_in_course(done, path) for path in apart)]
        self._done, self._next = set(done), {part.chapter for part in upcoming if part}
        self.first_focus = f"chapter.{(onward.chapter if onward else chapters()[0]).name}"
        self.app.focus(self.first_focus)

    def draw(self, canvas: Canvas) -> None:
        won, total = puzzles_won(self._done)
        progress = say("course.progress", done=won, total=total)
        body = self.page(canvas, say("course.title"), progress, self.usual_tools())
        headings, room = widgets.card(canvas, body.at_most(1200, 760), 12).cut_top(_HEADING)
        *apart, (last_name, last) = paths().items()
        down = max(ceil(len(path) / n) for (_, path), n in zip(apart, _ACROSS, strict=True))
        width = (room.width - _BETWEEN_PATHS) / sum(_ACROSS)
        height = (room.height - _HEADING) / (down + 1)
        key_room = headings.cut_left(width)[1].cut_left(2 * width)[0]
        bottom, room = room.cut_bottom(height)
        meeting, room = room.cut_bottom(_HEADING)
        places = dict(
            zip(last, bottom.cut_right(_BETWEEN_PATHS)[1].columns(len(last)), strict=True)
        )
        start = places[last[0]].centre
        self._draw_way(canvas, [places[chapter].centre for chapter in last])
        for (name, path), across in zip(apart, _ACROSS, strict=True):
            part, room = room.cut_left(width * across, _BETWEEN_PATHS)
            heading, headings = headings.cut_left(width * across, _BETWEEN_PATHS)
            canvas.text(say(f"course.path.{name}"), heading.inset(8, 0), HEADING)
            places |= zip(path, _winding(part, across, down), strict=False)
            way = [places[chapter].centre for chapter in path]
            level = meeting.centre[1]
            self._draw_way(canvas, [*way, (way[-1][0], level), (start[0], level), start])
        title = say(f"course.path.{last_name}")
        label = meeting.centred(canvas.measure(title, HEADING) + 28, _HEADING)
        canvas.fill(label, canvas.theme.card)
        canvas.text(title, label, HEADING, align="centre")
        self._draw_key(canvas, key_room)
        for chapter in chapters():
            self._draw_chapter(canvas, places[chapter].inset(6, height * 0.1), chapter)

    def _draw_way(self, canvas: Canvas, points: list[Point]) -> None:
        """Its stretches are all level or upright."""
        colour = mix(canvas.theme.band, canvas.theme.accent, 0.3)
        for first, second in pairwise(points):
            canvas.disc(Rect.around(first, 6).union(Rect.around(second, 6)), colour)

    def _draw_key(self, canvas: Canvas, rect: Rect) -> None:
        """What the colours mean, beside the first heading."""
        names = [say("course.level", level=level_name(level)) for level in Level]
        style = SMALL._replace(size=13, grows=False)
        widths = [canvas.measure(name, style) + 17 for name in names]
        rect = rect.at_most(sum(widths) + 14 * (len(widths) - 1))
        for level, name, width in zip(Level, names, widths, strict=True):
            place, rect = rect.cut_left(width + 1, 12)
            dot, words = place.cut_left(12, 5)
            canvas.disc(dot.centred(12), _colour(level))
            canvas.text(name, words, style, canvas.theme.quiet)

    def _draw_chapter(self, canvas: Canvas, rect: Rect, chapter: Chapter) -> None:
        theme, key, radius = canvas.theme, f"chapter.{chapter.name}", rect.height / 2
        is_next, is_done = chapter in self._next, chapter.is_done(self._done)
        about = say(
            "course.about_next" if is_next else "course.about",
            title=chapter.title,
            level=level_name(chapter.technique.level),
            done=chapter.puzzles_done(self._done),
            total=len(chapter.puzzles),
        )
        visit = self.app.link(routes.CoursePart(Part(chapter)))
        canvas.add(Control(key, "button", about, rect, visit, radius, about))
        colour = _colour(chapter.technique.level or Level.EXPERT)
        fill = theme.accent if is_next else theme.cell
        canvas.rounded(rect, widgets.shade(canvas, key, fill), radius)
        if share := chapter.puzzles_done(self._done) / len(chapter.puzzles):
            with canvas.clipped(rect.cut_left(rect.width * share)[0]):
                filled = mix(fill, theme.text if is_next else theme.good, 0.3)
                canvas.rounded(rect, widgets.shade(canvas, key, filled), radius)
        side = min(rect.height - 10, 36)
        badge, words = rect.inset(rect.height / 2 - side / 2, 1).cut_left(side, 6)
        canvas.disc(badge.centred(side), colour)
        if is_done:
            canvas.icon("check", badge.centre, side * 0.62, ink_on(colour))
        else:
            digits = Style(side * 0.48, "ExtraBold", grows=False)
            with canvas.untold():
                canvas.text(chapter.number, badge, digits, ink_on(colour), "centre")
        style = CAPTION._replace(size=min(16, rect.width / 11.5, rect.height / 2.95), grows=False)
        ink = theme.on_accent if is_next else theme.text
        with canvas.untold():  # its label says more
            paragraphs.write_in_middle(canvas, [chapter.title], words, style, ink)


def _colour(level: Level) -> RGB:
    return COLOURS[_LEVEL_COLOURS[level]]


def _winding(room: Rect, across: int, down: int) -> list[Rect]:
    """Places that run to the right and back again."""
    rows = enumerate(room.rows(down))
    return [place for turn, row in rows for place in row.columns(across)[:: (-1) ** turn]]
