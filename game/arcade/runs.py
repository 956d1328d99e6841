"""Finding the run to go on with, and closing one, while other windows may do the same."""

from dataclasses import replace

from game.arcade.run import Run
from game.storage.progress import Score
from game.storage.store import Store

OVERTAKEN = "That run has gone on, or ended, in another window."


def ordinary_run(runs: list[Run]) -> Run | None:
    """The run that was played last, not counting daily runs."""
    return next((run for run in runs if not run.daily), None)


def current_run(store: Store, seed: int | None = None) -> Run:
    """The run that was played last in any window, of this seed if one is given; or a new one."""
    store.refresh()
    runs = [run for run in store.progress.runs if seed is None or run.seed == str(seed)]
    return ordinary_run(runs) or Run.begin(seed)


def latest_state(store: Store, run: Run) -> Run:
    """A run as it stands now, which may be further on if another window has played it."""
    store.refresh()
    return next((each for each in store.progress.runs if each.started == run.started), run)


def _is_overtaken(store: Store, run: Run) -> bool:
    """Whether another window has played on in this run, or ended it. If so the player is told."""
    store.refresh()
    if store.progress.is_current(run):
        return False
    store.notices.append(OVERTAKEN)
    return True


def close_run(store: Store, run: Run, score: Score | None = None) -> bool:
    """End a run for good. False if another window got there first."""
    if _is_overtaken(store, run):
        return False
    store.change(lambda progress: progress.close_run(run, score))
    return True


def give_up(store: Store, run: Run) -> Run | None:
    """Give up all lives, so that the score can be entered. None if another window played on."""
    if _is_overtaken(store, run):
        return None
    ended = replace(run.between_games(), lives=0)
    store.change(lambda progress: progress.keep_run(ended, run))
    return ended


def wrap_up(store: Store, run: Run) -> bool:
    """Whether a run that is over has earned a top score. If not, it is closed."""
    if store.progress.is_top_score(run.score):
        return True
    close_run(store, run)
    return False


def sign(store: Store, run: Run, initials: str) -> Score | None:
    """Close a run with a score under these initials. None if it was closed already."""
    score = Score(initials, run.score, run.stage, run.started, multiplied=True)
    return score if close_run(store, run, score) else None
