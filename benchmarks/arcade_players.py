"""Two simulated players of the arcade, and their games on one stage.

The novice wins and blocks, and otherwise guesses: it is each board's Blocker. The thinker looks
three of its own moves ahead, or two on Ultimate. Neither learns from a failure.
`with_hint` and `with_undo` say how they spend a perk. They never run out of time.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.arcade.stage import PLAYER, Stage
from game.arcade.stage_game import is_forced, safe_moves
from game.boards import Board, board_named
from game.engine.lines.players import master as lines_master
from game.engine.lines.players import planner
from game.engine.lines.proof import wins_within
from game.engine.strategy import Chance, best_moves
from game.engine.thinking import finish
from game.engine.ultimate.players import master as ultimate_master
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import build
from game.rules.notation import Game
from game.rules.position import Position
from game.rules.ultimate import Ultimate

Player = Callable[[Board, Position, Random], int]

SHORT_CLOCK = 8  # seconds a move; a clock of this or less hurries the thinker
_HURRIED_SHARE = 0.2  # of its moves, which it then plays as the novice would
_HORIZON = 5  # plies
_ULTIMATE_DEPTH = 4
_SECOND_CHOICE_SHARE = 0.25  # without it, every game of Ultimate against Planner would be the same

QUICK_MASTER = 0.03  # seconds of work a move, so that thousands of games can be played
_HINT_SECONDS = 0.25  # likewise less than a real hint has

# The model of time, in seconds: a person's move on each kind of board, and the computer's pause.
_SMALL_MOVE, _GRID_MOVE, _LARGE_MOVE, _PAUSE = 4, 6, 8, 0.5


def computer(name: str) -> Player:
    """The board's opponent of this name, just as it plays in the game."""

    def player(board: Board, position: Position, rng: Random) -> int:
        return finish(board.opponent(name).strategy(position, Chance(rng)))

    return player


novice = computer("blocker")


def quick_master(board: Board, position: Position, rng: Random) -> int:
    """Master on a small part of its budget."""
    return _quick_masters_move(board, position, rng.randrange(2))


@lru_cache(maxsize=20_000)
def _quick_masters_move(board: Board, position: Position, seed: int) -> int:
    chance = Chance(Random(seed))
    if board.name == "ultimate":
        return finish(ultimate_master(position, chance, QUICK_MASTER, QUICK_MASTER))
    return finish(lines_master(position, chance, QUICK_MASTER))


def thinker(board: Board, position: Position, rng: Random) -> int:
    """A fixed shallow search."""
    if board.name == "ultimate":
        first, second = _two_choices(position)
        return second if rng.random() < _SECOND_CHOICE_SHARE else first
    if not board.solved:
        wins = _near_wins(position)
        return rng.choice(wins) if wins else finish(planner(position, Chance(rng)))
    # The solver's verdicts, cut off at the horizon, are what a search to that depth would find.
    analysis = finish(board.analyse(position, 0))

    def merit(move: int) -> float:
        verdict = analysis.about(move).verdict
        assert verdict
        return verdict.merit() if (verdict.plies or 0) <= _HORIZON else 0

    return rng.choice(best_moves(position.moves(), merit))


