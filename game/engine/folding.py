"""Folding a game tree: moves that lead to mirror images of one position share a branch."""

from game.rules.position import Position


def branches(position: Position, fold: bool) -> dict[int, list[int]]:
    """The moves to show, each with all the moves that it stands for."""
    groups: dict[object, list[int]] = {}
    for move in position.moves():
        likeness = position.after(move).key if fold else move
        groups.setdefault(likeness, []).append(move)
    return {moves[0]: moves for moves in groups.values()}
