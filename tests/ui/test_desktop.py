"""The window on other people's computers: their screens, keyboards, mice and sound."""

import os
import time
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from packaging.requirements import Requirement

from game.model.budget import Budget, OutOfBudgetError
from game.play.clock import Clock
from game.ui import loop, sounds
from game.ui.screens.printing import dialogs
from game.ui.screens.prompts import Prompt
from game.ui.toolkit import keys
from game.ui.toolkit.keys import Key, read_key
from game.ui.window import sizes_on
from tests.deals import deal


@pytest.mark.parametrize(
    ("driver", "desktop", "density", "remembered", "opening", "smallest"),
    [
        ("x11", (1366, 768), 1, None, (1120, 680), (800, 600)),
        ("x11", (1920, 1080), 1, (3000, 700), (1880, 700), (800, 600)),
        ("x11", (1920, 1080), 1, (870, 424), (870, 600), (800, 600)),
        ("x11", (3840, 2160), 1, None, (2016, 1368), (800, 600)),
        ("x11", (910, 512), 1, None, (870, 424), (800, 424)),
        ("wayland", (960, 540), 2, (1120, 760), (920, 452), (800, 452)),
        ("cocoa", (2560, 1440), 2, None, (1120, 760), (800, 600)),
        ("windows", (1920, 1080), 1.5, None, (1120, 632), (800, 600)),
        ("windows", (1366, 768), 1.5, None, (870, 424), (800, 424)),
        ("windows", (3840, 2160), 2, None, (1120, 760), (800, 600)),
    ],
)
def test_the_window_fits_the_desktop(driver, desktop, density, remembered, opening, smallest):
    assert sizes_on(desktop, remembered, driver, density) == (opening, smallest)


def test_a_maximised_size_is_not_remembered(launch):
    launch((900, 640))
    ui = launch((1024, 740))
    ui.send(pygame.WINDOWMAXIMIZED)
    ui = launch((880, 620))
    assert ui.app.settings.window == (900, 640)
    ui.send(pygame.WINDOWMAXIMIZED)
    ui.send(pygame.WINDOWRESTORED)
    assert launch().app.settings.window == (880, 620)


def key_down(name, mod=0):
    code, scancode = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
    return pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod)


@pytest.mark.parametrize(
    ("on_a_mac", "name", "mod", "key"),
    [
        (False, "KP_4", pygame.KMOD_NUM, Key("4", digit="4")),
        (False, "KP_4", 0, Key("left")),
        (False, "KP_9", 0, Key("pageup")),
        (False, "KP_PERIOD", 0, Key("delete")),
        (False, "4", 0, Key("4", digit="4")),
        (False, "4", pygame.KMOD_LGUI, Key("4", digit="4")),
        (False, "4", pygame.KMOD_LALT, None),
        (True, "KP_4", 0, Key("4", digit="4")),
        (True, "4", pygame.KMOD_LCTRL, Key("4", ctrl=True, digit="4")),
        (True, "4", pygame.KMOD_LGUI, Key("4", ctrl=True, digit="4")),
        (True, "LEFT", pygame.KMOD_LALT, Key("left")),
    ],
)
def test_keys_are_read_as_each_keyboard_means_them(monkeypatch, on_a_mac, name, mod, key):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(keys, "_ON_A_MAC", on_a_mac)
    pygame.display.init()
    event = key_down(name, mod)
    assert read_key(event) == key


