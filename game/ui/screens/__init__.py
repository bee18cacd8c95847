"""One module for each screen. Private."""

__all__: list[str] = []
