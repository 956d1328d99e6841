"""The arcade, played in the window."""

from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest
from old_saves import ladder_run, old_score

from game.arcade.run import Run
from game.arcade.stage import Stage
from game.engine.thinking import finish
from game.window.boards.move_input import Cell
from game.window.drawing.shapes import STOPWATCH
from game.window.scenes.arcade.scores import Dial
from game.window.scenes.arcade.stage import Offer


def best_move(window):
    return finish(window.scene.board.analyse(window.scene.view.position, 0.02)).ranking[0]


def at_stage(launch, run):
    window = launch()
    window.given(runs=[run])
    window.click("Arcade")
    window.key("RETURN")
    return window


def offering(*stages, **fields):
    return ladder_run(route=[list(stages)] * 10, started="noon", **fields)


def test_a_step_offers_two_stages_and_either_can_be_played(launch):
    run = Run.begin(3)
    for index, stage in enumerate(run.offers):
        window = launch()
        window.given(runs=[run])
        window.click("Arcade")
        assert window.headline == "Stage 1"
        assert f"{stage.points:,} points" in window.text
        assert stage.tip not in window.text
        window.click(Offer(index))
        assert window.scene.match.setup.opening == stage.setup().opening
        assert window.progress.runs[0].choice == index


def test_the_arcade_flag_opens_a_seed_and_goes_on_with_its_run(launch):
    assert "Stars show the danger" in launch("--arcade", "--seed", "5").text  # only once
    window = launch("--arcade", "--seed", "5")
    first = window.text
    assert window.headline == "Stage 1"
    assert launch("--arcade", "--seed", "6").text != first
    window = launch("--arcade", "--seed", "5")
    assert window.text == first
    window.key("2")
    window.reply()
    window.wait(1)
    assert launch("--arcade", "--seed", "5").headline == "Paused"
    assert launch("--arcade").headline == "Paused"
    assert launch("--arcade", "--seed", "6").headline == "Stage 1"


@pytest.mark.parametrize(
    "stage",
    [
        Stage("classic", "perfect", opening="1 2"),
        Stage("four", "master", opening="c3 a1 d3 a6"),
        Stage("vanishing", "perfect"),
    ],
)
def test_a_stage_shows_the_verdict_but_offers_no_help(launch, stage):
    window = at_stage(launch, offering(stage))
    window.until(lambda: window.scene.match.analysed)
    assert window.scene.match.analysis.verdict.value == "win"
    before = window.cells
    window.key("u", "h", "b", "c", "n", "t")
    assert (window.headline, window.cells) == ("Your move", before)
    assert not (window.scene.notes().labels or window.scene.notes().starred)
    assert "With best play: you win" in window.text and "random" not in window.text
    window.click("Bar")
    assert window.headline == "Help"


def test_the_multiplier_and_a_prize_are_each_explained_once(launch):
    def said(window):
        window.click(Cell(2))
        window.wait(2)
        after_the_game = window.text
        window.click("Next stage")
        return "takes back a move" in after_the_game, "raise your multiplier" in window.text

    window = at_stage(launch, offering(Stage(opening="1 4 2 5", reward="undo")))
    assert said(window) == (True, True)
    window.click(Offer(0))
    assert said(window) == (False, False)


def test_best_play_climbs_the_first_stages_and_the_points_are_counted_up(launch):
    window = at_stage(launch, ladder_run())
    while window.progress.runs[0].stage < 2:
        window.reply()
        if window.headline == "Your move":
            window.click(Cell(best_move(window)))
        else:
            window.key("RETURN")
    score = f"{window.progress.runs[0].score:,}"
    assert score not in window.text
    window.wait(2)
    assert score in window.text
    assert window.progress.runs[0].lives == 3


def test_a_fork_and_the_fastest_win_raise_the_multiplier(launch):
    stage = Stage("classic", "perfect", opening="1 2", points=2000, reward="life")
    window = at_stage(launch, offering(stage, multiplier=2, timed=False))
    for _ in range(3):
        window.click(Cell(best_move(window)))
        window.reply()
    window.wait(3)
    assert "Fork! Fastest win! You earn a life." in window.text
    (run,) = window.progress.runs
    assert (run.multiplier, run.score, run.lives) == (3, 6000, 4)


def test_a_draw_brings_the_choice_back_with_a_tip_and_costs_no_life(launch):
    stages = Stage(opponent="perfect", tip="Try harder."), Stage(tip="Unseen.")
    window = at_stage(launch, offering(*stages, moves="1 5 9 2 8 7 3 6"))
    window.play("4")
    assert (window.headline, window.progress.runs[0].lives) == ("Draw", 3)
    window.click("Try again")
    assert ("Try harder." in window.text, "Unseen." in window.text) == (True, False)
    window.click(Offer(1))
    assert window.cells == "........."


