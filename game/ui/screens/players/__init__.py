"""Who is playing."""

__all__: list[str] = []
