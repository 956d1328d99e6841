"""The adviser of the larger grids. `line_threats` explains "four", "open three" and "lane"."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache
from itertools import chain

from game.coach.adviser import Adviser, Reason
from game.coach.line_threats import (
    Threat,
    forks_on,
    lanes_in_play,
    open_threes,
    threats_on,
    threats_through,
)
from game.coach.slips import Fault, Remedy, Slip, best_first, loses_at_once
from game.engine.analysis import Analysis, Value
from game.engine.strategy import best_moves, threats
from game.rules.grid import EMPTY, Line, number_in_words
from game.rules.position import Position, other

_MOST_BETTER_MOVES = 3  # that a slip shows; hundreds of moves may be better


class LineTactic(Enum):
    """What a move does that a player can see on the board, the most important first."""

    BLOCKS_FOUR = "blocks {four} in a row"
    BLOCKS_GAP = "blocks the gap in your rival's line"
    OPEN_FOUR = "makes an open {four}"
    TWO_THREATS = "makes two threats at once"
    BLOCKS_THREE = "blocks an open {three}"
    THREATENS_WIN = "threatens to win next move"
    STOPS_FORK = "stops a fork"
    OPEN_THREE = "makes an open {three}"
    TAKES_CROSSING = "takes the cell where your rival would make two threats"
    BUILDS_AND_CUTS = "adds to {own} of your lines and cuts {rivals} of your rival's"
    BUILDS = "adds to {own} of your lines"
    CUTS = "cuts {rivals} of your rival's lines"
    MOST_ROOM = "lies on as many possible lines as any cell"


class LineAdviser(Adviser):
    """Reads threats from the lanes, since there are too many moves and replies to try them all."""

    quick_review = True

    def _reason(self, analysis: Analysis, move: int) -> Enum | None:
        position = analysis.position
        if move in position.winning_moves():
            return Reason.WINS
        if len(analysis.moves) == 1:
            return Reason.FORCED
        return _urgent_tactic(position, move) or _quiet_tactic(position, move)

    def _two_wins(self, position: Position, wins: Sequence[int]) -> str:
        one_line = any(
            set(wins[:2]) <= set(each.gaps) for each in threats_on(position) if each.urgent
        )
        return "ends" if one_line else "threats"

    def _sentence(self, position: Position, move: int, words: str) -> str:
        words = words.format(
            own=number_in_words(lanes_in_play(position, move, position.turn)),
            rivals=number_in_words(lanes_in_play(position, move, other(position.turn))),
            three=number_in_words(position.grid.run - 2),
            four=number_in_words(position.grid.run - 1),
        )
        return super()._sentence(position, move, words)

    def forks(self, position: Position) -> list[int]:
        return sorted(forks_on(position))

    def fork_lines(self, position: Position, move: int) -> list[Line]:
        """Here an open three counts as one of the two threats, though it wins a move later."""
        after = position.after(move)
        made = threats_through(after, move)
        if not _is_double(made) or after.winning_moves():
            return []
        return [tuple(sorted(threat.marks + threat.gaps)) for threat in made]

    def find_slip(
        self, analysis: Analysis, move: int, values: Mapping[int, Value], ply: int = 0
    ) -> Slip | None:
        """Few moves are ever proven safe here, so to overlook a fork is a slip too."""
        slip = super().find_slip(analysis, move, values, ply)
        slip = slip or self._overlooked_fork(analysis, move, values, ply)
        return slip._replace(better=slip.better[:_MOST_BETTER_MOVES]) if slip else None

    def _overlooked_fork(
        self, analysis: Analysis, move: int, values: Mapping[int, Value], ply: int
    ) -> Slip | None:
        """The slip of missing a fork, or of allowing one that could have been blocked."""
        position = analysis.position
        if position.winning_moves() or loses_at_once(position, move) or values.get(move) == "win":
            return None
        if (better := self.forks(position)) and move not in better:
            fault, remedy = Fault.MISSED_FORK, Remedy.FORKS
        elif better := _fork_stoppers(position, move):
            better = [each for each in better if values.get(each) != "loss"] or better
            fault, remedy = self._losing_fault(position, move), Remedy.HOLDS_OUT
        else:
            return None
        return Slip(ply, fault, best_first(analysis, better), remedy, costly=False)

    def _defences(self, position: Position) -> list[int]:
        return threats(position)  # only a block can stop a line

    def _losing_fault(self, position: Position, move: int) -> Fault:
        fault, after = super()._losing_fault(position, move), position.after(move)
        left_three = fault is Fault.ALLOWED_FORK and open_threes(after, after.turn)
        return Fault.LEFT_THREE if left_three else fault

    def _idea_for_quiet_defence(self, position: Position, move: int) -> str:
        if lanes_in_play(position, move, other(position.turn)) > 1:
            return "Take a cell where your rival's lines cross."
        return super()._idea_for_quiet_defence(position, move)


def _urgent_tactic(position: Position, move: int) -> LineTactic | None:
    """What the move does about a threat, or what threat it makes."""
    rival, after = other(position.turn), position.after(move)
    if move in threats(position):
        blocked = [each for each in threats_on(position) if each.side == rival and each.urgent]
        if any(move in each.gaps and _is_unbroken(position, each) for each in blocked):
            return LineTactic.BLOCKS_FOUR
        return LineTactic.BLOCKS_GAP
    made = threats_through(after, move)
    fours = [threat for threat in made if threat.urgent]
    if any(len(four.gaps) == 2 and _is_unbroken(after, four) for four in fours):
        return LineTactic.OPEN_FOUR
    if _is_double(made):
        return LineTactic.TWO_THREATS
    if len(open_threes(after, rival)) < len(open_threes(position, rival)):
        return LineTactic.BLOCKS_THREE
    if fours:
        return LineTactic.THREATENS_WIN
    if forks_on(position.null_move()) and not forks_on(after):
        return LineTactic.STOPS_FORK
    if any(move in three.marks for three in open_threes(after, position.turn)):
        return LineTactic.OPEN_THREE
    rival_would_make = threats_through(position.null_move().after(move), move)
    if not threats(position) and _is_double(rival_would_make):
        return LineTactic.TAKES_CROSSING
    return None


def _quiet_tactic(position: Position, move: int) -> LineTactic | None:
    """What the move does for lines that are still far from complete."""
    builds = lanes_in_play(position, move, position.turn)
    cuts = lanes_in_play(position, move, other(position.turn))
    if builds and cuts:
        return LineTactic.BUILDS_AND_CUTS
    if builds:
        return LineTactic.BUILDS
    if cuts:
        return LineTactic.CUTS
    return LineTactic.MOST_ROOM if move in _cells_on_most_lines(position) else None


def _fork_stoppers(position: Position, played: int) -> list[int]:
    """If `played` allows a fork, the moves that would have blocked it and allowed no other."""
    allowed = forks_on(position.after(played))
    if not allowed or threats(position):  # a forced block leaves no choice
        return []
    fork = min(allowed)
    blocks = sorted({fork, *allowed[fork]})
    return [move for move in blocks if not forks_on(position.after(move))]


def _is_double(made: list[Threat]) -> bool:
    """Whether these are two threats: in two lanes, or two winning cells in one."""
    return len(made) >= 2 or any(threat.urgent and len(threat.gaps) >= 2 for threat in made)


def _is_unbroken(position: Position, four: Threat) -> bool:
    """Whether a four is just four marks, side by side."""
    first, last = four.marks[0], four.marks[-1]
    split = any(first < gap < last for gap in four.gaps)
    return len(four.marks) == position.grid.run - 1 and not split


@lru_cache(maxsize=4)
def _cells_on_most_lines(position: Position) -> list[int]:
    """The free cells that lie on the most lines which the side to move could still make."""
    usable = {cell for cell, held in enumerate(position.cells) if held in (EMPTY, position.turn)}
    room = Counter(chain.from_iterable(filter(usable.issuperset, position.grid.lines)))
    return best_moves(position.moves(), room.__getitem__) if room else []
