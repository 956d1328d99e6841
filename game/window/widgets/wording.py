"""Results and numbers as the screens write them."""

from game.coach.verdicts import wins_in_words
from game.engine.analysis import OutcomeCounts, Value
from game.match import Match, Setup
from game.rules.position import Outcome
from game.seats import YOU
from game.window.widgets.quips import Occasion


def ending(setup: Setup, outcome: Outcome) -> str:
    """The headline of a finished game."""
    return wins_in_words(setup, outcome.winner).replace("You win", "You win!")


def state_of_play(match: Match) -> str:
    """The headline of a game in progress: whose turn it is, or how it ended."""
    if outcome := match.outcome:
        return ending(match.setup, outcome)
    if match.mover == YOU:
        return "Your move"
    name = match.setup.name(match.position.turn)
    return f"{name} is thinking" if match.computers_turn else f"{name} to move"


def occasion_of(result: Value) -> Occasion:
    """The occasion that the computer remarks on, given the player's result."""
    return "loses" if result == "win" else "wins" if result == "loss" else "draws"


def short_sum(value: int) -> str:
    """A weighted sum in three digits, such as -23.1M."""
    value = int(float(f"{value:.3g}"))
    for size, unit in ((10**9, "G"), (10**6, "M"), (10**3, "k")):
        if abs(value) >= size:
            return f"{value / size:+g}{unit}"
    return f"{value:+}" if value else "0"


def by_winner(games: OutcomeCounts) -> str:
    """Such as "X 200, draw 72, O 248", which can wrap only at its commas."""
    counts = (f"X {games.x:,}", f"draw {games.draw:,}", f"O {games.o:,}")
    return ", ".join(count.replace(" ", "\N{NO-BREAK SPACE}") for count in counts)
