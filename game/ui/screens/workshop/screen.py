"""The workshop's shelves: every method and every famous square, each a door to the bench."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from game.model.message import Argument, say
from game.squares.constructions.registry import CUBE_METHODS, METHODS
from game.squares.gallery import GALLERY
from game.ui import navigation
from game.ui.screen import Screen
from game.ui.screens.workshop.bench import BenchScreen
from game.ui.screens.workshop.panel import PanelView
from game.ui.screens.workshop.subjects import Construction, Cube, Famous, LatinSearch, Subject
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.keys import Key
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import BODY, CAPTION, HEADING, SMALL
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_GAP = 12


class WorkshopScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._shelves: dict[str, list[Subject]] = {
            "squares": [Construction(method) for method in METHODS.values()],
            "more": [LatinSearch(), *map(Cube, CUBE_METHODS.values())],
            "gallery": [Famous(exhibit) for exhibit in GALLERY.values()],
        }
        self._choose("squares")

    def _choose(self, shelf: str) -> None:
        self._shelf, self._scroll = shelf, Scroll()
        self._emblems = [subject.emblem() for subject in self._shelves[shelf]]
        self.first_focus = f"open.{self._shelves[shelf][0].name}"

    def _open(self, subject: Subject) -> None:
        self.app.push(BenchScreen(self.app, subject.at(subject.order)))

    def on_key(self, key: Key) -> bool:
        return self._scroll.on_key(key)

    def draw(self, canvas: Canvas) -> None:
        tools = navigation.usual_tools(self.app)
        body = self.page(canvas, say("workshop.title"), say("workshop.tagline"), tools)
        tabs, view = body.cut_top(44, 14)
        shelves = [(name, say(f"workshop.shelf.{name}")) for name in self._shelves]
        widgets.options(canvas, tabs, "shelf", shelves, self._shelf, self._choose)
        subjects = self._shelves[self._shelf]
        # A short shelf has room to tell each card's story, and shares out the whole view.
        short = len(subjects) <= 6
        columns = 1 if len(subjects) <= 3 else 2 if short or view.width < canvas.grown(1280) else 3
        share = 0.34 if short else 0.2  # of a card's width, for its picture
        rows = ceil(len(subjects) / columns)
        least = rows * (canvas.grown(140 if short else 104) + _GAP) - _GAP
        with self._scroll.region(canvas, view, max(least, view.height)) as content:
            boxes = [box for row in content.rows(rows, _GAP) for box in row.columns(columns, _GAP)]
            if short:
                boxes[len(subjects) - 1] = boxes[len(subjects) - 1].union(boxes[-1])
            for index, (subject, box) in enumerate(zip(subjects, boxes, strict=False)):
                spec = Button(f"open.{subject.name}", subject.title, partial(self._open, subject))
                widgets.panel(canvas, box, spec, 16)
                if box.bottom > view.y and box.y < view.bottom:
                    room = box.inset(14, 12)
                    picture, words = room.cut_left(min(room.height, room.width * share), 14)
                    PanelView(canvas, picture, self._emblems[index], labelled=False).draw()
                    _draw_words(canvas, words, subject, short)


def _draw_words(canvas: Canvas, room: Box, subject: Subject, with_story: bool) -> None:
    theme, line = canvas.theme, canvas.grown(23)
    story: list[Argument] = [subject.about] if with_story else []
    style = BODY._replace(size=15)
    fixed = line * (3 if subject.orders else 1) + 6
    room = room.at_most(room.width, fixed + paragraphs.height_of(canvas, story, room.width, style))
    title, room = room.cut_top(line, 4)
    canvas.text(subject.title, title, HEADING)
    if subject.orders:
        names, room = room.cut_top(line)
        orders, room = room.cut_top(line, 2)
        canvas.text(subject.other_names, names, SMALL, theme.quiet)
        canvas.text(say("ui.capital", text=subject.orders), orders, CAPTION, theme.accent)
    paragraphs.write(canvas, story, room, style)
