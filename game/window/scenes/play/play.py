"""A free game, with undo, the coach and hints."""

from game.engine.analysis import Value
from game.match import Match
from game.modes.coach import Hint, hint, label
from game.storage.progress import Record, SavedGame, record_key
from game.window.boards.grid_view import Notes
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import Colour
from game.window.scenes.game_scene import GameScene
from game.window.scenes.scene import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, with_tally


class PlayScene(GameScene):
    def __init__(self, session: Session, go: Navigator, match: Match) -> None:
        super().__init__(session, go, match)
        self._hint_wanted = False
        self._saved = SavedGame.of(match)

    def buttons(self) -> list[Control]:
        match = self.match
        tree = [Control("Tree", lambda: self.go.tree(match.setup, match.game), "t")]
        return [
            Control("Undo", self._undo if match.can_undo else None, "u", silent=True),
            Control("Redo", self._redo if match.can_redo else None, "r"),
            Control("Hint", self._ask_hint if match.persons_turn else None, "h"),
            Control("Coach", self._toggle_coach, "c", lit=self.session.settings.coach),
            *(tree if self.board.recursions else ()),
            Control("Restart", self._restart, "n"),
            self.exit_button(),
        ]

    def cards(self) -> list[Card]:
        return with_tally(super().cards(), self.match.setup, self.session.tallies)

    def _undo(self) -> None:
        self.match.undo()
        self.session.sound("undo")
        self.changed()

    def _redo(self) -> None:
        self.match.redo()
        self.changed()

    def _restart(self) -> None:
        self.match = Match(self.match.setup)
        self.changed()

    def _ask_hint(self) -> None:
        self._hint_wanted, self.refusal = True, ""

    def _toggle_coach(self) -> None:
        self.session.settings.coach = not self.session.settings.coach
        self.session.store.save()

    def changed(self) -> None:
        self._hint_wanted = False
        super().changed()

    @property
    def _stored(self) -> bool:
        """A bot's game is not: no file may name a program to run."""
        return self.match.setup.opponent in self.board.opponents

    def remember(self) -> None:
        match, progress = self.match, self.session.progress
        slot = "practice_game" if match.setup.practice else "game"
        if match.game == match.setup.opening or match.position.outcome:
            if getattr(progress, slot) == self._saved:  # and not some other game, which stays
                setattr(progress, slot, None)
        elif self._stored:
            self._saved = SavedGame.of(match)
            setattr(progress, slot, self._saved)
        self.session.store.save()

    def conclude(self, result: Value) -> None:
        setup, tallies = self.match.setup, self.session.tallies
        if not setup.practice:
            tallies[record_key(setup)] = tallies.get(record_key(setup), Record()).plus(result)
            if self._stored:
                self.session.progress.count(setup, result)
        self.remember()
        self.go.result(self.match, self.view)

    @property
    def _hint(self) -> Hint | None:
        analysis = self.match.analysis
        return hint(analysis) if self._hint_wanted and analysis and self.match.analysed else None

    def _coach_labels(self) -> dict[int, tuple[str, Colour]]:
        analysis, palette = self.match.analysis, self.session.canvas.palette
        if not (self.session.settings.coach and analysis and self.match.persons_turn):
            return {}
        labels = {move: (f"#{rank}", palette.gold) for rank, move in enumerate(analysis.ranking, 1)}
        for entry in analysis.moves:
            if entry.verdict:
                colour = palette.of_value(entry.verdict.value, analysis.position.turn)
                labels[entry.move] = (label(entry.verdict), colour)
        return labels

    def notes(self) -> Notes:
        notes = super().notes()
        notes.labels = self._coach_labels()
        if advice := self._hint:
            notes.ringed = notes.starred = (advice.move,)
        return notes

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.refusal:
            self.paint_aside(canvas, self.refusal)
        elif self._hint_wanted:
            advice = self._hint
            self.paint_aside(canvas, advice.text if advice else "Looking for the best move...")
        elif self.session.settings.coach:
            canvas.text(
                self.view.LABELS_EXPLAINED, self.places.aside, 16, canvas.palette.quiet, drop=0
            )
