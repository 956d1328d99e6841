"""Finding the run to go on with, and closing one, while other windows may do the same."""

from dataclasses import replace

from game.arcade.run import Run
from game.storage import kinds
from game.storage.facts import Fact, now
from game.storage.progress import score_of
from game.storage.saved import Score
from game.storage.store import Store

OVERTAKEN = "That run has gone on, or ended, in another window."


def ordinary_run(runs: list[Run]) -> Run | None:
    """The oldest run that is not a daily one, so that a friend's link never displaces it."""
    return min((run for run in runs if not run.daily), key=lambda run: run.started, default=None)


def current_run(store: Store, seed: int | None = None) -> Run:
    """The player's run, of this seed if one is given; or a new one."""
    store.refresh()
    runs = [run for run in store.progress.runs if seed is None or run.seed == str(seed)]
    return ordinary_run(runs) or Run.begin(seed)


def latest_state(store: Store, run: Run) -> Run:
    """A run as it stands now, which may be further on if another window has played it."""
    return _as_saved(store, run) or run


def _as_saved(store: Store, run: Run) -> Run | None:
    store.refresh()
    return next((each for each in store.progress.runs if each.started == run.started), None)


def _is_overtaken(store: Store, run: Run) -> bool:
    """Whether another window has played on in this run, or ended it. If so the player is told."""
    if kept := _as_saved(store, run):
        overtaken = _standing(kept) != _standing(run)
    else:  # it is closed, or erased, or so new that it has not been saved
        overtaken = run.under_way or store.progress.fact("runs", run.started) is not None
    if overtaken:
        store.notices.append(OVERTAKEN)
    return overtaken


def _standing(run: Run) -> tuple[object, ...]:
    """The parts of a run that a move or a choice changes, which leaves out the clock."""
    return run.stage, run.lives, run.moves, run.choice, run.failed, run.perks


def keep_run(store: Store, run: Run, before: Run, *also: Fact) -> bool:
    """Save a run in place of its state `before`. False if another window got there first."""
    if _is_overtaken(store, before):
        return False
    fact, old = kinds.open_run(run, now()), store.progress.fact("runs", run.started)
    store.keep(fact._replace(revision=max(fact.revision, old.revision + 1 if old else 0)), *also)
    return True


def close_run(store: Store, run: Run, initials: str = "") -> Score | None:
    """End a run, with initials for the top ten. None if another window got there first.

    A copy that another device has taken further can still go on.
    """
    if _is_overtaken(store, run):
        return None
    score = score_of(run, initials)
    saved = store.progress.fact("runs", run.started) or kinds.open_run(run, now())
    store.keep(kinds.closed_run(score), saved.deleted())
    return score


def give_up(store: Store, run: Run) -> Run | None:
    """Give up all lives, so that the score can be entered. None if another window played on."""
    ended = replace(run.between_games(), lives=0)
    return ended if keep_run(store, ended, run) else None


def wrap_up(store: Store, run: Run) -> bool:
    """Close a run that is over, unless it needs initials for the top ten. True if it does."""
    if store.progress.is_top_score(run.score):
        return True
    close_run(store, run)
    return False
