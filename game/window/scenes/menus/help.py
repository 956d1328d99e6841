"""The help for the screen underneath: its topics and its keys. A phone shows one at a time."""

from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.help.topics import Topic
from game.window.layout.places import THUMB
from game.window.scenes.scene import Scene
from game.window.session import Session, ToHelp
from game.window.widgets.controls import Control, choice, draw_keycap, in_row

_TALLEST_TOPIC, _TALLEST_KEY = 150, 40


class HelpScene(Scene):
    """It opens over any scene."""

    def __init__(self, session: Session, wanted: ToHelp) -> None:
        super().__init__(session)
        self._topics, self._index = wanted.topics, 0
        control, alt = ("Cmd", "Option") if session.platform.mac_keyboard else ("Ctrl", "Alt")
        self._keys = [
            *((key, meaning.replace("Ctrl", control)) for key, meaning in wanted.keys),
            ("Arrows", "Move the focus; so does Tab"),
            ("Enter", "Press what has the focus"),
            ("M", "Mute"),
            ("F11", f"Full screen; so does {alt}+Enter"),
            ("Esc", "Go back"),
        ]

    @property
    def headline(self) -> str:
        return "Help"

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._topics)

    def toggle_help(self) -> None:
        self.scenes.pop()

    def controls(self) -> list[Control]:
        back = Control("Back", self.scenes.pop, shortcut=Shortcut.BACK, lit=True)
        controls = in_row(self.layout.page.buttons, [back])
        if (area := self.layout.topic_chooser) and len(self._topics) > 1:
            chooser = choice("Topic", self._topics[self._index].title, self._turn)
            chooser.detail = f"{self._index + 1} of {len(self._topics)}"
            controls = [*in_row(area, [chooser], area.w), *controls]
        return controls

    def paint(self, canvas: Canvas) -> None:
        self.paint_heading(canvas)
        body = self.layout.page.body
        if self.layout.topic_chooser:
            self._paint_one_topic(canvas, body.cut_top(THUMB, 8)[1] if self._topics[1:] else body)
            return
        if self.layout.portrait:
            topics, keys = body.rows((5, 3), 14)
        else:
            topics, keys = body.middle(min(body.w, 1160)).columns((2, 1), 14)
        topics = topics.middle(topics.w, min(topics.h, _TALLEST_TOPIC * len(self._topics)))
        for topic, row in zip(self._topics, topics.rows(len(self._topics), 8), strict=True):
            _paint_topic(canvas, topic, row)
        self._paint_keys(canvas, keys)

    def _paint_keys(self, canvas: Canvas, area: Area) -> None:
        columns = area.inset(14, 10).columns(2 if self.layout.portrait else 1, 10)
        count = -(-len(self._keys) // len(columns))
        height = min(columns[0].h, _TALLEST_KEY * count)
        canvas.panel(area.middle(area.w, height + 20))
        rows = [row for column in columns for row in column.middle(column.w, height).rows(count)]
        for (key, meaning), row in zip(self._keys, rows, strict=False):
            cap, words = row.cut_left(72, 10)
            draw_keycap(canvas, key, cap.middle(cap.w, 26))
            canvas.text(meaning, words, 17, align=LEFT)

    def _paint_one_topic(self, canvas: Canvas, area: Area) -> None:
        topic, inside = self._topics[self._index], area.inset(16, 12)
        canvas.panel(area, canvas.palette.grid)
        picture, words = inside.rows(2, 12) if self.layout.portrait else inside.columns((1, 2), 16)
        topic.picture(canvas, picture.square(0.86))
        canvas.text(topic.text, words, 18)


def _paint_topic(canvas: Canvas, topic: Topic, area: Area) -> None:
    canvas.panel(area)
    picture, words = area.inset(14, 5).cut_left(min(96, area.h - 16), 16)
    topic.picture(canvas, picture.square())
    height = min(words.h, 30 + canvas.height_of(topic.text, words.w, 18))
    title, text = words.middle(words.w, height).cut_top(min(30, 0.36 * words.h))
    canvas.text(topic.title, title, 22, canvas.palette.gold, "bold", LEFT)
    canvas.text(topic.text, text, 18, align=LEFT)
