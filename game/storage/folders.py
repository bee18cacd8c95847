"""Where a player's games and settings live."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`CUADRADOS_HOME`, or else the platform's place for a user's data. It may not exist yet."""
    if home := os.environ.get("CUADRADOS_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's own can raise)
    from platformdirs import user_data_path

    return user_data_path("cuadrados", appauthor=False)
