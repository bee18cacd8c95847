"""The map of the course: its paths down the side, and the chapters of one, in reading order."""

from functools import partial
from math import ceil

from game.course.chapters import Chapter, Part, chapters, next_in_course, paths, puzzles_won
from game.kinds.kind import level_name
from game.model.geometry import Rect
from game.model.message import say
from game.model.palette import mix
from game.ui import routes
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.screens.course.picture import draw_picture
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.controls import Control
from game.ui.toolkit.scroll import BAR_ROOM, Scroll
from game.ui.toolkit.theme import BUTTON, CAPTION, LABEL
from game.ui.toolkit.widgets import Button

_NARROWEST_CHAPTER = 156
_PICTURE = 112
_GAP = 12
_RADIUS = 16
_BADGE = 38


class CourseMap(Screen):
    widest = 1280

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._progress: list[str] | None = None
        self._done: set[str] = set()

    def on_show(self) -> None:
        """It stays where it was left, unless something has been done since."""
        progress = self.app.store.progress.done()
        if progress != self._progress:
            self._progress, self._done = progress, set(progress)
            onward = next_in_course(progress)
            chapter = onward.chapter if onward else chapters()[0]
            self._show(chapter.path)
            self.first_focus = f"chapter.{chapter.name}"
            self.app.focus(self.first_focus)

    def _show(self, path: str) -> None:
        onward = next_in_course(self._progress or [], path)
        self._path, self._next = path, onward.chapter if onward else None
        self._scroll, self._is_scrolled = Scroll(), False

    def styled(self, look: Look) -> Look:
        is_ink = look.chosen_board == "ink"
        return look._replace(in_digits=is_ink, board=look.chosen_board or "tiles")

    def draw(self, canvas: Canvas) -> None:
        won, total = puzzles_won(self._done)
        progress = say("course.progress", done=won, total=total)
        body = self.page(canvas, say("course.title"), progress, self.usual_tools())
        side, body = body.cut_left(canvas.grown(196), 20)
        pitch = min(canvas.grown(96), side.height / len(paths()))
        for path in paths():
            row, side = side.cut_top(pitch - 8, 8)
            self._draw_path(canvas, row.moved(0, _GAP / 2), path)
        self._draw_chapters(canvas, body)

    def _draw_path(self, canvas: Canvas, rect: Rect, path: str) -> None:
        theme, key, title = canvas.theme, f"path.{path}", say(f"course.path.{path}")
        listed, is_chosen = paths()[path], path == self._path
        done = sum(chapter.is_done(self._done) for chapter in listed)
        about = say("course.about_path", title=title, done=done, total=len(listed))
        spec = Button(key, about, partial(self._show, path), on=is_chosen or None)
        fill = theme.band if is_chosen else theme.page
        widgets.panel(canvas, rect, spec, _RADIUS, fill, "option")
        picture, words = rect.inset(10).cut_left(min(52, rect.height - 20), 10)
        footer, words = words.cut_bottom(16, 2)
        count, bar = footer.cut_right(46, 4)
        with canvas.untold():  # its label says it all
            draw_picture(canvas, picture, listed[0])
            paragraphs.write_in_middle(canvas, [title], words, BUTTON, theme.text)
            style = CAPTION._replace(grows=False)
            canvas.text(f"{done}/{len(listed)}", count, style, theme.text, "right")
        bar = bar.centred(bar.width, 8)
        canvas.disc(bar, theme.card if is_chosen else theme.cell)
        if done:
            canvas.disc(bar.cut_left(max(8, bar.width * done / len(listed)))[0], theme.good)

    def _draw_chapters(self, canvas: Canvas, view: Rect) -> None:
        listed = paths()[self._path]
        across = max(1, int((view.width - BAR_ROOM) // canvas.grown(_NARROWEST_CHAPTER)))
        pitch = _PICTURE + 30 + canvas.grown(66) + _GAP
        if self._next and not self._is_scrolled:
            bottom = (listed.index(self._next) // across + 1) * pitch
            self._scroll.offset = pitch * ceil((bottom - view.height) / pitch)
        self._is_scrolled = True
        with self._scroll.region(canvas, view, ceil(len(listed) / across) * pitch) as room:
            width = (room.width + _GAP) / across
            for index, chapter in enumerate(listed):
                row, column = divmod(index, across)
                corner = room.x + column * width, room.y + row * pitch + _GAP / 2
                rect = Rect(*corner, width - _GAP, pitch - _GAP)
                self._add_chapter(canvas, rect, chapter)
                if rect.bottom > view.y and rect.y < view.bottom:
                    with canvas.untold():
                        self._draw_chapter(canvas, rect, chapter)

    def _add_chapter(self, canvas: Canvas, rect: Rect, chapter: Chapter) -> None:
        about = say(
            "course.about_next" if chapter is self._next else "course.about",
            title=chapter.numbered_title,
            level=level_name(chapter.technique.level),
            done=chapter.puzzles_done(self._done),
            total=len(chapter.puzzles),
        )
        part = chapter.next_part(self._done) if chapter.is_for_children else Part(chapter)
        visit = self.app.link(routes.CoursePart(part))
        canvas.add(Control(f"chapter.{chapter.name}", "button", about, rect, visit, _RADIUS))

    def _draw_chapter(self, canvas: Canvas, rect: Rect, chapter: Chapter) -> None:
        """Green and a tick mean done, and nothing else. The next one alone is filled."""
        theme = canvas.theme
        is_next, is_done = chapter is self._next, chapter.is_done(self._done)
        fill, ink, quiet = theme.card, theme.text, theme.quiet
        if is_next:
            fill, ink, quiet = theme.accent, theme.on_accent, theme.on_accent
        elif is_done:
            fill, quiet = mix(theme.card, theme.good, 0.22), theme.text
        canvas.rounded(rect, widgets.shade(canvas, f"chapter.{chapter.name}", fill), _RADIUS)
        top, words = rect.inset(10, 8).cut_top(_PICTURE + 12, 2)
        mount = top.centred(_PICTURE + 12)
        if is_next or is_done:
            canvas.rounded(mount, theme.card, 10)
        draw_picture(canvas, mount.inset(6), chapter)
        footer, words = words.cut_bottom(canvas.grown(20))
        title = [chapter.numbered_title]
        paragraphs.write(canvas, title, words.moved(0, 2), LABEL, ink, "centre")
        level = say("course.level", level=level_name(chapter.technique.level))
        dots, footer = footer.inset(2, 0).cut_right(17 * len(chapter.puzzles))
        canvas.text(say("course.next") if is_next else level, footer, CAPTION, quiet)
        for part, dot in zip(chapter.puzzle_parts, dots.columns(len(chapter.puzzles)), strict=True):
            if part.name in self._done:
                widgets.tick(canvas, dot.centred(15))
            else:
                canvas.disc(dot.centred(12), quiet, 1.5)
        badge = Rect.around((mount.right - 8, mount.bottom - 18), _BADGE)
        if is_done or is_next:
            canvas.disc(badge.inset(-3), theme.card)
        if is_done:
            widgets.tick(canvas, badge)
        elif is_next:
            canvas.disc(badge, theme.accent)
            canvas.icon("play", badge.moved(1.5, 0).centre, _BADGE * 0.55, theme.on_accent)
