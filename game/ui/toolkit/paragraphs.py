"""Wrapped text. A colour's piece stands by its name; a pair or a diagonal is only drawn."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.model.geometry import Point, Rect
from game.model.message import Argument
from game.model.palette import RGB, colour_of
from game.text.sentences import BEFORE_SIGNS, BETWEEN_WORDS, Run, runs
from game.text.stacking import TALL_LINE, has_fraction
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import SHARE_OF_SLACK, Align, Canvas, form_of
from game.ui.toolkit.contents import Passage
from game.ui.toolkit.pieces import face_of_colour, pair_token, styled_piece
from game.ui.toolkit.slants import mark_width, slant_mark
from game.ui.toolkit.theme import BODY, Style, Weight

# All in multiples of the font's size.
_LINE_HEIGHT = 1.42
_PARAGRAPH_GAP = 0.6
_PIECE = 1.25
_PIECE_ROOM = 1.5
_PAIR = 1.3

_Line = tuple[Run, ...]


class _Setting(NamedTuple):
    """Paragraphs broken into lines at one font size, in pixels."""

    size: int
    paragraphs: list[tuple[_Line, ...]]

    @property
    def height(self) -> float:
        lines = sum(_line_height(line) for lines in self.paragraphs for line in lines)
        return self.size * (lines + max(0, len(self.paragraphs) - 1) * _PARAGRAPH_GAP)

    def fits(self, canvas: Canvas, rect: Rect) -> bool:
        return self.height <= rect.height * canvas.scale + 1


def _line_height(line: _Line) -> float:
    return TALL_LINE if any(has_fraction(run.text) for run in line) else _LINE_HEIGHT


def height_of(
    canvas: Canvas, texts: Sequence[Argument], width: float, style: Style = BODY
) -> float:
    """The height that `write` needs to set these paragraphs at full size."""
    return _set(canvas, texts, width, style, canvas.font_size(style)).height / canvas.scale


def write(
    canvas: Canvas,
    texts: Sequence[Argument],
    rect: Rect,
    style: Style = BODY,
    colour: RGB | None = None,
    align: Align = "left",
) -> float:
    """Paragraphs from the top of `rect`, set smaller if they need to be. Returns their height."""
    setting, ink = _fitted(canvas, texts, rect, style), colour or canvas.theme.text
    size, top, cut = setting.size, rect.y * canvas.scale, not setting.fits(canvas, rect)
    for text, lines in zip(texts, setting.paragraphs, strict=True):
        height = sum(map(_line_height, lines)) * size / canvas.scale
        place = rect._replace(y=top / canvas.scale, height=height)
        canvas.tell(Passage(text, place, form_of(style, "paragraph")))
        for line in lines:
            slack = rect.width * canvas.scale - _width(line, style.weight, size)
            left = rect.x * canvas.scale + slack * SHARE_OF_SLACK[align]
            middle = top + size * _line_height(line) / 2
            for run in line:
                _draw(canvas, run, (left, middle), style.weight, size, ink, cut)
                left += _run_width(run, style.weight, size)
            top += size * _line_height(line)
        top += size * _PARAGRAPH_GAP
    return setting.height / canvas.scale


def write_in_middle(
    canvas: Canvas, texts: Sequence[Argument], rect: Rect, style: Style, colour: RGB
) -> None:
    """Like `write`, but with as much room above them as below."""
    height = _fitted(canvas, texts, rect, style).height / canvas.scale
    write(canvas, texts, rect.at_most(rect.width, height), style, colour)


def fit(canvas: Canvas, texts: Sequence[Argument], rect: Rect, style: Style) -> bool:
    """Whether `write` would cut none of them."""
    return _fitted(canvas, texts, rect, style).fits(canvas, rect)


def filling(
    canvas: Canvas, texts: Sequence[Argument], rect: Rect, style: Style, largest: int
) -> Style:
    """The style, made as much larger as there is room for."""
    larger = (style._replace(size=size) for size in range(largest, int(style.size), -1))
    fitting = (each for each in larger if height_of(canvas, texts, rect.width, each) <= rect.height)
    return next(fitting, style)


def _fitted(canvas: Canvas, texts: Sequence[Argument], rect: Rect, style: Style) -> _Setting:
    setting = _set(canvas, texts, rect.width, style, canvas.font_size(style))
    while not setting.fits(canvas, rect) and setting.size > canvas.smallest_font_size(style):
        setting = _set(canvas, texts, rect.width, style, setting.size - 1)
    return setting


def _draw(
    canvas: Canvas, run: Run, start: Point, weight: Weight, size: int, ink: RGB, cut: bool
) -> None:
    left, middle = start
    if run.slant:
        mark = slant_mark(run.letter, run.slant, size, canvas.theme)
        canvas.surface.blit(mark, (round(left), round(middle - mark.height / 2)))
        return
    if run.colour is not None:
        face = face_of_colour(run.colour, canvas.look.faces, run.letter)
        if run.number:
            height = round(size * _PAIR)
            pair = pair_token(canvas.look, height, colour_of(run.colour), face, run.number)
            canvas.surface.blit(pair, (round(left + 1), round(middle - height / 2)))
            return
        sprite = styled_piece(canvas.look, round(size * _PIECE), colour_of(run.colour), face)
        canvas.surface.blit(sprite, (round(left + 1), round(middle - sprite.height / 2)))
        left, weight = left + size * _PIECE_ROOM, "ExtraBold"
    canvas.inscribe(run.text, (left, middle), weight, size, ink, cut)


def _set(
    canvas: Canvas, texts: Sequence[Argument], width: float, style: Style, size: int
) -> _Setting:
    sentences = [tuple(runs(text, canvas.look.language, canvas.look.in_digits)) for text in texts]
    room = max(size * 2, int(width * canvas.scale))
    return _Setting(size, [_wrap(sentence, style.weight, size, room) for sentence in sentences])


@lru_cache(maxsize=256)
def _wrap(sentence: _Line, weight: Weight, size: int, room: int) -> tuple[_Line, ...]:
    lines: list[_Line] = [()]
    words = [
        part
        for word in _words(_merged(sentence), BETWEEN_WORDS)
        for part in (_words(word, BEFORE_SIGNS) if _width(word, weight, size) > room else [word])
    ]
    for word in words:
        longer = _merged((*lines[-1], Run(" "), *word)) if lines[-1] else word
        if _width(longer, weight, size) <= room:
            lines[-1] = longer
        elif lines[-1]:
            lines += _split(word, weight, size, room)
        else:
            lines[-1:] = _split(word, weight, size, room)
    return tuple(lines)


def _words(sentence: _Line, space: re.Pattern[str]) -> Iterator[_Line]:
    word: list[Run] = []
    for run in sentence:
        first, *others = [run.text] if run.is_drawn else space.split(run.text)
        word.append(run._replace(text=first))
        for other in others:
            yield _merged(tuple(word))
            word = [Run(other)]
    yield _merged(tuple(word))


def _split(word: _Line, weight: Weight, size: int, room: int) -> list[_Line]:
    """A word wider than the line, such as a path, breaks wherever it has to."""
    if _width(word, weight, size) <= room:
        return [word]
    lines: list[_Line] = [()]
    for run in word:
        for part in [run] if run.is_drawn else map(Run, run.text):
            longer = _merged((*lines[-1], part))
            if lines[-1] and _width(longer, weight, size) > room:
                lines.append((part,))
            else:
                lines[-1] = longer
    return lines


def _merged(line: _Line) -> _Line:
    merged: list[Run] = []
    for run in line:
        if merged and not run.is_drawn and not merged[-1].is_drawn:
            merged[-1] = Run(merged[-1].text + run.text)
        elif run.text:
            merged.append(run)
    return tuple(merged)


def _width(line: _Line, weight: Weight, size: int) -> float:
    return sum(_run_width(run, weight, size) for run in line)


def _run_width(run: Run, weight: Weight, size: int) -> float:
    if run.slant:
        return mark_width(run.letter, size)
    if run.colour is None:
        return sprites.width_of(run.text, weight, size)
    if run.number:
        return 2 * round(size * _PAIR) + 2
    return size * _PIECE_ROOM + sprites.width_of(run.text, "ExtraBold", size)
