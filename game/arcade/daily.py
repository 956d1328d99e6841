"""The daily run: one try on each date, a streak, and a result to send to a friend."""

from datetime import date, timedelta

from game.arcade.run import STAGES, Entry, Run
from game.arcade.runs import latest_state
from game.storage.progress import Progress
from game.storage.saved import Score
from game.storage.store import Store

# Plain characters, which survive any clipboard and any messenger.
_SIGNS: dict[Entry, str] = {"safer": "+", "richer": "*", "lost": "x"}


def daily_run(store: Store, day: date) -> Run | None:
    """That date's run as it stands, or None once it has been played and closed."""
    run = latest_state(store, Run.of_day(day))
    closed = run not in store.progress.runs and store.progress.fact("runs", run.started)
    return None if closed else run


def streak(progress: Progress, today: date) -> int:
    """The days in a row with a daily run. It is not broken until today ends without one."""
    last = today if today.isoformat() in progress.dailies else today - timedelta(1)
    days = 0
    while (last - timedelta(days)).isoformat() in progress.dailies:
        days += 1
    return days


def result_as_text(day: date, result: Score, days: int) -> str:
    """A few lines on a daily run and the streak of `days`. They name no stage."""
    lines = [
        f"Tic-Tac-Toe Arcade, daily run {day}",
        " ".join(_SIGNS[entry] for entry in result.log) + "   (+ safer, * richer, x life lost)",
        f"{result.stages} of {STAGES} stages, {result.points:,} points",
    ]
    return "\n".join([*lines, f"{days} days running"] if days > 1 else lines)
