"""Solving magic squares: the backtracker, the ladder and its explanations. Private."""

__all__: list[str] = []
