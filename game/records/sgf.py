"""Reading SGF, the Smart Game Format: `(;GM[4]SZ[15];B[hh];W[ig])` is `h8 i9`.

A file is a tree of nodes, each with properties such as `SZ[15]`. The game is its main line, which
takes the first of any branches. Black is X, and a point is two letters from `aa` at the top left.
"""

import re
from itertools import chain, zip_longest
from string import ascii_lowercase

from sgfmill import sgf_grammar

from game.boards import Board, board_named
from game.records.go import Node, sign_of_go
from game.records.record import PlayedOnError, Record, cell_at, check_rules, replayed
from game.rules.errors import GameError, UnreadableError, counted, quote
from game.rules.grid import Grid
from game.rules.position import Mark, other

COLOURS: dict[Mark, str] = {"X": "B", "O": "W"}
BLOCKED_CELLS = "XB"  # our own property; other programs skip it

_MARKS = {colour: mark for mark, colour in COLOURS.items()}
_GO, _GOMOKU = "1", "4"
_GAMES = ("", _GO, _GOMOKU, "5")  # the program ZJRenju writes GM[5]


def read_sgf(data: bytes) -> Record:
    """The main line of the first game in an SGF file, or GameError with the cause."""
    try:
        trees = sgf_grammar.parse_sgf_collection(_in_utf8(data))
    except ValueError:
        raise UnreadableError("its SGF is damaged or cut short; check its brackets") from None
    # All that is needed is ASCII, so names and comments are not really decoded.
    nodes = [
        {name: [each.decode("latin-1").strip() for each in node[name]] for name in node}
        for node in sgf_grammar.main_sequence_iter(trees[0])
    ]
    kind = _value(nodes, "GM")
    if kind not in _GAMES:
        raise GameError(f"it is not five in a row: its game, GM, is {quote(kind)} and not 4")
    rules = _value(nodes, "RU")
    check_rules(rules)
    may_be_go = kind in ("", _GO) and not re.search("free|gomoku", rules, re.IGNORECASE)
    record = (_unless_go if may_be_go else _record)(nodes, _board(nodes))
    if len(trees) > 1:
        return record._replace(note=f"This is the first of {len(trees):,} games in the file.")
    return record


def _in_utf8(data: bytes) -> bytes:
    """In GBK, Big5 and Shift_JIS, half of a character can look like SGF's own `]` or backslash.

    A record that was pasted, or saved again by an editor, is UTF-8 whatever its `CA` still says.
    """
    declared = re.search(rb"CA\[([\w-]{1,20})\]", data)
    if not declared or data.decode(errors="ignore").encode() == data:
        return data
    name = declared[1].decode().lower().replace("gb2312", "gbk")  # what such files really hold
    try:
        return data.decode(name, errors="replace").encode()
    except (LookupError, UnicodeError):
        return data


def _value(nodes: list[Node], name: str) -> str:
    return next((node[name][0] for node in nodes if name in node), "")


def _board(nodes: list[Node]) -> Board:
    written = _value(nodes, "SZ") or ("19" if _value(nodes, "GM") == _GO else "15")
    size = re.fullmatch("([0-9]{1,9})(?::([0-9]{1,9}))?", written)
    if not size:
        raise UnreadableError(f"its size, SZ, is {quote(written)} and not such as 15 or 7:6")
    run = re.fullmatch("([0-9]) in a row", _value(nodes, "RU"))
    plain = board_named(f"{size[1]}x{size[2] or size[1]}:{run[1] if run else 5}")
    grid = plain.empty.grid
    blocked = [grid.cell_name(cell) for cell in _cells(nodes[0].get(BLOCKED_CELLS, []), grid)]
    return board_named("-".join([plain.name, *blocked]))


