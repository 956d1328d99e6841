"""The four recursions as a textbook prints them, and the tools that run them in other ways.

Each is one plain function that scores from X's side. They suit any board whose games always end.
"""

from typing import Literal

Recursion = Literal["minimax", "alpha_beta", "count_leaves", "weighted_sum"]
