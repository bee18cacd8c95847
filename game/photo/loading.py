"""A picture's file as upright RGB pixels, no more of them than reading needs."""

import warnings
from math import ceil
from typing import BinaryIO

from PIL import Image, ImageOps, UnidentifiedImageError

from game.model.message import Message, UserError, say
from game.photo.signature import SIGNATURE_BYTES, is_picture

MEGAPIXELS = 65
WEBP_MEGAPIXELS = 14  # its decoder holds four copies of the picture

_LONGEST_SIDE = 3000
_STRIP_ROWS = 64
_FORMATS = {"PNG": b"\x89PNG", "JPEG": b"\xff\xd8", "WEBP": b"RIFF"}


def load(file: BinaryIO) -> Image.Image:
    start = file.read(SIGNATURE_BYTES)
    try:
        # Pillow warns of flaws in metadata, and of sizes that are refused here anyway.
        with warnings.catch_warnings(action="ignore"):
            return _decoded(Image.open(file, formats=list(_FORMATS)))
    except Image.DecompressionBombError:
        raise UserError(say("photo.too_large", megapixels=MEGAPIXELS)) from None
    except UnidentifiedImageError:
        raise UserError(_about_format(start)) from None
    except (OSError, SyntaxError, ValueError):
        raise UserError(say("photo.damaged")) from None


def _about_format(start: bytes) -> Message:
    if start.startswith(b"%PDF"):
        return say("photo.pdf")
    if start[4:8] == b"ftyp":
        return say("photo.heic")
    if is_picture(start) and start.startswith(tuple(_FORMATS.values())):
        return say("photo.damaged")
    return say("photo.other_format")


def _decoded(picture: Image.Image) -> Image.Image:
    limit = WEBP_MEGAPIXELS if picture.format == "WEBP" else MEGAPIXELS
    if picture.width * picture.height > limit * 10**6:
        raise UserError(say("photo.too_large", megapixels=limit))
    factor = ceil(max(picture.size) / _LONGEST_SIDE)
    picture.draft("RGB", (ceil(picture.width / factor), ceil(picture.height / factor)))
    factor = ceil(max(picture.size) / _LONGEST_SIDE)
    small = Image.new("RGB", (ceil(picture.width / factor), ceil(picture.height / factor)))
    # By strips, since converting a large picture whole would double its memory.
    for top in range(0, picture.height, _STRIP_ROWS * factor):
        box = (0, top, picture.width, min(picture.height, top + _STRIP_ROWS * factor))
        small.paste(_opaque(picture.crop(box)).reduce(factor), (0, top // factor))
    small.info = picture.info
    picture.close()
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _opaque(strip: Image.Image) -> Image.Image:
    if strip.mode == "I;16":  # which Pillow would clip to 8 bits rather than scale
        strip = strip.point(lambda grey: grey / 257)
    if not strip.has_transparency_data:
        return strip.convert("RGB")
    # Light grey lets both black and white ink show.
    backing = Image.new("RGBA", strip.size, (190, 190, 190))
    return Image.alpha_composite(backing, strip.convert("RGBA")).convert("RGB")
