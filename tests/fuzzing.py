"""Fuzzing with atheris: `python -m tests.fuzzing text|codes|files FOLDER -max_total_time=240`.

Every input must get an answer or a refusal in a few seconds, and what is read must be written so
that it reads the same. FOLDER keeps the first input to fail at each place, and its traceback.
"""

import json
import re
import signal
import sys
import traceback
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import atheris

MODULES = (".".join(path.with_suffix("").parts) for path in Path("game").rglob("*.py"))
UNWATCHED = [name for name in MODULES if not re.search("formats|storage|fields|algebra", name)]

with atheris.instrument_imports(include=["game"], exclude=UNWATCHED):
    from game.formats import share_code
    from game.formats.checking import check
    from game.formats.grid_text.copying import write_table
    from game.formats.grid_text.reading import read_puzzles, read_square
    from game.formats.grid_text.writing import write_puzzle
    from game.formats.paper.options import Options
    from game.formats.paper.worksheet import Group
    from game.formats.rule_fields import fields_of, json_rows
    from game.kinds.registry import KINDS
    from game.making.appraisal import appraise
    from game.making.suspects import find_suspects
    from game.model.budget import Budget
    from game.model.message import UserError
    from game.play.game import Game
    from game.play.summary import summarise
    from game.storage import pack, players, save_format, settings
    from game.storage.folder import DataFolder
    from game.storage.json_file import UnusableError
    from game.storage.moves import transcribe
    from game.text.catalogue import LANGUAGES
    from game.text.phrases import as_read
    from game.text.sentences import plain
    from game.text.slips import about_suspects
    from tests.deals import deal
    from tests.formats.test_fuzz import PIECES, SEEDS
    from tests.formats.test_share_code import by_the_manual
    from tests.storage.test_pack import PACK

FILE = Path("game.json")
CPU_SECONDS = 5
SEARCH_SECONDS = 0.01
LARGEST_SOLVED = 9  # merely setting up a larger search would take most of the time
WORD = re.compile(r'-?[0-9]+(?:[.,/][0-9]+)?|"[^"\n]*"|\w+|\S')
WORDS = [
    *PIECES,
    *KINDS,
    *["0", "-1", "1/0", "0/0", "1/3", "1/999999937", "0.000000000001", "2,5", "1½", "999999999"],
    *["9" * 18, "9" * 40, "9" * 5000, "1e999", "NaN", "true", "(" * 300, "[" * 400, " " * 5000],
    *["x", "2x", "x/0", "x-x", "9**9**9", "x^99", "((((x))))", "999999999x", "x/999999937+1/7"],
    *[
        "0÷",
        "0×",
        "1-",
        "99+",
        "<",
        ">",
        "^",
        "v",
        "\nproduct: ?\n",
        "\nproduct: 1\n",
        "\nsum: 0\n",
    ],
]


def word(*messages):
    for message in messages:
        assert all(plain(message, language).isprintable() for language in LANGUAGES)


@contextmanager
def unrefused():
    try:
        yield
    except (UserError, UnusableError) as refusal:
        raise AssertionError("what the game wrote was refused") from refusal


def as_json(puzzle):
    kind, rules, clues = puzzle
    return json.dumps({"kind": kind, "rows": json_rows(clues, rules), **fields_of(rules)})


WRITERS = write_puzzle, write_table, as_json, share_code.encode


def meaning(puzzle):
    """Whatever notation its numbers are in."""
    kind, rules, clues = puzzle
    return (
        kind,
        clues,
        [field.of(rules) for field in KINDS[kind].fields if field.name != "notation"],
    )


def saved(game):
    moves = transcribe(game.deal.puzzle, game.moves)
    return save_format.encode(save_format.Save(summarise(game, FILE), moves))


def require_kept(game):
    with unrefused():
        again, _ = save_format.read_game(saved(game), FILE)
    assert (again.deal, again.cells, again.moves) == (game.deal, game.cells, game.moves)


def use(puzzle):
    _, rules, clues = puzzle
    word(as_read(puzzle))
    if rules.size <= LARGEST_SOLVED:
        _, verdict, _ = appraisal = appraise(puzzle, Budget(SEARCH_SECONDS))
        if appraisal.deal and rules.size in KINDS[puzzle.kind].sizes:
            require_kept(Game(appraisal.deal))
        word(*verdict.remarks)
        if verdict.status == "none":
            word(about_suspects(puzzle, find_suspects(rules, clues, Budget(SEARCH_SECONDS))))
    # Grid text drops the formulas once a number gives their letter away.
    writers = WRITERS if rules.unknown_in(clues) is None else WRITERS[2:]
    written = Random(str(clues)).choice(writers)(puzzle)
    with unrefused():
        assert [meaning(each.puzzle) for each in read_puzzles(written)] == [meaning(puzzle)], (
            written
        )


