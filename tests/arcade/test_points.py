"""What a game does to a run: feats, the multiplier, lives and rewards."""

from dataclasses import replace

import pytest
from old_saves import ladder_run

from game.arcade.feats import Feat, Judgement, judge
from game.arcade.points import settle
from game.arcade.run import LIVES, MOST_LIVES, MOST_MULTIPLIER, Run
from game.arcade.stage import Stage
from game.boards import board_named
from game.engine.thinking import finish

PLAIN = [Judgement(slip=False, fork=False, only_move=False, win_in=None)] * 4


def judged(board, moves, given=0):
    """X's moves after those that were given."""
    rules = board_named(board)
    game = rules.game(moves)
    played = list(zip(game.positions(), game.moves, strict=False))[given:]
    return [finish(judge(rules, here, move)) for here, move in played if here.turn == "X"]


def on(stage, **fields):
    return ladder_run(route=[[Stage(), stage]] * 10, choice=1, **fields)


@pytest.mark.parametrize(
    ("board", "moves", "given", "feats", "slipped"),
    [
        ("classic", "1 4 2 5 3", 4, [], False),
        ("classic", "1 5 9 7 3 6 2", 0, [Feat.FORK], False),
        ("classic", "1 2 5 9 7 4 3", 0, [Feat.FORK, Feat.FASTEST_WIN], False),
        ("classic", "5 2 8 1 3 9 7", 0, [], True),  # cell 8 lets the win go
        ("classic", "1 3 9 5 7 4 8", 4, [Feat.FORK], False),
        ("classic", "2 8 4 6 1 3 7", 4, [Feat.FORK, Feat.ONLY_MOVE], False),
        ("classic", "1 4 2 7 6 8 3", 4, [], True),  # cell 6 passes over a win
        ("five", "h8 a1 i8 a3 j8 a5 k8 a7 l8", 6, [Feat.FORK], False),
    ],
)
def test_feats_are_found_and_move_the_multiplier(board, moves, given, feats, slipped):
    settlement = settle(ladder_run(multiplier=3), "win", judged(board, moves, given))
    assert (list(settlement.feats), settlement.slipped) == (feats, slipped)
    assert settlement.run.multiplier == (1 if slipped else 4 if feats else 3)


def test_a_slow_win_is_no_slip_and_no_feat():
    slow = [PLAIN[0]._replace(win_in=length) for length in (3, 3, 2, 1)]
    assert settle(ladder_run(multiplier=3), "win", slow).run.multiplier == 3


def test_the_multiplier_has_a_ceiling():
    run = ladder_run(multiplier=MOST_MULTIPLIER)
    assert settle(run, "win", judged("classic", "1 5 9 7 3 6 2")).run.multiplier == MOST_MULTIPLIER


def test_after_flawless_play_the_multiplier_can_still_rise_at_step_8():
    run, flawless = ladder_run(), judged("classic", "1 2 5 9 7 4 3")
    while run.stage < 7:
        run = settle(run, "win", flawless).run
    assert 1 < run.multiplier < settle(run, "win", flawless).run.multiplier < MOST_MULTIPLIER


def test_a_replayed_draw_costs_only_the_multiplier():
    run = ladder_run(stage=2, lives=2, score=900, multiplier=4)
    played = replace(run, moves="1 5", game_seconds=9.0, timed=False)
    assert settle(played, "draw", PLAIN)[:2] == (replace(run, multiplier=1, failed=[0]), "replay")


def test_a_draw_clears_a_stage_that_asks_for_one():
    assert settle(on(Stage(goal="draw")), "draw", PLAIN).run.stage == 1


def test_three_losses_end_the_run_and_keep_its_score():
    run = ladder_run(stage=1, score=900)
    for _ in range(LIVES):
        assert not run.over
        run = settle(run, "loss", []).run
    assert (run.over, run.won, run.score, run.log) == (True, False, 900, ["lost"] * 3)


def test_the_stage_and_speed_are_multiplied():
    run = on(Stage(clock=10, points=1500), score=100, multiplier=3, game_seconds=8)
    settlement = settle(run, "win", PLAIN)
    assert settlement.points == (("Stage", 1500), ("Speed", 600))
    assert (settlement.run.score, settlement.run.log) == (100 + 3 * 2100, ["richer"])


def test_there_are_no_points_for_speed_without_the_clock():
    assert settle(ladder_run(timed=False), "win", PLAIN).points == (("Stage", 500),)


def test_a_rich_stage_pays_its_reward():
    assert settle(on(Stage(reward="undo"), perks=["hint"]), "win", PLAIN).run.perks == [
        "hint",
        "undo",
    ]
    for before, after in ((1, 2), (MOST_LIVES, MOST_LIVES)):
        assert settle(on(Stage(reward="life"), lives=before), "win", PLAIN).run.lives == after


@pytest.mark.parametrize(("timed", "perk"), [(True, "time"), (False, "hint")])
def test_a_spare_clock_is_paid_only_to_a_player_who_has_a_clock(timed, perk):
    before = on(Stage(reward="time"), timed=timed)
    after = settle(before, "win", PLAIN).run
    assert (after.perks, after.route) == ([perk], before.route)


def test_clearing_every_stage_wins_and_pays_for_the_lives_left():
    run = Run.begin(1)
    while not run.over:
        run, _, points, *_ = settle(run, "win", PLAIN)
    assert (run.won, run.log, points[-1]) == (True, ["safer"] * 10, ("Lives", 3000))
