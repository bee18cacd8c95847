"""From starting Python to the first frame, beside an earlier release and a bare pygame window."""

import subprocess
from collections.abc import Iterator
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.desktop import ROOT, Environment, desktop, python
from benchmarks.figures import Figure, MissingError, ms, seconds

BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1120, 760))
window.get_surface().fill("white")
window.flip()
"""
_GAME = "from game.cli.main import main; main([])"
_STOP_AT_THE_FIRST_FRAME = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
_LAUNCHES = 60
_RELEASE = "4d2358e"  # version 1, with seven kinds


def launching() -> Iterator[Figure]:
    with desktop() as empty, desktop(saved_games=1000) as full, TemporaryDirectory() as folder:
        earlier = empty | {"PYTHONPATH": folder, "XDG_DATA_HOME": folder}
        _check_out(_RELEASE, folder)
        rivals = [(BARE_WINDOW, empty), (_GAME, earlier), (_GAME, empty), (_GAME, full)]
        # In turns, so that a busy moment slows them all. The first turn compiles the bytecode.
        turns = [[_launch(*rival) for rival in rivals] for _ in range(_LAUNCHES + 1)][1:]
    bare, release, game, crowded = map(median, zip(*turns, strict=True))
    yield Figure(
        f"Launch to first frame against {_RELEASE}",
        f"{game / release:.2f} times ({ms(game)}; then {ms(release)}; a bare window {ms(bare)})",
        "≤ 1 times",
        game <= release,
    )
    yield Figure(
        "The same with 1,000 saved games, against none",
        f"{crowded / game:.2f} times ({ms(crowded)})",
        "≤ 1.2 times",
        crowded / game <= 1.2,
    )


def _check_out(commit: str, folder: str) -> None:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise MissingError(f"this is no clone with the commit {commit} in its history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def _launch(program: str, environment: Environment) -> float:
    command = python("-P", "-c", _STOP_AT_THE_FIRST_FRAME + program)
    return seconds(partial(subprocess.run, command, env=environment, check=True))
