"""Where a screen can lead, as data, which `navigation` follows.

Outside `screens`, only `navigation` may import a screen. Inside it, screens import the dialogs and
parts that they share, but never in a loop, so routes let two screens lead to each other.

The commands build some of these too, so nothing here may import pygame.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.course.chapters import Part
from game.making.diagnosis import Diagnosis
from game.making.generator import Request
from game.model.grid import Grid
from game.model.message import Argument, Message
from game.model.puzzle import Deal, Puzzle
from game.photo.grid import PhotoGrid
from game.play.game import Game
from game.storage.players import Player


class Play(NamedTuple):
    """A new game that was `dealt`, if it is left untouched, gives way to the next such game."""

    game: Game
    dealt: bool = False


class Resume(NamedTuple):
    """With no id, the last unfinished game."""

    game_id: str | None = None


class StepThrough(NamedTuple):
    """The worked solution of a finished game, which ended in the `square`."""

    deal: Deal
    square: Grid


class NewGame(NamedTuple):
    """`daily` is the ISO date, for that day's puzzle."""

    request: Request
    seed: int | str | None = None
    daily: str | None = None


class Course(NamedTuple):
    pass


class CoursePart(NamedTuple):
    part: Part


class Practise(NamedTuple):
    """A drill, which also offers whole puzzles."""

    kind: str
    technique: str


class ChooseGame(NamedTuple):
    kind: str | None = None


class Help(NamedTuple):
    kind: str | None = None
    technique: str | None = None


class Editor(NamedTuple):
    """What is `brought` takes the place of the last draft, which Undo brings back."""

    brought: Diagnosis | None = None


class Print(NamedTuple):
    """With a `deal`, it offers to print that puzzle."""

    deal: Deal | None = None


class Share(NamedTuple):
    """Offers a board as SVG, PNG or text. A full square is a puzzle whose every cell is a clue.

    `grid` is a position, with the entries too. `name` is for the file, in place of the kind's.
    `key` says what its colours stand for.
    With a `deal`, it offers the answer too.
    """

    puzzle: Puzzle
    grid: Grid | None = None
    name: Argument = ""
    key: Argument = ""
    deal: Deal | None = None


class OpenText(NamedTuple):
    """Grid text, a share code or a saved game."""

    text: str


class OpenFile(NamedTuple):
    path: Path


class OpenSource(NamedTuple):
    """What the `open` command has read, and what its flags say of it."""

    text: str
    kind: str | None = None
    numbers: tuple[str, ...] | None = None
    sum: str = ""


class OpenPicture(NamedTuple):
    """A file or what it holds, and what the flags of `open` say of it."""

    source: Path | bytes
    kind: str | None = None
    numbers: tuple[str, ...] | None = None
    sum: str = ""


class CheckPhoto(NamedTuple):
    """The editor, with what was read from a picture, and any `kind` that was asked for."""

    grid: PhotoGrid
    puzzle: Puzzle
    kind: str | None = None


class ChooseFile(NamedTuple):
    """With a suggested name, a file to write: `done` is also told whether it may be replaced."""

    title: Argument
    suggested_name: str | None
    done: Callable[[Path, bool], object]
    folder: Path | None = None  # to start in, rather than the last one


class LastFolder:
    """Where the next chooser opens."""

    path: Path | None = None


class Complaint(NamedTuple):
    message: Message


class ChangeSettings(NamedTuple):
    pass


class Saves(NamedTuple):
    pass


class Calendar(NamedTuple):
    pass


class Statistics(NamedTuple):
    pass


class Workshop(NamedTuple):
    pass


class ChoosePlayer(NamedTuple):
    pass


class PlayAs(NamedTuple):
    """Opens the player's home screen, or else the list of players again."""

    player: Player
    keeps_choosing: bool = False


class Quit(NamedTuple):
    pass


Start = NewGame | Resume | OpenSource | OpenPicture | None  # what the window opens onto
Route = (
    Play
    | Resume
    | StepThrough
    | NewGame
    | Course
    | CoursePart
    | Practise
    | ChooseGame
    | Help
    | Editor
    | Print
    | Share
    | OpenText
    | OpenFile
    | OpenPicture
    | CheckPhoto
    | ChooseFile
    | Complaint
    | ChangeSettings
    | Saves
    | Calendar
    | Statistics
    | Workshop
    | ChoosePlayer
    | PlayAs
    | Quit
)
