"""The one loop: it hands events, time and the canvas to the current scene."""

from math import dist

import pygame
from pygame.event import Event

from game.match import Match, Setup
from game.platforms.desktop import display
from game.platforms.desktop.events import key_name
from game.storage.store import Store, home
from game.window.drawing.geometry import Point
from game.window.scene_manager import SceneManager
from game.window.scenes.board_scene import BoardScene
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.notices import Notices

FPS = 60
_DOZING_FPS, _DOZE_AFTER = 20, 1.5  # once nothing has happened for so many seconds
_LONGEST_FRAME = 0.1  # seconds; dragging the window can stop the loop for any time
_FADE = 0.18
_DOUBLE_CLICK = 0.45
_DOUBLE_CLICK_REACH = 8  # pixels


def _same_board(before: Scene, after: Scene) -> bool:
    """True from a game to its result, which needs no fade."""
    return (
        isinstance(before, BoardScene)
        and isinstance(after, BoardScene)
        and before.view is after.view
    )


class App:
    """Use it in a `with` block, which saves and closes whatever ends the loop."""

    def __init__(
        self, setup: Setup | None = None, fullscreen: bool = False, mute: bool = False
    ) -> None:
        display.start()
        self.session = Session(Store(home()), fullscreen, mute)
        self.scenes = SceneManager(self.session)
        if setup:
            self.scenes.play(Match(setup))
        self.running = True
        self._shown = self.scenes.scene
        self._stale = True  # whether the window needs drawing
        self._still_for = 0.0
        self._caption = ""
        self._pointer: Point | None = None
        self._hand = False  # whether the pointer is over something to click
        self._last_click: Point = (0, 0)
        self._click_guard = 0.0  # seconds for which a second click on that spot is dropped
        self._enter_guard = 0.0  # the same for a second Enter, after one that ended a game
        self._old_picture: pygame.Surface | None = None
        self._fade = 0.0
        self._notices = Notices(self.session.store.notices)

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *exception: object) -> None:
        self.scenes.scene.suspend()
        self.session.store.save()
        pygame.quit()

    def run(self) -> int:
        """Play until the window closes, and return the exit status."""
        clock, dt = pygame.time.Clock(), 0.0
        while self.running:
            self.step(dt)
            rate = FPS if self._still_for < _DOZE_AFTER else _DOZING_FPS
            dt = min(_LONGEST_FRAME, clock.tick(rate) / 1000)
        return self.session.exit_status

    def step(self, dt: float) -> None:
        """One frame. It draws only if something has changed."""
        self._click_guard -= dt
        self._enter_guard -= dt
        events = pygame.event.get()
        self._stale |= self.session.refit()
        for event in events:
            self._handle(event)
        self._stale |= self.scenes.scene.update(dt) | self._notices.update(dt) | (self._fade > 0)
        self.session.update(dt)
        self._stale |= self.session.refit()
        self._fade -= self.session.motion(dt)
        self._follow_scene()
        self._still_for = 0 if events or self._stale else self._still_for + dt
        if self._stale:
            self.draw()
            pygame.display.flip()
            self._stale = False

    def _handle(self, event: Event) -> None:
        scene = self.scenes.scene
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
            self._pointer = getattr(event, "pos", None)
            if self._update_hover() and scene.hover:
                self.session.sound("hover")
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event)
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        else:
            if event.type in (pygame.VIDEORESIZE, pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self.session.canvas.picture.forget()
            scene.handle(event)
            self._stale = True

    def _click(self, event: Event) -> None:
        if self._click_guard > 0 and dist(event.pos, self._last_click) <= _DOUBLE_CLICK_REACH:
            return
        self._pointer = self._last_click = event.pos
        self._stale = True
        point = self.session.canvas.point(event.pos)
        target = self._target(point)
        if not self._notices.click(self.session.canvas, point):
            self.scenes.scene.handle(event)
        self._click_guard = 0 if self._target(point) == target else _DOUBLE_CLICK

    def _target(self, point: Point) -> tuple[Scene, str]:
        """What a click here would reach."""
        control = self.scenes.scene.control_at(point)
        return self.scenes.scene, control.name if control else ""

    def _press(self, event: Event) -> None:
        confirming = key_name(event) in ("enter", "space")
        if confirming and self._enter_guard > 0:
            return
        before = self.scenes.scene
        before.handle(event)
        self._stale = True
        ended = before is not self.scenes.scene and _same_board(before, self.scenes.scene)
        self._enter_guard = _DOUBLE_CLICK if confirming and ended else 0

    def _update_hover(self) -> bool:
        point = self.session.canvas.point(self._pointer) if self._pointer else None
        changed = self.scenes.scene.point_at(point)
        if self._hand != bool(self.scenes.scene.hover):
            self._hand = not self._hand
            display.point_with(self._hand)
        self._stale |= changed
        return changed

    def _follow_scene(self) -> None:
        before, scene = self._shown, self.scenes.scene
        if scene is not before:
            if not (_same_board(before, scene) or self.session.settings.reduced_motion):
                self._old_picture, self._fade = self.session.surface.copy(), _FADE
            self._shown, self._stale = scene, True
        if self._stale:
            self._update_hover()
        caption = " - ".join(filter(None, (scene.headline, display.NAME)))
        if caption != self._caption:
            pygame.display.set_caption(caption)
            self._caption = caption

    def draw(self) -> None:
        canvas = self.session.canvas
        self.scenes.scene.draw(canvas)
        if self._old_picture and self._fade > 0 and self._old_picture.get_size() == canvas.size:
            canvas.picture.overlay(self._old_picture, 0.9 * self._fade / _FADE)
        else:
            self._old_picture = None
        self._notices.draw(canvas)
        canvas.picture.show(self.session.surface)
