"""Whole squares: random draws, constructions, enumeration and properties. Private."""

__all__: list[str] = []
