"""`generate`: new puzzles, as grid text that `solve` reads back. Also what is on offer."""

from argparse import Namespace
from functools import partial

from game.cli.console import Console
from game.cli.grids import grid_lines
from game.cli.parameters import COUNT, JSON, NEW_PUZZLE, deals, request_from
from game.cli.parsing import Command
from game.formats.grid_text.writing import write_puzzle
from game.formats.rule_fields import fields_of, json_rows
from game.formats.share_code import encode
from game.kinds.kind import level_name
from game.kinds.registry import KINDS
from game.making.depth import depth_of
from game.making.generator import generate_distinct
from game.model.message import Argument, Series, say
from game.model.puzzle import Deal, Level
from game.text.phrases import kind_title

LEVEL_COLUMNS, TECHNIQUE_COLUMNS = ("kind", "size", "levels"), ("kind", "technique", "level")


def _generate(arguments: Namespace, console: Console) -> int:
    request = request_from(arguments, console)
    make = partial(generate_distinct, request, arguments.count, arguments.seed)
    for index, deal in enumerate(deals(make, arguments.count, console)):
        if arguments.json:
            console.record(**_fields(deal))
        else:
            gap = [""] if index else []
            console.write(*gap, *_lines(deal, console))
        console.flush()
    return 0


def _fields(deal: Deal) -> dict[str, object]:
    kind, rules, clues = deal.puzzle
    return {
        "kind": kind,
        "size": rules.size,
        **fields_of(rules),
        "level": deal.level and deal.level.key,
        "depth": depth_of(deal),
        "rows": json_rows(clues, rules),
        "solution": json_rows(deal.solution, rules),
        "code": encode(deal.puzzle),
    }


def _lines(deal: Deal, console: Console) -> list[str]:
    _, rules, clues = deal.puzzle
    kind, level = kind_title(deal.puzzle), level_name(deal.level)
    comments = [say("cli.generate.title", kind=kind, size=rules.size, level=level)]
    if rules.line_sum is not None:
        comments.append(rules.pieces.worded(say("cli.generate.line_sum", total=rules.written_sum)))
    comments.append(say("cli.generate.code", code=encode(deal.puzzle)))
    grid = "\n".join(grid_lines(rules, clues, console.colour))
    return write_puzzle(deal.puzzle, list(map(console.text, comments)), grid).splitlines()


GENERATE = Command((*NEW_PUZZLE, COUNT, JSON), _generate)


def _levels(arguments: Namespace, console: Console) -> int:
    offers = [(kind, *offer) for kind in KINDS.values() for offer in kind.offers.items()]
    if arguments.json:
        for kind, size, levels in offers:
            console.record(kind=kind.name, size=size, levels=[level.key for level in levels])
        return 0
    rows: list[list[Argument]] = []
    for kind, size, levels in offers:
        names = Series(tuple(_typed_as(level, console) for level in levels), "comma")
        rows.append([say("cli.levels.named", name=kind.title, word=kind.name), size, names])
    console.table(rows, LEVEL_COLUMNS)
    return 0


def _typed_as(level: Level, console: Console) -> Argument:
    """Its name, and the word that --level takes where that is another."""
    name = console.text(level_name(level))
    return name if name == level.key else say("cli.levels.named", name=name, word=level.key)


LEVELS = Command((JSON,), _levels)


def _techniques(arguments: Namespace, console: Console) -> int:
    every = [(kind.name, each) for kind in KINDS.values() for each in kind.ladder.techniques]
    if arguments.json:
        for kind, (_, name, level) in every:
            console.record(kind=kind, technique=name, level=level and level.key)
        return 0
    rows: list[list[Argument]] = []
    for kind, technique in every:
        named = say("cli.levels.named", name=KINDS[kind].title_of(technique), word=technique.name)
        rows.append([kind, named, level_name(technique.level)])
    console.table(rows, TECHNIQUE_COLUMNS)
    return 0


TECHNIQUES = Command((JSON,), _techniques)
