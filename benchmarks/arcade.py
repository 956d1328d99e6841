"""Send the simulated players through arcade runs, and print how far they get and how long it takes.

    python benchmarks/arcade.py [--runs N] [--games N] [--seed N]
    python benchmarks/arcade.py --master [--games N] [--seed N]

Each player plays `--games` new games of every stage on offer, and a run draws its games from those.
`--master` compares the quick Master of those games with the real one.
"""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.arcade_players import (
    Attempt,
    Player,
    attempts,
    novice,
    play,
    risk,
    share,
    thinker,
    with_hint,
    with_undo,
)
from game.arcade.catalogue import ORIENTATIONS, Entry, catalogue
from game.arcade.feats import Judgement, judge
from game.arcade.points import settle
from game.arcade.routes import route
from game.arcade.run import MOST_MULTIPLIER, STAGES, Run
from game.arcade.stage import PLAYER, Perk, Stage
from game.boards import board_named
from game.engine.analysis import Value
from game.engine.thinking import finish
from game.rules.notation import Game

SECONDS_BETWEEN_GAMES = 8  # to see the result and choose from the two cards
MOST_GAMES = 60  # a player who is still replaying draws by then gives up
JUDGED_GAMES = 2  # of each stage, for the multiplier; judging takes longer than playing
LATE = 5  # the index of the first late step; no perk is spent before it

PLAYERS = {"novice": novice, "thinker": thinker}
VALUES: dict[str, Value] = {"cleared": "win", "replay": "draw", "life lost": "loss"}

Route = list[list[Stage]]


class Way(NamedTuple):
    """A way through a run."""

    choice: Callable[[int], int]  # the offer that it takes at each step
    spends: bool = False
    judged: bool = False  # whether its multiplier is followed


WAYS = {
    "safer": Way(lambda step: 0, judged=True),
    "richer": Way(lambda step: 1),
    "richer early, keeping perks": Way(lambda step: int(step < LATE)),
    "richer early, spending them late": Way(lambda step: int(step < LATE), spends=True),
}


@dataclass
class Record:
    """One player's new games on one stage. Each kind is played when it is first needed."""

    stage: Stage
    player: Player
    count: int
    rng: Random

    @cached_property
    def games(self) -> list[Game]:
        return [play(self.stage, self.player, self.rng) for _ in range(self.count)]

    @cached_property
    def plain(self) -> list[Attempt]:
        return [Attempt.of(self.stage, game) for game in self.games]

    @cached_property
    def hinted(self) -> list[Attempt]:
        games = (with_hint(self.stage, self.player, self.rng) for _ in range(self.count))
        return [Attempt.of(self.stage, game) for game in games]

    @cached_property
    def undone(self) -> list[Attempt]:
        """The same games as `plain`, with an undo spent in those that were lost."""
        return [
            Attempt.of(self.stage, with_undo(game, self.stage, self.player, self.rng))
            if attempt.result == "life lost"
            else attempt
            for game, attempt in zip(self.games, self.plain, strict=True)
        ]

    @cached_property
    def judgements(self) -> list[list[Judgement]]:
        """Those of the player's moves, in a few of the games that cleared the stage."""
        board, results = board_named(self.stage.board), zip(self.games, self.plain, strict=True)
        cleared = [game for game, attempt in results if attempt.result == "cleared"]
        return [
            [
                finish(judge(board, position, move))
                for position, move in zip(game.positions(), game.moves, strict=False)
                if position.turn == PLAYER
            ]
            for game in cleared[:JUDGED_GAMES]
        ]


Records = Callable[[Stage], Record]


class Climb(NamedTuple):
    """How one run went."""

    run: Run  # at its end
    minutes: float
    multipliers: list[int]  # on arriving at each step


def bare(stage: Stage) -> Stage:
    """A stage as the catalogue has it, without what a route adds."""
    return replace(stage, danger=1, points=1000, reward="")


@cache
def entries_by_stage() -> dict[Stage, Entry]:
    return {entry.turned(n): entry for entry in catalogue() for n in range(ORIENTATIONS)}


@cache
def entry_of(stage: Stage) -> Entry:
    """Every stage of a route is an entry of the catalogue, turned."""
    return entries_by_stage()[bare(stage)]


def next_game(record: Record, perks: list[Perk], rng: Random) -> tuple[Attempt, Perk | None]:
    """A game, and which of these perks it took: a hint at its start, or else an undo at need."""
    number = rng.randrange(record.count)
    if "hint" in perks:
        return record.hinted[number], "hint"
    if "undo" in perks and record.plain[number].result == "life lost":
        return record.undone[number], "undo"
    return record.plain[number], None


