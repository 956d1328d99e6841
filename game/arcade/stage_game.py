"""A game of the arcade: its clock, its perks, and when the run is saved."""

from dataclasses import replace

from game.arcade.feats import Judgement, judge
from game.arcade.points import Settlement, settle
from game.arcade.run import Run
from game.arcade.runs import keep_run
from game.arcade.stage import PLAYER, Perk
from game.coach.slips import loses_at_once
from game.engine.thinking import Job
from game.rules.position import Position
from game.saved_match import SavedMatch, new_id
from game.storage.facts import now, time_as_text
from game.storage.saved_game import SavedGame
from game.storage.store import Store


def safe_moves(position: Position) -> list[int]:
    """The moves that do not lose at once."""
    return [move for move in position.moves() if not loses_at_once(position, move)]


def is_forced(position: Position) -> bool:
    """Whether the mover has no win on the spot, and at most one move that does not lose at once."""
    return not position.winning_moves() and len(safe_moves(position)) <= 1


class StageGame(SavedMatch):
    """The game on one of the stages that a run offers."""

    def __init__(self, store: Store, run: Run, choice: int | None = None) -> None:
        """With no `choice` it is the offer that was played last."""
        self._saved = run
        run = run if choice is None else replace(run, choice=choice)
        super().__init__(store, run.match())
        self.stage = run.chosen
        self.run = replace(run, timed=run.timed and self.clock_on)
        self.settlement: Settlement | None = None  # once the game is over
        self.overtaken = False  # True once another window has taken the run further, or closed it
        self._judging: dict[int, Job[Judgement]] = {}  # the player's moves, by ply
        self._seed_reply()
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
    def needs_undo(self) -> bool:
        """Whether the player holds an undo, and no move is safe."""
        match = self.match
        usable = "undo" in self.run.perks and match.persons_turn and match.can_undo
        return usable and all(loses_at_once(match.position, at) for at in match.position.moves())

    def tick(self, dt: float) -> None:
        """Let time pass. It counts against the player on their turn, and a perk may refill it."""
        if not self.clock_on:
            self.run = replace(self.run, timed=False)
        elif self.match.persons_turn:
            before = self.run.move_seconds
            self.run = replace(self.run, move_seconds=before + dt)
            if self.seconds_left > 0:
                # Save once a second, so that a forced quit wins no time back.
                if int(before) < int(before + dt):
                    self._record()
            elif self._spend("time"):
                self._refill_clock()
                self._record()
            else:
                self.end("time", PLAYER)

    def judge(self, seconds: float) -> bool:
        """Judge the player's moves for about this long. False if none was left to judge."""
        job = next((job for job in self._judging.values() if not job.done), None)
        if job:
            job.advance(seconds)
        return job is not None

    def play(self, move: int) -> None:
        """Make the player's move, and give the next one a full clock."""
        self.match.play(move)
        self._seed_reply()
        self._refill_clock()
        self.run = replace(self.run, hinted=False)
        self._record()

    def buy_hint(self) -> None:
        """Spend a perk on a hint for the move now due."""
        if not self.run.hinted and self._spend("hint"):
            self.run = replace(self.run, hinted=True)
            self._record()

    def undo(self) -> None:
        """Spend a perk to go back to the player's last real choice, past any forced moves."""
        if self.match.can_undo and self._spend("undo"):
            self.match.undo()
            while self.match.can_undo and is_forced(self.match.position):
                self.match.undo()
            self._refill_clock()
            self.run = replace(self.run, hinted=False)
            self._record()

    def suspend(self) -> None:
        """Save the game with the time that is left, when the player leaves it."""
        if not (self.result or self.overtaken):
            self._record()

    def _seed_reply(self) -> None:
        """Seed the opponent from the game so far, so that the same moves get the same replies."""
        run = self.run
        if run.seed:
            seed = f"{run.seed} {run.stage} {len(run.failed)} {self.match.game}"
            self.match.setup.chance.rng.seed(seed)

    def _spend(self, perk: Perk) -> bool:
        perks = self.run.perks.copy()
        if perk not in perks:
            return False
        perks.remove(perk)
        self.run = replace(self.run, perks=perks)
        return True

    def _refill_clock(self) -> None:
        used = self.run.game_seconds + self.run.move_seconds
        self.run = replace(self.run, move_seconds=0, game_seconds=used)

    def _update_judging(self) -> None:
        """Keep one judging job for each of the player's moves, and drop those of undone moves."""
        game, setup = self.match.game, self.match.setup
        self._judging = {
            ply: self._judging.get(ply) or Job(judge(setup.board, position, game.moves[ply]))
            for ply, position in enumerate(game.positions()[:-1])
            if ply >= len(setup.opening.moves) and position.turn == PLAYER
        }

    def _judgements(self) -> list[Judgement]:
        while self.judge(float("inf")):
            pass
        return [job.answer for job in self._judging.values() if job.answer]

    def _record(self) -> None:
        self._update_judging()
        run = self.run = replace(self.run, moves=str(self.match.game))
        finished = []
        if self.result:
            self.settlement = settle(run, self.result, self._judgements())
            run, time = self.settlement.run, now()
            game = SavedGame.of(self.match, new_id(), when=time_as_text(time))
            finished = [replace(game, arcade=True).fact(time)] * self.match.person_has_moved
        before, self._saved = self._saved, run
        self.overtaken = self.overtaken or not keep_run(self._store, run, before, *finished)
