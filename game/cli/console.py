"""`console`: a game in the terminal."""

import re
from argparse import Namespace
from collections.abc import Iterator

from game.boards import DEFAULT_BOARD
from game.cli.arguments import seated
from game.cli.lines import input_lines
from game.engine.thinking import finish
from game.match import Match
from game.rules.errors import GameError, UnreadableError, capitalised
from game.rules.notation import clean
from game.rules.position import Position

_ESTIMATE_SECONDS = 0.25


def run(options: Namespace) -> int:
    with seated(options, vary=False) as setup:
        match = Match(setup)
        print("Welcome to Tic Tac Toe!")
        if setup.board is not DEFAULT_BOARD:
            print(setup.board.rules)
        print("This is the board:")
        print(match.position.legend)
        _play(match, input_lines())
    return 0


def _play(match: Match, lines: Iterator[str]) -> None:
    untouched = match.persons_turn and not match.game.moves
    while True:
        if match.computers_turn:
            match.reply()
        if not untouched:
            _show(match)
        untouched = False
        if outcome := match.position.outcome:
            if not outcome.obvious:
                print(outcome.reason)
            print(f"The winner is:{outcome.winner}" if outcome.winner else "It's a draw")
            return
        if not _take_turn(match, lines):
            return


def _take_turn(match: Match, lines: Iterator[str]) -> bool:
    """Ask until the player moves or undoes; False if they quit."""
    while True:
        print("Please make a move")
        try:
            text = clean(next(lines, "q"))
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
    if not text:
        example = position.move_name(position.moves()[0])
        raise UnreadableError(f"the line is empty; type a move such as {example}, 0 to undo or q")
    pair = re.fullmatch(r"(-?[0-9]+)(?:\s*,\s*|\s+)(-?[0-9]+)", text)
    if pair is None or len(position.cells) != position.grid.size:
        return position.read_move(text)
    return position.grid.read_pair(pair[1], pair[2])


def _show(match: Match) -> None:
    print(match.position)
    analysis = finish(match.setup.board.analyse(match.position, _ESTIMATE_SECONDS))
    games = analysis.games
    if not analysis.exact:
        print(f"These odds are an estimate from {games.total:,} random games")
    counts = games.seen_by(match.setup.viewpoint)
    for name, count in zip(("win", "draw", "loss"), counts, strict=True):
        print(f"the probability of a {name} is:{_share(count, games.total)}")


def _share(count: int, total: int) -> str:
    """Cut to two decimals, in whole numbers so that no rounding creeps in."""
    if count in (0, total):
        return f"{count // total}.0"
    return f"0.{100 * count // total:02}"
