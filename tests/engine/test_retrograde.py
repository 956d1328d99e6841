"""The solution of Vanishing, and Perfect's play with it."""

from random import Random

import pytest
from playing import analysis, choices, position, seating, without_past

from game.boards import BOARDS
from game.engine.retrograde import solve
from game.engine.thinking import finish
from game.match import Match

DRAW = ("draw", None)


@pytest.fixture(scope="module")
def solution():
    return finish(solve(position("vanishing")))


@pytest.fixture(scope="module")
def states():
    """One position for each key that a game can reach."""
    found = [position("vanishing")]
    keys = {found[0].key}
    for here in found:
        for child in map(here.after, here.moves()):
            if child.key not in keys:
                keys.add(child.key)
                found.append(without_past(child))
    return found


def verdict_now(here):
    return finish(BOARDS["vanishing"].analyse(here, seconds=0)).verdict


def test_an_edge_wins_in_13_plies_and_other_openings_draw():
    found = analysis("vanishing")
    assert [entry.verdict for entry in found.moves] == [DRAW, ("win", 13)] * 4 + [DRAW]
    assert not found.exact


def test_every_verdict_follows_from_those_of_the_next_positions(solution, states):
    # Distances fall toward a real ending, so only the true solution passes this everywhere.
    for here in states:
        replies = [solution.get(here.after(move).key, DRAW) for move in here.moves()]
        if here.outcome:
            expected = ("loss", 0)
        elif lost := [plies for value, plies in replies if value == "loss"]:
            expected = ("win", min(lost) + 1)
        elif DRAW in replies:
            expected = DRAW
        else:
            expected = ("loss", max(plies for _, plies in replies) + 1)
        assert solution.get(here.key, DRAW) == expected


def test_perfect_keeps_every_draw_and_wins_by_the_shortest_way(solution, states):
    for here in states:
        value, plies = solution.get(here.key, DRAW)
        left = {"draw": DRAW, "win": ("loss", (plies or 0) - 1), "loss": ("win", (plies or 0) - 1)}
        if not here.outcome:
            moves = choices("vanishing", "perfect", here)
            assert {solution.get(here.after(move).key, DRAW) for move in moves} == {left[value]}


def test_perfect_delivers_in_whole_games_where_repetition_counts():
    winners = set()
    for seed in range(60):
        rng, match = Random(seed), Match(seating("vanishing", seed=seed))
        deadline = None
        match.play(rng.choice([0, 2, 4, 6, 8]))
        while not match.position.outcome:
            here = match.position
            if match.computers_turn:
                if deadline is None and (plies := verdict_now(here).plies):
                    deadline = len(match.game.moves) + plies
                match.reply()
            else:
                careful = rng.random() < 0.97
                match.play(
                    rng.choice(choices("vanishing", "perfect" if careful else "random", here))
                )
        winner = match.position.outcome.winner
        assert winner == ("O" if deadline else None)
        assert deadline is None or len(match.game.moves) <= deadline
        winners.add(winner)
    assert winners == {"O", None}


@pytest.mark.parametrize("edge", "2468")
def test_a_perfect_player_who_opens_on_an_edge_beats_perfect(edge):
    match = Match(seating("vanishing", given=edge))
    while not match.position.outcome:
        match.reply()
        match.play(choices("vanishing", "perfect", match.position)[0])
    assert (match.position.outcome.winner, len(match.game.moves)) == ("X", 13)


def test_a_move_that_makes_the_third_occurrence_is_a_draw():
    moves = "1 2 3 5 8 7 4 9 1 2 3 5 8 7 4 9 1 2 3 5 8"
    assert analysis("vanishing", moves).about(6).verdict == DRAW
    assert analysis("vanishing", "1 2 3 5 8").about(6).verdict != DRAW


def test_blocker_looks_one_move_ahead_for_each_side(states):
    def wins(here):
        return [move for move in here.moves() if here.after(move).outcome]

    for here in states[::10]:
        safe = [move for move in here.moves() if not wins(here.after(move))]
        if not here.outcome:
            assert choices("vanishing", "blocker", here) == (wins(here) or safe or here.moves())
