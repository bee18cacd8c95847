"""Whether a file is a picture, from its first bytes. It loads neither numpy nor Pillow."""

import re

from game.formats.sources import OTHER_FILES

SIGNATURE_BYTES = 16


def is_picture(data: bytes) -> bool:
    """True also of PDF, HEIC and others that `read_picture` refuses with advice."""
    return any(re.match(OTHER_FILES[name], data, re.DOTALL) for name in ("picture", "pdf"))
