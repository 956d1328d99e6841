"""Find and measure the arcade's stages, and write them to assets/stages.jsonl.

    python tools/stages.py            make the file anew
    python tools/stages.py --check    show again that every goal in the file can be reached

docs/stages-and-puzzles.md explains the method.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.arcade_players import Attempt, attempts, novice, risk, share, thinker
from game.arcade.catalogue import CATALOGUE_FILE, Entry, catalogue
from game.arcade.stage import Stage
from tools.stage_proofs import (
    footprint,
    is_obvious,
    line_of,
    proven_line,
    shown_line,
    solve,
)
from tools.stage_recipes import RECIPES, Recipe

_CANDIDATES = 400  # for each recipe, at most
_FIRST_GAMES = 8  # enough to drop a hopeless candidate
_GAMES = 40
_MEASURING_GAMES = 80

# Past these limits a stage is too hard, or too tedious.
_MOST_RISK = 0.75
_MOST_REPLAYS = 0.4
_MOST_NOVICE_REPLAYS = 0.5
_MOST_SECONDS = 180
_MOST_NOVICE_CLEARS = 0.9  # a stage that guessing clears more often asks for no decision
_LEAST_MASTER_RISK = 0.12  # below this the natural moves win, which is no way to end a run

_LINES_TIPS = {
    "blocker": "Blocker stops a line only at its last cell. Make two threats with one move.",
    "planner": "Planner stops one fork, but not two. Build where two of your lines cross.",
}
_ULTIMATE_TIPS = {
    "random": "Random has no plan. Choose one line of boards, and play for just those.",
    "blocker": "Blocker grabs any board that it can. Send it to ones that make no line for it.",
    "planner": "Planner sees only your next reply. Give up a board to win one that makes a line.",
}


def tip_for(stage: Stage, proven: bool) -> str | None:
    """What to say after a failure. None if the goal should be proven, and is not."""
    setup = stage.setup()
    position = setup.opening.position
    if not proven:
        return (_ULTIMATE_TIPS if stage.board == "ultimate" else _LINES_TIPS)[stage.opponent]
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


def is_fair(stage: Stage, played: list[Attempt], slack: float = 0) -> bool:
    """Whether the thinker's games show a stage to be neither too hard nor too tedious."""
    least_risk = _LEAST_MASTER_RISK if stage.opponent == "master" else 0
    seconds = sum(attempt.seconds for attempt in played) / len(played)
    return (
        least_risk - slack <= risk(played) <= _MOST_RISK + slack
        and share(played, "replay") <= _MOST_REPLAYS + slack
        and seconds <= _MOST_SECONDS
    )


def screened(stage: Stage, recipe: Recipe, rng: Random) -> Entry | None:
    """The entry of a candidate, with rough risks, or None if it is no good."""
    if not has_a_decision(stage, recipe.depth):
        return None
    played = attempts(stage, thinker, _FIRST_GAMES, rng)
    if not is_fair(stage, played, slack=0.1):
        return None
    proven = recipe.depth is not None
    line = proven_line(stage) if proven else shown_line(stage)
    if line is None or Attempt.of(stage, line).result != "cleared":
        return None
    if not stage.setup().board.solved and len(line.moves) < 5:
        return None
    played += attempts(stage, thinker, _GAMES - _FIRST_GAMES, rng)
    if not is_fair(stage, played):
        return None
    # A stage that the novice can clear comes early, so it must not be tedious for the novice.
    guessed = attempts(stage, novice, _GAMES // 2, rng)
    if risk(guessed) < 0.6:
        guessed += attempts(stage, novice, 2 * _GAMES, rng)
        if share(guessed, "replay") > _MOST_NOVICE_REPLAYS:
            return None
        if share(guessed, "cleared") > _MOST_NOVICE_CLEARS:
            return None
    stage = replace(stage, tip=tip_for(stage, proven) or "")
    return Entry(stage, recipe.kind, proven, str(line), risk(guessed), risk(played))


def measured(entry: Entry) -> Entry:
    """The entry with risks from new games, since those that it was chosen by may be lucky."""
    rng = Random(entry.line)
    novices, thinkers = (
        round(risk(attempts(entry.stage, player, _MEASURING_GAMES, rng)), 2)
        for player in (novice, thinker)
    )
    return replace(entry, novice_risk=novices, thinker_risk=thinkers)


def entries_of(recipe: Recipe) -> Iterator[Entry]:
    """Good stages of one kind. They depend on no other recipe."""
    rng = Random(f"{recipe.boards} {recipe.opponents} {recipe.kind} {recipe.goal}")
    seen = set()
    for _ in range(_CANDIDATES):
        stage = recipe.draw(rng)
        identity = stage.setup().opening.position.key, stage.opponent
        if identity not in seen:
            seen.add(identity)
            if entry := screened(stage, recipe, rng):
                yield entry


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
    """Follow every recipe, and write the file."""
    entries = []
    for recipe in RECIPES:
        found = list(islice(entries_of(recipe), recipe.count))
        print(f"{len(found)} of {recipe.count}: {recipe.boards}, {recipe.kind}", flush=True)
        entries += map(measured, found)
    write(entries)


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
