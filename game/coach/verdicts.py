"""The result of best play, in words."""

from game.engine.analysis import Analysis, Value, Verdict
from game.match import Setup
from game.rules.position import Mark


def label(verdict: Verdict) -> str:
    """Such as "Win in 2", to write on a cell."""
    if verdict.value == "draw":
        return "Draw"
    return _with_distance("Win" if verdict.value == "win" else "Lose", verdict)


def _with_distance(words: str, verdict: Verdict) -> str:
    """Add "in 2", unless the game is drawn or over, or its length is not proven."""
    return f"{words} in {verdict.moves}" if verdict.plies else words


def verdict_in_words(verdict: Verdict, turn: Mark) -> str:
    """Such as "X wins in 2", given the verdict of the side to move."""
    winner = verdict.winner(turn)
    if winner is None:
        return "Draw"
    return _with_distance(f"{winner} wins", verdict)


def ruled_out(setup: Setup, analysis: Analysis) -> tuple[Value, ...]:
    """The player's results that a flawless opponent will never allow, the best first."""
    if not (setup.opponent.flawless and analysis.verdict):
        return ()
    winner = analysis.verdict.winner(analysis.position.turn)
    if winner is None:
        return ("win",)
    return () if winner == setup.viewpoint else ("win", "draw")


def best_play(setup: Setup, analysis: Analysis) -> str:
    """The verdict of an unfinished game, in the names of those who play it."""
    if analysis.verdict is None:
        return "Best play is not proven yet"
    winner = analysis.verdict.winner(analysis.position.turn)
    return _with_distance(winner_in_words(setup, winner), analysis.verdict)


def winner_in_words(setup: Setup, winner: Mark | None) -> str:
    """The result of best play, with no distance; None stands for a draw."""
    if winner is None:
        return "With best play: a draw"
    name = setup.name(winner)
    return "With best play: you win" if name == "You" else f"With best play: {name} wins"
