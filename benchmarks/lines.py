"""The pauses and memory of Master on the larger grids. It needs psutil.

python benchmarks/lines.py [--seed N]
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from time import process_time

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.engine.lines.players import master
from game.engine.lines.search import Search
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.engine.transposition import LARGE_TABLE
from game.rules.k_in_a_row import KInARow

FOUR, FIVE, LARGEST = KInARow.empty(6, 6, 4), KInARow.empty(15, 15, 5), KInARow.empty(20, 20, 5)


def self_play(start: KInARow, seed: int) -> list[KInARow]:
    """The positions of a quick game of Master against itself, without the last."""
    chance, positions = Chance(Random(seed)), [start]
    while not (position := positions[-1]).outcome:
        positions.append(position.play(finish(master(position, chance, 0.01))))
    return positions[:-1]


def pauses(seed: int) -> None:
    """The processor time of each step of Master, at its usual budget."""

    def steps(position: KInARow) -> Iterator[float]:
        started = process_time()
        for _ in master(position, Chance(Random(seed))):
            yield process_time() - started
            started = process_time()
        yield process_time() - started  # the last step frees the table

    for title, start in (("Four", FOUR), ("Five", FIVE), ("20x20:5", LARGEST)):
        games = [self_play(start, seed + number) for number in range(3)]
        thoughts = [list(steps(position)) for game in games for position in game[:24:3]]
        times = [1000 * step for thought in thoughts for step in thought]
        print(
            f"{title}: {len(times):,} steps of {mean(times):.2f} ms on average, 99% within "
            f"{quantiles(times, n=100)[-1]:.1f} ms, the longest {max(times):.1f} ms; "
            f"the longest thought {max(map(sum, thoughts)):.2f} s"
        )


def memory() -> None:
    """The size of the process at its largest, during a long search on the largest grid."""
    process, search = (
        psutil.Process(),
        Search(LARGEST.play(LARGEST.grid.cell_at(9, 9)), LARGE_TABLE),
    )
    largest = max(process.memory_info().rss for _ in islice(search.deepen(), 20_000))
    print(f"20x20:5, a search of 20 s: at most {largest / 1e6:.0f} MB in memory")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure Master on the larger grids.")
    parser.add_argument("--seed", type=int, default=0)
    pauses(parser.parse_args().seed)
    memory()
