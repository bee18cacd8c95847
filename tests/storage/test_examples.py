"""The files in saves/ were written by the game, and every later version must read them alike."""

import json
import shutil
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import pytest

from game.formats.paper.options import Options
from game.kinds.kind import Variety
from game.kinds.registry import FIELDS, KINDS
from game.model.notation import Notation
from game.model.puzzle import Deal, Level, Puzzle
from game.play.game import Game
from game.storage.folder import DataFolder
from game.storage.pack import PackFile
from game.storage.players import Players
from game.storage.save_format import SAVE, read_game
from tests import brute_force
from tests.storage.games import everything, position

SAVES = Path(__file__).parents[2] / "saves"


class Example(NamedTuple):
    kind: str
    level: Level
    clues: str
    actions: str
    outcome: str
    seconds: float
    started: float
    name: str = ""
    hints: int = 0
    numbers: tuple[int, ...] | None = None
    fields: tuple = ()


EXAMPLES = {
    "jigsaw-in-progress": Example(
        "jigsaw",
        Level.MEDIUM,
        ". 2 . . . / . . . . . / 5 . . . . / . 4 . 1 . / . . 2 . .",
        "fill_notes; enter 0 4 1; enter 2 1 1; undo",
        "playing",
        seconds=58.0,
        started=1798191972.0,
        fields=(("regions", tuple(map(int, "1122211122334443335455554"))),),
    ),
    "diagonal-in-progress": Example(
        "diagonal",
        Level.MEDIUM,
        ". 2 3 . / . . . . / 2 . . . / . 4 . .",
        "fill_notes; enter 0 1 1; enter 3 4 1; undo",
        "playing",
        seconds=41.0,
        started=1798191972.0,
    ),
    "cages-in-progress": Example(
        "cages",
        Level.MEDIUM,
        ". . . / . . . / . . .",
        "fill_notes; enter 8 2 1; enter 0 1 1; undo",
        "playing",
        seconds=27.0,
        started=1798191972.0,
        fields=(("cages", FIELDS["cages"].read("AAB\nCDB\nCDE\n3+\n3*\n1-\n3/\n2")),),
    ),
    "signs-in-progress": Example(
        "signs",
        Level.EASY,
        ". . . / . . . / . 1 .",
        "fill_notes; enter 0 1 1; enter 2 3 1; undo",
        "playing",
        seconds=19.0,
        started=1798191972.0,
        fields=(("signs", FIELDS["signs"].read(".<.<.\n. . .\n    ^\n. . .")),),
    ),
    "towers-in-progress": Example(
        "towers",
        Level.EASY,
        ". . . / . . . / . . 2",
        "fill_notes; enter 0 1 1; enter 1 2 1; undo",
        "playing",
        seconds=19.0,
        started=1798191972.0,
        fields=(("towers", FIELDS["towers"].read("3/2/1/1/2/2/3/2/1/1/2/2")),),
    ),
    "devil-in-progress": Example(
        "devil",
        Level.MEDIUM,
        "7 12 . 14 / 2 . 8 . / . 3 10 . / . . . .",
        "toggle_notes 5, 13; fill_notes; enter 2 1 1; enter 15 4 1; enter 5 13 1; undo",
        "playing",
        seconds=58.0,
        started=1798191972.0,
    ),
    "euler-in-progress": Example(
        "euler",
        Level.MEDIUM,
        "1 2 . 2 . . . . . 100 . . / 300 . . / . . .",  # the colours, and then the numbers
        "toggle_notes 4, 200; fill_notes; enter 2 3 1; enter 10 200 1; enter 4 3 1; undo",
        "playing",
        seconds=35.0,
        started=1798191972.0,
    ),
    "killer-in-progress": Example(
        "killer",
        Level.EASY,
        ". . . . / . . . . / . . . . / . . . .",
        "fill_notes; enter 0 1 1; enter 1 2 1; undo",
        "playing",
        seconds=19.0,
        started=1798191972.0,
        fields=(
            ("cages", FIELDS["cages"].read("ABBC\nDDEC\nFGEH\nFIIH\n1\n5\n6\n7\n5\n6\n3\n4\n3")),
        ),
    ),
    "latin-in-progress": Example(
        "latin",
        Level.MEDIUM,
        ". . 3 . 5 / 1 . . 2 . / 3 . 2 . . / . . . . . / . 3 . . 1",
        "toggle_notes 6, 5; fill_notes; enter 0 4 1; enter 1 2 1; enter 3 1 1; undo",
        "playing",
        seconds=83.5,
        started=1798191972.0,
        name="Tea break",
        hints=1,
    ),
    "latin-won": Example(
        "latin",
        Level.EASY,
        ". 4 1 . / 1 . . 4 / 4 3 . . / . 1 . 3",
        "enter 0 3; enter 3 2; enter 5 2; enter 6 3; enter 10 2; enter 11 1; enter 12 2; enter"
        " 14 4",
        "won",
        seconds=41.25,
        started=1798191972.0,
    ),
    "magic-in-progress": Example(
        "magic",
        Level.MEDIUM,
        "16 4 . . / . . . . / 5 . 3 . / 11 . . 6",
        "toggle_notes 5, 9; fill_notes; enter 2 13 1; enter 3 1 1; enter 4 2 1; undo",
        "playing",
        seconds=152.0,
        started=1798191972.0,
    ),
    "magic-negative-numbers-won": Example(
        "magic",
        Level.EASY,
        "1 . . / . . . / 3 -2 .",
        "enter 1 2; enter 2 -3; enter 3 -4; enter 4 0; enter 5 4; enter 8 -1",
        "won",
        seconds=96.75,
        started=1798191972.0,
        name="Deberes de Matemáticas",
        hints=2,
        numbers=tuple(range(-4, 5)),
    ),
    "missing-fractions-in-progress": Example(
        "missing",
        Level.EASY,
        "2/7 9/7 4/7 / . 5/7 . / . . .",
        "enter 7 1/7; enter 8 -3/2; enter 8 8/7; enter 3 1; undo",
        "playing",
        seconds=71.0,
        started=1798191972.0,
        fields=(("notation", Notation("fraction")),),
    ),
    "sudoku-in-progress": Example(
        "sudoku",
        Level.MEDIUM,
        ". 6 . . . 1 / 4 . 5 . . . / . . . . . . / . . 4 2 5 . / . . . . 3 2 / . . . 4 . .",
        "toggle_notes 4, 4; fill_notes; enter 0 2 1; enter 2 3 1; enter 3 5 1; undo",
        "playing",
        seconds=64.5,
        started=1798191972.0,
    ),
    "sudoku-marked": Example(
        "sudoku",
        Level.MEDIUM,
        ". 6 . . . 1 / 4 . 5 . . . / . . . . . . / . . 4 2 5 . / . . . . 3 2 / . . . 4 . .",
        "fill_notes; toggle_notes 12,13 2 corners; paint 0,1 3; paint 0,2 1 2; set_checkpoint;"
        " enter 0 3 1; go_back_to_checkpoint; set_checkpoint; enter 0 2 1",
        "playing",
        seconds=90.0,
        started=1798191972.0,
    ),
    "sudoku-revealed": Example(
        "sudoku",
        Level.EASY,
        "2 4 . . / . 3 . 4 / 4 . . 3 / . . . .",
        "enter 2 3; reveal",
        "revealed",
        seconds=20.0,
        started=1798191972.0,
        hints=3,
    ),
}


