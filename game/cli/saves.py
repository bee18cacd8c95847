"""`saves` and `export`: the player's games."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.console import Console
from game.cli.parameters import FORCE, JSON, file_to_write
from game.cli.parsing import Command, Parameter
from game.formats.rule_fields import fields_of, json_rows
from game.kinds.kind import level_of
from game.model.message import Argument, say
from game.play.summary import Summary
from game.storage.store import Store
from game.text.phrases import kind_title
from game.text.sentences import duration

COLUMNS = ("id", "kind", "size", "level", "state", "time", "played", "name")


def _list(arguments: Namespace, console: Console) -> int:
    with _store(console) as store:
        games = store.summaries()
    if arguments.json:
        for game in games:
            console.record(**_fields(game))
    elif games:
        console.table(map(_row, games), COLUMNS)
    else:
        console.say(say("cli.saves.none"))
    return 0


def _export(arguments: Namespace, console: Console) -> int:
    path = file_to_write(arguments.file, (".json", ".txt"), arguments.force)
    with _store(console) as store:
        store.export(arguments.id, path, overwrite=arguments.force)
    console.say(say("cli.saves.exported", path=str(path)))
    return 0


@contextmanager
def _store(console: Console) -> Iterator[Store]:
    store = console.store()
    try:
        store.load_settings()  # so that damage to them is reported too
        yield store
    finally:
        store.close()
    for notice in store.take_notices():
        console.warn(notice)


def _fields(game: Summary) -> dict[str, object]:
    (kind, rules, clues), _, level = game.deal
    return {
        "id": game.id,
        "path": str(game.path),
        "kind": kind,
        "size": rules.size,
        **fields_of(rules),
        "level": level and level.key,
        "open": game.deal.is_open,
        "clues": json_rows(clues, rules),
        "rows": json_rows(game.grid, rules),
        "moves": game.moves,
        "seconds": round(game.seconds, 3),
        "solved": game.outcome == "won",
        "outcome": game.outcome,
        "hints": game.hints,
        "name": game.name,
        "last_played": game.last_played,
    }


def _row(game: Summary) -> list[Argument]:
    rules = game.deal.puzzle.rules
    return [
        game.id,
        kind_title(game.deal.puzzle),
        f"{rules.size} × {rules.size}",
        level_of(game.deal),
        say(f"cli.saves.state.{game.outcome}", percent=int(100 * game.progress)),
        duration(game.seconds),
        time.strftime("%Y-%m-%d %H:%M", time.localtime(game.last_played)),
        game.name,
    ]


SAVES = Command((JSON,), _list)
EXPORT = Command(
    (Parameter("id", str, required=True), Parameter("file", str, required=True), FORCE), _export
)
