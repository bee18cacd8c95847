"""`count`: how many squares there are of an order, or how many ways to complete a grid."""

import os
from argparse import Namespace
from collections.abc import Iterator

from game.cli.console import Console
from game.cli.parameters import JSON, KIND_OPTION, NUMBERS, ORDER, TIMEOUT
from game.cli.parsing import ANY_KIND, Command, Parameter
from game.cli.solve import remarks
from game.formats.grid_text.reading import read_puzzles
from game.formats.sources import read_source
from game.kinds.registry import KINDS
from game.model.budget import OutOfBudgetError
from game.model.message import UserError, say
from game.model.notation import notation_of
from game.model.numbers import values_in
from game.model.puzzle import Puzzle
from game.text.phrases import as_read
from game.workshop.counts import count_completions


def _count(arguments: Namespace, console: Console) -> int:
    for puzzle in _puzzles(arguments, console):
        budget = console.budget(say("cli.progress.counting"), arguments.timeout)
        try:
            total = count_completions(puzzle, budget)
        except OutOfBudgetError:
            console.warn(say("cli.count.timeout", seconds=f"{arguments.timeout:g}"))
            return 1
        if arguments.json:
            console.record(kind=puzzle.kind, size=puzzle.rules.size, count=total)
        else:
            console.write(str(total))
        console.flush()
    return 0


def _puzzles(arguments: Namespace, console: Console) -> Iterator[Puzzle]:
    kind = KINDS.get(arguments.what.lower())
    if arguments.order is not None:
        if kind is None:
            raise UserError(say("cli.count.kind", word=arguments.what[:40], kinds=ANY_KIND))
        if arguments.kind not in (None, kind.name):
            raise UserError(say("cli.count.two_kinds", first=kind.name, second=arguments.kind))
        if kind.takes_regions:
            raise UserError(say("cli.count.regions"))
        if any(field.is_required for field in kind.fields):
            raise UserError(say("cli.count.clues", kind=kind.title))
        words = arguments.numbers or ()
        rules = kind.rules(arguments.order, values_in(words) or None, notation=notation_of(words))
        yield Puzzle(kind.name, rules, (None,) * rules.cell_count)
    elif kind and not os.path.lexists(arguments.what):
        raise UserError(say("cli.count.order", kind=kind.name))
    else:
        for reading in read_puzzles(read_source(arguments.what), arguments.kind, arguments.numbers):
            if reading.was_interpreted:
                console.warn(say("formats.read.as", what=as_read(reading.puzzle)))
            for remark in remarks(reading):
                console.warn(remark)
            yield reading.puzzle


COUNT = Command(
    (
        Parameter("what", str, required=True),
        ORDER._replace(required=False),
        KIND_OPTION,
        NUMBERS,
        TIMEOUT._replace(default=60.0, topic="count_timeout"),
        JSON,
    ),
    _count,
)
