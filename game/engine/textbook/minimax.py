"""Minimax: how the computer picks its move on Classic and Misère.

A finished game is worth +1 if X won, -1 if O won and 0 for a draw. Any other position is worth as
much as its best move: the greatest value if X is to move, and the least if O is. So `minimax`
calls itself on the position after each move, until it reaches the end of every possible game.

From the empty board that would take 549,946 calls. `@memoised` keeps each answer in a table, so
only 765 positions are worked out: the others are repeats, rotations or reflections of those.

The opponent Perfect (`perfect` in `engine/opponents.py`) always plays one of `optimal_moves`.
If there are several, it prefers the fastest win or the slowest loss.
"""

from game.engine.textbook.memoise import memoised
from game.rules.position import Position


@memoised
def minimax(position: Position) -> int:
    """With best play: +1 if X wins, -1 if O, else 0."""
    if position.outcome:
        return position.outcome.utility
    values = []
    for child in position.children():
        values.append(minimax(child))
    if position.turn == "X":
        return max(values)
    return min(values)


def optimal_moves(position: Position) -> list[int]:
    """The moves with the best minimax value for the side to move."""
    values = {move: minimax(position.after(move)) for move in position.moves()}
    best = max(values.values()) if position.turn == "X" else min(values.values())
    return [move for move in values if values[move] == best]
