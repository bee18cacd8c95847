"""The rarer actions of a game, in a list under the header's last button."""

from collections.abc import Sequence
from functools import partial

from game.model.geometry import Rect
from game.model.message import say
from game.ui import keymap
from game.ui.app import App
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD
from game.ui.board.popover import Popover
from game.ui.screens.dialogs import Confirm
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import Key, chord_names
from game.ui.toolkit.theme import LABEL, SMALL
from game.ui.toolkit.widgets import Button

_ROW, _BREAK, _PADDING = 38, 13, 8
_Groups = Sequence[Sequence[Button]]


def actions_of(screen: GameScreen, offers_piece_first: bool) -> _Groups:
    """Only those that can be used just now."""
    button, settings = screen.button, screen.app.settings
    marks = [
        button("fill", say("play.fill_notes"), "pencil-line", keymap.FILL_NOTES),
        button("clear_paint", say("marks.paint.clear"), "paint-bucket", keymap.CLEAR_PAINT),
        button("checkpoint", say("marks.checkpoint.set"), "flag", keymap.CHECKPOINT),
        button("go_back", say("marks.checkpoint.go_back"), "undo-2", keymap.TO_CHECKPOINT),
        button("drop", say("marks.checkpoint.drop"), "flag-off", keymap.DROP_CHECKPOINT),
    ]
    restart = partial(screen.apply_and_tell, screen.game.restart, say("play.restarted"))
    ends = [
        Button("restart", say("play.restart"), restart, icon="rotate-ccw"),
        Button("reveal", say("play.reveal.title"), partial(_ask_to_reveal, screen), icon="eye"),
    ]
    elsewhere = [
        button("share", say("share.title"), "share-2", keymap.SHARE),
        button("print", say("play.print"), "printer", keymap.PRINT),
        screen.projector_tool(),
    ]
    usual = screen.usual_tools()
    if offers_piece_first:
        switch, on = partial(_switch_piece_first, screen), settings.piece_first
        spec = Button("piece_first", say("marks.piece_first"), switch, icon="pointer", on=on)
        usual.insert(0, spec)
    groups = [marks, ends, elsewhere, usual] if screen.takes_moves else [elsewhere, usual]
    usable = ([spec for spec in group if spec.action] for group in groups)
    return [group for group in usable if group]


def _ask_to_reveal(screen: GameScreen) -> None:
    app, title = screen.app, say("play.reveal.title")
    reveal = Button("reveal", title, partial(screen.apply, screen.game.reveal), "primary")
    app.push(Confirm(app, say("play.reveal.question"), say("play.reveal.warning"), [reveal]))


def _switch_piece_first(screen: GameScreen) -> None:
    app, screen.hand.held = screen.app, None
    app.change(piece_first=not app.settings.piece_first)
    app.toast(say("marks.piece_first_on" if app.settings.piece_first else "marks.piece_first_off"))


class Menu(Popover):
    def __init__(self, app: App, anchor: Rect, groups: _Groups) -> None:
        super().__init__(app)
        self._anchor, self._groups = anchor, groups
        self._specs = [spec for group in groups for spec in group]

    def on_key(self, key: Key) -> bool:
        shown = {spec.chords: self._closing(spec) for spec in self._specs}
        return keymap.act({**shown, keymap.MENU: self.back}, key)

    def _closing(self, spec: Button) -> Action:
        def close_and_act() -> None:
            self.app.pop()
            self.app.focus(BOARD)
            if spec.action:
                spec.action()

        return close_and_act

    def draw(self, canvas: Canvas) -> None:
        theme, specs = canvas.theme, self._specs
        width = 110 + max(
            canvas.measure(spec.label, LABEL) + canvas.measure(chord_names(*spec.chords), SMALL)
            for spec in specs
        )
        height = _ROW * len(specs) + _BREAK * (len(self._groups) - 1) + 2 * _PADDING
        card = Rect(self._anchor.right - width, self._anchor.bottom + 4, width, height)
        self.draw_rim(canvas, card, say("marks.menu"), widgets.CARD_RADIUS)
        room = widgets.card(canvas, card, _PADDING)
        for group in self._groups:
            for spec in group:
                row, room = room.cut_top(_ROW)
                self._draw_row(canvas, row, spec)
            gap, room = room.cut_top(_BREAK)
            if group is not self._groups[-1]:
                canvas.fill(gap.centred(gap.width - 20, 1.2), theme.cell)

    def _draw_row(self, canvas: Canvas, row: Rect, spec: Button) -> None:
        theme, keys = canvas.theme, chord_names(*spec.chords)
        plain = spec._replace(action=self._closing(spec), chords=())  # its row shows the keys
        control = plain.control(row.inset(4, 3), 9, "button" if spec.on is None else "switch")
        if canvas.add(control):
            canvas.rounded(row, theme.lit, 12)
        icon, rest = row.inset(12, 0).cut_left(20, 12)
        canvas.icon(spec.icon or "", icon.centre, 18, theme.quiet)
        canvas.text(spec.label, rest, LABEL)
        if spec.chords:
            canvas.text(keys, rest, SMALL, theme.quiet, "right")
        elif spec.on is not None:
            box = rest.cut_right(20)[0].centred(20)
            canvas.rounded(box, theme.accent if spec.on else theme.quiet, 6, 0 if spec.on else 1.5)
            if spec.on:
                canvas.icon("check", box.centre, 15, theme.on_accent)
