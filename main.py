"""Start the game: `python main.py --help` lists what it can do.

To see how it works, read these five files:

    game/platforms/desktop/loop.py    the loop that takes clicks and draws
    game/window/scene_manager.py      the switch between the title, play and result screens
    game/window/scenes/play.py        a game: your move, then the computer's
    game/engine/textbook/minimax.py   the recursion that chooses the computer's move
    game/window/odds_bar.py           the odds of a win, a draw and a loss
"""

import sys

if __name__ == "__main__":
    # An old Python cannot import the game, so this file keeps to what any Python can read.
    if sys.version_info < (3, 10):  # noqa: UP036
        found = sys.version.split()[0]
        sys.stderr.write("error: the game needs Python 3.10 or later, and this is " + found + "\n")
        sys.exit(2)

    from game.cli import main

    sys.exit(main())
