"""The settings."""

from datetime import date
from functools import partial

from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, choice, in_row

_SWITCHES = {
    "Reduced motion": "reduced_motion",
    "High contrast": "high_contrast",
    "Odds bar": "odds_bar",
    "Arcade clock": "move_clock",
}


def _on_or_off(on: bool) -> str:
    return "On" if on else "Off"


class SettingsScene(Scene):
    """A row for each setting, and the ways to move or erase progress."""

    floor = True
    HELP = (topics.PROGRESS,)

    @property
    def headline(self) -> str:
        return "Settings"

    def _turn_volume(self, name: str, step: int) -> None:
        percent = getattr(self.session.settings, name) + 10 * step
        self.session.adjust(**{name: min(100, max(0, percent))})

    def _flip(self, name: str, step: int) -> None:
        self.session.adjust(**{name: not getattr(self.session.settings, name)})

    def _ask_to_reset(self) -> None:
        text = "All your games, records, medals, runs and solved puzzles are erased. Settings stay."
        show_dialog(self.session, "Reset progress?", text, ("Erase", self.session.reset_progress))

    def _export(self) -> None:
        name = f"tictactoe-progress-{date.today()}.json"
        try:
            place = self.session.platform.download(name, self.session.store.export())
        except OSError as error:
            show_dialog(
                self.session, "Not exported", f"The file cannot be written: {error.strerror}."
            )
            return
        if self.session.store.unreadable:
            text = "It has only what you have just played, as your saved progress cannot be read."
            show_dialog(self.session, "Partly exported", text)
        elif place:
            show_dialog(self.session, "Exported", f"All your progress is in {place}")

    def _import(self) -> None:
        if page := self.session.platform.page:
            page.choose_file()
        else:  # pygame has no way to choose a file
            text = "Drop a file of progress on this window, on any screen. It is added to your own."
            show_dialog(self.session, "Import", text)

    def _buttons(self) -> list[Control]:
        return [
            Control("Export", self._export),
            Control("Import", self._import),
            Control("Reset progress", self._ask_to_reset),
            self.exit_button(),
        ]

    def controls(self) -> list[Control]:
        session = self.session
        volume = f"{session.settings.volume}%"
        if session.muted:
            volume += " (muted)"
        music = f"{session.settings.music_volume}%"
        if not session.settings.music_volume:
            music = "Off"
        elif session.muted or not session.settings.volume:
            music += " (muted)"
        full_screen = choice(
            "Full screen", _on_or_off(session.fullscreen), lambda step: session.toggle_fullscreen()
        )
        rows = [
            choice("Volume", volume, partial(self._turn_volume, "volume")),
            choice("Music", music, partial(self._turn_volume, "music_volume")),
            *([full_screen] if session.platform.can_fill_screen else []),
            *(
                choice(
                    title, _on_or_off(getattr(session.settings, name)), partial(self._flip, name)
                )
                for title, name in _SWITCHES.items()
            ),
        ]
        for row, area in zip(rows, self.layout.settings(len(rows)), strict=True):
            row.area = area
        return rows + in_row(self.layout.page.buttons, self._buttons(), 220)

    def paint(self, canvas: Canvas) -> None:
        self.paint_heading(canvas)
