"""Someone else's Gomocup engine as an opponent.

While a game goes forward, the engine is told each move by TURN. For any other position, as after
an undo, it is started anew and given a BOARD. So it needs none of the optional commands.
"""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, zip_longest

from game.boards import Board
from game.engine.strategy import Chance
from game.engine.thinking import Thinking
from game.gomocup.connection import MOVE, OK, Connection
from game.gomocup.protocol import OWN, RIVALS, RUN, cell_at, written
from game.rules.errors import GameError
from game.rules.grid import BLOCKED, EMPTY, Grid
from game.rules.position import Position, other
from game.seats import ENGINE, Computer

_USUAL_SECONDS = 1.0  # for a move
_GRACE = 5.0  # seconds beyond its time, after which an engine is taken to hang
_START_UP = 20.0  # seconds; some engines load a large network
_NO_LIMIT = 2**31 - 1  # the `time_left` of a match with no limit


@contextmanager
def seated_engine(command: str, board: Board, seconds: float | None = None) -> Iterator[Computer]:
    """An opponent with `seconds` for each move, whose program runs until the block ends."""
    if board.empty.grid.run != RUN:
        raise GameError(
            f"an engine plays five in a row, and {board.name} is another game; "
            "choose five, or a grid such as 20x20:5"
        )
    if BLOCKED in board.empty.cells:
        raise GameError(f"an engine knows no blocked cells, and {board.name} has some")
    manager = _Manager(command, seconds or _USUAL_SECONDS)
    try:
        yield replace(ENGINE, strategy=manager.choose)
    finally:
        manager.close()


class _Manager:
    """Runs an engine, and keeps track of what it knows of the game."""

    def __init__(self, command: str, seconds: float) -> None:
        self._command, self._seconds = command, seconds
        self._engine = Connection(command)  # at once, so that a wrong command is reported at once
        self._fresh = True  # it has been told nothing yet
        self._known: Position | None = None  # after its last move; None while it owes an answer

    def choose(self, position: Position, chance: Chance) -> Thinking[int]:
        """Ask the engine for its move, or raise GameError. This method is a `Strategy`."""
        question = _turn(self._known, position)
        if not question:
            yield from self._start(position.grid)
            question = _whole_board(position)
        self._known = None
        self._engine.send(f"INFO time_left {_NO_LIMIT}", *question)
        answer = yield from self._engine.answer(MOVE, question[0], self._seconds, _GRACE)
        if answer[1]:  # it only suggests the move, and waits to be told to play it
            self._engine.send(f"PLAY {answer[2]},{answer[3]}")
            answer = yield from self._engine.answer(MOVE, "PLAY", self._seconds, _GRACE)
        try:
            move = cell_at(position.grid, int(answer[2]), int(answer[3]))
            self._known = position.play(move)
        except GameError as error:
            self._engine.fail(f"made an illegal move: {error}")
        yield move

    def close(self) -> None:
        """End the engine, however it was left."""
        try:
            for _ in self._engine.end():
                pass
        finally:
            self._engine.close()

    def _start(self, grid: Grid) -> Generator[None, None, None]:
        if not self._fresh:
            self._known = None
            yield from self._engine.end()
            self._engine.close()
            self._engine = Connection(self._command)
        self._fresh = False
        square = grid.width == grid.height
        start = f"START {grid.width}" if square else f"RECTSTART {grid.width},{grid.height}"
        self._engine.send(start)
        yield from self._engine.answer(OK, start, 0, _START_UP)
        milliseconds = round(1000 * self._seconds)
        self._engine.send(
            f"INFO timeout_turn {milliseconds}", "INFO timeout_match 0", "INFO rule 0"
        )


def _turn(known: Position | None, position: Position) -> list[str]:
    """The TURN that leads from the known position to this one; no line if one move does not."""
    if known is None or known.grid != position.grid:
        return []
    changed = [cell for cell, held in enumerate(position.cells) if held != known.cells[cell]]
    if len(changed) == 1 and changed[0] in known.moves() and known.after(changed[0]) == position:
        return [f"TURN {written(position.grid, changed[0])}"]
    return []


def _whole_board(position: Position) -> list[str]:
    """The lines that give a position to an engine that has just started."""
    if set(position.cells) == {EMPTY}:
        return ["BEGIN"]

    def stones(mark: str, field: int) -> list[str]:
        cells = [cell for cell, held in enumerate(position.cells) if held == mark]
        return [f"{written(position.grid, cell)},{field}" for cell in cells]

    # The protocol allows any order, but some engines replay the stones as moves. So the sides
    # take turns, and the list is built backward from a stone of the engine's rival.
    turns = zip_longest(stones(other(position.turn), RIVALS), stones(position.turn, OWN))
    backward = [stone for stone in chain.from_iterable(turns) if stone]
    return ["BOARD", *reversed(backward), "DONE"]
