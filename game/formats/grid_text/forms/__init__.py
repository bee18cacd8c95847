"""One module for each kind that people write in a form of its own. Private."""

__all__: list[str] = []
