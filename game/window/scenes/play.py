"""The play scene: one game, from its first move to its last.

A click on a cell comes to `take`, which plays the move in the `Match`. In every frame `update`
gives the match a few milliseconds to think: first about the odds, for the bar, and then about the
computer's reply. When the game is over, the result scene takes this one's place.

Hints, resigning and the failure of an outside program are in `play_parts/`.
"""

from game.engine.thinking import finish
from game.free_play import FreePlay
from game.learn import lesson
from game.links import game_link
from game.match import Match
from game.rules.errors import GameError
from game.storage.saved_game import SavedGame
from game.window.boards.grid_view import Notes
from game.window.boards.views import view_of
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.help.topics import Topic
from game.window.layout.places import BoardPage
from game.window.odds_bar import OddsBar
from game.window.pacing import Pace
from game.window.scenes.board_scene import BoardScene, BoardState
from game.window.scenes.learn.lesson import LessonScene
from game.window.scenes.play_parts.breakdown import Breakdown
from game.window.scenes.play_parts.coach_key import coach_key
from game.window.scenes.play_parts.coaching import Coaching
from game.window.scenes.play_parts.endings import ending_buttons
from game.window.scenes.result import ResultScene
from game.window.scenes.sharing import link_button, sgf_button
from game.window.session import Session
from game.window.widgets.commentary import Commentary
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, cards_in_play, with_ratings, with_tally
from game.window.widgets.wording import state_of_play

_LAST_LOOK = 0.01  # seconds of analysis, for a player who leaves before the bar has any


