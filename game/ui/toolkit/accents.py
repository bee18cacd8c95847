"""X11 drops an accent key, and the key after it, where the two make no letter."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import pygame

from game.ui.toolkit.keys import MODIFIERS, has_ctrl

_ACCENT_KEY = 1 << 30  # SDL's code for every one of them
_ACUTE_PLACES = (pygame.KSCAN_APOSTROPHE, pygame.KSCAN_EQUALS)  # in Spain, and in Germany
_TEXT = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_ERASING = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_ESCAPE)


class Accents:
    def __init__(self) -> None:
        self._waiting = ""

    def restored(self, events: Sequence[pygame.Event]) -> Iterator[pygame.Event]:
        """With the text that was dropped, so that 2, an accent and 5 never make 25."""
        for event, following in zip_longest(events, events[1:]):
            is_key = event.type == pygame.KEYDOWN and event.scancode not in MODIFIERS
            if event.type in _TEXT:
                self._waiting = ""
            if is_key and not (following and following.type in _TEXT):
                yield from self._with_text(event)
            else:
                yield event

    def _with_text(self, key: pygame.Event) -> Iterator[pygame.Event]:
        accent, self._waiting = self._waiting, ""
        shift = key.mod & pygame.KMOD_SHIFT
        if has_ctrl(key) or key.key in _ERASING:
            yield key
            return
        if accent:
            yield _text(accent)
        yield key
        if key.key == _ACCENT_KEY:
            is_acute = key.scancode in _ACUTE_PLACES and not shift
            self._waiting = "\N{ACUTE ACCENT}" if is_acute else "`"
        elif accent and len(name := pygame.key.name(key.key, use_compat=False)) == 1:
            # Only the layout knows what Shift makes of a key that is no letter.
            yield _text(name.lower() if not shift else name if name.isalpha() else "?")
        elif accent and name.startswith("Keypad ") and name[-1].isdigit():
            yield _text(name[-1])


def _text(text: str) -> pygame.Event:
    return pygame.Event(pygame.TEXTINPUT, text=text)