def number(word):
    return Fraction(word) if "/" in word else int(word)


def argument(word):
    if "," in word:
        return list(map(int, word.rstrip(",").split(",")))
    return word if word.isalpha() else number(word)


def played_again(example):
    rules = KINDS[example.kind].rules(
        example.clues.count(" / ") + 1, example.numbers, **dict(example.fields)
    )
    clues = tuple(
        None if word == "." else number(word) for word in example.clues.replace(" / ", " ").split()
    )
    (solution,) = brute_force.solutions(example.kind, rules, clues)
    game = Game(Deal(Puzzle(example.kind, rules, clues), tuple(solution), example.level))
    for action, *arguments in map(str.split, example.actions.split(";")):
        assert getattr(game, action)(*map(argument, arguments))
    game.name, game.hints, game.clock.seconds = example.name, example.hints, example.seconds
    game.started, game.last_played = example.started, example.started + 200
    return game


def test_every_kind_has_an_example():
    assert {example.kind for example in EXAMPLES.values()} == set(KINDS)
    assert {path.stem for path in SAVES.glob("*.json")} == set(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_holds_the_game_that_was_played(store, name):
    path, wanted = SAVES / f"{name}.json", played_again(EXAMPLES[name])
    game, _ = read_game(path.read_bytes(), path)
    assert everything(game) == everything(wanted)
    assert game.outcome == EXAMPLES[name].outcome
    assert position(store.import_copy(path.read_text())) == position(wanted)


def test_the_checksum_still_vouches_for_a_save_of_each_version():
    files = [path.read_bytes() for path in SAVES.glob("*.json")]
    assert {json.loads(data)["version"] for data in files} == set(range(1, SAVE.version + 1))
    assert all(map(SAVE.checksum_holds, files))
    assert not any(SAVE.checksum_holds(data.replace(b'"size"', b'"Size"')) for data in files)


def test_the_example_of_a_player_has_its_name_and_its_class_pack(tmp_path):
    root = shutil.copytree(SAVES / "player", tmp_path / "player")
    (player,) = Players(root).everyone()
    assert (player.name, player.picture) == ("Ñandú", "cat")
    sums, fractions, own = PackFile(DataFolder(root), Options()).read()
    assert sums.options == Options(per_page=4, title="Tercero B", steps=True)
    assert (sums.total, sums.wanted.request.variety) == (4, Variety(up_to=20, blanks=3))
    assert fractions.options.group == "Delfines"
    assert fractions.wanted.request.variety.values == "like-fraction"
    assert [deal.solution for deal in own.own] == [(12, 1, 18, 9, 6, 4, 2, 36, 3)]
