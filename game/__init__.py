"""Tic-Tac-Toe Arcade. These names are its Python API; the submodules are internal."""

from game.api import Box, GameBoard, GameBoardNode, GameTree, play_game

__all__ = ["Box", "GameBoard", "GameBoardNode", "GameTree", "play_game"]
