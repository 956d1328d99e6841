"""What is said about a puzzle and an attempt. All of it is proven."""

from game.puzzles.attempt import Attempt, Phase
from game.puzzles.prover import is_solved_board
from game.puzzles.puzzle import Puzzle
from game.rules.classic import Misere
from game.rules.position import other


def task(puzzle: Puzzle) -> str:
    """The goal, as a headline."""
    if puzzle.goal == "win":
        return f"Win in {puzzle.length}"
    if not is_solved_board(puzzle.board):
        return f"Stop the win in {puzzle.length}"
    return "Find a move that holds" if puzzle.own else "Find the only move that holds"


def remarks(attempt: Attempt) -> tuple[str, str]:
    """Two sentences on how the attempt stands."""
    if attempt.phase is Phase.SOLVED:
        return _achievement(attempt.puzzle), "On to the next one?"
    if attempt.mistake:
        if attempt.phase is Phase.FAILED:
            return f"{attempt.mistake}.", "Retry, and look for another move."
        return f"{attempt.mistake}.", "Watch what follows."
    if attempt.plies_left == attempt.puzzle.plies:
        return _setting(attempt.puzzle)
    if attempt.phase is Phase.JUDGING:
        return "Judging that move...", "Every reply is being tried."
    if attempt.achieved:
        return "That does it.", "Your rival has no safe cell left."
    if attempt.phase is Phase.ANSWERING:
        return "So far, so good.", "Your rival is replying."
    left = (attempt.plies_left + 1) // 2
    return "So far, so good.", "Now finish it." if left == 1 else f"Now win in {left}."


def _setting(puzzle: Puzzle) -> tuple[str, str]:
    solver = puzzle.position.turn
    if puzzle.goal == "win":
        first = f"{solver} to move, and win in {puzzle.length}."
    elif is_solved_board(puzzle.board):
        first = f"{solver} to move, and not lose."
    else:
        first = f"{solver} to move, and stop {other(solver)} from winning in {puzzle.length}."
    if puzzle.goal == "win" and isinstance(puzzle.position, Misere):
        moves = "one move" if puzzle.length == 1 else f"{puzzle.length} of its moves"
        return first, f"Force your rival to make a line within {moves}."
    if puzzle.own:
        return first, "You went wrong here in a game."
    if puzzle.goal == "win":
        return first, "Any move that does it counts."
    if is_solved_board(puzzle.board):
        return first, "Every move loses but one."
    return first, "Only one move does it."


def _achievement(puzzle: Puzzle) -> str:
    if puzzle.goal == "win":
        return "That is the win."
    if is_solved_board(puzzle.board):
        return "That move holds."
    return f"{other(puzzle.position.turn)} has no win in {puzzle.length} now."
