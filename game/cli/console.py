"""`console`: a game in the terminal."""

import re
from argparse import Namespace
from collections.abc import Callable, Iterator

from game.boards import DEFAULT_BOARD
from game.cli.arguments import computer_named, seated
from game.cli.given_game import with_game
from game.cli.standard_input import input_lines
from game.engine.thinking import finish
from game.match import Match, Setup, UnfinishedGameError
from game.rules.errors import GameError, UnreadableError, capitalised
from game.rules.notation import Game, clean
from game.rules.position import Position
from game.seats import RIVAL

_ESTIMATE_SECONDS = 0.25  # for the odds, on boards whose tree cannot be counted
_ROW_AND_COLUMN = re.compile(r"(-?[0-9]+)(?:\s*,\s*|\s+)(-?[0-9]+)")  # as in "1 2" or "1,2"


def run(options: Namespace) -> int:
    """Play the game that the options ask for, and return the exit status."""
    options = with_game(options, "opening", options.opening)  # it may name another board
    if options.opponent == RIVAL.id:
        options.opponent = computer_named(options.board or DEFAULT_BOARD, RIVAL.id).id
    with seated(options, vary=False) as setup:
        play(setup)
    return 0


def play(setup: Setup, on_change: Callable[[Game], None] = lambda game: None) -> None:
    """Play until the game ends or the player quits. `on_change` gets the game after each turn."""
    match, lines = Match(setup), input_lines()
    print("Welcome to Tic Tac Toe!")
    if setup.board is not DEFAULT_BOARD:
        print(setup.board.rules)
    print("This is the board:")
    print(match.position.legend)
    # If the player opens on an empty board, the legend is all that needs to be seen.
    show_board = match.computers_turn or bool(match.game.moves)
    while True:
        if match.computers_turn:
            try:
                match.reply()
            except GameError as error:
                raise UnfinishedGameError(error, setup.board, match.game) from None
            _announce_reply(match)
            on_change(match.game)
        if show_board:
            _show(match)
        show_board = True
        if outcome := match.position.outcome:
            if not outcome.obvious:
                print(outcome.reason)
            print(f"The winner is:{outcome.winner}" if outcome.winner else "It's a draw")
            return
        if not _take_turn(match, lines):
            return
        on_change(match.game)


def _announce_reply(match: Match) -> None:
    """Name the computer's move on a larger grid, where one new mark is hard to find."""
    if not match.position.grid.numbered:
        cell = match.position.move_name(match.game.moves[-1])
        print(f"{match.setup.opponent.name} takes {cell}")


def _take_turn(match: Match, lines: Iterator[str]) -> bool:
    """Ask until the player moves or undoes; False if they quit."""
    while True:
        print("Please make a move", flush=True)
        try:
            text = clean(next(lines, "q"))  # the end of the input quits
            if text.lower() in ("q", "quit"):
                return False
            if text == "0":
                match.undo()
            else:
                match.play(_read_move(text, match.position))
            return True
        except GameError as error:
            print(capitalised(str(error)))


def _read_move(text: str, position: Position) -> int:
    """Read a move by its name, or by its row and column. The error message shows both ways."""
    grid, example = position.grid, position.moves()[0]
    name = position.move_name(example)
    # Ultimate has a grid for each small board, so a row and a column would not name one cell.
    # A larger grid prints its own row numbers, from the bottom up, so `8 8` would mislead.
    takes_pairs = grid.numbered and len(position.cells) == grid.size
    try:
        if not text:
            raise UnreadableError(f"the line is empty; type a move such as {name}, 0 to undo or q")
        if takes_pairs and (pair := _ROW_AND_COLUMN.fullmatch(text)):
            if not {pair[1], pair[2]} <= {"0", "1", "2"}:
                raise UnreadableError("that is off the board; rows and columns go from 0 to 2")
            return grid.cell_at(int(pair[1]), int(pair[2]))
        return position.read_move(text)
    except UnreadableError as error:
        if not takes_pairs:
            raise
        row, column = grid.row_and_column(example)
        both_ways = f"Give a cell ({name}) or a row and column ({row} {column})"
        raise UnreadableError(f"{error}. {both_ways}") from None


def _show(match: Match) -> None:
    """Print the board and the player's odds."""
    print(match.position)
    analysis = finish(match.setup.board.analyse(match.position, _ESTIMATE_SECONDS))
    games = analysis.games
    if not analysis.exact:
        print(f"These odds are an estimate from {games.total:,} random games")
    counts = games.seen_by(match.setup.viewpoint)
    for name, count in zip(("win", "draw", "loss"), counts, strict=True):
        print(f"the probability of a {name} is:{_share(count, games.total)}")


def _share(count: int, total: int) -> str:
    """The share, cut to two decimals. Ints are used, since 100 * 0.29 is 28.99... as a float."""
    if count == 0:
        return "0.0"
    if count == total:
        return "1.0"
    return f"0.{100 * count // total:02}"
