"""Making a puzzle of the slip that decided a game."""

from game.coach.review import Review
from game.coach.slips import Remedy, Slip
from game.engine.thinking import Thinking
from game.puzzles.prover import Prover, Search, SolvedProver
from game.puzzles.puzzle import Puzzle, name_of
from game.rules.position import other
from game.seats import Person
from game.storage.saved import DEEPEST_MISTAKE, Goal, SavedMistake

# Limits for a board that is not solved.
_DEEPEST_SEARCHED = 7  # plies; in a deeper puzzle, judging a move could keep the player waiting
_SLICES = 40  # of about a millisecond each; the search for a puzzle gives up after these


def own_slip(review: Review) -> Slip | None:
    """The deciding move, if it is a slip that a person made against the computer.

    On an unsolved board hardly any move is proven safe, so there the slip need not be `costly`.
    """
    setup = review.setup
    slip = review.slips.get(review.deciding.ply) if review.deciding else None
    if (
        slip is None
        or isinstance(setup.opponent, Person)
        or (setup.board.solved and not slip.costly)
    ):
        return None
    return slip if setup.plays_here(review.positions[slip.ply].turn) else None


def mistake_in(review: Review, slip: Slip) -> SavedMistake | None:
    """The puzzle that a slip makes; None if it makes no fair one that is quick to judge."""
    # The search also pauses once for every move that it tries, however little work that is.
    allowed = _SLICES + len(review.positions[slip.ply].moves())
    for work, answer in enumerate(_search(review, slip)):
        if answer or (work >= allowed and not review.setup.board.solved):
            return answer
    return None


def _search(review: Review, slip: Slip) -> Thinking[SavedMistake]:
    """Look for the shortest win that was missed, and failing that for the shortest defence."""
    board = review.setup.board
    prover, game = board.new_prover(), board.adviser.puzzle_setting(review.game.upto(slip.ply))
    position, played = game.position, review.game.moves[slip.ply]
    name, first = name_of(board, position), game.start.turn
    deepest = DEEPEST_MISTAKE if board.solved else _DEEPEST_SEARCHED

    def mistake(goal: Goal, plies: int) -> SavedMistake:
        return SavedMistake(name, board.name, first, str(game), goal, plies)

    if slip.remedy not in (Remedy.HOLDS_DRAW, Remedy.HOLDS_OUT):
        plies = yield from prover.plies_to_win(position, position.turn, deepest)
        if plies:
            after = position.after(played)
            if not (yield from prover.wins_within(after, position.turn, plies - 1)):
                yield mistake("win", plies)
            return
    loss = yield from prover.plies_to_win(position.after(played), other(position.turn), deepest - 1)
    if loss is None:
        return
    for plies in range(loss + 1, deepest + 1):
        puzzle = Puzzle(name, board, str(game), "hold", plies, first)
        answers = yield from puzzle.answers(prover)
        if answers and (yield from _all_hold(puzzle, answers, prover)):
            yield mistake("hold", plies)
            return


def _all_hold(puzzle: Puzzle, answers: list[int], prover: Prover) -> Search[bool]:
    """Whether these moves are proven to save the game, and do not just put the loss off.

    On an unsolved board the task is only to stop one win, and it is fair if most moves do not.
    """
    if not isinstance(prover, SolvedProver):
        return 2 * len(answers) <= len(puzzle.position.moves())
    for move in answers:
        if (yield from prover.verdict(puzzle.position.after(move))).value == "win":
            return False
    return True
