"""The window as a whole. A platform's loop calls `handle`, `update` and `draw`, in that order."""

from collections.abc import Hashable
from math import dist

from game.links import Link, read_link
from game.match import Setup
from game.records.files import is_record
from game.rules.errors import GameError
from game.storage.export import DamagedError
from game.storage.store import Imported
from game.window.commands import (
    Command,
    Hover,
    Key,
    LookAway,
    LookBack,
    OpenFile,
    Pasted,
    Press,
    Scroll,
    Shortcut,
    Text,
    Typed,
)
from game.window.destinations import scene_for
from game.window.drawing.geometry import Point
from game.window.platform import NAME, Platform
from game.window.scenes.board_scene import BoardScene, BoardState
from game.window.scenes.menus.dialog import DialogScene, show_dialog
from game.window.scenes.records import open_file, open_pasted
from game.window.scenes.scene import Scene
from game.window.scenes.sharing import open_link
from game.window.scenes.title import TitleScene
from game.window.session import Session
from game.window.widgets.notices import Notices

_FADE = 0.18  # seconds from one scene to the next
_DOUBLE_CLICK = 0.45  # seconds
_DOUBLE_CLICK_REACH = 8  # pixels


def _same_board(before: Scene, after: Scene) -> bool:
    """True between a game, its result and its rematch, which need no fade."""
    return (
        isinstance(before, BoardScene)
        and after is not before
        and isinstance(after, BoardScene)
        and before.board is after.board
        and before.places.board == after.places.board
    )


