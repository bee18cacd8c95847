"""Your turn, in the window: choosing a cell by mouse or by keyboard, and the words that answer."""

from collections.abc import Sequence
from functools import partial

from game.model.geometry import Point, Rect
from game.model.message import Argument, say
from game.ui import keymap
from game.ui.app import App
from game.ui.screens.workshop.panel import PanelView
from game.ui.screens.workshop.spoken import tell_squares
from game.ui.screens.workshop.words import Remark
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.keys import ARROWS, Key
from game.ui.toolkit.widgets import Button
from game.workshop.turn import Outcome, Place, Turn

BOARD = "board"
_RIGHT = say("workshop.turn.right")


class Pupil:
    """The cursor of whoever takes the turn."""

    def __init__(self, app: App, turn: Turn) -> None:
        self._app, self.turn = app, turn
        self.views: Sequence[PanelView] = ()
        self._place = Place(0, (0, 0))
        self._by_keyboard = False

    @property
    def cursor(self) -> Place:
        """Within reach, whatever the step has done to the squares."""
        panels = self.turn.frame.panels
        index, (row, column) = min(self._place.panel, len(panels) - 1), self._place.site
        top, left, rows, columns = self.turn.reach(panels[index])
        return Place(index, (top + (row - top) % rows, left + (column - left) % columns))

    def button(self) -> Button:
        """The one thing to do here, other than choose a cell."""
        turn = self.turn
        if turn.question:
            label = say("workshop.turn.show")
            return Button("show", label, self.reveal, icon="lightbulb", chords=keymap.HINT)
        if turn.index < turn.last:
            label = say("workshop.turn.go_on")
            return Button("go_on", label, turn.toggle, "primary", "arrow-right", ("return",))
        again = partial(turn.go_to, 0)
        return Button("again", say("workshop.turn.again"), again, icon="rotate-ccw")

    def reveal(self) -> None:
        self._hear(self.turn.reveal())

    def remarks(self, method: Argument | None) -> list[Remark]:
        """How the last answer went, the question, and the instruction or else the `method`."""
        turn, question = self.turn, self.turn.question
        is_told = turn.frame.ask and turn.frame.ask.told
        remarks = []
        made = turn.made if question and not (is_told or turn.objections) else None
        if turn.was_right:
            right = say("workshop.turn.right_step", step=made) if made else _RIGHT
            remarks.append(Remark([right], "right"))
        elif made:
            remarks.append(Remark([made], "plain"))
        remarks.append(Remark([question or turn.frame.caption]))
        if turn.objections:
            remarks.append(Remark(turn.objections, "wrong"))
        if question and is_told:
            remarks.append(Remark([turn.frame.caption], "plain"))
        elif question and method and len(remarks) == 1:
            remarks.append(Remark([method], "plain"))
        if turn.index == turn.last and turn.tally:
            found, shown, wrong = turn.tally["right"], turn.tally["shown"], turn.tally["wrong"]
            tally = say("workshop.turn.tally", right=found, shown=shown, wrong=wrong)
            remarks.append(Remark([tally], "right"))
        return remarks

    def draw(self, canvas: Canvas, room: Rect, views: Sequence[PanelView]) -> None:
        """Over the squares that have just been drawn."""
        self.views, turn = views, self.turn
        places = tell_squares(canvas, room, views, turn.reach, self.cursor)
        control = Control(BOARD, "grid", say("workshop.turn.board"), room, radius=None)
        control.on_pointer, control.on_key = self._on_pointer, self._on_key
        control.on_cell = lambda index: setattr(self, "_place", places[index])
        hovered = canvas.add(control)
        if not turn.question:
            return
        for view, panel in zip(views, turn.board.panels, strict=True):
            view.draw_guides(turn.reach(panel))
        canvas.attention.carrying = hovered
        if canvas.has_focus(BOARD) and (self._by_keyboard or canvas.attention.by_keyboard):
            views[self.cursor.panel].draw_cursor(self.cursor.site)
        elif hovered and (place := self._place_at(canvas.attention.point)):
            views[place.panel].draw_cursor(place.site)
        if turn.missed:
            views[turn.missed.panel].draw_cross(turn.missed.site)

    def _place_at(self, point: Point) -> Place | None:
        sites = enumerate(view.site_at(point) for view in self.views)
        return next((Place(index, site) for index, site in sites if site), None)

    def _on_pointer(self, pointer: Pointer) -> None:
        self._by_keyboard = False
        if pointer.phase == "press" and (place := self._place_at(pointer.point)):
            self._place = place
            self._hear(self.turn.choose(place))

    def _on_key(self, key: Key) -> bool:
        if key.chord in ARROWS:
            self._move(*ARROWS[key.chord])
        elif key.chord not in ("return", "space"):
            return False
        elif self.turn.question:
            self._hear(self.turn.choose(self.cursor))
        else:
            self.turn.toggle()
        self._by_keyboard = True
        return True

    def _move(self, across: int, down: int) -> None:
        """Round the edges, as the walks go; and sideways, on to the next square."""
        panels, (index, (row, column)) = self.turn.frame.panels, self.cursor
        if not self.turn.reach(panels[index]).holds((row, column + across)):
            index = (index + across) % len(panels)
        self._place = Place(index, (row + down, column + across))

    def _hear(self, outcome: Outcome | None) -> None:
        if outcome:
            self._app.sound("clash" if outcome == "wrong" else "place")
