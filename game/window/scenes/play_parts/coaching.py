"""The help that a player can ask for: a hint, the coach, the counts behind the bar, and the tree.

A game that has had any of them earns no rating and no medal.
"""

from functools import partial

from game.coach.verdicts import label
from game.free_play import FreePlay
from game.window.boards.grid_view import Notes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour
from game.window.odds_bar import OddsBar
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.play_parts.cell_counts import draw_cell_counts
from game.window.session import Session
from game.window.widgets.advice import hint_cells, hint_text
from game.window.widgets.controls import Control

_MOST_LABELS = 81  # more would bury a large board, so then only the best moves get one


class Coaching:
    """Which help is switched on in one game, with its buttons and its marks on the board."""

    def __init__(
        self, session: Session, game: FreePlay, bar: OddsBar, resumed_unaided: bool
    ) -> None:
        self.hint_wanted = False
        self._session, self._game, self._bar = session, game, bar
        # The saved setting is one player's choice, so two people must turn it on for each game.
        self._on_for_two = False
        if resumed_unaided and self.coach_on:
            session.adjust(coach=False)  # it was turned on in another game, and would cost a medal

    @property
    def coach_on(self) -> bool:
        """Whether each cell is labelled with the result of playing there."""
        two_players = self._game.match.setup.two_players
        return self._on_for_two if two_players else self._session.settings.coach

    def message(self) -> str:
        """The hint, or a warning about a coach that is still on from an earlier game."""
        if self.coach_on and self._game.rated:
            return "Turn the coach off before you move, or this game is unrated."
        return hint_text(self._game.match) if self.hint_wanted else ""

    def add_to(self, notes: Notes) -> None:
        """Add the hint's star and the coach's labels to what is written on the board."""
        notes.threats = self.coach_on
        notes.ringed = notes.starred = hint_cells(self._game.match) if self.hint_wanted else ()
        if self._bar.shows_counts:  # they fill the free cells
            notes.preview, notes.show_keys, notes.starred = None, False, ()
        else:
            notes.labels = self._labels()

    def _labels(self) -> dict[int, tuple[str, Colour]]:
        """For each move its proven result, or else its rank among the best."""
        match, palette = self._game.match, self._session.canvas.palette
        analysis = match.analysis
        if not (self.coach_on and analysis and match.persons_turn):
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

    def draw_counts(self, canvas: Canvas, cells: list[Area]) -> None:
        """Draw each free cell's endings, once they are counted."""
        match = self._game.match
        if match.analysis and match.analysis.exact:
            draw_cell_counts(canvas, match.setup, match.analysis, cells)

    def hint_button(self) -> Control:
        """Hint, which stars a best move and says why."""
        action = self._ask_hint if self._game.match.persons_turn else None
        return self.with_warning(Control("Hint", action, "h"))

    def coach_button(self) -> Control:
        """Coach, which turns the labels on or off."""
        return self.with_warning(Control("Coach", self._toggle_coach, "c", lit=self.coach_on))

    def counts_button(self) -> Control:
        """The bar as a button, which shows or hides each cell's endings."""
        return self.with_warning(Control("Bar", self._toggle_counts, "b", label="Show counts"))

    def tree_button(self) -> Control:
        """Tree, which opens the game tree at this position."""
        return self.with_warning(Control("Tree", self._open_tree, "t"))

    def with_warning(self, button: Control) -> Control:
        """In a rated game, a button that helps asks first. Its own key then says yes."""
        if button.action and self._game.rated and not self.coach_on:
            text = "With help, this game no longer counts toward your rating."
            if self._game.left_lost and self._game.forfeit:
                text = "You left this game while it stood lost. With help, that loss stays."
            answer = button.text, button.action
            button.action = partial(
                show_dialog, self._session, "Play on unrated?", text, answer, letter=button.letter
            )
        return button

    def _ask_hint(self) -> None:
        self.hint_wanted = True
        self._game.accept_help()

    def _toggle_coach(self) -> None:
        if not self.coach_on:
            self._game.accept_help()
        if self._game.match.setup.two_players:
            self._on_for_two = not self.coach_on
        else:
            self._session.adjust(coach=not self.coach_on)
        self._bar.shows_counts = False  # they would hide its labels

    def _toggle_counts(self) -> None:
        self._bar.shows_counts = not self._bar.shows_counts
        self._game.accept_help()

    def _open_tree(self) -> None:
        match = self._game.match
        self._game.accept_help()
        self._session.scenes.push(TreeScene(self._session, match.setup, match.game))
