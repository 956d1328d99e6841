"""Links to a position, a puzzle or a run. Each is the part of a page's address after the #."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from game.boards import DEFAULT_BOARD, Board, board_named
from game.engine.textbook import Recursion
from game.match import Setup
from game.puzzles.puzzle import Chapter, Puzzle, chapters
from game.rules.errors import GameError, quote
from game.rules.notation import Game, clean, plain
from game.rules.position import MARKS, Mark
from game.seats import BOT

DAILY_LINK = "run=daily"

_GAME_KEYS = ("board", "moves", "first", "opponent", "mark", "view", "show", "fold")
# A tree's views have the names that the `tree` command gives them.
_SHOWN: dict[Recursion, str] = {
    "minimax": "minimax",
    "count_leaves": "odds",
    "weighted_sum": "weighted",
}
_PUNCTUATION = ".,;:!?)]>'\""  # a chat program may take these for the end of a link
_MOST_PUNCTUATION = 3


class ToTree(NamedTuple):
    """The game tree below a setup's opening."""

    setup: Setup
    recursion: Recursion
    folded: bool


class ToPuzzle(NamedTuple):
    """A puzzle of a chapter."""

    chapter: Chapter
    number: int  # from 0


class ToRun(NamedTuple):
    """The arcade run of a seed or, with none, the one that was played last."""

    seed: int | None


Link = Setup | ToTree | ToPuzzle | ToRun | date  # a date stands for its daily run


def game_link(setup: Setup, game: Game) -> str:
    """A link to play on from a game's position, on the side that is to move."""
    opponent = "" if setup.opponent.id == BOT.id else setup.opponent.id
    return _written(setup.board.name, game, opponent=opponent)


def tree_link(board: Board, game: Game, recursion: Recursion, folded: bool) -> str:
    """A link to a view of the game tree below a game's position."""
    show = "" if recursion == board.recursions[0] else _SHOWN[recursion]
    return _written(board.name, game, view="tree", show=show, fold="yes" if folded else "")


def puzzle_link(puzzle: Puzzle) -> str:
    """A link to a puzzle of the chapters."""
    return f"puzzle={_code_of(puzzle)}"


def run_link(seed: str) -> str:
    """A link to a run over the stages of this seed."""
    return urlencode({"run": seed})


def read_link(fragment: str) -> Link:
    """What a link leads to, or GameError with the cause."""
    # A full stop may also be an empty cell, so as little as possible is cut off.
    spare = min(_MOST_PUNCTUATION, len(fragment) - len(fragment.rstrip(_PUNCTUATION)))
    for _ in range(spare):
        with suppress(GameError):
            return _read(fragment)
        fragment = fragment[:-1]
    return _read(fragment)


def _read(fragment: str) -> Link:
    values: dict[str, str] = {}
    for written_key, value in parse_qsl(clean(fragment), keep_blank_values=True):
        key = written_key.strip().lower()
        if key not in (*_GAME_KEYS, "puzzle", "run"):
            raise GameError(f"{quote(key)} is not a part of any link")
        if key in values:
            raise GameError(f"it gives {quote(key)} twice")
        values[key] = value.strip()
    for key, read in (("puzzle", _puzzle), ("run", _run)):
        if key in values:
            if len(values) > 1:
                raise GameError(f"a link to a {key} takes no other parts")
            return read(values[key].lower())
    return _game(values)


@lru_cache(maxsize=4)  # a scene asks for its link whenever it lists its buttons
def _written(board: str, game: Game, **more: str) -> str:
    first = "" if game.start.turn == "X" else game.start.turn
    parts = {"board": board, "first": first, "moves": str(game), **more}
    return urlencode({key: value for key, value in parts.items() if value}, safe=":")


def _code_of(puzzle: Puzzle) -> str:
    """A checksum of its name. The name is too long for a link, and its number could change."""
    return f"{crc32(puzzle.name.encode()):08x}"


def _puzzle(code: str) -> ToPuzzle:
    for chapter in chapters():
        for number, puzzle in enumerate(chapter.puzzles):
            if _code_of(puzzle) == code:
                return ToPuzzle(chapter, number)
    raise GameError(f"there is no puzzle {quote(code)}")


def _run(seed: str) -> ToRun | date:
    if seed == "daily":
        return date.today()
    if not re.fullmatch("-?[0-9]{1,100}", seed):
        raise GameError(f"a run is 'daily' or a number of up to 100 digits, not {quote(seed)}")
    return ToRun(int(seed))


def _game(values: dict[str, str]) -> Setup | ToTree:
    board = board_named(plain(values.get("board", "")) or DEFAULT_BOARD.name)
    game = board.game(values.get("moves", ""), _mark(values, "first", "X"))
    opponent = board.opponent(values.get("opponent", "").lower() or None)
    view = values.get("view", "").lower()
    if view not in ("", "play", "tree"):
        raise GameError(f"the view is 'play' or 'tree', not {quote(view)}")
    mark = _mark(values, "mark", game.position.turn)
    setup = Setup.against(board, opponent, mark, game, practice=bool(game.moves))
    return _tree(setup, values) if view == "tree" else setup


def _tree(setup: Setup, values: dict[str, str]) -> ToTree:
    board = setup.board
    if not board.recursions:
        raise GameError(f"{board.title} has no game tree")
    views = {_SHOWN[recursion]: recursion for recursion in board.recursions}
    show, fold = values.get("show", "").lower(), values.get("fold", "").lower()
    if show and show not in views:
        raise GameError(f"this tree can show {' or '.join(views)}, not {quote(show)}")
    if fold not in ("", "yes", "no"):
        raise GameError(f"'fold' is yes or no, not {quote(fold)}")
    return ToTree(setup, views.get(show, board.recursions[0]), fold == "yes")


def _mark(values: dict[str, str], key: str, default: Mark) -> Mark:
    written = values.get(key) or default
    for mark in MARKS:
        if mark == written.upper():
            return mark
    raise GameError(f"{quote(key)} is X or O, not {quote(written)}")
