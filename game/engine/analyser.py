"""The analysis of a board that is too large to solve. Every such board is analysed the same way.

1. Random games give the odds (`playouts.count_random_games`).
2. A search guesses at the best moves, while a proof looks for verdicts (`take_turns`).
3. Whenever they learn something, there is a new `Analysis` to show (`analyses`).

`lines/analyser.py`, `ultimate/analyser.py` and `generic.py` supply the search and the proof.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Protocol

from game.engine.analysis import Analysis, Forecast, MoveAnalysis, OutcomeCounts, Verdict
from game.engine.thinking import Thinking
from game.rules.position import Position

RANKED_MOVES = 3  # how many of the best moves an analysis names
_SLICES_BETWEEN_ANSWERS = 50


class Proof(Protocol):
    """What has been proven about a position so far."""

    verdicts: dict[int, Verdict]  # of the moves that are proven

    @property
    def verdict(self) -> Verdict | None:
        """The verdict of the position, once no unproven move could be better."""

    def work(self) -> Iterator[None]:
        """Prove more, in slices, until nothing is left to prove."""


def take_turns(
    proof: Proof, search: Iterator[None], search_slices: Callable[[int], int]
) -> Iterator[None]:
    """Run a slice of the proof, then some slices of the search, and so on until the proof ends.

    `search_slices` says how many, given the number of turns that have gone before.
    """
    for turn, _ in enumerate(proof.work()):
        yield None
        if not proof.verdict:  # with a verdict the best move is known, so the search can stop
            yield from islice(search, search_slices(turn))


def analyses(
    position: Position,
    games: OutcomeCounts,
    estimate: Forecast | None,
    proof: Proof,
    move_order: Callable[[], Iterable[int]],
    work: Iterator[None],
) -> Thinking[Analysis]:
    """Do `work`, and yield an analysis at its start, at its end, and now and then if it changes.

    `work` improves `proof` and `move_order`, which gives the moves from the most promising down.
    """

    def analysis() -> Analysis:
        moves = tuple(MoveAnalysis(move, proof.verdicts.get(move)) for move in position.moves())
        ranking = tuple(ranked_moves(proof, move_order())[:RANKED_MOVES])
        return Analysis(position, games, False, proof.verdict, moves, ranking, estimate)

    shown = analysis()
    yield shown
    for count, _ in enumerate(work, start=1):
        yield None
        if count % _SLICES_BETWEEN_ANSWERS == 0 and (latest := analysis()) != shown:
            shown = latest
            yield shown
    yield analysis()


def ranked_moves(proof: Proof, order: Iterable[int]) -> list[int]:
    """The moves worth playing, the best first: by their verdicts, and then as in `order`.

    If the position has a verdict, they are the moves proven to keep that result. If not, they are
    all but the proven losses, and an unproven move ranks with the draws.
    """
    verdicts, verdict = proof.verdicts, proof.verdict
    moves = list(dict.fromkeys(order))  # this drops the repeats
    if verdict:
        moves = [m for m in moves if m in verdicts and verdicts[m].value == verdict.value]
    else:
        moves = [m for m in moves if m not in verdicts or verdicts[m].value != "loss"]
    return sorted(moves, key=lambda move: -verdicts[move].merit() if move in verdicts else 0)
