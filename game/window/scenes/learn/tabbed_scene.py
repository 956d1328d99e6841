"""What the game tree and Step through share: tabs, and a search that must end before they show."""

from abc import abstractmethod
from math import inf
from typing import Generic, TypeVar

from game.engine.thinking import Job
from game.window.commands import Key, Shortcut
from game.window.drawing.canvas import Canvas
from game.window.pacing import LONG_SLICE
from game.window.scenes.scene import Scene

T = TypeVar("T")


class TabbedScene(Scene, Generic[T]):
    """It shows only `WAIT_MESSAGE` until `search` is done."""

    WAIT_MESSAGE: str
    search: Job[T]

    @property
    def searching(self) -> bool:
        """Whether there is nothing to show yet."""
        return not self.search.done

    @abstractmethod
    def paint_body(self, canvas: Canvas) -> None:
        """Draw what the search has found."""

    def key(self, key: Key) -> None:
        if key is not Shortcut.BACK:
            self.search.advance(inf)  # a key that is typed ahead must not be lost
        super().key(key)

    def update(self, dt: float) -> bool:
        self.search.advance(LONG_SLICE)
        return not self.searching

    def paint(self, canvas: Canvas) -> None:
        page, font, palette = self.layout.tabbed_page, self.layout.font, canvas.palette
        canvas.text(self.headline, page.heading, font(40), palette.grid, "neon", page.align)
        if self.searching:
            canvas.text(self.WAIT_MESSAGE, page.body.inset(16), font(24), palette.quiet)
        else:
            self.paint_body(canvas)
