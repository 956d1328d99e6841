"""No ordinary action in the window loses a game or a run, whatever another window does."""

import json

import pytest
from old_saves import ladder_run
from playing import random_game

from game.arcade.runs import close_run
from game.arcade.stage_game import StageGame
from game.free_play import FreePlay, Tallies
from game.platforms.desktop.database import SqliteDatabase
from game.storage import kinds
from game.storage.facts import now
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


def play_on(store, run):
    store.keep(kinds.open_run(run, now()))


def saved_moves(elsewhere):
    return [game.moves for game in elsewhere().progress.unfinished_games]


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


def test_a_new_game_and_a_restart_replace_nothing(launch, elsewhere):
    launch("--opponent", "human").play("1")
    window = launch("--opponent", "human")
    window.play("2")
    window.key("n")
    window.play("3")
    assert saved_moves(elsewhere) == ["3", "2", "1"]
    for back, cell in enumerate([2, 1, 0]):
        window = launch()
        window.click(*["Earlier game"] * back, "Continue game")
        assert window.cells.index("X") == cell


def test_a_continued_game_is_listed_once(launch, elsewhere):
    launch("--opponent", "human").play("1")
    for move in "59":
        window = launch()
        window.click("Continue game")
        window.play(move)
    assert saved_moves(elsewhere) == ["1 5 9"]


def test_a_position_to_try_again_is_there_before_any_move_and_only_once(launch, elsewhere):
    window = launch("--opponent", "human")
    window.play("1 5 9 7 3 6 2")
    window.wait(1)
    window.click("Review", "Try again from here", "Back", "Try again from here")
    window = launch()
    window.click("Continue game")
    assert (window.cells, saved_moves(elsewhere)) == ("X...O...X", ["1 5 9"])
    window.play("2")
    assert saved_moves(elsewhere) == ["1 5 9 2"]


def test_killing_the_game_wins_no_time_back(launch, elsewhere):
    window = launch()
    window.given(runs=[ladder_run(stage=3)])
    window.click("Arcade", Offer(0))
    window.wait(7)
    assert elsewhere().progress.runs[0].move_seconds >= 7


def test_a_game_finished_in_two_windows_counts_once(launch, elsewhere):
    window = launch("--opponent", "human")
    window.play("1 4 2 5")
    store = elsewhere()
    (saved,) = store.progress.unfinished_games
    FreePlay(store, Tallies(), saved.match(), saved).play(2)
    window.play("9")
    assert "finished elsewhere" in window.text
    window.play("6")
    progress = elsewhere().progress
    assert (progress.records, progress.unfinished_games) == ({"classic/human": Record(1, 0, 0)}, [])
    assert [game["moves"] for game in progress.finished_games] == ["1 4 2 5 3", "1 4 2 5 9 6"]


def test_a_window_that_lags_behind_keeps_the_other_line_too(launch, elsewhere):
    window = launch("--opponent", "human")
    window.play("1")
    store = elsewhere()
    (saved,) = store.progress.unfinished_games
    FreePlay(store, Tallies(), saved.match(), saved).play(4)
    window.play("9")
    assert saved_moves(elsewhere) == ["1 9", "1 5"]


def test_arcade_continues_the_run_that_another_window_began_meanwhile(launch, elsewhere):
    window = launch()
    play_on(elsewhere(), ladder_run(stage=4, started="noon"))
    window.click("Arcade")
    assert window.headline == "Stage 5"


def test_runs_begun_in_two_windows_are_both_kept(launch, elsewhere):
    window = launch()
    window.click("Arcade")
    play_on(elsewhere(), ladder_run(stage=4, started="another"))
    window.click(Offer(0), "Menu", "Continue game")
    assert [run.stage for run in elsewhere().progress.runs] == [0, 4]
    assert window.headline == "Stage 5"


@pytest.mark.parametrize("closed", [False, True])
def test_a_run_that_ended_in_another_window_stays_ended(launch, elsewhere, closed):
    window = launch()
    window.given(runs=[ladder_run(stage=3, lives=1, moves="1 5 9 7 3 6", started="noon")])
    window.click("Arcade", "Resume")
    store = elsewhere()
    StageGame(store, store.progress.runs[0]).tick(60)
    if closed:
        close_run(store, store.progress.runs[0])
    window.click(Cell(1))  # which would have cleared the stage
    assert (window.headline, "another window" in window.text) == ("", True)
    assert [run.lives for run in elsewhere().progress.runs] == ([] if closed else [0])


def test_undoing_every_move_loses_none(launch, elsewhere):
    window = launch(*ULTIMATE)
    window.play(TWELVE)
    window.key(*"u" * 12)
    assert (set(window.cells), saved_moves(elsewhere)) == ({"."}, [TWELVE])


def test_a_stale_window_does_not_bring_back_a_run_that_was_erased(launch, elsewhere):
    window = launch()
    window.given(runs=[ladder_run(stage=3)], medals=["five/master"])
    window.click("Arcade")
    elsewhere().erase()
    window.click(Offer(0))
    assert (elsewhere().progress.runs, window.progress.medals) == ([], set())


def test_a_new_run_is_refused_if_another_window_has_played_on(launch, elsewhere):
    window = launch()
    window.given(runs=[ladder_run(stage=3, started="noon")])
    window.click("Arcade")
    store = elsewhere()
    StageGame(store, store.progress.runs[0]).play(0)
    window.click("New run", "Start again")
    assert "another window" in window.text
    assert [run.moves for run in elsewhere().progress.runs] == ["1"]


def test_a_run_that_two_windows_sign_scores_once_and_the_second_is_told(launch, elsewhere):
    window = launch()
    window.given(runs=[ladder_run(stage=3, lives=0, score=900, started="noon")])
    window.click("Arcade")
    store = elsewhere()
    close_run(store, store.progress.runs[0], "BOB")
    window.click("Save score")
    assert "another window" in window.text
    assert [score.initials for score in elsewhere().progress.scores] == ["BOB"]


def test_a_clock_that_another_window_turned_off_earns_no_points(launch, elsewhere):
    window = launch()
    window.given(runs=[ladder_run(stage=3, moves="1 5 9 7 3 6", started="noon")])
    window.click("Arcade")
    elsewhere().adjust(move_clock=False)
    window.click("Resume", Cell(1))
    window.wait(3)
    assert "Stage 2,000 Multiplier" in window.text
