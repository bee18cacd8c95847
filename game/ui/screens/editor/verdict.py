"""The diagnosis, in words beside the board and as marks on it."""

from typing import NamedTuple

from game.kinds.kind import level_name
from game.kinds.registry import KINDS
from game.making.diagnosis import Diagnosis
from game.making.suspects import Suspects
from game.model.geometry import Rect
from game.model.grid import spots
from game.model.message import Argument, Message, Series, name_cells, say
from game.model.numbers import spacing
from game.model.palette import BLACK
from game.play.draft import Draft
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
_MOST_LINES_TOTALLED = 3


class Words(NamedTuple):
    icon: str
    title: Argument
    texts: list[Argument]


def words_for(diagnosis: Diagnosis, draft: Draft) -> Words:
    """A square of sums that has solutions begins by saying with which numbers."""
    is_solvable = diagnosis.appraisal.verdict.status != "none"
    icon, title, texts = _verdict(diagnosis) if is_solvable else _without_solution(diagnosis)
    if is_solvable and diagnosis.puzzle.rules.adding and diagnosis.state != "empty":
        texts[0] = say("editor.then", first=numbers_in_use(draft), second=texts[0])
    return Words(icon, title, [draft.worded(t) if isinstance(t, Message) else t for t in texts])


def numbers_in_use(draft: Draft) -> Message:
    rules, highest = draft.rules, len(draft.grid)
    if numbers := rules.numbers:
        first, last = rules.pieces.name(numbers[0]), rules.pieces.name(numbers[-1])
        if spacing(numbers) == 1:
            return say("editor.uses.range", first=first, last=last)
        return say("editor.uses.list")
    if not draft.is_any_assumed:
        return say("editor.uses.any")
    others = [clue for clue in draft.grid if clue is not None and clue not in range(1, highest + 1)]
    if others:
        return say("editor.uses.any_by_clue", clue=rules.pieces.name(others[0]), highest=highest)
    return say("editor.uses.any_by_sum", total=rules.written_sum, highest=highest)


def _verdict(diagnosis: Diagnosis) -> Words:
    kind, rules, _ = diagnosis.puzzle
    match diagnosis.state:
        case "empty":
            then = say("editor.empty.open" if diagnosis.playable else "editor.empty.bring")
            texts: list[Argument] = [say("editor.empty.how"), then]
            return Words("square-pen", say("editor.empty.title"), texts)
        case "full" if rules.adding:
            total = rules.pieces.name(rules.constant(diagnosis.puzzle.clues) or 0)
            return Words("check", say("editor.full.title"), [say("editor.full.magic", total=total)])
        case "full":
            return Words("info", say("editor.full.title"), [say("editor.full.text")])
        case "unique":
            level = diagnosis.appraisal.level
            named = say("editor.unique.level", level=level_name(level))
            about = KINDS[kind].about(level) if level else say("editor.unique.beyond")
            if rules.formulas:
                about = say("algebra.about", letter=rules.letter)
            return Words("check", say("editor.unique.title"), [named, about])
        case "multiple":
            cells = spots(diagnosis.appraisal.differences, rules.size)
            where = say("editor.multiple.marked", count=len(cells))
            if len(cells) <= _MOST_NAMED:
                where = say("editor.multiple.named", cells=name_cells(cells, rules.size))
            texts = [*diagnosis.appraisal.verdict.remarks] or [where]
            if diagnosis.playable:
                texts.append(say("editor.multiple.open"))
            return Words("git-fork", say("editor.multiple.title"), texts)
    return Words("pause", say("editor.stopped.title"), [say("editor.stopped.text")])


