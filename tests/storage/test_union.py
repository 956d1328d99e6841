"""Merging is a union, and no order of games, kills, windows and imports loses or repeats a game."""

from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from old_saves import ladder_run
from playing import seating
from saving import progress_in, seen

from game.arcade.runs import close_run
from game.arcade.stage_game import StageGame
from game.free_play import FreePlay, Tallies
from game.match import Match
from game.platforms.desktop.database import SqliteDatabase
from game.storage import kinds
from game.storage.facts import FINAL, GONE, Fact
from game.storage.progress import Progress
from game.storage.saved import PuzzleResult
from game.storage.store import Store

FACTS = st.lists(
    st.builds(
        Fact,
        st.sampled_from(["games", "runs"]),
        st.sampled_from("ab"),
        st.sampled_from([0, 1, FINAL]),
        st.sampled_from([GONE, '{"a":1}', '{"a":2}', '{"b":1}']),
    ),
    max_size=6,
)


def union(*sets):
    progress = Progress()
    for facts in sets:
        progress.add(facts)
    return sorted(progress.facts())


@given(FACTS, FACTS, FACTS)
def test_merging_is_commutative_associative_and_idempotent(a, b, c):
    assert union(a, b) == union(b, a)
    assert union(union(a, b), c) == union(a, union(b, c))
    assert union(a, a) == union(a) == union(a, union(a))


@settings(max_examples=40)
@given(FACTS, FACTS)
def test_the_database_takes_the_same_union(a, b):
    with TemporaryDirectory() as folder:
        for facts in (a, b, a):
            SqliteDatabase(Path(folder)).add(facts, erase=False)
        assert sorted(SqliteDatabase(Path(folder)).read_new()) == union(a, b)


class Disk:
    """One device's facts, in the order that they were written. Its writes can be made to fail."""

    def __init__(self):
        self.written, self.full = [], False


class Connection:
    """One window's `Database` on a disk."""

    def __init__(self, disk):
        self.disk, self.read = disk, 0

    def read_new(self):
        new, self.read = self.disk.written[self.read :], len(self.disk.written)
        return new

    def add(self, facts, erase):
        if self.disk.full:
            raise OSError("no space")
        self.disk.written += facts

    def is_settled(self):
        return True

    def old_save(self):
        return None


class Earned:
    """What the players have done, written down without the code under test."""

    def __init__(self):
        self.results = {}  # by game: its board and the result that came first
        self.endings = Counter()  # the moves of every line that was finished
        self.lines = {}  # by sitting: the game, and the moves that it stands at
        self.puzzles = set()
        self.signed = {}  # by the start of a run: its best points
        self.closed_at = {}  # by the start of a run: how far it had come
        self.numbers = count()
        self.exports = []
        self.origins = {}  # our number for each game, by the origin that it is saved with


class Player:
    """Someone at one window. Each method is one thing that they can do."""

    def __init__(self, disk, earned, rng):
        self.disk, self.earned, self.rng = disk, earned, rng
        self.kill()

    def kill(self):
        """The window dies with no chance to save, and is started again."""
        self.store, self.game, self.stage = Store(Connection(self.disk)), None, None

    def new_game(self):
        board = self.rng.choice(["classic", "classic", "vanishing"])
        self.game = FreePlay(self.store, Tallies(), Match(seating(board, "human")))
        self._sit(origin=next(self.earned.numbers))

    def continue_game(self):
        # The title screen may be out of date, so it does not look at the database first.
        if games := self.store.progress.unfinished_games:
            saved = self.rng.choice(games)
            self.game = FreePlay(self.store, Tallies(), saved.match(), saved)
            self._sit(self.earned.origins[saved.origin])

    def _sit(self, origin):
        self.origin, self.sitting = origin, next(self.earned.numbers)
        self.play()
        self.earned.origins[self.game._origin] = origin

    def play(self):
        for _ in range(self.rng.choice((1, 4, 13))):
            game, earned = self.game, self.earned
            if game is None or game.result:
                return
            game.play(self.rng.choice(game.match.position.moves()))
            earned.lines[self.sitting] = self.origin, str(game.match.game)
            if game.result:
                earned.results.setdefault(self.origin, (game.match.setup.board.name, game.result))
                earned.endings[str(game.match.game)] += 1

    def arcade(self):
        runs = self.store.progress.runs
        fresh = not runs or self.rng.random() < 0.1
        run = (
            ladder_run(started=f"run {next(self.earned.numbers)}")
            if fresh
            else self.rng.choice(runs)
        )
        if not run.over:
            self.stage = StageGame(self.store, run)
            self.climb()
        elif close_run(self.store, run, "AAA"):
            self.earned.closed_at[run.started] = _steps(run)
            self.earned.signed[run.started] = max(run.score, self.earned.signed.get(run.started, 0))

    def climb(self):
        for _ in range(self.rng.choice((1, 20))):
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

    def solve(self):
        name = f"puzzle {self.rng.randrange(9)}"
        self.store.keep(kinds.puzzle(name, PuzzleResult(solved=True)))
        self.earned.puzzles.add(name)

    def export(self):
        self.earned.exports.append(self.store.export())

    def import_any_earlier_export(self):
        if self.earned.exports:
            assert self.store.add_file(self.rng.choice(self.earned.exports)).faults == []

    def full_disk(self):
        """The disk is full for a spell of play, and the next save works."""
        self.disk.full = True
        self.play()
        self.solve()
        self.disk.full = False
        self.store.save()


def _steps(run):
    return len(run.log) + run.over


def check(progress, earned):
    counted = Counter()
    for key, record in progress.records.items():
        for result, number in zip(("win", "draw", "loss"), vars(record).values(), strict=True):
            counted[key.partition("/")[0], result] += number
    assert +counted == Counter(earned.results.values())
    finished = [game["moves"] for game in progress.finished_games if "arcade" not in game]
    assert Counter(finished) == earned.endings
    # Every line that was played is the start of one that is kept, and none is kept twice.
    unfinished = [game.moves for game in progress.unfinished_games]
    for _, moves in earned.lines.values():
        assert any(f"{kept} ".startswith(f"{moves} ") for kept in finished + unfinished)
    assert Counter(finished + unfinished) <= Counter(moves for _, moves in earned.lines.values())
    assert progress.solved_puzzles == earned.puzzles
    assert all(_steps(run) >= earned.closed_at.get(run.started, 0) for run in progress.runs)
    assert {score.when: score.points for score in progress.scores} == earned.signed


ACTIONS = [name for name in vars(Player) if not name.startswith("_")]


@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(ACTIONS)), min_size=40), st.integers())
def test_two_windows_and_another_device_end_with_every_game_once(actions, seed):
    laptop, phone, earned, rng = Disk(), Disk(), Earned(), Random(seed)
    players = [Player(disk, earned, rng) for disk in (laptop, laptop, phone)]
    for who, action in actions:
        getattr(players[who], action)()
    one, other = (Store(Connection(disk)).export() for disk in (laptop, phone))
    check(progress_in(one, other), earned)
    assert seen(progress_in(one, other)) == seen(progress_in(other, *earned.exports, one))
