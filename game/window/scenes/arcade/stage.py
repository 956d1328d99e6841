"""A stage of the arcade before it starts, or while it is paused: the board is out of sight."""

from itertools import groupby

from game.boards import BOARDS
from game.ladder import LADDER, Run
from game.modes.arcade import close_run
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, around
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import face
from game.window.widgets.layout import draw_heading, page
from game.window.widgets.player_cards import draw_face, draw_lives


class StageScene(Scene):
    """The ladder, and the card of the stage that comes next."""

    floor = True

    def __init__(self, session: Session, go: Navigator, run: Run) -> None:
        super().__init__(session, go)
        self._run = run

    @property
    def headline(self) -> str:
        return "Paused" if self._run.paused else f"Stage {self._run.stage + 1}"

    def controls(self) -> list[Control]:
        clock = f"Clock {'on' if self.session.settings.move_clock else 'off'}"
        start = "Resume" if self._run.paused else "Start"
        buttons = [
            Control(
                start,
                lambda: self.go.stage_play(self._run),
                "p" if self._run.paused else "",
                lit=True,
                weight=1.5,
            ),
            Control("Clock", self._toggle_clock, label=clock),
            Control("Top ten", self.go.scores),
            Control("New run", self._ask_to_restart if self._run.under_way else None),
            self.exit_button(),
        ]
        return in_row(page(self.session.canvas.stage).buttons, buttons, 150)

    def _toggle_clock(self) -> None:
        self.session.adjust(move_clock=not self.session.settings.move_clock)

    def _ask_to_restart(self) -> None:
        text = f"This run ends here, and its {self._run.score:,} points are lost."
        self.go.dialog("Start a new run?", text, ("Start again", self._restart))

    def _restart(self) -> None:
        if close_run(self.session.store, self._run):
            self._run, self.focus = Run.begin(), None
        else:
            self.go.title()

    def paint(self, canvas: Canvas) -> None:
        palette, run = canvas.palette, self._run
        stage = LADDER[run.stage]
        setup = stage.setup()
        draw_heading(canvas, self.headline, palette.gold)
        body = page(canvas.stage).body
        ladder, rest = body.middle(
            min(body.w, 820), min(body.h - 8, 720 if canvas.portrait else 560)
        ).cut_top(110, 12)
        self._paint_ladder(canvas, ladder)
        status, card = rest.cut_bottom(44, 12)
        canvas.panel(card)
        inside = card.inset(28, 20)
        rival, brief = inside.rows((1, 1.15), 10) if canvas.portrait else inside.columns((2, 3), 24)
        picture, name, motto = rival.middle(rival.w, min(rival.h, 270)).rows((170, 54, 30), 4)
        draw_face(canvas, face(stage.opponent), picture.square(0.88), palette.o)
        canvas.text(setup.opponent.title, name, 38, face="bold")
        canvas.text(setup.opponent.motto, motto, 20, palette.quiet)

        goal, terms, rules, tip = brief.middle(brief.w, min(brief.h, 290)).rows((62, 34, 86, 62), 6)
        canvas.text(stage.task, goal, 48, palette.x, "neon")
        starter = "You start" if stage.first == setup.mark else f"{setup.opponent.title} starts"
        pace = f"{stage.clock} seconds a move" if self.session.settings.move_clock else "No clock"
        canvas.text(f"{setup.board.title} · {starter} · {pace}", terms, 21, face="bold")
        canvas.text(setup.board.rules, rules, 19, palette.quiet)
        canvas.text(stage.tip, tip, 19, palette.gold)

        score, lives, streak = status.columns(3)
        canvas.text(f"{run.score:,} points", score, 24, face="bold")
        draw_lives(canvas, run.lives, lives.middle(lives.w, 32))
        canvas.text(f"Streak {run.streak}", streak, 24, face="bold")

    def _paint_ladder(self, canvas: Canvas, area: Area) -> None:
        palette = canvas.palette
        names, row = area.cut_top(22, 6)
        slots = list(zip(LADDER, row.columns(len(LADDER), 8), strict=True))
        for board, group in groupby(slots, key=lambda each: each[0].board):
            spanned = [slot for _, slot in group]
            span = Area(spanned[0].x, names.y, spanned[-1].right - spanned[0].x, names.h)
            canvas.text(BOARDS[board].title, span.inset(-8, 0), 15, palette.quiet)
            canvas.fill(span.inset(4, 0).cut_bottom(1.4)[0], palette.edge)
        for number, (stage, slot) in enumerate(slots):
            current = number == self._run.stage
            canvas.panel(slot, palette.gold if current else None, lit=current, radius=12)
            foot, picture = slot.inset(6, 8).cut_bottom(20, 4)
            colour = (
                palette.o if current else palette.x if number < self._run.stage else palette.quiet
            )
            canvas.shape(face(stage.opponent), picture.square(0.9), 1.8, colour)
            if number < self._run.stage:
                canvas.shape(shapes.TICK, around(foot.centre, 14, 14), 2.4, palette.x)
            else:
                canvas.text(
                    str(number + 1), foot, 16, palette.gold if current else palette.quiet, "bold"
                )
