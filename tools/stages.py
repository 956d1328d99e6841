"""Find and measure the arcade's stages, and write them to assets/stages.jsonl.

    python tools/stages.py            make the file anew
    python tools/stages.py --check    show again that every goal in the file can be reached

A recipe (`stage_recipes.py`) says how to draw a candidate, and how risky it should be for each of
two simulated players, a novice and a thinker. A player's *risk* is its chance of losing a life
before it clears the stage. A candidate is kept if:

- its first move is neither a win nor a forced block;
- its goal can be reached. That is proven where it can be, and always on 3 by 3 and against Master.
  Elsewhere Master must win three games out of three in the player's place;
- where the goal is proven, at most 60% of first moves are best, and a win takes several moves;
- both players' risks are in the recipe's ranges, and its games are not tedious.

Its risks are then measured in new games, since those that selected it would flatter it. Each stage
records one successful game, which the tests replay. A proven stage's tip gives the first move, and
any other names a weakness of its opponent.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.arcade_players import Attempt, Player, attempts, novice, risk, share, thinker
from game.arcade.catalogue import CATALOGUE_FILE, ORIENTATIONS, Entry, catalogue
from game.arcade.stage import Stage
from game.engine.levels import Skill
from game.match import Setup
from tools.stage_proofs import (
    footprint,
    is_obvious,
    line_of,
    proven_line,
    shown_line,
    solve,
)
from tools.stage_recipes import RECIPES, Aim, Recipe

_CANDIDATES = 200  # at most, for each stage that a recipe asks for
# A candidate is tried in rounds, so that a hopeless one is soon dropped. Each round has so many
# more games for each player, and then allows this much slack around the recipe's aim.
_ROUNDS = ((6, 0.2), (10, 0.1), (14, 0.0))
_MEASURING_GAMES = 60
_LEAST_DRAW_RISK = 0.25  # for the thinker; below this, natural moves hold the draw

# Past these limits a stage is tedious.
_MOST_REPLAYS = 0.45
_MOST_SECONDS = 180


def weakness_of(setup: Setup) -> str | None:
    """How to beat a level, going by its `Skill`. None if it is too strong for simple advice."""
    if not (skill := skill_of(setup)):
        return None
    name = setup.opponent.name
    if setup.board.name == "ultimate":
        if skill.depth < 2:
            return f"{name} can forget where its move sends you. Get two in a row on many boards."
        if skill.depth < 4:
            return f"{name} sees little past your reply. Give up a board for one that makes a line."
    elif skill.depth <= 3:
        return f"{name} never sees a fork coming. Make two threats with one move."
    elif skill.oversight >= 0.03:
        return f"{name} overlooks some lines, above all diagonals and lines with a gap."
    elif skill.depth <= 5:
        return f"{name} seldom misses a threat, but plans little. Build where your lines cross."
    return None


def skill_of(setup: Setup) -> Skill | None:
    """The numbers that the opponent plays by, if it is a level."""
    for level in setup.board.levels:
        if level == setup.opponent and isinstance(level.strategy, partial):
            return next(each for each in level.strategy.args if isinstance(each, Skill))
    return None


def tip_for(stage: Stage, proven: bool) -> str | None:
    """What to say after a failure. None if there is nothing true to say."""
    setup = stage.setup()
    position = setup.opening.position
    if not proven:
        return weakness_of(setup)
    solution = solve(setup.board, position)
    if solution is None or solution.verdict.value != stage.goal:
        return None
    start = "Start with {}." if position.grid.numbered else "Start at {}."
    if stage.goal == "draw":
        return f"The draw can be held. {start}"
    return f"You can force a win in {solution.verdict.moves} moves. {start}"


def has_a_decision(stage: Stage, depth: int | None) -> bool:
    """Whether the first move takes thought, and the goal is not too near."""
    setup = stage.setup()
    position = setup.opening.position
    if position.outcome or is_obvious(position):
        return False
    if depth is None:
        return True
    solution = solve(setup.board, position)
    if solution is None or solution.verdict.value != stage.goal:
        return False
    return solution.verdict.moves >= depth and len(solution.best) <= 0.6 * len(position.moves())


def fits(played: list[Attempt], risks: tuple[float, float], slack: float) -> bool:
    """Whether a player's games have a risk within these limits, and are not tedious."""
    return (
        risks[0] - slack <= risk(played) <= risks[1] + slack
        and share(played, "replay") <= _MOST_REPLAYS + slack
        and mean(attempt.seconds for attempt in played) <= _MOST_SECONDS
    )


