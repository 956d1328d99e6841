"""The route of a run: ten steps drawn from a seed, each with a safer and a richer stage.

The daily run must be the same for everyone. Of `Random`'s methods only `random` is promised to give
the same numbers on every version of Python, so no other is used here.
"""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from game.arcade.catalogue import ORIENTATIONS, Entry, catalogue
from game.arcade.stage import Reward, Stage


class _Band(NamedTuple):
    """The least and the greatest `Entry.risk` of an offer."""

    low: float
    high: float


# For each step, the limits on the risk of the safer offer and of the richer one.
_STEPS = (
    (_Band(0.00, 0.05), _Band(0.07, 0.13)),
    (_Band(0.01, 0.07), _Band(0.09, 0.15)),
    (_Band(0.02, 0.10), _Band(0.12, 0.20)),
    (_Band(0.14, 0.35), _Band(0.45, 0.60)),
    (_Band(0.42, 0.58), _Band(0.60, 0.68)),
    (_Band(0.56, 0.64), _Band(0.66, 0.75)),
    (_Band(0.59, 0.67), _Band(0.68, 0.78)),
    (_Band(0.60, 0.69), _Band(0.71, 0.80)),
    (_Band(0.62, 0.71), _Band(0.73, 0.86)),
    (_Band(0.62, 0.72), _Band(0.74, 0.91)),
)
_LAST_STEP = len(_STEPS) - 1

# To keep a run varied, the entry with the lowest cost is offered. It pays for each of its traits
# that earlier offers of the run have. The first number is paid once. The other three are paid for
# each such offer: in the same step, in the step before, and in any earlier step.
_COSTS = {
    "board": (30, 1000, 40, 5),
    "twist": (15, 50, 16, 1),
    "opponent": (15, 4, 2, 1),
    "size": (0, 30, 4, 3),
}
_RANDOM_COST = 30  # up to this much is added by chance, so that runs differ

_HIGH_RISK = 0.45  # from here on even the safer offer has a danger of 2
_WIDE_GAP = 0.25  # a richer offer that is this much riskier gets 2 more danger, not 1

_LIFE_STEPS = range(2, 8)  # the richer offer pays a life at one of these steps
_PERKS: tuple[Reward, ...] = ("hint", "undo", "time")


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
    for step, bands in enumerate(_STEPS):
        steps.append([])
        for band in bands:
            pool = [index for index in _pool(band, step == _LAST_STEP) if index not in barred]
            trait_costs = _trait_costs(steps)
            costs = {
                index: sum(trait_costs.get(trait, 0) for trait in entries[index].traits)
                + _RANDOM_COST * rng.random()
                for index in pool
            }
            chosen = min(pool, key=costs.__getitem__)
            barred |= {chosen, *entries[chosen].clashes}
            steps[-1].append(entries[chosen])
    return steps


@cache
def _pool(band: _Band, against_master: bool) -> list[int]:
    """The indices of the entries that suit an offer."""
    return [
        index
        for index, entry in enumerate(catalogue())
        if band.low <= entry.risk <= band.high
        and (entry.stage.opponent == "master") == against_master
    ]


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
