"""The translations: `assets/translations/<language>/<area>.toml`, each read when first needed.

The key `terms.level.easy` is `level.easy` in `terms.toml`. A table that has `one` and `other` is
one entry with its plural forms.

An entry that calls the pieces colours has a second wording, in digits. `digits.toml` holds the
words to exchange, and the few entries for which that is not enough. Likewise `products.toml` holds
the entries that a square of products words otherwise.
"""

import locale
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from game.model.assets import ASSETS
from game.model.message import OF_PRODUCTS

LANGUAGES = {"en": "English", "es": "Español"}
DECIMAL_COMMA = {"es"}
TRANSLATIONS = ASSETS / "translations"

Template = str | dict[str, str]

# The keys in which a colour is a piece. Elsewhere it may be paint, or a printer's ink.
_ABOUT_PIECES = re.compile(
    r"colour\.|course\.(how|wrong)\.|editor\.(none|regions\.unfillable)|play\.tray\."
    r"|terms\.(every\.|kind\.\w+\.(easy|medium|hard|expert))"
)
_WORD = re.compile(r"(?<!\{)\b\w+")


def template(language: str, key: str, count: object = None, in_digits: bool = False) -> str:
    if key.startswith(OF_PRODUCTS) and key not in area(language, "products"):
        key = key.removeprefix(OF_PRODUCTS)
    entry = _in_digits(language, key) if in_digits else area(language, key.partition(".")[0])[key]
    return entry if isinstance(entry, str) else entry["one" if count == 1 else "other"]


@cache
def _in_digits(language: str, key: str) -> Template:
    if instead := area(language, "digits").get(f"digits.instead.{key}"):
        return instead
    entry = area(language, key.partition(".")[0])[key]
    if not _ABOUT_PIECES.match(key):
        return entry
    if isinstance(entry, str):
        return _exchanged(entry, language)
    return {form: _exchanged(text, language) for form, text in entry.items()}


def _exchanged(text: str, language: str) -> str:
    words: dict[str, str] = {}
    for count in (1, 2):
        old = template(language, "digits.colour", count)
        new = template(language, "digits.number", count)
        words |= {old: new, old.capitalize(): new.capitalize()}
    return _WORD.sub(lambda word: words.get(word[0], word[0]), text)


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
