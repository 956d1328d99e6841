"""The arcade, played in the window."""

import pygame

from game.engine.thinking import finish
from game.ladder import LADDER, Run
from game.window.scenes.arcade.scores import Dial
from game.window.scenes.board_scene import Cell


def best_move(window):
    return finish(window.scene.board.analyse(window.scene.view.position, 0.02)).ranking[0]


def at_stage(launch, run):
    window = launch()
    window.given(runs=[run] if run else [])
    window.click("Arcade")
    window.key("RETURN")
    return window


def test_a_run_opens_with_its_goal_and_offers_no_help(launch):
    window = launch()
    window.click("Arcade")
    assert window.headline == "Stage 1"
    assert "Random" in window.text and "Goal: win" in window.text
    window.click("Start")
    window.play("5")
    before = window.cells
    window.key("u", "h", "c", "n", "t")
    assert (window.headline, window.cells) == ("Your move", before)
    assert not window.scene.notes().labels


def test_best_play_climbs_the_first_stages_and_the_points_are_counted_up(launch):
    window = at_stage(launch, None)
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


def test_a_draw_replays_a_stage_at_no_cost(launch):
    window = at_stage(launch, Run(stage=3, moves="1 5 9 2 8 7 3 6"))
    window.play("4")
    assert (window.headline, window.progress.runs[0]) == ("Draw", Run(stage=3))
    window.click("Try again")
    assert window.cells == "........."


def test_the_clock_costs_a_life_and_stops_while_paused(launch):
    window = at_stage(launch, None)
    window.wait(LADDER[0].clock - 3)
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
    window.click("Arcade", "Clock", "Start")
    window.wait(60)
    assert window.headline == "Your move"


def test_a_spell_without_the_clock_forfeits_the_points_for_speed(launch):
    window = at_stage(launch, Run(stage=3, moves="1 5 9 7 3 6"))
    window.click(*["Pause", "Clock", "Resume"] * 2, Cell(1))
    assert window.progress.runs[0].score == 2000


def test_a_run_continues_in_the_next_window(launch):
    window = at_stage(launch, Run(stage=3, score=700))
    window.play("1")
    window.wait(5)
    cells = window.cells
    window = launch()
    window.click("Continue run")
    assert window.progress.runs[0].move_seconds > 4.9
    window.click("Resume")
    assert window.cells == cells


def test_a_new_run_asks_first(launch):
    window = launch()
    window.given(runs=[Run(stage=3)])
    window.click("Arcade", "New run", "Cancel")
    assert window.headline == "Stage 4"
    window.click("New run", "Start again")
    assert window.headline == "Stage 1"


def test_game_over_takes_initials_by_keyboard_even_after_a_restart(launch):
    window = at_stage(launch, Run(stage=3, lives=1, score=4200))
    window.wait(20)
    window = launch()
    window.click("Continue run")
    assert window.headline == "Game over"
    window.key("m", "x", "BACKSPACE", "a", "7", "RETURN")
    assert not window.app.session.muted
    progress = launch().progress
    assert [(s.initials, s.points, s.stages) for s in progress.scores] == [("MA7", 4200, 3)]
    assert progress.runs == []


def test_backspace_erases_initials_and_a_shortcut_types_nothing(launch):
    window = launch()
    window.given(runs=[Run(stage=3, lives=0, score=4200)])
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
    window.given(runs=[Run(stage=len(LADDER), score=50_000)])
    window.click("Arcade", Dial(0, 1), Dial(2, -1))
    place = window.place("Save score")
    window.click_at(place)
    window.click_at(place)  # where Play again now is
    assert window.headline == "Victory!"
    assert "1. BA9 10 50,000" in window.text
