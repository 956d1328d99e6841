"""The command with no name: open the window."""

import os
from argparse import Namespace

from game.cli.arguments import has_play_options, seated
from game.cli.given_game import with_game
from game.links import Link, ToRun
from game.match import Setup
from game.rules.errors import GameError

# SDL reads these as it loads, so they are set before pygame is imported.
_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the first click on an unfocused window is lost
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # or full screen hides at a click on another monitor
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or KDE turns off the desktop's effects
    "SDL_VIDEO_X11_WMCLASS": "tictactoe-arcade",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


def run(options: Namespace) -> int:
    """Play in a window until it closes, and return the exit status."""
    with seated(with_game(options, "opening", options.opening), vary=True) as setup:
        for name, value in _ENVIRONMENT.items():
            os.environ.setdefault(name, value)
        try:
            from game.platforms.desktop.loop import Loop
        except ModuleNotFoundError as error:
            raise GameError(
                f"the window needs {error.name}: start the game as README.md shows, "
                "or play in the terminal with the `console` command"
            ) from None
        with Loop(start_of(options, setup), options.fullscreen, options.mute) as loop:
            return loop.run()


def start_of(options: Namespace, setup: Setup) -> Link | None:
    """Where the window opens. `setup` is the game that the play options describe."""
    if options.arcade:
        return ToRun(options.seed)
    return setup if has_play_options(options) else None