def text(data):
    typed = data.decode(errors="replace")
    with suppress(UserError):
        report = check(read_square(typed), lambda: Budget(SEARCH_SECONDS))
        word(*report.faults, *report.notes)
    for reading in read_puzzles(typed):
        word(*reading.notes)
        use(reading.puzzle)


def codes(data):
    """The bytes are the number that a code holds, so the check digits are always right."""
    use(share_code.decode(by_the_manual("C", [(int.from_bytes(data[:5000], "little"), 1)])))


def files(data):
    if b"-settings" in data:
        known = settings._understood(settings.SETTINGS.read(data))
        assert (
            settings._understood(settings.SETTINGS.read(settings.SETTINGS.encode(known))) == known
        )
    elif b"-player" in data:
        fields = players._parse(data, FILE)
        word(players._parse(players.PLAYER.encode(fields), FILE).get("name", ""))
    elif b"-pack" in data:
        file = pack.PackFile(DataFolder(FOLDER / "home"), Options())
        file.write(groups := file._parse(data, FILE))
        assert file.read() == groups
    else:
        game, _ = save_format.read_game(data, FILE)
        word(game.name)
        require_kept(game)
        use(game.deal.puzzle)


def seeds(target):
    deals = [deal(name, size, "easy") for name in KINDS for size in (3, 5)]
    deals += [deal("missing", 3, "easy", values=each) for each in ("decimal", "like-fraction")]
    deals += [deal("missing", 3, "easy", products=True, hide_sum=each) for each in (True, False)]
    for typed in "2x 1 6\n. 5 .\nx . .", "sum: 15\n2(x+1) 1 ?\n? x/3+4 ?\n? ? x-1":
        deals.append(appraise(next(read_puzzles(typed)).puzzle, Budget()).deal)
    if target is codes:
        numbers = (share_code.pack(share_code._payload(each.puzzle)) for each in deals)
        return [number.to_bytes(number.bit_length() // 8 + 1, "little") for number in numbers]
    if target is text:
        puzzles = [p for d in deals for p in (d.puzzle, d.puzzle._replace(clues=d.solution))]
        texts = [*SEEDS, *(write(puzzle) for puzzle in puzzles for write in WRITERS[:3])]
        stored = Path("tests/cases/typed").iterdir()
        return [*map(str.encode, texts), *map(Path.read_bytes, stored)]
    home = FOLDER / "home"
    pack.PackFile(DataFolder(home), Options()).write((*PACK, Group(Options(), (*deals[-4:],))))
    players.Players(home).change(players.Player("", 1), "Búho", "cat")
    stored = [*Path("saves").rglob("*.json"), *home.glob("*.json")]
    stored += Path("tests/storage").rglob("settings.json")
    return [*(saved(Game(each)) for each in deals), *map(Path.read_bytes, stored)]


def mutated(data, longest, seed):
    """Mostly a word at a time, since few changes to single bytes leave a grid or JSON whole."""
    rng, typed = Random(seed), data.decode(errors="replace")
    words = list(WORD.finditer(typed))
    if TARGET is codes or not words or rng.random() < 0.3:
        return atheris.Mutate(data, longest)
    old, other = rng.choices(words, k=2)
    new = rng.choice([rng.choice(WORDS), other[0], str(rng.randrange(12)), old[0] + other[0]])
    new = json.dumps(new) if old[0].startswith('"') and rng.random() < 0.5 else new
    changed = typed[: old.start()] + new + typed[old.end() :]
    return rng.choice([*[changed] * 5, typed.replace(old[0], new)]).encode(errors="replace")[
        :longest
    ]


def too_slow(*_):
    raise RuntimeError(f"no answer in {CPU_SECONDS} seconds")


def attempt(data):
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        try:
            TARGET(data)
        except (UserError, UnusableError) as refusal:
            word(*refusal.args)
    except Exception as error:
        place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
        path = FOLDER / f"{type(error).__name__}-{place.name}-{place.lineno}"
        if not path.exists():
            path.write_bytes(data)
            path.with_suffix(".log").write_text(traceback.format_exc(), errors="replace")
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


if __name__ == "__main__":
    _, name, place, *flags = sys.argv
    TARGET, FOLDER = {"text": text, "codes": codes, "files": files}[name], Path(place)
    (corpus := FOLDER / name).mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds(TARGET)):
        (corpus / f"seed-{index}").write_bytes(seed)
    signal.signal(signal.SIGVTALRM, too_slow)
    flags = ["-max_len=12000", "-rss_limit_mb=1000", f"-artifact_prefix={FOLDER}/", *flags]
    atheris.Setup([name, str(corpus), *flags], attempt, custom_mutator=mutated)
    atheris.Fuzz()
