"""The ways to place a number in a magic square, one module a family. Private."""

__all__: list[str] = []
