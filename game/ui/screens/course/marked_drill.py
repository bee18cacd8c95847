"""A drill of a hard or expert technique, which takes the marks and the lights of play to find."""

from collections.abc import Collection

from game.course.drill import Drill
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.puzzle import Level
from game.ui import keymap
from game.ui.app import App
from game.ui.board.hand import LIGHTING
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.course.drill import DrillScreen
from game.ui.screens.play.advice_card import draw_mode_card
from game.ui.screens.play.modes import Modes
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import Key


class MarkedDrillScreen(DrillScreen):
    def __init__(self, app: App, drill: Drill) -> None:
        super().__init__(app, drill)
        self.modes = Modes(self, self._ask)
        self._moves_given = self.game.cursor

    def corner(self, cells: Collection[Cell], value: Value) -> None:
        if "corner" in self.modes.offered:
            self.jot("corners", cells, value)

    def erase(self) -> None:
        """The notes are the exercise, so only the other modes erase their own marks."""
        is_typing = self.typing.text or self.hand.refused
        if is_typing or self.hand.mode == "note" or not self.modes.erase():
            super().erase()

    def undo(self) -> None:
        if self.typing.text or self.hand.refused or self.game.cursor == self._moves_given:
            super().undo()
        else:
            self.apply(self.game.undo)

    def on_key(self, key: Key) -> bool:
        if (self.takes_moves and self.modes.on_key(key)) or super().on_key(key):
            return True
        return self.takes_moves and key.name in keymap.BACK and self.modes.step_back()

    def shortcuts(self) -> Shortcuts:
        if not self.takes_moves:
            return super().shortcuts()
        modes = {**self.modes.shortcuts(), keymap.UNDO: self.undo, keymap.REDO: self.redo}
        modes.pop(keymap.CHECKPOINT, None)  # no entry stays here, so none can be tried
        return {**modes, **super().shortcuts()}

    def _give_reasons(self) -> None:
        """What it shows needs the card and the board."""
        self.hand.mode, self.hand.lit, self.modes.lights_two_notes = "place", None, False
        super()._give_reasons()

    def view(self) -> BoardView:
        """The player's own lights come before those that say where to look."""
        if not self.takes_moves:
            return super().view()
        view = self.modes.applied_to(super().view())
        is_lit = self.hand.mode in LIGHTING or self.hand.lit is not None or view.lit_cells
        return view._replace(marks=None) if is_lit and self._stage == "question" else view

    def _draw_tray(self, canvas: Canvas, card: Rect, view: BoardView) -> None:
        bar, room = widgets.card(canvas, card, 12).cut_top(32, 2)
        if self.takes_moves:
            self.modes.draw_bar(canvas, bar)
        self.draw_pieces(canvas, room, view)

    def _draw_card(self, canvas: Canvas, card: Rect) -> None:
        if self.takes_moves and self.hand.mode in LIGHTING:
            draw_mode_card(canvas, card, self.modes)
        else:
            super()._draw_card(canvas, card)


def screen_for(app: App, drill: Drill) -> DrillScreen:
    kind = KINDS[drill.puzzle.kind]
    level = kind.technique(drill.technique).level or Level.EXPERT
    has_marks = level >= Level.HARD and kind.emblem_rules.values
    return (MarkedDrillScreen if has_marks else DrillScreen)(app, drill)
