"""The reason for a hint on a larger grid: something that the move does, and what is proven."""

from collections import Counter
from enum import Enum
from functools import lru_cache
from itertools import chain

from game.coach.line_threats import (
    Threat,
    forks_on,
    lanes_shared,
    number_in_words,
    open_threes,
    threat_names,
    threats_on,
)
from game.coach.proven_claims import with_what_is_proven
from game.engine.analysis import Analysis
from game.engine.strategy import best_moves, threats
from game.rules.grid import EMPTY
from game.rules.k_in_a_row import KInARow
from game.rules.position import other


class LineTactic(Enum):
    """What a move does that a player can see for themselves, the most telling first."""

    WINS_GAME = "wins the game"
    FORCED = "is your only move"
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
    NONE = "looks best"


def explain_line(analysis: Analysis, move: int) -> tuple[LineTactic, str]:
    """The tactic behind the best move, and a sentence on it."""
    position = analysis.position
    assert isinstance(position, KInARow)
    tactic = _urgent_tactic(position, move) or _quiet_tactic(position, move)
    words = tactic.value.format(
        own=number_in_words(lanes_shared(position, move, position.turn)),
        rivals=number_in_words(lanes_shared(position, move, other(position.turn))),
        **threat_names(position.grid.run),
    )
    if tactic is LineTactic.NONE:
        words = with_what_is_proven(None, analysis, move)
    elif tactic not in (LineTactic.WINS_GAME, LineTactic.FORCED):
        words = with_what_is_proven(words, analysis, move)
    return tactic, f"{position.move_name(move)} {words}."


def _urgent_tactic(position: KInARow, move: int) -> LineTactic | None:
    """What the move does about a threat, or what threat it makes."""
    rival, after = other(position.turn), position.after(move)
    if move in position.winning_moves():
        return LineTactic.WINS_GAME
    if after.outcome:
        return LineTactic.FORCED
    if move in threats(position):
        blocked = [each for each in threats_on(position) if each.side == rival and each.urgent]
        if any(move in each.gaps and _is_unbroken(position, each) for each in blocked):
            return LineTactic.BLOCKS_FOUR
        return LineTactic.BLOCKS_GAP
    made = _threats_through(after, move)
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
    if not threats(position) and _is_double(
        _threats_through(position.null_move().after(move), move)
    ):
        return LineTactic.TAKES_CROSSING
    return None


def _quiet_tactic(position: KInARow, move: int) -> LineTactic:
    """What the move does for lines that are still far from complete."""
    builds = lanes_shared(position, move, position.turn)
    cuts = lanes_shared(position, move, other(position.turn))
    if builds and cuts:
        return LineTactic.BUILDS_AND_CUTS
    if builds:
        return LineTactic.BUILDS
    if cuts:
        return LineTactic.CUTS
    return LineTactic.MOST_ROOM if move in _roomiest_cells(position) else LineTactic.NONE


def _threats_through(position: KInARow, cell: int) -> list[Threat]:
    """The threats that the mark in this cell is part of."""
    return [threat for threat in threats_on(position) if cell in threat.marks]


def _is_double(made: list[Threat]) -> bool:
    """Whether these are two threats: in two lanes, or two winning cells in one."""
    return len(made) >= 2 or any(threat.urgent and len(threat.gaps) >= 2 for threat in made)


def _is_unbroken(position: KInARow, four: Threat) -> bool:
    """Whether a four is just four marks, side by side."""
    first, last = four.marks[0], four.marks[-1]
    split = any(first < gap < last for gap in four.gaps)
    return len(four.marks) == position.grid.run - 1 and not split


@lru_cache(maxsize=4)
def _roomiest_cells(position: KInARow) -> list[int]:
    """The free cells that lie on the most lines which the side to move could still make."""
    usable = {cell for cell, held in enumerate(position.cells) if held in (EMPTY, position.turn)}
    room = Counter(chain.from_iterable(filter(usable.issuperset, position.grid.lines)))
    return best_moves(position.moves(), room.__getitem__) if room else []
