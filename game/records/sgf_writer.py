"""Writing a game of a larger grid as SGF, in the form that `sgf.py` reads."""

from string import ascii_lowercase

from sgfmill import sgf_grammar

from game.match import Setup
from game.records.sgf import BLOCKED_CELLS, COLOURS
from game.rules.grid import BLOCKED, Grid
from game.rules.notation import Game
from game.rules.position import Outcome


def as_sgf(setup: Setup, game: Game, outcome: Outcome | None) -> bytes:
    """The contents of the file. A game that is not over has no `outcome`."""
    start, grid = game.start, game.start.grid
    root = {
        "FF": ["4"],
        "GM": ["4"],
        "CA": ["UTF-8"],
        "SZ": [f"{grid.width}" if grid.width == grid.height else f"{grid.width}:{grid.height}"],
        "RU": ["Freestyle" if grid.run == 5 else f"{grid.run} in a row"],
        "PB": [setup.name("X")],
        "PW": [setup.name("O")],
    }
    if outcome:
        root["RE"] = [f"{COLOURS[outcome.winner]}+" if outcome.winner else "0"]
    if start.turn == "O":
        root["PL"] = ["W"]
    if blocked := [_point(cell, grid) for cell, kind in enumerate(start.cells) if kind == BLOCKED]:
        root[BLOCKED_CELLS] = root["MA"] = blocked  # other programs draw a cross at MA's points
    moves = [
        {COLOURS[before.turn]: [_point(move, grid)]}
        for before, move in zip(game.positions(), game.moves, strict=False)
    ]
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [
        {name: [sgf_grammar.escape_text(each.encode()) for each in node[name]] for name in node}
        for node in (root, *moves)
    ]
    return bytes(sgf_grammar.serialise_game_tree(tree))


def _point(cell: int, grid: Grid) -> str:
    row, column = grid.row_and_column(cell)
    return ascii_lowercase[column] + ascii_lowercase[row]
