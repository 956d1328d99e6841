"""A GAME that was copied from the window, and so names its own board and who starts."""

from argparse import Namespace

from game.boards import board_named
from game.rules.notation import CopiedGame, plain


def with_game(options: Namespace, name: str, text: str | None) -> Namespace:
    """The options, with the moves of `text` under `name`. Its flags replace those of the call."""
    if text is None:
        return options
    copied = CopiedGame.read(text)
    board = board_named(plain(copied.board)) if copied.board else options.board
    given = {name: copied.moves, "board": board, "first": copied.first or options.first}
    return Namespace(**vars(options) | given)
