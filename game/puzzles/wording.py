"""The sentences that the puzzle screen shows. They claim only what is proven."""

from game.puzzles.attempt import Attempt, Phase
from game.puzzles.puzzle import Puzzle
from game.rules.position import other


def task(puzzle: Puzzle) -> str:
    """The goal, as a headline."""
    if puzzle.goal == "win":
        return f"Win in {puzzle.length}"
    if not puzzle.board.solved:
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
        return _instructions(attempt.puzzle)
    if attempt.phase is Phase.JUDGING:
        return "Judging that move...", "Every reply is being tried."
    if attempt.achieved:
        return "That does it.", "Your rival has no safe cell left."
    if attempt.phase is Phase.ANSWERING:
        return "So far, so good.", "Your rival is replying."
    left = (attempt.plies_left + 1) // 2
    return "So far, so good.", "Now finish it." if left == 1 else f"Now win in {left}."


def _instructions(puzzle: Puzzle) -> tuple[str, str]:
    solver = puzzle.position.turn
    if puzzle.goal == "win":
        first = f"{solver} to move, and win in {puzzle.length}."
    elif puzzle.board.solved:
        first = f"{solver} to move, and not lose."
    else:
        first = f"{solver} to move, and stop {other(solver)} from winning in {puzzle.length}."
    if puzzle.goal == "win" and (meaning := puzzle.board.adviser.meaning_of_win_in(puzzle.length)):
        return first, meaning
    if puzzle.own:
        return first, "You went wrong here in a game."
    if puzzle.goal == "win":
        return first, "Any move that does it counts."
    if puzzle.board.solved:
        return first, "Every move loses but one."
    return first, "Only one move does it."


def _achievement(puzzle: Puzzle) -> str:
    if puzzle.goal == "win":
        return "That is the win."
    if puzzle.board.solved:
        return "That move holds."
    return f"{other(puzzle.position.turn)} has no win in {puzzle.length} now."
