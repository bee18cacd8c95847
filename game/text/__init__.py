"""The catalogues, and messages as sentences. Private."""

__all__: list[str] = []
