"""A game in progress: who sits where, its history, and the computer's thinking."""

from dataclasses import dataclass, field

from game.boards import Board, Opponent
from game.engine.analysis import Analysis
from game.engine.strategy import Chance
from game.engine.thinking import Job
from game.rules.errors import GameError, IllegalMoveError
from game.rules.notation import Game
from game.rules.position import Mark, Position, other

# The budget of an analysis, in seconds, on boards that cannot be solved. The computer starts on
# its move only after the analysis, so on its turn the analysis is short.
_ANALYSIS_FOR_PERSON = 1.0
_ANALYSIS_FOR_COMPUTER = 0.04


@dataclass(frozen=True)
class Setup:
    """All that a game needs before its first move; a rematch reuses it."""

    board: Board
    opponent: Opponent
    mark: Mark  # the player's mark
    opening: Game  # moves that are given, and cannot be taken back
    practice: bool = False  # a practice game is left out of the tallies
    chance: Chance = field(default_factory=Chance)

    @property
    def two_players(self) -> bool:
        """Whether two people play, and no computer."""
        return self.opponent.strategy is None

    @property
    def viewpoint(self) -> Mark:
        """Whose wins and losses the odds and the tally count."""
        return "X" if self.two_players else self.mark

    def is_person(self, side: Mark) -> bool:
        """Whether a person plays this side."""
        return self.two_players or side == self.mark

    def name(self, side: Mark) -> str:
        """What to call a side: "You", the opponent's title, or its mark between two players."""
        if self.two_players:
            return side
        return "You" if side == self.mark else self.opponent.title

    @property
    def sides(self) -> tuple[Mark, Mark]:
        """Both marks, the viewpoint's first."""
        return self.viewpoint, other(self.viewpoint)


class Match:
    """One game as it is played.

    Its history is a list of moves with a cursor. Undo and redo only move the cursor, and a new
    move drops whatever came after it.
    """

    def __init__(self, setup: Setup, game: Game | None = None) -> None:
        """`game` resumes play part of the way through; it begins with the setup's opening."""
        self.setup = setup
        self._history = setup.opening if game is None else game
        self._positions = self._history.positions()
        self._cursor = len(self._history.moves)
        self._reply: Job[int] | None = None
        self._analysing: Job[Analysis] | None = None

    @property
    def position(self) -> Position:
        """The position on the board now."""
        return self._positions[self._cursor]

    @property
    def game(self) -> Game:
        """The moves so far, without any that were undone."""
        return self._history.upto(self._cursor)

    @property
    def history(self) -> Game:
        """The moves so far, and after them any that redo could bring back."""
        return self._history

    @property
    def last_move(self) -> int | None:
        """The move that led to the position; None on the empty board."""
        if self._cursor == 0:
            return None
        return self._history.moves[self._cursor - 1]

    @property
    def persons_turn(self) -> bool:
        """Whether the game goes on, with a person to move."""
        return not self.position.outcome and self.setup.is_person(self.position.turn)

    @property
    def computers_turn(self) -> bool:
        """Whether the game goes on, with the computer to move."""
        return not self.position.outcome and not self.persons_turn

    @property
    def analysis(self) -> Analysis | None:
        """The best that `think` has found about the position so far."""
        return self._analysing.answer if self._analysing else None

    @property
    def analysed(self) -> bool:
        """Whether the analysis of the position is final."""
        return self._analysing is not None and self._analysing.done

    def play(self, move: int) -> None:
        """Make a person's move; IllegalMoveError if it is illegal or out of turn."""
        if self.computers_turn:
            raise IllegalMoveError(f"it is {self.setup.opponent.title}'s turn")
        self._append(move)

    def think(self, seconds: float) -> None:
        """Spend about this long on the analysis or, once that is done, on the computer's move."""
        if self._analysing is None:
            budget = _ANALYSIS_FOR_COMPUTER if self.computers_turn else _ANALYSIS_FOR_PERSON
            self._analysing = Job(self.setup.board.analyse(self.position, budget))
        if not self._analysing.done:
            self._analysing.advance(seconds)
        elif self.computers_turn:
            self._think_of_reply(seconds)

    @property
    def reply_ready(self) -> bool:
        """Whether `reply` would move without waiting."""
        return self._reply is not None and self._reply.done

    def reply(self) -> None:
        """Make the computer's move, waiting for it if need be."""
        move = self._think_of_reply(float("inf"))
        assert move is not None
        self._append(move)

    @property
    def person_has_moved(self) -> bool:
        """Whether a person has made a move since the opening."""
        return self._undo_target() is not None

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would succeed."""
        return not self.position.outcome and self.person_has_moved

    def undo(self) -> None:
        """Go back to the last time that it was a person's turn."""
        if self.position.outcome:
            raise GameError("a finished game cannot be undone")
        target = self._undo_target()
        if target is None:
            raise GameError("there is no move of yours to take back")
        self._go_to(target)

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would succeed."""
        return self._cursor < len(self._history.moves)

    def redo(self) -> None:
        """Replay undone moves, up to the next time that it is a person's turn."""
        if not self.can_redo:
            raise GameError("there is no move to redo")
        end = len(self._history.moves)
        target = self._first_persons_turn(range(self._cursor + 1, end))
        self._go_to(end if target is None else target)

    def _undo_target(self) -> int | None:
        given = len(self.setup.opening.moves)
        return self._first_persons_turn(range(self._cursor - 1, given - 1, -1))

    def _first_persons_turn(self, indexes: range) -> int | None:
        for index in indexes:
            if self.setup.is_person(self._positions[index].turn):
                return index
        return None

    def _think_of_reply(self, seconds: float) -> int | None:
        if self._reply is None:
            strategy = self.setup.opponent.strategy
            assert strategy and self.computers_turn
            self._reply = Job(strategy(self.position, self.setup.chance))
        try:
            self._reply.advance(seconds)
        except GameError:
            self._reply = None  # a failed job would report itself done if it were advanced again
            raise
        return self._reply.answer

    def _append(self, move: int) -> None:
        position = self.position.play(move)
        self._history = self.game.then(move)
        self._positions[self._cursor + 1 :] = [position]
        self._go_to(self._cursor + 1)

    def _go_to(self, index: int) -> None:
        self._cursor = index
        self._reply = self._analysing = None
