"""Master's score against another engine, at equal processor time.

    python benchmarks/strength.py BOARD RIVAL [--games N] [--think S] [--seed N] [--until-sure]

BOARD is `ultimate`, or a square grid such as `five` or `four`. RIVAL is one of these:

- `mcts`: OpenSpiel's Monte Carlo tree search. It needs open_spiel.
- A folder with another copy of this project, whose Master then plays.
- A Python file that defines `grid_lines(size, k)` and `Engine(cells, lines)`. The engine's
  `play(cell)` is told every move, and its `choose(seconds)` names one.

Master's budget counts work and not time, and it often stops early. So both sides' processor time is
measured, and the rival's limit is raised or lowered until it uses as much as Master does.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib import import_module
from itertools import islice
from math import log, sqrt
from multiprocessing import Pool
from pathlib import Path
from random import Random
from runpy import run_path
from statistics import mean, variance
from time import process_time
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.boards import board_named  # noqa: E402
from game.engine.lines.evaluation import SCORE_SCALE  # noqa: E402
from game.engine.lines.search import Search  # noqa: E402
from game.rules.errors import GameError  # noqa: E402
from game.rules.position import MARKS, Position, other  # noqa: E402

SQUARE = 7  # an opening's marks fall in a square of this side
BALANCED = 0.4 * SCORE_SCALE  # a score within this of 0 gives each side 40% to 60%
JUDGING_SLICES = 150
MOST_OPENINGS = 1000  # to try for one pair of games

# The sequential test decides between these two true scores, and errs one time in twenty.
NO_BETTER, BETTER = 0.5, 0.54
SURE = log(19)
FEWEST_PAIRS = 15  # until then, the variance is too uncertain

Player = Callable[[list[int], float, Random], int]  # its move, given the game so far and its limit


def master_in(folder: Path, board: str) -> Player:
    """The Master of one copy of the project, which is imported apart from any other."""

    def unload() -> dict:
        return {
            name: sys.modules.pop(name) for name in [*sys.modules] if name.split(".")[0] == "game"
        }

    ours = unload()
    sys.path.insert(0, str(folder))
    copy = import_module("game.boards").board_named(board)
    strategy = import_module("game.engine.strategy")
    sys.path.pop(0)
    unload()
    sys.modules.update(ours)

    @lru_cache(maxsize=500)
    def position_after(moves: tuple[int, ...]) -> Position:
        return position_after(moves[:-1]).after(moves[-1]) if moves else copy.empty

    def choose(moves: list[int], seconds: float, rng: Random) -> int:
        position, master = position_after(tuple(moves)), copy.opponent("master")
        *_, move = master.with_budget(position, strategy.Chance(rng), seconds)
        return move

    return choose


def peer_in(file: Path, board: str) -> Player:
    names, grid = run_path(str(file)), board_named(board).empty.grid
    engine, told = None, []

    def choose(moves: list[int], seconds: float, _rng: Random) -> int:
        nonlocal engine, told
        if engine is None or moves[: len(told)] != told:
            engine, told = names["Engine"](grid.size, names["grid_lines"](grid.width, grid.run)), []
        for move in moves[len(told) :]:
            engine.play(move)
        told = moves.copy()
        return int(engine.choose(seconds))

    return choose


def open_spiel_mcts(board: str) -> Player:
    pyspiel, grid = import_module("pyspiel"), board_named(board).empty.grid
    if board == "ultimate":
        game = pyspiel.load_game("ultimate_tic_tac_toe")
    else:
        game = pyspiel.load_game("mnk", {"m": grid.width, "n": grid.height, "k": grid.run})

    def choose(moves: list[int], seconds: float, rng: Random) -> int:
        seed, state = rng.randrange(2**31), game.new_initial_state()
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            game, rollouts, uct_c=1.4, max_simulations=10**9, max_memory_mb=1000, solve=True,
            seed=seed, verbose=False, max_wall_clock_time=seconds,
        )  # fmt: skip
        if board != "ultimate":
            for move in moves:
                state.apply_action(move)
            return int(bot.step(state))
        # To OpenSpiel a move is its cell, and a free move is two actions: board, then cell.
        position = board_named(board).empty
        for move in moves:
            for action in divmod(move, 9) if position.target is None else [move % 9]:
                state.apply_action(action)
            position = position.after(move)
        while not (best := bot.mcts_search(state).best_child()):
            pass  # its limit is by the clock, so a stall can leave it with no move
        if position.target is not None:
            return int(9 * position.target + best.action)
        # With one board open, the search returns at once and the cell needs another.
        cell = best.best_child().action if best.children else bot.step(state.child(best.action))
        return int(9 * best.action + cell)

    return choose


def opening(board: str, rng: Random) -> list[int]:
    """Random moves: two on a small board, and on a large one some that leave the game level."""
    start = board_named(board).empty
    room = start.grid.width - SQUARE
    if room <= 0:
        first = rng.choice(start.moves())
        return [first, rng.choice(start.after(first).moves())]
    for _ in range(MOST_OPENINGS):
        top, left, position = rng.randint(0, room), rng.randint(0, room), start
        square = [
            start.grid.cell_at(top + n // SQUARE, left + n % SQUARE) for n in range(SQUARE**2)
        ]
        moves = rng.sample(square, rng.randint(3, 6))
        for move in moves:
            position = position.after(move)
        search = Search(position)
        list(search.deepen(2))
        if abs(search.scores[-1]) < 2 * BALANCED:  # most are not, and need no long search
            list(islice(search.deepen(), JUDGING_SLICES))
            if abs(mean(search.scores[-2:])) < BALANCED:
                return moves
    raise GameError(f"no opening on {board} is level, so a match would say nothing")


class Pair(NamedTuple):
    """One opening, played with both marks."""

    points: list[float]  # Master's, as X and as O
    tally: Counter  # of "master" and of "rival": seconds and moves; and the rival's limits


class Referee:
    """Plays pairs of games in one process, and keeps the two sides' time level."""

    def __init__(self, board: str, rival: str, think: float) -> None:
        make = open_spiel_mcts
        if rival != "mcts":
            make = partial(master_in if Path(rival).is_dir() else peer_in, Path(rival))
        self._players = {"master": master_in(ROOT, board), "rival": make(board)}
        self._board, self._think = board, think
        self._owed = 0.0  # the seconds that Master has used beyond its rival

    def play_pair(self, seed: str) -> Pair:
        rng, tally = Random(seed), Counter()
        start = opening(self._board, rng)
        return Pair([self._play(start.copy(), mark, rng, tally) for mark in MARKS], tally)

    def _play(self, moves: list[int], mark: str, rng: Random, tally: Counter) -> float:
        position = board_named(self._board).empty
        for move in moves:
            position = position.play(move)
        while not position.outcome:
            name, limit = "master", self._think
            if position.turn != mark:  # a gap in time is closed over about 20 moves
                name, limit = "rival", max(limit / 10, limit + self._owed / 20)
            started = process_time()
            moves.append(self._players[name](moves, limit, rng))
            used = process_time() - started
            self._owed += used if name == "master" else -used
            tally.update({(name, "seconds"): used, (name, "limits"): limit, (name, "moves"): 1})
            position = position.play(moves[-1])
        return {mark: 1.0, None: 0.5, other(mark): 0.0}[position.outcome.winner]


