"""A free game, with undo, the coach and hints."""

from functools import partial

from game.match import Match
from game.modes.coach import Hint, hint, label
from game.modes.free_play import FreePlay
from game.storage.saved_game import SavedGame
from game.window.boards.grid_view import Notes
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import Colour
from game.window.scenes.game_scene import GameScene
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, with_tally

_MOST_LABELS = 81  # more would bury a large board, so then only the best moves get one


class PlayScene(GameScene[FreePlay]):
    """The screen that Play opens."""

    def __init__(
        self, session: Session, go: Navigator, match: Match, saved: SavedGame | None = None
    ) -> None:
        super().__init__(session, go, FreePlay(session.store, session.tallies, match, saved))
        self._hint_wanted = False

    def buttons(self) -> list[Control]:
        match = self.match
        return [
            Control(
                "Undo", self._undo if match.can_undo else None, "u", Shortcut.UNDO, silent=True
            ),
            Control("Hint", self._ask_hint if match.persons_turn else None, "h"),
            Control("Coach", self._toggle_coach, "c", lit=self.session.settings.coach),
            self.exit_button(),
        ]

    def more_buttons(self) -> list[Control]:
        match = self.match
        tree = [Control("Tree", lambda: self.go.tree(match.setup, match.game), "t")]
        return [
            Control("Redo", self._redo if match.can_redo else None, "r", Shortcut.REDO),
            Control("Restart", self._ask_to_restart, "n"),
            *(tree if self.board.recursions else ()),
        ]

    def cards(self) -> list[Card]:
        return with_tally(super().cards(), self.match.setup, self.session.tallies)

    def take(self, move: int) -> None:
        old = self.game.game_in_the_way()
        if old is None or move not in self.match.position.moves():
            super().take(move)
            return
        self.go.dialog(
            "Replace your saved game?",
            f"You have an unfinished game of {self.board.title}, {old.plies} moves long. "
            "This new game would take its place.",
            ("Continue it", partial(self.go.resume, old, instead=True)),
            ("Replace it", partial(self._replace, old, move)),
        )

    def _replace(self, old: SavedGame, move: int) -> None:
        self.game.agree_to_replace(old)
        super().take(move)

    def _ask_to_restart(self) -> None:
        game = self.game.state_with_redo
        if game.long:
            text = f"The {game.plies} moves of this game are lost."
            self.go.dialog("Restart this game?", text, ("Restart", self._restart))
        else:
            self._restart()

    def _undo(self) -> None:
        self.game.undo()
        self.session.sound("undo")
        self.show_position()

    def _redo(self) -> None:
        self.game.redo()
        self.show_position()

    def _restart(self) -> None:
        self.game.restart()
        self.show_position()

    def _ask_hint(self) -> None:
        self._hint_wanted, self.refusal = True, ""

    def _toggle_coach(self) -> None:
        self.session.adjust(coach=not self.session.settings.coach)

    def show_position(self) -> None:
        self._hint_wanted = False
        super().show_position()

    def show_result(self) -> None:
        self.go.result(self.match, self.view)

    @property
    def _hint(self) -> Hint | None:
        analysis = self.match.analysis
        return hint(analysis) if self._hint_wanted and analysis and self.match.analysed else None

    def _coach_labels(self) -> dict[int, tuple[str, Colour]]:
        analysis, palette = self.match.analysis, self.session.canvas.palette
        if not (self.session.settings.coach and analysis and self.match.persons_turn):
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

    def notes(self) -> Notes:
        notes = super().notes()
        notes.labels, notes.threats = self._coach_labels(), self.session.settings.coach
        if advice := self._hint:
            notes.ringed = notes.starred = (advice.move,)
        return notes

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        message = self.refusal
        if self._hint_wanted and not message:
            message = advice.text if (advice := self._hint) else "Looking for the best move..."
        coaching = self.session.settings.coach
        self.paint_aside(canvas, message, self.view.LABELS_EXPLAINED if coaching else "")
