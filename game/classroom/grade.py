"""Grading one submission."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.classroom.audit import Answers, Report, ask_every_line, judge
from game.classroom.bot import Bot, BotError
from game.classroom.dialogue import play_every_line
from game.classroom.feedback import printable
from game.classroom.process import with_path
from game.classroom.python_bot import PythonBot
from game.engine.strategy import Chance
from game.rules.position import Mark, Position

STATUSES = ("unbeaten", "beaten", "timeout", "crashed", "illegal", "unreadable")


class Method(NamedTuple):
    """How the submissions of a class are run."""

    command: str | None  # None for Python functions
    dialogue: bool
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
    if method.command is None:
        bot: Bot = PythonBot(path, method.timeout)
    elif method.dialogue:
        return play_every_line(with_path(method.command, path), method.timeout, pause)
    else:
        bot = Bot(with_path(method.command, path), method.timeout)
    answers, chance = Answers(), Chance()

    def ask(position: Position) -> int:
        for move in bot.choose(position, chance):  # noqa: B007 (the last one is the answer)
            pause()
        assert move is not None
        return move

    with bot:
        ask_every_line(ask, method.sides, answers, again=True)
    return answers
