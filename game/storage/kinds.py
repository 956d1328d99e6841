"""The kinds of fact. Each one's revision is chosen so that a merge keeps the right copy."""

from typing import Any

from game.arcade.run import Run
from game.storage.facts import FINAL, Fact, now, time_as_text
from game.storage.saved import Forfeit, PuzzleResult, SavedMistake, Score, Totals
from game.storage.saved_game import SavedGame

# The dataclasses that describe the body of each kind. The last is that of a `FINAL` fact.
KINDS: dict[str, tuple[type, ...]] = {
    "games": (SavedGame,),
    "forfeits": (Forfeit,),
    "runs": (Run, Score),
    "puzzles": (PuzzleResult,),
    "mistakes": (SavedMistake,),
    "totals": (Totals,),
    "settings": (),
    "events": (),
}
LOCAL = "local"  # notes that a store keeps about itself; they are never exported
SUMMARY = "summary"  # the id of the local fact that holds the `Summary`
NOT_ERASED = ("settings", LOCAL)  # by Reset progress
RUN_STEP = 2**42  # a run's revision is its count of steps times this, plus a time in milliseconds

WRONG_MOVE, LESSON_DONE = "wrong move in a puzzle", "lesson done"


def setting(name: str, value: Any, revision: int) -> Fact:
    """A setting, or the title screen's choices. Its revision is the time of the change."""
    return Fact.of("settings", name, revision, {"value": value})


def event(name: str) -> Fact:
    """A note that something has just happened. Only its latest time is kept."""
    time = now()
    return Fact.of("events", name, time, {"when": time_as_text(time)})


def series_ended(board: str) -> str:
    """The name of the event that starts two players' series afresh."""
    return f"new series on {board}"


def open_run(run: Run, time: int) -> Fact:
    """A run under way. A merge keeps the copy that has come further, or else the later one."""
    steps = run.stage + run.log.count("lost") + run.over
    return Fact.of("runs", run.started, steps * RUN_STEP + time // 1000, run)


def closed_run(score: Score, id: str = "") -> Fact:
    """The score of a run. A merge keeps the highest score under each set of initials."""
    id = f"{id or score.when} score {score.initials}".strip()
    return Fact.of("runs", id, FINAL + score.points, score)


def puzzle(name: str, result: PuzzleResult) -> Fact:
    """The result of a puzzle. A merge prefers one that is solved."""
    return Fact.of("puzzles", name, result.solved + result.first_try, result)


def mistake(saved: SavedMistake) -> Fact:
    """A mistake of the player's own. A merge prefers one that is solved."""
    return Fact.of("mistakes", saved.name, int(saved.solved), saved)
