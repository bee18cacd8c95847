"""`count`: how many squares there are of an order, or how many ways to complete a grid."""

import os
from argparse import Namespace
from collections.abc import Iterator
from math import factorial

from game.cli.console import Console
from game.cli.parameters import JSON, NUMBERS, ORDER, TIMEOUT
from game.cli.parsing import Command, Parameter
from game.cli.requests import KIND_OPTION
from game.formats.reading import read_puzzles, read_source
from game.kinds.registry import KINDS
from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import blanks, with_values
from game.model.message import Series, UserError, say
from game.model.puzzle import Puzzle
from game.model.rules import ColourRules, Rules
from game.solving.search import count_solutions
from game.squares.latin_count import count_latin_squares

# The largest orders at which every square can be counted; the next takes far too long.
_REACH_OF_LINES, _REACH_OF_BOXES, _REACH_OF_SUMS = 8, 6, 4


def _count(arguments: Namespace, console: Console) -> int:
    for puzzle in _puzzles(arguments, console):
        budget = console.budget(say("cli.progress.counting"), arguments.timeout)
        try:
            total = _completions(puzzle, budget)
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
            kinds = Series(tuple(KINDS), "or")
            raise UserError(say("cli.count.kind", word=arguments.what[:40], kinds=kinds))
        if arguments.kind not in (None, kind.name):
            raise UserError(say("cli.count.two_kinds", first=kind.name, second=arguments.kind))
        rules = kind.rules(arguments.order, arguments.numbers)
        yield Puzzle(kind.name, rules, (None,) * rules.size**2)
    elif kind and not os.path.lexists(arguments.what):
        raise UserError(say("cli.count.order", kind=kind.name))
    else:
        for reading in read_puzzles(read_source(arguments.what), arguments.kind, arguments.numbers):
            if reading.inferred:
                console.warn(say("cli.solve.inferred", kind=reading.puzzle.kind))
            yield reading.puzzle


def _completions(puzzle: Puzzle, budget: Budget) -> int:
    kind, rules, clues = puzzle
    if len(blanks(clues)) < len(clues):
        return count_solutions(rules, clues, budget)
    if rules.size > (reach := _reach(rules)):
        title = KINDS[kind].title
        raise UserError(say("cli.count.out_of_reach", kind=title, order=rules.size, largest=reach))
    if not isinstance(rules, ColourRules):
        return count_solutions(rules, clues, budget)
    if rules.box is None:
        return count_latin_squares(rules.size, budget)
    # Renaming the colours turns any first row into any other, so all have as many completions.
    first_row = with_values(clues, enumerate(rules.values))
    return factorial(rules.size) * count_solutions(rules, first_row, budget)


def _reach(rules: Rules) -> int:
    if isinstance(rules, ColourRules):
        return _REACH_OF_BOXES if rules.box else _REACH_OF_LINES
    # Numbers that repeat can make very few squares, so the time limit is left to judge them.
    return _REACH_OF_SUMS if rules.values == rules.numbers else rules.size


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
