"""A board of the first steps, which needs no reading: a tray, a finger and one button.

The cursor stays on a gap, so one click in the tray is a move. Any other click brings the finger.
"""

import time
from collections.abc import Collection
from functools import partial

from game.course.chapters import Part, deal_of, paths
from game.course.guide import Guide
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.message import Argument, Message, say
from game.model.step import Marks
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.board.game_screen import GameScreen
from game.ui.board.geometry import PixelGeometry
from game.ui.board.pieces import sprite_of
from game.ui.board.tray import add_piece
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.course.finger import Finger
from game.ui.screens.course.picture import draw_picture
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import BODY, BUTTON, DISPLAY
from game.ui.toolkit.widgets import CARD_RADIUS, Button

_BUTTON_HEIGHT = 92
_DOT = 36
_DOUBLE_CLICK = 0.6  # seconds, for a small hand


class GuidedScreen(GameScreen):
    def __init__(self, app: App, part: Part) -> None:
        self.guide = Guide(deal_of(part.code), "none" if part.is_puzzle else "move")
        super().__init__(app, self.guide.game)
        self.part = part
        self._done = set(app.store.progress.done())
        self._finger = Finger(app)
        self._placed: tuple[Value, float] = 0, 0.0  # the last piece that went in, and when
        self._follow()

    def _follow(self) -> None:
        self.hand.move_to(self.guide.gap)
        if self.guide.help != "none" or self.game.is_over:
            self._finger.start()

    # Moves

    def enter(self, cell: Cell, value: Value) -> None:
        placed, when = self._placed
        is_repeat = value == placed and time.monotonic() - when < _DOUBLE_CLICK
        if is_repeat and value != self.game.deal.solution[cell]:
            return  # a double click is no wrong answer for the next gap
        if self.game.grid[cell] is not None:
            self._remind()
        elif self.guide.attempt(cell, value):
            self._placed = value, time.monotonic()
            self.moved(cell)
        else:
            self.app.sound("clash")
        if self.game.is_over:
            self.app.store.progress.add(self.part.name)
            self._done.add(self.part.name)
            self.app.focus("onward")
        self._follow()

    def note(self, cells: Collection[Cell], value: Value) -> None:
        """A small hand presses either button of the mouse."""
        self.enter(self.hand.cursor, value)

    def clear(self, cells: Collection[Cell]) -> None:
        self._remind()

    def refuse(self, why: Message) -> None:
        self._remind()

    def undo(self) -> None:
        self.hand.drop_refused()

    def take_back(self) -> None:
        """Only a right piece has gone in."""

    def _remind(self) -> None:
        self.app.sound("note")
        if not self.game.is_over:
            self.guide.show("where")
        self._follow()

    def _show_more(self) -> None:
        if not self.game.is_over:
            self.guide.show_more()
        self._remind()

    def on_pointer(self, pointer: Pointer) -> None:
        """Another gap is chosen. A piece bounces."""
        cell = self.hand.cell_at(pointer.point)
        if pointer.phase != "press":
            return
        if cell is not None and self.game.grid[cell] is None and cell != self.guide.gap:
            self.guide.choose(cell)
            self.hand.move_to(cell)
            self.app.sound("note")
            return
        if cell is not None and self.app.settings.animations:
            self.app.animate(self.motion.pop(cell))
        self._remind()

    def _on_tray(self, value: Value, pointer: Pointer) -> None:
        """A small hand slips, so a piece that is dropped off the board counts as clicked."""
        if pointer.phase == "release" and self.hand.cell_at(pointer.point) is None:
            self.dragging.on_tray(value, pointer._replace(phase="press"))
        self.dragging.on_tray(value, pointer)

    def _on_anything_else(self, pointer: Pointer) -> None:
        if pointer.phase == "press":
            self._remind()

    def on_arrow(self, key: Key) -> bool:
        """The keyboard may cross the pieces, to reach a gap or to hear them."""
        is_taken = super().on_arrow(key)
        if is_taken and self.game.grid[self.hand.cursor] is None:
            self.guide.choose(self.hand.cursor)
        return is_taken

    def shortcuts(self) -> Shortcuts:
        return {keymap.HINT: self._show_more}

    @property
    def _following(self) -> Part | None:
        run = [part for chapter in paths()[self.part.chapter.path] for part in chapter.parts]
        return next(iter(run[run.index(self.part) + 1 :]), None)

    def _go_on(self) -> None:
        if following := self._following:
            self.app.go(routes.CoursePart(following))
        else:
            self.app.go_home()
            self.app.go(routes.Course())

    # Drawing

    def view(self) -> BoardView:
        view, guide = super().view(), self.guide
        if self.game.is_over:
            return view
        units = guide.step.look.marks.units if guide.step else ()
        marks = Marks(units, targets=(guide.gap,))
        if guide.refusal and (tried := guide.refusal.marks.trials):
            marks, view = marks._replace(trials=tried), view._replace(mistakes=[guide.gap])
        return view._replace(marks=marks, cursor=None if view.cursor == guide.gap else view.cursor)

    def draw_body(self, canvas: Canvas, board: Rect, side: Rect, view: BoardView) -> None:
        elsewhere = Control("elsewhere", "region", say("play.hint.title"), canvas.bounds)
        elsewhere.on_pointer, elsewhere.focusable = self._on_anything_else, False
        with canvas.untold():
            canvas.add(elsewhere)
        self.draw_game(canvas, board, view)
        if view.marks and self.hand.geometry:
            self._draw_outlines(canvas, self.hand.geometry, view.marks)
        if self.game.is_over:
            self._draw_win(canvas, widgets.card(canvas, side))
        else:
            self._draw_side(canvas, side)

    def _draw_outlines(self, canvas: Canvas, geometry: PixelGeometry, marks: Marks) -> None:
        """A tint alone is lost on a child. A wrong piece is ringed, with the one it repeats."""
        for unit in (unit for unit in marks.units if not unit.is_slanting):
            outline = geometry.bounds(unit.cells).inset(-6)
            canvas.rounded(outline, canvas.theme.accent, geometry.radius + 6, 5)
        if marks.trials and self.guide.refusal:
            for cell in self.guide.gap, *self.guide.refusal.marks.witnesses:
                ring = geometry.cell(cell).centred(geometry.side * 0.8)
                canvas.disc(ring.inset(-2), canvas.theme.text, 11)
                canvas.disc(ring.inset(1), canvas.theme.card, 4)

    def draw_header(self, canvas: Canvas, header: Rect) -> None:
        """A dot for each puzzle of the chapter, as on the map."""
        parts = self.part.chapter.puzzle_parts
        dots, header = header.cut_right((_DOT + 8) * len(parts), 12)
        for part, place in zip(parts, dots.columns(len(parts)), strict=True):
            dot = place.centred(_DOT)
            if part.name in self._done:
                widgets.tick(canvas, dot)
            else:
                canvas.disc(dot.inset(3), canvas.theme.quiet, 2)
            if part == self.part:
                canvas.disc(dot.inset(-3), canvas.theme.accent, 4)
        self.heading(canvas, header, self.part.chapter.numbered_title, self.part.title)

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        tray, side = side.cut_top(side.height * 0.46, 12)
        self._draw_tray(canvas, widgets.card(canvas, tray, 14))
        button, words = widgets.card(canvas, side).cut_bottom(_BUTTON_HEIGHT, 12)
        paragraphs.write(canvas, self._words(), words, BODY, canvas.theme.quiet)
        hint = Button("hint", say("play.hint.title"), self._show_more, icon="lightbulb")
        _draw_button(canvas, button, hint._replace(chords=keymap.HINT))
        self._draw_finger(canvas, tray)

    def _draw_tray(self, canvas: Canvas, room: Rect) -> None:
        """Large pieces, with no counts to read."""
        pieces, values = self.game.rules.pieces, self.game.rules.values
        slots = room.columns(3) if len(values) == 3 else room.at_most(room.height).divided(2, 2)
        for index, (value, slot) in enumerate(zip(values, slots, strict=True)):
            rect = slot.centred(min(slot.width, slot.height))
            on_pointer = partial(self._on_tray, value)
            is_hovered = add_piece(canvas, str(index), pieces.name(value), rect, on_pointer)
            size = canvas.px(rect.width * (0.94 if is_hovered else 0.84))
            canvas.stamp(sprite_of(canvas.look, pieces, value, size), rect.centre)

    def _words(self) -> list[Argument]:
        """For whoever sits beside the child."""
        guide, rule = self.guide, KINDS[self.kind].rule
        if guide.refusal:
            return list(guide.refusal.paragraphs)
        if not self.part.is_puzzle:
            return [rule, say("course.first.follow")]
        return list(guide.step.look.paragraphs) if guide.step else [rule]

    def _draw_finger(self, canvas: Canvas, tray: Rect) -> None:
        """Short of the move, it visits the pieces that matter, the whole tray, and the gap."""
        guide, game, geometry = self.guide, self.game, self.hand.geometry
        if not (guide.step and geometry) or guide.help == "none":
            return
        if guide.help == "move":
            self._finger.draw_move(canvas, game, self.hand, *guide.step.place[0])
            return
        canvas.rounded(tray, canvas.theme.accent, CARD_RADIUS, 4)
        lit = [cell for unit in guide.step.look.marks.units for cell in unit.cells]
        stops = [geometry.cell(cell).centre for cell in lit if game.grid[cell] is not None]
        stops += [each.rect.centre for each in canvas.controls if each.role == "piece"]
        gap = geometry.cell(guide.gap)
        rest = gap.right - 36, gap.bottom - 46
        self._finger.draw_visits(canvas, [*stops, rest], self._show_more)

    def _draw_win(self, canvas: Canvas, room: Rect) -> None:
        """At the end of a chapter, the next one's picture leads on."""
        theme, following = canvas.theme, self._following
        button, room = room.cut_bottom(_BUTTON_HEIGHT, 16)
        label = say("play.hint.next" if following else "course.title")
        if following and following.chapter is not self.part.chapter:
            label = say("course.next_chapter")
            picture, room = room.cut_bottom(room.height * 0.36, 8)
            draw_picture(canvas, picture, following.chapter)
        medal, room = room.at_most(room.width, 300).cut_top(170, 8)
        canvas.disc(medal.centred(medal.height), theme.band)
        canvas.icon("trophy", medal.centre, medal.height * 0.55, theme.accent)
        title, room = room.cut_top(52)
        canvas.text(say("course.first.well_done"), title, DISPLAY, align="centre")
        if not following:
            paragraphs.write(canvas, [say("course.first.finished")], room, align="centre")
        _draw_button(canvas, button, Button("onward", label, self._go_on, "primary", "arrow-right"))
        self._finger.draw_pointing(canvas, "onward")


def _draw_button(canvas: Canvas, rect: Rect, spec: Button) -> None:
    """Large enough for a small hand, and known by its icon."""
    theme, is_primary = canvas.theme, spec.tone == "primary"
    fill, ink = (theme.accent, theme.on_accent) if is_primary else (theme.cell, theme.text)
    widgets.panel(canvas, rect, spec, 24, fill)
    words, icon = rect.inset(8).cut_bottom(26)
    canvas.icon(spec.icon or "", icon.centre, 48, ink)
    canvas.text(spec.label, words, BUTTON, ink, "centre")
