"""Master on the larger grids, its search, and the state that it searches on."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from game.engine.lines.evaluation import fitted_evaluation
from game.engine.lines.patterns import (
    ANY_FOUR,
    CLOSED_THREE,
    DOUBLE,
    FOUR,
    NOTHING,
    OPEN_THREE,
    OPEN_TWO,
    WIN,
)
from game.engine.lines.players import master
from game.engine.lines.search import HOPELESS, Search
from game.engine.lines.state import cells_of, state_of
from game.engine.strategy import Chance, threats
from game.engine.thinking import finish
from game.rules.grid import put
from game.rules.k_in_a_row import KInARow
from game.rules.position import MARKS

FIVE = KInARow.empty(15, 15, 5)
SHAPES = [(3, 3, 3), (4, 4, 4), (6, 6, 4), (19, 3, 5), (3, 9, 4), (8, 7, 6), (9, 9, 5), (7, 5, 3)]


def five(x, o, turn="X"):
    cells = FIVE.cells
    for mark, names in zip(MARKS, (x, o), strict=True):
        for name in names.split():
            cells = put(cells, FIVE.grid.read_cell(name), mark)
    return KInARow(turn, cells, grid=FIVE.grid)


def random_game(shape, seed):
    """The positions before the end of a game with blocked cells, which either side may start."""
    rng, position = Random(seed), KInARow.empty(*shape)
    for cell in rng.sample(position.moves(), seed % 3):
        position = position.blocking(cell)
    position = position.null_move() if seed % 2 else position
    while not position.outcome:
        yield position
        position = position.play(rng.choice(position.moves()))


def move_of_master(position, seconds=0.01, seed=0):
    return finish(master(position, Chance(Random(seed)), seconds))


def read(position):
    reading = state_of(position)
    while True:
        try:
            next(reading)
        except StopIteration as end:
            return end.value


def stops_all(position, cell, doubles):
    """Whether blocking the cell leaves none of the doubles. It cannot make a new one."""
    blocked = position.blocking(cell)
    return all(move == cell or len(threats(blocked.after(move))) < 2 for move in doubles)


@cache
def value(position):
    """By brute force: 1 if the side to move wins, -1 if it loses and 0 for a draw."""
    if position.outcome:
        return -1 if position.outcome.winner else 0
    if position.winning_moves():
        return 1
    return max(-value(position.after(move)) for move in threats(position) or position.moves())


@pytest.mark.parametrize("shape", SHAPES)
def test_the_state_sees_the_threats_that_the_rules_see(shape):
    for seed in range(4):
        for position in random_game(shape, seed):
            state = read(position)
            assert cells_of(state.own_kinds, WIN) == position.winning_moves()
            assert cells_of(state.rival_kinds, WIN) == threats(position)
            if position.winning_moves():
                continue
            made = {move: len(threats(position.after(move))) for move in position.moves()}
            fours = [move for move in made if made[move] > 0]
            doubles = [move for move in made if made[move] > 1]
            assert cells_of(state.own_kinds, FOUR) == [move for move in fours if made[move] == 1]
            assert cells_of(state.own_kinds, DOUBLE) == doubles
            if doubles:
                stops = [cell for cell in fours if stops_all(position, cell, doubles)]
                assert sorted(read(position.null_move()).stops()) == stops


@pytest.mark.parametrize(
    ("x", "o", "shapes"),
    [
        ("g8", "", OPEN_TWO),
        ("g8", "f8", NOTHING),
        ("f8 g8", "", OPEN_THREE),
        ("e8 g8", "", OPEN_THREE),
        ("f8 g8", "e8", CLOSED_THREE),
        ("f8 j8", "", CLOSED_THREE),
        ("f8 g8", "e8 j8", NOTHING),
        ("e8 f8 g8 h9 h10 i9", "d8", ANY_FOUR + OPEN_THREE + OPEN_TWO),
    ],
)
def test_the_shapes_that_h8_would_make(x, o, shapes):
    assert read(five(x, o)).own_shapes[FIVE.read_move("h8")] == shapes


def test_playing_agrees_with_reading_afresh():
    def seen(state):
        planes = state.own_threats, state.rival_threats, state.own_shapes, state.rival_shapes
        return state.cells, state.side, planes

    position, rng = KInARow.empty(20, 20, 6).blocking(180), Random(1)
    states = [read(position)]
    for move in rng.sample(position.moves(), 60):
        states.append(states[-1].after(move))
        position = position.after(move)
        assert seen(states[-1]) == seen(read(position))
    assert len({state.key for state in states}) == len(states)


@pytest.mark.parametrize("shape", [*SHAPES, (20, 20, 4)])
def test_the_priorities_of_all_cells_are_those_of_each(shape):
    evaluation = fitted_evaluation()
    for position in random_game(shape, seed=1):
        state = read(position)
        each = [evaluation.priority(state, cell) for cell in range(position.grid.size)]
        assert list(evaluation.priorities(state)) == each
        assert abs(evaluation.score(state)) < -HOPELESS


@pytest.mark.parametrize("shape", [*SHAPES, (20, 20, 6)])
def test_master_wins_or_blocks_on_no_budget(shape):
    for seed in range(2):
        for position in list(random_game(shape, seed))[-40:]:
            wanted = position.winning_moves() or threats(position) or position.moves()
            assert move_of_master(position, seconds=0) in wanted


def test_master_is_perfect_in_every_position_of_three_by_three():
    layer = [KInARow.empty(3, 3, 3)]
    while layer:
        for position in layer:
            assert -value(position.play(move_of_master(position, 0.1))) == value(position)
        children = (position.after(move) for position in layer for move in position.moves())
        layer = list({child.key: child for child in children if not child.outcome}.values())


@pytest.mark.parametrize("shape", [(4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4)])
def test_a_decided_search_is_right(shape):
    decided = 0
    for seed in range(25):
        for position in random_game(shape, seed):
            if len(position.moves()) <= 8:
                search = Search(position)
                list(search.deepen(4))
                if search.decided:
                    decided += 1
                    assert value(position) == (1 if search.scores[-1] > 0 else -1)
                    assert -value(position.play(search.ranking[0])) == value(position)
    assert decided


@pytest.mark.parametrize("shape", [(4, 3, 3), (4, 4, 3)])
def test_master_wins_a_won_grid_against_every_defence(shape):
    def wins(position):
        position = position.play(move_of_master(position, 0.1))
        if position.outcome:
            return position.outcome.winner == "X"
        replies = [position.play(move) for move in position.moves()]
        return all(not reply.outcome and wins(reply) for reply in replies)

    assert wins(KInARow.empty(*shape))


def test_master_stops_an_open_three():
    position = five("a1 o1 a15", "g8 h8 i8")
    assert position.move_name(move_of_master(position)) in ("f8", "j8")


def test_master_stops_a_four_three_before_it_is_made():
    position = five("d8 a1 o1 a15 o15", "e8 f8 g8 h9 h10")
    assert ANY_FOUR + OPEN_THREE in read(position).rival_shapes
    assert max(read(position.play(move_of_master(position))).own_shapes) < ANY_FOUR + OPEN_THREE


def test_master_carries_a_forced_win_through():
    position = five("h8 i8 h9 j10", "a1 o1 a15 o15")
    search = Search(position)
    list(search.deepen(6))
    assert search.decided
    for _ in range(15):
        if not position.outcome:
            position = position.play(move_of_master(position, 0.1))
    assert position.outcome.winner == "X"


def test_master_still_blocks_when_it_is_lost():
    position = five("a1 o1 a15", "f8 g8 h8 i8")
    assert position.move_name(move_of_master(position)) in ("e8", "j8")


def test_a_grid_with_no_line_left_is_level():
    position = KInARow.empty(7, 3, 5).blocking(3).blocking(10).blocking(17)
    search = Search(position)
    list(search.deepen(2))
    assert search.scores[-1] == 0
    assert move_of_master(position) in position.moves()


def test_master_opens_near_the_centre_by_chance_and_a_seed_repeats():
    moves = [move_of_master(FIVE, seed=seed) for seed in range(8)]
    assert len(set(moves)) > 2
    assert all(5 <= place <= 9 for move in moves for place in FIVE.grid.row_and_column(move))
    assert moves == [move_of_master(FIVE, seed=seed) for seed in range(8)]


def test_a_dropped_search_can_be_taken_up_again():
    position = five("h8 i9", "h9 g7")
    search = Search(position)
    for _ in range(5):
        list(islice(search.deepen(), 9))
    list(search.deepen(len(search.scores) + 1))
    assert not search.decided
    assert set(search.ranking) <= set(position.moves())
