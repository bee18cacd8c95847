"""TOML that is parsed once and then read back, as Python does with its own bytecode.

Importing the parser and parsing the home screen's strings would be a sixth of all that the game
adds to the launch of a bare window.
"""

import marshal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any


def read_toml(path: Path) -> dict[str, Any]:
    """A copy that is missing, stale, damaged or unwritable only costs the time to parse."""
    source = path.read_bytes()
    copy = path.parent / "__pycache__" / f"{path.stem}.{sys.implementation.cache_tag}.marshal"
    with suppress(OSError, EOFError, ValueError, TypeError):
        parsed_from, table = marshal.loads(copy.read_bytes())
        if parsed_from == source:
            return dict(table)
    import tomllib

    table = tomllib.loads(source.decode())
    if not sys.dont_write_bytecode:
        with suppress(OSError):
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(marshal.dumps((source, table)))
    return table
