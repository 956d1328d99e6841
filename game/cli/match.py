"""`match`: play two computer opponents against each other."""

import json
from argparse import Namespace
from contextlib import ExitStack

from game.boards import Board
from game.cli.arguments import board_of, computer_named
from game.gomocup.manager import seated_engine
from game.ladder.duel import Tally, play_game
from game.match import UnfinishedGameError
from game.rules.errors import counted
from game.seats import RIVAL, Computer


def run(options: Namespace) -> int:
    """Print the score or, as JSON, every game. Return the exit status."""
    board = board_of(options)
    first = computer_named(board, options.a)
    with ExitStack() as cleanup:
        if options.engine is None:
            second = computer_named(board, options.b)
        else:
            second = cleanup.enter_context(seated_engine(options.engine, board, options.think))
        _play(board, (first, second), options)
    return 0


def _play(board: Board, players: tuple[Computer, Computer], options: Namespace) -> None:
    typed = options.a, options.b or "engine"
    a, b = (
        each.id if name == RIVAL.id else name for name, each in zip(typed, players, strict=True)
    )
    scores, failure = [], None
    for number in range(options.games):
        try:
            played = play_game(board, players, options.seed, number, options.think)
        except UnfinishedGameError as error:
            failure = error  # it is reported after the score of the games that were finished
            break
        scores.append(played.score)
        if options.json:
            x, o = (a, b) if played.first_players_mark == "X" else (b, a)
            result = played.winner or "draw"
            print(json.dumps({"X": x, "O": o, "moves": str(played.game), "result": result}))
    if scores and not options.json:
        tally = Tally.of(scores)
        print(
            f"{a} scored {tally.score:.1%} +/- {100 * tally.margin:.1f} against {b} "
            f"in {counted(len(scores), 'game')} on {board.name}: "
            f"{tally.wins:,} won, {tally.draws:,} drawn, {tally.losses:,} lost"
        )
    if failure:
        raise failure
