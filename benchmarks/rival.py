"""Whether Rival gives an even game: simulated players, who are not levels, each play it from new.

python benchmarks/rival.py [BOARD ...] [--players N] [--games N] [--seed N]
"""

import argparse
import sys
from functools import partial
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.boards import BOARDS, Board
from game.engine.strategy import Chance
from game.engine.thinking import Thinking
from game.ladder.duel import play_game
from game.ladder.glicko import RatedGame, first_rating, ratings_after
from game.ladder.opponent_ratings import opponent_ratings
from game.ladder.rival import nearest_level
from game.rules.position import Position
from game.seats import Computer

SETTLED = 10  # the first game that is counted
QUICK = 0.004  # seconds of work a move, for a Master that stands in for a strong player


def lapsing(board: Board, lapses: float, position: Position, chance: Chance) -> Thinking[int]:
    """Plays well, but on a share of its turns only as Blocker does. No level plays like that."""
    strongest = board.computers[-1]
    if chance.rng.random() < lapses:
        return board.opponent("blocker").strategy(position, chance)
    if strongest.with_budget:
        return strongest.with_budget(position, chance, QUICK)
    return strongest.strategy(position, chance)


def players_on(board: Board) -> list[Computer]:
    """From a beginner up."""
    return [
        Computer("", f"{lapses:.0%} lapses", strategy=partial(lapsing, board, lapses))
        for lapses in (1, 0.5, 0.15)
    ]


def career(board: Board, player: Computer, games: int, seed: int) -> list[RatedGame]:
    """A new player's games against Rival. As in the window, they take turns to start."""
    played: list[RatedGame] = []
    for number in range(games):
        own = ratings_after(first_rating(board.name), played)[-1]
        level = nearest_level(board, own.value)
        score = play_game(board, (player, level), seed, number).score
        played.append(RatedGame(0, opponent_ratings()[board.name][level.id], score))
    return played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", metavar="BOARD")
    parser.add_argument("--players", type=int, default=25, help="of each kind")
    parser.add_argument("--games", type=int, default=25, help="for each player")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    for board in (BOARDS[name] for name in options.boards or BOARDS):
        for player in players_on(board):
            seeds = range(1000 * options.seed, 1000 * options.seed + options.players)
            careers = [career(board, player, options.games, seed) for seed in seeds]
            counted = [game for games in careers for game in games[SETTLED - 1 :]]
            print(
                f"{board.name}, {player.name}: {mean(game.score for game in counted):.0%} in "
                f"{len(counted)} games, against a mean of {mean(g.opponent for g in counted):.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
