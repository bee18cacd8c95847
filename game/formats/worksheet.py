"""Worksheets as PDF files, written whole or not at all."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.formats.errors import FileExistsUserError
from game.formats.printing.options import PAPERS, PER_PAGE, Options
from game.formats.sources import shown
from game.model.message import Series, UserError, say
from game.model.puzzle import Deal

__all__ = [
    "PAPERS",
    "PER_PAGE",
    "FileExistsUserError",
    "Options",
    "require_printable",
    "save_pdf",
    "write_worksheet",
]


def write_worksheet(
    deals: Sequence[Deal], path: Path, options: Options, overwrite: bool = False
) -> None:
    from game.formats.printing.document import render  # reportlab is slow to import

    require_printable(path, options, overwrite)
    if not deals:
        raise UserError(say("worksheet.refusal.no_puzzles"))
    save_pdf(render(deals, options), path, overwrite)


def save_pdf(pdf: bytes, path: Path, overwrite: bool = False) -> Path:
    """Whole or not at all. Returns where it is."""
    target = path.resolve()
    try:
        _write_whole(pdf, target, overwrite)
    except OSError as error:
        raise _refusal(error, path) from None
    return target


def require_printable(path: Path, options: Options, overwrite: bool = False) -> None:
    """The refusals that need no puzzles, so that a caller can ask before it makes any."""
    from game.formats.printing.lettering import printable_title

    if options.per_page not in PER_PAGE:
        raise UserError(say("worksheet.refusal.per_page", choices=Series(tuple(PER_PAGE), "or")))
    if options.paper not in PAPERS:
        raise UserError(say("worksheet.refusal.paper", choices=Series(tuple(PAPERS), "or")))
    printable_title(options.title)
    try:
        if "\0" in str(path) or (path.exists() and not path.is_file()):
            raise UserError(say("worksheet.refusal.not_a_file", name=shown(path)))
        if os.path.lexists(path) and not overwrite:
            raise FileExistsError
        if not path.resolve().parent.is_dir():
            raise FileNotFoundError
    except OSError as error:
        raise _refusal(error, path) from None
    except RuntimeError:  # a loop of symbolic links
        raise UserError(say("worksheet.refusal.not_a_file", name=shown(path))) from None


def _write_whole(data: bytes, path: Path, overwrite: bool) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if overwrite:
            draft.replace(path)
        else:
            _take_free_name(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _take_free_name(draft: Path, path: Path) -> None:
    """Raises FileExistsError even if the other file has appeared only just now."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # a memory stick has no hard links
        path.touch(exist_ok=False)
        try:
            draft.replace(path)
        except OSError:
            path.unlink()
            raise


def _refusal(error: OSError, path: Path) -> UserError:
    name = shown(path)
    if isinstance(error, FileExistsError):
        return FileExistsUserError(say("worksheet.refusal.exists", name=name))
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return UserError(say("worksheet.refusal.no_folder", name=shown(path.parent)))
    if isinstance(error, PermissionError):
        return UserError(say("worksheet.refusal.forbidden", name=name))
    reason = error.strerror or str(error)
    return UserError(say("worksheet.refusal.unwritable", name=name, reason=reason))
