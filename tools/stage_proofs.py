"""Whether a stage's goal can be reached, and which stages the same moves would clear."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from benchmarks.arcade_players import Attempt, attempts, play, quick_master, share
from game.arcade.catalogue import Entry
from game.arcade.stage import PLAYER, Stage
from game.boards import Board
from game.engine.analysis import Verdict
from game.engine.budget import slices_in
from game.engine.lines.proof import Proof as LinesProof
from game.engine.strategy import threats
from game.engine.thinking import finish
from game.engine.ultimate.proof import Proof as UltimateProof
from game.engine.ultimate.small_boards import build
from game.rules.notation import Game
from game.rules.position import Position

_PROOF_SECONDS = 0.25
_SHOWING_GAMES = 3


class Solution(NamedTuple):
    """What is proven of a position."""

    verdict: Verdict
    best: list[int]  # moves that have this verdict


@lru_cache(maxsize=4096)
def solve(board: Board, position: Position) -> Solution | None:
    """The verdict, with its distance, if a short proof finds them. No clock is involved."""
    if board.solved:
        analysis = finish(board.analyse(position, 0))
        assert analysis.verdict
        best = [each.move for each in analysis.moves if each.verdict == analysis.verdict]
        return Solution(analysis.verdict, best)
    proof: UltimateProof | LinesProof
    if board.name == "ultimate":
        list(build())
        proof = UltimateProof(position)
    else:
        proof = LinesProof(position)
        list(proof.begin())
    for _ in zip(range(slices_in(_PROOF_SECONDS)), proof.work(), strict=False):
        if (verdict := proof.verdict) and verdict.plies:
            break
    verdict = proof.verdict
    if verdict is None or not (verdict.plies or verdict.value == "draw"):
        return None
    return Solution(verdict, [move for move, each in proof.verdicts.items() if each == verdict])


def is_obvious(position: Position) -> bool:
    """Whether the move needs no thought: it is the only one, or a win, or a block."""
    return len(position.moves()) == 1 or bool(position.winning_moves() or threats(position))


def proven_line(stage: Stage) -> Game:
    """A game against the real opponent, in which the player follows the proof."""

    def prover(board: Board, position: Position, rng: Random) -> int:
        solution = solve(board, position)
        return solution.best[0] if solution else quick_master(board, position, rng)

    return play(stage, prover, Random(0), full_master=True)


def shown_line(stage: Stage) -> Game | None:
    """A game in which the quick Master reaches the goal, if it does so every time."""
    rng = Random(0)
    game = play(stage, quick_master, rng)
    if Attempt.of(stage, game).result != "cleared":
        return None
    again = attempts(stage, quick_master, _SHOWING_GAMES - 1, rng)
    return game if share(again, "cleared") == 1 else None


def line_of(entry: Entry) -> Game:
    """The entry's recorded game, from the end of its opening."""
    setup = entry.stage.setup()
    whole = setup.board.game(f"{entry.stage.opening} {entry.line}", entry.stage.first)
    return Game(setup.opening.position, whole.moves[len(setup.opening.moves) :])


def footprint(entry: Entry) -> set[object]:
    """What two stages of a run must not share, in any orientation, or one solution clears both.

    That is the player's moves in the recorded game, and each position in which the player has a
    choice to make: on a small board in every game of best play, else in the recorded game.
    """
    game, board = line_of(entry), entry.stage.setup().board
    before = game.positions()[:-1]
    own = [move for move, each in zip(game.moves, before, strict=True) if each.turn == PLAYER]
    rules = type(game.start), game.start.grid
    positions = _in_best_play(board, game.start) if board.solved else before
    choices = [each for each in positions if each.turn == PLAYER and not is_obvious(each)]
    marks = {_upright(board, each) for each in choices}
    moves = min(tuple(images[move] for move in own) for images in game.start.symmetries)
    return {(rules, each) for each in (moves, *marks)}


def _in_best_play(board: Board, start: Position) -> list[Position]:
    """The positions that come up while both sides play their best."""
    found, stack = {}, [start]
    while stack:
        position = stack.pop()
        if not position.outcome and (position.turn, position.key) not in found:
            found[position.turn, position.key] = position
            solution = solve(board, position)
            assert solution
            stack += map(position.after, solution.best)
    return list(found.values())


def _upright(board: Board, position: Position) -> str:
    """The same for all rotations and reflections of a position."""
    if board.name == "ultimate":  # whose keys tell mirror images apart
        return min("".join(position.cells[at] for at in each) for each in position.symmetries)
    return position.key
