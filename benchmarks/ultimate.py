"""The forecast, pauses and memory of the Ultimate engine.

    python benchmarks/ultimate.py [PART...] [--games N] [--seed N]

The parts are `memory` (needs psutil), `pauses`, `shortcuts` and `forecast`. All are run if none is
named.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, quantiles, stdev
from time import process_time
from timeit import timeit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.engine import opponents, playouts
from game.engine.analysis import Forecast
from game.engine.strategy import Chance, Strategy
from game.engine.thinking import Thinking, finish
from game.engine.ultimate import analyser, players
from game.engine.ultimate import playouts as bitboard_playouts
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import build
from game.engine.ultimate.view import ANYWHERE, View, make_move, unmake_move, views_of
from game.rules.grid import EMPTY
from game.rules.ultimate import Ultimate

SECONDS_A_MOVE = 0.05
RANDOM_PLIES = 2
FORECAST_SECONDS = 0.01  # Master's budget for a move in the games that test the forecast
FORECAST_STEP = 5  # the plies from one tested position to the next
PLAYOUTS = 200
ENDING_CELLS = 14  # an ending has at most this many cells left to play


def quick_master(seconds: float) -> Strategy:
    return partial(players.master, seconds=seconds)


def play(strategy: Strategy, rng: Random) -> list[Ultimate]:
    """The positions of one game of a player against itself, from a random opening."""
    positions = [Ultimate()]
    while not (position := positions[-1]).outcome:
        player = opponents.random if len(positions) <= RANDOM_PLIES else strategy
        positions.append(position.play(finish(player(position, Chance(rng)))))
    return positions


def forecast(games: int, seed: int) -> None:
    """How well the search's estimate, and random games, predict games of Master against itself."""
    master, rng = quick_master(FORECAST_SECONDS), Random(seed)
    ours, theirs = [], []  # the sum of each game's Brier scores
    claims = []  # each chance that was stated, and 1 or 0 for whether it came true
    for number in range(games):
        *positions, end = play(master, rng)
        assert end.outcome
        result = Forecast.certain(end.outcome.winner)
        ours.append(0.0)
        theirs.append(0.0)
        for position in positions[RANDOM_PLIES + number % FORECAST_STEP :: FORECAST_STEP]:
            estimate = finish(analyser.analyse(position, rng, 0)).estimate
            assert estimate
            ours[-1] += brier(estimate, result)
            theirs[-1] += brier_of_random_games(position, result, rng)
            claims += zip(estimate, result, strict=True)
    tested, ratio = len(claims) // 3, sum(ours) / sum(theirs)
    # The positions of a game share its result, so the error is worked out game by game.
    spread = stdev(our - ratio * their for our, their in zip(ours, theirs, strict=True))
    print(
        f"Brier score over {tested:,} positions of {games} games: "
        f"forecast {sum(ours) / tested:.3f}, random games {sum(theirs) / tested:.3f}: "
        f"{1 - ratio:.1%} better (standard error {spread * games**0.5 / sum(theirs):.1%})"
    )
    for tenths in range(11):
        if alike := [claim for claim in claims if round(10 * claim[0]) == tenths]:
            stated, came_true = map(mean, zip(*alike, strict=True))
            print(f"  stated {stated:4.0%}, came true {came_true:4.0%} of {len(alike):,} times")


def brier(chances: Sequence[float], result: Forecast) -> float:
    """The squared error of three chances: 0 at best, and 2 at worst."""
    return sum((chance - truth) ** 2 for chance, truth in zip(chances, result, strict=True))


def brier_of_random_games(position: Ultimate, result: Forecast, rng: Random) -> float:
    """The score that endless random games would get: that of a few, less their sampling error."""
    *_, counts = islice(bitboard_playouts.random_games(position, rng), PLAYOUTS)
    shares = [count / PLAYOUTS for count in counts]
    return brier(shares, result) - sum(share * (1 - share) for share in shares) / (PLAYOUTS - 1)


