"""A game in progress: moves, history, clock, hints and statistics. Private."""

__all__: list[str] = []
