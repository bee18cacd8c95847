import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own games, or depends on the machine's language."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CUADRADOS_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
