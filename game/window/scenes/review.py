"""The review of a finished game: an analysis board, with its chart and its list of moves."""

from functools import partial

from game.coach.analysis_board import AnalysisBoard
from game.coach.review import Review
from game.links import game_link
from game.rules.errors import counted
from game.rules.position import MARKS, Mark, other
from game.window.boards.grid_view import Fork, Notes
from game.window.boards.views import view_of
from game.window.commands import Shortcut
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
from game.window.drawing.theme import Colour, Palette
from game.window.help import topics
from game.window.help.topics import Topic
from game.window.layout.places import BoardPage
from game.window.odds_bar import OddsBar
from game.window.pacing import SLICE
from game.window.scenes.board_scene import BoardScene, BoardState
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.sharing import copy, link_button, sgf_button
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.game_chart import count_at, draw_chart
from game.window.widgets.move_list import Listed, draw_move, moves_in_view
from game.window.widgets.player_cards import Card, cards_of
from game.window.widgets.remarks import draw_remarks

_SECONDS_A_MOVE = 0.8  # while the best line plays itself out


class ReviewScene(BoardScene):
    """The chart has the focus at first, so the left and right arrows step through the game."""

    def __init__(self, session: Session, review: Review, retry: bool = True) -> None:
        """Without `retry` it offers no practice game."""
        self._review, self._retry, self._study = review, retry, AnalysisBoard(review)
        self._study.go_to(len(review.game.moves))
        board = review.setup.board
        super().__init__(session, board, view_of(board, self._study.position))
        self._bar = OddsBar(review.setup)
        self._message = ""
        self._fork: Fork | None = None  # if the last move on the board made one
        self._best_line_waited: float | None = None  # seconds since its last move, while it plays
        self._awaits_decision = True  # until the player moves, it follows the review's findings
        self._follow_review()

    # Moving about

    def _show(self) -> None:
        self._message, self._awaits_decision, self._best_line_waited = "", False, None
        self.input.aim, moves = None, self._study.game.moves
        self.show(self._study.position, moves[-1] if moves else None)
        self._fork = None
        if moves:
            before = self._study.game.positions()[-2]
            lines = [] if before.outcome else self.board.adviser.fork_lines(before, moves[-1])
            self._fork = Fork(before.turn, moves[-1], lines) if lines else None

    def _go_to(self, count: int) -> None:
        self._study.go_to(count)
        self._show()

    def _follow_review(self) -> None:
        deciding = self._review.deciding
        if self._awaits_decision and deciding and deciding.ply != self._study.count:
            self._go_to(deciding.ply)
            self._awaits_decision = True  # the review may yet name an earlier move

    def _step(self, step: int) -> None:
        if step < 0:
            self._study.back()
        elif (move := self._study.next_move) is not None:
            self._study.play(move)
        self._show()

    def scroll(self, rows: int) -> None:
        for _ in range(abs(rows)):
            self._step(rows)

    def _next_slip(self) -> None:
        self._study.go_to_next_slip()
        self._show()

    def _pick(self, count: int) -> None:
        """Show a move of the list or the chart. A slip is shown just before it is made."""
        self._go_to(count - (count - 1 in self._review.marked))

    def _press_chart(self, area: Area, point: Point) -> None:
        self._pick(count_at(self._review, area, point))

    # Trying other moves

    @property
    def board_state(self) -> BoardState:
        return BoardState.OPEN

    def take(self, move: int) -> None:
        self._study.play(move)
        self.session.sound(other(self._study.position.turn))
        self._show()

    def _toggle_best_line(self) -> None:
        self._awaits_decision = False
        self._best_line_waited = _SECONDS_A_MOVE if self._best_line_waited is None else None

    def _play_best_line(self, dt: float) -> bool:
        """Let time pass. True if that brought the line's next move."""
        if self._best_line_waited is None:
            return False
        self._best_line_waited += dt
        known = self._study.assessment
        if not (known and self._study.settled and self._best_line_waited >= _SECONDS_A_MOVE):
            return False
        assert known.preferred is not None
        self.take(known.preferred)
        self._best_line_waited = None if self._study.position.outcome else 0
        return True

    def update(self, dt: float) -> bool:
        before, learned = self._study.assessment, False
        if not self._study.settled:
            self._study.think(SLICE)
        elif learned := self._review.advance(SLICE):
            self.session.puzzles.remember(self._review)
        self._follow_review()
        moved, known = self._play_best_line(dt), self._study.assessment
        slid = self._bar.update(known.analysis if known else None, self.session.motion(dt))
        return super().update(dt) or learned or moved or slid or known != before

    # Buttons

    def buttons(self) -> list[Control]:
        study, playing = self._study, self._best_line_waited is not None
        earlier = (
            partial(self._step, -1) if study.tried or study.count > self._review.first else None
        )
        later = None if study.next_move is None else partial(self._step, 1)
        jump = Control("Next slip", self._next_slip if self._review.marked else None, "s")
        if study.tried:
            jump = Control("To the game", partial(self._go_to, study.count), "g", lit=True)
        best_line = None if study.position.outcome else self._toggle_best_line
        return [
            Control("Previous", earlier, look="icon", icon=shapes.LEFT, weight=0.45),
            Control("Next", later, look="icon", icon=shapes.RIGHT, weight=0.45),
            jump,
            Control("Best line", best_line, "l", label="Stop" if playing else "", lit=playing),
            self.exit_button(),
        ]

    def more_buttons(self) -> list[Control]:
        study, setup = self._study, self._review.setup
        game = study.game
        again = Control(
            "Try again from here", self._try_again, "a", label="Play from here", weight=1.3
        )
        tree = Control("Tree", self.opens(TreeScene, setup, game), "t")
        return [
            *([again] if self._retry else ()),
            Control("Copy", self._copy, "c", Shortcut.COPY),
            *link_button(self.session, game_link(setup, game)),
            *sgf_button(self.session, setup, self._review.game, self._review.ending),
            *([tree] if self.board.recursions else ()),
        ]

    def controls(self) -> list[Control]:
        chart = Control(
            "Chart",
            partial(self._step, 1),
            area=self.layout.review_page.chart,
            look="card",
            step=self._step,
            press_at=self._press_chart,
        )
        moves = [
            Control(move, partial(self._pick, move.count), area=area, look="card")
            for move, area in self._moves_in_view().items()
        ]
        return [chart, *super().controls(), *moves]

    def main_control(self, controls: list[Control]) -> Control:
        return controls[0]

    def _moves_in_view(self) -> dict[Listed, Area]:
        return moves_in_view(self._review, self.layout.review_page.moves, self._study.count)

    def _try_again(self) -> None:
        self.scenes.push(self.session.scene_for(self._study.practice()))

    def _copy(self) -> None:
        advice = "Paste it after analyze, or after --from to review it."
        self._message = copy(self.session, self._review.as_text(), advice)

    # Drawing

    @property
    def places(self) -> BoardPage:
        return self.layout.review_page.around_board

    def help_topics(self) -> list[Topic]:
        return [
            topics.SLIPS,
            topics.TRYING,
            topics.CHART,
            topics.bar_on(self.board, can_press=False),
        ]

    @property
    def headline(self) -> str:
        if self._study.tried:
            return "What if?"
        count = self._study.count
        if self._study.at_slip:
            return f"Before move {count + 1}"
        return f"Move {count} of {len(self._review.game.moves)}" if count else "The start"

    def headline_colour(self, palette: Palette) -> Colour:
        return (
            palette.gold
            if self._study.tried or self._study.at_slip
            else palette.of(other(self.view.position.turn))
        )

    def _slips_by(self, side: Mark) -> int:
        return sum(self._review.positions[ply].turn == side for ply in self._review.marked)

    def cards(self) -> list[Card]:
        cards = cards_of(self._review.setup, "calm")
        for card in cards:
            so_far = "" if self._review.complete else " so far"
            card.figure = counted(self._slips_by(card.side), "slip") + so_far
        if not self.places.cards:
            by_x, by_o = map(self._slips_by, MARKS)
            cards[0].note = f"Slips: {by_x} by X, {by_o} by O"
        return cards

    def notes(self) -> Notes:
        notes, study = super().notes(), self._study
        notes.numbered, notes.starred, notes.fork = True, study.better_moves, self._fork
        if study.at_slip:
            played = "?" if self.view.SHORT_LABELS else "Played"
            notes.ringed = (self._review.game.moves[study.count],)
            notes.labels = {notes.ringed[0]: (played, self.session.canvas.palette.gold)}
        if study.assessment and study.assessment.preferred not in notes.starred:
            notes.preferred = study.assessment.preferred
        return notes

    def _comment(self) -> tuple[str, str]:
        study, review = self._study, self._review
        if self._message:
            return self._message, ""
        if study.at_slip:
            return review.comment(study.count)
        fork = "That is a fork: two threats at once." if self._fork else ""
        if study.tried:
            before = study.game.positions()[-2]
            took = (
                f"{review.setup.name(before.turn)} could take {before.in_words(study.tried[-1:])}."
            )
            return took, fork or "This did not happen in the game."
        if self._awaits_decision or study.count == review.first:
            return review.summary()
        first, second = review.comment(study.count - 1)
        invitation = "" if study.position.outcome else "Press any cell to try a move."
        return first, second or fork or invitation

    def _preferred_in_words(self) -> str:
        known, position = self._study.assessment, self._study.position
        if known is None or known.preferred is None:
            return "The game is over"
        cell = position.in_words([known.preferred])
        return f"{'Best' if known.proven else 'Looks best'} for {position.turn}: {cell}"

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        study, places = self._study, self.places
        self._bar.draw(canvas, places.under_board, places.board.w, self._preferred_in_words())
        if not self.paint_input(canvas, places.aside):
            slipped = canvas.palette.gold if study.at_slip else None
            canvas.panel(places.aside, slipped)
            draw_remarks(canvas, places.aside, self._comment(), slipped)
        in_focus = study.count + study.at_slip
        draw_chart(canvas, self._review, self.layout.review_page.chart, in_focus)
        for move, area in self._moves_in_view().items():
            lit = move.count == in_focus and not study.tried
            draw_move(canvas, self._review, move, area, lit, self.hover == move)
