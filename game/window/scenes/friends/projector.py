"""A class on the projector: the invitation, and every board with its odds bar."""

from dataclasses import dataclass

from game.engine.analysis import Analysis
from game.engine.thinking import Job
from game.match import Match
from game.online.live import LiveClass, match_of
from game.online.messages import GameState
from game.rules.errors import GameError, counted
from game.rules.position import MARKS
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, RIGHT, Area
from game.window.help import topics
from game.window.odds_bar import draw_small_bar, odds_of
from game.window.pacing import SLICE
from game.window.scenes.friends.invitation import draw_invitation, invitation_buttons, trouble_with
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.thumbnail import draw_thumbnail

_SECONDS_A_BOARD = 0.01  # of analysis: enough for the forecast, and thirty boards must share a core
_LEAST_NAMED = 84  # the width of a card that has room for names


@dataclass
class _Board:
    """One game on the screen. Its bar keeps the last odds until the next are worked out."""

    state: GameState
    match: Match
    search: Job[Analysis]
    analysis: Analysis | None


class ProjectorScene(Scene):
    """Shows a class's games. The server pairs the players."""

    HELP = (topics.CLASS, topics.HOSTING)

    def __init__(self, session: Session, projector: LiveClass) -> None:
        super().__init__(session)
        self._class = self.subscription = projector
        self._boards: dict[str, _Board] = {}  # by their codes

    @property
    def headline(self) -> str:
        playing = sum(board.state.O.taken for board in self._boards.values())
        return f"Class: {counted(playing, 'game')}" if playing else "Class"

    @property
    def link(self) -> str:
        return f"class={self._class.code}" if self._class.code else ""

    def update(self, dt: float) -> bool:
        changed = self._class.update(dt)
        if self._class.state and not self._class.failure:
            try:
                self._boards = {
                    game.code: self._board_for(game) for game in self._class.state.games
                }
            except GameError as error:
                self._class.failure = str(error)
        unsettled = next((each for each in self._boards.values() if not each.search.done), None)
        if unsettled:
            unsettled.search.advance(SLICE)
            if unsettled.search.done:
                unsettled.analysis, changed = unsettled.search.answer, True
        return changed

    def _board_for(self, state: GameState) -> _Board:
        old = self._boards.get(state.code)
        if old and old.state == state:
            return old
        match = match_of(state)
        search = Job(match.setup.board.analyse(match.position, _SECONDS_A_BOARD))
        return _Board(state, match, search, old.analysis if old else None)

    def controls(self) -> list[Control]:
        buttons = [*invitation_buttons(self.session, self._class), self.exit_button()]
        return in_row(self.layout.page.buttons, buttons)

    def paint(self, canvas: Canvas) -> None:
        self.paint_heading(canvas)
        if self._class.failure or not self._class.code:
            canvas.text(
                trouble_with(self._class), self.layout.page.body.inset(16), self.layout.font(26)
            )
            return
        qr, words, cards = self.layout.class_page(len(self._boards))
        draw_invitation(canvas, self.session, self._class, qr, words)
        for board, card in zip(self._boards.values(), cards, strict=True):
            _paint_board(canvas, board, card)


def _paint_board(canvas: Canvas, board: _Board, card: Area) -> None:
    palette, state, match = canvas.palette, board.state, board.match
    outcome, line = match.outcome, max(18, card.h / 9)
    canvas.panel(card, palette.of(outcome.winner) if outcome else None, lit=bool(outcome), radius=8)
    foot, picture = card.inset(card.w / 16, card.w / 24).cut_bottom(max(4, card.h / 14), 3)
    if card.w >= _LEAST_NAMED:
        names, picture = picture.cut_top(2 * line, 2)
        for side, row in zip(MARKS, names.rows(2), strict=True):
            seat = state.seat(side)
            name = (seat.name or side) if seat.taken else "..."
            news = "away" if seat.taken and not seat.present else ""
            if outcome and outcome.winner == side:
                news = "wins"
            news_place, name_place = row.cut_right(2.2 * line if news else 0)
            while len(name) > 1 and canvas.width_of(name, 14, "bold") > name_place.w:
                name = name[:-1]
            canvas.text(name, name_place, 0.8 * line, palette.of(side), "bold", LEFT)
            canvas.text(news, news_place, 0.8 * line, palette.gold, align=RIGHT)
    hue = palette.of_hue(match.setup.board.hue)
    draw_thumbnail(canvas, match.position, picture.square(0.96), match.last_move, hue=hue)
    if outcome:
        canvas.bar(foot, [(1, palette.of(outcome.winner) if outcome.winner else palette.draws)])
    elif board.analysis and (odds := odds_of(board.analysis)):
        draw_small_bar(
            canvas, foot, match.setup, odds, board.analysis.verdict, board.analysis.position.turn
        )
