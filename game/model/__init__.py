"""The vocabulary: rules, puzzles, steps and messages, as frozen data. Private."""

__all__: list[str] = []
