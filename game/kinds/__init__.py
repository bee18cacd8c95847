"""The kinds of puzzle: sizes, rules, ladder and sampler of each. Private."""

__all__: list[str] = []
