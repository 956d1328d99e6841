"""All the puzzles, which of them the player has solved, and the streak."""

from game.engine.thinking import Job
from game.modes.puzzles import PUZZLE_COUNT, Attempt, Puzzle, find_puzzles
from game.modes.review import Review
from game.storage.store import Store


class PuzzleBook:
    """Make an attempt's moves through this, so that they count."""

    def __init__(self, store: Store) -> None:
        self.search = Job(find_puzzles())
        self._store = store

    @property
    def puzzles(self) -> list[Puzzle]:
        """Every puzzle, easy ones first. It is empty until `search` is done."""
        return self.search.answer or []

    @property
    def solved(self) -> int:
        """How many puzzles the player has solved."""
        return len(self._store.progress.solved_puzzles)

    @property
    def total(self) -> int:
        """How many puzzles there are for this player."""
        return PUZZLE_COUNT

    def remember(self, review: Review) -> None:
        """Keep the slip that decided a game as a puzzle. None is kept yet."""

    def is_solved(self, puzzle: Puzzle) -> bool:
        """Whether the player has ever solved it."""
        return puzzle.name in self._store.progress.solved_puzzles

    def first_unsolved(self) -> int:
        """The index of the puzzle to open at; 0 once all are solved."""
        return next((i for i, each in enumerate(self.puzzles) if not self.is_solved(each)), 0)

    def play(self, attempt: Attempt, move: int) -> None:
        """Make the player's move, or raise GameError with the cause."""
        attempt.play(move)
        if attempt.mistake:
            self._store.change(lambda progress: progress.miss_puzzle(attempt.puzzle.name))
        self._record(attempt)

    def step(self, attempt: Attempt) -> None:
        """Make the next move of the answer."""
        attempt.step()
        self._record(attempt)

    def _record(self, attempt: Attempt) -> None:
        # On Misère the rival's last move is still to be shown, and the player need not wait for it.
        if attempt.solved or attempt.moves_left == 0:
            self._store.change(lambda progress: progress.solve_puzzle(attempt.puzzle.name))
