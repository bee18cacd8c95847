"""Every shortcut, once: screens act on these, buttons name them, and Help lists them."""

from collections.abc import Mapping

from game.model.message import say
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import ARROWS, Chords, Key

Shortcuts = Mapping[Chords, Action]

# Everywhere
BACK = ("escape",)
FULL_SCREEN = ("f11",)
PROJECTOR = ("f5",)
QUIT = ("ctrl+q",)
HELP = ("f1",)
SETTINGS = ("ctrl+,",)
NEW_GAME = ("ctrl+n",)
OPEN = ("ctrl+o",)
PASTE = ("ctrl+v",)
PRINT = ("ctrl+p",)
FOCUS = ("tab", "shift+tab")

# On a board
UNDO = ("ctrl+z", "u")
REDO = ("ctrl+shift+z", "ctrl+y", "r")
ERASE = ("backspace", "delete")
COPY = ("ctrl+c",)
SHARE = ("ctrl+e",)

# In a game
NOTES = ("n",)
CORNERS = ("c",)  # a colour in an Euler square, which has no corner marks
PAINT = ("t",)
LIGHT = ("v",)
TWO_NOTES = ("w",)
CLEAR_PAINT = ("ctrl+t",)
CHECKPOINT = ("k",)
TO_CHECKPOINT = ("j",)
DROP_CHECKPOINT = ("ctrl+k",)
MENU = ("f10",)
FILL_NOTES = ("m",)
LIST_LINE = ("l",)
PAUSE = ("p",)
HINT = ("h",)
READ_ON = ("space",)
NEXT_PAGE = ("pagedown",)
PREVIOUS_PAGE = ("pageup",)

# In a worked solution, which also takes the workshop's first and last frame
NEXT_STEP = ("down",)
PREVIOUS_STEP = ("up",)
NEXT_STICKING_POINT = ("ctrl+right",)
PREVIOUS_STICKING_POINT = ("ctrl+left",)

# In the calendar, where the page keys turn the months
TODAY = ("home",)

# For a screen reader to say
READ_SCREEN = ("f2",)
READ_LINE = ("f3",)
READ_TRAY = ("f4",)

# In the editor
START = ("ctrl+return",)
TYPE_CODE = ("ctrl+k",)
GIVENS = ("n",)
MARK = ("ctrl+m",)

# In the workshop, where the page keys are what a presenter's clicker sends
FIRST_FRAME = ("home",)
LAST_FRAME = ("end",)
SLOWER = ("s",)
FASTER = ("f",)
WATCH = ("w",)
YOUR_TURN = ("t",)
INSPECT = ("i",)
NEXT_SQUARE = ("n",)
PREVIOUS_SQUARE = ("b",)

_REPEATING = {*ARROWS, *ERASE, *FOCUS, *NEXT_PAGE, *PREVIOUS_PAGE, *UNDO, *REDO}

IN_HELP = (
    (say("help.key.clear"), ERASE),
    (say("help.key.note_mode"), NOTES),
    (say("help.key.corner_mode"), CORNERS),
    (say("help.key.paint_mode"), PAINT),
    (say("help.key.light_mode"), LIGHT),
    (say("help.key.two_notes"), TWO_NOTES),
    (say("help.key.fill_notes"), FILL_NOTES),
    (say("marks.paint.clear"), CLEAR_PAINT),
    (say("marks.checkpoint.set"), CHECKPOINT),
    (say("marks.checkpoint.go_back"), TO_CHECKPOINT),
    (say("marks.checkpoint.drop"), DROP_CHECKPOINT),
    (say("help.key.list_line"), LIST_LINE),
    (say("help.key.undo"), UNDO),
    (say("help.key.redo"), REDO),
    (say("help.key.hint"), HINT),
    (say("help.key.hint_pages"), READ_ON + NEXT_PAGE + PREVIOUS_PAGE),
    (say("help.key.pause"), PAUSE),
    (say("marks.menu"), MENU),
    (say("help.key.new"), NEW_GAME),
    (say("help.key.copy"), COPY),
    (say("share.title"), SHARE),
    (say("help.key.paste"), PASTE),
    (say("help.key.own"), OPEN),
    (say("help.key.print"), PRINT),
    (say("help.key.settings"), SETTINGS),
    (say("help.key.focus"), FOCUS),
    (say("help.key.back"), BACK),
    (say("help.key.help"), HELP),
    (say("help.key.full_screen"), FULL_SCREEN),
    (say("workshop.projector"), PROJECTOR),
    (say("help.key.quit"), QUIT),
    (say("reader.key_screen"), READ_SCREEN),
    (say("reader.key_line"), READ_LINE),
    (say("reader.key_tray"), READ_TRAY),
)


def repeats(key: Key) -> bool:
    """Whether a key that is held down acts again and again."""
    return key.name in _REPEATING or key.chord in _REPEATING


def act(shortcuts: Shortcuts, key: Key) -> bool:
    """True if the key was one of them."""
    action = next((action for chords, action in shortcuts.items() if key.chord in chords), None)
    if action:
        action()
    return action is not None
