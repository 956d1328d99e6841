"""Start the game: `python main.py --help` lists what it can do."""

import sys

if __name__ == "__main__":
    # An old Python cannot import the game, so this file keeps to what any Python can read.
    if sys.version_info < (3, 10):  # noqa: UP036
        found = sys.version.split()[0]
        sys.stderr.write("error: the game needs Python 3.10 or later, and this is " + found + "\n")
        sys.exit(2)

    from game.cli import main

    sys.exit(main())
