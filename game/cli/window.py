"""The commands that open the window, and the only ones that import pygame."""

from argparse import Namespace
from pathlib import Path

from game.cli.console import Console
from game.cli.parameters import NEW_PUZZLE, SOURCE, request_from
from game.cli.parsing import Command, Parameter
from game.formats.errors import PictureError
from game.ui.routes import NewGame, OpenPicture, OpenSource, Resume, Start


def _play(arguments: Namespace, console: Console) -> int:
    return _launch(NewGame(request_from(arguments, console), arguments.seed), console)


def _resume(arguments: Namespace, console: Console) -> int:
    return _launch(Resume(arguments.id), console)


def _open(arguments: Namespace, console: Console) -> int:
    from game.formats.sources import read_source

    flags = arguments.kind, arguments.numbers, arguments.sum
    try:
        start: Start = OpenSource(read_source(arguments.source), *flags)
    except PictureError:
        if arguments.source == "-":
            raise
        start = OpenPicture(Path(arguments.source), *flags)
    return _launch(start, console)


def _launch(start: Start, console: Console) -> int:
    from game.ui.launch import run

    return run(start, console.asked_language, console.player)


HOME = Command((), lambda _, console: _launch(None, console))
PLAY = Command(NEW_PUZZLE, _play)
RESUME = Command((Parameter("id", str),), _resume)
OPEN = Command(SOURCE, _open)
