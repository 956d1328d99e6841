"""A GAME that names its own board and who starts: a record, or one copied from the window."""

import sys
from argparse import Namespace
from pathlib import Path

from game.boards import board_named
from game.records.files import MAX_BYTES, is_record, read_record
from game.records.record import Record
from game.rules.errors import GameError, printable
from game.rules.notation import CopiedGame, plain


def with_game(options: Namespace, name: str, text: str | None) -> Namespace:
    """The options, with the moves of `text` under `name`. Its flags replace those of the call."""
    if text is None:
        return options
    if record := _record_in(text):
        _check_flags(options, record)
        if record.note:
            print(record.note, file=sys.stderr)
        given = {name: str(record.game), "board": record.board, "first": record.game.start.turn}
    else:
        copied = CopiedGame.read(text)
        board = board_named(plain(copied.board)) if copied.board else options.board
        given = {name: copied.moves, "board": board, "first": copied.first or options.first}
    return Namespace(**vars(options) | given)


def _record_in(text: str) -> Record | None:
    """The record that a GAME names or holds; None if it is anything else."""
    path = Path(text.strip())
    if path.suffix.lower() not in (".psq", ".sgf"):
        data = text.encode(errors="replace")
        return read_record(data) if is_record(data) else None
    try:
        with path.open("rb") as file:
            return read_record(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise GameError(f"{printable(str(path))[-200:]}: {error.strerror}") from None
    except GameError as error:
        raise GameError(f"{printable(str(path))}: {error}") from None


def _check_flags(options: Namespace, record: Record) -> None:
    board, first = record.board.name, record.game.start.turn
    if options.board and options.board.name != board:
        raise GameError(f"the record's board is {board}, not {options.board.name}; drop --board")
    if options.first and options.first != first:
        raise GameError(f"{first} starts in the record, not {options.first}; drop --first")
