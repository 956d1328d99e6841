"""The analysis of Ultimate: its search and proof, run by `engine.analyser`."""

from itertools import chain
from random import Random

from game.engine.analyser import RANKED_MOVES, analyses, take_turns
from game.engine.analysis import Analysis
from game.engine.budget import within
from game.engine.playouts import count_random_games
from game.engine.thinking import Thinking
from game.engine.transposition import table_size_for
from game.engine.ultimate.forecast import forecast, shallow_search
from game.engine.ultimate.playouts import random_games
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import build
from game.engine.ultimate.view import cells_left, views_of
from game.rules.grid import EMPTY
from game.rules.position import Position
from game.rules.ultimate import Ultimate

_GAMES_A_SECOND = 250  # this adds about 3% to the work of the budget
_FEWEST_GAMES = 100

_RUNNERS_UP_SHARE = 0.03  # of the budget, for finding the second and third best moves

# The slices that the search gets for each slice of the proof, until the end is in reach.
_SEARCH_SLICES = 15
_ENDING_CELLS = 32  # with no more cells left than this, the end is always in reach


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """Ever better analyses, until nothing is left to learn or a budget of `seconds` is spent."""
    assert isinstance(position, Ultimate)
    yield from build()
    search = Search(position)
    deepening = search.deepen()
    yield from shallow_search(deepening)
    estimate = forecast(position, search)
    # The table grows only now, so that the forecast is the same on any budget.
    search.table.grow(table_size_for(seconds))
    games = yield from count_random_games(
        random_games(position, rng),
        wanted=max(_GAMES_A_SECOND * seconds, _FEWEST_GAMES),
        cost=2 * position.cells.count(EMPTY),
    )
    proof = Proof(position, table_size_for(seconds))
    # Ranking three moves slows a search down, so a second, short search does that.
    runners_up = Search(position, ranked=RANKED_MOVES)
    mine, _, _ = views_of(position)
    ending = cells_left(mine) <= _ENDING_CELLS

    def search_slices(turn: int) -> int:
        return 1 if ending or proof.verdicts or search.drawish else _SEARCH_SLICES

    def move_order() -> list[int]:
        return [search.ranking[0], *runners_up.ranking, *search.ranking]

    work = chain(
        within(_RUNNERS_UP_SHARE * seconds, runners_up.deepen()),
        within((1 - _RUNNERS_UP_SHARE) * seconds, take_turns(proof, deepening, search_slices)),
    )
    yield from analyses(position, games, estimate, proof, move_order, work)
