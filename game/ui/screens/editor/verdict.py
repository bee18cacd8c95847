"""The diagnosis, in words beside the board and as marks on it."""

from textwrap import shorten
from typing import NamedTuple

from game.kinds.kind import level_name
from game.kinds.registry import KINDS
from game.making.diagnosis import Diagnosis
from game.making.suspects import Suspects
from game.model.geometry import Rect
from game.model.grid import Cell, spots
from game.model.message import Argument, At, Series, say
from game.model.numbers import write_numbers
from game.model.palette import BLACK
from game.text.phrases import brief
from game.text.slips import about_suspects
from game.ui.board import evidence
from game.ui.board.geometry import PixelGeometry
from game.ui.board.view import BoardView
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, HEADING, Style

_MOST_NAMED = 8
_MOST_LINES_NAMED = 3
_MOST_LINES_TOTALLED = 4


class Words(NamedTuple):
    icon: str
    title: Argument
    texts: list[Argument]


def words_for(diagnosis: Diagnosis) -> Words:
    """For a square of sums, they begin by saying which numbers it has been read with."""
    icon, title, texts = _verdict(diagnosis)
    rules = diagnosis.puzzle.rules
    if rules.adding and diagnosis.state not in ("empty", "not_magic"):
        listed = rules.numbers and shorten(
            write_numbers(rules.numbers).replace(",", ", "), 30, placeholder="…"
        )
        which = say("editor.with_numbers", numbers=listed) if listed else say("editor.with_any")
        texts[0] = say("editor.then", first=which, second=texts[0])
    return Words(icon, title, texts)


def _verdict(diagnosis: Diagnosis) -> Words:
    kind, rules, _ = diagnosis.puzzle
    match diagnosis.state:
        case "empty":
            then = say("editor.empty.open" if diagnosis.playable else "editor.empty.bring")
            texts: list[Argument] = [say("editor.empty.how"), then]
            return Words("square-pen", say("editor.empty.title"), texts)
        case "not_magic":
            title = say("editor.not_magic.devil" if rules.wraps else "editor.not_magic.title")
            return Words("triangle-alert", title, _faults(diagnosis))
        case "full" if rules.adding:
            total = rules.pieces.write(rules.adding[0].so_far(diagnosis.puzzle.clues))
            return Words("check", say("editor.full.title"), [say("editor.full.magic", total=total)])
        case "full":
            return Words("info", say("editor.full.title"), [say("editor.full.text")])
        case "unique":
            level = diagnosis.appraisal.level
            named = say("editor.unique.level", level=level_name(level))
            about = KINDS[kind].about(level) if level else say("editor.unique.beyond")
            return Words("check", say("editor.unique.title"), [named, about])
        case "multiple":
            cells = spots(diagnosis.appraisal.differences, rules.size)
            where = say("editor.multiple.marked", count=len(cells))
            if len(cells) <= _MOST_NAMED:
                where = say("editor.multiple.named", cells=_names(cells, rules.size))
            texts = [*diagnosis.appraisal.verdict.remarks] or [where]
            texts += [say("editor.multiple.open")] * bool(diagnosis.playable)
            return Words("git-fork", say("editor.multiple.title"), texts)
        case "unknown":
            return Words("pause", say("editor.stopped.title"), [say("editor.stopped.text")])
    return Words("triangle-alert", say("editor.none.title"), [_why_none(diagnosis)])