def _without_solution(diagnosis: Diagnosis) -> Words:
    """The suspects first, if there are any. In a square of sums they say all that is needed."""
    puzzle, suspects = diagnosis.puzzle, diagnosis.suspects
    title, plain = say("editor.none.title"), _at_a_glance(diagnosis)
    if is_full := diagnosis.state == "not_magic":
        title = say("editor.not_magic.devil" if puzzle.rules.wraps else "editor.not_magic.title")
        plain = _faults(diagnosis)
    if not suspects or diagnosis.broken or (plain and not suspects.cells):
        return Words("triangle-alert", title, plain)
    found = about_suspects(puzzle, suspects, _MOST_NAMED)
    if puzzle.rules.rest and not suspects.cells:
        found = say("editor.none.with_the_rest")
    if remarks := diagnosis.appraisal.verdict.remarks if puzzle.rules.products else ():
        return Words("triangle-alert", title, [found, *(plain or remarks)])
    more = plain if is_full or not puzzle.rules.adding else []
    return Words("triangle-alert", title, [found, *more])


def _faults(diagnosis: Diagnosis) -> list[Argument]:
    """Of a full square: which lines are wrong and what they make, and which numbers repeat."""
    _, rules, square = diagnosis.puzzle
    totals = {unit: rules.pieces.name(unit.so_far(square)) for unit in rules.adding}
    right = [total for unit, total in totals.items() if unit not in diagnosis.lines]
    wrong = (unit for unit in totals if unit in diagnosis.lines)
    made = [say("editor.not_magic.makes", line=unit, total=totals[unit]) for unit in wrong]
    texts: list[Argument] = []
    if made:
        most = 1 if rules.wraps else _MOST_LINES_TOTALLED  # their names are long
        if len(made) > most + 1:
            made[most:] = [say("editor.not_magic.more", number=len(made) - most)]
        goal = rules.written_sum or next(iter(right), "")
        key = "editor.not_magic.should" if goal != "" else "editor.not_magic.differ"
        texts.append(say(key, lines=Series(tuple(made)), total=goal))
    if repeated := sorted({square[cell] or 0 for cell in diagnosis.cells}):
        numbers = brief([rules.pieces.name(number) for number in repeated])
        texts.append(say("editor.not_magic.repeated", count=len(repeated), numbers=numbers))
    return texts


def _at_a_glance(diagnosis: Diagnosis) -> list[Argument]:
    rules, cells, lines = diagnosis.puzzle.rules, diagnosis.cells, diagnosis.lines
    names = name_cells(cells, rules.size)
    if broken := diagnosis.broken:
        wrong = brief([each.name(rules.size) for each in broken], _MOST_LINES_NAMED)
        has_givens = any(diagnosis.puzzle.clues[c] for each in broken for c in each.cells)
        why = say("clues.broken.with_givens" if has_givens else "clues.broken.alone", clues=wrong)
        return [why]
    if diagnosis.state == "dead_cell":
        return [rules.pieces.worded(say("editor.none.dead_cell", cell=names))]
    if diagnosis.state == "dead_line":
        named = Series(lines[:_MOST_LINES_NAMED])
        return [say("editor.none.dead_line", lines=named, total=rules.written_sum)]
    if diagnosis.state != "clash":
        return []
    clues = say("editor.none.named", cells=brief(names.items, _MOST_NAMED))
    if rules.adding:
        return [say("editor.none.clash_of_sums", clues=clues, total=rules.written_sum)]
    if rules.pieces.clashes(diagnosis.puzzle.clues):
        return [say("pairs.check.repeated", cells=names)]
    return [rules.pieces.worded(say("editor.none.clash", clues=clues))]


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
    found = diagnosis.suspects or Suspects((), is_whole=False)
    lines = () if diagnosis.state == "none" else diagnosis.lines  # no words would explain those
    doubted = found.constraints or found.clashing
    mistakes, broken = found.cells or diagnosis.cells, diagnosis.broken or doubted
    view = view._replace(mistakes=mistakes, dead_lines=lines, broken=broken)
    _, first, second, *_ = diagnosis.appraisal.verdict
    are_close = len(diagnosis.appraisal.differences) <= _MOST_NAMED
    if not (first and second and are_close and view.rules.values and diagnosis.state == "multiple"):
        return view
    pairs = zip(first, second, strict=True)
    return view._replace(notes=[frozenset(() if a == b else (a, b)) for a, b in pairs])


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
