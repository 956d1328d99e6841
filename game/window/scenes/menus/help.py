"""The rules and the keys on one screen."""

from math import ceil

from game.boards import BOARDS
from game.window.boards.views import hue_of
from game.window.commands import Shortcut
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, draw_keycap, in_row
from game.window.widgets.layout import draw_heading, page

_THE_BAR = (
    "The verdict assumes best play. The bar under it says what it counts, and a hatched share is "
    "one that your rival will never allow."
)
_KEYS = (
    ("1 - 9", "A cell; Ultimate may need its board first"),
    ("Keypad", "The cell in the same place"),
    ("Arrows", "Move the focus; so does Tab"),
    ("Enter", "Press what has the focus"),
    ("U", "Undo; so does {control}+Z"),
    ("R", "Redo"),
    ("N", "Restart"),
    ("H", "Hint"),
    ("C", "Coach on or off"),
    ("T", "Game tree"),
    ("V", "Review a finished game"),
    ("P", "Pause the arcade"),
    ("M", "Mute"),
    ("F11", "Full screen; so does {alt}+Enter"),
    ("Esc", "Go back"),
)


class HelpScene(Scene):
    """It opens over any scene."""

    @property
    def headline(self) -> str:
        return "How to play"

    def controls(self) -> list[Control]:
        return in_row(
            page(self.session.canvas.stage).buttons,
            [Control("Back", self.go.back, shortcut=Shortcut.BACK, lit=True)],
        )

    def paint(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.headline)
        body = page(canvas.stage).body.inset(0, 4)
        rules, keys = (
            body.rows(2, 14) if canvas.portrait else body.middle(min(body.w, 1100)).columns(2, 16)
        )
        self._paint_rules(canvas, rules)
        canvas.panel(keys)
        control, alt = ("Cmd", "Option") if self.session.platform.mac_keyboard else ("Ctrl", "Alt")
        for (key, meaning), row in zip(_KEYS, keys.inset(20, 14).rows(len(_KEYS)), strict=True):
            cap, words = row.cut_left(70, 14)
            draw_keycap(canvas, key, cap.middle(cap.w, 26))
            text = meaning.format(control=control, alt=alt)
            canvas.text(text, words.middle(words.w, 26), 18, align=LEFT)

    def _paint_rules(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area)
        palette, inside = canvas.palette, area.inset(18, 12)
        topics = [
            (board.title, board.rules, palette.of_hue(hue_of(board.empty)))
            for board in BOARDS.values()
        ]
        topics.append(("The bar", _THE_BAR, palette.gold))
        heights = [12 + 22 * ceil(8.6 * len(text) / (inside.w - 110)) for _, text, _ in topics]
        for (title, text, colour), row in zip(topics, inside.rows(heights, 4), strict=True):
            heading, words = row.cut_left(100, 10)
            canvas.text(title, heading, 21, colour, "neon", LEFT)
            canvas.text(text, words, 17, align=LEFT)
