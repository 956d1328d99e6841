"""Merging an imported file into the player's progress. A second import of it changes nothing."""

from collections.abc import Callable
from dataclasses import astuple
from typing import TypeVar

from game.arcade.run import Run
from game.storage.progress import ENDED_KEPT, Daily, Progress, Record, top_scores
from game.storage.saved_game import SavedGame
from game.storage.saved_mistake import MISTAKES_KEPT

T = TypeVar("T")


def merge(own: Progress, other: Progress) -> None:
    """Add to `own` all that `other` has earned. The settings and choices stay those of `own`."""
    own.records = _merged_by_key(own.records, other.records, _higher_counts)
    own.series = _merged_by_key(own.series, other.series, _longer_series)
    own.dailies = _merged_by_key(own.dailies, other.dailies, _further_daily)
    own.scores = top_scores(_union(own.scores, other.scores))
    own.medals = _union(own.medals, other.medals)
    own.lesson_done |= other.lesson_done
    _merge_puzzles(own, other)

    ended = {*own.ended, *other.ended}
    games = _union(own.games, other.games)
    own.games = [
        game for game in games if game.id not in ended and not _has_longer_version(game, games)
    ]
    # A reset also puts runs in `ended`, and importing a backup must restore those. So a run is
    # dropped only if it has left a score or a daily result too.
    closed = {score.when for score in own.scores + other.scores} | set(own.dailies)
    runs = _merged_by_key(_by_start(own.runs), _by_start(other.runs), _further_run)
    own.runs = [run for start, run in runs.items() if not (start in ended and start in closed)]
    open_runs = {run.started for run in own.runs}
    names = [name for name in other.ended if name not in own.ended] + own.ended
    own.ended = [name for name in names if name not in open_runs][-ENDED_KEPT:]


def _merge_puzzles(own: Progress, other: Progress) -> None:
    solved = {*own.solved_puzzles, *other.solved_puzzles}
    own.solved_puzzles = sorted(solved)
    missed = _union(own.missed_puzzles, other.missed_puzzles)
    own.missed_puzzles = [name for name in missed if name not in solved]
    own.puzzle_streak = max(own.puzzle_streak, other.puzzle_streak)
    for mistake in other.mistakes:
        if not mistake.solved or len(own.mistakes) < MISTAKES_KEPT:
            own.keep_mistake(mistake)
        if mistake.solved:
            own.solve_mistake(mistake.name)


def _union(first: list[T], second: list[T]) -> list[T]:
    known = set(first)
    return first + [each for each in second if each not in known]


def _merged_by_key(
    own: dict[str, T], other: dict[str, T], resolve: Callable[[T, T], T]
) -> dict[str, T]:
    return own | {
        key: resolve(own[key], each) if key in own else each for key, each in other.items()
    }


def _higher_counts(own: Record, other: Record) -> Record:
    """A sum would count twice every game that both files hold."""
    return Record(*map(max, astuple(own), astuple(other)))


def _longer_series(own: Record, other: Record) -> Record:
    return max(own, other, key=lambda series: sum(astuple(series)))


def _further_daily(own: Daily, other: Daily) -> Daily:
    return max(own, other, key=lambda daily: (daily.points, len(daily.log)))


def _by_start(runs: list[Run]) -> dict[str, Run]:
    return {run.started: run for run in runs}


def _further_run(own: Run, other: Run) -> Run:
    return max(own, other, key=lambda run: (run.stage, len(run.log), len(run.moves)))


def _has_longer_version(game: SavedGame, games: list[SavedGame]) -> bool:
    """Whether one of the games is this one, played further."""
    return any(each.id == game.id and each.moves.startswith(f"{game.moves} ") for each in games)
