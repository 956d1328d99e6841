"""A minute's lesson on Ultimate's sending rule: four tasks, each done with one move."""

from collections.abc import Callable
from typing import NamedTuple

from game.boards import BOARDS
from game.rules.notation import Game
from game.rules.ultimate import Ultimate, board_in_words
from game.storage.progress import Progress

BOARD = BOARDS["ultimate"]

_BOTTOM_LEFT = 6


class Task(NamedTuple):
    """Something to do after some moves, and what to say about the try."""

    moves: str
    headline: str
    instruction: str
    is_done: Callable[[Ultimate], bool]  # given the position after the player's move
    lesson: str  # {sent} is the board that the move sends O to
    nudge: str = ""

    @property
    def game(self) -> Game:
        """The moves before the player's."""
        return BOARD.game(self.moves)

    def comment(self, after: Ultimate) -> str:
        """The lesson if the move did the task, and otherwise a nudge."""
        sent = "any open board" if after.target is None else board_in_words(after.target)
        return (self.lesson if self.is_done(after) else self.nudge).format(sent=sent)


TASKS = (
    Task(
        "",
        "Take any cell",
        "Ultimate is nine small boards. Take any cell, and watch which board lights up.",
        lambda after: True,
        "You sent O to {sent}. Your cell's place in its small board picks your rival's board.",
    ),
    Task(
        "5.3 3.8",
        "Send O away",
        "O took a bottom cell, so you must play in the bottom board. Send O to the bottom left.",
        lambda after: after.target == _BOTTOM_LEFT,
        "A bottom left cell sends O to the bottom left board. Each move picks your rival's board.",
        "That sends O to {sent}. Try the bottom left cell of the lit board.",
    ),
    Task(
        "5.1 1.5 5.2 2.5",
        "Win a board",
        "Three in a row wins a small board. O has sent you to the centre one: win it.",
        lambda after: "X" in after.boards,
        "That board is yours, and closed. Whoever is sent to a closed board may play anywhere.",
        "That leaves the board open. Complete your row of three.",
    ),
    Task(
        "4.1 1.4 4.2 2.4 4.3 3.5 5.7 7.5 5.8 8.5 5.9 9.6 6.3 3.6 6.9 9.4",
        "Win the game",
        "O sent you to a closed board, so any open one will do. Win a third board in a row.",
        lambda after: after.outcome is not None,
        "Three boards in a row win the game. Before each move, look at where it sends your rival.",
        "You have the left and centre boards. One move wins the right one.",
    ),
)


def is_wanted(progress: Progress) -> bool:
    """Whether to offer the lesson: the player has neither taken it nor finished a game."""
    return not (progress.lesson_done or progress.has_played(BOARD))
