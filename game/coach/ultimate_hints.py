"""The reason for a hint on Ultimate: something that the move does, and what is proven of it."""

from enum import Enum

from game.coach.proven_claims import with_what_is_proven
from game.engine.analysis import Analysis, Verdict
from game.rules.grid import free_cells, put
from game.rules.position import Mark, other
from game.rules.ultimate import Ultimate, board_in_words


class Tactic(Enum):
    """What a move does that a player can see for themselves, the most telling first."""

    WINS_GAME = "wins the game"
    FORCED = "is your only move"
    WINS_BOARD = "wins {board}"
    STOPS_WIN = "keeps {rival} from winning at once"
    BLOCKS = "blocks {rival} in this board"
    GAINS_BOARD = "lets you win a board whatever {rival} does"
    GAINS_FREE_MOVE = "leaves you a free move whatever {rival} does"
    NEARS_BOARD = "puts you one mark from winning this board"
    GIVES_NOTHING = "sends {rival} to a board where it can take nothing"
    DENIES_FREE_MOVE = "gives {rival} no free move"
    SENDS_TO_EMPTY = "sends {rival} to an empty board"
    NONE = "looks best"


def explain(analysis: Analysis, move: int) -> tuple[Tactic, str]:
    """The tactic behind the best move, and a sentence on it. The window stars that move."""
    position = analysis.position
    assert isinstance(position, Ultimate)
    tactic = _tactic(analysis, position, move)
    words = tactic.value.format(board=board_in_words(move // 9), rival=other(position.turn))
    if tactic is Tactic.NONE:
        words = with_what_is_proven(None, analysis, move)
    elif tactic not in (Tactic.WINS_GAME, Tactic.FORCED):
        words = with_what_is_proven(words, analysis, move)
    return tactic, f"The starred move {words}."


def _tactic(analysis: Analysis, position: Ultimate, move: int) -> Tactic:
    me, rival = position.turn, other(position.turn)
    board, cell = divmod(move, 9)
    after = position.after(move)
    if after.outcome and after.outcome.winner:
        return Tactic.WINS_GAME
    if len(analysis.moves) == 1:
        return Tactic.FORCED
    if after.boards[board] == me:
        return Tactic.WINS_BOARD
    replies = [after.after(reply) for reply in after.moves()]
    if not replies or any(reply.outcome for reply in replies):
        return Tactic.NONE
    if any(entry.verdict == Verdict("loss", 2) for entry in analysis.moves):
        return Tactic.STOPS_WIN
    if cell in _winning_cells(position, board, rival):
        return Tactic.BLOCKS
    if all(map(_can_take_a_board, replies)):
        return Tactic.GAINS_BOARD
    if all(map(_has_free_move, replies)):
        return Tactic.GAINS_FREE_MOVE
    if _winning_cells(after, board, me) and not _winning_cells(position, board, me):
        return Tactic.NEARS_BOARD
    if after.target is None:
        return Tactic.NONE
    # To avoid something is a reason only if another move would not avoid it.
    alternatives = [position.after(entry.move) for entry in analysis.moves]
    if not _can_take_a_board(after) and any(map(_can_take_a_board, alternatives)):
        return Tactic.GIVES_NOTHING
    if any(map(_has_free_move, alternatives)):
        return Tactic.DENIES_FREE_MOVE
    if len(free_cells(after.small(after.target))) == 9:
        return Tactic.SENDS_TO_EMPTY
    return Tactic.NONE if _can_take_a_board(after) else Tactic.GIVES_NOTHING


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
