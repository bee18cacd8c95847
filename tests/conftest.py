import gc
import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.kinds.registry import KINDS
from game.model.grid import from_rows
from game.model.puzzle import Deal, Puzzle

pytest.register_assert_rewrite("tests.storage.games")

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
# Or else every process that a test starts compiles the whole game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or else each full collection walks every test and module again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own games, or depends on the machine's language."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CUADRADOS_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture
def beyond_the_ladder():
    """A magic puzzle with one solution that no technique reaches."""
    cases = json.loads((Path(__file__).parent / "cases" / "magic.json").read_text("utf-8"))
    case = next(case for case in cases if "beyond the ladder" in case["note"])
    puzzle = Puzzle("magic", KINDS["magic"].rules(case["size"]), from_rows(case["rows"]))
    return Deal(puzzle, from_rows(case["solution"]), None)
