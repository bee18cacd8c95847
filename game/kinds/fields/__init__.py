"""One `Field` for each thing that a kind and a size leave open. Private."""

__all__: list[str] = []
