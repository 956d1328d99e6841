import os
from contextlib import ExitStack

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from driver import opened


@pytest.fixture
def launch():
    """Open the window as the command line would; a second call closes the first window."""
    with ExitStack() as windows:

        def launch(*arguments):
            windows.close()
            return windows.enter_context(opened(*arguments))

        launch.close = windows.close
        yield launch
