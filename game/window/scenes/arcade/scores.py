"""The top ten; at the end of a run, also game over or victory, and the player's initials."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil
from string import ascii_uppercase, digits

from game.arcade.run import STAGES, Run
from game.arcade.runs import close_run, wrap_up
from game.links import run_link
from game.storage.progress import TOP_SCORES
from game.storage.saved import Score
from game.window.commands import Direction, Key, Shortcut, Text
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import CENTRE, LEFT, RIGHT, Area, Point
from game.window.help import topics
from game.window.layout.places import THUMB
from game.window.scenes.menus.text_entry import Letter
from game.window.scenes.scene import Scene
from game.window.scenes.sharing import link_button
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import face
from game.window.widgets.player_cards import draw_face

_ALPHABET = ascii_uppercase + digits
_BLANK = " "


@dataclass(frozen=True)
class Dial:
    """The value of the arrow that turns one of the initials forward or back."""

    slot: int
    step: int


class ScoresScene(Scene):
    """The table of scores, beside the summary of a run that has just ended."""

    floor = True
    HELP = (topics.RUN, topics.MULTIPLIER)

    def __init__(self, session: Session, run: Run | None) -> None:
        """`run` is one that has just ended."""
        super().__init__(session)
        self._run = run
        self._entering = run is not None and wrap_up(session.store, run)
        self._initials = list(session.progress.last_initials)
        self._slot = 0
        self._typed_in_last_slot = False  # then the cursor stays there, and Erase blanks it
        self._entered: Score | None = None
        self._page = 0  # of ten scores each
        if run and not run.won:
            session.sound("game over")

    @property
    def headline(self) -> str:
        return "Top ten" if self._run is None else "Victory!" if self._run.won else "Game over"

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % max(1, ceil(len(self.session.progress.scores) / TOP_SCORES))

    def _enter(self) -> None:
        assert self._run
        self._entered = close_run(self.session.store, self._run, "".join(self._initials))
        self._entering, self.focus = False, None

    def _turn(self, slot: int, step: int) -> None:
        self._slot = slot
        current = self._initials[slot]
        index = 0 if current == _BLANK else _ALPHABET.index(current) + step
        self._initials[slot] = _ALPHABET[index % len(_ALPHABET)]

    def key(self, key: Key) -> None:
        if not self._entering:
            super().key(key)
        elif isinstance(key, Text):
            self._type(key.character.upper())
            self.session.sound("press")
        elif key in (Direction.UP, Direction.DOWN):
            self._turn(self._slot, 1 if key is Direction.UP else -1)
        elif key is Shortcut.ERASE:
            self._erase()
        elif key in (Direction.LEFT, Direction.RIGHT):
            self._move_slot(1 if key is Direction.RIGHT else -1)
        else:
            super().key(key)
            if isinstance(self.focus, Dial):
                self._slot = self.focus.slot

    def _type(self, character: str) -> None:
        self._initials[self._slot] = character
        last = self._slot == len(self._initials) - 1
        self._move_slot(1)
        self._typed_in_last_slot = last

    def press(self, point: Point) -> None:
        for slot, place in enumerate(self._slots() if self._entering else ()):
            if place.contains(point):
                self._move_slot(slot - self._slot)
        super().press(point)

    def _erase(self) -> None:
        """Blank the initial that was typed last."""
        if not self._typed_in_last_slot:
            self._move_slot(-1)
        self._initials[self._slot], self._typed_in_last_slot = _BLANK, False

    def _move_slot(self, step: int) -> None:
        self._slot, self.focus = min(len(self._initials) - 1, max(0, self._slot + step)), None
        self._typed_in_last_slot = False

    def _slots(self) -> list[Area]:
        return self.layout.run_summary[-1].middle(240).columns(3, 14)

    def controls(self) -> list[Control]:
        row = self.layout.page.buttons
        if self._run is None:
            more = Control("More scores", self._turn_page)
            many = len(self.session.progress.scores) > TOP_SCORES
            return in_row(row, [self.exit_button(), more] if many else [self.exit_button()])
        if not self._entering and self._run.daily:
            result = partial(self._go_to, date.fromisoformat(self._run.started))
            return in_row(
                row, [Control("Your result", result, lit=True, weight=1.6), self.exit_button()]
            )
        if not self._entering:
            again = Control("Play again", lambda: self._go_to(Run.begin()), lit=True, weight=1.6)
            seed = self._run.seed  # a run of version 1 has none
            challenge = link_button(self.session, run_link(seed)) if seed else []
            return in_row(row, [again, *challenge, self.exit_button()])
        save = None if _BLANK in self._initials else self._enter
        # Leaving without saving keeps the run, so the title screen leads back here.
        controls = in_row(
            row, [Control("Save score", save, lit=True, weight=1.6), self.exit_button()]
        )
        for slot, area in enumerate(self._slots()):
            above, below = area.cut_top(THUMB)[0], area.cut_bottom(THUMB)[0]
            for step, icon, place in ((1, shapes.UP, above), (-1, shapes.BELOW, below)):
                turn = partial(self._turn, slot, step)
                controls.append(Control(Dial(slot, step), turn, area=place, look="icon", icon=icon))
        return controls + self._keyboard()

    def _go_to(self, destination: Run | date) -> None:
        self.scenes.replace(self.session.scene_for(destination))

    @property
    def _shows_keyboard(self) -> bool:
        return self._entering and not self.layout.HAS_KEYBOARD

    def _keyboard(self) -> list[Control]:
        """Keys on the screen, which take the table's place while the initials are entered."""
        if not self._shows_keyboard:
            return []
        keys = [
            Control(Letter(each), partial(self._type, each), label=each) for each in ascii_uppercase
        ]
        keys.append(Control("Erase", self._erase, look="icon", icon=shapes.LEFT))
        _, area = self.layout.scores
        rows = area.middle(area.w, min(area.h, 236)).rows(4, 4)
        places = [place for row in rows for place in row.columns(7, 4)]
        for key, place in zip(keys, places, strict=False):
            key.area = place
        return keys

    def paint(self, canvas: Canvas) -> None:
        lost = self._run and not self._run.won
        self.paint_heading(canvas, canvas.palette.o if lost else canvas.palette.gold)
        (summary, table), body = self.layout.scores, self.layout.page.body
        if self._run:
            self._paint_summary(canvas, self._run, summary)
        else:
            table = body.middle(min(body.w, 600), min(body.h, 600))
        if not self._shows_keyboard:
            self._paint_table(canvas, table)

    def _paint_summary(self, canvas: Canvas, run: Run, area: Area) -> None:
        palette = canvas.palette
        canvas.panel(area)
        points, stages, prompt, lower = self.layout.run_summary
        size = self.layout.font(18)
        canvas.text(f"{run.score:,}", points, 68, palette.gold, "neon")
        canvas.text(f"{run.stage} of {STAGES} stages cleared", stages, size + 3, face="bold")
        if self._entering:
            ask = "Three initials, please." if _BLANK in self._initials else "Enter your initials."
            canvas.text(f"A top score! {ask}", prompt, size, palette.quiet)
            for slot, place in enumerate(self._slots()):
                box, current = place.inset(0, THUMB + size / 4), slot == self._slot
                canvas.panel(box, palette.x if current else None, palette.night, current)
                if current:
                    canvas.fill(box.inset(20, box.h / 11).cut_bottom(3)[0], palette.x)
                canvas.text(self._initials[slot], box.inset(6, box.h / 12), 50, face="bold")
            return
        rival = (run.route[-1][0] if run.won else run.chosen).opponent
        parting = "You beat them all." if run.won else f"{rival.capitalize()} awaits a rematch."
        if run.seed and not run.daily:
            parting += f"\nThis run was seed {run.seed[:20]}."
        canvas.text(parting, prompt, size, palette.quiet)
        draw_face(
            canvas, face(rival, "worried" if run.won else "pleased"), lower.square(0.78), palette.o
        )

    def _paint_table(self, canvas: Canvas, area: Area) -> None:
        palette, scores = canvas.palette, self.session.progress.scores
        canvas.panel(area)
        font, space = self.layout.font, self.layout.space
        inside = area.inset(space(14) + 8, space(14))
        heading, *rows = inside.rows(TOP_SCORES + 1)
        gap = space(24)
        weights, aligns = (1, 2.4, 2, 2.6), (RIGHT, LEFT, CENTRE, RIGHT)
        for title, place, align in zip(
            ("", "Name", "Stages", "Points"), heading.columns(weights, gap), aligns, strict=True
        ):
            canvas.text(title, place, font(17), palette.quiet, align=align)
        for rank, row in enumerate(rows, start=TOP_SCORES * self._page):
            cells, colour = (f"{rank + 1}.", "· · ·", "", ""), palette.disabled
            if rank < len(scores):
                score, colour = scores[rank], palette.text
                cells = (cells[0], score.initials, str(score.stages), f"{score.points:,}")
                if score == self._entered:
                    colour = palette.gold
                    canvas.panel(row.inset(-10, 1), colour, radius=10)
            for text, place, align in zip(cells, row.columns(weights, gap), aligns, strict=True):
                canvas.text(text, place, font(23), colour, "bold", align)
