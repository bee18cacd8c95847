"""The modes of a game, and the tools that come with them: paint, lighting up and checkpoints."""

from functools import partial

from game.model.geometry import Rect
from game.model.grid import Cell, Value, spots
from game.model.message import name_cells, say
from game.model.pieces import Colours
from game.model.puzzle import Level
from game.play.game import Game
from game.play.moves import PAINTS
from game.ui import keymap
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD, LIGHTING, Mode
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import Chords, Key
from game.ui.toolkit.theme import BUTTON, LABEL
from game.ui.toolkit.widgets import Button

_KEYS: dict[Mode, Chords] = {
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


def _modes_of(game: Game) -> list[Mode]:
    """A corner mark needs a place of its own in the cell, which only a colour has."""
    if not game.rules.values:
        return []
    if is_for_beginners(game):
        return ["place", "note"]
    has_corners = isinstance(game.rules.pieces, Colours)
    return [mode for mode in _KEYS if has_corners or mode != "corner"]


class Modes:
    def __init__(self, screen: GameScreen, make_room: Action) -> None:
        """`make_room` clears the side of the board, for a mode that has tools there."""
        self.screen, self._game, self._hand = screen, screen.game, screen.hand
        self._make_room = make_room
        self.offered = _modes_of(screen.game)
        self.lights_two_notes = False
        self._mode_before: Mode = "place"
        self.follow()

    def follow(self) -> None:
        """After each move, so that a frame need not read the history."""
        game = self._game
        self.checkpoints = game.checkpoints
        before = game.at_checkpoint() if self.checkpoints else game.cells
        pairs = enumerate(zip(before, game.grid, strict=True))
        self._tried = {cell for cell, (then, value) in pairs if value not in (None, then.value)}

    def applied_to(self, view: BoardView) -> BoardView:
        typed = "" if self._hand.mode in LIGHTING else view.typed  # it is not going into the cell
        lit = self._with_two_notes() if self.lights_two_notes else ()
        return view._replace(tried=self._tried, lit_cells=lit, typed=typed)

    def shortcuts(self) -> Shortcuts:
        game, tell = self._game, self.screen.apply_and_tell
        shortcuts: dict[Chords, Action] = {
            _KEYS[mode]: partial(self._toggle, mode) for mode in self.offered[1:]
        }
        if "light" in self.offered:
            shortcuts[keymap.TWO_NOTES] = self._toggle_two_notes
        if any(each.paint or (each.note_paints and each.painted_notes) for each in game.cells):
            shortcuts[keymap.CLEAR_PAINT] = partial(tell, game.clear_paint, say("marks.paint.gone"))
        if not is_for_beginners(game):
            done = say("marks.checkpoint.was_set")
            shortcuts[keymap.CHECKPOINT] = partial(tell, game.set_checkpoint, done)
        if self.checkpoints:
            back, kept = say("marks.checkpoint.went_back"), say("marks.checkpoint.dropped")
            shortcuts[keymap.TO_CHECKPOINT] = partial(tell, game.go_back_to_checkpoint, back)
            shortcuts[keymap.DROP_CHECKPOINT] = partial(tell, game.drop_checkpoint, kept)
        return shortcuts

    # Modes

    def choose(self, mode: Mode) -> None:
        hand = self._hand
        self.screen.finish_typing()
        if mode != hand.mode:
            self._mode_before, hand.mode = hand.mode, mode
        if mode in LIGHTING:
            hand.held = None
            self._make_room()
        self.screen.app.reader.announce(say("marks.mode_now", mode=say(f"marks.mode.{mode}")))

    def _toggle(self, mode: Mode) -> None:
        """Lighting up is a step aside, so it ends in the mode that it began in."""
        if mode != self._hand.mode:
            self.choose(mode)
        else:
            self.choose(self._mode_before if mode == "light" else "place")

    def draw_bar(self, canvas: Canvas, row: Rect) -> None:
        """Side by side. Lighting up changes nothing, so it stands apart."""
        theme = canvas.theme
        named = [mode for mode in self.offered if mode != "light"]
        eye, track = row.cut_right(row.height, 6) if "light" in self.offered else (None, row)
        canvas.disc(track, theme.cell)
        needs = [canvas.measure(say(f"marks.mode.{mode}"), BUTTON) + 14 for mode in named]
        places = [*widgets.shared(track, needs, 2), *([eye] if eye else [])]
        for mode, rect in zip(self.offered, places, strict=True):
            label, is_on = say(f"marks.mode.{mode}"), mode == self._hand.mode
            spec = Button(f"mode.{mode}", label, partial(self.choose, mode), chords=_KEYS[mode])
            fill, ink = (theme.accent, theme.on_accent) if is_on else (theme.cell, theme.text)
            spec = spec._replace(on=is_on or None)
            widgets.panel(canvas, rect, spec, rect.height / 2, fill, "option")
            if mode == "light":
                canvas.icon("highlighter", rect.centre, 19, ink)
            else:
                canvas.text(label, rect.inset(4, 0), BUTTON if is_on else LABEL, ink, "centre")

    def erase(self) -> bool:
        """Only the marks of the mode. False if that leaves the eraser its usual work."""
        game, hand = self._game, self._hand
        if hand.mode == "paint":
            self.screen.apply(partial(game.clear_paint, hand.halves))
        elif hand.mode == "light":
            self.screen.light_up(None)
        elif hand.mode != "place":
            if not game.wipe(hand.halves, hand.jotting):
                return False
            self.screen.moved(hand.cursor)
        return hand.mode != "place"

    # Paint

    @property
    def note_to_paint(self) -> Value | None:
        """The lit value, if a chosen cell has it as a note. Otherwise the cells are painted."""
        cells, lit = self._game.cells, self._hand.lit
        return lit if any(lit in cells[half].notes for half in self._hand.halves) else None

    def paint(self, paint: int) -> None:
        screen, hand = self.screen, self._hand
        screen.finish_typing()
        note = self.note_to_paint
        if self._game.paint(hand.chosen if note is None else hand.halves, paint, note):
            screen.moved(hand.cursor)

    def on_key(self, key: Key) -> bool:
        """While painting, a digit is a paint. It goes by its place, so France needs no Shift."""
        if self._hand.mode != "paint" or key.ctrl or not key.digit:
            return False
        self.screen.app.focus(BOARD)
        if int(key.digit) in PAINTS:
            self.paint(int(key.digit))
        else:
            self.screen.refuse(say("marks.paint.keys", last=PAINTS[-1]))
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
        app, size = self.screen.app, self._game.rules.size
        if not self.lights_two_notes:
            app.reader.announce(say("marks.light.off"))
        elif cells := self._with_two_notes():
            named = name_cells(spots(cells, size), size)
            app.reader.announce(say("marks.light.two_notes_in", cells=named))
        else:
            app.toast(say("marks.light.no_two_notes"))
