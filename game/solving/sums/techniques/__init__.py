"""The ways to place a number in a magic square, one module a group. Private."""

__all__: list[str] = []
