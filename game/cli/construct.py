"""`construct`: a magic square or cube by a classical method. `methods`: which there are."""

from argparse import Namespace

from game.cli.console import Console
from game.cli.grids import coloured_lines
from game.cli.parameters import JSON, ORDER
from game.cli.parsing import Command, Parameter
from game.formats.grid_text.words import folded
from game.model.message import Series, say
from game.model.palette import ramp
from game.workshop.constructions import registry
from game.workshop.constructions.method import Array
from game.workshop.constructions.registry import CUBE_METHODS

_SHADES = 64
_RAMP = [ramp(step / _SHADES) for step in range(_SHADES + 1)]  # from light to dark


def _construct(arguments: Namespace, console: Console) -> int:
    order = arguments.order
    is_cube = arguments.cube or registry.methods_called(arguments.method or "", CUBE_METHODS)
    method = (registry.cube_method if is_cube else registry.square_method)(order, arguments.method)
    table = method.build(order)
    constant = registry.magic_constant(order, table.ndim)
    if arguments.json:
        values = {"layers" if is_cube else "rows": table.tolist()}
        console.record(method=method.name, constant=constant, **values)
        return 0
    title = say("cli.construct.title", title=method.title, name=method.name, constant=constant)
    console.write(f"# {console.text(title)}")
    if is_cube:
        for number, layer in enumerate(table, start=1):
            console.write("", f"# {console.text(say('cli.construct.layer', number=number))}")
            _show(layer, table.size, console)
    else:
        _show(table, table.size, console)
    return 0


def _show(square: Array, highest: int, console: Console) -> None:
    rows, width = square.tolist(), len(str(highest))
    if console.colour:
        span = max(1, highest - 1)
        lines = coloured_lines(rows, width, lambda n: _RAMP[(n - 1) * _SHADES // span])
    else:
        pattern = " ".join([f"%{width}d"] * len(rows))
        lines = (pattern % tuple(row) for row in rows)
    for line in lines:
        console.write(line)


CONSTRUCT = Command((ORDER, Parameter("--method", folded), Parameter("--cube"), JSON), _construct)


def _methods(arguments: Namespace, console: Console) -> int:
    for name, method in (registry.METHODS | CUBE_METHODS).items():
        aliases, (_, first, step) = registry.ALIASES.get(name, ()), method.orders
        if arguments.json:
            cube = name in CUBE_METHODS
            console.record(method=name, first=first, step=step, cube=cube, aliases=list(aliases))
            continue
        console.paragraph(
            say(
                "cli.methods.entry_with_aliases" if aliases else "cli.methods.entry",
                name=name,
                title=method.title,
                others=method.other_names,
                orders=method.orders.text,
                summary=method.summary,
                aliases=Series(aliases, "or"),
            )
        )
    return 0


METHODS = Command((JSON,), _methods)
