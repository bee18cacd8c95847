"""Saved games and settings, and where they live. Private."""

__all__: list[str] = []
