"""Grading one submission."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.strategy import Chance
from game.grading.audit import Answers, Report, ask_every_line, asking, judge
from game.grading.bot import Bot, BotError
from game.grading.dialogue import play_every_line
from game.grading.process import with_path
from game.grading.python_bot import PythonBot
from game.rules.errors import printable
from game.rules.position import Mark

STATUSES = ("unbeaten", "beaten", "timeout", "crashed", "illegal", "unreadable")


class Method(NamedTuple):
    """How the submissions of a class are run."""

    command: str | None  # None for Python functions
    dialogue: bool  # whether the command starts a complete console game, and not a bot
    sides: Sequence[Mark]
    timeout: float


class Row(NamedTuple):
    """One submission's result: a report, or else the error that prevented one."""

    path: str
    status: str
    report: Report | None = None
    error: str | None = None


def grade(path: str, method: Method, pause: Callable[[], None]) -> Row:
    """Audit a submission. `pause` is called often, and may raise an exception to stop the work."""
    try:
        report = judge(_answers(path, method, pause), method.sides)
    except BotError as error:
        cause = "; ".join(line.strip() for line in str(error).split("\n"))
        return Row(path, error.status, error=printable(cause))
    return Row(path, "beaten" if report.shortest_loss else "unbeaten", report)


def _answers(path: str, method: Method, pause: Callable[[], None]) -> Answers:
    answers = Answers()
    if method.command is None:
        with PythonBot(path, method.timeout, pause) as function:
            ask_every_line(function.ask, method.sides, answers, again=True)
    elif method.dialogue:
        play_every_line(_command(method.command, path), method.timeout, answers, pause)
    else:
        with Bot(_command(method.command, path), method.timeout) as bot:
            ask_every_line(asking(bot.choose, Chance(), pause), method.sides, answers, again=True)
    return answers


def _command(command: str, path: str) -> str:
    try:
        return with_path(command, path)
    except ValueError as error:
        raise BotError(str(error), "unreadable") from None
