"""A run between its games: the choice of two stages, or a pause with the game out of sight."""

from dataclasses import dataclass
from functools import partial

from game.arcade.run import Run
from game.arcade.runs import give_up, wrap_up
from game.learn import lesson
from game.window.drawing.canvas import LEFT, RIGHT, Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.arcade.run_status import draw_lives, draw_way, perks_in_words
from game.window.scenes.arcade.stage_card import draw_stage_card
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import CORNER_WIDTH, PHONE_GAP, is_roomy, page


@dataclass(frozen=True)
class Offer:
    """The value of a stage's card: 0 for the safer, and 1 for the richer."""

    index: int


class StageScene(Scene):
    """The way up, and a card for each stage on offer."""

    floor = True

    def __init__(self, session: Session, go: Navigator, run: Run) -> None:
        super().__init__(session, go)
        self._run = run

    @property
    def headline(self) -> str:
        return "Paused" if self._run.paused else f"Stage {self._run.stage + 1}"

    @property
    def _offered(self) -> list[int]:
        return [self._run.choice] if self._run.paused else list(range(len(self._run.offers)))

    def _layout(self) -> tuple[Area, Area, list[Area], Area, Area]:
        """The heading, the way up, the cards, the score and the buttons."""
        canvas = self.session.canvas
        if canvas.phone:
            return self._phone_layout()
        viewport, roomy, count = canvas.viewport, is_roomy(canvas.viewport), len(self._offered)
        top, rest = viewport.middle(min(viewport.w - 40, 1080)).cut_top(84 if roomy else 64)
        way, rest = rest.cut_top(60 if roomy else 52, 16 if roomy else 8)
        foot, body = rest.cut_bottom(20 if roomy else 12)[1].cut_bottom(52, 20 if roomy else 10)
        if canvas.portrait:
            score, body = body.cut_bottom(56, 10)
            cards, buttons = body.middle(body.w, min(body.h, 440 * count)).rows(count, 16), foot
        else:
            row = body.middle(min(body.w, 540 * count), min(body.h, 560))
            cards = row.columns(count, 32 if roomy else 16)
            buttons, score = foot.cut_right(foot.w * 0.58, 10)
        heading = top.middle(viewport.w - 2 * CORNER_WIDTH - 30, 56)
        return heading, way.middle(min(way.w, 980)), cards, score, buttons

    def _phone_layout(self) -> tuple[Area, Area, list[Area], Area, Area]:
        canvas, count = self.session.canvas, len(self._offered)
        heading, body, buttons = page(canvas.viewport)
        if canvas.portrait:
            way, body = body.cut_top(32, PHONE_GAP)
            score, body = body.cut_bottom(38, PHONE_GAP)
            cards = body.middle(body.w, min(body.h, 300 * count)).rows(count, 8)
        else:
            status, body = body.cut_top(38, 2)
            score, way = status.inset(4, 1).cut_left(290, 10)
            cards = body.middle(min(body.w, 440 * count)).columns(count, 8)
        return heading, way, cards, score, buttons

    def controls(self) -> list[Control]:
        run, (_, _, places, _, row) = self._run, self._layout()
        cards = [
            Control(
                Offer(index),
                partial(self.go.stage_play, run, index),
                str(index + 1),
                area=place,
                look="card",
                lit=index == run.choice and not run.paused,
                silent=True,
            )
            for index, place in zip(self._offered, places, strict=True)
        ]
        clock = f"Clock {'on' if self.session.settings.move_clock else 'off'}"
        buttons = [Control("Clock", self._toggle_clock, label=clock)]
        if run.paused:
            buttons.insert(0, Control("Resume", cards[0].action, "p", lit=True, silent=True))
        elif self._offers_lesson():
            buttons.insert(0, Control("Lesson", self.go.lesson, label="Learn Ultimate", weight=1.8))
        buttons.append(Control("Top ten", self.go.scores))
        if run.under_way and not run.daily:
            buttons.append(Control("New run", self._ask_to_restart))
        return cards + in_row(row, [*buttons, self.exit_button()], 150)

    def _offers_lesson(self) -> bool:
        offered = any(stage.board == lesson.BOARD.name for stage in self._run.offers)
        return offered and lesson.is_wanted(self.session.progress)

    def _toggle_clock(self) -> None:
        self.session.adjust(move_clock=not self.session.settings.move_clock)

    def _ask_to_restart(self) -> None:
        text = f"This run ends here, with {self._run.score:,} points."
        self.go.dialog("Start a new run?", text, ("Start again", self._restart))

    def _restart(self) -> None:
        store = self.session.store
        ended = give_up(store, self._run)
        if ended is None:
            self.go.title()
        elif wrap_up(store, ended):
            self.go.scores(ended)
        else:
            self._run, self.focus = Run.begin(), None

    def paint(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self._run
        heading, way, places, score, _ = self._layout()
        title = f"Daily run, {self.headline.lower()}" if run.daily else self.headline
        if len(places) > 1:
            title += ": choose" if canvas.phone else ": choose your way"
        canvas.text(title, heading, 24 if canvas.phone else 46, palette.gold, "neon")
        draw_way(canvas, run, way)
        timed = self.session.settings.move_clock
        for index, place in zip(self._offered, places, strict=True):
            stage, lit = run.offers[index], self.hover == Offer(index)
            note = f"Tip: {stage.tip}" if index in run.failed else ""
            if run.paused:
                note = "This is how it began. Your game is hidden until you resume."
            draw_stage_card(canvas, stage, place, lit, timed, note)
        self._paint_standing(canvas, score)

    def _paint_standing(self, canvas: Canvas, area: Area) -> None:
        run = self._run
        if canvas.phone:
            left, perks = area.cut_left(150, 6)
            points, lives = left.rows((5, 3))
        else:
            points, perks = area.columns((6, 5), 8)
            lives = Area(20, 20, CORNER_WIDTH - 10, 32)
        figure = f"{run.score:,}  \N{MULTIPLICATION SIGN}{run.multiplier}"
        canvas.text(figure, points, 42, canvas.palette.gold, "neon", LEFT)
        draw_lives(canvas, run.lives, lives, LEFT)
        size, align = (14, RIGHT) if canvas.phone else (17, LEFT)
        canvas.text(perks_in_words(run.perks), perks, size, align=align)
