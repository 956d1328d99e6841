"""The settings."""

from functools import partial

from game.window.drawing.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, choice, in_row
from game.window.widgets.layout import draw_heading, page

_SWITCHES = {
    "Reduced motion": "reduced_motion",
    "High contrast": "high_contrast",
    "Odds bar": "odds_bar",
    "Arcade clock": "move_clock",
}


def _on_or_off(on: bool) -> str:
    return "On" if on else "Off"


class SettingsScene(Scene):
    """A row for each setting, and the way to erase all progress."""

    floor = True

    @property
    def headline(self) -> str:
        return "Settings"

    def _turn_volume(self, name: str, step: int) -> None:
        percent = getattr(self.session.settings, name) + 10 * step
        self.session.adjust(**{name: min(100, max(0, percent))})

    def _flip(self, name: str, step: int) -> None:
        self.session.adjust(**{name: not getattr(self.session.settings, name)})

    def _ask_to_reset(self) -> None:
        text = (
            "Your records, medals, scores, daily runs, solved puzzles and all games in progress "
            "are erased. Settings stay."
        )
        self.go.dialog("Reset progress?", text, ("Erase", self.session.reset_progress))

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
        rows = [
            choice("Volume", volume, partial(self._turn_volume, "volume")),
            choice("Music", music, partial(self._turn_volume, "music_volume")),
            choice(
                "Full screen",
                _on_or_off(session.fullscreen),
                lambda step: session.toggle_fullscreen(),
            ),
            *(
                choice(
                    title, _on_or_off(getattr(session.settings, name)), partial(self._flip, name)
                )
                for title, name in _SWITCHES.items()
            ),
        ]
        places = page(session.canvas.stage)
        for row, area in zip(rows, places.body.middle(640, 480).rows(len(rows), 14), strict=True):
            row.area = area
        return rows + in_row(
            places.buttons, [Control("Reset progress", self._ask_to_reset), self.exit_button()], 220
        )

    def paint(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.headline)
