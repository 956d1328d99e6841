"""Routes: their shape and variety, that every goal can be reached, and that no line clears two."""

import hashlib
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import pytest
from solving import solved

from benchmarks.arcade import bare, entries_by_stage, entry_of
from game.arcade.catalogue import Entry, catalogue
from game.arcade.routes import route
from game.arcade.stage import Stage
from game.boards import BOARDS, board_named
from game.rules.classic import Classic
from game.rules.grid import BLOCKED
from game.rules.k_in_a_row import KInARow
from tools.stage_proofs import footprint, is_obvious, line_of
from tools.stages import faults, tip_for

SEEDS = [*range(-20, 380), 20261225, 2**64, -(10**5000)]


@cache
def routes():
    return [route(seed) for seed in SEEDS]


def stages_of(steps):
    return [stage for step in steps for stage in step]


def test_a_route_is_ten_choices_and_ends_with_master():
    for steps in routes():
        assert [len(step) for step in steps] == [2] * 10
        masters = [sum(stage.opponent == "master" for stage in step) for step in steps]
        assert masters == [0] * 9 + [2]


def test_a_seed_gives_the_same_route_everywhere():
    # Any change to the catalogue or to the draw changes this, and with it the daily run.
    digest = hashlib.sha256(repr([route(seed) for seed in (0, -1, 20261225)]).encode())
    assert digest.hexdigest()[:16] == "8234c501b7411d62"


def test_runs_differ():
    chosen = [frozenset(map(entry_of, stages_of(steps))) for steps in routes()]
    assert len(set(chosen)) == len(SEEDS)
    shared = [len(one & another) for one, another in pairwise(chosen)]
    assert sum(shared) / len(shared) < 4  # of the twenty offers
    assert len({stage for steps in routes() for stage in map(bare, stages_of(steps))}) > 1000


def test_the_richer_offer_is_riskier_and_pays_more():
    for steps in routes():
        for safer, richer in steps:
            assert entry_of(safer).risk < entry_of(richer).risk
            assert 1 <= safer.danger < richer.danger <= 3
            assert 1000 <= safer.points < richer.points <= 6000
            assert not safer.reward
        *rewards, last = (richer.reward for _, richer in steps)
        assert set(rewards) == {"life", "hint", "undo", "time"}
        assert rewards.count("life") == 1
        assert not last


@pytest.mark.parametrize("player", ["novice_risk", "thinker_risk"])
def test_on_the_safer_route_the_risk_rises_gently(player):
    risks = [mean(getattr(entry_of(steps[n][0]), player) for steps in routes()) for n in range(10)]
    assert all(-0.05 < after - before <= 0.15 for before, after in pairwise(risks))
    assert risks[-1] > 0.4


def test_every_opponent_is_a_level():
    for entry in catalogue():
        setup = entry.stage.setup()
        assert setup.opponent in setup.board.all_levels


def test_the_first_two_steps_need_no_explaining():
    assert 5 in SEEDS
    for stage in {stage for steps in routes() for stage in stages_of(steps[:2])}:
        opening = stage.setup().opening
        assert type(opening.start) in (Classic, KInARow)
        assert BLOCKED not in opening.start.cells
        assert (len(opening.moves) <= 3, stage.goal, stage.clock >= 20) == (True, "win", True)


def test_no_draw_is_held_by_natural_moves():
    draws = [entry for entry in catalogue() if entry.stage.goal == "draw"]
    assert min(entry.thinker_risk for entry in draws) >= 0.25


@pytest.mark.parametrize(
    ("board", "level", "words"),
    [
        ("four", 5, "Pig never sees a fork"),
        ("four", 6, "Koala overlooks some lines"),
        ("five", 8, "Ram seldom misses a threat"),
        ("ultimate", 6, "Koala can forget where"),
        ("ultimate", 7, "Cat sees little past"),
    ],
)
def test_a_tip_names_the_weakness_of_its_level(board, level, words):
    assert tip_for(Stage(board, f"level{level}"), proven=False).startswith(words)


def test_nearly_every_run_offers_all_six_boards():
    missing = [
        len(set(BOARDS) - {entry_of(stage).family for stage in stages_of(steps)})
        for steps in routes()
    ]
    assert max(missing) <= 1
    assert sum(missing) <= 0.02 * len(SEEDS)


