"""Reading and writing whole games."""

import re
import unicodedata
from dataclasses import replace
from itertools import chain, zip_longest
from typing import NamedTuple

from game.rules.classic import Classic
from game.rules.errors import GameError, IllegalMoveError, UnreadableError, quote
from game.rules.grid import EMPTY, Grid, put
from game.rules.position import MARKS, Mark, Position, other
from game.rules.three_by_three import THREE_BY_THREE

MAX_LINE = 10_000
BYTE_ORDER_MARK = "\ufeff"

# A word processor or a chat program curls quotes, and turns two hyphens into a dash.
_QUOTES = "\"'`“”„«»\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}"
_FLAG = re.compile(r"(?<!\S)(?:--|\N{EN DASH}|\N{EM DASH})(board|first)(?:=|\s+)(\S+)")
# The `2.` of `2. i7 g9`. On Ultimate a space must follow it, since `2.5` is a move.
_MOVE_NUMBER = re.compile(r"(?<![\w.])[0-9]+[.)]+(?:\s*(?=[a-zA-Z])|\s+(?=[1-9]\.[1-9]))")
# The place between two moves in `h8h7` and in `h8_h7`.
_JOINT = re.compile(r"(?<=[0-9])[\s_;-]*(?=[a-zA-Z][0-9])")
_RESULT = re.compile(r"\s(1-0|0-1|1/2-1/2|½-½)\s*$")  # as it is written after the moves


class Game(NamedTuple):
    """A starting position, which says who moves first, and the moves made from it."""

    start: Position
    moves: tuple[int, ...] = ()

    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        positions = [self.start]
        for move in self.moves:
            positions.append(positions[-1].replay(move))
        return positions

    @property
    def position(self) -> Position:
        """The position after the last move."""
        return self.positions()[-1]

    def then(self, move: int) -> "Game":
        """This game with one more move."""
        return Game(self.start, (*self.moves, move))

    def upto(self, count: int) -> "Game":
        """The first `count` moves of this game."""
        return Game(self.start, self.moves[:count])

    def __str__(self) -> str:
        return " ".join(self.start.move_name(move) for move in self.moves)


class CopiedGame(NamedTuple):
    """A game as the window copies it: `"1 5 9" --board classic --first X`."""

    moves: str
    board: str | None  # its name; None if the text names none
    first: Mark | None

    @staticmethod
    def read(text: str) -> "CopiedGame":
        """Take the flags out of a game's text. It need not have any."""
        text = clean(text)
        flags = {flag: value.strip(_QUOTES) for flag, value in _FLAG.findall(text)}
        first = next((mark for mark in MARKS if mark == flags.get("first", "").upper()), None)
        if "first" in flags and first is None:
            raise UnreadableError(f"--first is X or O, not {quote(flags['first'])}")
        return CopiedGame(_FLAG.sub("", text), flags.get("board"), first)


def clean(text: str) -> str:
    """Typed or pasted text without a byte order mark or outer spaces; refused if too long."""
    if len(text) > MAX_LINE:
        raise UnreadableError(f"that is too long; the limit is {MAX_LINE:,} characters")
    if "\x00" in text or "\ufffd" in text:
        raise UnreadableError("that is not plain text; the game reads UTF-8")
    return text.replace(BYTE_ORDER_MARK, "").strip()


def plain(name: str) -> str:
    """A name in lower case and without accents, so that it can be typed as the game shows it."""
    typed = name.lower().replace("\N{MULTIPLICATION SIGN}", "x")
    letters_and_accents = unicodedata.normalize("NFKD", typed)
    return "".join(part for part in letters_and_accents if not unicodedata.combining(part))


def read_game(text: str, start: Position) -> Game:
    """Read a list of moves or, on Classic and Misère, a board. Either may be in quotes."""
    text = clean(text).strip(_QUOTES)
    # On a lettered grid a game can begin with the letter o, which is a column there.
    if start.grid.numbered and re.match(r"[\s|/,]*[XOxo._]", text):
        if not isinstance(start, Classic):
            raise UnreadableError(
                "marks alone do not tell this board's position; write the game as a list of moves"
            )
        return game_reaching(read_cells(text, start.grid), start)
    position, moves = start, []
    for number, word in enumerate(_words(text), start=1):
        try:
            moves.append(position.read_move(word))
        except GameError as error:
            lettered = start.grid.numbered and re.match("[a-zA-Z][0-9]", word)
            advice = "; for moves such as h8, name a board such as five" if lettered else ""
            raise UnreadableError(f"move {number}: {error}{advice}") from None
        try:
            position = position.replay(moves[-1])
        except GameError as error:
            raise IllegalMoveError(f"move {number} ({word}) is illegal: {error}") from None
    return Game(start, tuple(moves))


def _words(text: str) -> list[str]:
    """The moves in a list, without the numbers, the joints and the result that people add."""
    return _JOINT.sub(" ", _MOVE_NUMBER.sub("", _RESULT.sub("", text))).replace(",", " ").split()


def read_cells(text: str, grid: Grid = THREE_BY_THREE) -> str:
    """X, O or EMPTY for each cell of the grid, from a board as people write it."""
    cells = re.sub(r"[\s|/,]", "", text)
    if unknown := re.search("[^XOxo._]", cells):
        raise UnreadableError(f"{quote(unknown[0])} is not a mark; a board holds X, O and . or _")
    if len(cells) != grid.size:
        raise UnreadableError(f"a board has {grid.size} cells, and this one has {len(cells)}")
    return cells.upper().replace("_", EMPTY)


def game_reaching(cells: str, start: Position, suggest_flag: bool = True) -> Game:
    """Some game that ends in these cells, or IllegalMoveError if none can."""
    grid = start.grid
    lead = cells.count("X") - cells.count("O")
    if abs(lead) > 1:
        raise IllegalMoveError(
            f"no game reaches this board: X has {cells.count('X')} marks and O has "
            f"{cells.count('O')}, but the sides take turns"
        )
    if all(grid.line_of(cells, mark) for mark in MARKS):
        raise IllegalMoveError(f"no game reaches this board: both sides have {grid.line_in_words}")
    first: Mark = start.turn if lead == 0 else "X" if lead > 0 else "O"
    last = first if lead else other(first)
    if grid.line_of(cells, other(last)):
        advice = f"; if {last} started, say --first {last}" if suggest_flag and not lead else ""
        raise IllegalMoveError(
            f"no game reaches this board: {last} moved after {other(last)} had "
            f"{grid.line_in_words}, which ends the game{advice}"
        )

    def order(mark: Mark) -> list[int]:
        # A cell that every finished line runs through goes last, so the game ends no sooner.
        own = [index for index, cell in enumerate(cells) if cell == mark]
        return sorted(own, key=lambda index: not grid.line_of(put(cells, index, EMPTY), mark))

    turns = chain.from_iterable(zip_longest(order(first), order(other(first))))
    return Game(replace(start, turn=first), tuple(move for move in turns if move is not None))
