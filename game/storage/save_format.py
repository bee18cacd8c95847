"""One saved game as one JSON document. `docs/internals/save-format.md` describes it."""

from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, get_args

from game.formats import rule_fields
from game.kinds.kind import LARGEST_LIMIT, LIMITS
from game.kinds.registry import KINDS
from game.model.grid import Grid, from_rows
from game.model.message import say
from game.model.notation import number_from_json
from game.model.puzzle import LEVELS, Deal, OpenTask, Puzzle
from game.model.rules import Rules
from game.play.game import Game, Outcome
from game.play.summary import Summary
from game.storage.json_file import Fields, Format, NewerError, bad, require
from game.storage.moves import MOST_MOVES, replay, within_limits


def _from_version_1(fields: Fields) -> Fields:
    """Version 2 only adds to what a move and the rules can say."""
    return fields


SAVE = Format("cuadrados-save", migrations=(_from_version_1,))

LONGEST_NAME = 100
_MOST_HINTS = 1_000_000_000
_LATEST_TIME = 32_000_000_000  # in the year 2984; Windows cannot show dates much later
_MOVES = ',\n"moves": ['


class Save(NamedTuple):
    """All that is saved of a game, frozen, so that it can be handed from thread to thread."""

    summary: Summary
    moves: tuple[str, ...]


def encode(save: Save) -> bytes:
    """Every member is held to the range that reading allows."""
    summary = save.summary
    (kind, rules, clues), solution, level = summary.deal
    moves, cursor = within_limits(save.moves, summary.moves)
    stated = rule_fields.fields_of(rules).items()
    fields = {
        "name": summary.name[:LONGEST_NAME],
        "kind": kind,
        "size": rules.size,
        **{name: value for name, value in stated if value is not None},
        "level": level.key if level else None,
        **({"open": True} if summary.deal.is_open else {}),
        "daily": summary.daily,
        **({"practising": summary.practising} if summary.practising else {}),
        **summary.limits,
        "clues": rule_fields.json_rows(clues, rules),
        "solution": rule_fields.json_rows(solution, rules),
        "rows": rule_fields.json_rows(summary.grid, rules),
        "outcome": summary.outcome,
        "hints": min(max(0, summary.hints), _MOST_HINTS),
        "seconds": min(max(0, summary.seconds), _LATEST_TIME),
        "started": min(max(0, summary.started), _LATEST_TIME),
        "last_played": min(max(0, summary.last_played), _LATEST_TIME),
        "cursor": cursor,
    }
    listed = '\n"' + '",\n"'.join(moves) + '"' if moves else ""  # no move needs escaping
    return SAVE.encode(fields, f"{_MOVES}{listed}\n]")


def read_game(data: bytes, path: Path) -> tuple[Game, Save]:
    """The game, checked whole. Its id is the name of its file."""
    return game_from(SAVE.read(data), path)


def read_save(data: bytes, path: Path) -> Save:
    """Without replaying the moves, where the checksum vouches for them."""
    return _save(SAVE.read(data), path) if SAVE.checksum_holds(data) else read_game(data, path)[1]


def read_summary(data: bytes, path: Path) -> Summary:
    """Without even parsing the moves, where the checksum vouches for them."""
    head, found, moves = data.partition(_MOVES.encode())
    if found and SAVE.checksum_holds(data):
        return _summary_of_head(head, path, begun=not moves.lstrip().startswith(b"]"))
    return read_game(data, path)[1].summary


def game_from(fields: Fields, path: Path) -> tuple[Game, Save]:
    summary, moves = save = _save(fields, path)
    puzzle, solution, _ = summary.deal
    require(puzzle.rules.is_solved(solution), "solution")
    pairs = zip(puzzle.clues, solution, strict=True)
    require(all(clue in (None, value) for clue, value in pairs), "clues")
    game = Game(summary.deal, summary.daily)
    game.moves, game.cells = replay(puzzle, moves, summary.moves)
    require(game.grid == summary.grid, "rows")
    finished = summary.moves > 0 and puzzle.rules.is_solved(summary.grid)
    require(finished == (summary.outcome != "playing"), "outcome")
    game.id, game.name, game.outcome = summary.id, summary.name, summary.outcome
    game.cursor, game.hints, game.clock.seconds = summary.moves, summary.hints, summary.seconds
    game.started, game.last_played = summary.started, summary.last_played
    game.practising, game.limits = summary.practising, summary.limits
    return game, save


