"""The table of boards. Each row gives a board its rules, opponents, adviser, prover and view.

Menus, the command line and the tests all read `BOARDS`, so a new board needs only a row here.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from random import Random
from typing import Literal

from game.coach.adviser import Adviser
from game.coach.line_adviser import LineAdviser
from game.coach.ultimate_adviser import UltimateAdviser
from game.coach.variant_advisers import MisereAdviser, VanishingAdviser
from game.engine import exhaustive, generic, opponents, retrograde
from game.engine.analysis import Analyser, Analysis
from game.engine.lines import analyser as lines_analyser
from game.engine.lines import players as lines_players
from game.engine.textbook import Recursion
from game.engine.thinking import Thinking
from game.engine.ultimate import analyser as ultimate_analyser
from game.engine.ultimate import players as ultimate
from game.ladder import skills
from game.ladder.skills import levels_of
from game.puzzles.prover import LineProver, Prover, SolvedProver, UltimateProver
from game.rules.classic import Classic, Misere
from game.rules.errors import GameError, capitalised, quote
from game.rules.k_in_a_row import KInARow
from game.rules.notation import Game, read_game
from game.rules.position import Mark, Position
from game.rules.ultimate import Ultimate
from game.rules.vanishing import Vanishing
from game.seats import FRIEND, RIVAL, Computer, Player

View = Literal["grid", "larger", "ultimate"]  # `window/boards/views.py` has a class for each
Hue = Literal["violet", "red", "silver", "blue", "green", "orange"]

# The opponents. A board gives each one a motto, and the strategy that suits its rules.
random = partial(Computer, "random", "Random")
naive = partial(Computer, "naive", "Naive")
blocker = partial(Computer, "blocker", "Blocker")
weighted = partial(Computer, "weighted", "Weighted")
odds = partial(Computer, "odds", "Odds")
perfect = partial(Computer, "perfect", "Perfect", flawless=True)
planner = partial(Computer, "planner", "Planner")


def master(motto: str, search: Callable[..., Thinking[int]]) -> Computer:
    """Its search has a budget of its own, and can be given another."""
    return Computer("master", "Master", motto, strategy=search, with_budget=search)


_RANDOM = random("Takes any free cell", strategy=opponents.random)
_LOOKAHEAD = blocker("Looks one move ahead", strategy=opponents.look_one_move_ahead)
_SEARCHER = master("Searches as deep as it can", generic.master)
_PERFECT = perfect("Cannot lose", strategy=opponents.perfect, unbeatable=True)


@dataclass(frozen=True)
class Board:
    """A kind of game, and the parts that it needs. Every default works with any rules."""

    name: str  # in saves, links and the command line
    title: str  # as it is shown
    rules: str  # for players; the first sentence alone says how to win
    empty: Position  # the start of a game; its class holds the rules
    analyser: Analyser = generic.analyse  # finds the verdicts and the odds
    computers: tuple[Computer, ...] = (_RANDOM, _LOOKAHEAD, _SEARCHER)  # weakest first
    levels: tuple[Computer, ...] = ()  # weakest first, without the top one: see `all_levels`
    recursions: tuple[Recursion, ...] = ()  # what the game tree can show; none if it is too big
    adviser: Adviser = field(default_factory=Adviser)  # explains hints, slips and puzzles
    prover: type[Prover] = Prover  # judges the moves of a puzzle
    view: View = "grid"
    hue: Hue = "violet"  # the colour of its grid

    @property
    def solved(self) -> bool:
        """Whether its analyser knows the result of best play in every position."""
        return self.prover is SolvedProver

    def new_prover(self) -> Prover:
        """A prover for one puzzle."""
        return self.prover(self.analyser)

    @property
    def opponents(self) -> tuple[Player, ...]:
        """All that can be chosen."""
        return (*self.computers, *self.levels, RIVAL, FRIEND)

    @property
    def all_levels(self) -> tuple[Computer, ...]:
        """The levels with the top one, which is the strongest of the computers."""
        return (*self.levels, self.computers[-1])

    @property
    def opponent_ids(self) -> str:
        """The computers as a message lists them."""
        levels = f"level1 to level{len(self.all_levels)}"
        return ", ".join([*(each.id for each in self.computers), levels, RIVAL.id])

    @property
    def gist(self) -> str:
        """The first sentence of the rules."""
        return self.rules.partition(".")[0]

    def opponent(self, id: str | None = None) -> Player:
        """The opponent with this id, or this name in small letters; with neither, the strongest."""
        if id is None or id == f"level{len(self.all_levels)}":
            return self.computers[-1]
        for opponent in self.opponents:
            if id in (opponent.id, opponent.name.lower()):
                return opponent
        offered = f"{self.opponent_ids}, {FRIEND.id}"
        raise GameError(f"{self.name} has no opponent {quote(id)}; it has {offered}")

    def game(self, text: str = "", first: Mark = "X") -> Game:
        """The game written in `text`, or GameError with the cause."""
        return read_game(text, replace(self.empty, turn=first))

    def analyse(self, position: Position, seconds: float = 1.0) -> Thinking[Analysis]:
        """Analyse any position of this board, finished or not.

        `seconds` is a budget of work (see `engine.budget`), so the same call gives the same answer.
        """
        if outcome := position.outcome:
            return iter([Analysis.of_finished(position, outcome)])
        # Seeded by the position, so that its random games are always the same.
        return self.analyser(position, Random(position.key), seconds)


def _larger_grid(name: str, title: str, empty: KInARow) -> Board:
    """The row of Four, of Five, and of any other grid that a player asks for."""
    grid = empty.grid
    return Board(
        name=name,
        title=title,
        rules=f"{capitalised(grid.line_in_words)} wins. The grid is {grid.width} by {grid.height}.",
        empty=empty,
        analyser=lines_analyser.analyse,
        computers=(
            _RANDOM,
            blocker("Wins or blocks, else guesses", strategy=lines_players.play_beside_marks),
            planner("Builds lines, stops forks", strategy=lines_players.planner),
            master("Searches deep, chains threats", lines_players.master),
        ),
        levels=levels_of(skills.FOUR if name == "four" else skills.FIVE, lines_players.look_ahead),
        adviser=LineAdviser(),
        prover=LineProver,
        view="larger",
        hue="green" if grid.run <= 4 else "orange",
    )


_LISTED_GRIDS = {"four": KInARow.empty(6, 6, 4), "five": KInARow.empty(15, 15, 5)}

_ROWS = (
    Board(
        name="classic",
        title="Classic",
        rules="Three in a row wins. A full board without one is a draw.",
        empty=Classic(),
        analyser=exhaustive.analyse_with_weights,
        computers=(
            _RANDOM,
            naive("Heads for the bottom right", strategy=opponents.naive),
            blocker("Wins or blocks, else guesses", strategy=opponents.win_block_or_guess),
            weighted("Sums every future", strategy=opponents.weighted),
            odds("Plays the percentages", strategy=opponents.odds),
            _PERFECT,
        ),
        levels=levels_of(skills.CLASSIC, generic.look_ahead),
        recursions=("minimax", "count_leaves", "weighted_sum"),
        prover=SolvedProver,
    ),
    Board(
        name="misere",
        title="Misère",
        rules="Whoever makes three in a row loses. A full board without one is a draw.",
        empty=Misere(),
        analyser=exhaustive.analyse,
        computers=(_RANDOM, _LOOKAHEAD, _PERFECT),
        levels=levels_of(skills.MISERE, partial(generic.look_ahead, lines_win=False)),
        recursions=("minimax", "count_leaves"),
        adviser=MisereAdviser(),
        prover=SolvedProver,
        hue="red",
    ),
    Board(
        name="vanishing",
        title="Vanishing",
        rules="Three in a row wins, but your fourth mark removes your oldest. "
        "The same position three times is a draw.",
        empty=Vanishing(),
        analyser=retrograde.analyse,
        computers=(
            _RANDOM,
            _LOOKAHEAD,
            perfect("Never slips, yet can lose", strategy=retrograde.perfect),
        ),
        levels=levels_of(skills.VANISHING, retrograde.look_ahead),
        adviser=VanishingAdviser(),
        prover=SolvedProver,
        hue="silver",
    ),
    Board(
        name="ultimate",
        title="Ultimate",
        rules="Win three small boards in a row. The cell you take picks the board that your rival "
        "plays in; if it is closed, any will do.",
        empty=Ultimate(),
        analyser=ultimate_analyser.analyse,
        computers=(
            _RANDOM,
            blocker("Takes and blocks small boards", strategy=ultimate.take_small_boards),
            planner("Weighs your best reply", strategy=ultimate.planner),
            master("Searches deep, proves endings", ultimate.master),
        ),
        levels=levels_of(skills.ULTIMATE, ultimate.look_ahead),
        adviser=UltimateAdviser(),
        prover=UltimateProver,
        view="ultimate",
        hue="blue",
    ),
    *(_larger_grid(name, name.title(), empty) for name, empty in _LISTED_GRIDS.items()),
)
BOARDS = {board.name: board for board in _ROWS}
DEFAULT_BOARD = BOARDS["classic"]


def board_named(name: str) -> Board:
    """A row of `BOARDS` or a larger grid such as `7x6:4`; GameError with the cause if neither.

    A larger grid may be followed by cells to block, as in `four-b2-e5`.
    """
    return BOARDS.get(name) or _grid_named(name)


@lru_cache(maxsize=64)
def _grid_named(name: str) -> Board:
    base, *blocked = name.split("-")
    if size := re.fullmatch("([0-9]{1,9})x([0-9]{1,9}):([0-9]{1,9})", base):
        width, height, run = map(int, size.groups())
        empty = KInARow.empty(width, height, run)
        base, title = f"{width}x{height}:{run}", f"{width} by {height}"
    elif base in _LISTED_GRIDS:
        empty = _LISTED_GRIDS[base]
    else:
        raise GameError(f"there is no board {quote(name)}")
    # `6x6:4` is Four. One board has one name, so that its records and saved game are not split.
    for listed in BOARDS.values():
        if listed.empty == empty:
            base, title = listed.name, listed.title
    cells = sorted({empty.read_move(word) for word in blocked})
    for cell in cells:
        empty = empty.blocking(cell)
    if empty.outcome:
        raise GameError("every cell is blocked")
    name = "-".join([base, *map(empty.move_name, cells)])
    return BOARDS.get(name) or _larger_grid(name, title, empty)
