"""What every screen shares: a list of controls, worked by the pointer or by the keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec

from game.online.live import Subscription
from game.window.commands import Direction, Key, Shortcut
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
from game.window.drawing.theme import Colour
from game.window.help.topics import Topic
from game.window.layout.desktop import Layout
from game.window.session import Session, ToHelp
from game.window.widgets.controls import Action, Control, draw_control
from game.window.widgets.focus import neighbour

Arguments = ParamSpec("Arguments")
_MOVE_FOCUS = (*Direction, Shortcut.FOCUS_NEXT, Shortcut.FOCUS_PREVIOUS)


class Scene(ABC):
    """A screen. Clicks, keys, hover and focus all work from the list that `controls` returns."""

    floor = False  # whether the backdrop has the grid floor
    takes_text = False  # whether typing goes to `take_text`, in place of the controls' letters
    subscription: Subscription | None = None  # what it follows on a server, even while covered
    HELP: tuple[Topic, ...] = ()

    def __init__(self, session: Session) -> None:
        self.session = session
        self.scenes = session.scenes
        # Each is the `value` of a control, or None.
        self.focus: Hashable = None
        self.hover: Hashable = None

    @property
    @abstractmethod
    def headline(self) -> str:
        """The scene's title, which also begins the window's caption."""

    @property
    def link(self) -> str:
        """The link that a reload of the page opens. A game has none, since it is saved."""
        return ""

    @property
    def layout(self) -> Layout:
        """Where things go in a window of this size."""
        return self.session.canvas.layout

    @property
    def tension(self) -> float:
        """How tense the music is: 0 in menus, 0.25 in play, 0.6 under threat, 1 as time ends."""
        return 0.0

    @abstractmethod
    def controls(self) -> list[Control]:
        """The scene's own controls, in the order that Tab visits them."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw all but the backdrop and the controls."""

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass. True if the picture has changed."""
        return False

    def suspend(self) -> None:  # noqa: B027
        """Called when another scene takes over, or the window closes."""

    def close(self) -> None:
        """Called when it leaves the stack for good. It hangs up on any server."""
        if self.subscription:
            self.subscription.connection.close()

    def look_away(self) -> None:  # noqa: B027
        """Called when the player turns to another program."""

    def scroll(self, rows: int) -> None:  # noqa: B027
        """Called when the mouse's wheel turns: by so many rows down or, below 0, up."""

    def take_text(self, text: str) -> None:  # noqa: B027
        """Called with what the player types or pastes, if the scene `takes_text`."""

    def hidden_controls(self) -> list[Control]:
        """Controls that are out of sight just now, and whose keys still work."""
        return []

    def main_control(self, controls: list[Control]) -> Control:
        """The control that has the focus until it is moved."""
        return next((control for control in controls if control.lit), controls[0])

    def exit_button(self) -> Control:
        """The button that closes this scene."""
        name = "Menu" if self.scenes.next_to_title else "Back"
        return Control(name, self.scenes.pop, shortcut=Shortcut.BACK)

    def opens(
        self,
        scene: Callable[Concatenate[Session, Arguments], "Scene"],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Action:
        """The action of a button that opens a new scene of this class over this one."""
        return lambda: self.scenes.push(scene(self.session, *arguments, **keywords))

    def toggle_help(self) -> None:
        """What the help key and its icon do."""
        self.scenes.push(self.session.scene_for(ToHelp(self.help_topics(), self.help_keys())))

    def explain(self, topic: Topic) -> Action:
        """The action of a control that opens the help on one topic."""
        return lambda: self.scenes.push(self.session.scene_for(ToHelp([topic], self.help_keys())))

    def help_topics(self) -> list[Topic]:
        """What the help explains on this screen."""
        return list(self.HELP)

    def help_keys(self) -> list[tuple[str, str]]:
        """The keys of this screen, each with what it does."""
        named = [
            each for each in self.controls() + self.hidden_controls() if isinstance(each.value, str)
        ]
        also: dict[Shortcut | None, str] = {Shortcut.UNDO: "; so does Ctrl+Z"}
        return [
            (each.letter.upper(), each.text + also.get(each.shortcut, ""))
            for each in named
            if each.letter
        ]

    def all_controls(self) -> list[Control]:
        """The scene's controls, and the icons that every scene has."""
        return self.controls() + self._icons()[: len(self.icon_places())]

    def icon_places(self) -> list[Area]:
        """Where the icons are. One that has no place still answers to its key."""
        return self.layout.icons

    def _icons(self) -> list[Control]:
        session = self.session
        speaker = shapes.SILENCE if session.muted else shapes.SOUND
        icons = [
            Control("Help", self.toggle_help, shortcut=Shortcut.HELP, icon=shapes.QUESTION),
            Control("Sound", session.toggle_mute, "m", icon=speaker),
        ]
        if session.platform.can_fill_screen:
            toggle, key = session.toggle_fullscreen, Shortcut.FULL_SCREEN
            icons.append(Control("Fill the screen", toggle, shortcut=key, icon=shapes.EXPAND))
        for icon, area in zip(icons, self.icon_places(), strict=False):
            icon.area, icon.look = area, "icon"
        return icons

    def control_at(self, point: Point) -> Control | None:
        """The control that a click here would reach."""
        return next((each for each in self.all_controls() if each.area.contains(point)), None)

    def paint_heading(self, canvas: Canvas, colour: Colour | None = None, text: str = "") -> None:
        """Draw the headline, or some other text, at the top of a plain page."""
        area, size = self.layout.page.heading, self.layout.font(52)
        canvas.text(text or self.headline, area, size, colour or canvas.palette.grid, "neon")

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole scene."""
        canvas.backdrop(self.floor)
        self.paint(canvas)
        controls = self.all_controls()
        focused = self._focused(controls) if self.session.keyboard else None
        for control in controls:
            if control.look != "cell" or control is focused:
                draw_control(canvas, control, control.value == self.hover, control is focused)
        while canvas.on_top:
            canvas.on_top.pop(0)()

    def point_at(self, point: Point | None) -> bool:
        """Follow the pointer. True if it is over another control than before."""
        control = self.control_at(point) if point else None
        before, self.hover = self.hover, control.value if control and control.action else None
        return self.hover != before

    def press(self, point: Point) -> None:
        """Take a click."""
        self.session.keyboard, self.focus = False, None
        control = self.control_at(point)
        if control and control.press_at:
            control.press_at(control.area, point)
            self.session.sound("press")
        elif control:
            self.activate(control)

    def key(self, key: Key) -> None:
        """Take a key: a control's own, or one that moves or presses the focus."""
        controls = self.all_controls()
        keyed = controls + self.hidden_controls() + self._icons()
        if owner := next((control for control in keyed if control.answers_to(key)), None):
            self.activate(owner)
        elif key is Shortcut.CONFIRM or key in _MOVE_FOCUS:
            self._use_focus(key, controls)

    def _use_focus(self, key: Key, controls: list[Control]) -> None:
        focused = self._focused(controls)
        if focused is None:
            self.focus = self.main_control(controls).value
        elif key is Shortcut.CONFIRM:
            self.activate(focused)
        elif focused.step and key in (Direction.LEFT, Direction.RIGHT):
            focused.step(1 if key is Direction.RIGHT else -1)
            self.session.sound("press")
        else:
            self.focus = neighbour(focused, key, controls, self.main_control(controls)).value
            self.session.sound("hover")

    def _focused(self, controls: list[Control]) -> Control | None:
        if chosen := next((control for control in controls if control.value == self.focus), None):
            return chosen
        main = self.main_control(controls)
        # No cell has the focus at first, so that a stray Enter cannot place a mark.
        return None if main.look == "cell" else main

    def activate(self, control: Control) -> None:
        """Do a control's action, with its sound."""
        if control.action is None:
            self.session.sound("refuse")
            return
        control.action()
        if not control.silent:
            self.session.sound("press")
