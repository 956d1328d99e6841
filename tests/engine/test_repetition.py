"""Vanishing's verdicts, and Perfect's play, in games that repeat."""

from functools import cache

import pytest
from playing import analysis, choices, repeating_game, without_past
from vanishing_reference import solved_afresh, verdict_of_move

from game.boards import BOARDS
from game.engine.thinking import finish

HORIZON = 9  # plies of brute force


@cache
def verdicts(here):
    found = finish(BOARDS["vanishing"].analyse(here, seconds=0))
    assert found.verdict == max((entry.verdict for entry in found.moves), key=lambda v: v.merit())
    return {entry.move: entry.verdict for entry in found.moves}


@pytest.fixture(scope="module")
def moments():
    """The moves so far and the position, wherever a seeded game has repeated itself."""
    return [
        (list(game.moves[:count]), here)
        for game in map(repeating_game, range(25))
        for count, here in enumerate(game.positions())
        if here.earlier.has_repeats and not here.outcome
    ]


@pytest.fixture(scope="module")
def altered(moments):
    """Those at which the history changes a verdict."""
    return [
        (moves, here) for moves, here in moments if verdicts(here) != verdicts(without_past(here))
    ]


def test_repetition_prevents_a_win():
    assert analysis("vanishing", "6 9 7 5 1 4 2 8 6").verdict == ("win", 7)
    assert analysis("vanishing", "6 9 7 5 1 4 2 8 6 9 7 5 1 4 2 8 6").verdict == ("draw", None)


def test_repetition_delays_a_win():
    assert analysis("vanishing", "5 2 4 6 1 8 3 7 5 2").verdict.moves == 3
    assert analysis("vanishing", "5 2 4 6 1 8 3 7 5 2 4 6 1 8 3 7 5 2").verdict == ("win", 9)


def test_every_verdict_agrees_with_brute_force(moments, altered):
    assert len(altered) > 50
    for moves, here in altered + moments[::5]:
        for move, verdict in verdicts(here).items():
            near = verdict.plies is not None and verdict.plies <= HORIZON
            assert verdict_of_move(moves, move, HORIZON) == (verdict if near else None), moves


def test_draws_and_distant_wins_agree_with_solving_the_game_afresh(altered):
    def longest(moment):
        return max(verdict.plies or 0 for verdict in verdicts(moment[1]).values())

    for moves, here in (max(altered, key=longest), min(altered, key=longest)):
        assert verdicts(here) == solved_afresh(moves)


def test_perfect_wins_in_the_stated_time_against_every_defence(altered):
    @cache
    def longest_game(here, winner):
        if here.outcome:
            assert here.outcome.winner == winner
            return 0
        moves = choices("vanishing", "perfect", here) if here.turn == winner else here.moves()
        return 1 + max(longest_game(here.play(move), winner) for move in moves)

    won = 0
    for _, here in altered:
        best = max(verdicts(here).values(), key=lambda verdict: verdict.merit())
        assert {verdicts(here)[move] for move in choices("vanishing", "perfect", here)} == {best}
        if best.plies:
            won += 1
            assert longest_game(here, best.winner(here.turn)) == best.plies
    assert won > 10
