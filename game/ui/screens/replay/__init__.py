"""The worked solution, stepped through on the board. Private."""

__all__: list[str] = []
