"""A cell as a camera or a screen might show it: lines, tiles, notes, blur, shadow and noise."""

import io
import math
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from game.photo.network import CELL_HEIGHT, CELL_WIDTH, Floats
from training.writing import Writing, any_writing, text_mask

MARGIN = 3  # pixels round the cell, so that each showing can shift it
_SIDE, _EDGE = 96, 16  # it is drawn this large, with this much of its neighbours
_CANVAS = _SIDE + 2 * _EDGE
_PAPER, _INK = 150, 70  # leaves room for ink that is lighter than the paper


class Example(NamedTuple):
    pixels: Floats
    lanes: tuple[str, str, str]
    turn: int
    is_handwritten: bool


def example(random: Random, printed: list[list[Path]], written: list[list[Path]]) -> Example:
    is_blank = random.random() < 0.17
    is_handwritten = not is_blank and random.random() < 0.06
    font = random.choice(random.choice(written if is_handwritten else printed))
    canvas = Image.new("L", (_CANVAS, _CANVAS), _PAPER)
    ink = _surroundings(random, canvas)
    if random.random() < 0.2:
        _show_through(random, canvas, font)
    if random.random() < (0.25 if is_blank else 0.08):
        _cage(random, canvas, font, ink)
    elif is_blank and random.random() < 0.2:
        _notes(random, canvas, random.choice(random.choice(printed + written)), ink)
    lanes, height = ("", "", ""), 0.5
    if not is_blank:
        writing = any_writing(random, font)
        if is_handwritten:
            writing = writing._replace(mask=_unsteady(random, writing.mask))
        is_tower = writing.lanes[0].isdigit() and len("".join(writing.lanes)) == 1
        draw = _tower if is_tower and random.random() < 0.05 else _write
        lanes, height = writing.lanes, draw(random, canvas, writing, ink)
    turn = random.randint(1, 3) if random.random() < 0.13 else 0
    pixels = _photographed(random, canvas.rotate(90 * turn), height)
    return Example(pixels, lanes, turn, is_handwritten)


def _surroundings(random: Random, canvas: Image.Image) -> int:
    """Draws the grid's lines or tiles, and gives the grey of an ink that shows on them."""
    draw, paper = ImageDraw.Draw(canvas), _PAPER
    near, far = _EDGE, _EDGE + _SIDE
    if random.random() < 0.15:  # the reader has zoomed in on small print
        return _INK
    style = random.random()
    if style < 0.3:
        inset, radius = random.choice((2, 3, 4, 5, 6, 8, 12)), random.choice((0, 6, 12, 15, 20, 48))
        edge = random.choice((None, random.randint(_INK, _PAPER)))
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)):
            paper = random.choice((_PAPER - 3, random.randint(_INK, _PAPER)))
            left, top = near + inset + across * _SIDE, near + inset + down * _SIDE
            box = (left, top, left + _SIDE - 2 * inset, top + _SIDE - 2 * inset)
            draw.rounded_rectangle(box, radius, paper, edge, random.randint(1, 2))
    elif style < 0.42:
        paper = random.randint(105, 160)
        draw.rectangle((near, near, far, far), paper)
    thin = random.randint(_INK, 135)
    for at in (near, far):
        for line in ((at, 0, at, _CANVAS), (0, at, _CANVAS, at)):
            if random.random() < 0.3:
                draw.line(line, _INK, random.randint(3, 11 if style > 0.3 else 4))
            elif style > 0.3:
                draw.line(line, thin, random.randint(1, 4))
    if random.random() < 0.03:  # the line along a marked diagonal
        draw.line(random.choice(((0, 0, 128, 128), (0, 128, 128, 0))), paper - 15, 3)
    if paper < 100 or (paper < 115 and random.random() < 0.5):
        return _PAPER
    return _INK if random.random() < 0.7 else round(_INK + (paper - _INK) * random.uniform(0, 0.5))


def _stamp(
    canvas: Image.Image, mask: Image.Image, ink: int, x: float, y: float, height: float
) -> None:
    """Lengths are in cells, and (x, y) is the top left corner."""
    tall = max(2, round(height * _SIDE))
    mask = mask.resize((max(2, round(mask.width * tall / mask.height)), tall))
    canvas.paste(ink, (round(_EDGE + x * _SIDE), round(_EDGE + y * _SIDE)), mask)


