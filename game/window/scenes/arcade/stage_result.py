"""The end of an arcade game, where the points are counted up."""

from dataclasses import replace
from functools import partial

from game.ladder import LADDER
from game.modes.arcade import StageGame
from game.window.boards.grid_view import GridView
from game.window.drawing.canvas import Canvas
from game.window.scenes.board_scene import BoardScene
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.faces import Mood
from game.window.widgets.player_cards import Card, cards_of, with_run
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.wording import ending

_COUNTING = 0.45  # seconds for each award
_MOODS: dict[str, Mood] = {"cleared": "worried", "replay": "calm", "life lost": "pleased"}


class StageResultScene(BoardScene):
    """The finished board, with the points won or the life lost."""

    def __init__(self, session: Session, go: Navigator, game: StageGame, view: GridView) -> None:
        super().__init__(session, go, game.match.setup.board, view)
        assert game.settlement
        self._match = game.match
        self._settlement = game.settlement
        self._stage = game.run.stage
        self._age = 0.0

    @property
    def headline(self) -> str:
        outcome = self._match.position.outcome
        return ending(self._match.setup, outcome) if outcome else "Time's up"

    def _counted(self) -> list[int]:
        """How much of each award has been counted so far."""
        return [
            10 * round(points / 10 * min(1, max(0, self._age / _COUNTING - number)))
            for number, (_, points) in enumerate(self._settlement.points)
        ]

    def cards(self) -> list[Card]:
        run, kind, awards = self._settlement
        to_come = sum(points for _, points in awards) - sum(self._counted())
        cards = cards_of(self._match.setup, _MOODS[kind])
        return with_run(cards, replace(run, score=run.score - to_come), self._stage)

    def buttons(self) -> list[Control]:
        run, kind, _ = self._settlement
        name, onward = "Try again", partial(self.go.stage_play, run)
        if run.over or kind == "cleared":
            name = "Continue" if run.over else "Next stage"
            onward = partial(self.go.stage, run, instead=True)
        return [Control(name, onward, lit=True, weight=1.8), self.exit_button()]

    def _setback(self) -> tuple[str, str]:
        run, kind, _ = self._settlement
        tip = LADDER[self._stage].tip
        if kind == "replay":
            return "A draw costs nothing. Play the stage again.", tip
        if not self._match.position.outcome:
            tip = "Too quick? Pause to turn the clock off."
        if run.over:
            return "That was your last life.", tip
        return f"You lose a life, and have {run.lives} left.", tip

    def update(self, dt: float) -> bool:
        before, ticks = self._counted(), int(self._age * 14)
        self._age += self.session.motion(dt)
        counting = self._counted() != before
        if counting and int(self._age * 14) != ticks:
            self.session.sound("tick")
        return super().update(dt) or counting

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        palette, panel, awards = canvas.palette, self.places.panel, self._settlement.points
        if outcome := self._match.position.outcome:
            self.paint_aside(canvas, f"{outcome.reason}.")
        canvas.panel(panel, palette.gold if awards else None)
        if not awards:
            draw_remarks(canvas, panel, self._setback())
        else:
            inside, weights = panel.inset(14, 10), [1.2] + [1] * len(awards)
            heading, *places = inside.columns(weights) if panel.wide else inside.rows(weights)
            canvas.text("Stage cleared", heading.middle(heading.w, 44), 34, palette.gold, "neon")
            for (name, _), points, place in zip(awards, self._counted(), places, strict=True):
                label, number = place.middle(place.w, min(place.h, 64)).rows((2, 3))
                canvas.text(name, label, 18, palette.quiet)
                canvas.text(f"+{points:,}", number, 30, face="bold")
