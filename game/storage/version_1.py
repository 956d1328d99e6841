"""Version 1 of the save, as version 2. Its runs had no route, but ten fixed stages."""

from typing import Any, Literal

from game.arcade.run import MOST_MULTIPLIER
from game.arcade.stage import Stage
from game.rules.position import Mark

# The board, the opponent, the goal, who starts, and the seconds for a move.
_STAGES: tuple[tuple[str, str, Literal["win", "draw"], Mark, int], ...] = (
    ("classic", "random", "win", "X", 15),
    ("classic", "naive", "win", "O", 15),
    ("classic", "blocker", "win", "X", 15),
    ("classic", "weighted", "win", "X", 15),
    ("classic", "odds", "win", "X", 10),
    ("classic", "perfect", "draw", "O", 15),
    ("misere", "blocker", "win", "O", 20),
    ("vanishing", "blocker", "win", "X", 20),
    ("ultimate", "blocker", "win", "X", 30),
    ("ultimate", "planner", "win", "X", 45),
)
_TIPS = (
    "It has no plan. Make a line before it trips on one.",
    "It starts, and ignores you. Mind the bottom right.",
    "It blocks one threat. Can it block two at once?",
    "Open in a corner, then take the opposite one.",
    "Numbers hide traps: try opposite corners again.",
    "Open in the centre, or else in a corner. Answer opposite corners with an edge.",
    "Keep your marks apart, and leave it only bad cells.",
    "A fading mark is about to stop blocking you.",
    "Think about where each move sends it.",
    "Give up a small board to win one that makes a line.",
)


def ladder() -> list[list[Stage]]:
    """A route with a single offer at each step."""
    return [
        [Stage(board, rival, goal, first, "", clock, "", tip, 1 + step // 4, 500 * (step + 1))]
        for step, ((board, rival, goal, first, clock), tip) in enumerate(
            zip(_STAGES, _TIPS, strict=True)
        )
    ]


def migrate(document: dict[str, Any]) -> None:
    """Version 1 had room for one game, one practice game and one run, where now there are lists."""
    for old, new in (("game", "games"), ("practice_game", "games"), ("run", "runs")):
        if isinstance(document.get(new, []), list) and (item := document.pop(old, None)):
            if old == "practice_game" and isinstance(item, dict):
                item["practice"] = True
            if old == "run" and isinstance(item, dict) and type(item.get("streak")) is int:
                # Version 1's streak of cleared stages becomes a multiplier, which pays more.
                item["multiplier"] = min(1 + item.pop("streak"), MOST_MULTIPLIER)
            document.setdefault(new, []).append(item)
