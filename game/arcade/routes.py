"""The route of a run: ten steps drawn from a seed, each with a safer and a richer stage.

Each offer is a stage of the catalogue, rotated or reflected. The draw favours stages whose risks
are near the step's aim, and the boards, twists and opponents that the run has had least. A saved
run keeps its whole route, so a change here or in the catalogue alters only new runs.

The daily run must be the same for everyone. Of `Random`'s methods only `random` is promised to give
the same numbers on every version of Python, so no other is used here.
"""

from dataclasses import replace
from functools import cache
from math import isqrt
from random import Random
from typing import NamedTuple

from game.arcade.catalogue import ORIENTATIONS, Entry, catalogue
from game.arcade.stage import Reward, Stage


class _Aim(NamedTuple):
    """The risk that an offer should have for each simulated player, in percent."""

    novice: int
    thinker: int


# For each step, the aims of the safer offer and of the richer one.
_STEPS = (
    (_Aim(11, 0), _Aim(26, 0)),
    (_Aim(23, 0), _Aim(38, 0)),
    (_Aim(27, 0), _Aim(52, 0)),
    (_Aim(36, 7), _Aim(68, 8)),
    (_Aim(46, 21), _Aim(82, 18)),
    (_Aim(52, 28), _Aim(95, 26)),
    (_Aim(56, 36), _Aim(100, 34)),
    (_Aim(60, 46), _Aim(100, 44)),
    (_Aim(63, 50), _Aim(100, 58)),
    (_Aim(66, 52), _Aim(100, 60)),
)
_LAST_STEP = len(_STEPS) - 1
_PLAIN_STEPS = 2  # the first steps offer only stages that need no explaining

_REACH = 20  # percentage points; how far an offer's risks may be from its aim, if any is so near
_LEAST_GAP = 0.03  # by which the richer offer is the riskier
_MOST_SAFER_RISK = 0.7  # so that a riskier stage can always be found

# To keep a run varied, the entry with the lowest cost is offered. It pays for each of its traits
# that earlier offers of the run have. The first number is paid once. The other three are paid for
# each such offer: in the same step, in the step before, and in any earlier step.
_COSTS = {
    "board": (30, 1000, 120, 8),
    "twist": (0, 50, 4, 0),
    "opponent": (0, 15, 2, 0),
    "goal": (20, 0, 25, 10),
    "size": (0, 30, 0, 0),
}
_MISS_COST = 2  # for each percentage point that it is from the aim
_RANDOM_COST = 80  # up to this much is added by chance, so that runs differ

_HIGH_RISK = 0.45  # from here on even the safer offer has a danger of 2
_WIDE_GAP = 0.25  # a richer offer that is this much riskier gets 2 more danger, not 1

_LIFE_STEPS = range(2, 8)  # the richer offer pays a life at one of these steps
_PERKS: tuple[Reward, ...] = ("hint", "undo", "time", "hint", "undo")  # clocks are needed least


def route(seed: int) -> list[list[Stage]]:
    """Ten steps, each `[safer, richer]`. Both stages of the last are against Master."""
    rng = Random(2 * seed if seed >= 0 else -2 * seed - 1)  # Random alone would drop the sign
    rewards = _rewards(rng)
    steps = []
    for step, (safer, richer) in enumerate(_choose_entries(rng)):
        danger = 2 if safer.risk >= _HIGH_RISK else 1
        more_danger = min(3, danger + (2 if richer.risk - safer.risk >= _WIDE_GAP else 1))
        steps.append(
            [
                _offer(safer, danger, _points(step, danger), "", rng),
                _offer(richer, more_danger, _points(step, more_danger), rewards[step], rng),
            ]
        )
    return steps


def _offer(entry: Entry, danger: int, points: int, reward: Reward, rng: Random) -> Stage:
    return replace(
        entry.turned(_randrange(ORIENTATIONS, rng)), danger=danger, points=points, reward=reward
    )


def _points(step: int, danger: int) -> int:
    """From 1,000 to 6,000, in round figures."""
    return 1000 + 200 * step + (danger - 1) * (700 + 100 * step)


def _rewards(rng: Random) -> list[Reward]:
    """What the richer offer of each step pays: one life, and otherwise the perks in turn."""
    first = _randrange(len(_PERKS), rng)
    rewards = [_PERKS[(first + step) % len(_PERKS)] for step in range(_LAST_STEP - 1)]
    rewards.insert(_LIFE_STEPS[_randrange(len(_LIFE_STEPS), rng)], "life")
    return [*rewards, ""]  # nothing can be spent once the run is over


def _choose_entries(rng: Random) -> list[list[Entry]]:
    """Fill each offer with the entry of the right risk that is least like those chosen so far."""
    entries = catalogue()
    steps: list[list[Entry]] = []
    barred: set[int] = set()
    for step, aims in enumerate(_STEPS):
        steps.append([])
        for aim in aims:
            low, high = (steps[-1][0].risk + _LEAST_GAP, 1) if steps[-1] else (0, _MOST_SAFER_RISK)
            misses = _misses(step, aim)
            free = [n for n in misses if n not in barred and low <= entries[n].risk <= high]
            pool = [index for index in free if misses[index] <= _REACH] or free[:1]
            trait_costs = _trait_costs(steps)
            costs = {
                index: sum(trait_costs.get(trait, 0) for trait in entries[index].traits)
                + _MISS_COST * misses[index]
                + _RANDOM_COST * rng.random()
                for index in pool
            }
            chosen = min(pool, key=costs.__getitem__)
            barred |= {chosen, *entries[chosen].clashes}
            steps[-1].append(entries[chosen])
    return steps


@cache
def _misses(step: int, aim: _Aim) -> dict[int, int]:
    """The index of each entry that a step may offer, and how far it is from the aim; nearest first.

    The distances are whole numbers, so that every machine finds the same.
    """
    misses = {
        index: isqrt(
            (round(100 * entry.novice_risk) - aim.novice) ** 2
            + (round(100 * entry.thinker_risk) - aim.thinker) ** 2
        )
        for index, entry in enumerate(catalogue())
        if (entry.stage.opponent == "master") == (step == _LAST_STEP)
        and (entry.plain or step >= _PLAIN_STEPS)
    }
    return dict(sorted(misses.items(), key=lambda item: item[1]))


def _trait_costs(steps: list[list[Entry]]) -> dict[tuple[str, str], int]:
    """What each trait would cost in the next offer of the last of these steps."""
    costs: dict[tuple[str, str], int] = {}
    for steps_ago, offers in enumerate(reversed(steps)):
        for entry in offers:
            for trait in entry.traits:
                once, *again = _COSTS[trait[0]]
                costs[trait] = costs.get(trait, once) + again[min(steps_ago, 2)]
    return costs


def _randrange(count: int, rng: Random) -> int:
    return int(count * rng.random())
