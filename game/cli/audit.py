"""`audit`: report how an opponent or a bot does against every line."""

import json
import sys
from argparse import Namespace
from time import monotonic

from game.boards import DEFAULT_BOARD
from game.classroom.audit import Report, audit
from game.classroom.bot import Bot
from game.engine.strategy import Strategy
from game.rules.errors import GameError
from game.rules.notation import Game

_PROGRESS_EVERY = 2.0  # seconds


def run(options: Namespace) -> int:
    """Print the report, and return 1 if the player can be beaten, else 0."""
    if options.bot is not None:
        with Bot(options.bot) as bot:
            name, report = "The bot", _audit(bot.choose, options.seed)
    else:
        opponent = DEFAULT_BOARD.opponent(options.opponent)
        if opponent.strategy is None:
            raise GameError("a human cannot be audited; name a computer opponent or use --bot")
        name, report = opponent.title, _audit(opponent.strategy, options.seed)
    print(_as_json(report) if options.json else _as_text(name, report))
    return 1 if report.shortest_loss else 0


def _audit(strategy: Strategy, seed: int) -> Report:
    last_shown = monotonic()

    def progress(asked: int) -> None:
        nonlocal last_shown
        if monotonic() - last_shown >= _PROGRESS_EVERY:
            last_shown = monotonic()
            print(f"auditing: {asked} positions answered, of a few hundred", file=sys.stderr)

    return audit(strategy, seed, progress)


def _as_json(report: Report) -> str:
    keys, loss = ("wins", "draws", "losses"), report.shortest_loss
    return json.dumps(
        {
            "first": dict(zip(keys, report.first, strict=True)),
            "second": dict(zip(keys, report.second, strict=True)),
            "shortest_loss": [move + 1 for move in loss.moves] if loss else None,
            "missed_wins": report.missed_wins,
            "missed_blocks": report.missed_blocks,
        }
    )


def _as_text(name: str, report: Report) -> str:
    row = "{:<20}{:>6}{:>7}{:>8}".format
    lines = [
        row("Against every line", "Wins", "Draws", "Losses"),
        row("as X, moving first", *report.first),
        row("as O, moving second", *report.second),
        "",
        f"Missed wins: {report.missed_wins}",
        f"Missed blocks: {report.missed_blocks}",
        "",
    ]
    loss = report.shortest_loss
    if loss is None:
        return "\n".join([*lines, f"{name} cannot be beaten."])
    verdict = f"{name} can be beaten. The shortest way, with it as {loss.position.turn}: {loss}"
    return "\n".join([*lines, verdict, "", *_side_by_side(loss)])


def _side_by_side(game: Game) -> list[str]:
    """Lines of text that show the board after each move, from left to right."""
    columns = [
        [f"{before.turn} on {before.move_name(move)} ", *str(before.after(move)).splitlines()]
        for before, move in zip(game.positions(), game.moves, strict=False)
    ]
    return [" ".join(parts).rstrip() for parts in zip(*columns, strict=True)]
