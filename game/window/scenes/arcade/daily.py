"""The result of a daily run, to look at and to copy."""

from datetime import date

from game.arcade.daily import result_as_text, streak
from game.arcade.run import STAGES
from game.links import DAILY_LINK
from game.rules.errors import counted
from game.storage.saved import Score
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.scenes.arcade.run_status import draw_log
from game.window.scenes.arcade.scores import ScoresScene
from game.window.scenes.scene import Scene
from game.window.scenes.sharing import address_of, copy
from game.window.session import Session
from game.window.widgets.controls import Control, in_row


class DailyScene(Scene):
    """What the title's Daily run opens once that day's has been played."""

    floor = True
    HELP = (topics.RUN, topics.MULTIPLIER)

    def __init__(self, session: Session, day: date) -> None:
        super().__init__(session)
        progress = session.progress
        # Read once, as another window may reset the progress meanwhile.
        self._day, self._streak = day, streak(progress, date.today())
        self._result = progress.dailies.get(day.isoformat(), Score())
        self._message = "Everyone gets the same stages on this date. Each day has a new run."

    @property
    def headline(self) -> str:
        return "Daily run"

    def controls(self) -> list[Control]:
        share = Control("Copy result", self._copy, "c", Shortcut.COPY, lit=True, weight=1.4)
        buttons = [share, Control("Top ten", self.opens(ScoresScene, None)), self.exit_button()]
        return in_row(self.layout.page.buttons, buttons)

    def _copy(self) -> None:
        text = result_as_text(self._day, self._result, self._streak)
        if address := address_of(self.session, DAILY_LINK):
            text += f"\n{address}"
        self._message = copy(self.session, text, "Paste it in a message to a friend.")

    def paint(self, canvas: Canvas) -> None:
        palette, result = canvas.palette, self._result
        self.paint_heading(canvas, palette.gold)
        body, font, space = self.layout.page.body, self.layout.font, self.layout.space
        card = body.middle(min(body.w, 660), min(body.h, 460))
        canvas.panel(card, palette.gold, lit=True)
        rows = card.inset(space(26), space(20)).rows((34, 104, 40, 48, 60, 50), space(10))
        day, points, stages, log, days, message = rows
        canvas.text(f"{self._day.day} {self._day:%B %Y}", day, font(24), palette.quiet)
        canvas.text(f"{result.points:,}", points, min(92, points.w / 4.6), palette.gold, "neon")
        canvas.text(f"{result.stages} of {STAGES} stages cleared", stages, font(26), face="bold")
        if result.log:
            draw_log(canvas, result.log, log)
        canvas.text(f"{counted(self._streak, 'day')} running", days, font(40), palette.x, "neon")
        canvas.text(self._message, message, font(18), palette.quiet)
