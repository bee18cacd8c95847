"""The window itself: opening it, its scale, and its icon."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from game.model.geometry import Point, Rect
from game.model.message import UserError, say
from game.ui.toolkit.pieces import logo

Size = tuple[int, int]
USUAL_SIZE = (1120, 760)
SMALLEST_SIZE = (800, 600)  # unless the desktop is smaller still
# Every screen fits this many window units, so a small window need not shrink its text so far.
_LEAST_ROOM = (940, 705)
_PROJECTED_ROOM = (940, 560)  # with no header, a board and its column need less height
_TITLE_BAR, _TASK_BAR = 36, 52
_DESKTOP_FURNITURE = (40, _TITLE_BAR + _TASK_BAR)
_SECONDS_TO_COME_TO_REST = 0.08


def scale_for(pixels: Size, density: float = 1.0) -> float:
    """Pixels to a window unit."""
    usual = min(pixels[0] / USUAL_SIZE[0], pixels[1] / USUAL_SIZE[1])
    tight = min(pixels[0] / _LEAST_ROOM[0], pixels[1] / _LEAST_ROOM[1], 0.9 * density)
    return _stepped(max(usual, tight))


def _stepped(scale: float) -> float:
    return max(0.2, int(scale * 20 + 1e-6) / 20)


class Sizes(NamedTuple):
    """In points, as windows are measured."""

    opening: Size
    smallest: Size


def sizes_on(desktop: Size, remembered: Size | None, driver: str, density: float) -> Sizes:
    """`desktop` is as SDL's video `driver` gives it: in pixels on Windows, elsewhere in points."""
    points = [int(side / density) if driver == "windows" else side for side in desktop]
    room = points[0] - _DESKTOP_FURNITURE[0], points[1] - _DESKTOP_FURNITURE[1]
    # X11 tells nothing of a dense screen but its size.
    zoom = max(1.0, desktop[1] / 1200) if driver == "x11" else 1.0
    wanted = remembered or (int(USUAL_SIZE[0] * zoom), int(USUAL_SIZE[1] * zoom))

    def fitted(width: int, height: int) -> Size:
        width, height = max(width, SMALLEST_SIZE[0]), max(height, SMALLEST_SIZE[1])
        return min(width, room[0]), min(height, room[1])

    return Sizes(fitted(*wanted), fitted(*SMALLEST_SIZE))


def open_display() -> None:
    """Raises UserError where there is no screen to open a window on."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "cuadrados"  # pygame has put the script's name there
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        with without_driver_chatter():
            pygame.display.init()
    except pygame.error as error:
        raise UserError(say("ui.no_display")) from error
    driver = pygame.display.get_driver()
    # With no display SDL picks an invisible driver, and the game would run unseen for ever.
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        raise UserError(say("ui.no_display"))
    if driver == "x11" and sys.platform != "darwin":
        # Plain X11 drawing saves loading OpenGL, and about 90 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(350, 45)


class Window:
    """Screens draw on `surface`, and `show` puts it on the screen.

    While the player drags the window's edge, the last picture is stretched to fit, because
    drawing every piece at a new size takes longer than a frame.
    """

    def __init__(self, remembered: Size | None) -> None:
        """It stays hidden until `appear`: only a window can tell how dense the screen is."""
        open_display()
        self.native = pygame.Window("Cuadrados", hidden=True, resizable=True, allow_high_dpi=True)
        desktop, driver = pygame.display.get_desktop_sizes()[0], pygame.display.get_driver()
        sizes = sizes_on(desktop, remembered, driver, self._density)
        self.native.minimum_size, self.native.size = sizes.smallest, sizes.opening
        self.native.position = pygame.WINDOWPOS_CENTERED
        left, top = self.native.position
        top -= (_TASK_BAR - _TITLE_BAR) // 2
        # X11 places the title bar, where other systems place what is under it.
        self.native.position = left, (top - _TITLE_BAR if driver == "x11" else top)
        self.native.set_icon(logo(64))
        self.full_screen = False
        self.maximised = False
        self.enlarged = False  # for a projector
        self._last_picture: pygame.Surface | None = None
        self._redrawn = False  # as opposed to touched up, which is not worth copying
        self._typing = True
        self._resized_at = float("-inf")

    def appear(self) -> None:
        self.native.show()

    @property
    def chosen_size(self) -> Size | None:
        """The size to open at next time; None while the window fills the screen."""
        return None if self.full_screen or self.maximised else self.native.size

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def scale(self) -> float:
        if self.enlarged:
            width, height = self.surface.size
            return _stepped(min(width / _PROJECTED_ROOM[0], height / _PROJECTED_ROOM[1]))
        return scale_for(self.surface.size, self._density)

    def for_a_card(self, rect: Rect) -> Rect:
        """A box in the units of whatever floats over the screen, which is never enlarged."""
        factor = self.scale / scale_for(self.surface.size, self._density)
        return Rect(*(length * factor for length in rect))

    @property
    def _density(self) -> float:
        return self.surface.width / max(1, self.native.size[0])

    @property
    def resizing(self) -> bool:
        return time.perf_counter() - self._resized_at < _SECONDS_TO_COME_TO_REST

    def note_resize(self) -> None:
        if self._last_picture:
            self._resized_at = time.perf_counter()

    def note_redraw(self) -> None:
        self._redrawn = True
        self._resized_at = float("-inf")

    def show(self) -> None:
        surface, last = self.surface, self._last_picture
        if last and self.resizing:
            pygame.transform.scale(last, surface.size, surface)
            self.native.flip()
            return
        self.native.flip()
        if not last or last.size != surface.size:
            self._last_picture = surface.copy()
        elif self._redrawn:
            last.blit(surface)
        self._redrawn = False

    def to_units(self, position: tuple[int, int]) -> Point:
        factor = self._density / self.scale
        return position[0] * factor, position[1] * factor

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def expect_typing(self, field: Rect | None) -> None:
        """Only then does SDL tell what a key types; elsewhere an input method would eat shortcuts.

        A held key repeats on macOS either way, as SDL 2 turns its accent pop-up off.
        """
        if field:
            points = self.scale / self._density
            pygame.key.set_text_input_rect([round(length * points) for length in field])
        if bool(field) != self._typing:
            self._typing = bool(field)
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()


@contextmanager
def without_driver_chatter() -> Iterator[None]:
    """ALSA and Wayland write to standard error when they find no device."""
    try:
        standard_error = os.dup(2)
    except OSError:  # there is none
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
        os.close(nowhere)
