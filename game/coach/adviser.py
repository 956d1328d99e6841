"""Explaining moves: hints, forks, slips, and the idea behind a puzzle.

`Adviser` needs only the rules, so it works on any board. A board may have a subclass that knows
its own tactics. An adviser says only what the rules show or an analysis has proven.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple

from game.coach.slips import RANK, Fault, Remedy, Slip, best_first, loses_at_once, proven_values
from game.engine.analysis import Analysis, Value
from game.engine.strategy import threats
from game.rules.errors import capitalised
from game.rules.grid import Line
from game.rules.notation import Game
from game.rules.position import Position

_MUST_BLOCK = "Your rival threatens to win, so block."


class Reason(Enum):
    """Why a move is advised, in the words that follow the name of its cell."""

    WINS = "wins the game"
    TOO_LATE = "cannot stop both threats"
    FORCED = "is your only move"
    BLOCKS = "blocks your rival's line"
    FORKS = "makes a fork: two threats at once"
    REPEATS = "draws by repetition"
    STOPS_FORK = "stops a fork"
    ONLY_MOVE = "is the only move that holds"
    # These say only what the analysis has proven.
    FORCES_WIN = "forces a win"
    KEEPS_DRAW = "keeps the draw"
    HOLDS_OUT = "holds out longest"
    LOSES = "looks best, but loses to best play"
    ONLY_HOPE = "is your only hope"
    UNPROVEN = "looks best, though it is not proven"


class Hint(NamedTuple):
    """The move to play, the reason for it, and both in a sentence."""

    move: int
    reason: Enum  # a Reason, or one of the board's own tactics
    text: str


@dataclass(frozen=True)
class Adviser:
    """Explains the moves of any board. It finds forks and slips by trying every move."""

    # True where games are so long that the review must save time: see `review`.
    quick_review: ClassVar[bool] = False

    def hint(self, analysis: Analysis) -> Hint:
        """The advice for an unfinished position."""
        move = analysis.ranking[0]
        if lost := self._nothing_stops(analysis.position, move):
            return Hint(move, Reason.TOO_LATE, lost)
        proven = _what_is_proven(analysis, move)
        reason = self._reason(analysis, move) or proven
        words = reason.value
        # A board's own tactic says what the move does, so what is proven of it is added.
        if not isinstance(reason, Reason) and proven is not Reason.UNPROVEN:
            loses = proven is Reason.LOSES
            words += ", but loses to best play" if loses else f", and {proven.value}"
        return Hint(move, reason, self._sentence(analysis.position, move, words))

    def _nothing_stops(self, position: Position, move: int) -> str:
        """What to say if the rival has two wins, and will take one whatever is played."""
        wins = threats(position)
        if (
            len(wins) < 2
            or not loses_at_once(position, move)
            or not position.after(move).winning_moves()
        ):
            return ""
        first, second = (position.in_words([cell]) for cell in wins[:2])
        both = self._two_wins(position, wins)
        return f"Nothing stops both {both}: your rival wins at {first} or {second}."

    def _two_wins(self, position: Position, wins: Sequence[int]) -> str:
        """What those two wins are called."""
        return "threats"

    def _reason(self, analysis: Analysis, move: int) -> Enum | None:
        """The most important thing that the move does; None if there is nothing to point at."""
        position, verdict = analysis.position, analysis.about(move).verdict
        if move in position.winning_moves():
            return Reason.WINS
        if move in threats(position):
            return Reason.BLOCKS
        if _is_fork(position, move):
            return Reason.FORKS
        if verdict is None or verdict.value != "draw":
            return None
        losing = _losing_moves(analysis)
        # On some boards a losing move opens a fork, so check that the rival has one now.
        rival_can_fork = self.forks(position.null_move())
        if rival_can_fork and any(self.forks(position.after(each)) for each in losing):
            return Reason.STOPS_FORK
        return Reason.ONLY_MOVE if losing and len(losing) == len(analysis.moves) - 1 else None

    def _sentence(self, position: Position, move: int, words: str) -> str:
        """Put the name of the move before the words. A subclass fills in their `{fields}`."""
        return f"{as_subject(position, [move])} {words}."

    def forks(self, position: Position) -> list[int]:
        """The moves that make two threats at once, and leave the rival no way to avoid losing."""
        return [move for move in position.moves() if _is_fork(position, move)]

    def fork_lines(self, position: Position, move: int) -> list[Line]:
        """The cells of each threat that the move makes, in order, if it is a fork; else none."""
        if move not in self.forks(position):
            return []
        again = position.after(move).null_move()
        outcomes = (again.after(win).outcome for win in again.winning_moves())
        return [outcome.line for outcome in outcomes if outcome and outcome.line]

    def find_slip(
        self, analysis: Analysis, move: int, values: Mapping[int, Value], ply: int = 0
    ) -> Slip | None:
        """The slip that `move` is, if any. `values` has each move whose result is proven."""
        position = analysis.position
        got, best = values.get(move), max(values.values(), key=RANK.__getitem__, default=None)
        costly = got is not None and best is not None and RANK[got] < RANK[best]
        if better := position.winning_moves():
            fault, remedy = Fault.MISSED_WIN, Remedy.WINS
        elif costly:
            better = [each for each in position.moves() if values.get(each) == best]
            fault = Fault.LET_WIN_GO if got == "draw" else self._losing_fault(position, move)
            remedy = Remedy.KEEPS_WIN if best == "win" else Remedy.HOLDS_DRAW
        elif loses_at_once(position, move):
            # The other moves may lose too, or be unproven, but the game need not have ended yet.
            defences = self._defences(position)
            better = [each for each in defences if not loses_at_once(position, each)]
            fault, remedy = self._losing_fault(position, move), Remedy.HOLDS_OUT
        if not better or move in better:
            return None
        return Slip(ply, fault, best_first(analysis, better), remedy, costly)

    def _defences(self, position: Position) -> list[int]:
        """The moves to try when looking for one that does not lose at once."""
        return position.moves()

    def _losing_fault(self, position: Position, move: int) -> Fault:
        """The simplest thing to say of a move that is proven to lose."""
        after = position.after(move)
        if after.outcome:
            return Fault.LOST_AT_ONCE
        if wins := after.winning_moves():
            blocks = [cell for cell in wins if cell in position.moves()]
            if any(not loses_at_once(position, block) for block in blocks):
                return Fault.MISSED_BLOCK
            return Fault.ALLOWED_WIN
        return Fault.ALLOWED_FORK if self.forks(after) else Fault.ALLOWED_FORCED_WIN

    def idea_to_win(self, position: Position, line: Sequence[int]) -> str:
        """A puzzle's first hint, which names no cell. `line` is best play, to the winning move."""
        move, after = line[0], position.after(line[0])
        if move in threats(position):
            return _MUST_BLOCK
        if move in self.forks(position):
            return "Look for a move that makes two threats at once."
        if threats(after):
            return "Make a threat that your rival has to answer."
        if self.forks(after.null_move()):
            return "Do not threaten to win yet. First threaten to fork."
        return "A quiet move does it: it makes no threat yet."

    def idea_to_hold(self, position: Position, move: int) -> str:
        """The same for a puzzle that asks for a defence, which `move` is."""
        after, rivals_forks = position.after(move), self.forks(position.null_move())
        if move in threats(position):
            return _MUST_BLOCK
        if threats(after):
            return "Defend by attacking: make a threat that your rival has to answer."
        if rivals_forks and not self.forks(after):
            if len(rivals_forks) > 1:
                return "Your rival has more than one way to fork. One move spoils them all."
            return "Your rival is ready to fork. Spoil it."
        return self._idea_for_quiet_defence(position, move)

    def _idea_for_quiet_defence(self, position: Position, move: int) -> str:
        """The idea of a defence that neither blocks, nor threatens, nor stops a fork."""
        return "Ask what your rival wants to play next, and what would follow."

    def meaning_of_win_in(self, moves: int) -> str | None:
        """What a puzzle's "Win in 2" asks for, on a board where that needs explaining."""
        return None

    def puzzle_setting(self, game: Game) -> Game:
        """The moves to save when the position that `game` reaches becomes a puzzle."""
        return game


