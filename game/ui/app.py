"""The running game: a stack of screens, and the services that they share."""

import dataclasses
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.model.message import Argument, Message
from game.storage.store import Store
from game.text.catalogue import system_language
from game.ui import overlays
from game.ui.keymap import Shortcuts
from game.ui.next_puzzle import NextPuzzle
from game.ui.reader.listening import Bridge, Reader
from game.ui.routes import Route
from game.ui.sounds import SoundName, Sounds
from game.ui.tasks import Task, Tasks
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.controls import Action
from game.ui.toolkit.input import Input
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import LARGE_TEXT, THEMES
from game.ui.toolkit.widgets import Button
from game.ui.window import Window


class ScreenBase:
    """All that the window knows of a screen."""

    floats = False  # True if the screen below shows through
    can_be_projected = False
    takes_typing = False  # True if it needs to know what keys type, even outside a text field
    first_focus: str | None = None  # also where the focus goes when its control disappears
    task: Task  # its background work, which is dropped whenever it leaves the top

    def styled(self, look: Look) -> Look:
        """For the puzzle that it shows. What floats over it is drawn in the same way."""
        return look

    def draw(self, canvas: Canvas) -> None:
        """Paint the whole screen from its state. It runs after input or `app.redraw()`."""
        raise NotImplementedError

    def on_key(self, key: Key) -> bool:
        """A key that the focused control did not take. True if the screen took it."""
        raise NotImplementedError

    def usual_shortcuts(self) -> Shortcuts:
        """Those that act only if nothing else has a use for the key."""
        raise NotImplementedError

    def on_modifier_release(self) -> None:
        """Ctrl, Shift or Alt was let go."""

    def tick(self) -> None:
        """Called up to 60 times a second while the screen is on top."""

    def seconds_until_tick(self) -> float:
        """How long the screen can do without `tick` while nobody touches it."""
        return 0

    def on_show(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def on_hide(self) -> None:
        """The screen is being covered or closed, or the game is quitting."""


def _bridge_for(window: Window) -> Bridge | None:
    """None where the window is not a real one, or accesskit is missing or cannot load."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return None
    try:
        from game.ui.reader.system import SystemBridge  # noqa: PLC0415
    except ImportError:
        return None
    return SystemBridge(window.native)


class App:
    def __init__(
        self, store: Store, navigate: Callable[["App", Route], None], language: str | None = None
    ) -> None:
        """`language` holds for this run only, until the player picks one."""
        self.store = store
        self.settings = store.load_settings()
        self.window = Window(self.settings.window)
        self.input = Input()
        self.reader = Reader(_bridge_for(self.window), self.input)
        self.window.appear()
        locales = [locale["language"] for locale in pygame.system.get_pref_locales()]
        self._system_language = system_language(locales)
        self._language_for_this_run = language
        self.sounds = Sounds()
        self.tasks = Tasks()
        self.next_puzzle = NextPuzzle(self.tasks.new())
        self.navigate = navigate
        self.screens: list[ScreenBase] = []
        self.running = True
        self.projecting = False
        self._was_full_screen = False  # before the projector
        self.attended = True  # the window has the focus and is not minimised
        self.stale = True  # the picture no longer matches the state
        self.unshown = False  # the picture has changed since it was last put on the screen
        self.moving_until = 0.0
        self._covered_focus: list[str | None] = []
        self._notices: list[Message] = []
        self._toast: overlays.Toast | None = None
        self._watched: object = None
        self._has_changed = self._was_moving = False  # since the last frame, and in it

    # Screens

    @property
    def screen(self) -> ScreenBase:
        return self.screens[-1]

    def go(self, route: Route) -> None:
        self.navigate(self, route)

    def link(self, route: Route) -> Action:
        return partial(self.go, route)

    def push(self, screen: ScreenBase) -> None:
        self._restack(len(self.screens), screen)

    def visit(self, screen: ScreenBase) -> None:
        """Push a screen, unless one of its class is open already: then take that one's place."""
        classes = [type(other) for other in self.screens]
        self._restack(
            classes.index(type(screen)) if type(screen) in classes else len(classes), screen
        )

    def pop(self) -> None:
        if len(self.screens) > 1:
            self._restack(len(self.screens) - 1)

    def go_home(self, then: ScreenBase | None = None) -> None:
        self._restack(1, then)

    def start_again(self, store: Store, home: Callable[["App"], ScreenBase]) -> None:
        """With another player's store. Nothing of the last one's stays, or is still to arrive."""
        self.screen.on_hide()
        self.screens.clear()
        self.tasks.close()
        self.next_puzzle.cancel()
        self.store.close()
        self._notices += self.store.take_notices()
        self.store, self.settings = store, store.load_settings()
        self._restack(0, home(self))

    def stop(self) -> None:
        """Close the window without a question. `routes.Quit` asks first, where it should."""
        self.running = False

    def focus(self, key: str | None) -> None:
        self.input.attention.focused = key

    def _restack(self, keep: int, screen: ScreenBase | None = None) -> None:
        if self.screens:
            self.screen.on_hide()
            self.screen.task.close()
            self._covered_focus[-1] = self.input.attention.focused
        self._toast = None
        del self.screens[keep:], self._covered_focus[keep:]
        if screen:
            self.screens.append(screen)
            self._covered_focus.append(screen.first_focus)
        self.input.reset(self._covered_focus[-1])
        self.redraw()
        self.screen.on_show()

    def toggle_projector(self) -> None:
        """It fills the screen, and lasts from puzzle to puzzle until the home screen."""
        self.projecting = not self.projecting
        if self.projecting:
            self._was_full_screen = self.window.full_screen
        if self.window.full_screen != (self.projecting or self._was_full_screen):
            self.window.toggle_full_screen()
        self.focus(self.screen.first_focus)
        self.redraw()

    # Settings

    @property
    def language(self) -> str:
        return self._language_for_this_run or self.settings.language or self._system_language

    def change(self, **changes: Any) -> None:
        """Change settings, and remember them."""
        if "language" in changes:
            self._language_for_this_run = None
        self.settings = dataclasses.replace(self.settings, **changes)
        self.store.save_settings(self.settings)
        self.redraw()

    # Telling the player

    def toast(self, message: Argument, button: Button | None = None) -> None:
        """A line that goes away by itself."""
        self._toast = overlays.Toast(message, time.monotonic() + (9 if button else 4), button)
        self.reader.announce(message)
        self.redraw()

    def sound(self, name: SoundName) -> None:
        if self.settings.sounds:
            self.sounds.play(name)

    # Time

    def tick(self) -> None:
        """Everything that happens with time rather than with input."""
        if self.projecting and len(self.screens) == 1:
            self.toggle_projector()
        if self.tasks.has_results:
            self.redraw()
            self.tasks.deliver()
        while self.reader.has_requests():
            if self.stale:
                self.paint()
            self.redraw()
            self.reader.answer()
        self._notices += self.store.take_notices()
        if self._toast and time.monotonic() > self._toast.until:
            self._toast = None
        explained = self.input.explained
        watched = (
            self.store.trouble,
            len(self._notices),
            self._toast,
            explained and explained.key,
        )
        if watched != self._watched:
            self._watched = watched
            self.redraw()
        self.screen.tick()

    def close(self) -> None:
        self.screen.on_hide()
        if self.window.chosen_size not in (None, self.settings.window):
            self.change(window=self.window.chosen_size)
        self.store.players.note_playing(self.store.player)
        self.tasks.close()
        self.sounds.close()
        self.reader.bridge = None  # on Windows and macOS it has hold of the window
        self.window.native.destroy()

    # Drawing

    def redraw(self) -> None:
        """The state has changed."""
        self.stale = self._has_changed = True

    def animate(self, seconds: float) -> None:
        """Redraw every frame for this long."""
        self.moving_until = max(self.moving_until, time.monotonic() + seconds)
        self.redraw()

    @property
    def look(self) -> Look:
        settings = self.settings
        text_scale = LARGE_TEXT if settings.large_text else 1.0
        chosen = None if settings.board_style == "auto" else settings.board_style
        theme = THEMES[settings.theme]
        look = Look(theme, self.language, text_scale, settings.pieces, chosen_board=chosen)
        look = look._replace(is_projected=self.window.enlarged)
        grounds = [screen for screen in self.screens if not screen.floats]
        return grounds[-1].styled(look) if grounds else look

    def canvas(self) -> Canvas:
        """The window's picture. A screen may touch up a part of it without a whole redraw."""
        self.unshown = True
        return Canvas(self.window.surface, self.window.scale, self.look, self.input.attention)

    @property
    def obscured(self) -> bool:
        """Whether something floats over the screen, which a touch-up would paint over."""
        return bool(self._toast or self.input.explained)

    def paint(self, has_pictures: bool = True) -> Canvas:
        is_moving = time.monotonic() < self.moving_until
        has_news = self._has_changed or (self._was_moving and not is_moving)
        self.stale, self._was_moving, self._has_changed = is_moving, is_moving, False
        self.window.note_redraw()
        self.input.attention.carrying = False
        self.window.surface.fill(THEMES[self.settings.theme].page)
        sprites.make_room_for(self.window.surface)
        warning = self._notices[0] if self._notices else self.store.trouble
        bottom = max(index for index, screen in enumerate(self.screens) if not screen.floats)
        for screen in self.screens[bottom:]:  # only the last canvas's controls are live
            self.window.enlarged = self.projecting and screen.can_be_projected
            canvas = self.canvas()
            canvas.has_pictures = has_pictures
            # Windows and macOS listen for any client and for good, and a read frame is slow.
            canvas.is_read = self.reader.listening and has_news
            height = overlays.banner_height(canvas, warning) if warning else 0
            banner, canvas.bounds = canvas.bounds.cut_top(height)
            screen.draw(canvas)
        if warning:
            dismiss = (lambda: self._notices.pop(0)) if self._notices else None
            overlays.draw_banner(canvas, banner, warning, dismiss)
        if self._toast:
            overlays.draw_toast(canvas, self._toast, lambda: setattr(self, "_toast", None))
        self._attend_to(canvas)
        return canvas

    def _attend_to(self, canvas: Canvas) -> None:
        input = self.input
        input.controls = canvas.controls
        if input.focused is None:
            stops = [control for control in canvas.controls if control.takes_focus]
            in_view = [c for c in stops if c.clip and c.clip.contains(c.rect.centre)]
            if fallback := input.find(self.screen.first_focus) or next(iter(in_view + stops), None):
                self.focus(fallback.key)
                self.redraw()
        self.reader.update(canvas, self.screen)
        focused = input.focused
        is_typed_in = focused and (focused.on_text or self.screen.takes_typing)
        self.window.expect_typing(focused.rect if focused and is_typed_in else None)
        if focused and input.attention.by_keyboard:
            overlays.draw_focus_ring(canvas, focused)
        if explained := input.explained:
            overlays.draw_tooltip(canvas, explained)
