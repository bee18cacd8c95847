import pytest

from game.kinds.registry import KINDS
from game.model.message import Colour, Series, say
from game.model.puzzle import Level
from game.model.units import diagonals, rows_and_columns
from game.text.catalogue import LANGUAGES, TRANSLATIONS, area, system_language
from game.text.sentences import BETWEEN_WORDS, PLACEHOLDER, duration, plain
from tests.text.keys import keys_in_use

AREAS = sorted({path.stem for path in TRANSLATIONS.glob("*/*.toml")})
ENGLISH = {key: entry for name in AREAS for key, entry in area("en", name).items()}


def placeholders(entry):
    forms = [entry] if isinstance(entry, str) else entry.values()
    return {name.lower() for form in forms for name in PLACEHOLDER.findall(form)}


@pytest.mark.parametrize("name", AREAS)
@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_the_catalogues_have_the_same_keys_and_placeholders(language, name):
    english, other = area("en", name), area(language, name)
    assert english.keys() == other.keys()
    for key, entry in english.items():
        assert placeholders(entry) == placeholders(other[key]), key


def test_every_message_in_the_code_is_in_the_catalogue_and_gets_its_arguments():
    uses = keys_in_use()
    assert len(uses) > 300
    for key, given in uses:
        assert key in ENGLISH
        assert given is None or placeholders(ENGLISH[key]) <= given, key


def test_every_entry_in_the_catalogue_is_used():
    assert ENGLISH.keys() - {key for key, _ in keys_in_use()} == set()


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_and_technique_has_its_strings(kind):
    names = ["title", "rules", *(level.key for level in Level)]
    keys = {f"terms.kind.{kind.name}.{name}" for name in names}
    keys |= {f"{t.key}.{part}" for t in kind.ladder.techniques for part in ("title", "lesson")}
    assert keys <= ENGLISH.keys()


@pytest.mark.parametrize(
    ("argument", "english", "spanish"),
    [
        (Series((7, 8), "or"), "7 or 8", "7 u 8"),
        (Series(("x", "y")), "x and y", "x e y"),
        (Series((10, 11), "or"), "10 or 11", "10 u 11"),
        (Series((17, 18), "or"), "17 or 18", "17 o 18"),
        (Series((3, -4), "plus"), "3 + (-4)", "3 + (-4)"),
        (Series(rows_and_columns(4)[5:]), "columns B, C and D", "las columnas B, C y D"),
        (
            Series(diagonals(4)),
            "diagonal A1–D4 and diagonal A4–D1",
            "la diagonal A1–D4 y la diagonal A4–D1",
        ),
        (Colour(3), "yellow (3)", "amarillo (3)"),
        (say("play.tray.left", count=1), "1 left", "falta 1"),
        (say("play.tray.left", count=2), "2 left", "faltan 2"),
    ],
)
def test_sentences_follow_each_language(argument, english, spanish):
    assert (plain(argument, "en"), plain(argument, "es")) == (english, spanish)


def test_text_from_a_user_stays_text():
    said = plain(say("ui.pair", first="{second}\x1b[31m", second="%s\0"), "en")
    assert said == "{second}?[31m · %s?"


@pytest.mark.parametrize(
    ("variables", "preferred", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, [], "es"),
        ({"LANG": "es_ES", "LC_ALL": "en_GB"}, [], "en"),
        ({"LANG": "ca_ES", "LANGUAGE": "ca:es"}, [], "es"),
        ({"LANG": "C"}, ["fr", "es"], "es"),
        ({"LANG": "C"}, [], "en"),
    ],
)
def test_the_systems_language_is_the_default(monkeypatch, variables, preferred, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language(preferred) == language


@pytest.mark.parametrize(
    ("name", "language"), [("Spanish_Mexico", "es"), ("Estonian_Estonia", "en"), (None, "en")]
)
def test_windows_names_its_languages_in_full(monkeypatch, name, language):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.getlocale", lambda: (name, "1252"))
    assert system_language() == language


def test_durations():
    assert [duration(seconds) for seconds in (0, 61.9, 3601)] == ["0:00", "1:01", "1:00:01"]


def test_a_line_breaks_neither_in_a_sum_nor_in_a_mixed_number():
    words = BETWEEN_WORDS.split("It has 4 3/5 + 1/2 so A1 is 2 1/2")
    assert words == ["It", "has", "4 3/5 + 1/2", "so", "A1", "is", "2 1/2"]
    assert BETWEEN_WORDS.split("Here D2 > D3 and A1 < B1") == ["Here", "D2 > D3", "and", "A1 < B1"]
