"""Plays the real game through its real event loop, with no display."""

import os
import time
from collections import Counter
from contextlib import contextmanager

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.model.notation import flat
from game.model.palette import contrast
from game.play.game import Game
from game.storage.store import Store
from game.ui import routes
from game.ui.loop import Loop
from game.ui.navigation import open_app
from game.ui.next_puzzle import NextPuzzle
from tests.deals import keys_for

_MODIFIERS = {"ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI, "shift": pygame.KMOD_SHIFT}
_SDL_NAMES = {"pageup": "page up", "pagedown": "page down"}
_SCANCODES = {"-": "MINUS", ",": "COMMA", ".": "PERIOD", "/": "SLASH"}


class OnDemand(NextPuzzle):
    """Few tests go on to a next puzzle, and a process that makes one takes the other core."""

    def prepare(self, new):
        pass

    def take(self, new):
        super().prepare(new)
        return super().take(new)


class Unwatched(Loop):
    """Its frames are laid out in full but leave no pixels. To see some, call `app.paint()`."""

    def step(self):
        with without_pixels(self.app.window):
            super().step()


@contextmanager
def without_pixels(window):
    def clip(rect):
        for surface in filter(None, (window.surface, window._last_picture)):
            surface.set_clip(rect)

    clip((0, 0, 0, 0))
    try:
        yield
    finally:
        clip(None)


class Driver:
    """Needs SDL_VIDEODRIVER=dummy. Keyword arguments are settings."""

    def __init__(self, size=(1120, 760), folder=None, deals_ahead=False, **settings):
        self.app = open_app(Store(folder))
        if not deals_ahead:
            self.app.next_puzzle = OnDemand(self.app.next_puzzle.task)
        self.loop = Unwatched(self.app)
        self.app.change(**{"animations": False, "sounds": False, **settings})
        self.resize(size)

    def close(self):
        self.app.close()
        self.store.close()
        pygame.event.clear()

    @property
    def store(self):
        return self.app.store

    @property
    def screen(self):
        return self.app.screen

    @property
    def game(self):
        return self.screen.game

    @property
    def works_apart(self):
        """Whether a process is at work for any screen, open or closed."""
        tasks = self.app.tasks._all
        return any(task.busy_apart for task in tasks if task is not self.app.next_puzzle.task)

    def play(self, puzzle):
        self.app.go(routes.Play(puzzle if isinstance(puzzle, Game) else Game(puzzle)))
        self.settle()
        return self.game

    def send(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))
        self.loop.step()

    def settle(self):
        """Run until the work that the screen waits for is done."""
        self.loop.step()
        # While something moves each step is a whole frame, so none is taken to spare.
        if self.app.tasks.busy_in_threads or time.monotonic() > self.app.moving_until:
            self.until(lambda: not self.app.tasks.busy_in_threads)

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "the game never got there"
            time.sleep(0.05 if self.app.stale else 0.002)  # a busy bar draws at every step
            self.loop.step()
        self.loop.step()

    def resize(self, size):
        window = self.app.window
        window.native.minimum_size = window.native.size = size  # as on a desktop that small
        assert window.surface.size == size
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.lay_out()

    def press(self, *chords):
        for chord in chords:
            self.tap(chord)
            self.settle()

    def tap(self, chord):
        """A key, without waiting for what it sets off."""
        *held, name = chord.split("+")
        key = {
            "key": pygame.key.key_code(_SDL_NAMES.get(name, name)),
            "scancode": getattr(pygame, f"KSCAN_{_SCANCODES.get(name, name.upper())}"),
            "mod": sum(_MODIFIERS[modifier] for modifier in held),
        }
        pygame.event.post(pygame.Event(pygame.KEYDOWN, **key))
        is_typed = "ctrl" not in held and (len(name) == 1 or name == "space")
        if is_typed and self.app.window._typing:  # SDL sends text only while it is asked to
            text = " " if name == "space" else name.upper() if held else name
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.send(pygame.KEYUP, **key)

    def write(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def pixel(self, point):
        return tuple(round(part * self.app.window.scale) for part in point)

    def control(self, key):
        control = self.app.input.find(key)
        assert control, f"no {key} among {[c.key for c in self.app.input.controls]}"
        return control

    def click(self, key, button=1):
        self.drag(self.control(key).rect.centre, None, button)

    def choose_kind(self, name):
        self.click("kind")
        self.click(f"kind.{name}")

    def click_cell(self, cell, button=1):
        self.drag(self.screen.hand.geometry.cell(cell).centre, None, button)

    def drag(self, start, end, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=button)
        if end:
            self.send(pygame.MOUSEMOTION, pos=self.pixel(end))
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(end or start), button=button)
        self.settle()

    def enter(self, cell, value):
        self.click_cell(cell)
        typed = keys_for(self.screen.hand.rules, value)
        self.press(*("space" if character == " " else character for character in typed))
        if self.screen.typing.text:
            self.press("return")

    def text(self):
        """Everything that the window says."""
        return " ".join(flat(each.text).strip() for each in self.lay_out().inscriptions)

    def lay_out(self):
        """A frame's controls and text, without its pixels."""
        with without_pixels(self.app.window):
            return self.app.paint()

    def shoot(self, path):
        self.app.input.attention.hovered = None
        pygame.image.save(self.app.paint().surface, path)

    def faults(self):
        """Text that is cut, off the window, overlapping or too faint, and controls that clash."""
        canvas = self.app.paint()
        window, shown = (
            canvas.surface.get_rect(),
            [i for i in canvas.inscriptions if i.text.strip()],
        )
        found = [f"cut: {i.text}" for i in shown if i.cut or not window.contains(i.pixels)]
        rects = [inscription.pixels.inflate(-2, -2) for inscription in shown]
        for index, inscription in enumerate(shown):
            for other in rects[index].collidelistall(rects[:index]):
                found.append(f"overlap: {inscription.text} / {shown[other].text}")
            if contrast(inscription.colour, _ground(canvas.surface, inscription)) < 4.5:
                found.append(f"faint: {inscription.text}")
        keys = Counter(control.key for control in canvas.controls)
        found += [f"two controls are called {key}" for key, count in keys.items() if count > 1]
        for control in canvas.controls:
            if not control.clip and not window.inflate(2, 2).contains(
                canvas.to_pixels(control.rect)
            ):
                found.append(f"off the window: {control.key}")
        return found


def _ground(surface, inscription):
    """The commonest colour behind a piece of text."""
    pixels = inscription.pixels.inflate(2, 2).clip(surface.get_rect())
    points = [
        (x, y)
        for x in range(pixels.left, pixels.right, max(1, pixels.width // 8))
        for y in (pixels.top, pixels.centery, pixels.bottom - 1)
    ]
    colours = Counter(tuple(surface.get_at(point))[:3] for point in points)
    colours.pop(inscription.colour, None)
    return colours.most_common(1)[0][0] if colours else inscription.colour
