"""Thousands of random clicks, keys and resizes, through the real event loop."""

import os
import sys
import time
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import count
from pkgutil import walk_packages
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.kinds.registry import KINDS
from game.making.diagnosis import diagnose
from game.model.geometry import Rect
from game.storage.players import Players
from game.storage.store import Store
from game.ui import screens
from game.ui.loop import Loop
from game.ui.screens.editor import live_check
from game.ui.screens.files import FileChooser
from game.ui.screens.play.screen import PlayScreen
from game.ui.tasks import Task
from game.ui.worker import Worker
from tests.deals import deal

KEYS = [
    *"1234567890-hhhhmnpur",
    *["up", "down", "left", "right", "tab", "tab", "shift+tab", "return", "return", "space"],
    *["escape", "backspace", "delete", "pageup", "pagedown", "home", "end", "f1", "f5"],
    *[f"ctrl+{key}" for key in "12zyncvpoa,"],
]
TEXTS = ["a", "5..13", "{x}", "ñ\0\u202e😀", "9" * 70, " "]
TIMED_BY_FRAMES = ("game.ui.", "game.workshop.", "tests.ui.driver")
SEEDS = int(os.environ.get("CUADRADOS_MONKEYS", 2))


def random_event(ui, rng):
    width, height = ui.app.window.surface.size
    anywhere = rng.randrange(-5, width + 5), rng.randrange(-5, height + 5)
    rect = rng.choice([control.rect for control in ui.app.input.controls] or [Rect(0, 0, 9, 9)])
    aimed = ui.pixel((rect.x + rng.random() * rect.width, rect.y + rng.random() * rect.height))
    button = rng.choice([1, 1, 1, 3])
    match rng.choices("kcdpmwtrf", [40, 34, 4, 4, 5, 4, 4, 1, 1])[0]:
        case "k":
            ui.tap(rng.choice(KEYS))
        case "c" | "d" as gesture:
            end = aimed if gesture == "c" else anywhere
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=aimed, button=button))
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=end))
            ui.send(pygame.MOUSEBUTTONUP, pos=end, button=button)
        case "p":
            ui.send(
                rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=aimed, button=button
            )
        case "m":
            ui.send(pygame.MOUSEMOTION, pos=anywhere)
        case "w":
            ui.send(pygame.MOUSEWHEEL, y=rng.randint(-9, 9))
        case "t":
            ui.write(rng.choice(TEXTS))
        case "r" if not ui.app.window.full_screen:
            ui.resize((rng.randrange(800, 1400), rng.randrange(600, 900)))
        case "f":
            ui.send(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))


def go_to(ui, game):
    """Once any PDF is written, since the word of that would cover the game."""
    while ui.app.tasks.busy_in_threads:
        ui.loop.step()
    return ui.play(game)


@pytest.fixture
def repeatable(monkeypatch):
    """The window's time passes by frames, and background work ends at every third, in order."""
    frames, waiting, seeds = [], [], count()
    step, in_thread, seed = Loop.step, Task._in_thread, Random.seed

    def step_in_order(loop):
        frames.append(None)
        while waiting and len(frames) % 3 == 0:
            task, turn, *rest = waiting.pop(0)
            if task._current is turn:
                in_thread(task, turn, *rest)
        step(loop)

    def here(work, each):
        outcome = work()
        return list(map(each, outcome)) if isinstance(outcome, Iterator) else outcome

    def now():
        return len(frames) / 10

    for screen in walk_packages(screens.__path__, "game.ui.screens."):
        import_module(screen.name)
    clock = SimpleNamespace(monotonic=now, perf_counter=now, sleep=lambda _: None)
    for name, module in list(sys.modules.items()):
        if name.startswith(TIMED_BY_FRAMES) and vars(module).get("time") is time:
            monkeypatch.setattr(module, "time", clock)
    at_once = SimpleNamespace(Thread=lambda target, daemon: SimpleNamespace(start=target))
    monkeypatch.setattr("game.ui.tasks.threading", at_once)
    monkeypatch.setattr(Worker, "calling", lambda _, work, each=id: partial(here, work, each))
    monkeypatch.setattr(Task, "_in_thread", lambda *work: waiting.append(work))
    # The editor's count has no limit, and here nothing could cancel it.
    monkeypatch.setattr(live_check, "diagnose", lambda puzzle, most=1: diagnose(puzzle, most))
    monkeypatch.setattr(Loop, "step", step_in_order)
    monkeypatch.setattr(Random, "seed", lambda rng, a: seed(rng, next(seeds) if a is None else a))


@pytest.mark.usefixtures("repeatable")
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_input_breaks_nothing(launch, home, tmp_path, monkeypatch, seed):
    # Whatever it exports or prints stays in the test's folder, and no viewer opens.
    monkeypatch.setattr("game.ui.screens.files.FileChooser._go_to", _stay_in(tmp_path))
    monkeypatch.setattr("game.ui.screens.printing.dialogs.open_in_viewer", lambda path: None)
    rng, ui = Random(seed), launch((800, 600), animations=True, sounds=True)
    games, brought = [], []
    kinds = list(KINDS.values())[seed % 2 :: 2]
    for turn in range(120 * len(kinds)):
        if turn % 120 == 0:
            kind = kinds[turn // 120]
            size = kind.nearest_size(rng.choice([4, 6, 9]))
            games.append(go_to(ui, deal(kind.name, size, "easy")))
            brought.append(games[-1])
        elif turn % 120 == 80:
            ui.app.go_home()
            ui.settle()
        elif turn % 120 < 80 and turn % 20 == 0 and not isinstance(ui.screen, PlayScreen):
            go_to(ui, games[-1])  # or it would spend its whole time in the menus
        random_event(ui, rng)
        if isinstance(ui.screen, PlayScreen):
            game = ui.game
            games += [game] * (game not in games)
            assert all(clue in (None, now) for clue, now in zip(game.clues, game.grid, strict=True))
    launch()
    saved = []
    for player in Players(home).everyone():  # it may have added one, and played as them
        store = Store(home, player)
        for summary in store.deleted():
            store.restore(summary.id)
        saved += [(each.id, store.open(each.id).cells) for each in store.summaries()]
        assert store.take_notices() == []
        store.close()
    assert sum(len(game.moves) for game in games) > 10
    for game in {game.id: game for game in games}.values():
        if game.moves or game in brought:  # a dealt game with no move gives way to the next
            assert (game.id, game.cells) in saved


def _stay_in(folder):
    usual = FileChooser._go_to
    return lambda chooser, _: usual(chooser, folder)
