"""`picture`: one board as SVG or PNG."""

from argparse import Namespace
from itertools import islice

from game.cli.console import Console
from game.cli.parameters import FORCE, SOURCE, TIMEOUT, file_to_write, require_use
from game.cli.parsing import Command, Parameter
from game.cli.solve import readings_in, remarks
from game.formats.files import write_file
from game.formats.paper.options import Options
from game.kinds.registry import KINDS
from game.making.suspects import find_suspects
from game.model.message import UserError, say
from game.solving.search import solve
from game.text.phrases import as_read
from game.text.slips import about_suspects

_ENDINGS = (".svg", ".png")


def _picture(arguments: Namespace, console: Console) -> int:
    from game.formats.picture import picture

    path = file_to_write(arguments.output, _ENDINGS, arguments.force, arguments.source)
    suffix = path.suffix.lower()
    if suffix not in _ENDINGS:
        raise UserError(say("cli.picture.format", path=arguments.output))
    first, *others = islice(readings_in(arguments.source, arguments), 2)
    kind, rules, grid = puzzle = first.puzzle
    require_use(arguments, [KINDS[kind]])
    notes = [say("cli.picture.first")] if others else []
    notes += remarks(first)
    if arguments.solution:
        budget = console.budget(say("cli.progress.solving", number=1), arguments.timeout)
        verdict = solve(rules, grid, budget)
        if verdict.status == "none":
            advice = about_suspects(puzzle, find_suspects(rules, grid, budget))
            console.warn(say("cli.picture.none", advice=advice))
            return 1
        if verdict.solution is None:
            console.warn(say("cli.solve.unknown", seconds=f"{arguments.timeout:g}"))
            return 1
        if verdict.status != "unique":
            notes.append(say("cli.picture.one_of_many"))
        grid = verdict.solution
    colour, shapes = not arguments.black_and_white, arguments.shapes
    data = picture(puzzle, grid, Options(colour=colour, language=console.language, shapes=shapes))
    if suffix == ".png":
        from game.ui.raster import png_of

        data = png_of(data)
    write_file(path, data, arguments.force)
    for note in notes:
        console.warn(note)
    console.say(say("cli.picture.done", what=as_read(puzzle), path=str(path)))
    return 0


PICTURE = Command(
    (
        *SOURCE,
        Parameter("--solution"),
        TIMEOUT,
        Parameter("--black-and-white"),
        Parameter("--shapes"),
        FORCE,
        Parameter("--output", str, required=True, short="-o", topic="picture_file"),
    ),
    _picture,
)
