"""The player's settings, and their file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from game.formats.paper.options import PAPERS
from game.kinds.registry import KINDS
from game.model.puzzle import LEVELS
from game.storage.folder import DataFolder, unreadable
from game.storage.json_file import Fields, Format, NewerError
from game.text.catalogue import LANGUAGES

SETTINGS = Format("cuadrados-settings", migrations=())

Choice = tuple[str, int, str, *tuple[str, ...]]  # kind, size, level, and details such as "up_to.20"

_MOST_ITEMS = 100
_WIDEST_WINDOW = 32_767


def _is_language(value: object) -> bool:
    return value in (None, *LANGUAGES)


def _is_paper(value: object) -> bool:
    return isinstance(value, str) and value in PAPERS


def _is_folder(value: object) -> bool:
    return value == "" or (isinstance(value, str) and Path(value).is_absolute())


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _is_window(value: object) -> bool:
    match value:
        case (width, height):
            return all(type(side) is int and 0 < side <= _WIDEST_WINDOW for side in (width, height))
    return value is None


def _is_code(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9A-Z-]{0,4000}(;.{0,4000})?", value))


def _is_choice(value: object) -> bool:
    match value:
        case (str(kind), int(size), str(level), *_) if kind in KINDS:
            return LEVELS.get(level) in KINDS[kind].offers.get(size, ())
    return False


@dataclass(frozen=True)
class Settings:
    """A setting is a flag, a choice, or names its check."""

    language: Annotated[str | None, _is_language] = None  # None is the system's
    theme: Literal["light", "dark"] = "light"
    board_style: Literal["auto", "tiles", "soft", "ink"] = "auto"
    pieces: Literal["digits", "shapes", "plain"] = "digits"
    large_text: bool = False
    mistakes: Literal["off", "rules", "solution"] = "rules"
    line_sums: Literal["auto", "needs", "total", "none"] = "auto"
    tidy_notes: bool = True
    piece_first: bool = False  # a click in the tray picks the piece up
    clock: bool = True
    animations: bool = True
    sounds: bool = True
    window: Annotated[tuple[int, int] | None, _is_window] = None
    last_choice: Annotated[tuple[Choice, ...], _is_list] = ()  # the most recent first
    paper: Annotated[str, _is_paper] = "a4"
    draft: Annotated[str, _is_code] = ""  # the clues in the editor; it starts with a share code
    pack_folder: Annotated[str, _is_folder] = ""  # where the class pack was last saved

    @property
    def inherited(self) -> "Settings":
        """What a new player takes over from the one who adds them."""
        return Settings(self.language, sounds=self.sounds, window=self.window, paper=self.paper)


def _allows(annotation: Any, value: object) -> bool:
    if annotation is bool:
        return type(value) is bool
    if get_origin(annotation) is Literal:
        return value in get_args(annotation)
    _, check = get_args(annotation)
    return bool(check(value))


def _understood(fields: Fields) -> Fields:
    """The members whose values this version knows. The others are left to their defaults."""
    known = {
        name: _frozen(fields[name])
        for name, annotation in Settings.__annotations__.items()
        if name in fields and _allows(annotation, fields[name])
    }
    # A choice that is not on offer is dropped rather than refused: offers change between versions.
    choices = known.get("last_choice", ())[:_MOST_ITEMS]
    return known | {"last_choice": tuple(map(_frozen, filter(_is_choice, choices)))}


def _frozen(value: Any) -> Any:
    return tuple(value) if type(value) is list else value


def _parse(data: bytes, _: Path) -> Fields:
    return SETTINGS.read(data)


class SettingsFile:
    """Writes only what this window has changed.

    So two windows keep each other's choices, and what a later version has put there stays.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.root / "settings.json"
        self._base: Settings | None = None  # ours, when they were last read or written

    def read(self) -> Settings:
        fields = self._folder.read_if_usable(self._path, _parse) or {}
        self._base = Settings(**_understood(fields))
        return self._base

    def write(self, ours: Settings) -> None:
        folder = self._folder
        with folder.locked(self._path):
            try:
                fields = folder.read_to_replace(self._path, _parse) or {}
            except NewerError as error:
                folder.tell(unreadable(self._path, error))
                return
            base = vars(self._base) if fields and self._base else {}
            for name, value in (vars(Settings()) | _understood(vars(ours))).items():
                if name not in base or base[name] != getattr(ours, name):
                    fields[name] = value
            for path in (self._path, folder.backup_of(self._path)):
                folder.write(path, SETTINGS.encode(fields), sync=True)
        self._base = ours
