"""The techniques of towers. Private."""

__all__: list[str] = []
