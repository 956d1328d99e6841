"""What every screen shares: a list of controls, worked by the mouse or by the keys."""

from abc import ABC, abstractmethod
from typing import Protocol

import pygame
from pygame.event import Event

from game.engine.stepper import Recursion
from game.engine.thinking import Job
from game.ladder import Run, Settlement
from game.match import Match, Setup
from game.modes.review import Review
from game.platforms.desktop.events import ARROWS, key_name
from game.rules.notation import Game
from game.rules.position import Position
from game.window.boards.grid_view import GridView
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
from game.window.session import Session
from game.window.widgets.controls import Action, Control, draw_control, nearest_toward

CORNER_WIDTH = 150  # kept free for the icons at the top right of every scene


class Navigator(Protocol):
    """Where a scene can send the player. `instead` takes the place of the scene that asks."""

    @property
    def next_to_title(self) -> bool: ...
    def back(self) -> None: ...
    def title(self) -> None: ...
    def play(self, match: Match, instead: bool = False) -> None: ...
    def result(self, match: Match, view: GridView) -> None: ...
    def review(self, review: Review, study: Job[bool]) -> None: ...
    def tree(self, setup: Setup, game: Game) -> None: ...
    def steps(self, position: Position, recursion: Recursion) -> None: ...
    def puzzles(self, instead: bool = False) -> None: ...
    def stage(self, run: Run, instead: bool = False) -> None: ...
    def stage_play(self, run: Run) -> None: ...
    def stage_result(self, match: Match, view: GridView, settlement: Settlement) -> None: ...
    def scores(self) -> None: ...
    def settings(self) -> None: ...
    def help(self) -> None: ...
    def dialog(
        self, heading: str, text: str, verb: str = "", action: Action | None = None
    ) -> None: ...


class Scene(ABC):
    floor = False  # whether the backdrop has the grid floor

    def __init__(self, session: Session, go: Navigator) -> None:
        self.session = session
        self.go = go
        self.focus = ""  # the names of controls
        self.hover = ""

    @property
    @abstractmethod
    def headline(self) -> str:
        """It leads the window's caption too."""

    @abstractmethod
    def controls(self) -> list[Control]:
        """In the order that Tab visits them."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw all but the controls."""

    def update(self, dt: float) -> bool:
        """Let time pass; True if the picture has changed."""
        return False

    def suspend(self) -> None:  # noqa: B027
        """Another scene takes over, or the window closes."""

    def main_control(self, controls: list[Control]) -> Control:
        """What has the focus until it is moved."""
        return next((control for control in controls if control.lit), controls[0])

    def exit_button(self) -> Control:
        return Control("Menu" if self.go.next_to_title else "Back", self.go.back, "esc")

    def all_controls(self) -> list[Control]:
        session = self.session
        icons = (
            ("Help", self.go.help, "f1", shapes.QUESTION),
            ("Sound", session.toggle_mute, "m", shapes.SILENCE if session.muted else shapes.SOUND),
            ("Fill the screen", session.toggle_fullscreen, "f11", shapes.EXPAND),
        )
        places = Area(session.canvas.stage.right - CORNER_WIDTH + 4, 16, 130, 38).columns(3, 8)
        return self.controls() + [
            Control(name, action, key, place, "icon", icon=icon)
            for (name, action, key, icon), place in zip(icons, places, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.floor)
        self.paint(canvas)
        controls = self.all_controls()
        focused = self._focused(controls) if self.session.keyboard else None
        for control in controls:
            draw_control(canvas, control, control.name == self.hover, control is focused)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.session.keyboard, self.focus = False, ""
            self._click(self.session.canvas.point(event.pos))
        elif event.type == pygame.KEYDOWN and (key := key_name(event)):
            self.session.keyboard = True
            self.press(key)

    def point_at(self, point: Point | None) -> bool:
        """Follow the pointer; True if it is over something else now."""
        control = self.control_at(point) if point else None
        before, self.hover = self.hover, control.name if control and control.action else ""
        return self.hover != before

    def control_at(self, point: Point) -> Control | None:
        return next((each for each in self.all_controls() if each.area.holds(point)), None)

    def _click(self, point: Point) -> None:
        if control := self.control_at(point):
            if control.step:
                control.step(control.step_at(point))
                self.session.sound("press")
            else:
                self._activate(control)

    def _activate(self, control: Control) -> None:
        if control.action is None:
            self.session.sound("refuse")
            return
        control.action()
        if not control.silent:
            self.session.sound("press")

    def _focused(self, controls: list[Control]) -> Control | None:
        if chosen := next((control for control in controls if control.name == self.focus), None):
            return chosen
        main = self.main_control(controls)
        # An Enter too many, meant for the scene before, must not place a mark.
        return None if main.look == "cell" else main

    def press(self, key: str) -> None:
        controls = self.all_controls()
        focused = self._focused(controls)
        if shortcut := next((control for control in controls if control.key == key), None):
            self._activate(shortcut)
        elif key not in (*ARROWS, "tab", "backtab", "enter", "space"):
            return
        elif focused is None:
            self.focus = self.main_control(controls).name
        elif key in ("enter", "space"):
            self._activate(focused)
        elif key in ("left", "right") and focused.step:
            focused.step(ARROWS[key][0])
            self.session.sound("press")
        else:
            self.focus = self._neighbour(focused, key, controls).name
            self.session.sound("hover")

    def _neighbour(self, focused: Control, key: str, controls: list[Control]) -> Control:
        if key in ARROWS:
            return nearest_toward(focused, ARROWS[key], controls)
        # A whole board is one stop for Tab.
        board = focused if focused.look == "cell" else self.main_control(controls)
        stops = [control for control in controls if control.look != "cell" or control is board]
        return stops[(stops.index(focused) + (1 if key == "tab" else -1)) % len(stops)]
