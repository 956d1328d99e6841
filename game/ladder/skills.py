"""The numbers of every level. Each board's strongest opponent stands above its last row.

They are tuned so that a level scores about 68% against the one below. After a change here or in an
engine, measure the ratings again with `tools/ratings.py`.
"""

from functools import partial

from game.engine import levels
from game.engine.levels import LookAhead, Skill
from game.seats import Computer

_NAMES = "Chick Mouse Frog Hare Pig Koala Cat Ram Fox Owl Stag Bull Wolf Bear Lion Tiger"
_BEGINNERS = 2  # only so many of the lowest levels can miss a win on the spot
_CARELESS = 0.03  # from this oversight up, a player will notice it

# Each row is a depth, an oversight and a noise: see `Skill`.
Table = tuple[tuple[float, float, float], ...]

CLASSIC: Table = (
    (1, 1, 1.5),
    (1.5, 0.3, 1.2),
    (1.85, 0.22, 1.3),
    (3, 0.05, 0.75),
    (4.8, 0.002, 0.5),
)
MISERE: Table = (
    (1, 3, 3),
    (1.8, 0.2, 1),
    (3.6, 0.03, 1),
    (5.1, 0.004, 1),
    (6.5, 0, 1),
    (8.2, 0, 1),
)
VANISHING: Table = (
    (1, 1, 1.5),
    (1.5, 0.3, 1.2),
    (1.7, 0.2, 1.2),
    (2.3, 0.09, 1),
    (3.3, 0.03, 1),
    (4.6, 0.007, 1),
    (6.2, 0.001, 1),
    (7.2, 0, 1),
    (8, 0, 1),
    (10.9, 0, 1),
    (11.8, 0, 1),
    (12.4, 0, 1),
)
ULTIMATE: Table = (
    (1, 1, 2),
    (1, 0.35, 1.05),
    (1, 0.13, 0.62),
    (1.22, 0.1, 0.5),
    (1.5, 0.1, 0.5),
    (1.78, 0.07, 0.5),
    (2, 0.04, 0.45),
    (2.2, 0.01, 0.25),
    (3.1, 0, 0.14),
    (4.3, 0, 0.09),
    (5.7, 0, 0.06),
    (7.3, 0, 0.04),
    (9.3, 0, 0.02),
    (11.2, 0, 0.01),
)
FOUR: Table = (
    (1, 1, 2),
    (1.5, 0.6, 1.8),
    (1.7, 0.45, 1.7),
    (2.2, 0.25, 1.4),
    (2.7, 0.15, 1.25),
    (3.2, 0.08, 1.05),
    (3.75, 0.045, 1),
    (4.12, 0.012, 1),
    (4.7, 0.005, 1.15),
)
FIVE: Table = (
    (1, 1, 2),
    (1.7, 0.5, 1.7),
    (1.85, 0.47, 1.65),
    (2.45, 0.22, 1.32),
    (3, 0.11, 1),
    (3.55, 0.062, 0.75),
    (3.95, 0.035, 0.56),
    (4.05, 0.014, 0.41),
    (4.4, 0.005, 0.35),
    (4.8, 0.002, 0.5),
    (5, 0, 0.45),
    (5.8, 0, 0.3),
    (7, 0, 0.25),
    (8.3, 0, 0.2),
    (9.6, 0, 0.16),
    (11, 0, 0.12),
)


def levels_of(table: Table, look_ahead: LookAhead) -> tuple[Computer, ...]:
    """An opponent for each row, the weakest first."""
    computers = []
    for number, (name, row) in enumerate(zip(_NAMES.split(), table, strict=False), start=1):
        skill = Skill(*row, misses_wins=number <= _BEGINNERS)
        strategy = partial(levels.play, look_ahead, skill)
        id, motto = f"level{number}", _motto(skill)
        computers.append(Computer(id, name, motto, strategy=strategy, quick=True))
    return tuple(computers)


def _motto(skill: Skill) -> str:
    if skill.misses_wins:
        return "Has just learnt the rules"
    if skill.oversight >= _CARELESS:
        return "Overlooks some lines"
    return "Seldom misses a threat" if skill.oversight else "Sees every line, and plans"
