"""The parts of the print screen. Private."""

__all__: list[str] = []
