"""The end of an arcade game, where the points are counted up."""

from dataclasses import replace

from game.arcade.run import MOST_LIVES
from game.arcade.stage_game import StageGame
from game.coach.review import Review
from game.rules.position import Outcome
from game.window.boards.grid_view import GridView
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, RIGHT, Area
from game.window.help import topics
from game.window.layout.places import BoardPage
from game.window.pacing import SLICE
from game.window.scenes.arcade.run_status import REWARDS, draw_route, with_run
from game.window.scenes.board_scene import BoardScene
from game.window.scenes.review import ReviewScene
from game.window.session import Session
from game.window.sound.cues import Cue
from game.window.widgets.controls import Control
from game.window.widgets.faces import Mood
from game.window.widgets.player_cards import Card, cards_of
from game.window.widgets.quips import quip
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.wording import ending, occasion_of

_SECONDS_A_LINE = 0.3  # the lines of the score sheet appear one by one
_COUNTING = 0.7  # seconds for the total
_CUES: dict[str, Cue] = {"cleared": "win", "replay": "draw", "life lost": "life lost"}
_USES = {
    "hint": "It shows the best move, once.",
    "undo": "It takes back a move, once.",
    "time": "It refills your clock, once.",
}
_MOODS: dict[str, Mood] = {"cleared": "worried", "replay": "calm", "life lost": "pleased"}


class StageResultScene(BoardScene):
    """The finished board, with the points won or the life lost."""

    HELP = (topics.MULTIPLIER, topics.PRIZES)

    def __init__(self, session: Session, game: StageGame, view: GridView) -> None:
        super().__init__(session, game.match.setup.board, view)
        assert game.settlement and game.result
        self._match, self._before, self._settlement = game.match, game.run, game.settlement
        self._failed = game.settlement.kind != "cleared"
        moved = game.match.person_has_moved
        self._review = Review.of(game.match) if moved else None
        self._age = 0.0
        self._quip = quip(game.stage.opponent, occasion_of(game.result))
        prize = "" if self._failed else game.stage.prize(game.run.timed)
        self._prize_is_new = prize in _USES and session.first_time(f"the prize {prize}")
        session.sound(_CUES[game.settlement.kind])

    @property
    def places(self) -> BoardPage:
        return self.layout.game_page

    @property
    def quip(self) -> str:
        return self._quip

    @property
    def headline(self) -> str:
        out_of_time = self._match.ending == "time"
        return "Time's up" if out_of_time else ending(self._match.setup, self.outcome)

    @property
    def outcome(self) -> Outcome:
        assert self._match.outcome
        return self._match.outcome

    @property
    def _score_sheet(self) -> list[tuple[str, str]]:
        """The awards, and then the multiplier."""
        lines = [(name, f"{points:,}") for name, points in self._settlement.points]
        return [*lines, ("Multiplier", f"\N{MULTIPLICATION SIGN}{self._settlement.run.multiplier}")]

    def _shown(self) -> tuple[int, int]:
        """How many lines of the score sheet are shown so far, and how much of the total."""
        lines = len(self._score_sheet)
        share = min(1, max(0, (self._age - lines * _SECONDS_A_LINE) / _COUNTING))
        total = self._settlement.run.score - self._before.score
        return min(lines, int(self._age / _SECONDS_A_LINE) + 1), int(total * share)

    def cards(self) -> list[Card]:
        run = replace(self._settlement.run, score=self._before.score + self._shown()[1])
        cards = cards_of(self._match.setup, _MOODS[self._settlement.kind])
        return with_run(cards, run, self._before)

    def buttons(self) -> list[Control]:
        run, review = self._settlement.run, self._review
        name = "Next stage"
        if run.over:
            name = "Continue"
        elif self._failed:
            name = "Try again"
        look_back = self.opens(ReviewScene, review, retry=False) if review else None

        def go_on() -> None:
            self.scenes.replace(self.session.scene_for(run))

        return [
            Control(name, go_on, lit=True, weight=1.8),
            Control("Review", look_back, "v"),
            self.exit_button(),
        ]

    def _setback(self) -> tuple[str, str]:
        run, tip = self._settlement.run, f"Tip: {self._before.chosen.tip}"
        if self._settlement.kind == "replay":
            broken = ", only your multiplier" if self._before.multiplier > 1 else ""
            return f"A draw costs no life{broken}.", tip
        if self._match.ending == "time":
            tip = "Too quick? Pause to turn the clock off."
        if run.over:
            return "That was your last life.", tip
        return f"You lose a life, and have {run.lives} left.", tip

    def _news(self) -> str:
        """What moved the multiplier, and the reward; after a failure, how the game ended."""
        settlement, outcome = self._settlement, self._match.position.outcome
        if self._failed:
            return f"{outcome.reason}." if outcome else ""
        news = ["You slipped, so no multiplier. Review shows where."] if settlement.slipped else []
        news += [f"{feat.value}!" for feat in settlement.feats]
        reward = self._before.chosen.prize(self._before.timed)
        if reward == "life" and self._before.lives == MOST_LIVES:
            news.append("Your lives are full.")
        elif reward:
            news.append(f"You earn {REWARDS[reward]}.")
            news += [_USES[reward]] if self._prize_is_new else []
        return " ".join(news)

    def update(self, dt: float) -> bool:
        moving = super().update(dt)
        if self._failed:
            if self._review and self._review.advance(SLICE / 2):
                self.session.puzzles.remember(self._review)
            return moving
        (lines, counted), steps = self._shown(), int(self._age * 14)
        self._age += self.session.motion(dt)
        if lines < self._shown()[0] == len(self._score_sheet) and self._settlement.feats:
            self.session.sound("multiplier")
        elif counted != self._shown()[1] and steps != int(self._age * 14):
            self.session.sound("count")
        return moving or (lines, counted) != self._shown()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_aside(canvas, self._news())
        if (strip := self.places.under_board) != self.places.panel:
            draw_route(canvas, self._settlement.run, strip.middle(strip.w, 52))
        canvas.panel(self.places.panel, None if self._failed else canvas.palette.gold)
        if self._failed:
            draw_remarks(canvas, self.places.panel, self._setback())
        else:
            self._paint_score_sheet(canvas, self.places.panel)

    def _paint_score_sheet(self, canvas: Canvas, panel: Area) -> None:
        palette, (lines, counted), inside = canvas.palette, self._shown(), panel.inset(16, 10)
        (heading, score_sheet, total), font = self.layout.score_sheet(inside), self.layout.font
        canvas.text("Stage cleared", heading, font(34), palette.gold, "neon")
        for (name, figure), row in zip(
            self._score_sheet[:lines], score_sheet.rows(len(self._score_sheet)), strict=False
        ):
            canvas.text(name, row, font(19), palette.quiet, align=LEFT)
            canvas.text(figure, row, font(21), face="bold", align=RIGHT)
        canvas.text(f"+{counted:,}", total, font(40), palette.gold, "bold")
