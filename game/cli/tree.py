"""`tree`: the game tree below a position, as text, SVG or DOT."""

from argparse import Namespace

from game.boards import DEFAULT_BOARD
from game.cli.arguments import BOARDS_WITH_TREES
from game.cli.given_game import with_game
from game.rules.errors import GameError
from game.tree_export.dot import as_dot
from game.tree_export.nodes import build_tree
from game.tree_export.sheet import Sheet
from game.tree_export.svg import as_svg
from game.tree_export.text import as_text

_FORMATS = {"text": as_text, "svg": as_svg, "dot": as_dot}


def run(options: Namespace) -> int:
    """Print the tree, and return the exit status."""
    options = with_game(options, "game", options.game)
    board = options.board or DEFAULT_BOARD
    if not board.recursions:
        raise GameError(f"tree prints {BOARDS_WITH_TREES}, not {board.name}; try analyze")
    position = board.game(options.game, options.first or "X").position
    root = build_tree(position, options.depth, options.fold)
    print(_FORMATS[options.format](Sheet(board, root, options.show, options.blank)))
    return 0
