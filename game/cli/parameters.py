"""The parameters that several commands share, and the new puzzles that they ask for."""

import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import isqrt
from pathlib import Path

from game.cli.console import Console
from game.cli.parsing import Parameter, UnfitError, one_of
from game.course.practice import practice
from game.formats.errors import FileExistsUserError
from game.formats.files import require_format, require_writable
from game.kinds.cutting import OPERATION_SETS
from game.kinds.kind import VALUES, Kind, Variety
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.model.budget import Budget
from game.model.message import UserError, say
from game.model.notation import notation_of, parse_number
from game.model.numbers import spelled_out, values_in
from game.model.puzzle import LEVELS, Deal, Level
from game.text.catalogue import DECIMAL_COMMA

_DEFAULT_SECONDS = 10.0
_OF_VARIETY = ("values", "hide_sum", "operations", "up_to", "blanks", "products")
_OTHER_FORMATS = {
    ".pdf": say("cli.error.for_a_pdf"),
    **dict.fromkeys((".png", ".svg"), say("cli.error.for_a_picture")),
}


def integer(word: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,100}", word.strip()):
        raise UnfitError(say("cli.wanted.integer"))
    return int(word)


def at_least(least: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        if not re.fullmatch(r"\+?[0-9]{1,18}", word.strip()) or int(word) < least:
            raise UnfitError(say("cli.wanted.at_least", least=least))
        return int(word)

    return read


def _seconds(word: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(word.replace(",", "."))) < float("inf"):
            return seconds
    raise UnfitError(say("cli.wanted.seconds"))


def _number(word: str) -> str:
    """As it was typed, since answers are written the same way."""
    if parse_number(word) is None:
        raise UnfitError(say("cli.wanted.number"))
    return word


def _technique(word: str) -> str:
    """`X-Wing` is `x_wing`."""
    return re.sub("[- ]", "_", word.lower())


def require_use(arguments: Namespace, kinds: Sequence[Kind]) -> None:
    """Refuses a switch that would change nothing in puzzles of these kinds."""
    has_sums = any(kind.has_line_sums for kind in kinds)
    of_use = dict.fromkeys(("hide_sum", "hide_numbers", "vary_sums"), has_sums)
    of_use["shapes"] = any(kind.has_colours for kind in kinds)
    for name, is_of_use in of_use.items():
        if vars(arguments).get(name) and not is_of_use:
            option = "--" + name.replace("_", "-")
            raise UserError(say("cli.print.other_kind", option=option, kind=kinds[0].title))


def file_to_write(word: str, endings: tuple[str, ...], force: bool, source: str = "") -> Path:
    """Refuses, before any work is done, a place where the file could not or should not go."""
    if word.endswith(("/", os.sep)):  # which a Path forgets
        raise UserError(say("writing.not_a_file", name=word))
    with suppress(OSError, ValueError):  # either may be no file
        if Path(word).samefile(source) and Path(word).is_file():
            raise UserError(say("cli.error.own_source", path=word))
    require_format(Path(word), endings, _OTHER_FORMATS)
    try:
        require_writable(Path(word), force)
    except FileExistsUserError:
        raise UserError(say("cli.error.exists", path=word)) from None
    return Path(word)


ORDER = Parameter("order", integer, required=True)
NUMBERS = Parameter("--numbers", spelled_out)
SUM = Parameter("--sum", _number, default="")
TIMEOUT = Parameter("--timeout", _seconds, default=_DEFAULT_SECONDS)
JSON = Parameter("--json")
FORCE = Parameter("--force")
KIND_OPTION = Parameter("--kind", one_of(tuple(KINDS)), topic="kind_option")
SOURCE = (Parameter("source", str, required=True), KIND_OPTION, NUMBERS, SUM)
NEW_PUZZLE = (
    Parameter("kind", one_of(tuple(KINDS)), required=True),
    Parameter("--size", integer),
    Parameter("--level", one_of(tuple(LEVELS))),
    Parameter("--depth", at_least(1)),
    Parameter("--needs", _technique),
    TIMEOUT._replace(topic="hunt_timeout"),
    Parameter("--seed", integer),
    NUMBERS,
    Parameter("--values", one_of(VALUES), default=VALUES[0]),
    Parameter("--up-to", at_least(1)),
    Parameter("--blanks", at_least(1)),
    Parameter("--products"),
    Parameter("--hide-sum"),
    Parameter("--operations", one_of(tuple(OPERATION_SETS)), default=Variety().operations),
)
COUNT = Parameter("--count", at_least(1), default=1)


def request_from(arguments: Namespace, console: Console) -> Request:
    """Raises UserError unless it is on offer."""
    kind, size = KINDS[arguments.kind], arguments.size
    numbers = arguments.numbers and values_in(arguments.numbers)
    if size is None and numbers is not None and kind.takes_numbers:
        size = isqrt(len(numbers))
        if size * size != len(numbers):
            raise UserError(say("cli.error.not_square", count=len(numbers)))
    comma = arguments.values == "decimal" and console.language in DECIMAL_COMMA
    variety = Variety(comma=comma, **{name: vars(arguments)[name] for name in _OF_VARIETY})
    level = LEVELS.get(arguments.level)
    timeout = arguments.timeout if arguments.needs or arguments.depth else None
    if arguments.needs is not None:
        usual = practice(kind.name, kind.technique(arguments.needs).name)
        level, size = level or usual.level, usual.size if size is None else size
        variety = variety._replace(hide_sum=variety.hide_sum or usual.variety.hide_sum)
        plain = Variety(hide_sum=usual.variety.hide_sum, operations=usual.variety.operations)
        is_plain = variety == plain and not (numbers or arguments.depth)
        if is_plain and (size, level) == (usual.size, usual.level):
            return usual._replace(timeout=timeout)
    size = kind.default_size if size is None else size
    request = Request(
        kind.name, size, level or Level.EASY, numbers, variety, arguments.depth, arguments.needs
    )._replace(notation=notation_of(arguments.numbers) if numbers else None, timeout=timeout)
    request.rules()
    return request


def deals(make: Callable[[Budget], Iterator[Deal]], count: int, console: Console) -> Iterator[Deal]:
    """With a progress line."""
    doing = say("cli.progress.making", number=1, total=count)
    budget = Budget(cancelled=lambda: console.progress(doing))
    for made, deal in enumerate(make(budget), start=1):
        yield deal
        doing = say("cli.progress.making", number=made + 1, total=count)
