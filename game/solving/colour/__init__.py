"""Solving Latin squares and colour sudoku. Private."""

__all__: list[str] = []