class App:
    """Passes commands, time and the canvas to the current scene."""

    def __init__(
        self, platform: Platform, start: Link | None, fullscreen: bool, mute: bool
    ) -> None:
        """It opens at `start`, or else on the title screen."""
        self.session = Session(platform, scene_for, fullscreen, mute)
        if isinstance(start, Setup) and start.opponent.is_engine:
            self.session.engine = start.opponent
        self.scenes = self.session.scenes
        self.scenes.push(TitleScene(self.session))
        if start:
            self.scenes.push(self.session.scene_for(start))
        self.needs_drawing = True
        self._platform = platform
        self.notices = Notices(self.session.store.notices)
        self._shown = self.scenes.scene
        self._fade = 0.0  # seconds until the scene before has faded out
        self._pointer: Point | None = None
        # The second half of a double click, or of a double Enter, must not reach a new screen.
        self._last_click: Point = (0, 0)
        self._ignore_click_for = 0.0
        self._ignore_enter_for = 0.0
        self._imported: Imported | None = None  # until it is known whether that was saved

    def handle(self, command: Command) -> None:
        """Do what the player asks."""
        # A click that follows a resize in the same frame must meet the new layout.
        self.needs_drawing |= self.session.refit()
        match command:
            case Hover(at):
                self._pointer = at
                if self._update_hover() and self.scenes.scene.hover:
                    self.session.sound("hover")
            case Press(at, touch):
                self.session.touch = touch
                self._press(at)
            case Scroll(rows):
                self.scenes.scene.scroll(rows)
                self.needs_drawing = True
            case OpenFile(data):
                self._open_file(data)
            case LookAway():
                self.session.in_focus = False
                self.scenes.scene.look_away()
            case LookBack():
                self.session.in_focus = True
            case Typed(text):
                self.scenes.scene.take_text(text)
                self.needs_drawing |= self.scenes.scene.takes_text
            case Pasted() | Shortcut.PASTE:
                self._paste(command.text if isinstance(command, Pasted) else self._platform.paste())
            case Text() | Shortcut.SPACE if self.scenes.scene.takes_text:
                pass  # it comes as `Typed` too
            case _:
                self._key(Shortcut.CONFIRM if command is Shortcut.SPACE else command)

    def open_link(self, fragment: str) -> None:
        """Go where the part of an address after its # leads, or say why it leads nowhere."""
        if fragment:
            self.scenes.pop_to_title()
            open_link(self.session, lambda: read_link(fragment))

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass: the computer thinks, and animations move on."""
        self._ignore_click_for -= dt
        self._ignore_enter_for -= dt
        for scene in self.scenes.covered:
            if scene.subscription:  # a live move must not wait unsent while the help is open
                scene.subscription.update(dt)
        self.needs_drawing |= self.scenes.scene.update(dt)
        nothing_would_move = self.scenes.scene is not self._shown or not self.session.canvas.footer
        self.needs_drawing |= self.notices.update(dt, nothing_would_move)
        self.needs_drawing |= self.session.refit()
        self.needs_drawing |= self._fade > 0
        self._fade -= self.session.motion(dt)
        self.session.update(dt, self.scenes.scene.tension)
        self._report_import()
        self._follow_scene()

    def draw(self) -> None:
        """Draw a whole frame."""
        canvas = self.session.canvas
        self.scenes.scene.draw(canvas)
        self._platform.painter.kept_frame(max(0, 0.9 * self._fade / _FADE))
        self.notices.draw(canvas)
        self.needs_drawing = False

    def close(self) -> None:
        """Save, since the window is closing."""
        self.scenes.scene.suspend()
        self.session.close()

    def _paste(self, text: str) -> None:
        self.needs_drawing = True
        if self.scenes.scene.takes_text:
            self.scenes.scene.take_text(text)
        else:
            self._close_dialog()
            open_pasted(self.session, text)

    def _open_file(self, data: bytes) -> None:
        self._close_dialog()
        if is_record(data):
            open_file(self.session, data)
        else:
            self._import(data)

    def _close_dialog(self) -> None:
        """Close any dialog, such as the one that asked for the file or text that has now come."""
        if isinstance(self.scenes.scene, DialogScene):
            self.scenes.pop()

    def _import(self, data: bytes) -> None:
        try:
            self._imported = self.session.store.add_file(data)
        except GameError as error:
            text = f"That file cannot be added: {error}. Nothing changed."
            if isinstance(error, DamagedError):
                text += " It is not a .psq or SGF record either."
            show_dialog(self.session, "Not imported", text)

    def _report_import(self) -> None:
        store = self.session.store
        if self._imported is None or store.is_saving():
            return
        if store.failure:
            text = f"It is here until you close the game, but {store.failure}. Keep the file."
            show_dialog(self.session, "Not saved", text)
        else:
            show_dialog(self.session, "Imported", str(self._imported))
        self._imported = None

    def _press(self, pixel: Point) -> None:
        if self._ignore_click_for > 0 and dist(pixel, self._last_click) <= _DOUBLE_CLICK_REACH:
            return
        self._pointer, self._last_click = None if self.session.touch else pixel, pixel
        self.needs_drawing = True
        point = self.session.canvas.point(pixel)
        target = self._target(point)
        if not self.notices.press(self.session.canvas, point):
            self.scenes.scene.press(point)
        self._ignore_click_for = 0 if self._target(point) == target else _DOUBLE_CLICK

    def _target(self, point: Point) -> tuple[Scene, Hashable]:
        """What a click here would reach."""
        control = self.scenes.scene.control_at(point)
        return self.scenes.scene, control.value if control else None

    def _key(self, key: Key) -> None:
        confirming = key is Shortcut.CONFIRM
        if confirming and self._ignore_enter_for > 0:
            return
        self.needs_drawing = self.session.keyboard = True
        before = self.scenes.scene
        playing = isinstance(before, BoardScene) and before.board_state is BoardState.OPEN
        before.key(key)
        ended_game = playing and _same_board(before, self.scenes.scene)
        self._ignore_enter_for = _DOUBLE_CLICK if confirming and ended_game else 0

    def _update_hover(self) -> bool:
        scene = self.scenes.scene
        changed = scene.point_at(
            self.session.canvas.point(self._pointer) if self._pointer else None
        )
        self._platform.set_pointer(hand=scene.hover is not None)
        self.needs_drawing |= changed
        return changed

    def _follow_scene(self) -> None:
        scene = self.scenes.scene
        if scene is not self._shown:
            if not (_same_board(self._shown, scene) or self.session.settings.reduced_motion):
                self._platform.painter.keep_frame()
                self._fade = _FADE
            self._shown, self.needs_drawing = scene, True
        if self.needs_drawing:
            self._update_hover()
            self._platform.set_typing(scene.takes_text)
            host = self._platform.host
            hosting = f"hosting at {host.hosting_at}" if host and host.hosting_at else ""
            self._platform.set_caption(" - ".join(filter(None, (scene.headline, NAME, hosting))))