def _faults(diagnosis: Diagnosis) -> list[Argument]:
    """Of a full square: which lines are wrong and what they make, and which numbers repeat."""
    _, rules, square = diagnosis.puzzle
    totals = {unit: rules.pieces.write(unit.so_far(square)) for unit in rules.adding}
    right = [total for unit, total in totals.items() if unit not in diagnosis.lines]
    made = [
        say("editor.not_magic.makes", line=u, total=totals[u])
        for u in totals
        if u in diagnosis.lines
    ]
    texts: list[Argument] = []
    if made:
        lines = brief(made, 1 if rules.wraps else _MOST_LINES_TOTALLED)  # their names are long
        goal = rules.written_sum or next(iter(right), "")
        key = "editor.not_magic.should" if goal else "editor.not_magic.differ"
        texts.append(say(key, lines=lines, total=goal))
    if repeated := sorted({square[cell] or 0 for cell in diagnosis.cells}):
        numbers = brief([rules.pieces.write(number) for number in repeated])
        texts.append(say("editor.not_magic.repeated", count=len(repeated), numbers=numbers))
    return texts


def _why_none(diagnosis: Diagnosis) -> Argument:
    for remark in diagnosis.appraisal.verdict.remarks:
        return remark
    rules, cells, lines = diagnosis.puzzle.rules, diagnosis.cells, diagnosis.lines
    names, few = _names(cells, rules.size), len(cells) <= _MOST_NAMED
    if diagnosis.state == "dead_cell":
        return say("editor.none.dead_cell", cell=names)
    if diagnosis.state == "dead_line":
        named = Series(lines[:_MOST_LINES_NAMED])
        return say("editor.none.dead_line", lines=named, total=rules.written_sum)
    if diagnosis.state == "clash":
        clues = say("editor.none.named", cells=names) if few else say("editor.none.marked")
        if rules.adding:
            return say("editor.none.clash_of_sums", clues=clues, total=rules.written_sum)
        if rules.pieces.clashes(diagnosis.puzzle.clues):
            return say("pairs.check.repeated", cells=names)
        return say("editor.none.clash", clues=clues)
    return about_suspects(diagnosis.puzzle, diagnosis.suspects or Suspects((), False), _MOST_NAMED)


def _names(cells: list[Cell] | tuple[Cell, ...], size: int) -> Series:
    return Series(tuple(At(cell, size) for cell in spots(cells, size)))


def draw_words(canvas: Canvas, room: Rect, words: Words) -> None:
    theme = canvas.theme
    heading, room = room.cut_top(32, 8)
    badge, title = heading.cut_left(32, 10)
    fills = {"check": (theme.good, BLACK), "triangle-alert": (theme.warning, BLACK)}
    fill, ink = fills.get(words.icon, (theme.band, theme.text))
    canvas.disc(badge, fill)
    canvas.icon(words.icon, badge.centre, 18, ink)
    canvas.text(words.title, title, HEADING)
    paragraphs.write(canvas, words.texts, room, BODY._replace(size=16))


def marked(view: BoardView, diagnosis: Diagnosis) -> BoardView:
    """Warnings on what is at fault; and where two solutions are close, both values as notes."""
    view = view._replace(mistakes=diagnosis.cells, dead_lines=diagnosis.lines)
    view = view._replace(badges="total") if None not in view.grid else view
    _, first, second, *_ = diagnosis.appraisal.verdict
    if (
        not (first and second and view.rules.values and diagnosis.state == "multiple")
        or len(diagnosis.appraisal.differences) > _MOST_NAMED
    ):
        return view
    pairs = zip(first, second, strict=True)
    return view._replace(notes=[frozenset(() if a == b else (int(a), int(b))) for a, b in pairs])


def draw_differences(
    canvas: Canvas, geometry: PixelGeometry, view: BoardView, diagnosis: Diagnosis
) -> None:
    """Quietly if there are many, as there are for most of the time that clues are being typed."""
    if diagnosis.state == "empty":
        return
    style = Style(5 + geometry.side * 0.24, "SemiBold", grows=False)
    for cell in diagnosis.appraisal.differences:
        if view.notes and cell != view.cursor:
            evidence.draw_ring(canvas, geometry, cell, canvas.theme.text, bold=False)
        elif not view.notes and not (cell == view.cursor and view.typed):
            canvas.text("?", geometry.half(cell), style, canvas.theme.quiet, "centre")
