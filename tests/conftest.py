import gc
import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from game.engine import budget, playouts, retrograde

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", PYGAME_HIDE_SUPPORT_PROMPT="1")

gc.set_threshold(200_000)  # the solvers keep millions of objects, which each collection walks
budget.perf_counter = lambda: 0.0  # or a busy machine would cut searches short, and change answers
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_sessionfinish():
    gc.freeze()  # pytest collects garbage five times as it ends, which would take seconds


@pytest.fixture(autouse=True)
def home(monkeypatch):
    """Where the game keeps its files, so that no test touches a player's own."""
    # Every move is flushed to the disk, so a folder in memory is quicker where Linux offers one.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) and os.name == "posix" else None
    with TemporaryDirectory(dir=memory, ignore_cleanup_errors=True) as parent:
        monkeypatch.setenv("TICTACTOE_HOME", str(Path(parent, "home")))
        monkeypatch.setattr("platformdirs.user_downloads_path", lambda: Path(parent))
        yield Path(parent, "home")


@pytest.fixture
def audio_device(monkeypatch):
    """A speaker that nobody hears. Other tests have none, which spares them making the music."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def launch(monkeypatch):
    """Open the window as the command line would; a second call closes the first window."""
    from driver import opened  # only the tests of the window pay for importing pygame

    # The engines' strength is tested elsewhere, so here each search does far less work.
    monkeypatch.setattr(budget, "_SLICES_A_SECOND", 30)
    monkeypatch.setattr(playouts, "_MOST_GAMES", 100)
    monkeypatch.setattr(retrograde, "_PLAYOUTS", 100)
    with ExitStack() as windows:

        def launch(*arguments):
            windows.close()
            return windows.enter_context(opened(*arguments))

        launch.close = windows.close
        yield launch