class PlayScene(BoardScene):
    """A game outside the arcade, with undo, hints and the coach."""

    def __init__(self, session: Session, match: Match, saved: SavedGame | None = None) -> None:
        """`saved` is the saved game that the match continues, if it does."""
        board = match.setup.board
        super().__init__(session, board, view_of(board, match.position, match.last_move))
        self.game = FreePlay(session.store, session.tallies, match, saved)  # it saves each move
        self._bar = OddsBar(match.setup)
        self._pace = Pace()
        self._commentary = Commentary(session, match)
        self._coaching = Coaching(session, self.game, self._bar, bool(saved and saved.unaided))
        self._breakdown = Breakdown(session, self.game, resume=self._show_position)

    @property
    def match(self) -> Match:
        """The game's seats, moves and analysis."""
        return self.game.match

    # Playing

    @property
    def board_state(self) -> BoardState:
        return BoardState.OPEN if self.match.persons_turn else BoardState.WAITING

    def take(self, move: int) -> None:
        if self._coaching.coach_on and move in self.match.position.moves():
            self.game.accept_help()  # a game with help is unrated
        self.game.play(move)
        self._show_move()

    def update(self, dt: float) -> bool:
        match = self.match
        # Until the player's first move, the coach can still be turned off at no cost.
        if self._coaching.coach_on and not self.just_begun:
            self.game.accept_help()
        if self.game.result:  # the game was given already finished
            self._show_result()
            return True
        if replying := self._pace.reply_is_due(match, dt):
            self.game.reply()
            self._show_move()
        # `changed` says whether to draw a new frame. Unlike `or`, `|` runs every update.
        changed = replying | super().update(dt) | self._commentary.update(dt)
        seconds = self._pace.seconds_to_think(changed or self._bar.sliding)
        try:
            if seconds and not self._breakdown.cause:
                # This runs the opponent, which for Perfect is minimax. `reply` plays its move.
                changed |= match.think(seconds)
        except GameError as error:
            self._breakdown.report(error)
        self.game.note_standing(match.analysis)  # to quit while clearly losing counts as a loss
        return self._bar.update(match.analysis, self.session.motion(dt)) or changed

    def suspend(self) -> None:
        # The player may be leaving before the analysis has said whether they are losing.
        if self.game.rated and self.match.mover and self.match.analysis is None:
            self.game.note_standing(finish(self.board.analyse(self.match.position, _LAST_LOOK)))

    def _show_move(self) -> None:
        self._commentary.announce_move(self.match)
        self._show_position()

    def _show_position(self) -> None:
        self._coaching.hint_wanted, self._breakdown.cause = False, ""
        self._bar.setup = self.match.setup  # Master may have taken a failed engine's seat
        self._pace.restart(self.match)
        self._commentary.follow(self.match)
        self.show(self.match.position, self.match.last_move)
        if self.game.result:
            self._show_result()

    def _show_result(self) -> None:
        self.scenes.replace(ResultScene(self.session, self.game, self.view))

    # Drawing

    @property
    def places(self) -> BoardPage:
        return self.layout.game_page

    @property
    def headline(self) -> str:
        return "Engine stopped" if self._breakdown.cause else state_of_play(self.match)

    @property
    def just_begun(self) -> bool:
        return not self.match.person_has_moved

    @property
    def quip(self) -> str:
        return self._commentary.quip

    @property
    def tension(self) -> float:
        return self._commentary.tension

    def cards(self) -> list[Card]:
        cards = cards_in_play(self.match)
        rated = self.game.rated and not self._coaching.coach_on
        rating = self.game.rating_at_start if rated else None
        with_ratings(cards, self.match.setup, str(rating.points) if rating else "Unrated")
        return with_tally(cards, self.match.setup, self.game.tally, self.game.helped_wins)

    def notes(self) -> Notes:
        notes = super().notes()
        notes.fork = self._commentary.fork
        self._coaching.add_to(notes)
        return notes

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)  # the board, the headline and the cards
        places = self.places
        if self.session.settings.odds_bar:
            self._bar.draw(canvas, places.under_board, places.board.w)
        if self._bar.shows_counts:
            self._coaching.draw_counts(canvas, self.view.cell_areas(places.board))
        forfeit = "If you leave or restart now, it is rated as a loss." if self.game.forfeit else ""
        key = coach_key(self.board) if self._coaching.coach_on else None
        self.paint_aside(canvas, self._coaching.message(), key or forfeit)

    def help_topics(self) -> list[Topic]:
        return [*super().help_topics(), topics.bar_on(self.board), topics.coach_on(self.board)]

    # Buttons

    def controls(self) -> list[Control]:
        if not self.session.settings.odds_bar:
            return super().controls()
        bar = Control("Bar", self.explain(topics.bar_on(self.board)))
        if self.board.recursions:  # only Classic and Misère are small enough to count
            bar = self._coaching.counts_button()
        bar.area, bar.look = self.places.under_board, "card"
        return [*super().controls(), bar]

    def buttons(self) -> list[Control]:
        undo = self._undo if self.match.can_undo else None
        buttons = [
            self._coaching.with_warning(Control("Undo", undo, "u", Shortcut.UNDO, silent=True)),
            self._breakdown.button() or self._coaching.hint_button(),
            self._coaching.coach_button(),
        ]
        if self._offers_lesson:
            buttons.append(Control("Lesson", self.opens(LessonScene), lit=True))
        return [*buttons, self.exit_button()]

    def more_buttons(self) -> list[Control]:
        buttons = [
            Control("Redo", self._redo if self.match.can_redo else None, "r", Shortcut.REDO),
            Control("Restart", self._restart, "n"),
            *ending_buttons(self.session, self.game, show_end=self._show_position),
        ]
        if self.board.recursions:
            buttons.append(self._coaching.tree_button())
        if self.board is lesson.BOARD and not self._offers_lesson:
            buttons.append(Control("Lesson", self.opens(LessonScene)))
        setup, game = self.match.setup, self.match.game
        buttons += link_button(self.session, game_link(setup, game))
        return buttons + sgf_button(self.session, setup, game, None)

    @property
    def _offers_lesson(self) -> bool:
        wanted = self.board is lesson.BOARD and lesson.is_wanted(self.session.progress)
        return wanted and self.just_begun

    def _undo(self) -> None:
        self.game.undo()
        self.session.sound("undo")
        self._show_position()

    def _redo(self) -> None:
        self.game.redo()
        self._show_position()

    def _restart(self) -> None:
        self.game.restart()
        self._bar.shows_counts = False
        self._show_position()