def _show_through(random: Random, canvas: Image.Image, font: Path) -> None:
    """Print on the back of the page, and specks in it."""
    back = Image.new("L", canvas.size)
    for _ in range(random.randint(1, 3)):
        text = "".join(random.choices("aemnrstS0123456789", k=random.randint(1, 4)))
        x, y, height = (
            random.uniform(-0.2, 0.6),
            random.uniform(-0.1, 0.7),
            random.uniform(0.2, 0.7),
        )
        _stamp(back, text_mask(text, font), random.randint(8, 42), x, y, height)
    canvas.paste(_INK, mask=ImageOps.mirror(back).filter(ImageFilter.BoxBlur(random.uniform(1, 3))))
    if random.random() < 0.3:
        spot = random.uniform(0, _CANVAS), random.uniform(0, _CANVAS)
        ImageDraw.Draw(canvas).circle(spot, random.uniform(0.7, 2.5), random.randint(90, 140))


def _cage(random: Random, canvas: Image.Image, font: Path, ink: int) -> None:
    """A cage's dashes and its label, or a sign between two cells."""
    draw, inset = ImageDraw.Draw(canvas), random.randint(5, 11)
    if random.random() < 0.2:
        x, y = random.choice(((-0.08, 0.4), (0.92, 0.4), (0.4, -0.08), (0.4, 0.92)))
        sign = text_mask("<", font).rotate(90 * random.randrange(4), expand=True)
        _stamp(canvas, sign, ink, x, y, random.uniform(0.12, 0.22))
        return
    dash = random.randint(3, 7)
    for at in random.sample((_EDGE + inset, _EDGE + _SIDE - inset) * 2, random.randint(0, 4)):
        is_upright = random.random() < 0.5
        for start in range(_EDGE + inset, _EDGE + _SIDE, dash * 2):
            line = (at, start, at, start + dash) if is_upright else (start, at, start + dash, at)
            draw.line(line, ink, 1 + dash % 2)
    if random.random() < 0.8:
        label = str(random.randint(1, random.choice((9, 45, 240))))
        label += random.choice(("", "", "", "+", "−", "×", "÷"))
        x, y = random.uniform(0.03, 0.13), random.uniform(0.03, 0.12)
        _stamp(canvas, text_mask(label, font), ink, x, y, random.uniform(0.1, 0.22))