def test_a_lost_stage_can_be_reviewed(launch):
    window = at_stage(launch, offering(Stage(opponent="perfect"), moves="1 5 9 8"))
    window.play("3")
    window.wait(2)
    window.click("Review")
    assert "Move 5 decided it" in window.text
    window.key("ESCAPE", "RETURN")
    assert (window.headline, window.progress.runs[0].lives) == ("Stage 1", 2)


def test_each_perk_works_once(launch):
    run = offering(Stage(opponent="perfect", opening="1 2"), perks=["hint", "undo", "time"])
    window = at_stage(launch, run)
    window.key("h", "h", "p", "p")
    window.until(lambda: window.scene.match.analysed)
    assert window.scene.notes().starred == (best_move(window),)
    window.play("9")
    window.key("u")
    assert window.cells == "XO......."
    window.play("9")
    window.key("u", "h")
    assert (window.cells.count("X"), window.scene.notes().starred) == (2, ())
    window.wait(20)
    assert (window.headline, window.progress.runs[0].perks) == ("Your move", [])
    window.wait(11)
    assert window.headline == "Time's up"


def test_a_hint_takes_the_place_of_a_refusal(launch):
    window = at_stage(launch, offering(Stage(opening="1 4 2 5"), perks=["hint"]))
    window.click(Cell(0))
    refusal = window.scene.input.refusal
    assert refusal and refusal in window.text
    window.click("Hint")
    assert refusal not in window.text


def test_an_undo_is_offered_when_no_move_is_safe_and_goes_back_past_forced_moves(launch):
    # X chose cell 2, had to block at 1 and is now forked.
    stage = Stage(first="O")
    window = at_stage(launch, offering(stage, moves="5 2 9 1 3", perks=["undo"]))
    assert "Undo takes you back" in window.text
    window.key("u")
    assert (window.progress.runs[0].moves, window.progress.runs[0].perks) == ("5", [])
    assert "Undo takes you back" not in window.text


def test_with_the_clock_off_a_stage_offers_and_pays_a_hint_for_a_spare_clock(launch):
    window = launch()
    window.given(runs=[offering(Stage(opening="1 4 2 5", reward="time"))])
    window.click("Arcade")
    assert "and a spare clock" in window.text
    window.click("Clock")
    assert "and a hint" in window.text
    window.click(Offer(0), Cell(2))
    assert ("You earn a hint." in window.text, window.progress.runs[0].perks) == (True, ["hint"])


def test_the_score_and_multiplier_are_named_and_a_spare_clock_is_an_icon(launch):
    window = launch()
    window.given(runs=[offering(Stage(), score=700, multiplier=2, perks=["time"])])
    window.click("Arcade")
    assert "Score 700 Multiplier \N{MULTIPLICATION SIGN}2" in window.text
    window.click(Offer(0))
    assert "Multiplier \N{MULTIPLICATION SIGN}2 Score 700" in window.text
    assert "+" not in window.text
    canvas, drawn = window.app.session.canvas, []
    canvas.shape = lambda shape, *style: drawn.append(shape)
    window.scene.paint(canvas)
    assert drawn.count(STOPWATCH) == 1


def test_the_last_seconds_burn_on_the_board_and_tighten_the_music(launch):
    window = at_stage(launch, ladder_run())
    board = pygame.Rect(window.app.session.canvas.rect(window.scene.places.board))
    window.wait(2)
    calm, before = window.scene.tension, window.picture(board)
    window.wait(10.5)
    assert window.picture(board) != before
    assert window.scene.tension > calm + 0.5


def test_the_daily_run_is_played_once_keeps_a_streak_and_can_be_copied(launch):
    window, today = launch(), date.today()
    dailies = {str(today - timedelta(n)): {"points": 5, "log": ["lost"]} for n in (1, 2, 4)}
    window.given(dailies=dailies)
    assert "2 days running" in window.text
    window.click("Daily run", Offer(0))
    (run,) = window.progress.runs
    assert run.route == Run.of_day(today).route != Run.of_day(today + timedelta(1)).route
    window.click("Menu")
    assert "START A RUN" in window.text and "Under way" in window.text
    window.given(
        dailies=dailies,
        runs=[
            replace(
                offering(Stage(), stage=1, lives=1, score=1500),
                daily=True,
                started=str(today),
                log=["richer"],
            )
        ],
    )
    window.click("Daily run", Offer(0))
    window.wait(16)
    window.click("Continue", "Save score", "Your result")
    copied = []
    window.loop.desktop.copy = copied.append
    window.click("Copy result")
    assert copied[0].splitlines() == [
        f"Tic-Tac-Toe Arcade, daily run {today}",
        "* x   (+ safer, * richer, x life lost)",
        "1 of 10 stages, 1,500 points",
        "3 days running",
    ]
    window = launch()
    window.click("Daily run")
    assert (window.headline, "1,500" in window.text) == ("Daily run", True)
    window.click("Menu", "Settings", "Reset progress", "Erase", "Menu", "Daily run", Offer(0))
    assert [run.daily for run in window.progress.runs] == [True]


