"""The scene manager: which screen is on show.

A *scene* is one screen, such as the title, a game or its result. The open scenes form a stack.
Only the top one is drawn and gets the player's clicks, and the others wait under it:

    start         [Title]
    Play          [Title, Play]              push
    the game ends [Title, Result]            replace
    Review        [Title, Result, Review]    push
    Back          [Title, Result]            pop
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.window.scenes.scene import Scene


class SceneManager:
    """The stack of scenes. The title screen is at the bottom, and never leaves it."""

    def __init__(self) -> None:
        self._stack: list[Scene] = []

    @property
    def scene(self) -> "Scene":
        """The scene on top."""
        return self._stack[-1]

    @property
    def covered(self) -> "list[Scene]":
        """The scenes under it."""
        return self._stack[:-1]

    @property
    def at_title(self) -> bool:
        """Whether there is no scene to go back to."""
        return len(self._stack) == 1

    @property
    def next_to_title(self) -> bool:
        """Whether going back leads to the title screen."""
        return len(self._stack) == 2

    def push(self, scene: "Scene") -> None:
        """Open a scene over the current one.

        Play can open the game tree, which can open Play again, without end. To keep the stack
        short, every earlier scene of the same class is closed, except the first.
        """
        if self._stack:
            self.scene.suspend()
        for alike in [each for each in self._stack if type(each) is type(scene)][1:]:
            self._stack.remove(alike)
            alike.close()
        self._stack.append(scene)

    def pop(self) -> None:
        """Close the current scene, and go back to the one under it."""
        self.scene.suspend()
        self._stack.pop().close()

    def replace(self, scene: "Scene") -> None:
        """Close the current scene, and open another in its place."""
        self.pop()
        self._stack.append(scene)

    def pop_to_title(self) -> None:
        """Close every scene but the title screen."""
        self.scene.suspend()
        while not self.at_title:
            self._stack.pop().close()
