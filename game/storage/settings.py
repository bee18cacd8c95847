"""The player's settings, and their file."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from game.kinds.registry import KINDS
from game.model.puzzle import LEVELS
from game.storage import disk
from game.storage.envelope import Format, NewerError, UnusableError, members, require
from game.storage.vault import Vault, unreadable
from game.text.catalogue import LANGUAGES

SETTINGS = Format("cuadrados-settings", migrations=())

_MOST_ITEMS = 100
_WIDEST_WINDOW = 32_767


@dataclass(frozen=True)
class Settings:
    """Each default is what a new player gets."""

    language: str | None = None  # None is the system's
    theme: Literal["light", "dark"] = "light"
    pieces: Literal["digits", "shapes", "plain"] = "digits"
    large_text: bool = False
    mistakes: Literal["off", "rules", "solution"] = "rules"
    tidy_notes: bool = True
    animations: bool = True
    sounds: bool = True
    window: tuple[int, int] | None = None
    lessons_offered: tuple[str, ...] = ()  # names of kinds
    last_choice: tuple[tuple[str, int, str], ...] = ()  # kind, size and level; most recent first
    paper: Literal["a4", "letter"] = "a4"
    draft: str = ""  # the share code of the clues in the editor


def _is_flag(value: object) -> bool:
    return type(value) is bool


def _is_window(value: object) -> bool:
    match value:
        case (width, height):
            return all(type(side) is int and 0 < side <= _WIDEST_WINDOW for side in (width, height))
    return value is None


def _is_code(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9A-Z-]{0,4000}", value))


def _is_kind(value: object) -> bool:
    return isinstance(value, str) and value in KINDS


def _is_choice(value: object) -> bool:
    match value:
        case (str(kind), int(size), str(level)) if kind in KINDS:
            return LEVELS.get(level) in KINDS[kind].offers.get(size, ())
    return False


_SINGLE: dict[str, Callable[[Any], bool]] = {
    "language": (None, *LANGUAGES).__contains__,
    "theme": ("light", "dark").__contains__,
    "pieces": ("digits", "shapes", "plain").__contains__,
    "large_text": _is_flag,
    "mistakes": ("off", "rules", "solution").__contains__,
    "tidy_notes": _is_flag,
    "animations": _is_flag,
    "sounds": _is_flag,
    "window": _is_window,
    "draft": _is_code,
    "paper": ("a4", "letter").__contains__,
}
# An item that is not on offer is dropped rather than refused: offers change between versions.
_LISTS = {"lessons_offered": _is_kind, "last_choice": _is_choice}


def encode_settings(settings: Settings) -> bytes:
    """A value that reading would refuse is left out, and so comes back as its default."""
    given = vars(settings)
    fields = {name: given[name] for name, is_valid in _SINGLE.items() if is_valid(given[name])}
    fields |= {name: _valid_items(name, given[name]) for name in _LISTS}
    return SETTINGS.seal([members(fields).encode()])


def read_settings(data: bytes, _: Path | None = None) -> Settings:
    fields = SETTINGS.read(data)
    given = {}
    for name in _SINGLE.keys() & fields.keys():
        require(_SINGLE[name](fields[name]), name)
        given[name] = _frozen(fields[name])
    for name in _LISTS.keys() & fields.keys():
        require(type(fields[name]) is list, name)
        given[name] = _valid_items(name, fields[name])
    return Settings(**given)


def _valid_items(name: str, items: Any) -> tuple[Any, ...]:
    return tuple(map(_frozen, filter(_LISTS[name], items[:_MOST_ITEMS])))


def _frozen(value: Any) -> Any:
    return tuple(value) if type(value) is list else value


class SettingsFile:
    """Writes only what this window has changed, so two windows keep each other's choices."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._path = vault.folder / "settings.json"
        self._base: Settings | None = None  # ours, when they were last read or written

    def read(self) -> Settings:
        settings = Settings()
        try:
            settings = self._vault.read(self._path, read_settings)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, UnusableError) as error:
            self._vault.tell(unreadable(self._path, error))
        self._base = settings
        return settings

    def write(self, ours: Settings) -> None:
        with disk.locked(self._vault.folder):
            try:
                theirs = self._vault.read_before_writing(self._path, read_settings)
            except NewerError as error:
                self._vault.tell(unreadable(self._path, error))
                return
            merged = ours
            if theirs and self._base:
                changes = {k: v for k, v in vars(ours).items() if v != getattr(self._base, k)}
                merged = replace(theirs, **changes)
            self._vault.write(self._path, encode_settings(merged))
        self._base = ours