def test_the_clock_costs_a_life_and_stops_while_paused(launch):
    window = at_stage(launch, ladder_run())
    window.wait(12)
    window.key("p")
    window.wait(60)
    assert window.headline == "Paused"
    window.click("Resume")
    window.post(pygame.WINDOWFOCUSLOST)
    window.wait(60)
    window.key("RETURN", "F1")
    window.wait(60)
    window.key("ESCAPE")
    assert (window.headline, window.progress.runs[0].lives) == ("Your move", 3)
    window.wait(3)
    assert (window.headline, window.progress.runs[0].lives) == ("Time's up", 2)


def test_the_clock_can_be_turned_off(launch):
    window = launch()
    window.click("Arcade", "Clock", Offer(0))
    window.wait(60)
    assert window.headline == "Your move"


def test_a_spell_without_the_clock_forfeits_the_points_for_speed(launch):
    window = at_stage(launch, ladder_run(stage=3, moves="1 5 9 7 3 6"))
    window.click(*["Pause", "Clock", "Resume"] * 2, Cell(1))
    window.wait(3)
    assert "Stage 2,000 Multiplier" in window.text


def test_a_run_continues_in_the_next_window(launch):
    window = at_stage(launch, ladder_run(stage=3, score=700))
    window.play("1")
    window.wait(5)
    cells = window.cells
    window = launch()
    window.click("Arcade")
    assert window.progress.runs[0].move_seconds > 4.9
    window.click("Resume")
    assert window.cells == cells


def test_a_new_run_asks_first(launch):
    window = launch()
    window.given(runs=[ladder_run(stage=3)])
    window.click("Arcade", "New run", "Cancel")
    assert window.headline == "Stage 4"
    window.click("New run", "Start again")
    assert window.headline == "Stage 1"


def test_game_over_takes_initials_by_keyboard_even_after_a_restart(launch):
    window = at_stage(launch, ladder_run(stage=3, lives=1, score=4200))
    window.wait(20)
    window = launch()
    window.click("Arcade")
    assert window.headline == "Game over"
    window.key("m", "x", "BACKSPACE", "a", "7", "RETURN")
    assert not window.app.session.muted
    progress = launch().progress
    assert [(s.initials, s.points, s.stages) for s in progress.scores] == [("MA7", 4200, 3)]
    assert progress.runs == []


def test_backspace_erases_initials_and_a_shortcut_types_nothing(launch):
    window = launch()
    window.given(runs=[ladder_run(stage=3, lives=0, score=4200)])
    window.click("Arcade")
    window.key(*"xyz", "BACKSPACE")
    assert " X Y Name" in window.text
    window.key("BACKSPACE", "RETURN")
    window.key("z", mod=pygame.KMOD_LCTRL)
    assert (" X Name" in window.text, window.progress.scores) == (True, [])
    window.key("q", "7", "RETURN")
    assert window.progress.scores[0].initials == "XQ7"


def test_victory_takes_initials_by_mouse(launch):
    window = launch()
    window.given(runs=[ladder_run(stage=10, score=50_000)])
    window.click("Arcade")
    assert (window.headline, "Name" in window.text) == ("Victory!", False)
    window.click("Continue", Dial(0, 1), Dial(2, -1))
    place = window.place("Save score")
    window.click_at(place)
    window.click_at(place)  # where Play again now is
    assert window.headline == "Victory!"
    assert "1. BA9 10 50,000" in window.text


def test_a_run_that_is_given_up_keeps_its_score_and_old_scores_outlast_it(launch):
    window = launch()
    old = [old_score("OLD", 900 + n, 1, str(n)) for n in range(10)][::-1]
    window.given(scores=old, runs=[ladder_run(stage=3, score=90_000, started="noon")])
    window.click("Arcade", "New run", "Start again")
    window.key(*"new", "RETURN")
    window = launch()
    window.click("Arcade", "Top ten")
    assert (window.text.count("OLD"), "NEW 3 90,000" in window.text) == (9, True)
    window.click("More scores")
    assert (window.text.count("OLD"), "11. OLD 1 900" in window.text) == (1, True)


def test_one_seed_meets_the_same_replies_with_or_without_pauses(launch):
    games = set()
    for pauses in ("", "pp", "pppp"):
        window = at_stage(launch, offering(Stage("five"), seed="7"))
        for _ in range(3):
            window.click(Cell(window.cells.index(".")))
            window.reply()
            window.key(*pauses)
        games.add(window.cells)
    assert len(games) == 1


def test_the_clock_waits_while_a_hint_is_found(launch):
    window = at_stage(launch, offering(Stage("five", opening="h8 h9"), perks=["hint"]))
    window.key("h", "h")  # once begins the name of a cell
    window.until(lambda: window.scene.match.analysed)
    assert window.scene.game.seconds_left > 14.8
