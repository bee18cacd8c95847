"""From the words of a command line to checked values.

argparse only sorts the words. Its own complaints are in English alone, so every check is made here.
"""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, NoReturn

from game.cli.console import Console
from game.formats.share_code import looks_like_code
from game.kinds.registry import KINDS
from game.model.message import Message, Series, UserError, say
from game.text.catalogue import LANGUAGES

ANY_KIND = Series(tuple(KINDS), "or")


class UnfitError(Exception):
    """A word that is not what its parameter wants, such as "a whole number"."""

    def __init__(self, wanted: Message | Series) -> None:
        super().__init__(wanted)
        self.wanted = wanted


class Parameter(NamedTuple):
    """An option such as `--size`, or an argument such as `kind`. With no `read` it is a switch.

    Its strings are under `cli.parameter.<key>`, and the key is its name unless it has a `topic`.
    """

    word: str
    read: Callable[[str], object] | None = None
    default: object = None
    required: bool = False
    short: str = ""
    topic: str = ""

    @property
    def name(self) -> str:
        return self.word.lstrip("-").replace("-", "_")

    @property
    def flags(self) -> list[str]:
        """Empty for an argument."""
        return [flag for flag in (self.short, self.word) if flag.startswith("-")]

    @property
    def help(self) -> Message:
        return say(f"cli.parameter.{self.topic or self.name}.help", kinds=ANY_KIND)

    @property
    def placeholder(self) -> Message:
        return say(f"cli.parameter.{self.topic or self.name}.value")


class Command(NamedTuple):
    """Its strings are under `cli.command.<name>`. `run` returns the exit status."""

    parameters: tuple[Parameter, ...]
    run: Callable[[Namespace, Console], int]


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def read(word: str) -> str:
        if word.lower() not in choices:
            raise UnfitError(Series(tuple(choices), "or"))
        return word.lower()

    return read


_LANG = Parameter("--lang", one_of(tuple(LANGUAGES)))
_PLAYER = Parameter("--player", str)
COMMON = (_PLAYER, _LANG, Parameter("--help", short="-h"), Parameter("--version"))


def console_for(words: Sequence[str]) -> Console:
    """Made before anything is checked, so that complaints come in the right language too."""
    pairs = (word.partition("=") for word in _joined(words, [_LANG, _PLAYER]))
    asked = {flag: value for flag, equals, value in pairs if equals}
    language = asked.get(_LANG.word, "").lower()
    return Console(language if language in LANGUAGES else None, asked.get(_PLAYER.word))


def position_of_command(words: Sequence[str]) -> int | None:
    for position, (before, word) in enumerate(pairwise(["", *words])):
        if not word.startswith("-") and before not in (_LANG.word, _PLAYER.word):
            return position
    return None


def parse(name: str | None, command: Command, words: list[str]) -> Namespace:
    """Raises UserError. With --help or --version nothing else is checked."""
    parameters = (*command.parameters, *COMMON)
    options = [parameter for parameter in parameters if parameter.flags]
    arguments = [parameter for parameter in parameters if not parameter.flags]
    invocation = " ".join(filter(None, ("cuadrados", name)))
    end = words.index("--") if "--" in words else len(words)
    found, others = _sort(list(_joined(words[:end], options)), options)
    if found.help or found.version:
        return found
    for word in others:
        if word.startswith("-") and word != "-" and not word[1].isdigit():
            raise UserError(say("cli.error.option", option=word[:40], command=invocation))
    others += words[end + 1 :]
    if len(others) > len(arguments) > 0 and looks_like_code(" ".join(others)):
        others = [" ".join(others)]  # it was typed with spaces and no quotation marks
    if surplus := others[len(arguments) :]:
        raise UserError(say("cli.error.surplus", word=surplus[0][:40], command=invocation))
    vars(found).update(zip((argument.name for argument in arguments), others, strict=False))
    values = {p.name: _value_of(p, vars(found).get(p.name), invocation) for p in parameters}
    return Namespace(**values)


def _value_of(parameter: Parameter, word: str | None, invocation: str) -> object:
    if parameter.read is None:
        return bool(word)
    label = parameter.flags[0] if parameter.flags else parameter.placeholder
    if word is None and parameter.required:
        raise UserError(say("cli.error.missing", parameter=label, command=invocation))
    try:
        return parameter.default if word is None else parameter.read(word)
    except UnfitError as error:
        cause = say("cli.error.unfit", parameter=label, wanted=error.wanted, word=(word or "")[:40])
        raise UserError(cause) from None


class _Sorter(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ArgumentError(None, message)


def _sort(words: list[str], options: list[Parameter]) -> tuple[Namespace, list[str]]:
    """The options, still as text, and the words that are left."""
    sorter = _Sorter(add_help=False, allow_abbrev=False, exit_on_error=False)
    for option in options:
        sorter.add_argument(*option.flags, action="store" if option.read else "store_true")
    try:
        return sorter.parse_known_args(words)
    except ArgumentError as error:
        flag = (error.argument_name or "").rpartition("/")[2]
        wants_value = any(option.read for option in options if option.word == flag)
        key = "cli.error.no_value" if wants_value else "cli.error.switch"
        raise UserError(say(key, option=flag)) from None


def _joined(words: Sequence[str], options: Sequence[Parameter]) -> Iterator[str]:
    """`--numbers -4..4` as `--numbers=-4..4`: argparse would take the value for an option."""
    valued = {flag: option.word for option in options if option.read for flag in option.flags}
    pending = list(words)
    while pending:
        word = pending.pop(0)
        takes_next = word in valued and pending and not pending[0].startswith("--")
        yield f"{valued[word]}={pending.pop(0)}" if takes_next else word
