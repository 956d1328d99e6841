"""The adviser of Ultimate."""

from collections.abc import Sequence
from enum import Enum

from game.coach.adviser import Adviser, Reason
from game.engine.analysis import Analysis, Verdict
from game.rules.grid import EMPTY, free_cells, put
from game.rules.position import Mark, Position, other
from game.rules.ultimate import Ultimate, board_in_words


class UltimateTactic(Enum):
    """What a move does that a player can see on the board, the most important first."""

    WINS_BOARD = "wins {board}"
    STOPS_WIN = "keeps {rival} from winning at once"
    BLOCKS = "blocks {rival} in this board"
    GAINS_BOARD = "lets you win a board whatever {rival} does"
    GAINS_FREE_MOVE = "leaves you a free move whatever {rival} does"
    NEARS_BOARD = "puts you one mark from winning this board"
    GIVES_NOTHING = "sends {rival} to a board where it can take nothing"
    DENIES_FREE_MOVE = "gives {rival} no free move"
    SENDS_TO_EMPTY = "sends {rival} to an empty board"


class UltimateAdviser(Adviser):
    """Speaks of small boards, and of where a move sends the rival."""

    def _reason(self, analysis: Analysis, move: int) -> Enum | None:
        if move in analysis.position.winning_moves():
            return Reason.WINS
        return Reason.FORCED if len(analysis.moves) == 1 else _tactic(analysis, move)

    def _sentence(self, position: Position, move: int, words: str) -> str:
        # The window marks the move with a star, as its name in words would be too long.
        words = words.format(board=board_in_words(move // 9), rival=other(position.turn))
        return f"The starred move {words}."

    def forks(self, position: Position) -> list[int]:
        """Ultimate has no forks: the reply may send a player away from both of their threats."""
        return []

    def idea_to_win(self, position: Position, line: Sequence[int]) -> str:
        assert isinstance(position, Ultimate)
        move, after = line[0], position.after(line[0])
        ending = f"Best play ends on {board_in_words(line[-1] // 9)}."
        if after.boards[move // 9] == position.turn:
            return f"{ending} Take another board first."
        if after.target is None:
            return f"{ending} A free move will not save your rival."
        return f"{ending} Take no board yet, but limit your rival's replies."

    def idea_to_hold(self, position: Position, move: int) -> str:
        assert isinstance(position, Ultimate)
        after = position.after(move)
        if after.target is None:
            return "Give your rival a free move, but in the right way."
        if after.boards[move // 9] == position.turn:
            return "Take a small board, and mind where that sends your rival."
        free = after.small(after.target).count(EMPTY)
        cells = "one free cell" if free == 1 else f"{free} free cells"
        return f"Mind where you send your rival: pick a board with {cells}."


def _tactic(analysis: Analysis, move: int) -> UltimateTactic | None:
    position = analysis.position
    assert isinstance(position, Ultimate)
    me, rival = position.turn, other(position.turn)
    board, cell = divmod(move, 9)
    after = position.after(move)
    if after.boards[board] == me:
        return UltimateTactic.WINS_BOARD
    replies = [after.after(reply) for reply in after.moves()]
    if not replies or any(reply.outcome for reply in replies):
        return None
    if any(entry.verdict == Verdict("loss", 2) for entry in analysis.moves):
        return UltimateTactic.STOPS_WIN
    if cell in _winning_cells(position, board, rival):
        return UltimateTactic.BLOCKS
    if all(map(_can_take_a_board, replies)):
        return UltimateTactic.GAINS_BOARD
    if all(map(_has_free_move, replies)):
        return UltimateTactic.GAINS_FREE_MOVE
    if _winning_cells(after, board, me) and not _winning_cells(position, board, me):
        return UltimateTactic.NEARS_BOARD
    if after.target is None:
        return None
    # To avoid something is a reason only if another move would not avoid it.
    alternatives = [position.after(entry.move) for entry in analysis.moves]
    if not _can_take_a_board(after) and any(map(_can_take_a_board, alternatives)):
        return UltimateTactic.GIVES_NOTHING
    if any(map(_has_free_move, alternatives)):
        return UltimateTactic.DENIES_FREE_MOVE
    if len(free_cells(after.small(after.target))) == 9:
        return UltimateTactic.SENDS_TO_EMPTY
    return None if _can_take_a_board(after) else UltimateTactic.GIVES_NOTHING


def _winning_cells(position: Ultimate, board: int, side: Mark) -> set[int]:
    """The cells that would win this small board for `side`."""
    small = position.small(board)
    return {
        cell for cell in free_cells(small) if position.grid.line_of(put(small, cell, side), side)
    }


def _can_take_a_board(position: Ultimate) -> bool:
    """Whether the side to move can win a small board at once."""
    boards = position.playable_boards()
    return any(_winning_cells(position, board, position.turn) for board in boards)


def _has_free_move(position: Ultimate) -> bool:
    """Whether the side to move has a choice of boards."""
    return len(position.playable_boards()) > 1
