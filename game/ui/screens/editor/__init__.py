"""The editor, and the other ways to bring a puzzle of one's own. Private."""

__all__: list[str] = []
