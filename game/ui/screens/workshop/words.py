"""A caption, and whatever answers it, one under another in a shared room."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.model.geometry import Rect
from game.model.message import Argument
from game.model.palette import mix
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, Style

_GAP = 10
_PADDING = 10


class Remark(NamedTuple):
    texts: Sequence[Argument]
    tone: Literal["caption", "plain", "right", "wrong"] = "caption"


def draw_remarks(canvas: Canvas, room: Rect, remarks: Sequence[Remark], size: float) -> None:
    """`size` is the caption's. If they do not fit, all the others give up the same share."""
    theme, icon = canvas.theme, size * 1.05
    boxes = {"right": ("check", theme.good), "wrong": ("x", theme.warning)}

    def style(tone: str) -> Style:
        return Style(size, "SemiBold") if tone == "caption" else BODY._replace(size=size * 0.84)

    def inside(rect: Rect, tone: str) -> Rect:
        return rect.inset(_PADDING).cut_left(icon, 8)[1] if tone in boxes else rect

    needs = [
        paragraphs.height_of(canvas, texts, inside(room, tone).width, style(tone))
        for texts, tone in remarks
    ]
    margins = [2 * _PADDING if tone in boxes else 0 for _, tone in remarks]
    spare = room.height - sum(margins) - _GAP * (len(needs) - 1)
    caption = [tone for _, tone in remarks].index("caption")
    own = min(needs[caption], spare)
    share = min(1, (spare - own) / (sum(needs) - needs[caption] or 1))
    heights = [own if index == caption else need * share for index, need in enumerate(needs)]
    for (texts, tone), height, margin in zip(remarks, heights, margins, strict=True):
        rect, room = room.cut_top(height + margin, _GAP)
        if tone in boxes:
            name, colour = boxes[tone]
            canvas.rounded(rect, mix(theme.card, colour, 0.22), 12)
            corner = rect.inset(_PADDING)
            canvas.icon(name, (corner.x + icon / 2, corner.y + icon * 0.6), icon)
        paragraphs.write(canvas, texts, inside(rect, tone), style(tone))
