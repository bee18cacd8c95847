"""Which command was asked for. Only that one's module is imported."""

from difflib import get_close_matches
from importlib import import_module

from game import __version__
from game.cli.help_text import help_text
from game.cli.parsing import Command, console_for, parse, position_of_command
from game.cli.window import HOME
from game.model.message import Series, UserError, say

# Each command is the constant of the same name, in capitals, in its module.
MODULES = {
    "play": "window",
    "resume": "window",
    "open": "window",
    "saves": "saves",
    "export": "saves",
    "levels": "generate",
    "techniques": "generate",
    "course": "course",
    "generate": "generate",
    "solve": "solve",
    "read": "read",
    "print": "printing",
    "picture": "picture",
    "construct": "construct",
    "methods": "construct",
    "check": "check",
    "enumerate": "enumeration",
    "count": "count",
}


def dispatch(words: list[str]) -> int:
    console = console_for(words)
    position = position_of_command(words)
    if position is not None and words[position] == "help":
        words[position] = "--help"
        position = position_of_command(words)
    name = None if position is None else words.pop(position)
    command = command_named(name) if name is not None else HOME
    arguments = parse(name, command, words)
    try:
        if arguments.help:
            console.write(help_text(name, command, MODULES, console))
            return 0
        if arguments.version:
            console.write(f"cuadrados {__version__}")
            return 0
        _ = console.player  # an unknown one is refused before any work is done
        return command.run(arguments, console)
    finally:
        console.finish()


def opens_window(words: list[str]) -> bool:
    position = position_of_command(words)
    return position is None or MODULES.get(words[position]) == "window"


def command_named(name: str) -> Command:
    if name not in MODULES:
        if likely := get_close_matches(name, MODULES):
            raise UserError(say("cli.error.mistyped_command", name=name[:40], likely=likely[0]))
        raise UserError(say("cli.error.command", name=name[:40], names=Series(tuple(MODULES))))
    command: Command = getattr(import_module(f"game.cli.{MODULES[name]}"), name.upper())
    return command
