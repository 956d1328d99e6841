"""A run between its games: the choice of two stages, or a pause with the game out of sight."""

from dataclasses import dataclass
from functools import partial

from game.arcade.run import Run
from game.arcade.runs import give_up, wrap_up
from game.learn import lesson
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, RIGHT
from game.window.help import topics
from game.window.scenes.arcade.run_status import draw_figure, draw_route, perks_in_words
from game.window.scenes.arcade.scores import ScoresScene
from game.window.scenes.arcade.stage_card import draw_stage_card
from game.window.scenes.arcade.stage_play import StagePlayScene
from game.window.scenes.learn.lesson import LessonScene
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.player_cards import draw_lives


@dataclass(frozen=True)
class Offer:
    """The value of a stage's card: 0 for the safer, and 1 for the richer."""

    index: int


class StageScene(Scene):
    """The ten steps of the route, and a card for each stage on offer."""

    floor = True
    HELP = (topics.RUN, topics.DANGER, topics.PRIZES, topics.MULTIPLIER)

    def __init__(self, session: Session, run: Run) -> None:
        super().__init__(session)
        self._run = run
        self._tip = "" if run.paused else self._new_tip()

    def _new_tip(self) -> str:
        """One thing that the player has not yet been told, if it matters at this step."""
        if len(self._run.offers) > 1 and self.session.first_time("danger"):
            return "Stars show the danger of losing a life. The riskier stage also pays a prize."
        if self._run.stage and self.session.first_time("the multiplier"):
            return "Forks and other fine moves raise your multiplier. A slip or a loss resets it."
        return ""

    @property
    def headline(self) -> str:
        return "Paused" if self._run.paused else f"Stage {self._run.stage + 1}"

    @property
    def _offered(self) -> list[int]:
        return [self._run.choice] if self._run.paused else list(range(len(self._run.offers)))

    def controls(self) -> list[Control]:
        run, page = self._run, self.layout.stage_page(len(self._offered))
        cards = [
            Control(
                Offer(index),
                partial(self._play, index),
                str(index + 1),
                area=place,
                look="card",
                lit=index == run.choice and not run.paused,
                silent=True,
            )
            for index, place in zip(self._offered, page.cards, strict=True)
        ]
        clock = f"Clock {'on' if self.session.settings.move_clock else 'off'}"
        buttons = [Control("Clock", self._toggle_clock, label=clock)]
        if run.paused:
            buttons.insert(0, Control("Resume", cards[0].action, "p", lit=True, silent=True))
        elif self._offers_lesson():
            buttons.insert(
                0, Control("Lesson", self.opens(LessonScene), label="Learn Ultimate", weight=1.8)
            )
        buttons.append(Control("Top ten", self.opens(ScoresScene, None)))
        if run.under_way and not run.daily:
            buttons.append(Control("New run", self._ask_to_restart))
        return cards + in_row(page.buttons, [*buttons, self.exit_button()], 150)

    def _play(self, choice: int) -> None:
        self.scenes.replace(StagePlayScene(self.session, self._run, choice))

    def _offers_lesson(self) -> bool:
        offered = any(stage.board == lesson.BOARD.name for stage in self._run.offers)
        return offered and lesson.is_wanted(self.session.progress)

    def _toggle_clock(self) -> None:
        self.session.adjust(move_clock=not self.session.settings.move_clock)

    def _ask_to_restart(self) -> None:
        text = f"This run ends here, with {self._run.score:,} points."
        show_dialog(self.session, "Start a new run?", text, ("Start again", self._restart))

    def _restart(self) -> None:
        store = self.session.store
        ended = give_up(store, self._run)
        if ended is None:
            self.scenes.pop_to_title()
        elif wrap_up(store, ended):
            self.scenes.replace(ScoresScene(self.session, ended))
        else:
            self._run, self.focus = Run.begin(), None

    def paint(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self._run
        page, font = self.layout.stage_page(len(self._offered)), self.layout.font
        title = f"Daily run, {self.headline.lower()}" if run.daily else self.headline
        if len(page.cards) > 1:
            title += ": choose your way" if page.heading.w > 500 else ": choose"
        canvas.text(title, page.heading, font(46), palette.gold, "neon")
        canvas.text(self._tip, page.tip, font(18), palette.gold)
        if not (self._tip and page.tip.contains(page.route.centre)):
            draw_route(canvas, run, page.route)
        timed = self.session.settings.move_clock
        for index, place in zip(self._offered, page.cards, strict=True):
            stage, lit = run.offers[index], self.hover == Offer(index)
            note = f"Tip: {stage.tip}" if index in run.failed else ""
            if run.paused:
                note = "This is how it began. Your game is hidden until you resume."
            draw_stage_card(
                canvas, stage, place, lit, timed, stage.prize(timed and run.timed), note
            )
        draw_figure(canvas, "Score", f"{run.score:,}", page.points)
        multiplier = f"\N{MULTIPLICATION SIGN}{run.multiplier}"
        draw_figure(canvas, "Multiplier", multiplier, page.multiplier)
        draw_lives(canvas, run.lives, page.lives, LEFT)
        canvas.text(perks_in_words(run.perks), page.perks, font(17), align=RIGHT)
