"""What the coach knows about one kind of board."""

from dataclasses import dataclass

from game.coach.fork_lines import fork_lines
from game.coach.hints import Hint, hint
from game.engine.analysis import Analysis
from game.rules.grid import Line
from game.rules.position import Position


@dataclass(frozen=True)
class Adviser:
    """Explains moves."""

    def hint(self, analysis: Analysis) -> Hint:
        """The advice for an unfinished position."""
        return hint(analysis)

    def fork_lines(self, position: Position, move: int) -> list[Line]:
        """The cells of each threat that the move makes, if it is a fork; else none."""
        return fork_lines(position, move)
