"""The medals: a grid of boards and opponents. Each place starts the game that wins it."""

from dataclasses import dataclass
from functools import lru_cache, partial

from game.boards import BOARDS
from game.match import Match, Setup
from game.modes.medals import MEDALS, OPPONENTS, medals_won
from game.window.boards.views import hue_of
from game.window.drawing import shapes
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import mix
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import face
from game.window.widgets.layout import draw_heading, page


@dataclass(frozen=True)
class Medal:
    """The value of a place in the grid."""

    board: str
    opponent: str


@lru_cache(maxsize=2)
def _layout(stage: Area) -> tuple[Area, list[list[Area]]]:
    """The place of the explanation, and a table whose first row and column are headings."""
    body = page(stage).body
    words, table = body.middle(min(body.w, 1060), min(body.h, 760)).cut_bottom(48, 6)
    rows = table.rows([1.15] + [1] * len(BOARDS), 6)
    return words, [row.columns([1.45] + [1] * len(OPPONENTS), 6) for row in rows]


class MedalsScene(Scene):
    """A row for each board, and a column for each opponent."""

    floor = True

    @property
    def headline(self) -> str:
        return "Medals"

    def _place(self, medal: Medal) -> Area:
        row, column = list(BOARDS).index(medal.board), OPPONENTS.index(medal.opponent)
        return _layout(self.session.canvas.stage)[1][row + 1][column + 1]

    def controls(self) -> list[Control]:
        places = []
        for board, opponent in MEDALS:
            medal, setup = (
                Medal(board.name, opponent.name),
                Setup(board, opponent, "X", board.game()),
            )
            play = partial(self._play, setup)
            places.append(Control(medal, play, area=self._place(medal), look="card"))
        leave = self.exit_button()
        leave.lit = True
        return places + in_row(page(self.session.canvas.stage).buttons, [leave])

    def _play(self, setup: Setup) -> None:
        self.session.adjust(coach=False)  # with it on, the game could not win the medal
        self.go.play(Match(setup))

    def paint(self, canvas: Canvas) -> None:
        palette, progress = canvas.palette, self.session.progress
        draw_heading(canvas, f"Medals: {medals_won(progress)} of {len(MEDALS)}", palette.gold)
        words, (headings, *rows) = _layout(canvas.stage)
        for name, place in zip(OPPONENTS, headings[1:], strict=True):
            label, picture = place.cut_bottom(22, 4)
            canvas.shape(face(name), picture.square(0.86), 2, palette.o, "glow")
            canvas.text(name.capitalize(), label.inset(-3, 0), 16)
        for board, row in zip(BOARDS.values(), rows, strict=True):
            canvas.text(board.title, row[0], 28, palette.of_hue(hue_of(board.empty)), "neon", LEFT)
        for board, opponent in MEDALS:
            medal = Medal(board.name, opponent.name)
            won = progress.has_medal(board, opponent)
            if opponent.unbeatable:
                word = "Held" if won else "Hold"
            else:
                word = "Beaten" if won else "Beat"
            self._paint_medal(canvas, self._place(medal), word, won, self.hover == medal)
        rule = "Choose one, and play it with no coach, hint, tree or undo. To hold is to draw."
        canvas.text(rule, words, 18, palette.quiet)

    def _paint_medal(self, canvas: Canvas, area: Area, word: str, won: bool, lit: bool) -> None:
        palette = canvas.palette
        edge = palette.gold if won else palette.grid if lit else None
        canvas.panel(area, edge, mix(palette.panel, palette.gold, 0.12) if won else None, lit, 12)
        label, picture = area.middle(area.w - 8, min(area.h - 8, 66)).cut_bottom(20)
        colour = palette.gold if won else palette.disabled
        canvas.shape(shapes.STAR, picture.square(0.8), 1.6, colour, "solid" if won else "flat")
        canvas.text(word, label, 15, colour)
