"""Master as a Gomocup engine, which the protocol calls a brain: a command in, an answer out."""

from collections.abc import Callable
from math import inf
from time import perf_counter

from game.engine.lines.search import Search
from game.engine.transposition import SMALL_TABLE, table_size_for
from game.gomocup.clock import Clock
from game.gomocup.protocol import NOBODYS, OWN, RIVALS, RUN, cell_at, read_numbers, written
from game.rules.errors import GameError, quote
from game.rules.grid import BLOCKED, EMPTY, Grid
from game.rules.k_in_a_row import KInARow
from game.rules.position import Mark, other

# Freestyle, and freestyle that goes on after a five, whose five stones then block their cells.
_RULES_PLAYED = (0, 2)
_LEAST_MEMORY, _MEMORY_FOR_LARGE_TABLE = 64_000_000, 128_000_000  # bytes


class Brain:
    """The game as a manager has told it, and our moves in it."""

    def __init__(self, version: str, must_stop: Callable[[], bool]) -> None:
        """A search is cut short once `must_stop` is true."""
        self._version, self._must_stop = version, must_stop
        self._clock = Clock()
        self._rule, self._memory = 0, inf
        self._started: Grid | None = None
        self._stones: dict[int, int] = {}  # whose stone is on each cell that has one
        self._list: list[str] | None = None  # the lines of a command that goes on until DONE
        self._asked_at = 0.0  # when the command came, or when we had answered the one before

    def answer(self, line: str, arrived: float) -> str | None:
        """Obey a line, which came at this `perf_counter` time. None if it needs no answer."""
        try:
            if self._list is not None:
                return self._add_to_list(self._list, line)
            self._asked_at = max(self._asked_at, arrived)
            return self._obey(line)
        except GameError as error:
            return f"ERROR {error}"

    def _obey(self, line: str) -> str | None:
        command, _, rest = line.partition(" ")
        match command.upper():
            case "START":
                (size,) = read_numbers(rest, "SIZE")
                return self._start(size, size)
            case "RECTSTART":
                return self._start(*read_numbers(rest, "WIDTH,HEIGHT"))
            case "RESTART":
                return self._start(self._grid.width, self._grid.height)
            case "INFO":
                key, _, value = rest.partition(" ")
                self._note(key.lower(), value)
                return None
            case "BEGIN":
                return self._move({})
            case "TURN":
                return self._move(self._stones | {self._free_cell(rest): RIVALS})
            case "BOARD" | "SWAP2BOARD":
                self._list = [command.upper()]
                return None
            case "PLAY":
                cell = self._free_cell(rest)
                self._stones[cell] = OWN
                return written(self._grid, cell)
            case "TAKEBACK":
                if not self._stones.pop(cell_at(self._grid, *read_numbers(rest, "X,Y")), None):
                    raise GameError(f"there is no stone on {rest}")
                return "OK"
            case "ABOUT":
                return f'name="Tic-Tac-Toe-Arcade", version="{self._version}"'
        return f"UNKNOWN there is no command {quote(command)}"

    @property
    def _grid(self) -> Grid:
        if self._started is None:
            raise GameError("there is no grid yet; send START first")
        return self._started

    def _start(self, width: int, height: int) -> str:
        self._started = None  # a size that is refused must not leave the last game's in force
        empty = KInARow.empty(width, height, RUN)
        self._started, self._stones = empty.grid, {}
        self._clock.restart()
        # The first search builds tables. That is done now, since START is not part of a turn.
        self._search(empty.after(empty.grid.cell_at(height // 2, width // 2)), 0)
        self._asked_at = perf_counter()
        return "OK"

    def _note(self, key: str, value: str) -> None:
        """A manager reads no answer to INFO, so what is unknown or unreadable is passed over."""
        try:
            (number,) = read_numbers(value, "VALUE")
        except GameError:
            return
        match key:
            case "timeout_turn":
                self._clock.turn = number / 1000
            case "timeout_match":
                self._clock.limit_match(number / 1000)
            case "time_left":
                self._clock.left = number / 1000
            case "max_memory":
                self._memory = number or inf
            case "rule":
                self._rule = number

    def _free_cell(self, text: str) -> int:
        cell = cell_at(self._grid, *read_numbers(text, "X,Y"))
        if cell in self._stones:
            raise GameError(f"{text} is taken")
        return cell

    def _add_to_list(self, lines: list[str], line: str) -> str | None:
        """The list is read only at its end, so that a fault in it gets just one answer."""
        if line.upper() != "DONE":
            lines.append(line)
            return None
        self._list = None
        if lines[0] != "BOARD":
            return "UNKNOWN this engine does not play the Swap2 opening"
        stones: dict[int, int] = {}
        for text in lines[1:]:
            x, y, field = read_numbers(text, "X,Y,FIELD")
            if field not in (OWN, RIVALS, NOBODYS):
                raise GameError(f"a stone's field is 1, 2 or 3, not {field}")
            if stones.setdefault(cell_at(self._grid, x, y), field) != field:
                raise GameError(f"{x},{y} has two stones")
        return self._move(stones)

    def _move(self, stones: dict[int, int]) -> str:
        """Take these stones as the game, and add one of ours. An error changes nothing."""
        if self._rule not in _RULES_PLAYED:
            raise GameError(
                f"rule {self._rule} is not supported; this engine plays only freestyle (rule 0), "
                "where five or more in a row win"
            )
        if self._memory < _LEAST_MEMORY:
            raise GameError(f"this engine needs a max_memory of {_LEAST_MEMORY} bytes or more")
        position = _position_of(self._grid, stones)
        if EMPTY not in position.cells:
            raise GameError("the grid is full")
        move = self._search(position, self._clock.time_to_think())
        self._stones = stones | {move: OWN}
        # Not every manager sends `time_left`, so we keep count too.
        now = perf_counter()
        self._clock.left -= now - self._asked_at
        self._asked_at = now
        return written(self._grid, move)

    def _search(self, position: KInARow, seconds: float) -> int:
        """The best move that is found within this long of the question, by the real clock."""
        # Our rules call a draw once no line can be made, but a manager plays on to the last cell.
        if position.outcome or position.null_move().outcome:
            return position.cells.index(EMPTY)
        roomy = self._memory >= _MEMORY_FOR_LARGE_TABLE
        search = Search(position, table_size_for(seconds) if roomy else SMALL_TABLE)
        for _ in search.deepen(0):
            pass
        if len(search.ranking) > 1 and seconds > 0:
            for _ in search.deepen():
                if perf_counter() >= self._asked_at + seconds or self._must_stop():
                    break
        return search.ranking[0]


def _position_of(grid: Grid, stones: dict[int, int]) -> KInARow:
    """We are to move. The protocol has no marks, so X is the side that seems to have started."""
    fields = list(stones.values())
    own: Mark = "O" if fields.count(OWN) < fields.count(RIVALS) else "X"
    held = {OWN: own, RIVALS: other(own), NOBODYS: BLOCKED}
    cells = "".join(held[stones[cell]] if cell in stones else EMPTY for cell in range(grid.size))
    return KInARow(own, cells, grid=grid)
