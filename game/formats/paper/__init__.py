"""Drawing worksheets and boards. Lengths are in points, from the top left. Private."""

__all__: list[str] = []
