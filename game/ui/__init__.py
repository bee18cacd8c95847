"""The window; the only importer of pygame. Private."""

__all__: list[str] = []
