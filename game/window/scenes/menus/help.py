"""The rules and the keys on one screen. With less room, one topic at a time and no keys."""

from math import ceil

from game.boards import BOARDS, Board
from game.window.boards.demo import Demo
from game.window.boards.grid_view import Notes
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.drawing.theme import Colour, Palette
from game.window.layout.places import THUMB
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, choice, draw_keycap, in_row

_THE_BAR = (
    "The verdict assumes best play. The bar under it says what it counts, and a hatched share is "
    "one that your rival will never allow."
)
_TAPPING = "On Ultimate, and wherever cells are small, a first tap aims and a second places."
_KEYS = (
    ("1 - 9", "A cell; Ultimate may need its board first"),
    ("Keypad", "The cell in the same place"),
    ("h8", "A cell of a lettered grid"),
    ("H H", "There, press a shortcut twice"),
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


def _topics(palette: Palette) -> list[tuple[str, str, Colour]]:
    """The title, the text and the colour of each board's rules, and then of the bar."""
    boards = [(board.title, board.rules, palette.of_hue(board.hue)) for board in BOARDS.values()]
    return [*boards, ("The bar", _THE_BAR, palette.gold)]


class HelpScene(Scene):
    """It opens over any scene."""

    def __init__(self, session: Session, board: Board | None) -> None:
        """Where it shows one topic at a time, it opens at the rules of `board`."""
        super().__init__(session)
        self._topic = list(BOARDS).index(board.name) if board and board.name in BOARDS else 0
        self._pictures: dict[int, Demo] = {}  # by topic

    @property
    def headline(self) -> str:
        return "How to play"

    def _turn(self, step: int) -> None:
        self._topic = (self._topic + step) % (len(BOARDS) + 1)

    def toggle_help(self) -> None:
        self.scenes.pop()

    def controls(self) -> list[Control]:
        back = Control("Back", self.scenes.pop, shortcut=Shortcut.BACK, lit=True)
        controls = in_row(self.layout.page.buttons, [back])
        if area := self.layout.topic_chooser:
            title, _, _ = _topics(self.session.canvas.palette)[self._topic]
            controls = [*in_row(area, [choice("Topic", title, self._turn)], area.w), *controls]
        return controls

    def paint(self, canvas: Canvas) -> None:
        self.paint_heading(canvas)
        if self.layout.topic_chooser:
            self._paint_topic(canvas, self.layout.page.body.cut_top(THUMB, 8)[1])
            return
        body = self.layout.page.body.inset(0, 4)
        rules, keys = (
            body.rows(2, 14)
            if canvas.layout.portrait
            else body.middle(min(body.w, 1100)).columns(2, 16)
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
        inside, topics = area.inset(18, 12), _topics(canvas.palette)
        heights = [12 + 22 * ceil(8.6 * len(text) / (inside.w - 110)) for _, text, _ in topics]
        for (title, text, colour), row in zip(topics, inside.rows(heights, 4), strict=True):
            heading, words = row.cut_left(100, 10)
            canvas.text(title, heading, 21, colour, "neon", LEFT)
            canvas.text(text, words, 17, align=LEFT)

    def _paint_topic(self, canvas: Canvas, area: Area) -> None:
        palette, inside = canvas.palette, area.inset(16, 12)
        _, text, colour = _topics(palette)[self._topic]
        canvas.panel(area, colour)
        picture, words = (
            inside.rows((3, 2), 12) if canvas.layout.portrait else inside.columns((1, 2), 16)
        )
        if self._topic < len(BOARDS):
            if self._topic not in self._pictures:
                self._pictures[self._topic] = Demo(list(BOARDS.values())[self._topic])
                self._pictures[self._topic].view.update(1)  # so that its marks are complete
            self._pictures[self._topic].view.draw(canvas, picture.square(0.94), Notes())
        else:
            shares = [(0.4, palette.x), (0.25, palette.draws), (0.35, palette.o)]
            canvas.bar(picture.middle(picture.w, 22), shares, hollow=1)
        rules, tapping = words.rows((2, 1))
        canvas.text(text, rules, 18)
        canvas.text(_TAPPING, tapping, 14, palette.quiet)
