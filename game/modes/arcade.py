"""The arcade's rules: the clock, lives and points, and when a run is saved."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.engine.analysis import Value
from game.ladder import LADDER, PLAYER, Run
from game.modes.live_game import LiveGame
from game.storage.progress import Score
from game.storage.store import Store

_POINTS_A_STAGE = 500  # times the stage's number
_SPEED_POINTS = 1000  # for moves that take no time at all
_STREAK_POINTS = 250  # for each stage cleared before this one without losing a life
_LIFE_POINTS = 2000  # for each life left at the top

_OVERTAKEN = "That run has gone on, or ended, in another window."


class Settlement(NamedTuple):
    """What a game did to a run."""

    run: Run
    kind: Literal["cleared", "replay", "life lost"]
    points: tuple[tuple[str, int], ...] = ()


def settle(run: Run, result: Value, own_moves: int) -> Settlement:
    """Apply a game's result, as the player sees it. Running out of time is a loss."""
    stage = LADDER[run.stage]
    fresh = Run(run.stage, run.lives, run.score, run.streak, started=run.started)
    if result == "loss":
        return Settlement(replace(fresh, lives=run.lives - 1, streak=0), "life lost")
    if result == "draw" and stage.goal == "win":
        return Settlement(fresh, "replay")

    time_left = max(0.0, 1 - run.game_seconds / (stage.clock * own_moves)) if run.timed else 0
    awards = (
        ("Stage", _POINTS_A_STAGE * (run.stage + 1)),
        ("Speed", 10 * round(_SPEED_POINTS * time_left / 10)),
        ("Streak", _STREAK_POINTS * run.streak),
        ("Lives", _LIFE_POINTS * run.lives if run.stage == len(LADDER) - 1 else 0),
    )
    score = run.score + sum(points for _, points in awards)
    climbed = replace(fresh, stage=run.stage + 1, score=score, streak=run.streak + 1)
    return Settlement(climbed, "cleared", tuple(award for award in awards if award[1]))


class StageGame(LiveGame):
    """The game on a run's current stage."""

    def __init__(self, store: Store, run: Run) -> None:
        super().__init__(store, run.match())
        self.stage = LADDER[run.stage]
        self.run = replace(run, timed=run.timed and self.clock_on)
        self.settlement: Settlement | None = None  # once the game is over
        self.overtaken = False  # True once another window has taken the run further, or closed it
        self._saved = run
        self._record()

    @property
    def clock_on(self) -> bool:
        """Whether the player plays against the clock."""
        return self._store.progress.settings.move_clock

    @property
    def seconds_left(self) -> float:
        """The time that the player still has for this move."""
        return self.stage.clock - self.run.move_seconds

    @property
    def result(self) -> Value | None:
        """How the game ended for the player. Running out of time is a loss."""
        return "loss" if self.clock_on and self.seconds_left <= 0 else super().result

    def tick(self, dt: float) -> None:
        """Let time pass, which counts against the player on their turn."""
        if not self.clock_on:
            self.run = replace(self.run, timed=False)
        elif self.match.persons_turn and not self.result:
            self.run = replace(self.run, move_seconds=self.run.move_seconds + dt)
            if self.result:
                self._record()

    def play(self, move: int) -> None:
        """Make the player's move, and give the next one a full clock."""
        self.match.play(move)
        used = self.run.game_seconds + self.run.move_seconds
        self.run = replace(self.run, move_seconds=0, game_seconds=used)
        self._record()

    def suspend(self) -> None:
        """Take a break, and save the time that is left."""
        if not (self.result or self.overtaken):
            self._record()

    def _record(self) -> None:
        run = self.run = replace(self.run, moves=str(self.match.game))
        if self.result:
            own_moves = sum(each.turn == PLAYER for each in self.match.game.positions()[:-1])
            self.settlement = settle(run, self.result, own_moves)
            run = self.settlement.run
        before, self._saved = self._saved, run
        self._store.change(lambda progress: progress.keep_run(run, before))
        if run not in self._store.progress.runs:
            self.overtaken = True
            self._store.notices.append(_OVERTAKEN)


def current_run(store: Store) -> Run:
    """The run that was played last, in any window, or else a new one."""
    store.refresh()
    return store.progress.runs[0] if store.progress.runs else Run.begin()


def latest_state(store: Store, run: Run) -> Run:
    """A run as it stands now, which may be further on if another window has played it."""
    store.refresh()
    return next((each for each in store.progress.runs if each.started == run.started), run)


def close_run(store: Store, run: Run, score: Score | None = None) -> bool:
    """End a run for good. False, with a notice, if another window got there first."""
    store.refresh()
    if not store.progress.is_current(run):
        store.notices.append(_OVERTAKEN)
        return False
    store.change(lambda progress: progress.close_run(run, score))
    return True


def wrap_up(store: Store, run: Run) -> bool:
    """Whether a run that is over has earned a place in the table. If not, it is closed."""
    if store.progress.is_top_score(run.score):
        return True
    close_run(store, run)
    return False


def sign(store: Store, run: Run, initials: str) -> Score | None:
    """Close a run with a score under these initials. None if it was closed already."""
    score = Score(initials, run.score, run.stage, run.started)
    return score if close_run(store, run, score) else None
