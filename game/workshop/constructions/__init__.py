"""The classical ways to build a magic square or cube, one module a group. Private."""

__all__: list[str] = []
