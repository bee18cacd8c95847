"""Drawing, widgets and focus, with no knowledge of any screen. Private."""

__all__: list[str] = []
