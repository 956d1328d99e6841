"""The hint that `analyze` prints, which it does only on a larger grid."""

from game.coach.adviser import Hint
from game.coach.line_adviser import LineAdviser

__all__ = ["Hint", "hint"]

hint = LineAdviser().hint
