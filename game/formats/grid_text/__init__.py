"""Grid text in stages: lines, then square tables of words, then what those mean. Private."""

__all__: list[str] = []