def meets(stage: Stage, aim: Aim, rng: Random) -> bool:
    """Whether both players find a stage as hard as it is meant to be."""
    played: dict[Player, list[Attempt]] = {novice: [], thinker: []}
    for games, slack in _ROUNDS:
        for player, risks in ((novice, aim.novice), (thinker, aim.thinker)):
            played[player] += attempts(stage, player, games, rng)
            if not fits(played[player], risks, slack):
                return False
    return True


def entry_for(stage: Stage, recipe: Recipe, rng: Random) -> Entry | None:
    """The entry of a candidate, or None if it is no good."""
    proven = recipe.depth is not None
    tip = has_a_decision(stage, recipe.depth) and tip_for(stage, proven)
    if not (tip and meets(stage, recipe.aim, rng)):
        return None
    line = proven_line(stage) if proven else shown_line(stage)
    if line is None or Attempt.of(stage, line).result != "cleared":
        return None
    if not stage.setup().board.solved and len(line.moves) < 5:
        return None
    # The risks come from new games, since those that it was chosen by may be lucky.
    novices, thinkers = (
        round(risk(attempts(stage, player, _MEASURING_GAMES, rng)), 2)
        for player in (novice, thinker)
    )
    if stage.goal == "draw" and thinkers < _LEAST_DRAW_RISK:
        return None
    return Entry(replace(stage, tip=tip), recipe.kind, proven, str(line), novices, thinkers)


def entries_of(number: int) -> list[Entry]:
    """The stages of one of the `RECIPES`. They depend on no other recipe."""
    recipe = RECIPES[number]
    rng = Random(f"{recipe.boards} {recipe.levels} {recipe.kind} {recipe.goal}")
    entries, seen = [], set()
    for _ in range(_CANDIDATES * recipe.count):
        stage = recipe.draw(rng)
        identity = stage.board, stage.setup().opening.position.key, stage.opponent
        if identity not in seen and (entry := entry_for(stage, recipe, rng)):
            entries.append(entry)
        if len(entries) == recipe.count:
            break
        seen.add(identity)
    return entries


def without_repeats(entries: list[Entry]) -> list[Entry]:
    """The entries, less each that is a rotation or a reflection of an earlier one."""
    firsts: dict[frozenset[Stage], Entry] = {}
    for entry in entries:
        forms = frozenset(replace(entry.turned(each), tip="") for each in range(ORIENTATIONS))
        firsts.setdefault(forms, entry)
    return list(firsts.values())


def with_clashes(entries: list[Entry]) -> list[Entry]:
    """The entries, each with the indices of those that the same moves would clear."""
    footprints = [footprint(entry) for entry in entries]
    marked = []
    for index, entry in enumerate(entries):
        clashes = [
            n for n, each in enumerate(footprints) if n != index and each & footprints[index]
        ]
        marked.append(replace(entry, clashes=tuple(clashes)))
    return marked


def write(entries: list[Entry]) -> None:
    """Write an entry on each line, without the fields that a route fills in."""
    with CATALOGUE_FILE.open("w", encoding="utf-8", newline="\n") as file:
        for entry in with_clashes(entries):
            fields = asdict(entry)
            for name in ("danger", "points", "reward"):
                del fields["stage"][name]
            print(json.dumps(fields), file=file)


def make() -> None:
    """Follow every recipe, with a process for each core, and write the file."""
    entries = []
    with ProcessPoolExecutor() as pool:
        for recipe, found in zip(RECIPES, pool.map(entries_of, range(len(RECIPES))), strict=True):
            print(f"{len(found)} of {recipe.count}: {recipe.boards}, {recipe.kind}", flush=True)
            entries += found
    write(without_repeats(entries))


def faults(entry: Entry) -> Iterator[str]:
    """Check an entry's line, tip and proof again, and yield what is wrong."""
    stage, proven, line = entry.stage, entry.proven, line_of(entry)
    if Attempt.of(stage, line).result != "cleared":
        yield "its line does not reach the goal"
    if stage.tip != tip_for(stage, proven):
        yield "its tip is not borne out"
    if proven:
        solution = solve(stage.setup().board, line.start)
        if solution is None or line.moves[0] not in solution.best:
            yield "its first move is not proven"
    elif stage.opponent == "master" or shown_line(stage) is None:
        yield "stronger play does not show its goal"


def check() -> int:
    """Print the faults of the file, and return the exit status."""
    entries = list(catalogue())
    found = [f"line {n}: {fault}" for n, each in enumerate(entries, 1) for fault in faults(each)]
    if with_clashes(entries) != entries:
        found.append("the clashes are out of date")
    print("\n".join(found) or f"All {len(entries)} stages hold.")
    return 1 if found else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Find and measure the arcade's stages.")
    parser.add_argument("--check", action="store_true", help="verify the file, and write nothing")
    if parser.parse_args().check:
        sys.exit(check())
    make()
