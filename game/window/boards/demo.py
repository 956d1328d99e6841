"""The game that plays itself on the title screen."""

from random import Random

from game.boards import Board
from game.engine.opponents import safest_moves
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.rules.position import Position
from game.window.boards.views import view_of

_MOVE = 0.9  # seconds
_ENDING = 2.8
_MOST_MOVES = 9  # with more to choose from, looking ahead would hold up a frame


class Demo:
    """Plays one game after another on its `view`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = view_of(board, board.empty)
        self._rng = Random()
        self._wait = 0.0
        for _ in range(max(4, board.empty.grid.size // 16)):
            self._move()

    def _move(self) -> None:
        position = self.view.position
        if position.outcome:
            self.view.show(self.board.empty, None)
        else:
            self.view.show(position.after(self._choose(position)), None)
        self._wait = _ENDING if self.view.position.outcome else _MOVE

    def _choose(self, position: Position) -> int:
        if not position.grid.numbered:  # on a larger grid, random marks would never meet
            blocker = self.board.computers[1]
            return finish(blocker.strategy(position, Chance(self._rng)))
        # Now and then a careless move, or every game would be drawn.
        careless = self._rng.random() < 0.3 or len(position.moves()) > _MOST_MOVES
        return self._rng.choice(position.moves() if careless else safest_moves(position))

    def update(self, dt: float) -> None:
        """Let time pass, and make a move when one is due."""
        self._wait -= dt
        if self._wait <= 0:
            self._move()
