"""What all scenes share: the platform, the canvas, the sound, the saved progress and the stack."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.arcade.run import Run
from game.free_play import Tallies
from game.links import Link
from game.puzzles.book import PuzzleBook
from game.puzzles.puzzle import Chapter
from game.seats import ENGINE, Player
from game.storage import kinds
from game.storage.progress import Progress
from game.storage.saved import Settings
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import HIGH_CONTRAST, NEON, Palette
from game.window.help.topics import Topic
from game.window.platform import Platform
from game.window.scene_manager import SceneManager
from game.window.sound.audio import Audio
from game.window.sound.cues import Cue

if TYPE_CHECKING:
    from game.window.scenes.scene import Scene

_RESIZE_SETTLES = 0.4  # seconds; a drag would otherwise write the file on every frame


class ToHelp(NamedTuple):
    """The help on a screen."""

    topics: list[Topic]
    keys: list[tuple[str, str]]  # each with what it does there


Destination = Link | Run | Chapter | SavedGame | ToHelp


class Session:
    """One open window, from its start to its close."""

    def __init__(
        self,
        platform: Platform,
        scene_for: Callable[["Session", Destination], "Scene"],
        fullscreen: bool,
        mute: bool,
    ) -> None:
        """`fullscreen` and `mute` come from the command line, and are not saved as settings."""
        self.platform = platform
        self.scenes = SceneManager()
        self.scene_for = partial(scene_for, self)
        self.store = Store(platform.database)
        self.audio = Audio(platform.speaker)
        self.tallies = Tallies()
        self.puzzles = PuzzleBook(self.store)
        self.engine: Player = ENGINE  # who continues a saved game against an engine
        self.fullscreen = fullscreen or self.settings.fullscreen
        self.muted = mute or self.settings.muted
        self.keyboard = False  # whether the last input was a key, so that the focus shows
        self.touch = platform.touch_screen  # whether the last press was a finger's
        self.in_focus = True  # False while the player uses another program
        self._resized = False  # whether the window has a size that is not yet saved
        self._since_resize = 0.0
        self._show()
        self.canvas = Canvas(platform.painter, self._palette, platform.touch_screen, False)

    @property
    def progress(self) -> Progress:
        """What is saved, to read. Only the store changes it."""
        return self.store.progress

    @property
    def settings(self) -> Settings:
        """The saved settings."""
        return self.progress.settings

    def adjust(self, **settings: int | bool | str) -> None:
        """Change some settings, as in `adjust(volume=50)`."""
        self.store.adjust(**settings)

    def first_time(self, subject: str) -> bool:
        """True just once for each subject, so that the player is told about it only once."""
        event = kinds.event(f"told about {subject}")
        if self.progress.fact(event.kind, event.id):
            return False
        self.store.keep(event)
        return True

    def reset_progress(self) -> None:
        """Forget all that was played."""
        self.store.erase()
        self.tallies = Tallies()

    def motion(self, dt: float) -> float:
        """How many seconds animations advance in this frame. Reduced motion skips to their end."""
        return 1000.0 if self.settings.reduced_motion else dt

    def sound(self, cue: Cue) -> None:
        """Play a sound, unless the game is muted."""
        if self._volume:
            self.audio.play(cue, self._volume)

    def toggle_mute(self) -> None:
        """Turn the sound off or on."""
        self.muted = not self.muted
        self.adjust(muted=self.muted)

    def toggle_fullscreen(self) -> None:
        """Fill the screen, or go back to a window."""
        self._save_size()
        self.fullscreen = not self.fullscreen
        self._show()
        self.adjust(fullscreen=self.fullscreen)

    def refit(self) -> bool:
        """Follow the window's size, the theme and the notices. True if that took a new canvas."""
        size = self.platform.painter.size
        canvas, footer = self.canvas, bool(self.store.notices)
        if (size, self._palette, footer) == (canvas.size, canvas.palette, canvas.has_notices):
            return False
        if size != self.canvas.size and not self.fullscreen:
            self._resized, self._since_resize = True, 0
        self.canvas = Canvas(
            self.platform.painter, self._palette, self.platform.touch_screen, footer
        )
        return True

    def update(self, dt: float, tension: float) -> None:
        """Let time pass, with the music at this tension."""
        music_share = self.settings.music_volume / 100 if self.in_focus else 0
        self.audio.update(dt, self._volume, music_share, tension)
        self.store.is_saving()  # a browser reports a failure only a moment after the save
        self._since_resize += dt
        if self._since_resize >= _RESIZE_SETTLES:
            self._save_size()

    def close(self) -> None:
        """Save whatever is not yet saved."""
        self._save_size()
        self.store.save()

    @property
    def _volume(self) -> float:
        return 0 if self.muted else self.settings.volume / 100

    @property
    def _palette(self) -> Palette:
        return HIGH_CONTRAST if self.settings.high_contrast else NEON

    def _show(self) -> None:
        if self.fullscreen:
            if self.platform.show_fullscreen():
                return
            self.fullscreen = False
            self.store.notices.append("The system refused full screen, so the game is in a window.")
            if self.settings.fullscreen:
                self.adjust(fullscreen=False)
        width, height = self.settings.width, self.settings.height
        self.platform.show_window((width, height) if width and height else None)

    def _save_size(self) -> None:
        if self._resized and (size := self.platform.normal_size):
            self.adjust(width=size[0], height=size[1])
        self._resized = False
