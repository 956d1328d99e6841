"""Time the exact solvers from cold, beside easyAI and OpenSpiel: python benchmarks/solver.py

Each timing has a process of its own, so nothing is remembered, and leaves imports out.
The peers come from `python -m pip install easyAI open_spiel`.
"""

import argparse
import platform
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from statistics import median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

Work = Callable[[], object]


def classic() -> Work:
    """Solve Classic as the first analysis of a game does."""
    from game.engine.solver import solve
    from game.rules.classic import Classic

    return lambda: list(solve(Classic()))


def vanishing() -> Work:
    """Solve Vanishing by retrograde analysis."""
    from game.engine.retrograde import solve
    from game.engine.thinking import finish
    from game.rules.vanishing import Vanishing

    return lambda: finish(solve(Vanishing()))


def easyai() -> Work:
    """Find a first move with easyAI."""
    from easyAI import AI_Player, Negamax, TranspositionTable
    from easyAI.games import TicTacToe

    class Hashable(TicTacToe):  # its example game lacks the key that the table needs
        def ttentry(self) -> tuple[int, ...]:
            return (*self.board, self.current_player)

    search = Negamax(9, tt=TranspositionTable())
    game = Hashable([AI_Player(search), AI_Player(search)])
    return lambda: search(game)


def open_spiel() -> Work:
    """Find a first move with OpenSpiel."""
    import pyspiel
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    game = pyspiel.load_game("tic_tac_toe")
    return lambda: alpha_beta_search(game)


CASES = {
    "classic": (classic, "Classic: all values and leaf counts"),
    "easyai": (easyai, "easyAI Negamax(9) with its table: one move"),
    "open_spiel": (open_spiel, "OpenSpiel alpha_beta_search: one move"),
    "vanishing": (vanishing, "Vanishing: all values and distances"),
}


def time_here(case: str) -> float:
    """The seconds that a case takes in this process."""
    work = CASES[case][0]()
    began = perf_counter()
    work()
    return perf_counter() - began


def time_in_new_process(case: str) -> float:
    """The seconds that a case takes with every cache empty."""
    return float(subprocess.check_output([sys.executable, __file__, "--case", case]))


def report(runs: int) -> None:
    """Time every case, and print the table."""
    try:
        peers = ", ".join(f"{name} {version(name)}" for name in ("easyAI", "open_spiel"))
    except PackageNotFoundError:
        sys.exit("error: the peers are missing: run `python -m pip install easyAI open_spiel`")
    # Taking turns spreads a busy spell of the machine over all the cases.
    rounds = [{case: time_in_new_process(case) for case in CASES} for _ in range(runs)]
    times = {case: [1000 * timings[case] for timings in rounds] for case in CASES}

    print(f"Python {platform.python_version()}, {peers}; median (least to most) of {runs} runs")
    for case, (_, title) in CASES.items():
        each = times[case]
        print(f"{title:<48}{median(each):7.1f} ms ({min(each):.1f} to {max(each):.1f})")
    for peer, title in (("easyai", "easyAI"), ("open_spiel", "OpenSpiel")):
        print(f"Classic / {title}: {median(times['classic']) / median(times[peer]):.2f}")


def main() -> None:
    """Run the benchmark, or one timing for it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="timings of each case (default: 9)")
    parser.add_argument("--case", choices=CASES, help="time one case once, and print its seconds")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    if options.case:
        print(time_here(options.case))
    else:
        report(options.runs)


if __name__ == "__main__":
    main()