referee_of = cache(Referee)  # one for each process


def play_pair(board: str, rival: str, think: float, seed: str) -> Pair:
    return referee_of(board, rival, think).play_pair(seed)


def evidence(scores: list[float]) -> float:
    """The logarithm of how much likelier BETTER makes these scores (Wald's sequential test)."""
    if len(scores) < FEWEST_PAIRS:
        return 0.0
    lead = mean(scores) - (NO_BETTER + BETTER) / 2
    return len(scores) * (BETTER - NO_BETTER) * lead / max(variance(scores), 0.01)


def report(pairs: list[Pair]) -> None:
    # The two games of an opening are not independent, so the error is worked out pair by pair.
    scores = [mean(pair.points) for pair in pairs]
    error = sqrt(variance(scores) / len(pairs))
    count = Counter(points for pair in pairs for points in pair.points)
    as_x, as_o = map(mean, zip(*(pair.points for pair in pairs), strict=True))
    tally = sum((pair.tally for pair in pairs), Counter())
    print(
        f"Master scores {mean(scores):.1%} (standard error {error:.1%}): "
        f"{count[1.0]} wins, {count[0.5]} draws, {count[0.0]} losses; "
        f"{as_x:.0%} as X and {as_o:.0%} as O"
    )
    for name in ("master", "rival"):
        used, limit = (
            1000 * tally[name, key] / tally[name, "moves"] for key in ("seconds", "limits")
        )
        print(
            f"  {name}: {used:.1f} ms of processor time a move, with a mean limit of {limit:.0f} ms"
        )


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Play Master against another engine.")
    parser.add_argument("board")
    parser.add_argument("rival", help="mcts, a folder with another copy of the project, or a file")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--think", type=float, default=0.25, help="Master's budget for a move")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--until-sure", action="store_true", help="stop once the test decides")
    options = parser.parse_args()
    try:
        board = board_named(options.board)
    except GameError as error:
        parser.error(str(error))
    grid, rival = board.empty.grid, Path(options.rival)
    if board.solved or grid.width != grid.height:
        parser.error("BOARD must be ultimate, or a square grid that has a Master")
    if not (options.rival == "mcts" or rival.is_file() or (rival / "game/boards.py").is_file()):
        parser.error(f"{rival} is not mcts, a file, or a copy of this project")
    if rival.is_file() and board.name == "ultimate":
        parser.error("an engine in a file cannot play Ultimate")
    if options.games < 4 or options.games % 2:
        parser.error("--games must be even, and at least 4")
    if not 0 < options.think <= 60:
        parser.error("--think must be more than 0 and at most 60")
    return options


def main() -> None:
    options, pairs = read_options(), []
    play = partial(play_pair, options.board, options.rival, options.think)
    with Pool() as pool:
        for pair in pool.imap(play, [f"{options.seed} {n}" for n in range(options.games // 2)]):
            pairs.append(pair)
            scores = [mean(each.points) for each in pairs]
            print(f"{2 * len(pairs)} games: {mean(scores):.1%}", end="\r", file=sys.stderr)
            if options.until_sure and abs(evidence(scores)) > SURE:
                break
    report(pairs)
    if options.until_sure:
        found = "is stronger" if evidence(scores) > 0 else "is no stronger"
        print(f"Master {found}." if abs(evidence(scores)) > SURE else "It needs more games.")


if __name__ == "__main__":
    try:
        main()
    except GameError as error:
        sys.exit(f"error: {error}")
