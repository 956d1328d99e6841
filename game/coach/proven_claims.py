"""The part of a hint that says what a search has proven of the move, and no more."""

from game.engine.analysis import Analysis


def with_what_is_proven(tactic: str | None, analysis: Analysis, move: int) -> str:
    """The words that follow the name of the best move: its tactic, if it has one, and its worth."""
    verdict = analysis.about(move).verdict
    others = (entry.verdict for entry in analysis.moves if entry.move != move)
    if verdict is None:
        if not all(each and each.value == "loss" for each in others):
            return tactic or "looks best, though it is not proven"
        claim = "is your only hope"  # the others lose, and this one may too
    elif verdict.value == "win":
        claim = "forces a win"
    elif verdict.value == "draw":
        claim = "keeps the draw"
    elif verdict.plies is not None and verdict == analysis.verdict:
        claim = "holds out longest"
    else:
        return f"{tactic or 'looks best'}, but loses to best play"
    return f"{tactic}, and {claim}" if tactic else claim
