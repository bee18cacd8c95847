"""F1: each kind's rule and techniques, with a picture of each, and the keys."""

from collections.abc import Iterator
from functools import cache, partial

from game.course import practice
from game.course.chapters import Part, chapter_of, first_chapter_of
from game.kinds.kind import Kind, level_name
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.step import Technique
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.board.drawing import draw_board
from game.ui.board.explanation import draw_page
from game.ui.board.styles import styled_for
from game.ui.board.thumbnail import draw_emblem
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.kinds import CHOOSER_WIDTH, draw_chooser
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.keys import chord_names
from game.ui.toolkit.scroll import BAR_ROOM, Scroll
from game.ui.toolkit.theme import BODY, CAPTION, LABEL, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button

_CONTROLS = "controls"
_MARKS = ("corner", "paint", "light", "checkpoint")
GESTURES = ("move", "enter", "long_number", "halves", "drag", "note", "several", *_MARKS)
_TERM = LABEL._replace(size=16, weight="ExtraBold")
_TEXT = BODY._replace(size=16)
_ROW, _LEVEL_ROW = 38, 30
_example = cache(practice.example)


class HelpScreen(Screen):
    widest = MENU_WIDTH
    _technique: Technique | None  # None stands for the rule

    def __init__(self, app: App, kind: str | None = None, technique: str | None = None) -> None:
        super().__init__(app)
        self._show(kind or next(iter(KINDS)))
        self.first_focus = "kind"
        if kind and technique:
            self._technique = KINDS[kind].technique(technique)
            self.first_focus = f"entry.{technique}"
            self._scroll.offset = _ROW * KINDS[kind].ladder.techniques.index(self._technique)

    def _show(self, topic: str) -> None:
        self._topic, self._scroll = topic, Scroll()
        self._technique = None

    def styled(self, look: Look) -> Look:
        kind = KINDS.get(self._topic)
        if kind and self._technique:
            return styled_for(look, kind, _example(kind.name, self._technique.name).game.rules)
        return styled_for(look, kind, kind.emblem_rules) if kind else look

    def shortcuts(self) -> Shortcuts:
        return {keymap.HELP: self.back}

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        body = body.cut_top(min(body.height, 760))[0]
        self.heading(canvas, header, say("ui.help"), "")
        spec = Button(f"topic.{_CONTROLS}", say("help.controls"), partial(self._show, _CONTROLS))
        tabs = header.at_most(header.width, 46)
        last, tabs = tabs.cut_right(widgets.button_width(canvas, spec), 8)
        kind = KINDS.get(self._topic)
        chooser = tabs.cut_right(canvas.grown(CHOOSER_WIDTH))[0]
        draw_chooser(canvas, chooser, self.app, kind, self._show)
        widgets.option(canvas, last, spec, self._topic == _CONTROLS)
        if kind:
            side, body = body.cut_left(min(270, body.width * 0.3), 12)
            self._draw_list(canvas, widgets.card(canvas, side, 12), kind)
            self._draw_entry(canvas, widgets.card(canvas, body, 18), kind)
        else:
            self._draw_controls(canvas, widgets.card(canvas, body, 22))

    def _draw_list(self, canvas: Canvas, view: Rect, kind: Kind) -> None:
        techniques = kind.ladder.techniques
        levels = {technique.level for technique in techniques}
        height = (_ROW + 4) * (len(techniques) + 1) + _LEVEL_ROW * len(levels)
        with self._scroll.region(canvas, view, height) as room:
            for each in (None, *techniques):
                if each and each.level in levels:
                    levels.remove(each.level)
                    row, room = room.cut_top(_LEVEL_ROW)
                    heading = say("help.level", level=level_name(each.level))
                    canvas.text(heading, row.inset(6, 0).moved(0, 2), CAPTION, canvas.theme.quiet)
                row, room = room.cut_top(_ROW, 4)
                name = each.name if each else "rule"
                title = kind.title_of(each) if each else say("course.rule")
                spec = Button(f"entry.{name}", title, partial(setattr, self, "_technique", each))
                widgets.option(canvas, row, spec, each == self._technique)

    def _draw_entry(self, canvas: Canvas, room: Rect, kind: Kind) -> None:
        technique, link = self._technique, self.app.link
        heading, room = room.cut_top(32, 4)
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 10)
        picture, words = room.cut_left(min(room.height, room.width * 0.62), 14)
        canvas.text(kind.title_of(technique) if technique else kind.title, heading, TITLE)
        chapter = (
            chapter_of(kind.name, technique.name) if technique else first_chapter_of(kind.name)
        )
        learn = link(routes.CoursePart(Part(chapter)))
        buttons = [Button("learn", say("course.learn"), learn, "primary", "graduation-cap")]
        if technique:
            _draw_technique(canvas, picture, words, kind, technique)
            practise = link(routes.Practise(kind.name, technique.name))
            buttons.append(Button("practise", say("course.practise"), practise, icon="dumbbell"))
        else:
            draw_emblem(canvas, picture.inset(picture.width * 0.1), kind)
            about, pieces = say(f"help.about.{kind.name}"), say(f"help.pieces.{canvas.look.board}")
            paragraphs.write(canvas, [kind.rule, about, pieces], words, _TEXT)
        widgets.button_row(canvas, footer, buttons, "right")

    def _draw_controls(self, canvas: Canvas, view: Rect) -> None:
        terms, term_width = list(_controls()), min(canvas.grown(240), view.width * 0.32)
        text_width = view.width - BAR_ROOM - term_width - GAP
        heights = [
            max(
                paragraphs.height_of(canvas, [term], term_width, _TERM),
                paragraphs.height_of(canvas, [meaning], text_width, _TEXT),
            )
            for term, meaning in terms
        ]
        with self._scroll.region(canvas, view, sum(heights) + 12 * len(heights)) as room:
            for (term, meaning), height in zip(terms, heights, strict=True):
                row, room = room.cut_top(height, 12)
                left, right = row.cut_left(term_width, GAP)
                paragraphs.write(canvas, [term], left, _TERM)
                paragraphs.write(canvas, [meaning], right._replace(width=text_width), _TEXT)


def _draw_technique(
    canvas: Canvas, picture: Rect, words: Rect, kind: Kind, technique: Technique
) -> None:
    """The lesson, and under it what the picture shows, where there is room for that."""
    example = _example(kind.name, technique.name)
    game, page = example.game, example.picture
    draw_board(canvas, picture, BoardView(game.rules, game.clues, game.grid, marks=page.marks))
    lesson = page._replace(paragraphs=(kind.lesson(technique),))
    words = words.cut_top(draw_page(canvas, words, lesson, _TEXT), 14)[1]
    why = (text for each in example.why for text in each.paragraphs)
    texts = [say("help.in_the_picture"), *map(kind.emblem_rules.pieces.worded, why)]
    if paragraphs.height_of(canvas, texts, words.width, _TEXT) <= words.height:
        paragraphs.write(canvas, texts, words, _TEXT, canvas.theme.quiet)


def _controls() -> Iterator[tuple[Argument, Argument]]:
    for name in GESTURES:
        yield say(f"help.gesture.{name}.title"), say(f"help.gesture.{name}.how")
    for meaning, chords in keymap.IN_HELP:
        yield meaning, chord_names(*chords)
