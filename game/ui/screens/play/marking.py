"""The modes of a game, and the tools that come with them: paint, lighting up and checkpoints."""

from collections.abc import Callable
from functools import partial

from game.model.grid import Cell, Value, spots
from game.model.message import Argument, name_cells, say
from game.model.pieces import Colours
from game.model.puzzle import Level
from game.play.game import Game
from game.play.moves import PAINTS
from game.ui import keymap
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD, LIGHTING, Mode
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import Chords, Key

MODE_KEYS: dict[Mode, Chords] = {
    "place": (),
    "note": keymap.NOTES,
    "corner": keymap.CORNERS,
    "paint": keymap.PAINT,
    "light": keymap.LIGHT,
}
_LARGEST_FOR_BEGINNERS = 6


def is_for_beginners(game: Game) -> bool:
    level = game.deal.level or Level.EXPERT
    return game.rules.size <= _LARGEST_FOR_BEGINNERS and level <= Level.MEDIUM


def modes_of(game: Game) -> list[Mode]:
    """A corner mark needs a place of its own in the cell, which only a colour has."""
    if not game.rules.values:
        return []
    if is_for_beginners(game):
        return ["place", "note"]
    has_corners = isinstance(game.rules.pieces, Colours)
    return [mode for mode in MODE_KEYS if has_corners or mode != "corner"]


class Marking:
    def __init__(self, screen: GameScreen, make_room: Action) -> None:
        """`make_room` clears the side of the board, for a mode that has tools there."""
        self._screen, self._game, self._hand = screen, screen.game, screen.hand
        self._make_room = make_room
        self.modes = modes_of(screen.game)
        self.lights_two_notes = False
        self._mode_before: Mode = "place"
        self.follow()

    def follow(self) -> None:
        """After each move, so that a frame need not read the history."""
        game = self._game
        self.checkpoints = game.checkpoints
        pairs = enumerate(zip(game.at_checkpoint(), game.grid, strict=True))
        self._tried = {cell for cell, (then, value) in pairs if value not in (None, then.value)}

    def applied_to(self, view: BoardView) -> BoardView:
        typed = "" if self._hand.mode in LIGHTING else view.typed  # it is not going into the cell
        lit = self._with_two_notes() if self.lights_two_notes else ()
        return view._replace(tried=self._tried, lit_cells=lit, typed=typed)

    def shortcuts(self) -> Shortcuts:
        game = self._game
        shortcuts: dict[Chords, Action] = {
            MODE_KEYS[mode]: partial(self._toggle, mode) for mode in self.modes[1:]
        }
        if "light" in self.modes:
            shortcuts[keymap.TWO_NOTES] = self._toggle_two_notes
        if any(each.paint or (each.note_paints and each.painted_notes) for each in game.cells):
            shortcuts[keymap.CLEAR_PAINT] = self._telling(game.clear_paint, say("marks.paint.gone"))
        if self.has_checkpoints:
            done = say("marks.checkpoint.was_set")
            shortcuts[keymap.CHECKPOINT] = self._telling(game.set_checkpoint, done)
        if self.checkpoints:
            back, kept = say("marks.checkpoint.went_back"), say("marks.checkpoint.dropped")
            shortcuts[keymap.TO_CHECKPOINT] = self._telling(game.go_back_to_checkpoint, back)
            shortcuts[keymap.DROP_CHECKPOINT] = self._telling(game.drop_checkpoint, kept)
        return shortcuts

    @property
    def has_checkpoints(self) -> bool:
        return not is_for_beginners(self._game)

    def _telling(self, move: Callable[[], bool], done: Argument) -> Action:
        def act() -> None:
            self._screen.apply(move)
            self._screen.app.toast(done)

        return act

    # Modes

    def choose(self, mode: Mode) -> None:
        hand = self._hand
        self._screen.finish_typing()
        if mode != hand.mode:
            self._mode_before, hand.mode = hand.mode, mode
        if mode in LIGHTING:
            hand.held = None
            self._make_room()
        self._screen.app.reader.announce(say("marks.mode_now", mode=say(f"marks.mode.{mode}")))

    def _toggle(self, mode: Mode) -> None:
        """Lighting up is a step aside, so it ends in the mode that it began in."""
        if mode != self._hand.mode:
            self.choose(mode)
        else:
            self.choose(self._mode_before if mode == "light" else "place")

    def erase(self) -> bool:
        """Only the marks of the mode. False if that leaves the eraser its usual work."""
        game, hand = self._game, self._hand
        if hand.mode == "paint":
            self._screen.apply(partial(game.clear_paint, hand.halves))
        elif hand.mode == "light":
            self._screen.light_up(None)
        elif hand.mode != "place":
            if not game.wipe(hand.halves, hand.jotting):
                return False
            self._screen.moved(hand.cursor)
        return hand.mode != "place"

    # Paint

    @property
    def note_to_paint(self) -> Value | None:
        """The lit value, if a chosen cell has it as a note. Otherwise the cells are painted."""
        cells, lit = self._game.cells, self._hand.lit
        return lit if any(lit in cells[half].notes for half in self._hand.halves) else None

    def paint(self, paint: int) -> None:
        screen, hand = self._screen, self._hand
        screen.finish_typing()
        note = self.note_to_paint
        if self._game.paint(hand.chosen if note is None else hand.halves, paint, note):
            screen.moved(hand.cursor)

    def on_key(self, key: Key) -> bool:
        """While painting, a digit is a paint. It goes by its place, so France needs no Shift."""
        if self._hand.mode != "paint" or key.ctrl or not key.digit:
            return False
        self._screen.app.focus(BOARD)
        if int(key.digit) in PAINTS:
            self.paint(int(key.digit))
        else:
            self._screen.refuse(say("marks.paint.keys", last=PAINTS[-1]))
        return True

    # Lighting up

    def _with_two_notes(self) -> list[Cell]:
        return [cell for cell, each in enumerate(self._game.cells) if len(each.notes) == 2]

    def step_back(self) -> bool:
        """Esc: put out the cells with two notes, or else return to placing. False if neither."""
        if self.lights_two_notes:
            self._toggle_two_notes()
        elif self._hand.mode != "place":
            self.choose("place")
        else:
            return False
        return True

    def _toggle_two_notes(self) -> None:
        self.lights_two_notes = not self.lights_two_notes
        app, size = self._screen.app, self._game.rules.size
        if not self.lights_two_notes:
            app.reader.announce(say("marks.light.off"))
        elif cells := self._with_two_notes():
            named = name_cells(spots(cells, size), size)
            app.reader.announce(say("marks.light.two_notes_in", cells=named))
        else:
            app.toast(say("marks.light.no_two_notes"))
