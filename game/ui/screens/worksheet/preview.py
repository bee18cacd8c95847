"""A sketch of a worksheet's first page: its paper, title, layout and ink."""

from random import Random

from game.formats.worksheet import PAPERS, PER_PAGE, Options
from game.kinds.registry import KINDS
from game.model.grid import Grid
from game.model.message import say
from game.model.palette import WHITE, fill_of, mix
from game.model.puzzle import Puzzle
from game.model.rules import ColourRules, Rules
from game.text.sentences import plain
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import THEMES, Style

_INK = THEMES["light"].text
_GREY = mix(_INK, WHITE, 0.55)
_FAINT = mix(_INK, WHITE, 0.82)


def sample(kind: str, rules: Rules, seed: int) -> Puzzle:
    """Clues that only look like a puzzle, for those that have yet to be made."""
    rng = Random(seed)
    clues = (rng.choice(rules.values) if rng.random() < 0.42 else None for _ in rules.pieces)
    return Puzzle(kind, rules, tuple(clues))


def draw_preview(canvas: Canvas, room: Box, puzzles: list[Puzzle], options: Options) -> None:
    width, height = PAPERS[options.paper]
    scale = min(room.width / width, room.height / height)
    page = room.centred(width * scale, height * scale)
    canvas.rounded(page, WHITE, 5)
    canvas.rounded(page, _FAINT, 5, 1)
    heading, body = page.inset(36 * scale).cut_top(30 * scale, 6 * scale)
    name, title = heading.cut_right(170 * scale, 10 * scale)
    text = options.title or plain(KINDS[puzzles[0].kind].title, options.language)
    canvas.text(text, title, Style(26 * scale, "ExtraBold", grows=False), _INK, elide=True)
    label = plain(say("worksheet.name"), options.language)
    taken = canvas.text(label, name, Style(19 * scale, "SemiBold", grows=False), _INK)
    canvas.fill(name.cut_left(taken, 3)[1].cut_bottom(1)[0].moved(0, -8 * scale), _GREY)
    rule, body = body.cut_top(7 * scale, 16 * scale)
    canvas.disc(rule._replace(width=rule.width * 0.8), _FAINT)
    across, down = PER_PAGE[options.per_page]
    gap = 12 * scale
    cards = [card for row in body.rows(down, gap) for card in row.columns(across, gap)]
    for puzzle, card in zip(puzzles, cards, strict=False):
        canvas.rounded(card, _FAINT, 4, 1)
        top, inside = card.inset(gap).cut_top(7 * scale, gap * 0.8)
        code, inside = inside.cut_bottom(7 * scale, gap * 0.8)
        canvas.disc(top._replace(width=top.width * 0.4), _GREY)
        canvas.disc(code._replace(width=code.width * 0.7), _FAINT)
        _draw_grid(canvas, inside, puzzle.rules, puzzle.clues, options.colour)


def _draw_grid(canvas: Canvas, room: Box, rules: Rules, clues: Grid, in_colour: bool) -> None:
    size, line = rules.size, 1 / canvas.scale
    pitch = canvas.snap(min(room.width, room.height) / size)
    x, y, side, _ = room.centred(pitch * size)
    x, y = canvas.snap(x), canvas.snap(y)
    for cell, value in enumerate(clues):
        box = Box(x + cell % size * pitch, y + cell // size * pitch, pitch, pitch)
        if value is not None and in_colour:
            canvas.fill(box, fill_of(rules, value))
        elif value is not None:
            canvas.disc(box.moved(line / 2, line / 2).centred(max(2 * line, pitch * 0.36)), _INK)
    tall, wide = (rules.box if isinstance(rules, ColourRules) else None) or (size, size)
    for bold in (False, True):
        for index in range(size + 1):
            if (index % wide == 0) == bold:
                canvas.fill(Box(x + index * pitch, y, line, side + line), _INK if bold else _FAINT)
            if (index % tall == 0) == bold:
                canvas.fill(Box(x, y + index * pitch, side + line, line), _INK if bold else _FAINT)