def climb(steps: Route, records: Records, way: Way, rng: Random) -> Climb:
    """One run, by the arcade's rules."""
    run, seconds, multipliers = Run(route=steps), 0.0, [1]
    for _ in range(MOST_GAMES):
        run = replace(run, choice=way.choice(run.stage), perks=run.perks.copy())
        record, spending = records(run.chosen), way.spends and run.stage >= LATE
        attempt, spent = next_game(record, run.perks if spending else [], rng)
        if spent:
            run.perks.remove(spent)
        seconds += attempt.seconds + SECONDS_BETWEEN_GAMES
        cleared = attempt.result == "cleared"
        judgements = rng.choice(record.judgements) if cleared and way.judged else []
        value = "draw" if cleared and run.chosen.goal == "draw" else VALUES[attempt.result]
        run = settle(run, value, judgements).run
        if cleared:
            multipliers.append(run.multiplier)
        if run.over:
            break
    return Climb(run, seconds / 60, multipliers)


def about_risks(routes: list[Route], records: Records) -> list[str]:
    """The risk at each step, and what a perk or a goal of a draw does to it late in a run."""
    lines, risk_of = [], cache(lambda stage: risk(records(stage).plain))
    for choice, name in enumerate(("safer", "richer")):
        risks = [100 * mean(risk_of(steps[n][choice]) for steps in routes) for n in range(STAGES)]
        rise = max(after - before for before, after in pairwise(risks))
        figures = ", ".join(f"{each:.0f}" for each in risks)
        lines.append(f"Risk in % at each step, {name}: {figures}; greatest rise {rise:.0f}")
    late = [records(safer) for steps in routes for safer, _ in steps[LATE:]]
    plain, hinted, undone = (
        mean(risk(getattr(record, games)) for record in late)
        for games in ("plain", "hinted", "undone")
    )
    lines.append(
        f"Risk of a late safer stage: {plain:.0%}; with a hint {hinted:.0%}, an undo {undone:.0%}"
    )
    offers = [stage for steps in routes for step in steps[LATE:] for stage in step]
    draws = [risk_of(stage) for stage in offers if stage.goal == "draw"]
    lines.append(f"Risk of a late 'hold a draw': {mean(draws):.0%}, at least {min(draws):.0%}")
    return lines


def about_climbs(name: str, climbs: list[Climb]) -> list[str]:
    """How far the runs of one way went."""
    runs = [each.run for each in climbs]
    unspent = mean(run.perks.count("hint") + run.perks.count("undo") for run in runs)
    lines = [
        f"{name.capitalize()}: reaches step 6 in {mean(run.stage >= 5 for run in runs):.1%}, "
        f"finishes {mean(run.won for run in runs):.1%}, {unspent:.1f} hints and undos unspent, "
        f"{mean(each.minutes for each in climbs):.0f} minutes"
    ]
    at_eight = [each.multipliers[7] for each in climbs if each.run.stage >= 7]
    if at_eight and WAYS[name].judged:
        lines.append(
            f"  Multiplier on reaching step 8: {mean(at_eight):.1f} on average and "
            f"at most {max(at_eight)}, of {MOST_MULTIPLIER}"
        )
    return lines


def report(routes: list[Route], games: int, seed: int, name: str) -> str:
    """All the figures of one player."""

    @cache
    def record_of(entry: Entry) -> Record:
        rng = Random(f"{seed} {entry.stage}")  # the stage maker never uses such a seed
        return Record(entry.turned(rng.randrange(ORIENTATIONS)), PLAYERS[name], games, rng)

    @cache
    def records(stage: Stage) -> Record:
        return record_of(entry_of(stage))

    lines, rng = [f"The {name}", *about_risks(routes, records)], Random(seed)
    for title, way in WAYS.items():
        lines += about_climbs(title, [climb(steps, records, way, rng) for steps in routes])
    return "\n  ".join(lines)


def compare_masters(games: int, rng: Random) -> None:
    stages = [entry.stage for entry in catalogue() if entry.stage.opponent == "master"]
    for name, player in PLAYERS.items():
        for master, full_master in (("quick", False), ("real", True)):
            played = [
                attempt
                for stage in stages
                for attempt in attempts(stage, player, games, rng, full_master)
            ]
            print(
                f"The {name} against the {master} Master, in {len(played)} games: "
                f"{share(played, 'cleared'):.0%} cleared, {share(played, 'life lost'):.0%} lost"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description="Send simulated players through arcade runs.")
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--games", type=int, default=40, help="for each stage and player")
    parser.add_argument("--seed", type=int, default=4_000_000, help="that of the first route")
    parser.add_argument("--master", action="store_true")
    options = parser.parse_args()
    if options.master:
        compare_masters(options.games, Random(options.seed))
        return
    routes = [route(options.seed + run) for run in range(options.runs)]
    first = [entry_of(stage).plain for steps in routes for step in steps[:2] for stage in step]
    print(f"Offers of steps 1 and 2 that need no explaining: {mean(first):.0%}", flush=True)
    with ProcessPoolExecutor() as pool:
        print(*pool.map(partial(report, routes, options.games, options.seed), PLAYERS), sep="\n")


if __name__ == "__main__":
    main()