@lru_cache(maxsize=20_000)
def _near_wins(position: Position) -> list[int]:
    for moves in range(1, (_HORIZON + 1) // 2 + 1):
        if wins := finish(wins_within(position, moves)):
            return wins
    return []


@lru_cache(maxsize=20_000)
def _two_choices(position: Ultimate) -> tuple[int, int]:
    """The best two moves; the best one twice if it is seen to win, or the other to lose."""
    search = _searched(position, _ULTIMATE_DEPTH, ranked=2)
    first = search.ranking[0]
    if search.decided or len(search.ranking) == 1:
        return first, first
    second = search.ranking[1]
    after = position.after(second)
    if after.outcome or _searched(after, _ULTIMATE_DEPTH - 1, ranked=1).decided:
        return first, first
    return first, second


def _searched(position: Ultimate, depth: int, ranked: int) -> Search:
    list(build())
    search = Search(position, ranked=ranked)
    list(search.deepen(depth))
    return search


def play(stage: Stage, player: Player, rng: Random, full_master: bool = False) -> Game:
    """One game of a stage, from the end of its opening."""
    return _play_on(Game(stage.setup().opening.position), stage, player, rng, full_master)


def _play_on(
    game: Game, stage: Stage, player: Player, rng: Random, full_master: bool = False
) -> Game:
    quick = stage.opponent == "master" and not full_master
    rival = quick_master if quick else computer(stage.opponent)
    board, position, moves = board_named(stage.board), game.position, list(game.moves)
    while not position.outcome:
        mover = player if position.turn == PLAYER else rival
        if mover is thinker and stage.clock <= SHORT_CLOCK and rng.random() < _HURRIED_SHARE:
            mover = novice
        moves.append(mover(board, position, rng))
        position = position.after(moves[-1])
    return Game(game.start, tuple(moves))


def with_hint(stage: Stage, player: Player, rng: Random) -> Game:
    """A game in which a hint is spent on the first move."""
    return _play_on(_hinted(stage), stage, player, rng)


@lru_cache(maxsize=1)
def _hinted(stage: Stage) -> Game:
    board, start = board_named(stage.board), stage.setup().opening.position
    hint = board.adviser.hint(finish(board.analyse(start, _HINT_SECONDS)))
    assert hint
    return Game(start, (hint.move,))


def with_undo(lost: Game, stage: Stage, player: Player, rng: Random) -> Game:
    """How a lost game goes on if an undo is spent once every move loses.

    Back at its last real choice, the player thinks again, and guesses if it finds nothing new.
    """
    positions = lost.positions()[:-1]
    *earlier, last = [ply for ply, each in enumerate(positions) if each.turn == PLAYER]
    if not earlier or safe_moves(positions[last]):
        return lost  # it did not see the loss coming
    ply = next((ply for ply in reversed(earlier) if not is_forced(positions[ply])), earlier[0])
    position, tried = positions[ply], lost.moves[ply]
    move = player(board_named(stage.board), position, rng)
    if move == tried:
        move = rng.choice([each for each in safe_moves(position) if each != tried] or [tried])
    return _play_on(Game(lost.start, (*lost.moves[:ply], move)), stage, player, rng)


class Attempt(NamedTuple):
    """What one game did to a run, and how long a person would have taken over it."""

    result: str  # "cleared", "replay" or "life lost"
    seconds: float

    @staticmethod
    def of(stage: Stage, game: Game) -> "Attempt":
        """Judge a finished game."""
        *before, end = game.positions()
        assert end.outcome
        if end.outcome.winner:
            result = "cleared" if end.outcome.winner == PLAYER else "life lost"
        else:
            result = "cleared" if stage.goal == "draw" else "replay"
        cells = len(end.cells)
        pace = _SMALL_MOVE if cells == 9 else _GRID_MOVE if cells < 81 else _LARGE_MOVE
        pace = min(pace, 0.75 * stage.clock)
        return Attempt(result, sum(pace if each.turn == PLAYER else _PAUSE for each in before))


def attempts(
    stage: Stage, player: Player, games: int, rng: Random, full_master: bool = False
) -> list[Attempt]:
    """Play a stage this many times."""
    return [Attempt.of(stage, play(stage, player, rng, full_master)) for _ in range(games)]


def share(played: list[Attempt], result: str) -> float:
    """The share of the games that had this result."""
    return sum(attempt.result == result for attempt in played) / len(played)


def risk(played: list[Attempt]) -> float:
    """The chance that a life is lost before the stage is cleared, since a replay is free."""
    lost, cleared = share(played, "life lost"), share(played, "cleared")
    return lost / (lost + cleared) if cleared else 1.0
