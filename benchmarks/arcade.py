"""Send the simulated players through arcade runs, and print how far they get and how long it takes.

    python benchmarks/arcade.py [--runs N] [--games N] [--seed N]
    python benchmarks/arcade.py --master [--games N] [--seed N]

Each player plays every stage of the catalogue `--games` times, and a run draws its games from
those. `--master` compares the quick Master of those games with the real one.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.arcade_players import Attempt, attempts, novice, risk, share, thinker
from game.arcade.catalogue import ORIENTATIONS, catalogue
from game.arcade.routes import route
from game.arcade.run import LIVES, MOST_LIVES
from game.arcade.stage import Stage

SECONDS_BETWEEN_GAMES = 8  # to see the result and choose from the two cards
MOST_GAMES = 60  # a player who is still replaying draws by then gives up

PLAYERS = {"novice": novice, "thinker": thinker}
CHOICES: dict[str, Callable[[Random], int]] = {
    "safer": lambda rng: 0,
    "by a coin": lambda rng: rng.randrange(2),
    "richer": lambda rng: 1,
}

Route = list[list[Stage]]
Record = dict[Stage, list[Attempt]]  # one player's games, for each stage without its prizes


class Climb(NamedTuple):
    """How one run went."""

    cleared: int
    minutes: float
    replays: int


def bare(stage: Stage) -> Stage:
    """A stage as the catalogue has it, without what a route adds."""
    return replace(stage, danger=1, points=1000, reward="")


def record_of(name: str, games: int, rng: Random) -> Record:
    """New games on every stage. All the orientations of a stage share them."""
    record = {}
    for entry in catalogue():
        played = attempts(entry.turned(rng.randrange(ORIENTATIONS)), PLAYERS[name], games, rng)
        record.update({entry.turned(symmetry): played for symmetry in range(ORIENTATIONS)})
    return record


def climb(steps: Route, record: Record, choose: Callable[[Random], int], rng: Random) -> Climb:
    """One run, by the arcade's rules."""
    cleared, lives, seconds, replays = 0, LIVES, 0.0, 0
    stage = steps[0][choose(rng)]
    for _ in range(MOST_GAMES):
        attempt = rng.choice(record[bare(stage)])
        seconds += attempt.seconds + SECONDS_BETWEEN_GAMES
        if attempt.result == "replay":
            replays += 1
            continue
        if attempt.result == "cleared":
            cleared += 1
            lives = min(MOST_LIVES, lives + (stage.reward == "life"))
        else:
            lives -= 1
        if lives == 0 or cleared == len(steps):
            break
        stage = steps[cleared][choose(rng)]
    return Climb(cleared, seconds / 60, replays)


def print_climbs(routes: list[Route], records: dict[str, Record], rng: Random) -> None:
    print("Player | Chooses | Clears three | Finishes | Stages | Replays | Minutes | If finished")
    for name, record in records.items():
        for choice, choose in CHOICES.items():
            climbs = [climb(steps, record, choose, rng) for steps in routes]
            finished = [each.minutes for each in climbs if each.cleared == len(routes[0])]
            spread = "-"
            if len(finished) >= 20:
                low, *_, high = tenths = quantiles(finished, n=10)
                spread = f"{tenths[4]:.1f} ({low:.1f} to {high:.1f})"
            print(
                f"{name} | {choice} | {mean(each.cleared >= 3 for each in climbs):.1%} | "
                f"{len(finished) / len(climbs):.1%} | {mean(c.cleared for c in climbs):.1f} | "
                f"{mean(each.replays for each in climbs):.1f} | "
                f"{mean(each.minutes for each in climbs):.1f} | {spread}"
            )


def print_risks(routes: list[Route], records: dict[str, Record]) -> None:
    print("Step | Novice: safer, richer | Thinker: safer, richer | The richer is the riskier")
    risks = [{stage: risk(games) for stage, games in each.items()} for each in records.values()]
    for number, steps in enumerate(zip(*routes, strict=True), start=1):
        pairs = [(bare(safer), bare(richer)) for safer, richer in steps]
        columns = [
            ", ".join(f"{mean(each[pair[offer]] for pair in pairs):.0%}" for offer in (0, 1))
            for each in risks
        ]
        ordered = mean(sum(of[richer] - of[safer] for of in risks) > 0 for safer, richer in pairs)
        print(f"{number} | {' | '.join(columns)} | {ordered:.0%}")


def compare_masters(games: int, rng: Random) -> None:
    stages = [entry.stage for entry in catalogue() if entry.stage.opponent == "master"]
    for name, full_master in (("quick", False), ("real", True)):
        played = [
            attempt
            for stage in stages
            for attempt in attempts(stage, thinker, games, rng, full_master)
        ]
        print(
            f"The thinker against the {name} Master, in {len(played)} games: "
            f"{share(played, 'cleared'):.0%} won, {share(played, 'life lost'):.0%} lost"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Send simulated players through arcade runs.")
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--games", type=int, default=40, help="for each stage and player")
    parser.add_argument("--seed", type=int, default=3_000_000, help="that of the first route")
    parser.add_argument("--master", action="store_true")
    options = parser.parse_args()
    rng = Random(options.seed)
    if options.master:
        compare_masters(options.games, rng)
        return
    routes = [route(options.seed + run) for run in range(options.runs)]
    records = {name: record_of(name, options.games, rng) for name in PLAYERS}
    print_climbs(routes, records, rng)
    print_risks(routes, records)


if __name__ == "__main__":
    main()
