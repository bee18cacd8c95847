import pytest

from game.storage.store import Store


@pytest.fixture
def window(home):
    """Makes stores on one folder, as each window of the game has its own."""
    opened = []

    def open_window():
        opened.append(Store(home))
        return opened[-1]

    yield open_window
    for store in opened:
        store.close()


@pytest.fixture
def store(window):
    return window()
