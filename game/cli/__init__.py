"""The commands. Private."""

__all__: list[str] = []
