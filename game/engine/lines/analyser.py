"""The analysis of a larger grid: its search and proof, run by `engine.analyser`."""

from random import Random

from game.engine.analyser import analyses, take_turns
from game.engine.analysis import Analysis
from game.engine.budget import within
from game.engine.lines.forecast import forecast, shallow_search
from game.engine.lines.needs import Sides, lines_of
from game.engine.lines.playouts import random_games
from game.engine.lines.proof import Proof
from game.engine.lines.search import Search
from game.engine.playouts import count_random_games
from game.engine.thinking import Thinking
from game.engine.transposition import table_size_for
from game.rules.grid import EMPTY
from game.rules.position import Position

_GAMES_A_SECOND = 300
_FEWEST_GAMES = 40

_FIRST_PROOF_SLICES = 100  # most proofs are short, so at first the proof has every other slice
_SEARCH_SLICES = 2  # after that, the slices that the search gets for each slice of the proof


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """Ever better analyses, until nothing is left to learn or a budget of `seconds` is spent."""
    search = Search(position, table_size_for(seconds))
    deepening = yield from shallow_search(search)
    yield None
    estimate = forecast(position, search)
    yield None
    proof = Proof(position, table_size_for(seconds))
    yield from proof.begin()
    games = yield from count_random_games(
        random_games(position, rng),
        wanted=max(_GAMES_A_SECOND * seconds, _FEWEST_GAMES),
        cost=5 + position.cells.count(EMPTY),
    )
    yield None
    sides = Sides.of(position)
    by_urgency = lines_of(position.grid).by_urgency(sides.free, sides.own, sides.rivals)
    if set(position.cells) == {EMPTY}:  # many cells lie on as many lines as the centre does
        by_urgency = sorted(by_urgency, key=search.distance_from_centre)
    yield None

    def search_slices(turn: int) -> int:
        return 1 if turn < _FIRST_PROOF_SLICES or proof.near_the_end else _SEARCH_SLICES

    def move_order() -> list[int]:
        if proof.verdict and proof.verdict.value == "win":
            # The win that was found first is the simplest, so the easiest to find again.
            return list(proof.verdicts)
        return [*search.ranking, *by_urgency]

    work = within(seconds, take_turns(proof, deepening, search_slices))
    yield from analyses(position, games, estimate, proof, move_order, work)
