from dataclasses import replace
from functools import cache

import pytest
from playing import choices, without_past

from game.engine.analysis import Verdict
from game.engine.thinking import finish
from game.ladder import LADDER, LIVES, PLAYER, Run
from game.modes.arcade import settle

SOLVED = [stage for stage in LADDER if stage.board != "ultimate"]
solved_stages = pytest.mark.parametrize("stage", SOLVED, ids=lambda s: f"{s.board}-{s.opponent}")


def results_of_best_play(stage):
    """How games can end if the player never gives up value, whatever the opponent's luck."""
    setup = stage.setup()

    def keeping_value(here):
        found = finish(setup.board.analyse(here, seconds=0))
        if found.verdict.value == "draw":
            return [entry.move for entry in found.moves if entry.verdict.value == "draw"]
        return found.ranking

    @cache
    def results(here):
        if here.outcome:
            return {Verdict.of(here.outcome, PLAYER).value}
        mine = here.turn == PLAYER
        moves = keeping_value(here) if mine else choices(stage.board, stage.opponent, here)
        children = [here.play(move) for move in moves]
        if stage.board == "vanishing":
            children = map(without_past, children)
        return set().union(*map(results, children))

    return results(setup.opening.position)


@solved_stages
def test_the_goal_can_be_reached_and_a_perfect_player_never_loses_a_life(stage):
    results = results_of_best_play(stage)
    assert stage.goal in results
    assert "loss" not in results


def test_the_ladder_climbs_through_the_opponents_and_then_the_boards():
    classic = [(stage.opponent, stage.goal) for stage in LADDER if stage.board == "classic"]
    wins = [(name, "win") for name in ("random", "naive", "blocker", "weighted", "odds")]
    assert classic == [*wins, ("perfect", "draw")]
    boards = list(dict.fromkeys(stage.board for stage in LADDER))
    assert boards == ["classic", "misere", "vanishing", "ultimate"]
    for index, stage in enumerate(LADDER):
        assert Run(stage=index).match().position.turn == stage.first
        if stage.opponent in ("weighted", "odds") or stage.board == "vanishing":
            assert stage.first == PLAYER


def test_a_draw_replays_the_stage_at_no_cost():
    run = Run(stage=2, lives=2, score=900, streak=2)
    played = replace(run, moves="1 5", game_seconds=9.0, timed=False)
    assert settle(played, "draw", 5) == (run, "replay", ())


def test_a_draw_clears_the_stage_against_perfect():
    assert settle(Run(stage=5), "draw", 4).run.stage == 6


def test_three_losses_end_the_run_and_keep_its_score():
    run = Run(stage=1, score=900, streak=1)
    for _ in range(LIVES):
        assert not run.over
        run, kind, _ = settle(run, "loss", 0)
        assert kind == "life lost"
    assert run == Run(stage=1, lives=0, score=900)
    assert run.over
    assert not run.won


def test_points_come_from_the_stage_speed_and_streak():
    run = Run(stage=2, score=100, streak=2, game_seconds=LADDER[2].clock)
    after, kind, points = settle(run, "win", 4)
    assert (kind, points) == ("cleared", (("Stage", 1500), ("Speed", 750), ("Streak", 500)))
    assert after == Run(stage=3, score=2850, streak=3)


def test_there_are_no_points_for_speed_without_the_clock():
    assert settle(Run(timed=False), "win", 3).points == (("Stage", 500),)


def test_clearing_every_stage_wins_and_pays_for_the_lives_left():
    run = Run()
    for stage in LADDER:
        run, _, points = settle(run, stage.goal, 4)
    assert run.won
    assert run.over
    assert points[-1] == ("Lives", 6000)
