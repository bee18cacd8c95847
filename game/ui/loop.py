"""The event loop. It draws only when something has changed, and dozes when nothing does."""

import time
from functools import partial
from itertools import zip_longest
from pathlib import Path

import pygame

from game.model.message import UserError
from game.text.sentences import printable
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.toolkit.accents import Accents
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import MODIFIERS, Key, has_ctrl, read_key

# Polling costs less than SDL's own wait, which wakes a thousand times a second on X11.
_FRAME = 1 / 60
DOZE = 1 / 12
_SECONDS_AWAKE = 3
_LEAVING = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_RETURNING = (
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWRESTORED,
    pygame.MOUSEBUTTONDOWN,
    pygame.KEYDOWN,
)
_AIMED = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.TEXTINPUT)
_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._last_input = time.perf_counter()
        self._accents = Accents()
        self._held_key: int | None = None
        self._ctrl = False  # as of the event in hand; the keyboard's own state may be further on
        self._spent_text = ""  # of the key that is down, unless a text field is to have it

    @property
    def _stirred(self) -> bool:
        return time.perf_counter() - self._last_input < _SECONDS_AWAKE

    def run(self) -> None:
        # The first frame does not wait for its pictures, which follow at once.
        self.app.paint(has_pictures=False)
        self.app.window.show()
        self.app.redraw()
        while self.app.running:
            started = time.perf_counter()
            self.step()
            if self.app.stale or self.app.tasks.busy or self._stirred:
                time.sleep(max(0.0, started + _FRAME - time.perf_counter()))
            elif self.app.running:
                is_read = self.app.reader.listening  # and a screen reader's requests are no events
                self._doze(0 if is_read else self.app.screen.seconds_until_tick())

    def _doze(self, seconds: float) -> None:
        """Do nothing but look for input: even a frame with nothing to do costs as much again."""
        for _ in range(int(seconds / DOZE)):
            time.sleep(DOZE)
            if pygame.event.peek():
                return
        time.sleep(seconds % DOZE if seconds else DOZE)

    def step(self) -> None:
        """One frame: input, then time, then the picture."""
        app, events = self.app, list(self._accents.restored(pygame.event.get()))
        for event, following in zip_longest(events, events[1:]):
            self._last_input = time.perf_counter()
            # SDL sends a key's text straight after it. pygame's `unicode` cannot stand in: it is
            # kept by the key, so 7 and Shift+7 in one frame get each other's.
            text = following.text if following and following.type == pygame.TEXTINPUT else ""
            self._attempt(partial(self._handle, event, text))
        self._attempt(app.tick)
        if app.stale and not app.window.resizing:
            app.paint()
        if app.unshown:
            app.unshown = False
            app.window.show()
        app.sounds.tick(stand_by=app.settings.sounds and self._stirred and not app.stale)

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except UserError as error:
            self.app.go(routes.Complaint(error.message))

    def _handle(self, event: pygame.Event, text: str) -> None:
        app, input = self.app, self.app.input
        if event.type in _LEAVING or event.type in _RETURNING:
            app.attended = event.type in _RETURNING
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in MODIFIERS:
            self._ctrl = has_ctrl(event)
        if event.type in _AIMED and app.stale:
            app.paint()  # input goes to the controls as they are now, not as they last were
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE if app.running:
                app.go(routes.Quit())
            case pygame.WINDOWSIZECHANGED:
                app.window.note_resize()
                app.unshown = True
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                app.window.maximised = event.type == pygame.WINDOWMAXIMIZED
            case pygame.MOUSEMOTION:
                app.stale |= input.move(app.window.to_units(event.pos))  # with no news for a reader
                return
            case pygame.WINDOWLEAVE:
                input.attention.hovered = None
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                is_secondary = event.button == pygame.BUTTON_RIGHT
                input.press(app.window.to_units(event.pos), is_secondary, self._ctrl)
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                input.release(app.window.to_units(event.pos))
            case pygame.MOUSEWHEEL:
                # pygame drops the fractions of a notch, but SDL has added them up in `y`.
                input.wheel(event.y)
            case pygame.KEYDOWN if event.scancode not in MODIFIERS:
                self._key_down(event, text)
            case pygame.KEYUP:
                if event.scancode not in MODIFIERS:  # a letter may stay down after Ctrl
                    self._key_up(event)
                    return
                app.screen.on_modifier_release()
            case pygame.TEXTINPUT if event.text != self._spent_text:
                self._text(event.text)
            case pygame.TEXTEDITING if input.focused and input.focused.on_composition:
                input.focused.on_composition(event.text)
            case pygame.DROPFILE:
                app.go(routes.OpenFile(Path(event.file)))
            case pygame.DROPTEXT:
                app.go(routes.OpenText(event.text))
            case other if other not in _REPAINTING:
                return
        app.redraw()

    def _key_down(self, event: pygame.Event, text: str) -> None:
        app, key = self.app, read_key(event, text)
        focused = app.input.focused
        repeated, self._held_key = self._held_key == event.key, event.key
        if not repeated:
            is_for_a_field = key and key.text and focused and focused.on_text
            self._spent_text = "" if is_for_a_field else text
        # Repeats pile up during a slow frame, even if the key has been let go.
        may_repeat = key and keymap.repeats(key) and pygame.key.get_pressed()[event.key]
        if key is None or (repeated and not may_repeat):
            return
        app.redraw()
        if focused and focused.on_key and focused.on_key(key):
            return
        if not app.screen.on_key(key) and not app.input.navigate(key):
            keymap.act(app.screen.usual_shortcuts(), key)

    def _key_up(self, event: pygame.Event) -> None:
        if event.key == self._held_key:
            self._held_key, self._spent_text = None, ""

    def _text(self, text: str) -> None:
        """Outside a field, this is text that came with no key, as from an input method."""
        focused = self.app.input.focused
        if focused and focused.on_text:
            focused.on_text(text)
        else:
            self.app.screen.on_key(Key("", text=printable(text)))
