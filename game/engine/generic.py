"""An opponent and an analyser that need nothing but the rules, for any board whose games end.

The search is alpha-beta inside iterative deepening: it looks 1 ply ahead, then 2, then 3, until its
budget is spent. It has no evaluation function, so it only finds forced wins, losses and draws.
Among the other moves it prefers the cells that lie in the most lines.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import lru_cache
from math import inf
from random import Random

from game.engine.analyser import analyses, ranked_moves
from game.engine.analysis import DRAW, Analysis, Verdict
from game.engine.budget import Meter, within
from game.engine.levels import Outlook, as_seen
from game.engine.playouts import count_random_games, random_games
from game.engine.strategy import Chance, threats
from game.engine.thinking import Thinking
from game.rules.grid import BLOCKED, EMPTY, Grid, free_cells
from game.rules.position import Position, sign

_LEAST_DEPTH = 2  # on any budget, it sees a win on the spot for either side
_GAMES_A_SECOND = 100
_FEWEST_GAMES = 40


class Search:
    """The search of one unfinished position. `work` adds to `verdicts`, and may be dropped."""

    def __init__(self, position: Position) -> None:
        self.verdicts: dict[int, Verdict] = {}  # of the moves that are proven
        self._position = position
        self._moves = _most_lines_first(position)
        self._depth = 0  # every unproven move has been searched this many plies deep
        self._hit_depth_limit = False
        self._meter, self._cost = Meter(), _cost_of_a_move(position)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict of the position, once no unproven move could be better."""
        best = max(self.verdicts.values(), key=Verdict.merit, default=None)
        # Wins are found in order of length, so the first is the shortest.
        is_win = best is not None and best.value == "win"
        return best if is_win or len(self.verdicts) == len(self._moves) else None

    def work(self, last_depth: float = inf) -> Iterator[None]:
        """Search one ply deeper each time, up to `last_depth` or until every move is proven."""
        while self._depth < last_depth and len(self.verdicts) < len(self._moves):
            for move in self._moves:
                if move not in self.verdicts:
                    yield from self._try_to_prove(move, self._depth + 1)
            self._depth += 1

    def _try_to_prove(self, move: int, depth: int) -> Iterator[None]:
        self._hit_depth_limit = False
        value = -(yield from self._negamax(self._position.after(move), depth - 1, -1, 1))
        if value != 0:
            # One ply less was not enough, so `depth` is the exact length of the game.
            self.verdicts[move] = Verdict("win" if value > 0 else "loss", depth)
        elif not self._hit_depth_limit:
            self.verdicts[move] = DRAW

    def _negamax(
        self, position: Position, depth: int, alpha: int, beta: int
    ) -> Generator[None, None, int]:
        """+1 if the side to move can force a win within `depth` plies, -1 if its rival can, or 0.

        This is `textbook/alpha_beta.py` with a depth limit, and with values from the side of the
        player to move. A value that is not between `alpha` and `beta` is only a bound.
        """
        if self._meter.spend(self._cost):
            yield None
        if outcome := position.outcome:
            return sign(position.turn) * outcome.utility
        if depth == 0:
            self._hit_depth_limit = True
            return 0
        for move in _most_lines_first(position):
            value = -(yield from self._negamax(position.after(move), depth - 1, -beta, -alpha))
            alpha = max(alpha, value)
            if alpha >= beta:
                break
        return alpha


def master(position: Position, chance: Chance, seconds: float = 0.6) -> Thinking[int]:
    """Searches ever deeper, until the best move is known or a budget of `seconds` is spent."""
    search, order = Search(position), _move_order(position, chance.rng if chance.vary else None)
    yield from search.work(_LEAST_DEPTH)
    for _ in within(seconds, search.work()):
        if search.verdict or len(ranked_moves(search, order)) == 1:
            break
        yield None
    yield ranked_moves(search, order)[0]


def look_ahead(position: Position, outlook: Outlook, lines_win: bool = True) -> Thinking[int]:
    """A level's move."""
    seen = replace(position, cells=as_seen(position.cells, outlook.unnoticed, BLOCKED))
    search = Search(seen)
    yield from search.work(outlook.depth)
    yield best_looking(seen, search.verdicts, outlook, lines_win)


def best_looking(
    position: Position, verdicts: dict[int, Verdict], outlook: Outlook, lines_win: bool = True
) -> int:
    """Where a level sees no ending, it likes to build lines; or shuns them, if they lose."""

    def merit(move: int) -> tuple[float, float]:
        promise = _promise(position, move) if lines_win else -_promise(position, move)
        return verdicts.get(move, DRAW).merit(), promise + outlook.errors[move]

    return max(outlook.errors, key=merit)


def _promise(position: Position, move: int) -> float:
    """A half for each of the mover's open lines through a cell, and for each mark in those."""
    lines = [{*line} for line in position.grid.lines if move in line]
    own = {cell for cell, held in enumerate(position.cells) if held == position.turn}
    usable = own.union(free_cells(position.cells))
    return sum(1 + len(line & own) for line in lines if line <= usable) / 2


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """Ever better analyses, until every move is proven or a budget of `seconds` is spent."""
    search, order = Search(position), _move_order(position)
    yield from search.work(_LEAST_DEPTH)
    games = yield from count_random_games(
        random_games(position, rng),
        wanted=max(_GAMES_A_SECOND * seconds, _FEWEST_GAMES),
        cost=_cost_of_a_move(position) * position.cells.count(EMPTY),
    )
    work = within(seconds, search.work())
    yield from analyses(position, games, None, search, lambda: order, work)


def _move_order(position: Position, rng: Random | None = None) -> list[int]:
    """The order in which to prefer moves that the search cannot tell apart. `rng` breaks ties."""
    moves, lines = position.moves()[::-1], _lines_through(position.grid)
    if rng:
        rng.shuffle(moves)
    # A block comes first, so that even a lost game is not given up.
    blocks = threats(position)
    return sorted(moves, key=lambda move: (move not in blocks, -lines[move]))


def _most_lines_first(position: Position) -> list[int]:
    """The legal moves. Alpha-beta skips more of them if the best is tried early."""
    return sorted(position.moves(), key=_lines_through(position.grid).__getitem__, reverse=True)


@lru_cache(maxsize=8)
def _lines_through(grid: Grid) -> Counter[int]:
    """For each cell, the number of lines that it lies in."""
    return Counter(cell for line in grid.lines for cell in line)


def _cost_of_a_move(position: Position) -> int:
    """A guess at the microseconds that plain rules take to make a move and look for a line."""
    return 4 + len(position.cells) // 2
