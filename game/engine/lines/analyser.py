"""The analysis of a larger grid, and how its budget is shared out."""

from collections.abc import Generator, Iterator
from itertools import islice
from random import Random

from game.engine.analysis import Analysis, MoveAnalysis, OutcomeCounts
from game.engine.budget import Meter, within
from game.engine.lines.forecast import forecast, shallow_search
from game.engine.lines.needs import Sides, lines_of
from game.engine.lines.playouts import estimates
from game.engine.lines.proof import Proof
from game.engine.lines.search import Search
from game.engine.thinking import Thinking
from game.engine.transposition import table_size_for
from game.rules.grid import EMPTY
from game.rules.position import Position

_GAMES_A_SECOND = 300
_FEWEST_GAMES = 40
_MOST_GAMES = 3000  # the odds are then good to about one point in a hundred

_RANKED = 3  # how many of the best moves an analysis names
_SLICES_BETWEEN_ANSWERS = 50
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
    games = yield from _play_out(position, rng, seconds)
    yield None
    by_urgency = _by_urgency(position)
    yield None

    def analysis() -> Analysis:
        moves = tuple(MoveAnalysis(move, proof.verdicts.get(move)) for move in position.moves())
        ranking = _ranking(proof, [*search.ranking, *by_urgency])
        return Analysis(position, games, False, proof.verdict, moves, ranking, estimate)

    shown = analysis()
    yield shown
    for count, _ in enumerate(within(seconds, _search_and_prove(deepening, proof)), start=1):
        yield None
        if count % _SLICES_BETWEEN_ANSWERS == 0 and (latest := analysis()) != shown:
            shown = latest
            yield shown
    yield analysis()


def _play_out(
    position: Position, rng: Random, seconds: float
) -> Generator[None, None, OutcomeCounts]:
    count = min(max(round(_GAMES_A_SECOND * seconds), _FEWEST_GAMES), _MOST_GAMES)
    meter, cost = Meter(), 5 + position.cells.count(EMPTY)
    counts = estimates(position, rng)
    for _ in range(count - 1):
        next(counts)
        if meter.spend(cost):
            yield None
    return next(counts)


def _by_urgency(position: Position) -> list[int]:
    lines, sides = lines_of(position.grid), Sides.of(position)
    return lines.by_urgency(sides.free, sides.own, sides.rivals)


def _search_and_prove(deepening: Iterator[None], proof: Proof) -> Iterator[None]:
    """Take turns. With a verdict the best move is known, and the proof gets every slice."""
    for count, _ in enumerate(proof.work()):
        yield None
        if not proof.verdict:
            hopeful = count < _FIRST_PROOF_SLICES or proof.near_the_end
            yield from islice(deepening, 1 if hopeful else _SEARCH_SLICES)


def _ranking(proof: Proof, order: list[int]) -> tuple[int, ...]:
    """The best few moves: by their verdicts where they have any, and then as in `order`."""
    verdicts, verdict = proof.verdicts, proof.verdict
    if verdict and verdict.value == "win":
        # Of wins of unknown length the first found is the simplest, so the easiest to find again.
        moves = [move for move in verdicts if verdicts[move].value == "win"]
    elif verdict:
        moves = [m for m in order if m in verdicts and verdicts[m].value == verdict.value]
    else:
        moves = [m for m in order if m not in verdicts or verdicts[m].value != "loss"]
    moves = list(dict.fromkeys(moves))
    if verdict:
        moves.sort(key=lambda move: -verdicts[move].merit())
    return tuple(moves[:_RANKED])
