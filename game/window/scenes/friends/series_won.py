"""The end of two people's series, with the screen to itself."""

from game.match import Setup
from game.rules.errors import counted
from game.rules.position import Mark, other
from game.storage.saved import Record
from game.window.commands import Shortcut
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.marks import draw_mark
from game.window.help import topics
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.sparks import Fireworks


class SeriesWonScene(Scene):
    """It opens over the result of the last game."""

    floor = True
    HELP = (topics.SERIES,)

    def __init__(self, session: Session, setup: Setup, score: Record, next_game: Setup) -> None:
        super().__init__(session)
        self._setup, self._score, self._next_game = setup, score, next_game
        self._winner: Mark = "X" if score.wins > score.losses else "O"
        self._fireworks = Fireworks(bursts=24)
        session.sound("victory")

    @property
    def headline(self) -> str:
        return f"{self._setup.name(self._winner)} wins the series!"

    def _begin_another(self) -> None:
        self.scenes.pop()
        self.scenes.replace(self.session.scene_for(self._next_game))

    def controls(self) -> list[Control]:
        buttons = [
            Control("New series", self._begin_another, "n", lit=True, weight=1.3),
            Control("Last game", self.scenes.pop, shortcut=Shortcut.BACK),
            Control("Menu", self.scenes.pop_to_title),
        ]
        return in_row(self.layout.page.buttons, buttons)

    def update(self, dt: float) -> bool:
        return self._fireworks.update(self.session.motion(dt))

    def paint(self, canvas: Canvas) -> None:
        palette, setup, score, winner = canvas.palette, self._setup, self._score, self._winner
        self._fireworks.draw(canvas, self.layout.viewport, palette.of(winner))
        heading, picture, words, figures, foot = self.layout.victory
        canvas.text(setup.name(winner), heading, 140, palette.of(winner), "neon")
        cup = picture.square(0.95)
        canvas.shape(shapes.CUP, cup, cup.w / 32, palette.gold, "tube")
        draw_mark(canvas, winner, cup.cut_top(0.56 * cup.h)[0].square(0.8))
        canvas.text("wins the series!", words, self.layout.font(34), palette.gold, "bold")
        most, fewest = sorted((score.wins, score.losses), reverse=True)
        canvas.text(f"{most} \N{EN DASH} {fewest}", figures, 84, face="bold")
        draws = f", with {counted(score.draws, 'draw')}" if score.draws else ""
        against = f"Against {setup.name(other(winner))} on {setup.board.title}{draws}"
        canvas.text(against, foot, self.layout.font(20), palette.quiet)
