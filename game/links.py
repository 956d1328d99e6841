"""Links to a position, a puzzle, a run or a friend's game. Each is what follows an address's #."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from game.boards import DEFAULT_BOARD, Board, board_named
from game.engine.textbook import Recursion
from game.match import Setup
from game.online.messages import read_code, read_name
from game.puzzles.puzzle import Chapter, Puzzle, chapters
from game.rules.errors import GameError, quote
from game.rules.notation import Game, clean, plain
from game.rules.position import MARKS, Mark
from game.seats import BOT, REMOTE

DAILY_LINK = "run=daily"
LINK_CODE_LENGTH = 10

_FRIEND_KEYS = ("game", "board", "moves", "name", "end", "from")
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


class ToLinkGame(NamedTuple):
    """A game that two friends play by sending each other such links."""

    code: str
    board: Board
    game: Game
    sender: Mark
    name: str = ""  # the sender's
    resigned: bool = False  # whether the sender has
    site: str = ""  # what came before the #, if the link was pasted


class ToLiveGame(NamedTuple):
    """A seat in a game or a class on a server."""

    code: str
    server: str = ""  # its address; with none, the page's own or the desktop's usual one


class ToProjector(NamedTuple):
    """All the games of a class."""

    code: str
    server: str = ""


# A date stands for its daily run.
Link = Setup | ToTree | ToPuzzle | ToRun | ToLinkGame | ToLiveGame | ToProjector | date


def game_link(setup: Setup, game: Game) -> str:
    """A link to play on from a game's position, on the side that is to move."""
    opponent = "" if setup.opponent.id in (BOT.id, REMOTE.id) else setup.opponent.id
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


def friend_link(link: ToLinkGame) -> str:
    """A link that carries a move to a friend. Its last part shows that it was not cut short."""
    end = "resigned" if link.resigned else ""
    values = link.code, link.board.name, str(link.game), link.name, end, link.sender
    return urlencode(
        {key: value for key, value in zip(_FRIEND_KEYS, values, strict=True) if value}, safe=":"
    )


def read_pasted(text: str) -> Link:
    """The first link in a text, such as a whole message; GameError if there is none."""
    found = re.search(r"(https?://[^\s#]*)?#([^\s#]+=[^\s<>”]*)", clean(text), re.IGNORECASE)
    if not found:
        raise GameError(f"{quote(text.strip())} is not a link to this game")
    link, address = read_link(found[2]), read_address(found[1]) if found[1] else ""
    if isinstance(link, ToLinkGame):
        return link._replace(site=address)
    return link._replace(server=address) if isinstance(link, ToLiveGame | ToProjector) else link


def read_address(text: str) -> str:
    """The address of a site or a server, as it was typed or copied; GameError if it is none."""
    typed = clean(text).partition("#")[0].partition("?")[0].removesuffix("index.html")
    if "://" not in typed:
        is_local = re.match(r"(localhost|[\d.]+|[^/]+\.local)(/|$)|[^/]+:\d", typed, re.IGNORECASE)
        typed = f"{'http' if is_local else 'https'}://{typed}"
    found = re.fullmatch(
        r"(https?)://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[!-~]{0,150})?", typed, re.I | re.A
    )
    if not found:
        raise GameError(f"{quote(text.strip())} is not an address, such as example.org/games")
    return f"{found[1].lower()}://{found[2].lower()}{found[3] or ''}{(found[4] or '').rstrip('/')}/"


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
        if key not in (*_GAME_KEYS, *_FRIEND_KEYS, "puzzle", "run", "join", "class"):
            raise GameError(f"{quote(key)} is not a part of any link")
        if key in values:
            raise GameError(f"it gives {quote(key)} twice")
        values[key] = value.strip()
    alone: dict[str, Callable[[str], Link]] = {
        "puzzle": _puzzle,
        "run": _run,
        "join": lambda code: ToLiveGame(read_code(code)),
        "class": lambda code: ToProjector(read_code(code)),
    }
    for key, read in alone.items():
        if key in values:
            if len(values) > 1:
                raise GameError(
                    f"a link to a {key.replace('join', 'live game')} takes no other parts"
                )
            return read(values[key].lower())
    for key in values:
        if key not in (_FRIEND_KEYS if "game" in values else _GAME_KEYS):
            raise GameError(f"{quote(key)} is not a part of this kind of link")
    return _friends_game(values) if "game" in values else _game(values)


def _friends_game(values: dict[str, str]) -> ToLinkGame:
    code, end = values["game"].lower(), values.get("end", "")
    if not (values.get("from") and re.fullmatch(f"[a-z0-9]{{{LINK_CODE_LENGTH}}}", code)):
        raise GameError("it has been cut short, so ask your friend to send it again")
    if end not in ("", "resigned"):
        raise GameError(f"'end' can only be resigned, not {quote(end)}")
    board = board_named(plain(values.get("board", "")) or DEFAULT_BOARD.name)
    game, name = board.game(values.get("moves", "")), read_name(values.get("name", ""))
    if game.start.turn != "X":
        raise GameError("X moves first in a game by link")
    return ToLinkGame(code, board, game, _mark(values, "from", "X"), name, bool(end))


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
