"""The board and the tray, as every screen draws them. Private."""

__all__: list[str] = []
