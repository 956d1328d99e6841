"""A game in progress: who sits where, its history, and the computer's thinking."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from game.boards import Board
from game.engine.analysis import Analysis
from game.engine.strategy import Chance
from game.engine.thinking import Job
from game.rules.errors import GameError, IllegalMoveError
from game.rules.notation import Game
from game.rules.position import MARKS, Mark, Outcome, Position, other
from game.seats import FRIEND, LONGEST_NAME, REMOTE, YOU, Computer, Person, Player

# How many seconds the analysis for the bar may take, on boards that cannot be solved. Master starts
# on its move only after that analysis, so on a computer's turn the analysis is short.
_ANALYSIS_FOR_PERSON = 1.0
_ANALYSIS_FOR_COMPUTER = 0.04

SERIES_LENGTHS, USUAL_SERIES = (1, 2, 3, 5, 10), 3

Ending = Literal["resigned", "agreed", "time"]  # the ways to end a game before the rules do


@dataclass(frozen=True)
class Setup:
    """All that a game needs before its first move; a rematch reuses it."""

    board: Board
    x: Player
    o: Player
    opening: Game  # moves that are given, and cannot be taken back
    practice: bool = False  # a practice game is left out of the tallies
    chance: Chance = field(default_factory=Chance)
    against_rival: bool = False  # whether the opponent is a level that was chosen as Rival
    first_to: int = USUAL_SERIES  # the wins that take two people's series

    @staticmethod
    def against(
        board: Board,
        opponent: Player,
        mark: Mark,
        opening: Game,
        practice: bool = False,
        chance: Chance | None = None,
    ) -> "Setup":
        """Seat you at `mark`, and the opponent at the other. Two people both play here."""
        you, opponent = (FRIEND, FRIEND) if isinstance(opponent, Person) else (YOU, opponent)
        x, o = (you, opponent) if mark == "X" else (opponent, you)
        return Setup(board, x, o, opening, practice, chance or Chance())

    @staticmethod
    def remote(board: Board, mark: Mark | None, names: Mapping[str, str]) -> "Setup":
        """Seat you at `mark` against someone elsewhere or, with no mark, two such people."""
        x, o = (YOU if side == mark else REMOTE for side in MARKS)
        return Setup(board, x, o, board.game()).named(names)

    def named(self, names: Mapping[str, str]) -> "Setup":
        """This setup with people's names, by mark. A friend with no name is called X or O."""
        if not any(names.values()):
            return self

        def named(side: Mark) -> Player:
            player = self.player(side)
            if player.id not in (FRIEND.id, REMOTE.id):
                return player
            usual = side if self.x == self.o else player.name
            return replace(player, name=names.get(side, "")[:LONGEST_NAME] or usual)

        return replace(self, x=named("X"), o=named("O"))

    @property
    def names(self) -> dict[str, str]:
        """The names that people have given, by their marks."""
        people = [side for side in MARKS if self.player(side).id in (FRIEND.id, REMOTE.id)]
        usual = FRIEND.name, REMOTE.name
        return {
            side: name for side in people if (name := self.player(side).name) not in (side, *usual)
        }

    def player(self, side: Mark) -> Player:
        """Who has this side's seat."""
        return self.x if side == "X" else self.o

    def plays_here(self, side: Mark) -> bool:
        """Whether a person at this screen has this side's seat."""
        player = self.player(side)
        return isinstance(player, Person) and player.here

    def name(self, side: Mark) -> str:
        """What to call a side: its player's name, or its mark if both have the same name."""
        return side if self.x.name == self.o.name else self.player(side).name

    def motto(self, side: Mark) -> str:
        """How a side's player plays. After a given opening, even Perfect may lose."""
        player = self.player(side)
        return "Never slips" if player.unbeatable and self.opening.moves else player.motto

    @property
    def two_players(self) -> bool:
        """Whether two people share this screen."""
        return all(map(self.plays_here, MARKS))

    @property
    def has_remote_seat(self) -> bool:
        """Whether someone plays from another screen."""
        return any(isinstance(player, Person) and not player.here for player in (self.x, self.o))

    @property
    def viewpoint(self) -> Mark:
        """Whose wins and losses the odds and the tally count: yours, or else X's."""
        return "O" if self.o == YOU else "X"

    @property
    def sides(self) -> tuple[Mark, Mark]:
        """Both marks, the viewpoint's first."""
        return self.viewpoint, other(self.viewpoint)

    @property
    def opponent(self) -> Player:
        """Who sits across from the viewpoint."""
        return self.player(other(self.viewpoint))


