"""The backtracker, and the techniques that a person would use. Private."""

__all__: list[str] = []
