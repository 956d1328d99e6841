"""Hints and the coach, as the window shows them."""

from game.coach.adviser import Hint
from game.coach.verdicts import label
from game.free_play import FreePlay
from game.match import Match
from game.window.drawing.theme import Colour
from game.window.session import Session

_MOST_LABELS = 81  # more would bury a large board, so then only the best moves get one


def _hint(match: Match) -> Hint | None:
    analysis = match.analysis
    return match.setup.board.adviser.hint(analysis) if analysis and match.analysed else None


def hint_text(match: Match) -> str:
    """The best move and the reason for it, once the analysis has found them."""
    return hint.text if (hint := _hint(match)) else "Looking for the best move..."


def hint_cells(match: Match) -> tuple[int, ...]:
    """The cell to star; none until the analysis has found it."""
    return (hint.move,) if (hint := _hint(match)) else ()


class Coach:
    """Labels the cells of a free game with their results. Using it rules out a medal."""

    def __init__(self, session: Session, game: FreePlay, resumed_unaided: bool) -> None:
        self._session, self._game = session, game
        # The saved setting is one player's choice, so two people must turn it on for each game.
        self._shared = game.match.setup.two_players
        self._on_for_two = False
        if resumed_unaided and self.on:
            session.adjust(coach=False)  # it was turned on in another game, and would cost a medal

    @property
    def on(self) -> bool:
        """Whether its labels are shown."""
        return self._on_for_two if self._shared else self._session.settings.coach

    def toggle(self) -> None:
        """Turn it on or off."""
        if not self.on:
            self._game.accept_help()
        if self._shared:
            self._on_for_two = not self.on
        else:
            self._session.adjust(coach=not self.on)

    def labels(self) -> dict[int, tuple[str, Colour]]:
        """For each move its proven result, or else its rank among the best."""
        match, palette = self._game.match, self._session.canvas.palette
        analysis = match.analysis
        if not (self.on and analysis and match.persons_turn):
            return {}
        ranks = {move: (f"#{rank}", palette.gold) for rank, move in enumerate(analysis.ranking, 1)}
        proven = {
            entry.move: (label(verdict), palette.of_value(verdict.value, analysis.position.turn))
            for entry in analysis.moves
            if (verdict := entry.verdict)
        }
        if len(analysis.position.cells) > _MOST_LABELS:
            proven = {move: proven[move] for move in ranks if move in proven}
        return ranks | proven