def _unless_go(nodes: list[Node], board: Board) -> Record:
    grid = board.empty.grid
    sign = sign_of_go(nodes, [point for _, point in _turns(nodes, grid)], grid.width)
    go = GameError(f"it is a game of Go, not five in a row: {sign}")
    try:
        record = _record(nodes, board)
    except PlayedOnError as error:
        raise (go if sign else GameError(f"{error}, or it is a game of Go")) from None
    except GameError as error:
        raise (go if sign else error) from None
    # A game that ends with its first five is ours, whatever an editor for Go has added to it.
    outcome = record.game.position.outcome
    if sign and not (outcome and outcome.winner):
        raise go
    return record


def _turns(nodes: list[Node], grid: Grid) -> list[tuple[Mark, str]]:
    """Each move's mark and point. A pass is "", which smaller boards may also write as `tt`."""
    passing = "tt" if max(grid.width, grid.height) < 20 else ""
    return [
        (_MARKS[name], "" if point == passing else point)
        for node in nodes
        for name in node
        if name in _MARKS
        for point in node[name]
    ]


def _record(nodes: list[Node], board: Board) -> Record:
    grid = board.empty.grid
    turns = _turns(nodes, grid)
    mover = turns[0][0] if turns else _MARKS.get(_value(nodes, "PL"))
    first, moves = _set_up(nodes, grid, mover)
    set_up = len(moves)
    while turns and turns[-1][1] in ("", "resign"):  # some programs end a game with these
        turns.pop()
    for mark, point in turns:
        name = f"move {len(moves) + 1}"
        if not point:
            raise GameError(f"{name} is a pass, so it needs other rules, such as renju")
        if mark != (other(first) if len(moves) % 2 else first):
            raise GameError(f"{name} is out of turn; here the sides take turns, a stone at a time")
        moves.append(_cell(point, grid, name))
    game = replayed(board, first, moves)
    outcome, said = game.position.outcome, _value(nodes, "RE")
    if outcome and outcome.winner and said.startswith(f"{COLOURS[other(outcome.winner)]}+"):
        raise GameError(f"{outcome.reason} and yet lost, so it needs other rules, such as renju")
    return Record(board, game, set_up)


def _set_up(nodes: list[Node], grid: Grid, mover: Mark | None) -> tuple[Mark, list[int]]:
    """Who starts, and moves in turn that place the stones which stand before the first move."""
    points: dict[Mark, list[str]] = {"X": [], "O": []}
    begun = False
    for node in nodes:
        if "AE" in node or (begun and ("AB" in node or "AW" in node)):
            raise GameError("it adds or removes stones during the game, which no move can do")
        for mark, colour in COLOURS.items():
            points[mark] += node.get(f"A{colour}", [])
        begun = begun or "B" in node or "W" in node
    stones = {mark: _cells(points[mark], grid) for mark in points}
    black, white = len(stones["X"]), len(stones["O"])
    first: Mark = "X" if black > white else "O" if white > black else mover or "X"
    if abs(black - white) > 1 or (black != white and mover == first):
        raise GameError(
            f"no game reaches the position that it sets up: Black has {counted(black, 'stone')} "
            f"and White has {white}, but the sides take turns"
        )
    in_turn = chain.from_iterable(zip_longest(stones[first], stones[other(first)]))
    return first, [cell for cell in in_turn if cell is not None]


def _cells(points: list[str], grid: Grid) -> list[int]:
    """The cells in a list of points, where `aa:bc` stands for a rectangle."""
    cells: set[int] = set()
    for written in set(points) - {""}:
        corner, _, opposite = written.partition(":")
        top, left = grid.row_and_column(_cell(corner, grid, "a stone"))
        bottom, right = grid.row_and_column(_cell(opposite or corner, grid, "a stone"))
        for row in range(top, bottom + 1):
            cells.update(range(grid.cell_at(row, left), grid.cell_at(row, right) + 1))
    return sorted(cells)


def _cell(point: str, grid: Grid, name: str) -> int:
    if not re.fullmatch("[a-z]{2}", point):
        raise UnreadableError(f"{name}: {quote(point)} is not two small letters, such as hh")
    column, row = map(ascii_lowercase.index, point)
    return cell_at((column, row), grid, f"{name} ({point})")
