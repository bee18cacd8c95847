"""What a cell may hold, drawn as a mask, with the text of each lane."""

import io
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from PIL import Image, ImageDraw, ImageFont

from game.model.shapes import SHAPE_SIDE, SHAPES
from game.photo.network import LETTERS, OTHER, SHAPE_SYMBOLS

_SIZE = 44


class Writing(NamedTuple):
    mask: Image.Image
    lanes: tuple[str, str, str]
    lines: float = 1  # how many lines of text tall it is


def any_writing(random: Random, font: Path) -> Writing:
    sorts = (_digit, _whole, _decimal, _slashed, _stacked, _letter, _shape, _other)
    return random.choices(sorts, (25, 18, 17, 3, 18, 12, 5, 2))[0](random, font)


def text_mask(text: str, font: Path, spacing: float = 0) -> Image.Image:
    mask = Image.new("L", (_SIZE * (len(text) + 1), _SIZE * 2))
    left = _SIZE / 4
    for character in text:
        glyph, advance = _glyph(character, font)
        mask.paste(255, (round(left - _SIZE / 4), 0), glyph)
        left += advance + spacing * _SIZE
    return mask.crop(mask.getbbox())


@cache
def _glyph(character: str, path: Path) -> tuple[Image.Image, float]:
    font = ImageFont.truetype(path, _SIZE)
    if character == "−" and font.getmask("−").size == font.getmask("\uffff").size:
        character = "-"
    mask = Image.new("L", (_SIZE * 2, _SIZE * 2))
    ImageDraw.Draw(mask).text((_SIZE / 4, _SIZE * 1.3), character, 255, font, anchor="ls")
    return mask, font.getlength(character)


def _inline(random: Random, font: Path, text: str) -> Writing:
    shown = text.replace("-", random.choice("-−–")).replace(".", random.choice("..,"))
    return Writing(text_mask(shown, font, random.uniform(-0.04, 0.05)), (text, "", ""))


def _number(random: Random, *weights: int) -> str:
    """`weights` are for one digit, two digits, and so on."""
    digits = random.choices(range(len(weights)), weights)[0]
    if digits == 1 and random.random() < 0.4:
        return str(random.randint(10, 16))
    return str(random.randrange(10**digits, 10 ** (digits + 1)))


def _sign(random: Random) -> str:
    return "-" if random.random() < 0.25 else ""


def _digit(random: Random, font: Path) -> Writing:
    return _inline(random, font, random.choice("0123456789123456789"))


def _whole(random: Random, font: Path) -> Writing:
    return _inline(random, font, _sign(random) + _number(random, 3, 12, 4, 1))


def _decimal(random: Random, font: Path) -> Writing:
    whole = "0" if random.random() < 0.2 else _number(random, 7, 3)
    places = "".join(random.choices("0123456789", k=random.choice((1, 1, 1, 1, 2, 2, 2, 3))))
    return _inline(random, font, f"{_sign(random)}{whole}.{places}")


def _slashed(random: Random, font: Path) -> Writing:
    return _inline(random, font, f"{_sign(random)}{_number(random, 2, 1)}/{_number(random, 2, 1)}")


def _stacked(random: Random, font: Path) -> Writing:
    before = _sign(random) + (_number(random, 5, 1) if random.random() < 0.4 else "")
    above, below = _number(random, 12, 7, 1), _number(random, 12, 7, 1)
    top, bottom = text_mask(above, font), text_mask(below, font)
    gap, bar = random.randint(3, 11), random.randint(2, 5)
    width = max(top.width, bottom.width) + random.randint(0, 16)
    middle, left = top.height + gap, 0
    mask = Image.new("L", (_SIZE * 9, middle + bar + gap + bottom.height))
    if before:
        whole = _inline(random, font, before).mask
        scale = random.uniform(1, 1.6)
        whole = whole.resize((round(whole.width * scale), round(whole.height * scale)))
        mask.paste(whole, (0, middle + (bar - whole.height) // 2))
        left = whole.width + random.randint(4, 14)
    mask.paste(top, (left + (width - top.width) // 2, 0))
    mask.paste(255, (left, middle, left + width, middle + bar))
    mask.paste(bottom, (left + (width - bottom.width) // 2, middle + bar + gap))
    return Writing(mask.crop(mask.getbbox()), (before, above, below), 2.4)


def _letter(random: Random, font: Path) -> Writing:
    letter = random.choice(LETTERS + "ABCDEFG" + "abcdefg" * 2 + "ggg")
    return Writing(text_mask(letter, font), (letter.upper(), "", ""))


def _other(random: Random, font: Path) -> Writing:
    return Writing(text_mask(random.choice("??xxXyYnmkRTUVW*#%&"), font), (OTHER, "", ""))


def _shape(random: Random, _: Path) -> Writing:
    index = random.randrange(len(SHAPES))
    outline = random.choice((0, 0, 0, 0.8, 1.2, 1.8))
    return Writing(_shape_mask(index, outline), (SHAPE_SYMBOLS[index], "", ""), 1.4)


@cache
def _shape_mask(index: int, outline: float) -> Image.Image:
    paint = f'fill="none" stroke="black" stroke-width="{outline}"' if outline else ""
    side = SHAPE_SIDE + 2
    svg = (
        f'<svg width="64" height="64" viewBox="-1 -1 {side} {side}">'
        f'<path d="{SHAPES[index]}" fill-rule="evenodd" {paint}/></svg>'
    )
    surface = pygame.image.load(io.BytesIO(svg.encode()), "shape.svg")
    pixels = pygame.image.tobytes(surface, "RGBA")
    return Image.frombytes("RGBA", surface.get_size(), pixels).getchannel("A")