def as_subject(position: Position, moves: Sequence[int]) -> str:
    """The moves in words, to begin a sentence. A name such as h8 is never given a capital."""
    words = position.in_words(moves)
    return capitalised(words) if position.grid.numbered else words


def _is_fork(position: Position, move: int) -> bool:
    """Whether the move makes two threats, and every reply lets the mover win at once."""
    after = position.after(move)
    replies = map(after.after, after.moves())
    return len(threats(after)) >= 2 and all(reply.winning_moves() for reply in replies)


def _losing_moves(analysis: Analysis) -> list[int]:
    """The moves that are proven to lose."""
    return [move for move, value in proven_values(analysis).items() if value == "loss"]


def _what_is_proven(analysis: Analysis, move: int) -> Reason:
    """The most that the analysis lets a hint claim for its best move."""
    verdict = analysis.about(move).verdict
    if verdict is None:
        others_lose = len(_losing_moves(analysis)) == len(analysis.moves) - 1
        return Reason.ONLY_HOPE if others_lose else Reason.UNPROVEN
    if verdict.value == "loss":
        is_slowest = verdict.plies is not None and verdict == analysis.verdict
        return Reason.HOLDS_OUT if is_slowest else Reason.LOSES
    return Reason.FORCES_WIN if verdict.value == "win" else Reason.KEEPS_DRAW
