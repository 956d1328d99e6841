"""The work behind an analysis, and how its budget is shared out."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.engine.analysis import Analysis, Forecast, MoveAnalysis, OutcomeCounts
from game.engine.budget import Meter, within
from game.engine.thinking import Thinking
from game.engine.transposition import table_size_for
from game.engine.ultimate.forecast import forecast, shallow_search
from game.engine.ultimate.playouts import estimates
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import build
from game.engine.ultimate.view import cells_left, views_of
from game.rules.grid import EMPTY
from game.rules.position import Position
from game.rules.ultimate import Ultimate

_GAMES_A_SECOND = 250  # about 3% more work than the budget names
_FEWEST_GAMES = 100
_MOST_GAMES = 3000  # the odds are then good to about one point in a hundred
_COST_OF_A_CELL = 2  # the work of a random game, for each empty cell

_SLICES_BETWEEN_ANSWERS = 50
_RANKED = 3  # how many of the best moves an analysis names
_RUNNERS_UP_SHARE = 0.03  # of the budget

# The slices that the search gets for each slice of the proof, until the end is in reach.
_SEARCH_SLICES = 15
_ENDING_CELLS = 32  # with no more cells left than this, the end is always in reach


class Study:
    """An analysis in progress. After `begin`, `work` improves it and `analysis` reads it."""

    def __init__(self, position: Ultimate, rng: Random, seconds: float) -> None:
        self._position = position
        self._rng = rng
        self._seconds = seconds
        self._games = OutcomeCounts()
        self._estimate: Forecast | None = None
        self._search = Search(position)
        self._deepening = self._search.deepen()
        # Ranking three moves slows a search down, so a short one of its own does that.
        self._runners_up = Search(position, ranked=_RANKED)
        self._proof = Proof(position, table_size_for(seconds))

    def begin(self) -> Iterator[None]:
        """Find what every analysis has: the forecast, a move, and the odds of random games."""
        yield from shallow_search(self._deepening)
        self._estimate = forecast(self._position, self._search)
        # Only now may the table depend on the budget, since the forecast must not.
        self._search.table.grow(table_size_for(self._seconds))
        yield from self._play_out()

    def work(self) -> Iterator[None]:
        """Spend the rest of the budget, or stop sooner if every move is proven."""
        yield from within(_RUNNERS_UP_SHARE * self._seconds, self._runners_up.deepen())
        yield from within((1 - _RUNNERS_UP_SHARE) * self._seconds, self._search_and_prove())

    def _play_out(self) -> Iterator[None]:
        count = min(max(round(_GAMES_A_SECOND * self._seconds), _FEWEST_GAMES), _MOST_GAMES)
        meter, cost = Meter(), _COST_OF_A_CELL * self._position.cells.count(EMPTY)
        for games in islice(estimates(self._position, self._rng), count):
            self._games = games
            if meter.spend(cost):
                yield None

    def _search_and_prove(self) -> Iterator[None]:
        """Take turns. Once the end is in reach the proof gets half, as it may settle the matter."""
        mine, _, _ = views_of(self._position)
        ending = cells_left(mine) <= _ENDING_CELLS
        for _ in self._proof.work():
            yield None
            if not self._proof.verdict:  # with a verdict, the best move is known
                in_reach = ending or self._proof.verdicts or self._search.drawish
                yield from islice(self._deepening, 1 if in_reach else _SEARCH_SLICES)

    def analysis(self) -> Analysis:
        """What is known so far."""
        moves = tuple(
            MoveAnalysis(move, self._proof.verdicts.get(move)) for move in self._position.moves()
        )
        verdict = self._proof.verdict
        return Analysis(
            self._position, self._games, False, verdict, moves, self._ranking(), self._estimate
        )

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
        order = [self._search.ranking[0], *self._runners_up.ranking, *self._search.ranking]

        def merit(move: int) -> tuple[float, int]:
            # An unproven move ranks with the draws.
            proven = verdicts[move].merit() if move in verdicts else 0
            return proven, -order.index(move)

        return tuple(sorted(moves, key=merit, reverse=True)[:_RANKED])


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """Ever better analyses, until nothing is left to learn or a budget of `seconds` is spent."""
    assert isinstance(position, Ultimate)
    yield from build()
    study = Study(position, rng, seconds)
    yield from study.begin()
    shown = study.analysis()
    yield shown
    for count, _ in enumerate(study.work(), start=1):
        if count % _SLICES_BETWEEN_ANSWERS == 0 and (latest := study.analysis()) != shown:
            shown = latest
            yield shown
        else:
            yield None
    yield study.analysis()
