"""The result of best play, in words."""

from game.engine.analysis import Analysis, Verdict
from game.match import Setup
from game.rules.errors import counted
from game.rules.position import MARKS, Mark, other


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


def ruled_out(setup: Setup, verdict: Verdict | None, turn: Mark) -> list[Mark | None]:
    """The winners, with None for a draw, that somebody can be counted on to prevent.

    A side with a forced win prevents all else. In a level game, only a flawless player does.
    """
    if verdict is None:
        return []
    if winner := verdict.winner(turn):
        return [other(winner), None]
    return [other(side) for side in MARKS if setup.player(side).flawless]


def best_play(setup: Setup, analysis: Analysis) -> str:
    """The verdict of an unfinished game, in the names of those who play it."""
    verdict = analysis.verdict
    if verdict is None:
        return "Best play is not proven yet"
    words = winner_in_words(setup, verdict.winner(analysis.position.turn))
    return f"{words} in {counted(verdict.moves, 'move')}" if verdict.plies else words


def winner_in_words(setup: Setup, winner: Mark | None) -> str:
    """The result of best play, with no distance; None stands for a draw."""
    result = wins_in_words(setup, winner).replace("You win", "you win") if winner else "a draw"
    return f"With best play: {result}"


def wins_in_words(setup: Setup, winner: Mark | None) -> str:
    """Such as "You win", "Perfect wins" or "Draw"."""
    if winner is None:
        return "Draw"
    name = setup.name(winner)
    return "You win" if name == "You" else f"{name} wins"


def in_a_sentence(setup: Setup, side: Mark) -> str:
    """A side's name as it is written in the middle of a sentence."""
    name = setup.name(side)
    return "you" if name == "You" else name
