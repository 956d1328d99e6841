"""The peer that the engines are measured against."""

from importlib import import_module
from typing import Any


def game_and_bot(name: str, rules: dict[str, int], seconds: float, seed: int) -> tuple[Any, Any]:
    """One of OpenSpiel's games, and its Monte Carlo tree search with this long for a move."""
    pyspiel = import_module("pyspiel")
    game = pyspiel.load_game(name, rules)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=1.4,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )
    return game, bot
