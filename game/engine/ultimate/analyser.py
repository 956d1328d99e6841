"""The three kinds of work behind an analysis, taking turns: random games, search and proof."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.engine.analysis import Analysis, Games, MoveAnalysis
from game.engine.strategy import winning_moves
from game.engine.ultimate.pace import Pace
from game.engine.ultimate.playouts import estimates
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.search import Search
from game.engine.ultimate.transposition import table_size_for
from game.rules.ultimate import Ultimate

_FEWEST_GAMES = 100  # below this the odds jump about too much to show
_MOST_GAMES = 3000  # the odds are then good to about one point in a hundred
_RANKED = 3  # how many of the best moves an analysis names


class Study:
    """An analysis in progress. `work` improves it, and `analysis` reads it at any time."""

    def __init__(self, position: Ultimate, rng: Random, seconds: float) -> None:
        self._position = position
        self._rng = rng
        self._games = Games()
        self._search = Search(position, table_size_for(seconds), ranked=_RANKED)
        self._proof = Proof(position, table_size_for(seconds))

    @property
    def presentable(self) -> bool:
        """Whether enough random games are played for the odds to be worth showing."""
        return self._games.total >= _FEWEST_GAMES

    def work(self) -> Iterator[None]:
        """Give each kind of work a time slice in turn, until all three are done."""
        workers = [self._play_out(), self._rank(), self._proof.work()]
        while workers:
            for worker in workers.copy():
                try:
                    yield next(worker)
                except StopIteration:
                    workers.remove(worker)

    def _play_out(self) -> Iterator[None]:
        pace = Pace()
        for games in islice(estimates(self._position, self._rng), _MOST_GAMES):
            self._games = games
            if pace.due():
                yield from pace.pause()

    def _rank(self) -> Iterator[None]:
        for _ in self._search.deepen():
            if self._proof.verdict:  # the best move is known, so more search would be wasted
                return
            yield None

    def analysis(self) -> Analysis:
        """What is known so far."""
        moves = tuple(
            MoveAnalysis(move, self._proof.verdicts.get(move)) for move in self._position.moves()
        )
        verdict = self._proof.verdict
        return Analysis(self._position, self._games, False, verdict, moves, self._ranking())

    def _ranking(self) -> tuple[int, ...]:
        """The best few moves: by their verdicts where they have any, then in the search's order."""
        position, verdicts, verdict = self._position, self._proof.verdicts, self._proof.verdict
        if verdict:
            # Only the moves that keep the proven result are worth naming.
            moves = [move for move in verdicts if verdicts[move].value == verdict.value]
        else:
            moves = [
                m for m in position.moves() if m not in verdicts or verdicts[m].value != "loss"
            ]
        if not verdict and not self._search.ranking:  # there was no time to search
            return (max(winning_moves(position) or moves),)
        places = {move: place for place, move in enumerate(self._search.ranking)}

        def merit(move: int) -> tuple[float, int, int]:
            # An unproven move ranks with the draws. The last tie goes to the highest cell.
            proven = verdicts[move].merit() if move in verdicts else 0
            return proven, -places.get(move, 0), move

        return tuple(sorted(moves, key=merit, reverse=True)[:_RANKED])
