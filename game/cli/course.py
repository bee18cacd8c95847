"""`course`: the course's puzzles in order, and which are done."""

from argparse import Namespace

from game.cli.console import Console
from game.cli.parameters import JSON
from game.cli.parsing import Command
from game.course.chapters import chapters
from game.formats.share_code import decode
from game.model.message import Argument, say

COLUMNS = ("chapter", "kind", "done", "code")


def _course(arguments: Namespace, console: Console) -> int:
    done = set(console.store().progress.done())
    rows: list[list[Argument]] = []
    for part in (part for chapter in chapters() for part in chapter.puzzle_parts):
        chapter, puzzle, is_done = part.chapter, decode(part.code), part.name in done
        mark = say("cli.course.done") if is_done else ""
        rows.append([chapter.title, puzzle.kind, mark, part.code])
        if arguments.json:
            console.record(
                path=chapter.path,
                chapter=chapter.name,
                kind=puzzle.kind,
                size=puzzle.rules.size,
                technique=chapter.teaches,
                code=part.code,
                done=is_done,
            )
    if not arguments.json:
        console.table(rows, COLUMNS)
    return 0


COURSE = Command((JSON,), _course)
