import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where the game keeps its files, so that no test touches a player's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TICTACTOE_HOME", str(folder))
    return folder
