"""Minimax: X takes the greatest value among the moves, and O the least."""

from game.rules.position import Position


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
