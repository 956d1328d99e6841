"""`audit`: report how an opponent or a bot does against every line."""

import json
import sys
from argparse import Namespace
from random import Random
from time import monotonic

from game.boards import DEFAULT_BOARD
from game.cli.arguments import computer_named
from game.engine.strategy import Chance, Strategy
from game.grading.audit import (
    ROUNDS,
    Answers,
    ask_every_line,
    asking,
    judge,
    missed_wins_and_blocks,
    wins_draws_losses,
)
from game.grading.bot import Bot, BotError
from game.grading.reports.feedback import blunder_data, cell_numbers, findings
from game.rules.errors import GameError
from game.rules.position import MARKS, Mark
from game.seats import FRIEND

_PROGRESS_EVERY = 2.0  # seconds
_RESULTS = ("wins", "draws", "losses")


def run(options: Namespace) -> int:
    """Print the report, and return 1 if any of the player's answers loses, else 0."""
    if options.bot is None:
        if options.opponent == FRIEND.id:
            raise GameError("a human cannot be audited; name a computer opponent or use --bot")
        opponent = computer_named(DEFAULT_BOARD, options.opponent)
        return _audit(opponent.name, opponent.strategy, options)
    try:
        with Bot(options.bot, options.timeout) as bot:
            return _audit("The bot", bot.choose, options)
    except BotError as error:
        if options.json:
            print(json.dumps({"error": str(error)}))
        raise


def _audit(name: str, strategy: Strategy, options: Namespace) -> int:
    sides = (options.side,) if options.side else MARKS
    answers, chance = Answers(), Chance(Random(options.seed), vary=False)
    last_shown = monotonic()

    def show_progress() -> None:
        nonlocal last_shown
        if monotonic() - last_shown >= _PROGRESS_EVERY:
            last_shown = monotonic()
            print(f"auditing: {len(answers.moves)} positions answered", file=sys.stderr)

    ask = asking(strategy, chance, show_progress)

    # The table uses only the first answer to each position.
    ask_every_line(ask, sides, answers)
    records = {side: wins_draws_losses(answers, side) for side in sides}
    missed_wins, missed_blocks = missed_wins_and_blocks(answers)

    failed = False
    try:
        # A built-in opponent has no rare answers: it varies often, or not at all.
        for times in ROUNDS[1:] if options.bot else ROUNDS[1:2]:
            ask_every_line(ask, sides, answers, times)
    except BotError as error:
        failed = True
        print(f"warning: when it was asked again, {error}", file=sys.stderr)
    report = judge(answers, sides)

    if options.json:
        named = {side: dict(zip(_RESULTS, records[side], strict=True)) for side in sides}
        data = {
            "first": named.get("X"),
            "second": named.get("O"),
            "shortest_loss": cell_numbers(report.shortest_loss),
            "missed_wins": missed_wins,
            "missed_blocks": missed_blocks,
            "blunders": [blunder_data(blunder) for blunder in report.blunders],
            "slow_wins": report.slow_wins,
            "varies": report.varies,
        }
        print(json.dumps(data))
    else:
        lines = findings(name, report)
        if failed and not report.shortest_loss:
            lines[-1] = f"{name} was not beaten, but it failed when it was asked again."
        print(*_record_table(records), "", *lines, sep="\n")
    return 1 if report.shortest_loss else 0


def _record_table(records: dict[Mark, tuple[int, int, int]]) -> list[str]:
    row = "{:<20}{:>6}{:>7}{:>8}".format
    titles = {"X": "as X, moving first", "O": "as O, moving second"}
    rows = [row(titles[side], *counts) for side, counts in records.items()]
    return [row("Against every line", "Wins", "Draws", "Losses"), *rows]
