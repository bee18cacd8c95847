"""The techniques of signs. Private."""

__all__: list[str] = []
