"""The workshop, where squares are built step by step, inspected and then played. Private."""

__all__: list[str] = []
