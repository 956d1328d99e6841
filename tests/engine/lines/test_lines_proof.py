"""Every verdict on the larger grids, against a plain minimax that knows only the rules."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from game.boards import board_named
from game.engine.analysis import Verdict
from game.engine.lines.forcing import Attack, ForcingSearch
from game.engine.lines.needs import Sides, bit_indices, lines_of
from game.engine.lines.players import planner
from game.engine.lines.proof import Proof, wins_within
from game.engine.strategy import Chance, threats
from game.engine.thinking import finish
from game.rules.k_in_a_row import KInARow

SHAPES = [
    (3, 3, 3), (4, 3, 3), (3, 5, 3), (4, 4, 3), (7, 3, 3), (4, 4, 4), (5, 4, 4), (3, 8, 4),
    (5, 5, 4), (6, 6, 4), (7, 5, 4), (6, 6, 5), (9, 4, 5), (7, 7, 6),
]  # fmt: skip


@cache
def brute_force(position):
    if position.outcome:
        return Verdict.of(position.outcome, position.turn)
    if position.winning_moves():
        return Verdict("win", 1)
    return max(verdicts_of_moves(position).values(), key=Verdict.merit)


def verdicts_of_moves(position):
    return {move: brute_force(position.after(move)).backed_up() for move in position.moves()}


def ending(shape, free, rng):
    """A position with so many free cells, some blocked ones, and seldom a cell to win on."""
    while True:
        position = KInARow.empty(*shape)
        for _ in range(rng.choice([0, 0, 1, 3])):
            position = position.blocking(rng.choice(position.moves()))
        if rng.random() < 0.5:
            position = position.null_move()
        while len(moves := position.moves()) > free:
            rng.shuffle(moves)
            children = map(position.after, moves)
            quiet = (child for child in children if not child.outcome and not threats(child))
            position = next(quiet, position.blocking(moves[0]))
        if rng.random() < 0.2:
            position = position.after(rng.choice(moves))
        if not position.outcome:
            return position


def run(work):
    """The value that a generator returns."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value


def check_against_brute_force(position):
    truth = verdicts_of_moves(position)
    proof = Proof(position)
    list(proof.begin())
    for _ in proof.work():
        for move, verdict in proof.verdicts.items():
            assert verdict in (truth[move], Verdict(truth[move].value)), position
        best = brute_force(position)
        assert proof.verdict in (None, best, Verdict(best.value)), position
    assert proof.verdicts == truth, position
    assert proof.verdict == brute_force(position), position

    wins = {move: verdict.moves for move, verdict in truth.items() if verdict.value == "win"}
    for moves in range(1, 6):
        expected = [move for move in wins if wins[move] <= moves]
        assert finish(wins_within(position, moves)) == expected, position
    search = ForcingSearch(lines_of(position.grid), 101)
    for kind in (Attack.FOURS, Attack.THREES):
        assert wins or not run(search.attack(Sides.of(position), 9, kind)), position


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_verdicts_and_distances_are_those_of_brute_force(shape):
    rng = Random(str(shape))
    for free in (2, 3, 5, 6, 7, 7, 8):
        check_against_brute_force(ending(shape, free, rng))
    brute_force.cache_clear()


def unpruned_wins(position, moves):
    """The moves that win within so many, by a search with no pass and no zone."""
    lines = lines_of(position.grid)

    @cache
    def wins_with(cell, own, rivals, free, moves):
        if lines.needing_at_most(own, 1) & lines.through[cell]:
            return True
        own, rivals, free = lines.marked(own, cell), lines.blocked(rivals, cell), free ^ 1 << cell
        if lines.needing_at_most(rivals, 1) or not lines.needing_at_most(own, moves - 1):
            return False
        return all(
            wins(
                lines.blocked(own, reply), lines.marked(rivals, reply), free ^ 1 << reply, moves - 1
            )
            for reply in bit_indices(lines.winning_cells(own, free) or free)
        )

    def wins(own, rivals, free, moves):
        cells = lines.winning_cells(own, free) or lines.winning_cells(rivals, free) or free
        return any(wins_with(cell, own, rivals, free, moves) for cell in bit_indices(cells))

    own, rivals, _, free = Sides.of(position)
    return [move for move in position.moves() if wins_with(move, own, rivals, free, moves)]


@pytest.mark.parametrize("shape", [(5, 4, 3), (5, 5, 4), (7, 4, 4), (6, 6, 4), (7, 7, 5)], ids=str)
def test_zones_hide_no_defence_where_many_cells_are_free(shape):
    rng, wins = Random(str(shape)), 0
    for free in range(10, 18):
        position = ending(shape, free, rng)
        for moves in (3, 4, 5):
            expected = unpruned_wins(position, moves)
            assert finish(wins_within(position, moves)) == expected, position
            wins += len(expected)
    assert wins


def test_on_five_a_chain_of_threats_survives_every_move_outside_its_zone():
    position, chance, checked = board_named("five").empty, Chance(Random(2)), 0
    lines = lines_of(position.grid)
    while not position.outcome:
        search, attacker = ForcingSearch(lines, 1009), Sides.of(position.null_move())
        if threat := run(search.attack(attacker, 4, Attack.THREES)):
            for move in set(position.moves()) - set(search.defences(attacker, threat)):
                assert run(search.attack(Sides.of(position.after(move)), 4, Attack.THREES))
                checked += 1
        position = position.after(finish(planner(position, chance)))
    assert checked > 1000


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("3x3:3", Verdict("draw")),
        ("4x3:3", Verdict("win", 7)),
        ("4x4:3", Verdict("win", 5)),
        ("4x4:4", Verdict("draw")),
        ("four", Verdict("win", 11)),
        ("19x19:3", Verdict("win", 5)),
    ],
)
def test_small_games_are_solved_from_the_start(name, verdict):
    board = board_named(name)
    answers = (each.verdict for each in board.analyse(board.empty) if each)
    assert verdict in answers


def verdicts_in(name, moves, slices=300):
    position = board_named(name).game(moves).position
    proof = Proof(position)
    list(proof.begin())
    list(islice(proof.work(), slices))
    return {position.move_name(move): each for move, each in proof.verdicts.items()}


def test_every_move_that_ignores_an_open_three_loses():
    verdicts = verdicts_in("19x19:5", "h8 a1 i8 s1 j8", slices=20)
    in_two = {move for move in verdicts if verdicts[move] == Verdict("loss", 4)}
    assert len(in_two) == 361 - 5 - 2
    assert not in_two & {"g8", "k8"}


def test_two_open_threes_win_in_three_and_a_counter_four_delays_that():
    assert verdicts_in("five", "h8 a1 i8 a15 j9 o15 j10 o1")["j8"] == Verdict("win", 5)
    assert verdicts_in("five", "h8 a1 i8 a2 j9 a3 j10 o1")["j8"] == Verdict("win", 7)


def test_two_open_threes_lose_to_an_open_three():
    verdicts = verdicts_in("five", "h8 b3 i8 b4 j9 o1 j10 b5", slices=20)
    assert verdicts["j8"] == Verdict("loss", 4)
