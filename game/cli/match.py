"""`match`: play two computer opponents against each other."""

import json
from argparse import Namespace

from game.boards import DEFAULT_BOARD
from game.cli.arguments import computer_named
from game.ladder.duel import Tally, play_game
from game.rules.errors import counted
from game.seats import RIVAL


def run(options: Namespace) -> int:
    """Print the score or, as JSON, every game. Return the exit status."""
    board, typed = options.board or DEFAULT_BOARD, (options.a, options.b)
    players = computer_named(board, options.a), computer_named(board, options.b)
    a, b = (
        each.id if name == RIVAL.id else name for name, each in zip(typed, players, strict=True)
    )
    scores = []
    for number in range(options.games):
        played = play_game(board, players, options.seed, number, options.think)
        scores.append(played.score)
        if options.json:
            x, o = (a, b) if played.first_players_mark == "X" else (b, a)
            result = played.winner or "draw"
            print(json.dumps({"X": x, "O": o, "moves": str(played.game), "result": result}))
    if not options.json:
        tally = Tally.of(scores)
        print(
            f"{a} scored {tally.score:.1%} +/- {100 * tally.margin:.1f} against {b} "
            f"in {counted(len(scores), 'game')} on {board.name}: "
            f"{tally.wins:,} won, {tally.draws:,} drawn, {tally.losses:,} lost"
        )
    return 0
