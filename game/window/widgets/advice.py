"""A hint, as free play and the arcade show it."""

from game.coach.adviser import Hint
from game.match import Match


def _hint(match: Match) -> Hint | None:
    analysis = match.analysis
    return match.setup.board.adviser.hint(analysis) if analysis and match.analysed else None


def hint_text(match: Match) -> str:
    """The best move and the reason for it, once the analysis has found them."""
    return hint.text if (hint := _hint(match)) else "Looking for the best move..."


def hint_cells(match: Match) -> tuple[int, ...]:
    """The cell to star; none until the analysis has found it."""
    return (hint.move,) if (hint := _hint(match)) else ()
