"""The translations: `assets/translations/<language>/<area>.toml`, each read when first needed.

The key `terms.level.easy` is `level.easy` in `terms.toml`. A table that has `one` and `other` is
one entry with its plural forms.
"""

import locale
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from game.model.assets import ASSETS

LANGUAGES = {"en": "English", "es": "Español"}
DECIMAL_COMMA = {"es"}
TRANSLATIONS = ASSETS / "translations"

Template = str | dict[str, str]


def template(language: str, key: str, count: object = None) -> str:
    entry = area(language, key.partition(".")[0])[key]
    return entry if isinstance(entry, str) else entry["one" if count == 1 else "other"]


@cache
def area(language: str, name: str) -> dict[str, Template]:
    with (TRANSLATIONS / language / f"{name}.toml").open("rb") as file:
        return dict(_flatten(name, tomllib.load(file)))


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language that we speak, from the environment and then from `preferred`."""
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    posix = next((os.environ[name] for name in variables if os.environ.get(name)), "")
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), posix, *preferred]
    if not posix:  # as on Windows, which spells it "Spanish_Mexico"
        wishes.append((locale.getlocale()[0] or "").replace("Spanish", "es"))
    codes = (re.split("[-_.@]", wish)[0].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def _flatten(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, Template]]:
    for name, value in table.items():
        if isinstance(value, str) or value.keys() == {"one", "other"}:
            yield f"{prefix}.{name}", value
        else:
            yield from _flatten(f"{prefix}.{name}", value)
