"""The parameters that name a kind of puzzle, and those that ask for new ones."""

from argparse import Namespace
from collections.abc import Iterator
from math import isqrt

from game.cli.console import Console
from game.cli.parameters import NUMBERS, at_least, integer
from game.cli.parsing import Parameter, one_of
from game.kinds.registry import KINDS
from game.making.generator import Request, generate_distinct
from game.model.budget import Budget
from game.model.message import UserError, say
from game.model.puzzle import LEVELS, Deal, Level

KIND_OPTION = Parameter("--kind", one_of(tuple(KINDS)), topic="kind_option")
NEW_PUZZLE = (
    Parameter("kind", one_of(tuple(KINDS)), required=True),
    Parameter("--size", integer),
    Parameter("--level", one_of(tuple(LEVELS)), default=Level.EASY.key),
    Parameter("--seed", integer),
    NUMBERS,
)
COUNT = Parameter("--count", at_least(1), default=1)


def request_from(arguments: Namespace) -> Request:
    """Raises UserError unless it is on offer."""
    kind, size, numbers = KINDS[arguments.kind], arguments.size, arguments.numbers
    if size is None and numbers is not None and kind.takes_numbers:
        size = isqrt(len(numbers))
        if size * size != len(numbers):
            raise UserError(say("cli.error.not_square", count=len(numbers)))
    level = LEVELS[arguments.level]
    request = Request(kind.name, kind.default_size if size is None else size, level, numbers)
    request.rules()
    return request


def deals(request: Request, count: int, seed: int | None, console: Console) -> Iterator[Deal]:
    doing = say("cli.progress.making", number=1, total=count)
    budget = Budget(cancelled=lambda: console.progress(doing))
    for made, deal in enumerate(generate_distinct(request, count, seed, budget), start=1):
        yield deal
        doing = say("cli.progress.making", number=made + 1, total=count)
