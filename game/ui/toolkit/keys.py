"""Key presses: which key it was, for shortcuts, and what it typed."""

import sys
from typing import NamedTuple

import pygame

from game.model.message import Argument, Series, say

_ON_A_MAC = sys.platform == "darwin"
_DIGITS = {
    getattr(pygame, f"KSCAN_{place}{digit}"): str(digit)
    for place in ("", "KP_")
    for digit in range(10)
}
_WITHOUT_NUM_LOCK = {
    pygame.KSCAN_KP_7: "home",
    pygame.KSCAN_KP_8: "up",
    pygame.KSCAN_KP_9: "pageup",
    pygame.KSCAN_KP_4: "left",
    pygame.KSCAN_KP_5: "clear",
    pygame.KSCAN_KP_6: "right",
    pygame.KSCAN_KP_1: "end",
    pygame.KSCAN_KP_2: "down",
    pygame.KSCAN_KP_3: "pagedown",
    pygame.KSCAN_KP_0: "insert",
    pygame.KSCAN_KP_PERIOD: "delete",
}
_NAMES = {"enter": "return", "page up": "pageup", "page down": "pagedown"}
TRANSLATED = {"escape", "return", "backspace", "delete", "pageup", "pagedown", "space", "shift"}
TRANSLATED |= {"home", "end", "left", "right", "up", "down"}
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
Chords = tuple[str, ...]  # keys that do the same thing, each spelt as `Key.chord` spells it


class Key(NamedTuple):
    name: str  # "a", "left", "return", "f1"
    ctrl: bool = False  # on macOS, Cmd or Control
    shift: bool = False
    text: str = ""  # what it types, by the keyboard's layout
    digit: str = ""  # by its place on the top row or the keypad, whatever it types

    @property
    def chord(self) -> str:
        """Such as "ctrl+shift+z". Shift alone changes nothing, except on Tab."""
        shifted = self.shift and (self.ctrl or self.name == "tab")
        name = f"shift+{self.name}" if shifted else self.name
        return f"ctrl+{name}" if self.ctrl else name


def has_ctrl(event: pygame.Event) -> bool:
    return bool(event.mod & (pygame.KMOD_CTRL | (pygame.KMOD_GUI if _ON_A_MAC else 0)))


def read_key(event: pygame.Event, text: str = "") -> Key | None:
    """`text` is what SDL sent with it. None for a key of the desktop's, such as Alt+Tab."""
    ctrl, shift = has_ctrl(event), bool(event.mod & pygame.KMOD_SHIFT)
    alt = event.mod & pygame.KMOD_ALT
    # AltGr is there to type with, as are a Mac's Option keys, and Ctrl+Alt on Windows.
    if event.mod & pygame.KMOD_LALT and not _ON_A_MAC and not (ctrl and text):
        return None
    if alt and text:
        return Key("", text=text)
    num_lock = event.mod & pygame.KMOD_NUM or _ON_A_MAC  # which has no such key
    if event.scancode in _WITHOUT_NUM_LOCK and not num_lock and not text:
        return Key(_WITHOUT_NUM_LOCK[event.scancode], ctrl, shift)
    name = pygame.key.name(event.key, use_compat=False).lower().removeprefix("keypad ")
    if not name.isascii() and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)  # a layout with no Latin letters
    digit = _DIGITS.get(event.scancode, "")
    return Key(_NAMES.get(name, name), ctrl, shift, "" if ctrl else text, digit)


def chord_name(chord: str) -> Argument:
    """A chord as the player's keyboard spells it."""
    first, _, rest = chord.partition("+")
    name: Argument = say(f"ui.key.{first}") if first in TRANSLATED else first.capitalize()
    if first == "ctrl" and _ON_A_MAC:
        name = "Cmd"
    return say("ui.key.chord", first=name, rest=chord_name(rest)) if rest else name


def chord_names(*chords: str) -> Argument:
    return Series(tuple(map(chord_name, chords)), "or")
