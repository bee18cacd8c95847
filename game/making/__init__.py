"""Dealing new puzzles. Private."""

__all__: list[str] = []
