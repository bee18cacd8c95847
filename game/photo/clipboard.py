"""A picture on the system's clipboard."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageGrab

from game.model.message import UserError, say


def pasted_picture() -> bytes | Path | None:
    """Or the file that was copied. On Linux, Pillow needs wl-paste or xclip to look."""
    try:
        pasted = ImageGrab.grabclipboard()
    except NotImplementedError:
        raise UserError(say("confirming.no_clipboard")) from None
    except (OSError, Image.DecompressionBombError):
        return None
    if not isinstance(pasted, Image.Image):
        return Path(pasted[0]) if pasted else None
    pasted.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()
