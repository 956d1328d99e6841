"""Two windows on one save, driven through random play, kills and failing disks."""

from collections import Counter
from contextlib import nullcontext
from functools import lru_cache
from itertools import count
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from playing import seating

from game.arcade.run import Run
from game.arcade.runs import sign
from game.arcade.stage_game import StageGame
from game.free_play import FreePlay, Tallies
from game.match import Match
from game.storage.export import decode
from game.storage.progress import Progress
from game.storage.store import Store


@lru_cache(maxsize=1)  # many actions leave the file as it was
def saved_in(data):
    progress, faults = decode(data) if data else (Progress(), [])
    assert faults == []
    return progress


class Disk:
    """A `SaveFile` in memory. Its writes can be made to fail."""

    def __init__(self):
        self.data, self.full = None, False

    def read(self, limit):
        return self.data

    def locked(self):
        return nullcontext()

    def write(self, data):
        if self.full:
            raise OSError("no space")
        self.data = data

    @property
    def progress(self):
        return saved_in(self.data)


class Earned:
    """What the players have done, written down without the code under test."""

    def __init__(self):
        self.results = {}  # by game: its board and the result that came first
        self.long_games = {}  # by game: the line that was played last
        self.puzzles = set()
        self.runs = {}  # by start: the furthest stage and the fewest lives that were saved
        self.signed = {}  # by start: the points
        self.starts = (f"run {number:04}" for number in count())


class Player:
    """Someone at one window. Each method is one thing that they can do."""

    def __init__(self, disk, earned, rng):
        self.disk, self.earned, self.rng = disk, earned, rng
        self.kill()

    def kill(self):
        """The window dies with no chance to save, and is started again."""
        self.store, self.game, self.stage = Store(self.disk), None, None

    def new_game(self):
        board = self.rng.choice(["classic", "vanishing", "ultimate"])
        self.game = FreePlay(self.store, Tallies(), Match(seating(board, "human")))
        self.play()

    def continue_game(self):
        # The title screen may be out of date, so it does not look at the file first.
        if games := self.store.progress.games:
            saved = self.rng.choice(games)
            self.game = FreePlay(self.store, Tallies(), saved.match(), saved)
            self.play()

    def play(self):
        for _ in range(self.rng.choice((1, 4, 13))):
            if self.game is None or self.game.result:
                return
            self.game.play(self.rng.choice(self.game.match.position.moves()))
            state, earned = self.game.state, self.earned
            if state.practice:  # another window finished it first
                continue
            if self.game.result:
                earned.results.setdefault(state.id, (state.choices.board, self.game.result))
            elif state.long:
                earned.long_games[state.id] = state

    def arcade(self):
        runs = self.store.progress.runs
        fresh = not runs or self.rng.random() < 0.1
        run = Run(started=next(self.earned.starts)) if fresh else self.rng.choice(runs)
        if not run.over:
            self.stage = StageGame(self.store, run)
            self.climb()
        else:
            sign(self.store, run, "AAA")
            self.earned.signed.setdefault(run.started, run.score)

    def climb(self):
        for _ in range(self.rng.choice((1, 30))):
            game = self.stage
            if game is None or game.overtaken:
                return
            if game.settlement:
                run = game.settlement.run
                self.stage = None if run.over else StageGame(self.store, run)
            elif game.match.computers_turn:
                game.reply()
            elif self.rng.random() < 0.35:
                game.tick(60)
            else:
                game.play(self.rng.choice(game.match.position.moves()))

    def pause(self):
        if self.stage:
            self.stage.suspend()

    def solve(self):
        name = f"puzzle {self.rng.randrange(9)}"
        self.store.change(lambda progress: progress.solve_puzzle(name))
        self.earned.puzzles.add(name)

    def full_disk(self):
        """The disk is full for a few moves, and the next save works."""
        self.disk.full = True
        self.play()
        self.solve()
        self.disk.full = False
        self.store.save()


def check(progress, earned):
    counted = Counter()
    for key, record in progress.records.items():
        for result, number in zip(("win", "draw", "loss"), vars(record).values(), strict=True):
            counted[key.partition("/")[0], result] += number
    assert +counted == Counter(earned.results.values())

    for id, game in earned.long_games.items():
        assert id in earned.results or any(each.id == id for each in progress.games), game
    assert not {game.id for game in progress.games} & earned.results.keys()

    assert set(progress.solved_puzzles) == earned.puzzles
    assert progress.puzzle_streak == len(earned.puzzles)

    runs = {run.started: run for run in progress.runs}
    assert len(runs) == len(progress.runs)
    assert not runs.keys() & earned.signed.keys(), "a closed run came back"
    for started, (stage, lives) in earned.runs.items():
        if started not in earned.signed:
            assert runs[started].stage >= stage and runs[started].lives <= lives
    earned.runs |= {started: (run.stage, run.lives) for started, run in runs.items()}
    best = sorted(earned.signed.values(), reverse=True)[:10]
    assert [score.points for score in progress.scores] == best


ACTIONS = [name for name in vars(Player) if not name.startswith("_")]


@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(st.tuples(st.booleans(), st.sampled_from(ACTIONS)), min_size=30), st.integers())
def test_nothing_earned_is_lost_or_counted_twice(actions, seed):
    disk, earned, rng = Disk(), Earned(), Random(seed)
    players = [Player(disk, earned, rng), Player(disk, earned, rng)]
    for second, action in actions:
        getattr(players[second], action)()
        check(disk.progress, earned)
