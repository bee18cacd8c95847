"""`print`: new puzzles, those of a source, or the remembered pack, as worksheets."""

import os
import secrets
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.cli.console import Console
from game.cli.parameters import (
    COUNT,
    FORCE,
    KIND_OPTION,
    NEW_PUZZLE,
    SUM,
    TIMEOUT,
    at_least,
    deals,
    file_to_write,
    integer,
    request_from,
    require_use,
)
from game.cli.parsing import ANY_KIND, Command, Parameter, one_of
from game.cli.solve import readings_in, remarks
from game.formats.files import write_file
from game.formats.grid_text.reading import Reading
from game.formats.paper.options import PAPERS, SHARED, Options
from game.formats.paper.worksheet import (
    MOST_PUZZLES,
    Group,
    Pack,
    deals_of,
    named,
    render_pack,
    require_printable,
    total_of,
)
from game.formats.puzzle_file import answered
from game.formats.share_code import looks_like_code
from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.making.sets import SetRequest, Withheld
from game.model.message import Message, UserError, say
from game.model.puzzle import LEVELS
from game.storage.pack import PackFile
from game.storage.store import Store
from game.text.phrases import brief

_SEEDS = 10**9  # few enough digits to type again
_ONLY_FOR_NEW = {each.name for each in NEW_PUZZLE} | {"count", "vary_sums"}
_ONLY_FOR_NEW -= {"kind", "numbers", "timeout", "hide_sum"}
_ONLY_FOR_A_SOURCE = {"kind", "sum"}
_FOR_A_PACK = {*SHARED, "pack", "seed", "black_and_white", "no_codes", "force", "output"}


def _print(arguments: Namespace, console: Console) -> int:
    if arguments.what is None and not arguments.pack:
        missing = _WHAT.placeholder
        raise UserError(say("cli.error.missing", parameter=missing, command="cuadrados print"))
    kind = KINDS.get((arguments.what or "").lower())
    seed = secrets.randbelow(_SEEDS) if arguments.seed is None else arguments.seed
    store, readings = console.store(), []
    usual = Options(store.load_settings().paper, language=console.language)
    pack = _remembered(arguments, store, usual, seed, console) if arguments.pack else ()
    wanted = _set_request(kind, arguments, console, seed) if kind else None
    source = "" if kind or pack else arguments.what
    path = file_to_write(arguments.output, (".pdf",), arguments.force, source)
    if not pack:
        options = usual._replace(
            shapes=arguments.shapes,
            cut_outs=arguments.cut_outs,
            withheld=Withheld(arguments.hide_sum, arguments.hide_numbers),
            copies=arguments.copies,
        )
        readings = [] if wanted else _readings(arguments)
        own = answered(
            readings,
            lambda n: console.budget(say("cli.progress.solving", number=n), arguments.timeout),
        )
        pack = (Group(options, tuple(own), wanted),)
    pack = named(tuple(g._replace(options=_as_asked(g.options, arguments)) for g in pack))
    require_printable(pack)
    puzzles = list(deals(partial(deals_of, pack), total_of(pack), console))
    console.progress(say("cli.progress.printing"), at_once=True)
    data, on_pages = render_pack(pack, puzzles)
    write_file(path, data, arguments.force)
    for remark in (*_remarks_on(readings, console), *on_pages):
        console.warn(remark)
    console.say(say("cli.print.done", count=len(puzzles), path=str(path)))
    if arguments.seed is None and any(group.wanted for group in pack):
        console.say(say("cli.print.again", seed=str(seed)))
    return 0


def _as_asked(options: Options, arguments: Namespace) -> Options:
    """With those options of the whole pack that were given."""
    return options._replace(
        language=arguments.lang or options.language,
        paper=arguments.paper or options.paper,
        per_page=options.per_page if arguments.per_page is None else arguments.per_page,
        title=options.title if arguments.title is None else arguments.title,
        colour=options.colour and not arguments.black_and_white,
        codes=options.codes and not arguments.no_codes,
        steps=options.steps or arguments.steps,
    )


