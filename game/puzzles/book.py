"""All the puzzles, which of them the player has solved, and the streak."""

from dataclasses import replace

from game.boards import board_named
from game.coach.review import Review
from game.puzzles.attempt import Attempt
from game.puzzles.mistakes import mistake_in, own_slip
from game.puzzles.puzzle import Chapter, Puzzle, chapters
from game.rules.notation import Game
from game.storage import kinds
from game.storage.facts import now, time_as_text
from game.storage.saved import PuzzleResult, SavedMistake
from game.storage.store import Store

MISTAKES = "Your Mistakes"  # the title of their chapter


class PuzzleBook:
    """The player's progress in the puzzles. Use its `think` and `ask_for_hint`, which save it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # The game that `remember` last searched, up to its slip, and the puzzle that it made.
        self._last_slip: Game | None = None
        self._last_mistake: SavedMistake | None = None

    @property
    def solved(self) -> int:
        """How many puzzles the player has solved, leaving out their own mistakes."""
        return len(self._store.progress.solved_puzzles)

    @property
    def retired(self) -> int:
        """How many solved puzzles came from an earlier release, and are in no chapter now."""
        offered = {puzzle.name for chapter in chapters() for puzzle in chapter.puzzles}
        return len(self._store.progress.solved_puzzles - offered)

    @property
    def total(self) -> int:
        """How many puzzles there are, counting the retired ones."""
        return sum(len(chapter.puzzles) for chapter in chapters()) + self.retired

    @property
    def mistakes(self) -> Chapter:
        """The player's own mistakes, the oldest first."""
        return Chapter(MISTAKES, None, tuple(map(_as_puzzle, self._store.progress.mistakes)))

    def is_solved(self, puzzle: Puzzle) -> bool:
        """Whether the player has ever solved it."""
        progress = self._store.progress
        if puzzle.own:
            return any(each.solved for each in progress.mistakes if each.name == puzzle.name)
        return puzzle.name in progress.solved_puzzles

    def is_clean(self, puzzle: Puzzle) -> bool:
        """Whether it was solved with no wrong move and no hint, as far as the save tells."""
        result = self._store.progress.puzzles.get(_result_id(puzzle))
        if puzzle.own:
            return self.is_solved(puzzle) and result is None
        return result is not None and result.solved and (result.first_try or not result.when)

    def first_unsolved(self, chapter: Chapter) -> int | None:
        """The index of the puzzle to go on with; None once all are solved."""
        unsolved = (i for i, puzzle in enumerate(chapter.puzzles) if not self.is_solved(puzzle))
        return next(unsolved, None)

    def next_chapter(self) -> Chapter | None:
        """The first chapter that has an unsolved puzzle."""
        return next((each for each in chapters() if self.first_unsolved(each) is not None), None)

    def ask_for_hint(self, attempt: Attempt) -> None:
        """Give a hint. The puzzle then never counts toward the streak, even in a later attempt."""
        attempt.ask_for_hint()
        self._note_trouble(attempt.puzzle)

    def _note_trouble(self, puzzle: Puzzle) -> None:
        if not self.is_solved(puzzle):
            self._store.keep(kinds.puzzle(_result_id(puzzle), PuzzleResult()))

    def think(self, attempt: Attempt, seconds: float) -> None:
        """Let an attempt search for about this long, and save the result once it has one."""
        decided, puzzle = attempt.achieved or attempt.mistake, attempt.puzzle
        attempt.think(seconds)
        if decided:
            return
        store, known = self._store, self._store.progress.puzzles
        if attempt.achieved and puzzle.own:
            own = [each for each in store.progress.mistakes if each.name == puzzle.name]
            store.keep(*(kinds.mistake(replace(each, solved=True)) for each in own))
        elif attempt.achieved and not self.is_solved(puzzle):
            result = PuzzleResult(True, puzzle.name not in known, time_as_text(now()))
            store.keep(kinds.puzzle(puzzle.name, result))
        elif attempt.mistake:
            self._note_trouble(puzzle)
            if not puzzle.own:
                store.keep(kinds.event(kinds.WRONG_MOVE))

    def remember(self, review: Review) -> bool:
        """Keep the slip that decided a game, if it makes a puzzle. True if it is now kept.

        It may be called in every frame: only the first call for a slip searches.
        """
        slip = own_slip(review)
        if slip is None:
            return False
        game = review.game.upto(slip.ply + 1)
        if game != self._last_slip:
            self._last_slip, self._last_mistake = game, mistake_in(review, slip)
        mistake = self._last_mistake
        if mistake is None:
            return False
        if not self._store.progress.fact("mistakes", mistake.name):
            self._store.keep(kinds.mistake(replace(mistake, when=time_as_text(now()))))
        return True


def _result_id(puzzle: Puzzle) -> str:
    """A mistake may be the same position as a chapter's puzzle, and must not share its result."""
    return f"own {puzzle.name}" if puzzle.own else puzzle.name


def _as_puzzle(saved: SavedMistake) -> Puzzle:
    board = board_named(saved.board)
    return Puzzle(saved.name, board, saved.moves, saved.goal, saved.plies, saved.first, own=True)
