"""The title screen: the choices for a game, a demo, and the way to everything else."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple, TypeVar

from game.boards import BOARDS, DEFAULT_BOARD, board_named
from game.ladder import Run
from game.match import Match
from game.modes.arcade import current_run, latest_state
from game.modes.free_play import latest_line
from game.rules.position import MARKS, other
from game.storage.saved_game import Choices, SavedGame
from game.window.boards.demo import Demo
from game.window.boards.grid_view import Notes
from game.window.drawing import shapes
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.shapes import Shape
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, choice, in_row
from game.window.widgets.faces import face
from game.window.widgets.layout import is_roomy
from game.window.widgets.player_cards import draw_face
from game.window.widgets.wording import counted

T = TypeVar("T")

_REFRESH_EVERY = 1.0  # seconds between looks at what other windows have saved


def _turned(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)]


class _Layout(NamedTuple):
    logo: Area
    demo: Area
    rules: Area
    menu: Area
    record: Area


class TitleScene(Scene):
    """The bottom of the stack of scenes."""

    floor = True

    def __init__(self, session: Session, go: Navigator) -> None:
        super().__init__(session, go)
        self._demo = Demo(self._choices.setup().board)
        self._wanted = self._choices.opponent  # chosen again on any board that offers it
        self._offered = 0  # the index of the saved game that Continue opens
        self._since_refresh = 0.0

    @property
    def headline(self) -> str:
        return ""

    @property
    def _choices(self) -> Choices:
        return self.session.progress.choices

    def _choose(self, choices: Choices) -> None:
        self.session.store.change(lambda progress: progress.choose(choices))

    def _turn_opponent(self, step: int) -> None:
        names = [opponent.name for opponent in self._choices.setup().board.opponents]
        self._wanted = _turned(names, self._choices.opponent, step)
        self._choose(replace(self._choices, opponent=self._wanted))

    def _turn_board(self, step: int) -> None:
        choices = self._choices
        board = BOARDS[_turned(list(BOARDS), choices.board, step)]
        kept = any(opponent.name == self._wanted for opponent in board.opponents)
        opponent = self._wanted if kept else board.opponent().name
        self._choose(replace(choices, board=board.name, opponent=opponent))

    def _turn_seat(self, step: int) -> None:
        choices = self._choices
        marks = (choices.mark,) if choices.setup().two_players else MARKS
        seats = [(mark, first) for mark in marks for first in (mark, other(mark))]
        mark, first = _turned(seats, (choices.mark, choices.first), step)
        self._choose(replace(choices, mark=mark, first=first))

    def _play(self) -> None:
        self.go.play(Match(self._choices.setup()))

    def _arcade(self) -> None:
        self.go.stage(current_run(self.session.store))

    def _tree(self) -> None:
        choices = self._choices
        if not choices.setup().board.recursions:
            choices = Choices(DEFAULT_BOARD.name, first=choices.first)
        setup = choices.setup()
        self.go.tree(setup, setup.opening)

    def _continuations(self) -> list[Control]:
        """A button for one saved game, with arrows to the others, and one for the last run."""
        progress = self.session.progress
        offers = [self._offer_game(saved) for saved in progress.games]
        offers += [self._offer_run(run) for run in progress.runs[1:]]  # begun in another window
        controls = [offers[self._offered % len(offers)]] if offers else []
        if len(offers) > 1:
            controls.insert(0, self._arrow("Later game", -1, shapes.LEFT))
            controls.append(self._arrow("Earlier game", 1, shapes.RIGHT))
        if progress.runs:
            controls.append(Control("Continue run", self._arcade, weight=0.6))
        return controls

    def _offer_game(self, saved: SavedGame) -> Control:
        title = board_named(saved.choices.board).title
        label = f"Continue {title} {'practice' if saved.practice else 'game'}"
        if sum(map(saved.shares_slot_with, self.session.progress.games)) > 1:
            label = f"{title}, {counted(saved.plies, 'move')} in"
        return Control("Continue game", partial(self._resume, saved), label=label)

    def _offer_run(self, run: Run) -> Control:
        def resume() -> None:
            self.go.stage(latest_state(self.session.store, run))

        return Control("Continue game", resume, label=f"Other run, {run.score:,} points")

    def _arrow(self, name: str, step: int, icon: Shape) -> Control:
        return Control(name, partial(self._turn_offer, step), look="icon", icon=icon, weight=0.17)

    def _turn_offer(self, step: int) -> None:
        self._offered += step

    def _resume(self, saved: SavedGame) -> None:
        if game := latest_line(self.session.store, saved):
            self.go.resume(game)

    def suspend(self) -> None:
        self._offered = 0

    def _layout(self) -> _Layout:
        stage = self.session.canvas.stage
        roomy = is_roomy(stage)
        height = (390 if self._continuations() else 330) - (0 if roomy else 22)
        if self.session.canvas.portrait:
            logo, rest = stage.middle(620, stage.h - 50).cut_top(30)[1].cut_top(200, 10)
            record, rest = rest.cut_bottom(56, 14)
            menu, showcase = rest.cut_bottom(height, 14)
        else:
            whole = stage.middle(min(1010, stage.w - 60), 730 if roomy else 640)
            logo, rest = whole.cut_top(14 if roomy else 18)[1].cut_top(
                240 if roomy else 162, 14 if roomy else 12
            )
            side, showcase = rest.cut_right(min(570, whole.w * 0.61), 40)
            menu, below = side.cut_top(height, 12)
            record, showcase = below.cut_top(52)[0], showcase.cut_top(400)[0]
        rules, demo = showcase.cut_bottom(66 if showcase.w < 500 else 44, 10)
        return _Layout(logo, demo.square(0.98), rules, menu, record)

    def controls(self) -> list[Control]:
        choices, setup = self._choices, self._choices.setup()
        if setup.two_players:
            rival, seat = (
                "A second player",
                choice("Who starts", choices.first, self._turn_seat, self._play),
            )
        else:
            rival, order = (
                setup.opponent.title,
                "first" if choices.mark == choices.first else "second",
            )
            seat = choice("You play", f"{choices.mark}, {order}", self._turn_seat, self._play)
        rows = [
            [Control("Play", self._play, label="PLAY", lit=True)],
            self._continuations(),
            [choice("Opponent", rival, self._turn_opponent, self._play)],
            [choice("Board", setup.board.title, self._turn_board, self._play)],
            [seat],
            [
                Control("Arcade", self._arcade),
                Control("Puzzles", self.go.puzzles),
                Control("Game tree", self._tree),
                Control("Settings", self.go.settings),
            ],
        ]
        rows = [row for row in rows if row]
        places = self._layout().menu.rows([78] + [53] * (len(rows) - 1), 10)
        return [
            each
            for row, place in zip(rows, places, strict=True)
            for each in in_row(place, row, inf)
        ]

    def update(self, dt: float) -> bool:
        before = self.session.progress
        self._since_refresh += dt
        if self._since_refresh >= _REFRESH_EVERY:
            self._since_refresh = 0
            self.session.store.refresh()
        if self._demo.board.name != self._choices.board:
            self._demo = Demo(self._choices.setup().board)
        if not self.session.settings.reduced_motion:
            self._demo.update(dt)
        return (
            self._demo.view.update(self.session.motion(dt)) or self.session.progress is not before
        )

    def paint(self, canvas: Canvas) -> None:
        palette, places, setup = canvas.palette, self._layout(), self._choices.setup()
        words, under = places.logo.rows((3, 1))
        size = min(words.h * 0.84, words.w / 5.9)
        columns = words.middle(size * 5.9).columns((1.72, 2.06, 2.12))
        for word, colour, place in zip(
            ("TIC", "TAC", "TOE"), (palette.x, palette.grid, palette.o), columns, strict=True
        ):
            canvas.text(word, place, size, colour, "neon")
        canvas.text("A R C A D E", under.cut_top(under.h * 0.8)[0], 38, palette.gold, "neon")
        self._demo.view.draw(canvas, places.demo, Notes())
        canvas.text(setup.board.rules, places.rules, 17, palette.quiet, drop=0)

        picture, lines = places.record.inset(16, 0).cut_left(46, 14)
        motto, tally = lines.rows(2)
        record = self.session.progress.record(setup)
        draws = counted(record.draws, "draw")
        if setup.two_players:
            portrait, counts = face("human"), f"X {record.wins} · {draws} · O {record.losses}"
        else:
            portrait = face(setup.opponent.name)
            losses = counted(record.losses, "loss", "losses")
            counts = f"{counted(record.wins, 'win')} · {draws} · {losses}"
        draw_face(canvas, portrait, picture.square(), palette.of(setup.sides[1]))
        canvas.text(setup.opponent.motto, motto, 19, face="bold", align=LEFT)
        canvas.text(f"Your record: {counts}", tally, 17, palette.quiet, align=LEFT)
