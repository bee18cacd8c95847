"""Grids as a teacher's word processor draws them, and what a phone's camera does to a page."""

from collections.abc import Sequence
from io import BytesIO
from math import cos, radians, sin
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.model.assets import ASSETS
from game.model.notation import fraction_parts

FONT = ASSETS / "fonts" / "Nunito-SemiBold.ttf"


def table(
    rows: Sequence[Sequence[str | None]],
    font: Path = FONT,
    cell: tuple[int, int] = (60, 60),
    type_size: float = 0.55,
    box: tuple[int, int] | None = None,
    ink: Any = "black",
    paper: Any = "white",
) -> Image.Image:
    """With a margin of one cell. Fractions are stacked, and `type_size` is in cells."""
    size, (width, height) = len(rows), cell
    page = Image.new("RGBA", ((size + 2) * width, (size + 2) * height), paper)
    draw = ImageDraw.Draw(page)
    for line in range(size + 1):
        x, y = (line + 1) * width, (line + 1) * height
        across, down = (4 if box and line % side == 0 else 1 + height // 80 for side in box or cell)
        draw.line((width, y, (size + 1) * width, y), ink, across)
        draw.line((x, height, x, (size + 1) * height), ink, down)
    face = ImageFont.truetype(font, type_size * height)
    for row, texts in enumerate(rows):
        for column, text in enumerate(texts):
            if text:
                _write(draw, text, (column + 1.5) * width, (row + 1.5) * height, face, ink)
    return page


def _write(
    draw: ImageDraw.ImageDraw, text: str, x: float, y: float, face: ImageFont.FreeTypeFont, ink: Any
) -> None:
    if "/" not in text:
        draw.text((x, y), text, ink, face, "mm")
        return
    whole, above, below = fraction_parts(text)
    gap = face.size * 0.16
    lead = face.getlength(whole) + gap if whole else 0
    bar = max(face.getlength(above), face.getlength(below))
    left = x - (lead + bar) / 2
    draw.text((left, y), whole, ink, face, "lm")
    draw.line((left + lead, y, left + lead + bar, y), ink, max(1, round(face.size / 16)))
    draw.text((left + lead + bar / 2, y - gap), above, ink, face, "ms")
    draw.text((left + lead + bar / 2, y + gap), below, ink, face, "mt")


def photographed(page: Image.Image, random: Random, degrees: float | None = None) -> Image.Image:
    """On a desk: turned, in perspective, unevenly lit, blurred and noisy."""
    angle = radians(random.uniform(-12, 12) if degrees is None else degrees)
    width, height = page.size
    turn = np.array([(cos(angle), -sin(angle), 0), (sin(angle), cos(angle), 0), (0, 0, 1)])
    size = (np.abs(turn[:2, :2]) @ page.size * 1.1).astype(int)
    turn[2, :2] = [random.uniform(-0.25, 0.25) / side for side in size]
    to_page = np.array([(1, 0, width / 2), (0, 1, height / 2), (0, 0, 1)])
    matrix = to_page @ turn @ [(1, 0, -size[0] / 2), (0, 1, -size[1] / 2), (0, 0, 1)]
    photo = page.convert("RGB").transform(
        size.tolist(),
        Image.Transform.PERSPECTIVE,
        (matrix / matrix[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=(120, 90, 60),
    )
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(random.uniform(0.6, 1.4))))
    x, y = np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1])[:, None]
    shadow = np.tanh(random.uniform(-3, 3) * x + random.uniform(-3, 3) * y + random.uniform(-1, 1))
    noise = np.random.default_rng(random.getrandbits(32)).normal(20, 3, shadow.shape)
    lit = pixels * (0.65 + 0.15 * shadow[..., None]) + noise[..., None]
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def saved(picture: Image.Image, format: str = "PNG", **options: Any) -> bytes:
    file = BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()
