"""Measure every opponent's rating, and write them to assets/ratings.json.

    python tools/ratings.py [BOARD ...]

Each level plays the one below, and every other opponent plays the levels near it. The ratings are
the Elo ratings under which those results are most likely, with level 1 fixed at 400 and none below
100. So they compare only the opponents of one board. Players' ratings follow by themselves.

It plays only the duels that benchmarks/duels.json lacks, and adds them there. After a change to a
level or an engine, delete that board's duels from the file.
"""

import argparse
import json
import sys
from collections import defaultdict
from itertools import pairwise
from math import log
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.boards import BOARDS, Board  # noqa: E402
from game.ladder.duel import Tally, play_game  # noqa: E402
from game.ladder.glicko import expected_score  # noqa: E402
from game.ladder.opponent_ratings import RATINGS_FILE  # noqa: E402
from game.seats import Computer  # noqa: E402

DUELS_FILE = ROOT / "benchmarks" / "duels.json"
SEED = 2027
FIRST_LEVEL, FLOOR = 400, 100  # the rating of level 1, and the least that any opponent has

_GAMES = 400  # between a level and the one below
_GAMES_AT_THE_TOP = {"ultimate": (200, 100, 50, 40), "five": (200, 100, 60, 40, 40), "four": (200,)}
_PLACING_GAMES = 100  # between another opponent and a level
_ROUNDS = 2000

Duels = dict[str, Tally]  # by keys such as "level2 level1", from the first one's side


def duel(board: Board, first: Computer, second: Computer, games: int, duels: Duels) -> Tally:
    """The results of a duel, which is played only if `duels` lacks it."""
    key = f"{first.id} {second.id}"
    if key not in duels:
        played = (play_game(board, (first, second), SEED, number) for number in range(games))
        duels[key] = Tally.of([game.score for game in played])
        _update(DUELS_FILE, board, duels)
    tally = duels[key]
    print(f"{board.name} {key}: {tally.score:.1%} +/- {100 * tally.margin:.1f}", flush=True)
    return tally


def measure(board: Board, duels: Duels) -> None:
    """Each level meets the one below. Any other opponent finds its place by a binary search."""
    for opponent in board.computers[:-1]:
        levels = board.levels
        while levels:
            middle = len(levels) // 2
            tally = duel(board, opponent, levels[middle], _PLACING_GAMES, duels)
            levels = levels[middle + 1 :] if tally.score > 0.5 else levels[:middle]
    steps, slow = [*pairwise(board.all_levels)], _GAMES_AT_THE_TOP.get(board.name, ())
    counts = [_GAMES] * (len(steps) - len(slow)) + [*slow]
    for (lower, higher), games in zip(steps, counts, strict=True):
        duel(board, higher, lower, games, duels)


def fit(duels: Duels) -> dict[str, int]:
    """The Elo ratings under which the results are most likely (the Bradley-Terry model)."""
    # Each duel gets one more draw, or a clean sweep would put two ratings infinitely far apart.
    meetings = defaultdict(list)  # for each player: a rival, their games, and its own points
    for key, (wins, draws, losses) in duels.items():
        first, second = key.split()
        games, points = wins + draws + losses + 1, wins + (draws + 1) / 2
        meetings[first].append((second, games, points))
        meetings[second].append((first, games, games - points))
    ratings = dict.fromkeys(meetings, 0.0)
    for _ in range(_ROUNDS):
        for player, own in meetings.items():
            scored = sum(points for _, _, points in own)
            expected = sum(
                games * expected_score(ratings[player] - ratings[rival]) for rival, games, _ in own
            )
            ratings[player] += 400 * log(scored / expected, 10)
    shift = FIRST_LEVEL - ratings["level1"]
    return {id: max(FLOOR, round(ratings[id] + shift)) for id in sorted(ratings, key=ratings.get)}


def saved_duels(board: Board) -> Duels:
    """The duels that have been played on a board."""
    saved = json.loads(DUELS_FILE.read_bytes()).get(board.name, {})
    return {key: Tally(*counts) for key, counts in saved.items()}


def _update(path: Path, board: Board, entries: Duels | dict[str, int]) -> None:
    """Replace one board's part of a file, which has a line for each entry."""
    parts = json.loads(path.read_bytes()) | {board.name: entries}
    blocks = [
        f' "{name}": {{\n'
        + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in parts[name].items())
        + "\n }"
        for name in BOARDS
        if name in parts
    ]
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the opponents' ratings.")
    parser.add_argument("boards", nargs="*", metavar="BOARD", help="all of them, if none is named")
    names = parser.parse_args().boards or BOARDS
    if unknown := set(names) - set(BOARDS):
        parser.error(f"there is no listed board {min(unknown)}")
    for board in map(BOARDS.get, names):
        duels = saved_duels(board)
        measure(board, duels)
        _update(RATINGS_FILE, board, fit(duels))
