"""A free game, with undo, the coach and hints."""

from functools import partial

from game.coach.verdicts import label
from game.free_play import FreePlay
from game.learn import lesson
from game.links import game_link
from game.match import Match
from game.storage.saved_game import SavedGame
from game.window.boards.grid_view import Notes
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import Colour
from game.window.scenes.game_scene import GameScene
from game.window.scenes.navigator import Navigator
from game.window.scenes.sharing import link_button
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
        self._two_asked_coach = False  # the saved setting is one player's, so two must ask anew
        if saved and saved.unaided and not match.setup.two_players and session.settings.coach:
            session.adjust(coach=False)  # it was turned on in another game, and would cost a medal

    @property
    def _coaching(self) -> bool:
        return (
            self._two_asked_coach if self.match.setup.two_players else self.session.settings.coach
        )

    @property
    def hide_verdicts(self) -> bool:
        return self.match.setup.two_players and not self._coaching

    @property
    def wants_hint(self) -> bool:
        return self._hint_wanted

    def buttons(self) -> list[Control]:
        match = self.match
        return [
            Control(
                "Undo", self._undo if match.can_undo else None, "u", Shortcut.UNDO, silent=True
            ),
            Control("Hint", self._ask_hint if match.persons_turn else None, "h"),
            Control("Coach", self._toggle_coach, "c", lit=self._coaching),
            *([Control("Lesson", self.go.lesson, lit=True)] if self._offers_lesson else ()),
            self.exit_button(),
        ]

    @property
    def _offers_lesson(self) -> bool:
        wanted = self.board is lesson.BOARD and lesson.is_wanted(self.session.progress)
        return wanted and self.opening

    def more_buttons(self) -> list[Control]:
        buttons = [
            Control("Redo", self._redo if self.match.can_redo else None, "r", Shortcut.REDO),
            Control("Restart", self._ask_to_restart, "n"),
            Control("Rules", self._toggle_rules, lit=self.rules_asked),
        ]
        if self.board.recursions:
            buttons.append(Control("Tree", self._open_tree, "t"))
        if self.board is lesson.BOARD and not self._offers_lesson:
            buttons.append(Control("Lesson", self.go.lesson))
        if self.match.setup.two_players and any(vars(self.game.tally).values()):
            buttons.append(Control("New series", self._ask_to_end_series))
        link = game_link(self.match.setup, self.match.game)
        return buttons + link_button(self.session, link, self.go)

    def cards(self) -> list[Card]:
        return with_tally(super().cards(), self.match.setup, self.game.tally)

    def take(self, move: int) -> None:
        if self._coaching:
            self.game.accept_help()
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

    def _ask_to_end_series(self) -> None:
        text = "The games won so far are set back to none."
        self.go.dialog("Start a new series?", text, ("New series", self.game.end_series))

    def _ask_hint(self) -> None:
        self._hint_wanted, self.refusal = True, ""
        self.game.accept_help()

    def _toggle_coach(self) -> None:
        if not self._coaching:
            self.game.accept_help()
        if self.match.setup.two_players:
            self._two_asked_coach = not self._two_asked_coach
        else:
            self.session.adjust(coach=not self._coaching)

    def _toggle_rules(self) -> None:
        self.rules_asked = not self.rules_asked

    def _open_tree(self) -> None:
        self.game.accept_help()
        self.go.tree(self.match.setup, self.match.game)

    def update(self, dt: float) -> bool:
        # Before the first move the coach may still be turned off, to go for a medal.
        if self._coaching and not self.opening:
            self.game.accept_help()
        return super().update(dt)

    def show_position(self) -> None:
        self._hint_wanted = False
        super().show_position()

    def show_result(self) -> None:
        self.go.result(self.game, self.view)

    def _coach_labels(self) -> dict[int, tuple[str, Colour]]:
        analysis, palette = self.match.analysis, self.session.canvas.palette
        if not (self._coaching and analysis and self.match.persons_turn):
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
        notes.labels, notes.threats = self._coach_labels(), self._coaching
        return notes

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_aside(canvas, self.message, self.view.LABELS_EXPLAINED if self._coaching else "")
