import json
from random import Random

import pytest

from game.kinds.registry import KINDS
from game.model.grid import blanks, to_rows
from game.model.message import UserError
from game.play.game import Game
from game.storage.json_file import LARGEST_FILE, DamagedError, Format, UnusableError
from game.storage.save_format import SAVE, read_game, read_summary
from game.text.sentences import plain
from tests import brute_force
from tests.storage.games import deal_of, edited, everything, note, played, saved, told, win

JUNK = [
    None,
    True,
    -1,
    0.5,
    10**40,
    float("nan"),
    float("inf"),
    "",
    "é\ud800",
    [],
    [[]],
    {},
    [None],
]


def test_a_save_cut_at_every_length_falls_back(store, window, home):
    game, other = played(6, deal=deal_of(size=3)), played()
    path = saved(store, game)
    saved(store, other)
    whole = path.read_bytes()
    for length in range(len(whole.rstrip())):
        path.write_bytes(whole[:length])
        later = window()
        assert {summary.id for summary in later.summaries()} == {game.id, other.id}
        assert everything(later.open(game.id)) == everything(game)
        (notice,) = later.take_notices()
        (kept,) = (home / "damaged").iterdir()
        assert notice.arguments["kept"] == str(kept)
        assert (kept.read_bytes(), path.read_bytes()) == (whole[:length], whole)
        kept.unlink()


def test_without_a_good_copy_the_file_is_reported_once_and_left(store, window, home):
    game, other = played(), played()
    saved(store, other)
    path = saved(store, game)
    path.write_bytes(b"")
    (home / "backups" / f"{game.id}.bak").write_bytes(b"\xff\xfe\0")
    (home / "games" / "folder.json").mkdir()
    later = window()
    assert later.last_unfinished().id == other.id
    assert [summary.id for summary in later.summaries()] == [other.id]
    assert told(later) == ["unreadable", "unreadable"]
    with pytest.raises(UserError):
        later.open(game.id)
    later.summaries()
    assert (told(later), path.read_bytes()) == ([], b"")


def test_a_file_damaged_during_play_is_kept_and_written_afresh(store, window, home):
    game = played()
    saved(store, game).write_text("oops")
    note(game)
    saved(store, game)
    assert told(store) == ["replaced"]
    assert [path.read_text() for path in (home / "damaged").iterdir()] == ["oops"]
    assert everything(window().open(game.id)) == everything(game)


@pytest.mark.parametrize(
    "novelty", [{"version": SAVE.version + 1}, {"kind": "hexagon", "size": 37}]
)
def test_a_newer_file_is_refused_and_never_touched(store, window, novelty):
    game = played()
    first_id, path = game.id, saved(store, game)
    newer = edited(path, moves=[[1]] * (5000 if "version" in novelty else 5), **novelty)
    path.write_text(newer)
    later = window()
    assert (later.summaries(), later.last_unfinished(), told(later)) == ([], None, ["unreadable"])
    for attempt in (lambda: later.open(first_id), lambda: later.import_copy(newer)):
        with pytest.raises(UserError) as refusal:
            attempt()
        assert "newer version" in plain(refusal.value.message, "en")
    note(game)
    saved(store, game)
    assert (path.read_text(), game.id != first_id) == (newer, True)


def test_older_files_pass_through_each_later_migration():
    later = Format("x", (lambda f: f | {"n": f["n"] + 1}, lambda f: f | {"n": f["n"] * 10}))
    texts = [json.dumps({"format": "x", "version": version, "n": 1}) for version in (1, 2, 3)]
    assert [later.read(text.encode())["n"] for text in texts] == [20, 10, 1]


@pytest.mark.parametrize(
    ("piece", "times", "reason"),
    [
        (" ", LARGEST_FILE + 1, "large"),
        ("[", 1_000_000, "nested"),
        ('{"a":', 100_000, "nested"),
        ("9", 100_000, "broken"),
        ("[]", 1, "foreign"),
        ("", 1, "empty"),
    ],
)
def test_absurd_files_are_refused(store, piece, times, reason):
    with pytest.raises(UserError) as refusal:
        store.import_copy(piece * times)
    assert refusal.value.message.arguments["reason"].key == f"storage.reason.{reason}"


def test_each_kind_of_wrong_edit_is_refused_by_name(store):
    game = Game(deal_of())
    blank = blanks(game.clues)[0]
    clue = next(cell for cell, value in enumerate(game.clues) if value)
    game.enter(blank, 1)
    path, done = saved(store, game), saved(store, win(Game(deal_of())))
    other_colours = [value and value % 4 + 1 for value in game.clues]
    bad_moves = [f"{clue}=1", "16=1", f"{blank}=5", f"{blank}+10", f"{blank} {blank}", "", "x", 7]
    bad_moves += [f"{clue}^1", f"{clue}*1", f"{blank}^10", f"{blank}#5", f"{blank}*00001"]
    bad_moves += ["((", f"( {blank}", ") ", f"){blank}", f"{blank} )"]
    cases = [
        *((path, "moves", [f"{blank}=1", move]) for move in bad_moves),
        (path, "solution", [[1, 2, 3, 4]] * 4),
        (path, "clues", to_rows(other_colours, 4)),
        (path, "rows", to_rows(game.clues, 4)),
        (path, "cursor", 2),
        (path, "outcome", "won"),
        (done, "outcome", "playing"),
        (path, "size", 17),
        (path, "box", [2, 2]),
        (path, "numbers", list(range(16))),
        (path, "daily", "2026-02-30"),
        (path, "seconds", float("nan")),
        (path, "last_played", 1e18),
        (path, "hints", True),
        (path, "name", "x" * 101),
    ]
    for source, field, value in cases:
        with pytest.raises(DamagedError) as refusal:
            read_summary(edited(source, **{field: value}).encode(), source)
        assert refusal.value.reason.arguments == {"field": field}, value


def test_a_sensible_edit_is_accepted(store, window):
    path = saved(store, played())
    path.write_text(edited(path, name="By hand"))
    later = window()
    assert ([summary.name for summary in later.summaries()], told(later)) == (["By hand"], [])


def mutants(data, rng):
    fields = json.loads(data)
    for name in fields:
        yield json.dumps({key: fields[key] for key in fields if key != name}).encode()
        for junk in JUNK:
            yield json.dumps(fields | {name: junk}).encode()
            if isinstance(fields[name], list):
                yield json.dumps(fields | {name: [junk, *fields[name][1:]]}).encode()
    for _ in range(600):
        at = rng.randrange(len(data))
        yield data[:at] + bytes([rng.choice(b'0123456789-+=,[]" \xff\0')]) + data[at + 1 :]


@pytest.mark.parametrize("kind", KINDS)
def test_a_fuzzed_file_is_refused_or_is_a_sound_game(store, kind):
    path = saved(store, played(deal=deal_of(kind)))
    accepted = refused = 0
    for data in mutants(path.read_bytes(), Random(1)):
        try:
            game, _ = read_game(data, path)
        except UnusableError as error:
            refused += bool(plain(error.reason, "es"))
            continue
        accepted += 1
        assert (
            len(brute_force.solutions(game.deal.puzzle.kind, game.rules, game.deal.solution)) == 1
        )
        while game.redo():
            pass
        while game.undo():
            pass
        assert game.cells == Game(game.deal).cells
    assert refused > accepted > 0