def _notes(random: Random, canvas: Image.Image, font: Path, ink: int) -> None:
    """Pencil notes: each in its own ninth of the cell, or a few along the top or the bottom."""
    height = random.uniform(0.13, 0.23)
    if random.random() < 0.3:
        text = "".join(sorted(random.sample("123456789", random.randint(1, 4))))
        x, y = random.uniform(0.05, 0.2), random.choice((0.08, 0.92 - height))
        _stamp(canvas, text_mask(text, font, 0.15), ink, x, y, height)
        return
    pitch = random.uniform(0.25, 0.32)
    places = random.sample(range(9), random.choice((1, 2, 2, 3, 3, 4, 5, 6, 9)))
    for place in places if places != [4] else [0]:  # alone in the middle, it is a value
        x, y = 0.5 + (place % 3 - 1) * pitch, 0.5 + (place // 3 - 1) * pitch
        digit = place + 1 if pitch > 0.27 else random.randint(1, 9)
        _stamp(canvas, text_mask(str(digit), font), ink, x - height / 3, y - height / 2, height)


def _unsteady(random: Random, mask: Image.Image) -> Image.Image:
    mask = ImageOps.expand(mask, 8)
    width, height = mask.size
    corners = (0, 0, 0, height, width, height, width, 0)
    quad = [at + random.uniform(-7, 7) for at in corners]
    mask = mask.transform(mask.size, Image.Transform.QUAD, quad, Image.Resampling.BILINEAR)
    return mask.crop(mask.getbbox())


def _tower(random: Random, canvas: Image.Image, writing: Writing, _: int) -> float:
    """A digit at the foot of a bar. Gives its height, in cells."""
    height, foot = random.uniform(0.22, 0.36), random.uniform(0.83, 0.92)
    top, half = random.uniform(0.08, foot - height - 0.05), random.uniform(0.22, 0.36)
    fill = random.choice((_PAPER, random.randint(_INK, _PAPER)))
    box = [_EDGE + _SIDE * at for at in (0.5 - half, top, 0.5 + half, foot)]
    ImageDraw.Draw(canvas).rounded_rectangle(box, 5, fill, random.randint(_INK, 120), 1)
    left = 0.5 - height * writing.mask.width / writing.mask.height / 2
    top = foot - height - random.uniform(0.01, 0.06)
    _stamp(canvas, writing.mask, _PAPER if fill < 105 else _INK, left, top, height)
    return height


def _write(random: Random, canvas: Image.Image, writing: Writing, ink: int) -> float:
    """Gives the size of its characters, in cells."""
    mask = writing.mask
    if random.random() < 0.1:
        mask = ImageOps.expand(mask, 1).filter(ImageFilter.MaxFilter(3))
    stretch = random.uniform(0.5, 1.35) if random.random() < 0.3 else random.uniform(0.9, 1.1)
    height = min(random.triangular(0.17, 0.8, 0.38) * writing.lines, random.uniform(0.65, 0.88))
    width = height * stretch * mask.width / mask.height
    shrink = min(1, random.uniform(0.7, 0.94) / width)
    width, height = width * shrink, height * shrink
    mask = mask.resize((max(2, round(width * _SIDE)), max(2, round(height * _SIDE))))
    # Small print in a corner is a note, so only large print strays far from the middle.
    x, y = (0.5 + max(-0.45, min(0.45, random.gauss(0, 0.11))) for _ in range(2))
    if height > 0.27 and random.random() < 0.12:
        x, y = random.uniform(0.1, 0.9), random.uniform(0.15, 0.9)
    corner = round(_EDGE + x * (1 - width) * _SIDE), round(_EDGE + y * (1 - height) * _SIDE)
    canvas.paste(ink, corner, mask)
    characters = len(writing.lanes[0]) + max(map(len, writing.lanes[1:]))
    if characters == 1 and not writing.lanes[1]:
        return height / writing.lines
    return 0.85 * min(height / writing.lines, 1.7 * width / characters)


def _photographed(random: Random, canvas: Image.Image, text_height: float) -> Floats:
    """The worst blur leaves text of this height only just legible."""
    harshness = random.choice((0, 0.5, 1, 1)) * random.random()
    least = max(28, min(100, round(12 / text_height)))
    side = random.randint(least, max(least, 70 if harshness > 0.4 else 120))
    blur = harshness * text_height * 12
    if random.random() < 0.25:  # a shaken camera
        canvas = canvas.filter(ImageFilter.BoxBlur((blur * 1.8, 0)[:: random.choice((1, -1))]))
        blur /= 2
    canvas = canvas.filter(ImageFilter.GaussianBlur(blur)).resize(
        (side, side), Image.Resampling.BOX
    )
    if random.random() < 0.25:  # a phone sharpens what it saw
        canvas = canvas.filter(ImageFilter.UnsharpMask(random.uniform(1, 2), 120, 0))
    numbers = np.random.default_rng(random.getrandbits(32))
    grey = np.asarray(canvas, np.float32)
    grey = grey + numbers.standard_normal(grey.shape, np.float32) * harshness * random.uniform(0, 5)
    if random.random() < 0.4:
        x, y = np.ogrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
        along = x * random.gauss(0, 1) + y * random.gauss(0, 1) + random.gauss(0, 0.5)
        grey += np.tanh(along * random.choice((0.5, 0.5, 4))) * random.uniform(0, 11)
    canvas = Image.fromarray(grey.clip(0, 255).astype(np.uint8))
    if harshness > 0.2:
        file = io.BytesIO()
        canvas.save(file, "JPEG", quality=random.randint(35, 90))
        canvas = Image.open(file)
    grey = np.asarray(_cut(random, canvas), np.float32)
    grey = grey - np.median(grey[::2, ::2])
    # The reader scales a cell by its own ink or its grid's, whichever is stronger.
    grid_ink = (_PAPER - _INK) * random.uniform(0.55, 1.15) * (1 - 0.55 * harshness)
    scaled: Floats = (grey / max(float(np.abs(grey).max()), grid_ink)).astype(np.float16)
    return scaled


def _cut(random: Random, canvas: Image.Image) -> Image.Image:
    """The cell and its margin, as askew as the grid finder may leave it."""
    width, height = CELL_WIDTH + 2 * MARGIN, CELL_HEIGHT + 2 * MARGIN
    side = canvas.width * _SIDE / _CANVAS * random.uniform(0.92, 1.08)
    angle, shear = random.gauss(0, 0.035), random.gauss(0, 0.03)
    a, b = side / CELL_WIDTH * math.cos(angle), side / CELL_HEIGHT * (shear - math.sin(angle))
    d, e = side / CELL_WIDTH * math.sin(angle), side / CELL_HEIGHT * math.cos(angle)
    x, y = (canvas.width * (0.5 + random.gauss(0, 0.02)) for _ in range(2))
    matrix = (a, b, x - (a * width + b * height) / 2, d, e, y - (d * width + e * height) / 2)
    return canvas.transform(
        (width, height), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=_PAPER
    )
