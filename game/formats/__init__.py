"""Grid text, share codes and PDF. Private."""

__all__: list[str] = []