def pauses(_games: int, seed: int) -> None:
    """The processor time of each step, at the full budget, in every third position of a game."""

    def steps(thinking: Thinking[object]) -> Iterator[float]:
        started = process_time()
        for _ in thinking:
            yield process_time() - started
            started = process_time()
        yield process_time() - started  # the last step frees the tables

    game = play(players.planner, Random(seed))
    positions = game[:-1:3]
    thinkers: dict[str, Callable[[Ultimate], Thinking[object]]] = {
        "master": lambda position: players.master(position, Chance(Random(seed))),
        "analyse": lambda position: analyser.analyse(position, Random(seed), 1.0),
    }
    for name, think in thinkers.items():
        thoughts = [list(steps(think(position))) for position in positions]
        times = [1000 * step for thought in thoughts for step in thought]
        print(
            f"{name}: 99% of {len(times):,} steps within {quantiles(times, n=100)[-1]:.1f} ms, "
            f"the longest {max(times):.1f} ms; the longest thought {max(map(sum, thoughts)):.2f} s"
        )


def memory(games: int, seed: int) -> None:
    """The size of the process after each game of Master against itself, analysed throughout."""
    process = import_module("psutil").Process()
    sizes = []
    for number in range(min(games, 10)):
        for position in play(quick_master(SECONDS_A_MOVE), Random(seed + number))[:-1]:
            finish(analyser.analyse(position, Random(seed), SECONDS_A_MOVE))
        sizes.append(f"{process.memory_info().rss / 1e6:.1f}")
    print(f"MB in memory after each game: {', '.join(sizes)}")


def shortcuts(_games: int, seed: int) -> None:
    """How much quicker the bitboards and the proof are than the plain rules and the search."""

    def compare(work: str, plain: Callable[[], object], fast: Callable[[], object]) -> None:
        rounds = [
            [timeit(way, timer=process_time, number=1) for way in (plain, fast)] for _ in range(3)
        ]
        without, with_it = map(min, zip(*rounds, strict=True))
        print(
            f"{work}: {with_it:.3f} s, not {without:.3f} s: {without / with_it:.1f} times as fast"
        )

    start = Ultimate()
    compare(
        "1,000 playouts on bitboards",
        lambda: list(islice(playouts.random_games(start, Random(seed)), 1000)),
        lambda: list(islice(bitboard_playouts.random_games(start, Random(seed)), 1000)),
    )
    assert perft(start, 4) == perft_on_views(*views_of(start), 4)
    compare(
        "Every line of 4 plies on views",
        lambda: perft(start, 4),
        lambda: perft_on_views(*views_of(start), 4),
    )
    endings = list(islice(random_endings(seed), 40))
    children = [ending.after(move) for ending in endings for move in ending.moves()]
    compare(
        f"The result of every move of {len(endings)} endings by proof",
        lambda: [list(Search(child).deepen()) for child in children if not child.outcome],
        lambda: [list(Proof(ending).work()) for ending in endings],
    )


def perft(position: Ultimate, depth: int) -> int:
    """The number of lines of this depth, by the plain rules."""
    if depth == 0:
        return 1
    return sum(perft(position.after(move), depth - 1) for move in position.moves())


def perft_on_views(mine: View, theirs: View, target: int, depth: int) -> int:
    """The same count, by making and unmaking moves. It suits only lines that end no game."""
    if depth == 0:
        return 1
    lines = 0
    for board in range(9) if target == ANYWHERE else (target,):
        before = mine[board]
        for cell in before.cells:
            sent_to = make_move(mine, theirs, 9 * board + cell)
            lines += perft_on_views(theirs, mine, sent_to, depth - 1)
            unmake_move(mine, theirs, board, before)
    return lines


def random_endings(seed: int) -> Iterator[Ultimate]:
    """From one random game after another, the first position that is an ending."""
    rng = Random(seed)
    while True:
        for position in play(opponents.random, rng)[:-1]:
            open_boards = [board for board in range(9) if position.boards[board] == EMPTY]
            if sum(position.small(board).count(EMPTY) for board in open_boards) <= ENDING_CELLS:
                yield position
                break


def main() -> None:
    # Memory goes first, so that it does not count OpenSpiel.
    parts = {
        "memory": memory,
        "pauses": pauses,
        "shortcuts": shortcuts,
        "forecast": forecast,
    }
    parser = argparse.ArgumentParser(description="Measure the Ultimate engine.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--games", type=int, default=200, help="games for the forecast")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part named {min(unknown)}")
    if options.games < 2:
        parser.error("--games must be at least 2")
    list(build())
    for name, measure in parts.items():
        if name in options.parts or not options.parts:
            measure(options.games, options.seed)


if __name__ == "__main__":
    main()
