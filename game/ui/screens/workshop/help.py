"""F1 in the workshop: what is on show, what can be done with it, and the keys."""

from game.model.message import Argument, Series, say
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.keymap import Shortcuts
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import chord_name
from game.ui.toolkit.scroll import BAR_ROOM, Scroll
from game.ui.toolkit.theme import BODY, BUTTON, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button
from game.workshop.subjects import Subject

_TEXT = BODY._replace(size=15)
_GUIDE = (
    say("workshop.help.watch"),
    say("workshop.help.turn"),
    say("workshop.help.inspect"),
    say("workshop.help.marks"),
)
_KEYS = (
    (say("workshop.watch"), keymap.WATCH),
    (say("workshop.turn.title"), keymap.YOUR_TURN),
    (say("workshop.inspect"), keymap.INSPECT),
    (say("workshop.projector"), keymap.PROJECTOR),
    (say("workshop.help.steps"), keymap.PREVIOUS_PAGE + keymap.NEXT_PAGE),
    (say("workshop.help.ends"), keymap.FIRST_FRAME + keymap.LAST_FRAME),
    (say("workshop.help.play"), keymap.PAUSE),
    (say("workshop.help.speed"), keymap.SLOWER + keymap.FASTER),
    (say("workshop.turn.show"), keymap.HINT),
    (say("workshop.help.copy"), keymap.COPY),
    (say("share.title"), keymap.SHARE),
    (say("workshop.help.print"), keymap.PRINT),
    (say("help.key.full_screen"), keymap.FULL_SCREEN),
)


class WorkshopHelp(Dialog):
    first_focus = "ok"

    def __init__(self, app: App, subject: Subject | None = None) -> None:
        super().__init__(app)
        self._title = subject.title if subject else say("workshop.help.title")
        self._texts: list[Argument] = [subject.about, *_GUIDE] if subject else [*_GUIDE]
        self._scroll = Scroll()

    def shortcuts(self) -> Shortcuts:
        return {keymap.HELP: self.back}

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.grown(900), canvas.bounds.width - 90)
        text_width, line = (width - BAR_ROOM) * 0.54, canvas.grown(29)
        height = max(
            paragraphs.height_of(canvas, self._texts, text_width, _TEXT), line * len(_KEYS)
        )
        title, room = self.card(canvas, width, 48 + height + GAP + BUTTON_HEIGHT).cut_top(34, 14)
        row, view = room.cut_bottom(BUTTON_HEIGHT, GAP)
        canvas.text(self._title, title, TITLE)
        with self._scroll.region(canvas, view, height) as content:
            text, keys = content.cut_left(text_width, 2 * GAP)
            paragraphs.write(canvas, self._texts, text, _TEXT)
            for meaning, chords in _KEYS:
                entry, keys = keys.cut_top(line)
                names = Series(tuple(map(chord_name, chords)), "comma")
                taken = canvas.text(names, entry, BUTTON, canvas.theme.accent, "right")
                canvas.text(meaning, entry.cut_right(taken, 8)[1], _TEXT)
        game = Button("game", say("workshop.help.game"), self.then(self.app.link(routes.Help())))
        ok = Button("ok", say("ui.ok"), self.back, "primary")
        widgets.button_row(canvas, row, [game, ok], "right")
