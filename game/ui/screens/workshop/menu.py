"""The workshop's menu: every family of methods, with its variations, and every famous square."""

from functools import partial
from math import ceil

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.ui import keymap
from game.ui.app import App
from game.ui.keymap import Shortcuts
from game.ui.screen import Screen
from game.ui.screens.workshop.help import WorkshopHelp
from game.ui.screens.workshop.panel import PanelView
from game.ui.screens.workshop.screen import open_subject
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import BODY, CAPTION, HEADING, SMALL
from game.ui.toolkit.widgets import Button
from game.workshop.constructions.registry import CUBE_METHODS, METHODS
from game.workshop.gallery import GALLERY
from game.workshop.subjects import (
    Construction,
    Cube,
    Famous,
    FieldTrial,
    LatinSearch,
    Subject,
    Tiling,
)

_GAP = 12
_VARIATION_HEIGHT = 32
# A method that has no card of its own is a button on that of its family.
VARIATIONS = {
    "siamese": {
        "siamese-nw": say("workshop.variation.left"),
        "siamese-side": say("workshop.variation.sideways"),
        "two-up": say("workshop.variation.two_up"),
        "knight": say("workshop.variation.knight"),
    },
    "exchange": {
        "exchange-keep": say("workshop.variation.keep"),
        "chequered": say("workshop.variation.chequered"),
    },
    "strachey": {"strachey-centre-run": say("workshop.variation.centre")},
    "most-perfect": {"pandiagonal-odd": say("workshop.variation.odd")},
}
TABS: dict[str, list[Subject]] = {
    "squares": [
        Construction(method)
        for name, method in METHODS.items()
        if not any(name in family for family in VARIATIONS.values())
    ],
    "more": [LatinSearch(), FieldTrial(seed=1), *map(Cube, CUBE_METHODS.values())],
    "gallery": [
        *map(Famous, GALLERY.values()),
        Tiling(Construction(METHODS["most-perfect"]).square()),
    ],
}


class WorkshopMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._choose("squares")

    def _choose(self, tab: str) -> None:
        self._tab, self._scroll = tab, Scroll()
        self._emblems = [subject.emblem() for subject in TABS[tab]]
        self.first_focus = f"open.{TABS[tab][0].name}"

    def _open(self, subject: Subject) -> None:
        open_subject(self.app, subject.at(subject.order))

    def shortcuts(self) -> Shortcuts:
        return {keymap.HELP: partial(self.app.push, WorkshopHelp(self.app))}

    def draw(self, canvas: Canvas) -> None:
        tools = self.usual_tools()
        body = self.page(canvas, say("workshop.title"), say("workshop.tagline"), tools)
        tabs, view = body.cut_top(44, 14)
        choices = {name: say(f"workshop.tab.{name}") for name in TABS}
        widgets.options(canvas, tabs, "tab", choices, self._tab, self._choose)
        subjects = TABS[self._tab]
        has_stories = self._tab != "squares"
        columns = 1 if len(subjects) <= 4 else 2
        rows = ceil(len(subjects) / columns)
        least = rows * (canvas.grown(140 if has_stories else 128) + _GAP) - _GAP
        with self._scroll.region(canvas, view, max(least, view.height)) as content:
            rects = content.divided(columns, rows, _GAP)
            if len(rects) > len(subjects):  # the first has a row to itself
                rects[:2] = [rects[0].union(rects[1])]
            for subject, emblem, rect in zip(subjects, self._emblems, rects, strict=True):
                spec = Button(f"open.{subject.name}", subject.title, partial(self._open, subject))
                widgets.panel(canvas, rect, spec, 16)
                room = rect.inset(14, 10)
                share = 0.34 if has_stories else 0.24  # of a card's width, for its picture
                picture, words = room.cut_left(min(room.height, room.width * share), 14)
                PanelView(canvas, picture, emblem, labelled=False).draw()
                if variations := VARIATIONS.get(subject.name):
                    words = words.at_most(words.width, canvas.grown(80) + _VARIATION_HEIGHT)
                    row, words = words.cut_bottom(_VARIATION_HEIGHT)
                    buttons = [self._variation(*each) for each in variations.items()]
                    widgets.button_row(canvas, row, buttons)
                _draw_words(canvas, words, subject, has_stories)

    def _variation(self, name: str, label: Argument) -> Button:
        subject = Construction(METHODS[name])
        about = say("ui.pair", first=subject.title, second=subject.other_names)
        return Button(f"open.{name}", label, partial(self._open, subject), about=about)


def _draw_words(canvas: Canvas, room: Rect, subject: Subject, with_story: bool) -> None:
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
