"""Cuadrados: Latin squares, sudoku, magic squares and their kin.

Programs use Cuadrados through its command line and its JSON (docs/commands.md). The only public
Python name is `__version__`; every submodule is private and may change in any release.
"""

__version__ = "2.0.0"
__all__ = ["__version__"]
