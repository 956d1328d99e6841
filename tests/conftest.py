import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", PYGAME_HIDE_SUPPORT_PROMPT="1")

gc.set_threshold(200_000)  # the solvers keep millions of objects, which each collection walks
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where the game keeps its files, so that no test touches a player's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TICTACTOE_HOME", str(folder))
    return folder


@pytest.fixture
def audio_device(monkeypatch):
    """A speaker that nobody hears. Other tests have none, which spares them making the music."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def launch():
    """Open the window as the command line would; a second call closes the first window."""
    from driver import opened  # only the tests of the window pay for importing pygame

    with ExitStack() as windows:

        def launch(*arguments):
            windows.close()
            return windows.enter_context(opened(*arguments))

        launch.close = windows.close
        yield launch
