"""The stages of a run that version 1 saved."""

from functools import cache

import pytest
from old_saves import ladder_run
from playing import choices, without_past
from solving import solved

from game.arcade.stage import PLAYER
from game.engine.analysis import Verdict

LADDER = [stage for (stage,) in ladder_run().route]
SOLVED = [stage for stage in LADDER if stage.board != "ultimate"]
solved_stages = pytest.mark.parametrize("stage", SOLVED, ids=lambda s: f"{s.board}-{s.opponent}")


def results_of_best_play(stage):
    """How games can end if the player never gives up value, whatever the opponent's luck."""
    setup = stage.setup()

    def keeping_value(here):
        found = solved(stage.board, here)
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


def test_they_are_the_stages_that_the_run_began_with():
    classic = [(name, "win") for name in ("random", "naive", "blocker", "weighted", "odds")]
    later = [("perfect", "draw"), *[("blocker", "win")] * 3, ("planner", "win")]
    assert [(stage.opponent, stage.goal) for stage in LADDER] == classic + later
    boards = ["classic"] * 6 + ["misere", "vanishing", "ultimate", "ultimate"]
    assert [stage.board for stage in LADDER] == boards
    assert "".join(stage.first for stage in LADDER) == "XOXXXOOXXX"
    assert [stage.clock for stage in LADDER] == [15, 15, 15, 15, 10, 15, 20, 20, 30, 45]