def test_sdl_is_asked_for_a_macs_right_click_and_an_input_methods_lists(launch, monkeypatch):
    hints = ("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "SDL_IME_SHOW_UI")
    for hint in hints:
        monkeypatch.delenv(hint, raising=False)
    launch()
    assert [os.environ[hint] for hint in hints] == ["1", "1"]


def test_a_touchpad_scrolls_as_far_as_a_wheel(ui):
    turned = []
    ui.app.input.controls[0].on_wheel = turned.append
    ui.send(pygame.MOUSEWHEEL, y=-1, precise_y=-0.25)  # the last of four quarters of a notch
    assert turned == [-1]


def test_an_input_method_composes_in_the_field(ui, monkeypatch):
    places, names = [], []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    ui.app.push(Prompt(ui.app, "Title", "Label", "ad", names.append))
    ui.press("left")
    assert places[-1] == [round(length) for length in ui.control("text").rect]
    ui.send(pygame.TEXTEDITING, text="bc", start=2, length=0)
    ui.press("backspace", "return")
    assert "abcd" in ui.text()
    ui.write("ñ")
    ui.press("return")
    assert names == ["añd"]


@pytest.mark.parametrize("devices", [0, 1])
def test_windows_is_asked_for_a_sound_device_before_sdl_is(monkeypatch, devices):
    opened, winmm = [], SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    ctypes = SimpleNamespace(windll=SimpleNamespace(winmm=winmm))
    monkeypatch.setattr(sounds, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(sounds, "ctypes", ctypes, raising=False)
    monkeypatch.setattr(pygame.mixer, "init", lambda: opened.append(True))
    sounds.Sounds().tick(stand_by=True)
    assert len(opened) == devices


def test_a_time_limit_does_not_wait_for_windows_coarse_clock(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0.0156)
    budget, started = Budget(seconds=0.001), time.perf_counter()
    with pytest.raises(OutOfBudgetError):
        while time.perf_counter() < started + 1:
            budget.spend()


@pytest.mark.parametrize("is_read", [False, True])
def test_an_untouched_game_wakes_for_each_second_and_at_once_for_input(ui, monkeypatch, is_read):
    ui.app.reader.listening = is_read
    game, now, steps = ui.play(deal("latin", 4, "easy")), [time.perf_counter() + 60], []
    started, step = now[0], ui.loop.step

    def sleep(seconds):
        now[0] += seconds
        if now[0] > started + 4.5:
            pygame.event.post(pygame.Event(pygame.QUIT))

    def counted_step():
        step()
        steps.append((round(now[0] - started, 1), ui.screen._time_shown))

    monkeypatch.setattr(loop, "time", SimpleNamespace(sleep=sleep, perf_counter=lambda: now[0]))
    monkeypatch.setattr(ui.loop, "step", counted_step)
    monkeypatch.setattr(ui.app, "go", lambda quit: ui.app.stop())
    game.clock = Clock(0.1, lambda: now[0] + 1e-6 * len(steps))
    ui.loop.run()
    seconds = [(0, "0:00"), (0.9, "0:01"), (1.9, "0:02"), (2.9, "0:03"), (3.9, "0:04")]
    assert len(steps) > 4.5 / loop.DOZE if is_read else steps == [*seconds, (4.6, "0:04")]


def test_the_pictures_follow_the_first_frame_at_once(ui, monkeypatch):
    def pixels():
        return pygame.image.tobytes(ui.app.window.surface, "RGB")

    def show():
        shown.append(pixels())
        ui.app.running = len(shown) < 2

    ui.until(lambda: not ui.app.tasks.busy)
    ui.app.paint()
    whole, shown = pixels(), []
    monkeypatch.setattr(ui.app.window, "show", show)
    loop.Loop(ui.app).run()
    assert [frame == whole for frame in shown] == [False, True]


def test_no_reportlab_that_needs_a_compiler_is_allowed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    needs = {need.name: need for need in map(Requirement, project["project"]["dependencies"])}
    assert "4.0.0" not in needs["reportlab"].specifier


def test_a_windows_bundle_keeps_its_libraries_from_the_pdf_viewer(monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(SetDllDirectoryW=calls.append)
    monkeypatch.setattr(dialogs, "sys", SimpleNamespace(platform="win32", _MEIPASS="bundle"))
    monkeypatch.setattr(dialogs, "os", SimpleNamespace(startfile=calls.append))
    monkeypatch.setattr(dialogs.ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    dialogs.open_in_viewer("sheet.pdf")
    assert calls == [None, "sheet.pdf", "bundle"]
