"""Finding the board for pasted moves, which seldom name one."""

import re
from contextlib import suppress

from game.boards import BOARDS, Board, board_named
from game.records.record import Record
from game.rules.errors import GameError, UnreadableError, quote
from game.rules.notation import CopiedGame, plain


def readings_of(text: str, in_view: Board) -> list[Record]:
    """The game in a text, or GameError with the cause. Two games mean that the player must choose.

    `in_view` is the board on screen, which is tried first.
    """
    copied, ultimate = CopiedGame.read(text), BOARDS["ultimate"]

    def on(board: Board) -> Record:
        game = board.game(copied.moves, copied.first or "X")
        if not game.moves:
            raise UnreadableError("there are no moves to open")
        return Record(board, game)

    if copied.board:
        return [on(board_named(plain(copied.board)))]
    usual, found = _usual_board(copied.moves), []
    for board in {each.name: each for each in (in_view, usual, ultimate)}.values():
        with suppress(GameError):
            found.append(on(board))
    if not found:
        return [on(usual)]  # which raises its error
    # A name such as e5 is a cell of every larger grid, and of Ultimate too.
    is_ambiguous = len(found) > 1 and not found[0].game.start.grid.numbered
    return [found[0], found[-1]] if is_ambiguous else found[:1]


def _usual_board(moves: str) -> Board:
    """The board on which moves of this shape are most often played."""
    if re.search(r"[p-t][0-9]|[a-t](1[6-9]|20)", moves, re.IGNORECASE):
        return board_named("20x20:5")
    if re.search(r"[a-o][0-9]", moves, re.IGNORECASE):
        return BOARDS["five"]
    if re.search(r"[0-9]\.[0-9]", moves):
        return BOARDS["ultimate"]
    if re.fullmatch(r"[\W_0-9XOxo]+", moves):
        return BOARDS["classic"]
    what = quote(moves) if moves else "an empty text"
    raise UnreadableError(f"{what} is not a link, a list of moves, or a .psq or SGF record")
