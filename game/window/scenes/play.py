"""The play scene: one game, from its first move to its last.

A click on a cell comes to `take`, which plays the move in the `Match`. In every frame `update`
gives the match a few milliseconds to think: first about the odds, for the bar, and then about the
computer's reply. When the game is over, the result scene takes this one's place.
"""

from functools import partial

from game.engine.thinking import finish
from game.free_play import FreePlay
from game.learn import lesson
from game.links import game_link
from game.match import Ending, Match
from game.rules.errors import GameError, capitalised
from game.rules.position import Mark, other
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
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.result import ResultScene
from game.window.scenes.sharing import link_button, sgf_button
from game.window.session import Session
from game.window.widgets.advice import Coach, hint_cells, hint_text
from game.window.widgets.cell_counts import draw_cell_counts
from game.window.widgets.coach_key import coach_key
from game.window.widgets.commentary import Commentary
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, live_cards, with_ratings, with_tally
from game.window.widgets.wording import state_of_play

_GLANCE = 0.01  # seconds of analysis, for a player who leaves before the bar has any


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
        self._coach = Coach(session, self.game, resumed_unaided=bool(saved and saved.unaided))
        self._hint_wanted = False
        self._engine_failure = ""  # why an engine has stopped; the player then says how to go on

    @property
    def match(self) -> Match:
        """The game's seats, moves and analysis."""
        return self.game.match

    # Playing

    @property
    def board_state(self) -> BoardState:
        return BoardState.OPEN if self.match.persons_turn else BoardState.WAITING

    def take(self, move: int) -> None:
        if self._coach.on and move in self.match.position.moves():
            self.game.accept_help()
        self.game.play(move)
        self._show_move()

    def update(self, dt: float) -> bool:
        match = self.match
        if self._coach.on and not self.just_begun:  # before that, it may still be turned off
            self.game.accept_help()
        if self.game.result:  # the game was given already finished
            self._show_result()
            return True
        if replying := self._pace.reply_is_due(match, dt):
            self.game.reply()
            self._show_move()
        changed = replying | super().update(dt) | self._commentary.update(dt)
        seconds = self._pace.seconds_to_think(changed or self._bar.sliding)
        try:
            if seconds and not self._engine_failure:
                changed |= match.think(seconds)
        except GameError as error:
            self._report_failed_program(str(error))
        self.game.note_standing(match.analysis)
        return self._bar.update(match.analysis, self.session.motion(dt)) or changed

    def suspend(self) -> None:
        if self.game.rated and self.match.mover and self.match.analysis is None:
            self.game.note_standing(finish(self.board.analyse(self.match.position, _GLANCE)))

    def _show_move(self) -> None:
        self._commentary.announce_move(self.match)
        self._show_position()

    def _show_position(self) -> None:
        self._hint_wanted, self._engine_failure = False, ""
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
        return "Engine stopped" if self._engine_failure else state_of_play(self.match)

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
        cards = live_cards(self.match)
        rating = self.game.rating_at_start if self.game.rated and not self._coach.on else None
        with_ratings(cards, self.match.setup, str(rating.points) if rating else "Unrated")
        return with_tally(cards, self.match.setup, self.game.tally, self.game.helped_wins)

    def notes(self) -> Notes:
        notes = super().notes()
        notes.fork, notes.threats = self._commentary.fork, self._coach.on
        if self._bar.shows_counts:  # they fill the free cells
            notes.preview, notes.show_keys = None, False
        else:
            notes.labels = self._coach.labels()
        notes.ringed = notes.starred = hint_cells(self.match) if self._hint_wanted else ()
        return notes

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)  # the board, the headline and the cards
        match, places = self.match, self.places
        if self.session.settings.odds_bar:
            self._bar.draw(canvas, places.under_board, places.board.w)
        if self._bar.shows_counts and match.analysis and match.analysis.exact:
            cells = self.view.cell_areas(places.board)
            draw_cell_counts(canvas, match.setup, match.analysis, cells)
        hint = hint_text(self.match) if self._hint_wanted else ""
        if self._coach.on and self.game.rated:  # it is still on from an earlier game
            hint = "Turn the coach off before you move, or this game is unrated."
        forfeit = "If you leave or restart now, it is rated as a loss." if self.game.forfeit else ""
        key = coach_key(self.board) if self._coach.on else None
        self.paint_aside(canvas, hint, key or forfeit)

    def help_topics(self) -> list[Topic]:
        return [*super().help_topics(), topics.bar_on(self.board), topics.coach_on(self.board)]

    # Buttons

    def controls(self) -> list[Control]:
        if not self.session.settings.odds_bar:
            return super().controls()
        bar = Control("Bar", self.explain(topics.bar_on(self.board)))
        if self.board.recursions:  # then all its endings are counted
            bar = self._with_warning(Control("Bar", self._toggle_counts, "b", label="Show counts"))
        bar.area, bar.look = self.places.under_board, "card"
        return [*super().controls(), bar]

    def buttons(self) -> list[Control]:
        undo = self._undo if self.match.can_undo else None
        hint = Control("Hint", self._ask_hint if self.match.persons_turn else None, "h")
        helps = (
            Control("Undo", undo, "u", Shortcut.UNDO, silent=True),
            Control("Go on", self._ask_how_to_go_on, lit=True) if self._engine_failure else hint,
            Control("Coach", self._toggle_coach, "c", lit=self._coach.on),
        )
        return [
            *map(self._with_warning, helps),
            *(
                [Control("Lesson", self.opens(LessonScene), lit=True)]
                if self._offers_lesson
                else ()
            ),
            self.exit_button(),
        ]

    def more_buttons(self) -> list[Control]:
        buttons = [
            Control("Redo", self._redo if self.match.can_redo else None, "r", Shortcut.REDO),
            Control("Restart", self._restart, "n"),
            Control("Resign", None if self.just_begun else self._ask_to_resign),
        ]
        if self.match.setup.two_players and not self.just_begun:
            buttons.append(Control("Offer a draw", self._offer_draw))
        elif self.game.series_begun:
            buttons.append(Control("New series", self._ask_to_end_series))
        if self.board.recursions:
            buttons.append(self._with_warning(Control("Tree", self._open_tree, "t")))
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

    def _ask_hint(self) -> None:
        self._hint_wanted, self.input.refusal = True, ""
        self.game.accept_help()

    def _toggle_coach(self) -> None:
        self._coach.toggle()
        self._bar.shows_counts = False  # they would hide its labels

    def _toggle_counts(self) -> None:
        self._bar.shows_counts = not self._bar.shows_counts
        self.game.accept_help()

    def _open_tree(self) -> None:
        self.game.accept_help()
        self.scenes.push(TreeScene(self.session, self.match.setup, self.match.game))

    # Questions and messages

    def _with_warning(self, button: Control) -> Control:
        """In a rated game, a button that helps asks first. Its own key then says yes."""
        if button.action and self.game.rated and not self._coach.on:
            text = "With help, this game no longer counts toward your rating."
            if self.game.left_lost and self.game.forfeit:
                text = "You left this game while it stood lost. With help, that loss stays."
            answer = button.text, button.action
            button.action = partial(
                show_dialog, self.session, "Play on unrated?", text, answer, letter=button.letter
            )
        return button

    def _ask_to_resign(self) -> None:
        setup = self.match.setup
        side = self.match.position.turn if setup.two_players else setup.viewpoint
        text = f"{setup.name(other(side))} wins this game."
        show_dialog(self.session, "Resign?", text, ("Resign", partial(self._end, "resigned", side)))

    def _offer_draw(self) -> None:
        name, side = self.match.setup.name, self.match.position.turn
        text = f"{name(side)} offers a draw. Does {name(other(side))} accept?"
        show_dialog(self.session, "A draw?", text, ("Accept", partial(self._end, "agreed", None)))

    def _end(self, ending: Ending, loser: Mark | None) -> None:
        self.game.end(ending, loser)
        self._show_position()

    def _ask_to_end_series(self) -> None:
        text = "The games won so far are set back to none."
        show_dialog(self.session, "Start a new series?", text, ("New series", self.game.end_series))

    def _report_failed_program(self, error: str) -> None:
        self.session.platform.report(error)
        text = "\n".join(capitalised(line.strip()) for line in error.splitlines() if line.strip())
        if self.match.setup.opponent.is_engine:
            self._engine_failure = text
            self._ask_how_to_go_on()
        else:
            self.scenes.pop_to_title()
            show_dialog(self.session, "The bot was stopped", text)

    def _ask_how_to_go_on(self) -> None:
        text = f"{self._engine_failure}\nThe game is kept. Retry, or play on against Master."
        answers = ("Retry", self._show_position), ("Master", self._seat_master)
        show_dialog(self.session, "Engine stopped", text, *answers)

    def _seat_master(self) -> None:
        self.game.seat_master()
        self._bar = OddsBar(self.match.setup)  # it names the players
        self._show_position()
