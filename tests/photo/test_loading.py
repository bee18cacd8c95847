import struct
import subprocess
import sys
import zlib
from contextlib import suppress
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import ExifTags, Image

from benchmarks.desktop import ROOT
from benchmarks.drawn_grids import saved
from game.model.message import UserError
from game.photo.loading import load
from game.photo.signature import SIGNATURE_BYTES, is_picture

GREYS = np.add.outer(np.arange(0, 200, 2), np.arange(40)).astype(np.uint8)
RAMP = Image.fromarray(GREYS)


def turned(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(RAMP.rotate(90, expand=True), format, exif=exif)


def png_header(width, height):
    """With no pixels, so decoding it would find it damaged."""
    data = bytearray(saved(RAMP))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data[:45])


FILES = {
    "palette": saved(RAMP.convert("P")),
    "16 bits": saved(Image.fromarray(GREYS.astype(np.uint16) * 257)),
    "CMYK": saved(RAMP.convert("CMYK"), "JPEG"),
    **{f"turned {format}": turned(format) for format in ("JPEG", "PNG", "WEBP")},
}


@pytest.mark.parametrize("name", FILES)
def test_every_sort_of_file_gives_the_same_pixels(name):
    assert is_picture(FILES[name][:SIGNATURE_BYTES])
    assert np.abs(np.asarray(load(BytesIO(FILES[name])), int) - GREYS[..., None]).max() < 8


@pytest.mark.parametrize("ink", [0, 255])
def test_ink_shows_on_a_transparent_picture(ink):
    picture = Image.new("LA", (2, 1), (ink, 0))
    picture.putpixel((0, 0), (ink, 255))
    written, paper = np.asarray(load(BytesIO(saved(picture))), int)[0, :, 0]
    assert written == ink
    assert abs(paper - ink) > 50


def test_a_large_picture_is_reduced_without_seams():
    tall = RAMP.resize((40, 6500))
    assert load(BytesIO(saved(tall))).convert("L").tobytes() == tall.reduce(3).tobytes()


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"%PDF-1.7", "pdf"),
        (b"\0\0\0\x18ftypheic", "heic"),
        (saved(RAMP, "GIF"), "other_format"),
        (b"1 2\n2 1", "other_format"),
        (b"", "other_format"),
        *((saved(RAMP, format)[:-40], "damaged") for format in ("JPEG", "PNG", "WEBP")),
        (b"\x89PNG\r\n", "damaged"),
        (png_header(8000, 8000), "damaged"),
        *((png_header(side, side), "too_large") for side in (8100, 10_000, 100_000)),
    ],
    ids=lambda each: each if isinstance(each, str) else len(each),
)
def test_refusals(data, key):
    with pytest.raises(UserError) as refusal:
        load(BytesIO(data))
    assert refusal.value.message.key == f"photo.{key}"


@pytest.mark.parametrize("name", FILES)
def test_a_file_with_a_wrong_byte_is_read_or_refused(name):
    random = Random(name)
    for _ in range(60):
        data = bytearray(FILES[name])
        data[random.randrange(len(data))] = random.randrange(256)
        with suppress(UserError):
            assert load(BytesIO(data)).mode == "RGB"


def test_telling_a_picture_from_text_loads_no_large_library():
    assert not is_picture(b"8 . 6\n. 5 .")
    check = "import sys, game.photo.signature, game.cli.read; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).split()
    assert not {"numpy", "PIL"} & set(modules)