def _save(fields: Fields, path: Path) -> Save:
    summary = _summary(fields, path, begun=bool(fields.get("moves")))
    texts = _typed(fields, "moves", list)
    require(len(texts) <= MOST_MOVES, "moves")
    require(all(type(text) is str and text.isascii() for text in texts), "moves")
    require(summary.moves <= len(texts), "cursor")
    return Save(summary, tuple(texts))


@lru_cache(maxsize=4096)  # the lists of games are asked for again and again
def _summary_of_head(head: bytes, path: Path, begun: bool) -> Summary:
    return _summary(SAVE.read(head + b"}"), path, begun)


def _summary(fields: Fields, path: Path, begun: bool) -> Summary:
    deal = _deal(fields)
    name, outcome = _typed(fields, "name", str), _typed(fields, "outcome", str)
    require(len(name) <= LONGEST_NAME, "name")
    require(outcome in get_args(Outcome), "outcome")
    return Summary(
        id=path.stem,
        path=path,
        name=name,
        deal=deal,
        grid=_grid(fields, "rows", deal.puzzle.rules),
        moves=_up_to(MOST_MOVES, fields, "cursor", int),
        begun=begun,
        hints=_up_to(_MOST_HINTS, fields, "hints", int),
        seconds=float(_up_to(_LATEST_TIME, fields, "seconds", int, float)),
        outcome=outcome,
        daily=_daily(fields),
        started=float(_up_to(_LATEST_TIME, fields, "started", int, float)),
        last_played=float(_up_to(_LATEST_TIME, fields, "last_played", int, float)),
        practising=_practising(fields, deal.puzzle.kind),
        limits={n: _up_to(LARGEST_LIMIT, fields, n, int) for n in LIMITS if n in fields},
    )


def _deal(fields: Fields) -> Deal:
    kind = _typed(fields, "kind", str)
    if kind not in KINDS:
        raise NewerError(say("storage.reason.newer")) if kind.isascii() and kind else bad("kind")
    level = _typed(fields, "level", str, type(None))
    require(level is None or level in LEVELS, "level")
    size = _typed(fields, "size", int)
    require(min(KINDS[kind].sizes) <= size <= max(KINDS[kind].sizes), "size")
    try:
        rules = rule_fields.rules_from(KINDS[kind], size, fields)
    except rule_fields.FieldError as error:
        raise bad(error.name) from None
    solution = tuple(value for value in _grid(fields, "solution", rules) if value is not None)
    require(len(solution) == rules.cell_count, "solution")
    make = OpenTask if fields.get("open") is True else Deal
    return make(Puzzle(kind, rules, _grid(fields, "clues", rules)), solution, LEVELS.get(level))


def _grid(fields: Fields, name: str, rules: Rules) -> Grid:
    rows = _typed(fields, name, list)
    require(len(rows) == rules.size, name)
    require(all(type(row) is list and len(row) == rules.size for row in rows), name)
    members = rules.pieces.from_json(from_rows(rows)) or ()
    require(bool(members), name)
    grid = tuple(each if type(each) is int else number_from_json(each) for each in members)
    require(grid.count(None) == members.count(None), name)
    require(all(rules.pieces.takes(value) for value in set(grid) if value is not None), name)
    # Only a number among the colours could be in the wrong layer.
    require(
        not any(rules.pieces.layer_of(value) for value in set(grid[: rules.size**2]) if value), name
    )
    spelt = (value for value, each in zip(grid, members, strict=True) if type(each) is str)
    require(not rules.values or int not in map(type, spelt), name)
    return grid


def _daily(fields: Fields) -> str | None:
    day = _typed(fields, "daily", str, type(None))
    try:
        return None if day is None else date.fromisoformat(day).isoformat()
    except ValueError:
        raise bad("daily") from None


def _practising(fields: Fields, kind: str) -> str | None:
    name: str | None = fields.get("practising")
    if name is not None:
        require(any(each.name == name for each in KINDS[kind].ladder.techniques), "practising")
    return name


def _up_to(largest: int, fields: Fields, name: str, *types: type) -> Any:
    number = _typed(fields, name, *types)
    require(0 <= number <= largest, name)  # which NaN is not
    return number


def _typed(fields: Fields, name: str, *types: type) -> Any:
    """By exact type, because True would pass for an int."""
    require(name in fields and type(fields[name]) in types, name)
    return fields[name]
