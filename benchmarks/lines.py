"""The strength, pauses and memory of Master on the larger grids.

    python benchmarks/lines.py [PART...] [--games N] [--seconds S] [--seed N] [--peer FILE]

The parts are `memory` (needs psutil), `pauses`, and `five` and `four` against OpenSpiel (needs
open_spiel). All are run if none is named and there is no `--peer`.

`--peer` plays Five against the engine in a Python file. The file defines `grid_lines(size, k)` and
`Engine(cells, lines)`, whose `play(cell)` is told every move and whose `choose(seconds)` names one.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random
from runpy import run_path
from statistics import mean, quantiles, stdev
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from spiel import game_and_bot

from game.engine.budget import slices_in
from game.engine.lines.players import master
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.rules.k_in_a_row import KInARow
from game.rules.position import MARKS, other

FOUR, FIVE, LARGEST = KInARow.empty(6, 6, 4), KInARow.empty(15, 15, 5), KInARow.empty(19, 19, 5)
MIDDLE = 7  # an opening's marks fall in a square of this side


@dataclass
class Player:
    name: str
    choose: Callable[[KInARow, list[int]], int]  # given the position and the moves that led to it
    seconds: float = 0.0  # on the processor
    moves: int = 0

    def move(self, position: KInARow, history: list[int]) -> int:
        started = process_time()
        move = self.choose(position, history)
        self.seconds += process_time() - started
        self.moves += 1
        return move

    def timing(self) -> str:
        return f"{self.name} {1000 * self.seconds / max(1, self.moves):.0f} ms"


def open_spiel_mcts(start: KInARow, seconds: float, seed: int) -> Player:
    rules = {"m": start.grid.width, "n": start.grid.height, "k": start.grid.run}
    game, bot = game_and_bot("mnk", rules, seconds, seed)

    def choose(_position: KInARow, history: list[int]) -> int:
        state = game.new_initial_state()
        for move in history:
            state.apply_action(move)
        return int(bot.step(state))

    return Player("OpenSpiel MCTS", choose)


class Peer(Player):
    """An engine from a file. Setting it up, and telling it the moves, is not timed."""

    def __init__(self, file: Path, seconds: float) -> None:
        super().__init__("peer", lambda _position, _history: int(self._engine.choose(seconds)))
        self._names = run_path(str(file))

    def move(self, position: KInARow, history: list[int]) -> int:
        grid = position.grid
        if len(history) <= opening_marks(position) + 1:  # its first move of a game
            lines = self._names["grid_lines"](grid.width, grid.run)
            self._engine, self._told = self._names["Engine"](grid.size, lines), 0
        for move in history[self._told :]:
            self._engine.play(move)
        self._told = len(history)
        return super().move(position, history)


def master_on_equal_time(rival: Player, seconds: float, seed: int) -> Player:
    """Master counts work, so its budget is steered by the processor time that the work takes.

    A full thought takes `seconds`, or less while Master has used more time in all than its rival.
    """
    chance = Chance(Random(f"master {seed}"))
    pace = 1.0  # seconds on the processor for a second of budget, lately

    def choose(position: KInARow, _history: list[int]) -> int:
        nonlocal pace
        overspent = max(0.0, player.seconds - rival.seconds)
        budget = max(seconds / 10, seconds - overspent / 10) / pace
        started = process_time()
        *steps, move = master(position, chance, budget)
        if len(steps) >= slices_in(budget):
            pace += ((process_time() - started) / budget - pace) / 4
        assert move is not None
        return move

    player = Player("master", choose)
    return player


def opening_marks(position: KInARow) -> int:
    return 4 if position.grid.width > MIDDLE else 2


def opening(start: KInARow, rng: Random) -> list[int]:
    grid = start.grid
    margin = max(0, (grid.width - MIDDLE) // 2)
    middle = range(margin, grid.width - margin)
    cells = [grid.cell_at(row, column) for row in middle for column in middle]
    return rng.sample(cells, opening_marks(start))


def play(start: KInARow, x: Player, o: Player, rng: Random) -> list[KInARow]:
    """The positions of one game, from the end of a random opening."""
    history, position = opening(start, rng), start
    for move in history:
        position = position.play(move)
    positions = [position]
    while not position.outcome:
        history.append((x if position.turn == "X" else o).move(position, history))
        position = position.play(history[-1])
        positions.append(position)
    return positions


def duel(title: str, start: KInARow, rival: Player, options: argparse.Namespace) -> None:
    player = master_on_equal_time(rival, options.seconds, options.seed)
    pairs = []  # Master's points as X and as O, from the same opening
    for number in range(options.games // 2):
        points = []
        for mark in MARKS:
            x, o = (player, rival) if mark == "X" else (rival, player)
            outcome = play(start, x, o, Random(f"{options.seed} {number}"))[-1].outcome
            assert outcome
            points.append({mark: 1.0, None: 0.5, other(mark): 0.0}[outcome.winner])
        pairs.append(points)
    # The two games of an opening are not independent, so the error is worked out pair by pair.
    scores = [mean(points) for points in pairs]
    count = Counter(point for points in pairs for point in points)
    as_x, as_o = map(mean, zip(*pairs, strict=True))
    print(
        f"{title}, master against {rival.name}: {mean(scores):.1%} "
        f"(standard error {stdev(scores) / len(scores) ** 0.5:.1%}); "
        f"{count[1.0]} wins, {count[0.5]} draws, {count[0.0]} losses; "
        f"{as_x:.1%} as X and {as_o:.1%} as O\n"
        f"  mean processor time a move: {player.timing()}, {rival.timing()}",
        flush=True,
    )


def self_play(start: KInARow, seed: int) -> list[KInARow]:
    """The positions of a quick game of Master against itself, without the last."""
    chance = Chance(Random(seed))
    player = Player("master", lambda position, _: finish(master(position, chance, 0.01)))
    return play(start, player, player, Random(seed))[:-1]


def pauses(options: argparse.Namespace) -> None:
    """The processor time of each step of Master, at its usual budget."""

    def steps(position: KInARow) -> Iterator[float]:
        started = process_time()
        for _ in master(position, Chance(Random(options.seed))):
            yield process_time() - started
            started = process_time()
        yield process_time() - started  # the last step frees the table

    for title, start in (("Four", FOUR), ("Five", FIVE), ("19x19:5", LARGEST)):
        games = [self_play(start, options.seed + number) for number in range(3)]
        thoughts = [list(steps(position)) for game in games for position in [start, *game[:24:3]]]
        times = [1000 * step for thought in thoughts for step in thought]
        print(
            f"{title}: {len(times):,} steps of {mean(times):.2f} ms on average, 99% within "
            f"{quantiles(times, n=100)[-1]:.1f} ms, the longest {max(times):.1f} ms; "
            f"the longest thought {max(map(sum, thoughts)):.2f} s"
        )


def memory(options: argparse.Namespace) -> None:
    """The size of the process at its largest, during a long search on the largest grid."""
    process = import_module("psutil").Process()
    thinking = master(LARGEST.play(LARGEST.grid.size // 2), Chance(Random(options.seed)), 60)
    largest = max(process.memory_info().rss for _ in thinking)
    print(f"19x19:5, a budget of 60 s: at most {largest / 1e6:.0f} MB in memory")


def five(options: argparse.Namespace) -> None:
    duel("Five", FIVE, open_spiel_mcts(FIVE, options.seconds, options.seed), options)


def four(options: argparse.Namespace) -> None:
    duel("Four", FOUR, open_spiel_mcts(FOUR, options.seconds, options.seed), options)


def main() -> None:
    # Memory goes first, so that it does not count OpenSpiel.
    parts = {"memory": memory, "pauses": pauses, "five": five, "four": four}
    parser = argparse.ArgumentParser(description="Measure Master on the larger grids.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--games", type=int, default=200, help="games in each match")
    parser.add_argument("--seconds", type=float, default=0.25, help="a move, for each side")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--peer", type=Path, metavar="FILE", help="an engine to play on Five")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part named {min(unknown)}")
    if options.games < 4 or options.games % 2:
        parser.error("--games must be even, and at least 4")
    if not 0 < options.seconds <= 60:
        parser.error("--seconds must be more than 0 and at most 60")
    if options.peer and not options.peer.is_file():
        parser.error(f"there is no file named {options.peer}")
    for name, measure in parts.items():
        if name in options.parts or not (options.parts or options.peer):
            measure(options)
    if options.peer:
        duel("Five", FIVE, Peer(options.peer, options.seconds), options)


if __name__ == "__main__":
    main()
