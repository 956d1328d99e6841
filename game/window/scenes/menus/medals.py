"""The medals: a grid of boards and opponents. Each place starts the game that wins it."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from game.boards import BOARDS, Board
from game.free_play import MEDALS, medals_won
from game.match import Match, Setup
from game.seats import Player
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.drawing.theme import mix
from game.window.help import topics
from game.window.layout.places import THUMB
from game.window.scenes.play import PlayScene
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, choice, in_row, turned
from game.window.widgets.faces import face

_OPPONENTS = list(dict.fromkeys(opponent.id for _, opponent in MEDALS))


@dataclass(frozen=True)
class Medal:
    """The value of a place in the grid."""

    board: str
    opponent: str


def _table(body: Area) -> tuple[Area, list[list[Area]]]:
    """The place of the explanation, and a table whose first row and column are headings."""
    words, table = body.middle(min(body.w, 1060), min(body.h, 760)).cut_bottom(48, 6)
    rows = table.rows([1.15] + [1] * len(BOARDS), 6)
    return words, [row.columns([1.45] + [1] * len(_OPPONENTS), 6) for row in rows]


def _tiles(body: Area, count: int) -> tuple[Area, list[Area]]:
    """The places of the explanation and of one board's medals, under the choice of board."""
    words, rest = body.cut_top(THUMB, 8)[1].cut_bottom(22 if body.wide else 40, 6)
    across = 1 if body.h > body.w else 2 if count == 4 else 3
    down = ceil(count / across)
    rows = rest.middle(rest.w, min(rest.h, 84 * down)).rows(down, 8)
    return words, [place for row in rows for place in row.columns(across, 8)]


class MedalsScene(Scene):
    """A row for each board, and a column for each opponent. With less room, one board at a time."""

    floor = True
    HELP = (topics.MEDALS,)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._board = BOARDS[session.progress.choices.board]

    @property
    def headline(self) -> str:
        return "Medals"

    def _turn_board(self, step: int) -> None:
        self._board = turned(list(BOARDS.values()), self._board, step)

    def _shown(self) -> list[tuple[Board, Player, Area]]:
        board, body = self._board, self.layout.page.body
        if self.layout.topic_chooser:
            _, places = _tiles(body, len(board.computers))
            return [(board, *each) for each in zip(board.computers, places, strict=True)]
        rows = dict(zip(BOARDS, _table(body)[1][1:], strict=True))
        return [
            (board, opponent, rows[board.name][_OPPONENTS.index(opponent.id) + 1])
            for board, opponent in MEDALS
        ]

    def controls(self) -> list[Control]:
        controls = []
        if area := self.layout.topic_chooser:
            controls = in_row(area, [choice("Board", self._board.title, self._turn_board)], area.w)
        for board, opponent, place in self._shown():
            play = partial(self._play, Setup.against(board, opponent, "X", board.game()))
            controls.append(Control(Medal(board.name, opponent.id), play, area=place, look="card"))
        leave = self.exit_button()
        leave.lit = True
        return controls + in_row(self.layout.page.buttons, [leave])

    def _play(self, setup: Setup) -> None:
        self.session.adjust(coach=False)  # with it on, the game could not win the medal
        self.scenes.push(PlayScene(self.session, Match(setup)))

    def paint(self, canvas: Canvas) -> None:
        palette, progress = canvas.palette, self.session.progress
        self.paint_heading(canvas, palette.gold, f"Medals: {medals_won(progress)} of {len(MEDALS)}")
        for board, opponent, place in self._shown():
            self._paint_medal(canvas, place, board, opponent)
        rule = "Choose one, and play it with no coach, hint, tree or undo. To hold is to draw."
        if self.layout.topic_chooser:
            words, _ = _tiles(self.layout.page.body, len(self._board.computers))
            canvas.text(rule, words, 14, palette.quiet)
            return
        words, (headings, *rows) = _table(self.layout.page.body)
        canvas.text(rule, words, 18, palette.quiet)
        for name, place in zip(_OPPONENTS, headings[1:], strict=True):
            label, picture = place.cut_bottom(22, 4)
            canvas.shape(face(name), picture.square(0.86), 2, palette.o, "glow")
            canvas.text(name.capitalize(), label.inset(-3, 0), 16)
        for board, row in zip(BOARDS.values(), rows, strict=True):
            canvas.text(board.title, row[0], 28, palette.of_hue(board.hue), "neon", LEFT)

    def _paint_medal(self, canvas: Canvas, area: Area, board: Board, opponent: Player) -> None:
        palette, won = canvas.palette, self.session.progress.has_medal(board, opponent)
        lit = self.hover == Medal(board.name, opponent.id)
        edge = palette.gold if won else palette.grid if lit else None
        canvas.panel(area, edge, mix(palette.panel, palette.gold, 0.12) if won else None, lit, 12)
        if self.layout.topic_chooser:  # there are no headings, so each medal names its opponent
            area, rival = area.inset(4, 0).cut_right(62)
            picture, name = rival.cut_left(46, 4)
            canvas.shape(face(opponent.id), picture.square(0.76), 2, palette.o, "glow")
            canvas.text(opponent.name, name.middle(name.w, 24), 18, face="bold", align=LEFT)
        aim, done = ("Hold", "Held") if opponent.unbeatable else ("Beat", "Beaten")
        label, picture = area.middle(area.w - 8, min(area.h - 8, 66)).cut_bottom(20)
        colour = palette.gold if won else palette.disabled
        canvas.shape(shapes.STAR, picture.square(0.8), 1.6, colour, "solid" if won else "flat")
        canvas.text(done if won else aim, label, 15, colour)
