"""A run that is won, with the screen to itself."""

from game.arcade.run import Run
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.arcade.run_status import draw_log
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import face
from game.window.widgets.layout import page
from game.window.widgets.player_cards import draw_face
from game.window.widgets.sparks import Fireworks

_COUNTING = 1.6  # seconds


def _places(canvas: Canvas) -> list[Area]:
    """Of the heading, the face, the words, the points and the log."""
    if not canvas.phone:
        whole = canvas.viewport.cut_bottom(76)[1]
        return whole.middle(560, min(whole.h - 30, 640)).rows((170, 190, 50, 100, 44), 12)
    body = page(canvas.viewport).body
    if canvas.portrait:
        return body.middle(body.w, 480).rows((110, 160, 56, 76, 32), 12)
    picture, words = body.middle(600).cut_left(180, 20)
    heading, *rest = words.rows((96, 34, 66, 30), 6)
    return [heading, picture, *rest]


class VictoryScene(Scene):
    """Fireworks, the beaten champion, and the score counting up."""

    floor = True

    def __init__(self, session: Session, go: Navigator, run: Run) -> None:
        super().__init__(session, go)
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
            lambda: self.go.scores(self._run),
            shortcut=Shortcut.BACK,
            lit=True,
            weight=1.6,
        )
        return in_row(page(self.session.canvas.viewport).buttons, [onward])

    def update(self, dt: float) -> bool:
        counting, dt = self._counted < 1, self.session.motion(dt)
        self._counted = min(1, self._counted + dt / _COUNTING)
        return self._fireworks.update(dt) or counting

    def paint(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self._run
        self._fireworks.draw(canvas, canvas.viewport, palette.x)
        heading, picture, words, points, log = _places(canvas)
        rival = run.route[-1][0].opponent
        canvas.text(self.headline, heading, 140, palette.gold, "neon")
        draw_face(canvas, face(rival, "worried"), picture.square(0.9), palette.o)
        canvas.text(
            f"Ten stages, and {rival.capitalize()} at the top.", words, 19 if canvas.phone else 26
        )
        canvas.text(f"{round(run.score * self._counted):,}", points, 84, palette.x, "bold")
        if len(run.log) >= run.stage:  # a run of version 1 has no log of its first stages
            draw_log(canvas, run.log, log)
