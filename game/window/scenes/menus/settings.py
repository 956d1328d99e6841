"""The settings."""

from functools import partial

from game.rules.errors import GameError
from game.storage.format import FILE_NAME, MAX_BYTES, encode, summary
from game.window.drawing.canvas import Canvas
from game.window.platform import WebPage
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
    """A row for each setting, and the ways to erase progress or, in a browser, to move it."""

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
        show_dialog(self.session, "Reset progress?", text, ("Erase", self.session.reset_progress))

    def _export(self, web_page: WebPage) -> None:
        self.session.store.refresh()
        web_page.download(FILE_NAME, encode(self.session.progress))

    def _import(self, data: bytes) -> None:
        try:
            faults = self.session.store.add_file(data)
        except GameError as error:
            show_dialog(
                self.session,
                "Not imported",
                f"That file cannot be added: {error}. Nothing changed.",
            )
            return
        left_out = f" A part was left out: {summary(faults)}." if faults else ""
        show_dialog(
            self.session, "Imported", f"The progress in that file is added to your own.{left_out}"
        )

    def _buttons(self) -> list[Control]:
        buttons = [Control("Reset progress", self._ask_to_reset), self.exit_button()]
        if web_page := self.session.platform.page:
            choose = partial(web_page.choose_file, MAX_BYTES + 1, self._import)
            buttons[:0] = [
                Control("Export", partial(self._export, web_page)),
                Control("Import", choose),
            ]
        return buttons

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
        for row, area in zip(rows, self.layout.settings(len(rows)), strict=True):
            row.area = area
        return rows + in_row(self.layout.page.buttons, self._buttons(), 220)

    def paint(self, canvas: Canvas) -> None:
        self.paint_heading(canvas)