class UnfinishedGameError(GameError):
    """Someone's program has failed in the middle of a game. The message keeps the moves."""

    def __init__(self, cause: GameError, board: Board, game: Game) -> None:
        super().__init__(
            f'{cause}\n  moves so far: "{game}" --board {board.name} --first {game.start.turn}'
        )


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
        self.ending: Ending | None = None
        self._early_outcome: Outcome | None = None
        self._reply: Job[int] | None = None
        self._analysing: Job[Analysis] | None = None

    @property
    def position(self) -> Position:
        """The position on the board now."""
        return self._positions[self._cursor]

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, by the rules or by `end`; None while it goes on."""
        return self.position.outcome or self._early_outcome

    @property
    def previous_position(self) -> Position:
        """The position before the last move."""
        return self._positions[self._cursor - 1]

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
    def mover(self) -> Player | None:
        """Whose turn it is; None once the game is over."""
        return None if self.outcome else self.setup.player(self.position.turn)

    @property
    def persons_turn(self) -> bool:
        """Whether the game goes on, with a person at this screen to move."""
        return not self.outcome and self.setup.plays_here(self.position.turn)

    @property
    def computers_turn(self) -> bool:
        """Whether the game goes on, with a computer to move."""
        return isinstance(self.mover, Computer)

    @property
    def quick_turn(self) -> bool:
        """Whether the game goes on, with a computer to move that answers quickly."""
        return isinstance(self.mover, Computer) and self.mover.quick

    @property
    def analysis(self) -> Analysis | None:
        """The best that `think` has found about the position so far."""
        return self._analysing.answer if self._analysing else None

    @property
    def analysed(self) -> bool:
        """Whether the analysis of the position is final."""
        return self._analysing is not None and self._analysing.done

    def play(self, move: int, side: Mark | None = None) -> None:
        """Make a person's move; IllegalMoveError if it is illegal or out of turn.

        A move that comes from another screen names its `side`. One from this screen does not.
        """
        turn = self.position.turn
        in_turn = self.persons_turn if side is None else side == turn and not self.computers_turn
        if self.mover and not in_turn:
            whose = "your" if self.mover == YOU else f"{self.setup.name(turn)}'s"
            raise IllegalMoveError(f"it is {whose} turn")
        self._append(move)

    def end(self, ending: Ending, loser: Mark | None) -> None:
        """End the game early: one side resigns or runs out of time, or both agree on a draw."""
        if self.outcome:
            raise IllegalMoveError("the game is over")
        self.ending, self._history = ending, self.game
        if loser is None:
            self._early_outcome = Outcome(None, "The players agreed on a draw")
        else:
            deed = "resigned" if ending == "resigned" else "ran out of time"
            self._early_outcome = Outcome(other(loser), f"{self.setup.name(loser)} {deed}")

    def think(self, seconds: float) -> bool:
        """Spend about this long on the analysis or, once that is done, on the computer's move.

        A quick computer thinks first. True if the analysis has just become final.
        """
        if self.quick_turn and not self.reply_ready:
            self._think_of_reply(seconds)
            return False
        if self._analysing is None:
            budget = _ANALYSIS_FOR_COMPUTER if self.computers_turn else _ANALYSIS_FOR_PERSON
            self._analysing = Job(self.setup.board.analyse(self.position, budget))
        if not self._analysing.done:
            self._analysing.advance(seconds)
            return self._analysing.done
        if self.computers_turn:
            self._think_of_reply(seconds)
        return False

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
        return not self.outcome and self.person_has_moved and not self.setup.has_remote_seat

    def undo(self) -> None:
        """Go back to the last time that it was a person's turn."""
        if self.outcome:
            raise GameError("a finished game cannot be undone")
        if self.setup.has_remote_seat:
            raise GameError("a move that was sent to another player cannot be taken back")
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
            if self.setup.plays_here(self._positions[index].turn):
                return index
        return None

    def _think_of_reply(self, seconds: float) -> int | None:
        if self._reply is None:
            computer = self.mover
            assert isinstance(computer, Computer)
            self._reply = Job(computer.strategy(self.position, self.setup.chance))
        try:
            self._reply.advance(seconds)
        except GameError:
            self._reply = None  # a failed job would report itself done if it were advanced again
            raise
        return self._reply.answer

    def _append(self, move: int) -> None:
        if self._early_outcome:
            raise IllegalMoveError("the game is over")
        position = self.position.play(move)
        self._history = self.game.then(move)
        self._positions[self._cursor + 1 :] = [position]
        self._go_to(self._cursor + 1)

    def _go_to(self, index: int) -> None:
        self._cursor = index
        self._reply = self._analysing = None
