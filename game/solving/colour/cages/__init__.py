"""The techniques of the kinds that have cages. Private."""

__all__: list[str] = []
