"""From a program's answers to its status and its score."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.strategy import threats
from game.grading.audit import Answers, Blunder, Report, judge
from game.grading.bot import BotError
from game.rules.classic import Classic
from game.rules.position import Mark

STATUSES = ("unbeaten", "beaten", "incomplete", "timeout", "crashed", "illegal", "unreadable")
RUBRIC = {
    100: "unbeaten, with no blunder",
    90: "unbeaten, but it throws away a win",
    60: "beaten, though it never blunders with a line to finish or to block",
    30: "beaten, and it blunders with a line to finish or to block",
    0: "it cannot be run, or it fails in a game",
}


class Result(NamedTuple):
    """How one program did. With no score, a person must look at it."""

    status: str
    score: int | None = None
    report: Report | None = None
    error: str | None = None  # it may have several lines
    form: str | None = None  # what kind of program it is, in words


def failed(error: BotError) -> Result:
    """The result of a program that could not be played to the end."""
    return Result(error.status, None if error.blameless else 0, error=str(error))


def result_of(answers: Answers, sides: Sequence[Mark], failure: BotError | None = None) -> Result:
    """Judge the answers. A loss counts, even if a `failure` cut the search short after it."""
    report = judge(answers, sides)
    if report.shortest_loss:
        score = 30 if any(map(_is_in_plain_sight, report.blunders)) else 60
        return Result("beaten", score, report, str(failure) if failure else None)
    if failure:
        return failed(failure)
    if report.unasked:
        return Result("incomplete", None, report)
    return Result("unbeaten", 90 if report.blunders else 100, report)


def strength(result: Result) -> int:
    """Orders a student's results. One with no score may be better than any that is beaten."""
    return 75 if result.score is None else result.score


def _is_in_plain_sight(blunder: Blunder) -> bool:
    position = Classic(blunder.mark, blunder.board)
    return bool(position.winning_moves() or threats(position))
