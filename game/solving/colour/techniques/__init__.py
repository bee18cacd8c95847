"""The techniques for colours: one module a group, and one table that ranks them. Private."""

__all__: list[str] = []
