"""The translations: `assets/translations/<language>/<area>.toml`, each read when first needed.

The key `terms.level.easy` is `level.easy` in `terms.toml`. A table that has `one` and `other` is
one entry with its plural forms.
"""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from game.model.assets import ASSETS
from game.text.parsed import read_toml

LANGUAGES = {"en": "English", "es": "Español"}
TRANSLATIONS = ASSETS / "translations"

Entry = str | dict[str, str]


def template(language: str, key: str, count: object = None) -> str:
    entry = area(language, key.partition(".")[0])[key]
    return entry if isinstance(entry, str) else entry["one" if count == 1 else "other"]


@cache
def area(language: str, name: str) -> dict[str, Entry]:
    return dict(_flatten(name, read_toml(TRANSLATIONS / language / f"{name}.toml")))


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language that we speak, from the environment and then from `preferred`."""
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    posix = next((os.environ[name] for name in variables if os.environ.get(name)), "")
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), posix, *preferred]
    if not posix:  # as on Windows
        import locale

        wishes.append((locale.getlocale()[0] or "").replace("Spanish", "es"))
    return next((wish[:2].lower() for wish in wishes if wish[:2].lower() in LANGUAGES), "en")


def _flatten(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, Entry]]:
    for name, value in table.items():
        if isinstance(value, str) or value.keys() == {"one", "other"}:
            yield f"{prefix}.{name}", value
        else:
            yield from _flatten(f"{prefix}.{name}", value)
