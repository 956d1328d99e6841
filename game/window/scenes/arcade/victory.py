"""A run that is won, with the screen to itself."""

from game.arcade.run import Run
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.scenes.arcade.run_status import draw_log
from game.window.scenes.arcade.scores import ScoresScene
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import face
from game.window.widgets.player_cards import draw_face
from game.window.widgets.sparks import Fireworks

_COUNTING = 1.6  # seconds


class VictoryScene(Scene):
    """Fireworks, the beaten champion, and the score counting up."""

    floor = True
    HELP = (topics.RUN, topics.MULTIPLIER)

    def __init__(self, session: Session, run: Run) -> None:
        super().__init__(session)
        self._run = run
        self._fireworks = Fireworks(bursts=24)
        self._counted = 0.0  # the share of the score that is shown
        session.sound("victory")

    @property
    def headline(self) -> str:
        return "Victory!"

    def controls(self) -> list[Control]:
        onward = Control(
            "Continue",
            lambda: self.scenes.replace(ScoresScene(self.session, self._run)),
            shortcut=Shortcut.BACK,
            lit=True,
            weight=1.6,
        )
        return in_row(self.layout.page.buttons, [onward])

    def update(self, dt: float) -> bool:
        counting, dt = self._counted < 1, self.session.motion(dt)
        self._counted = min(1, self._counted + dt / _COUNTING)
        return self._fireworks.update(dt) or counting

    def paint(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self._run
        self._fireworks.draw(canvas, self.layout.viewport, palette.x)
        heading, picture, words, points, log = self.layout.victory
        rival = run.route[-1][0].opponent
        canvas.text(self.headline, heading, 140, palette.gold, "neon")
        draw_face(canvas, face(rival, "worried"), picture.square(0.9), palette.o)
        canvas.text(
            f"Ten stages, and {rival.capitalize()} at the top.", words, self.layout.font(26)
        )
        canvas.text(f"{round(run.score * self._counted):,}", points, 84, palette.x, "bold")
        if len(run.log) >= run.stage:  # a run of version 1 has no log of its first stages
            draw_log(canvas, run.log, log)
