import pytest

from tests.ui.driver import Driver


@pytest.fixture
def launch(monkeypatch):
    """Opens the game; opening it again first closes the window that was open."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    windows = []

    def open_window(*arguments, **settings):
        if windows:
            windows.pop().close()
        windows.append(Driver(*arguments, **settings))
        return windows[-1]

    yield open_window
    for window in windows:
        window.close()


@pytest.fixture
def ui(launch):
    return launch()
