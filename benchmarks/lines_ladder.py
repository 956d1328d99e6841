"""Play each opponent of a larger grid against the one below it.

    python benchmarks/lines_ladder.py [--board NAME] [--games N] [--master-games N] [--seed N]

Games start from the empty grid, and the two sides take turns to move first. A draw scores a half.
"""

import argparse
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.boards import Board, board_named
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.rules.position import MARKS, other
from game.seats import Computer


def match(board: Board, lower: Computer, higher: Computer, games: int, chance: Chance) -> str:
    """The higher opponent's results and its time for a move, in a line."""
    results: Counter[str] = Counter()
    seconds = moves = 0.0
    for game in range(games):
        side, position = MARKS[game % 2], board.empty
        while not position.outcome:
            player = higher if position.turn == side else lower
            started = process_time()
            position = position.after(finish(player.strategy(position, chance)))
            if player is higher:
                seconds, moves = seconds + process_time() - started, moves + 1
        results[{side: "won", None: "drawn", other(side): "lost"}[position.outcome.winner]] += 1
    score = (results["won"] + results["drawn"] / 2) / games
    return (
        f"{higher.name} against {lower.name}: {score:.1%} ({results['won']} won, "
        f"{results['drawn']} drawn, {results['lost']} lost), {1000 * seconds / moves:.1f} ms a move"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Play each opponent against the one below it.")
    parser.add_argument("--board", default="five")
    parser.add_argument("--games", type=int, default=400, help="games for each quick opponent")
    parser.add_argument("--master-games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    board, chance = board_named(options.board), Chance(Random(options.seed))
    for lower, higher in pairwise(board.computers):
        if games := options.master_games if higher.name == "master" else options.games:
            print(match(board, lower, higher, games, chance), flush=True)


if __name__ == "__main__":
    main()
