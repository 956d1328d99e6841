"""Reading `.psq`, the format of the program Piskvork and of the Gomocup tournament.

Piskvorky 15x15, 10:10, 0    the size, and settings that only Piskvork needs
8,8,1500                     a move: column and row from 1 at the top left, and milliseconds
first.exe                    the players
second.exe
-1                           why the game ended
1,Freestyle                  the winner and the league; only Gomocup adds this line
"""

import re

from game.boards import board_named
from game.records.record import Record, cell_at, check_rules, replayed
from game.rules.errors import UnreadableError, quote

_HEADER = re.compile(r"Piskvorky\s+([0-9]+)x([0-9]+),[0-9]+:[0-9]+,[0-9]+", re.IGNORECASE)
_MOVE = re.compile(r"([0-9]{1,9}),([0-9]{1,9})(,-?[0-9]+)?")
_LEAGUE = re.compile(r"[0-9],([A-Za-z][^,]*)")


def read_psq(text: str) -> Record:
    """The game in a `.psq` file, or GameError with the cause."""
    text = ",".join(part.strip(" \t") for part in text.split(","))
    header = _HEADER.search(text)
    if not header:
        raise UnreadableError("its first line is not like 'Piskvorky 15x15, 10:10, 0'")
    board = board_named(f"{header[1]}x{header[2]}:5")
    moves: list[int] = []
    names: list[str] = []
    # It is read by words, since a browser's box for pasting turns line ends into spaces.
    for word in text[header.end() :].split():
        if move := _MOVE.fullmatch(word):
            if names:
                raise _no_move(names[0], len(moves) + 1)
            point = int(move[1]) - 1, int(move[2]) - 1
            moves.append(cell_at(point, board.empty.grid, f"move {len(moves) + 1} ({quote(word)})"))
        elif league := _LEAGUE.fullmatch(word):
            check_rules(league[1])
        elif not names and re.match("-?[0-9]+[,;]", word):
            raise _no_move(word, len(moves) + 1)
        else:
            names.append(word)
    return Record(board, replayed(board, "X", moves))


def _no_move(word: str, number: int) -> UnreadableError:
    return UnreadableError(f"move {number}: {quote(word)} is not a column, a row and a time")
