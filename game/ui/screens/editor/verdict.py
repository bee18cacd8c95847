"""The findings, in words beside the board and as marks on it."""

from typing import NamedTuple

from game.kinds.kind import level_name
from game.model.grid import Cell
from game.model.message import Argument, At, Series, say
from game.model.palette import BLACK
from game.model.rules import SumRules
from game.ui.board import evidence
from game.ui.board.layout import BoardLayout
from game.ui.board.position import Position
from game.ui.screens.editor.findings import Findings
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import BODY, HEADING, Style

_MOST_NAMED = 8
_MOST_LINES_NAMED = 3


class Words(NamedTuple):
    icon: str
    title: Argument
    texts: list[Argument]


def words_for(findings: Findings) -> Words:
    kind, rules, _ = findings.puzzle
    match findings.state:
        case "empty":
            texts: list[Argument] = [say("editor.empty.how"), say("editor.empty.bring")]
            return Words("square-pen", say("editor.empty.title"), texts)
        case "full":
            return Words("info", say("editor.full.title"), [say("editor.full.text")])
        case "unique":
            level = findings.appraisal.level
            named = say("editor.unique.level", level=level_name(level))
            about = say(f"terms.kind.{kind}.{level.key}" if level else "editor.unique.beyond")
            return Words("check", say("editor.unique.title"), [named, about])
        case "multiple":
            cells = findings.appraisal.differences
            where = say("editor.multiple.marked", count=len(cells))
            if len(cells) <= _MOST_NAMED:
                where = say("editor.multiple.named", cells=_names(cells, rules.size))
            return Words("git-fork", say("editor.multiple.title"), [where])
        case "unknown":
            return Words("pause", say("editor.stopped.title"), [say("editor.stopped.text")])
    return Words("triangle-alert", say("editor.none.title"), [_why_none(findings)])


def _why_none(findings: Findings) -> Argument:
    rules, cells, lines = findings.puzzle.rules, findings.cells, findings.lines
    names, few = _names(cells, rules.size), len(cells) <= _MOST_NAMED
    if findings.state == "dead_cell":
        return say("editor.none.dead_cell", cell=names)
    if findings.state == "dead_line" and isinstance(rules, SumRules):
        named = Series(lines[:_MOST_LINES_NAMED])
        return say("editor.none.dead_line", lines=named, total=rules.line_sum)
    if findings.state == "clash":
        clues = say("editor.none.named", cells=names) if few else say("editor.none.marked")
        if isinstance(rules, SumRules):
            return say("editor.none.clash_of_sums", clues=clues, total=rules.line_sum)
        return say("editor.none.clash", clues=clues)
    if len(cells) == 1:
        return say("editor.none.one_to_blame", cell=names)
    if cells:
        clues = say("editor.none.named", cells=names) if few else say("editor.none.marked")
        return say("editor.none.to_blame", clues=clues)
    return say(
        "editor.none.hidden_in_sums" if isinstance(rules, SumRules) else "editor.none.hidden"
    )


def _names(cells: list[Cell] | tuple[Cell, ...], size: int) -> Series:
    return Series(tuple(At(cell, size) for cell in cells))


def draw_words(canvas: Canvas, room: Box, words: Words) -> None:
    theme = canvas.theme
    heading, room = room.cut_top(32, 8)
    badge, title = heading.cut_left(32, 10)
    fills = {"check": (theme.good, BLACK), "triangle-alert": (theme.warning, BLACK)}
    fill, ink = fills.get(words.icon, (theme.band, theme.text))
    canvas.disc(badge, fill)
    canvas.icon(words.icon, badge.centre, 18, ink)
    canvas.text(words.title, title, HEADING)
    paragraphs.write(canvas, words.texts, room, BODY._replace(size=16))


def marked(position: Position, findings: Findings) -> Position:
    """Warnings on what is at fault; and where two solutions are close, both values as notes."""
    position = position._replace(mistakes=findings.cells, dead_lines=findings.lines)
    _, first, second = findings.appraisal.verdict
    if not (first and second) or len(findings.appraisal.differences) > _MOST_NAMED:
        return position
    pairs = zip(first, second, strict=True)
    return position._replace(notes=[frozenset(() if a == b else (a, b)) for a, b in pairs])


def draw_differences(
    canvas: Canvas, layout: BoardLayout, position: Position, findings: Findings
) -> None:
    """Quietly if there are many, as there are for most of the time that clues are being typed."""
    style = Style(5 + layout.side * 0.24, "SemiBold", grows=False)
    for cell in findings.appraisal.differences:
        if position.notes and cell != position.cursor:
            evidence.draw_ring(canvas, layout, cell, canvas.theme.text, bold=False)
        elif not position.notes and not (cell == position.cursor and position.typed):
            canvas.text("?", layout.cell(cell), style, canvas.theme.quiet, "centre")