def _remembered(
    arguments: Namespace, store: Store, usual: Options, seed: int, console: Console
) -> Pack:
    if flags := _given(arguments, set(vars(arguments)) - _FOR_A_PACK):
        raise UserError(say("cli.print.only_pack", option=(arguments.what or flags[0])[:40]))
    pack = PackFile(store.files, usual).read()
    for notice in store.take_notices():
        console.warn(notice)
    if not pack:
        raise UserError(say("cli.print.no_pack"))
    return tuple(
        group._replace(wanted=group.wanted and group.wanted._replace(seed=seed + index))
        for index, group in enumerate(pack)
    )


def _set_request(kind: Kind, arguments: Namespace, console: Console, seed: int) -> SetRequest:
    """Raises UserError unless every level is on offer."""
    if flags := _given(arguments, _ONLY_FOR_A_SOURCE):
        raise UserError(say("cli.print.only_source", option=flags[0]))
    require_use(arguments, [kind])
    fixed = vars(arguments) | {"kind": kind.name, "hide_sum": False}
    requests = [
        request_from(Namespace(**fixed | {"level": level}), console)
        for level in arguments.level or [None]
    ]
    levels = tuple({request.level for request in requests})
    total = arguments.count or len(levels)
    return SetRequest(requests[0], levels, total, arguments.vary_sums, seed)


def _readings(arguments: Namespace) -> list[Reading]:
    word = arguments.what
    if word.isalpha() and not (os.path.lexists(word) or looks_like_code(word)):
        raise UserError(say("cli.print.what", word=word[:40], kinds=ANY_KIND))
    if flags := _given(arguments, _ONLY_FOR_NEW):
        raise UserError(say("cli.print.only_new", option=flags[0]))
    readings = list(islice(readings_in(word, arguments), MOST_PUZZLES + 1))
    require_use(arguments, [KINDS[reading.puzzle.kind] for reading in readings])
    return readings


def _remarks_on(readings: list[Reading], console: Console) -> Iterator[Message]:
    """Each once, with the puzzles that it is about."""
    about: dict[str, tuple[Message, list[int]]] = {}
    for number, reading in enumerate(readings, start=1):
        for remark in remarks(reading):
            about.setdefault(console.text(remark), (remark, []))[1].append(number)
    for remark, numbers in about.values():
        named = say("cli.print.about", count=len(numbers), numbers=brief(numbers), remark=remark)
        yield remark if len(numbers) == len(readings) else named


def _given(arguments: Namespace, names: set[str]) -> list[str]:
    """The flags among them that were set to something."""
    values = vars(arguments)
    return [
        each.word
        for each in PRINT.parameters
        if each.name in names and values[each.name] != (each.default if each.read else False)
    ]


def _levels(word: str) -> list[str]:
    return [one_of(tuple(LEVELS))(part.strip()) for part in word.split(",")]


_WHAT = Parameter("what", str, topic="print_what")
_OWN = {
    "kind": _WHAT,
    "level": Parameter("--level", _levels, topic="levels"),
    "timeout": TIMEOUT._replace(topic="print_timeout"),
    "hide_sum": Parameter("--hide-sum", topic="leave_out_sum"),
}
PRINT = Command(
    (
        *(_OWN.get(parameter.name, parameter) for parameter in NEW_PUZZLE),
        Parameter("--pack"),
        Parameter("--hide-numbers"),
        Parameter("--vary-sums"),
        COUNT._replace(default=None, topic="print_count"),
        KIND_OPTION,
        SUM,
        Parameter("--copies", at_least(1), default=Options().copies),
        Parameter("--per-page", integer),
        Parameter("--paper", one_of(tuple(PAPERS))),
        Parameter("--title", str),
        Parameter("--black-and-white"),
        Parameter("--shapes"),
        Parameter("--cut-outs"),
        Parameter("--no-codes"),
        Parameter("--steps"),
        FORCE,
        Parameter("--output", str, required=True, short="-o"),
    ),
    _print,
)
