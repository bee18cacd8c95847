"""`enumerate`: Latin squares, streamed in colour-by-colour order."""

from argparse import Namespace
from collections.abc import Callable

from game.cli.console import Console
from game.cli.grids import coloured_lines
from game.cli.parameters import JSON, ORDER, at_least
from game.cli.parsing import Command, Parameter
from game.model.grid import WholeSquare, to_rows
from game.model.message import say
from game.model.palette import colour_of
from game.workshop.colour_search import (
    BackedUp,
    Found,
    Placed,
    Stuck,
    caption,
    latin_squares,
    trace,
)

_SQUARES_BETWEEN_REPORTS = 5000


def _enumerate(arguments: Namespace, console: Console) -> int:
    size, shown = arguments.order, 0
    events = trace(size) if arguments.trace else map(Found, latin_squares(size))
    text_of = _writer(size, console.colour)
    while shown != arguments.limit and (event := next(events, None)):
        if not isinstance(event, Found):
            _tell(event, size, arguments.json, console)
            continue
        if arguments.json:
            console.record(rows=to_rows(event.square, size))
        else:
            gap = "\n" if shown and not arguments.trace else ""
            console.write(gap + text_of(event.square))
        shown += 1
        if shown % _SQUARES_BETWEEN_REPORTS == 0:
            console.progress(say("cli.progress.listing", number=shown))
    return 0


def _writer(size: int, colour: bool) -> Callable[[WholeSquare], str]:
    width = len(str(size))
    if colour:
        return lambda square: "\n".join(coloured_lines(to_rows(square, size), width, colour_of))
    pattern = "\n".join([" ".join([f"%{width}d"] * size)] * size)
    return lambda square: pattern % square


def _tell(event: Placed | Stuck | BackedUp, size: int, as_json: bool, console: Console) -> None:
    text = console.text(caption(event, size))
    if not as_json:
        console.write(f"# {text}")
    elif isinstance(event, Stuck):
        console.record(event="stuck", colour=event.colour, text=text)
    else:
        name = "place" if isinstance(event, Placed) else "back_up"
        console.record(event=name, colour=event.colour, cell=divmod(event.cell, size), text=text)


ENUMERATE = Command(
    (ORDER, Parameter("--limit", at_least(0)), Parameter("--trace"), JSON), _enumerate
)