def test_a_run_is_varied():
    for steps in routes():
        entries = [list(map(entry_of, step)) for step in steps]
        assert len({stage.opponent for stage in stages_of(steps)}) >= 4
        assert max(Counter(entry.family for entry in stages_of(entries)).values()) <= 6
        for safer, richer in entries:
            assert safer.family != richer.family
        for three in zip(entries, entries[1:], entries[2:], strict=False):
            assert not set.intersection(*({entry.family for entry in step} for step in three))
        assert len({entry.kind for entry in stages_of(entries)}) >= 4


def test_no_two_stages_of_a_run_fall_to_the_same_line():
    footprints = {entry: footprint(entry) for entry in catalogue()}
    for steps in routes():
        for one, another in combinations([footprints[entry_of(s)] for s in stages_of(steps)], 2):
            assert one.isdisjoint(another)


def test_a_line_is_known_again_when_it_is_turned_or_taken_over():
    def classic(opening, line):
        return footprint(Entry(Stage(opening=opening), "placed", True, line, 0, 0))

    corners = classic("1 5 9 7", "3 6 2")
    assert corners & classic("3 5 7 9", "1 4 2")
    assert classic("1 2", "5 9 7 4 3") & classic("1 2 5 9", "4 6 7")
    assert not corners & classic("1 2", "5 9 7 4 3")


def test_every_stage_has_a_game_that_reaches_its_goal_and_opens_with_a_choice():
    for entry in catalogue():
        game = line_of(entry)
        assert game.start.turn == "X"
        assert not is_obvious(game.start)
        assert game.position.outcome.winner in {"win": ["X"], "draw": ["X", None]}[entry.stage.goal]
        assert entry.proven or entry.stage.opponent != "master"


def test_the_solver_proves_every_small_stage_and_its_tip_in_every_orientation():
    small = [stage for stage in entries_by_stage() if board_named(stage.board).solved]
    assert {stage.board for stage in small} == {"classic", "misere", "vanishing"}
    for stage in small:
        position = stage.setup().opening.position
        analysis = solved(stage.board, position)
        assert analysis.verdict.value == stage.goal
        best = [each.move for each in analysis.moves if each.verdict == analysis.verdict]
        assert any(stage.tip.endswith(f" with {position.in_words([move])}.") for move in best)
        assert stage.goal == "draw" or f"win in {analysis.verdict.moves} moves" in stage.tip


def test_the_proofs_of_the_stages_against_master_hold():
    # `python tools/stages.py --check` does this for every stage.
    for entry in catalogue():
        if entry.stage.opponent == "master":
            assert not list(faults(entry))


def test_the_check_finds_a_goal_that_cannot_be_forced():
    entry = next(each for each in catalogue() if each.stage.goal == "draw")
    assert list(faults(replace(entry, stage=replace(entry.stage, goal="win"))))


def test_a_turned_stage_is_a_mirror_image_and_its_card_is_true():
    openings = {entry: entry.stage.setup().opening for entry in catalogue()}
    for stage, entry in entries_by_stage().items():
        game, upright = stage.setup().opening, openings[entry]
        assert any(
            game.moves == tuple(images[move] for move in upright.moves)
            and upright.start.cells == "".join(game.start.cells[image] for image in images)
            for images in game.start.symmetries
        )
        assert board_named(stage.board).name == stage.board
        assert 0 < len(stage.tip) <= 90
        assert len(stage.twist) <= 30
        words = ["", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"]
        grid, blocked = game.start.grid, game.start.cells.count(BLOCKED)
        if entry.kind == "placed":
            assert stage.twist.startswith(f"{words[len(game.moves)]} mark")
        elif entry.kind == "blocked":
            assert stage.twist.startswith(f"{words[blocked]} cell")
        elif entry.kind == "halfway":
            assert f" {len(game.moves)} moves" in stage.twist
        elif entry.kind == "clock":
            assert f" {stage.clock} seconds" in stage.twist
        elif entry.kind == "grid":
            assert f" {grid.width} by {grid.height}" in stage.twist
        else:
            assert not stage.twist
