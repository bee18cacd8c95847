import pytest

from game.storage.library import Library

pytest.register_assert_rewrite("tests.storage.games")


@pytest.fixture
def window(home):
    """Makes libraries on one folder, as each window of the game has its own."""
    opened = []

    def open_window():
        opened.append(Library(home))
        return opened[-1]

    yield open_window
    for library in opened:
        library.close()


@pytest.fixture
def library(window):
    return window()
