"""Tic-Tac-Toe Arcade. These four names are its Python API; the submodules are internal."""

from game.api import Box, GameBoard, GameBoardNode, GameTree

__all__ = ["Box", "GameBoard", "GameBoardNode", "GameTree"]
