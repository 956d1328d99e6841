"""Four recursions as a textbook prints them. Start with `minimax`.

Each scores from X's side, and suits any board whose games always end.
"""

from typing import Literal

Recursion = Literal["minimax", "alpha_beta", "count_leaves", "weighted_sum"]
