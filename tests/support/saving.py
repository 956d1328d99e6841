"""Stores for the tests, and ways to fill them and to look at them."""

from pathlib import Path

from game.free_play import FreePlay, Tallies
from game.match import Match, Setup
from game.platforms.desktop.database import SqliteDatabase
from game.storage.export import decode
from game.storage.progress import Progress
from game.storage.saved_game import Choices
from game.storage.store import Store

SAVES = Path(__file__).parents[1] / "saves"
VIEWS = (
    "settings choices records medals series unfinished_games finished_games runs scores dailies "
    "summary puzzles puzzle_streak mistakes lesson_done"
)


def opened(folder):
    return Store(SqliteDatabase(folder))


def progress_in(*files):
    progress = Progress()
    for data in files:
        progress.add(decode(data).facts)
    return progress


def seen(progress):
    """All that is worked out from the facts."""
    return {name: getattr(progress, name) for name in VIEWS.split()}


def win(store):
    """Beat Perfect on Classic, with the first four moves given."""
    setup = Choices().setup()
    opening = setup.board.game("1 4 2 5")
    FreePlay(
        store, Tallies(), Match(Setup(setup.board, setup.x, setup.o, setup.opening), opening)
    ).play(2)
