"""No ordinary action in the window loses a game or a run, whatever another window does."""

import json

import pytest
from playing import random_game

from game.arcade.run import Run
from game.arcade.runs import close_run, sign
from game.arcade.stage_game import StageGame
from game.free_play import FreePlay, Tallies
from game.platforms.desktop.database import SqliteDatabase
from game.storage.saved import Record
from game.storage.store import Store
from game.window.boards.move_input import Cell
from game.window.scenes.arcade.stage import Offer

ULTIMATE = ("--board", "ultimate", "--opponent", "human")
TWELVE = str(random_game("ultimate", 1).upto(12))


@pytest.fixture
def elsewhere(home):
    """Gives the store of another window that has just opened."""
    return lambda: Store(SqliteDatabase(home))


def saved_moves(elsewhere):
    return [game.moves for game in elsewhere().progress.games]


def test_the_computers_opening_replaces_nothing(launch, home, elsewhere):
    home.mkdir()
    game = {"choices": {"board": "ultimate", "opponent": "master"}, "moves": "5.1 1.5 5.9 9.5"}
    choices = {"mark": "O", "first": "X"}
    (home / "progress.json").write_text(
        json.dumps({"version": 1, "choices": choices, "game": game})
    )
    for arguments, keys in (
        ((), ["RETURN"]),
        (("--board", "ultimate", "--opponent", "random", "--mark", "O"), []),
    ):
        window = launch(*arguments)
        window.key(*keys)
        window.reply()
        assert "X" in window.cells
        window.key("ESCAPE")
        assert saved_moves(elsewhere) == [game["moves"]]


def test_each_board_keeps_its_own_game(launch):
    for board, moves in (("classic", "1"), ("misere", "2"), ("ultimate", "3.3"), ("misere", "4")):
        launch("--board", board, "--opponent", "human").play(moves)
    for back, (title, cell) in enumerate([("Misère", 3), ("Ultimate", 20), ("Classic", 0)]):
        window = launch()
        window.click(*["Earlier game"] * back)
        assert f"Continue {title} game" in window.text
        window.click("Continue game")
        assert window.cells.index("X") == cell


def test_restarting_a_long_game_asks_first(launch, elsewhere):
    window = launch(*ULTIMATE)
    window.play(TWELVE)
    window.key("n", "RETURN")
    assert (str(window.scene.match.game), saved_moves(elsewhere)) == (TWELVE, [TWELVE])
    window.key("n")
    assert "The 12 moves of this game are lost." in window.text
    window.click("Restart")
    assert (set(window.cells), saved_moves(elsewhere)) == ({"."}, [])


@pytest.mark.parametrize(
    ("answer", "shown", "saved"),
    [("Cancel", "", TWELVE), ("Continue it", TWELVE, TWELVE), ("Replace it", "1.1", "1.1")],
)
def test_a_new_game_asks_before_it_replaces_a_long_one(launch, elsewhere, answer, shown, saved):
    launch(*ULTIMATE).play(TWELVE)
    window = launch(*ULTIMATE)
    window.click(Cell(0))
    assert (window.headline, saved_moves(elsewhere)) == ("Replace your saved game?", [TWELVE])
    window.click(answer)
    assert (str(window.scene.match.game), saved_moves(elsewhere)) == (shown, [saved])


def test_a_game_finished_in_two_windows_counts_once(launch, elsewhere):
    window = launch("--opponent", "human")
    window.play("1 4 2 5")
    store = elsewhere()
    (saved,) = store.progress.games
    FreePlay(store, Tallies(), saved.match(), saved).play(2)
    window.play("9")
    assert "finished in another window" in window.text
    window.play("6")
    progress = elsewhere().progress
    assert (progress.records, progress.games) == ({"classic/human": Record(1, 0, 0)}, [])


def test_a_window_that_lags_behind_keeps_the_other_line_too(launch, elsewhere):
    window = launch("--opponent", "human")
    window.play("1")
    store = elsewhere()
    (saved,) = store.progress.games
    FreePlay(store, Tallies(), saved.match(), saved).play(4)
    window.play("9")
    assert saved_moves(elsewhere) == ["1 9", "1 5"]


def test_arcade_continues_the_run_that_another_window_began_meanwhile(launch, elsewhere):
    window = launch()
    StageGame(elsewhere(), Run(stage=4, started="noon"))
    window.click("Arcade")
    assert window.headline == "Stage 5"


def test_runs_begun_in_two_windows_are_both_kept(launch, elsewhere):
    window = launch()
    window.click("Arcade")
    StageGame(elsewhere(), Run(stage=4, started="another"))
    window.click(Offer(0), "Menu", "Continue game")
    assert [run.stage for run in elsewhere().progress.runs] == [0, 4]
    assert window.headline == "Stage 5"


@pytest.mark.parametrize("closed", [False, True])
def test_a_run_that_ended_in_another_window_stays_ended(launch, elsewhere, closed):
    window = launch()
    window.given(runs=[Run(stage=3, lives=1, moves="1 5 9 7 3 6", started="noon")])
    window.click("Arcade", "Resume")
    store = elsewhere()
    StageGame(store, store.progress.runs[0]).tick(60)
    if closed:
        close_run(store, store.progress.runs[0])
    window.click(Cell(1))  # which would have cleared the stage
    assert (window.headline, "another window" in window.text) == ("", True)
    assert [run.lives for run in elsewhere().progress.runs] == ([] if closed else [0])


def test_undoing_a_long_game_does_not_get_round_the_question(launch, elsewhere):
    window = launch(*ULTIMATE)
    window.play(TWELVE)
    window.key("u", "u", "n")
    assert window.headline == "Restart this game?"
    window.key("ESCAPE", *"u" * 10)
    assert (set(window.cells), saved_moves(elsewhere)) == ({"."}, [TWELVE])


def test_a_long_line_outlives_the_same_game_finished_in_another_window(launch, elsewhere):
    window = launch("--board", "vanishing", "--opponent", "human")
    window.play("1 4 2 5")
    store = elsewhere()
    (saved,) = store.progress.games
    other = FreePlay(store, Tallies(), saved.match(), saved)
    while not other.state.long:
        here = other.match.position
        other.play(next(move for move in here.moves() if not here.after(move).outcome))
    window.play("3")
    (left,) = elsewhere().progress.games
    assert (left.moves, left.practice) == (other.state.moves, True)


def test_a_new_run_is_refused_if_another_window_has_played_on(launch, elsewhere):
    window = launch()
    window.given(runs=[Run(stage=3, started="noon")])
    window.click("Arcade")
    store = elsewhere()
    StageGame(store, store.progress.runs[0]).play(0)
    window.click("New run", "Start again")
    assert "another window" in window.text
    assert [run.moves for run in elsewhere().progress.runs] == ["1"]


def test_a_run_that_two_windows_sign_scores_once_and_the_second_is_told(launch, elsewhere):
    window = launch()
    window.given(runs=[Run(stage=3, lives=0, score=900, started="noon")])
    window.click("Arcade")
    store = elsewhere()
    sign(store, store.progress.runs[0], "BOB")
    window.click("Save score")
    assert "another window" in window.text
    assert [score.initials for score in elsewhere().progress.scores] == ["BOB"]


def test_a_clock_that_another_window_turned_off_earns_no_points(launch, elsewhere):
    window = launch()
    window.given(runs=[Run(stage=3, moves="1 5 9 7 3 6", started="noon")])
    window.click("Arcade")
    elsewhere().change(lambda progress: progress.adjust(move_clock=False))
    window.click("Resume", Cell(1))
    window.wait(3)
    assert "Stage 2,000 Multiplier" in window.text
