"""The levels: how they play, and what they overlook."""

from collections import Counter
from functools import partial
from random import Random

import pytest
from playing import position, random_game, unfinished

from game.boards import BOARDS, board_named
from game.engine import generic, levels
from game.engine.levels import Skill
from game.engine.lines import players as lines
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.engine.ultimate import players as ultimate
from game.ladder.duel import Tally, play_game
from game.rules.ultimate import Ultimate


def moves_of(look_ahead, skill, here, count=100):
    """How often a level makes each move here, by its name."""
    chance, play = Chance(Random(0)), partial(levels.play, look_ahead, skill, here)
    return Counter(here.move_name(finish(play(chance))) for _ in range(count))


def duel(board, first, second, games):
    players = board.opponent(first), board.opponent(second)
    return [play_game(board, players, 0, number) for number in range(games)]


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_board_has_enough_levels_and_the_top_one_is_its_strongest(board):
    count = len(board.all_levels)
    assert count >= (5 if board.solved else 10)
    assert [each.id for each in board.levels] == [f"level{n}" for n in range(1, count)]
    assert board.opponent(f"level{count}") is board.opponent()


def test_another_grid_has_the_levels_of_five():
    grid, five = board_named("7x6:4-b2"), BOARDS["five"]
    assert [(each.id, each.strategy.args) for each in grid.levels] == [
        (each.id, each.strategy.args) for each in five.levels
    ]
    assert duel(grid, "level12", "level1", 2)[0].winner == "X"


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_every_level_finishes_a_game_and_from_the_third_takes_a_win_on_the_spot(board):
    games = [random_game(board.name, seed) for seed in range(6)]
    ends = [here for game in games for here in game.positions()[-12:] if here.winning_moves()]
    if board.name == "classic":
        ends = [here for here in unfinished("classic") if here.winning_moves()][::20]
    chance = Chance(Random(0))
    for level in board.levels[2:]:
        assert all(finish(level.strategy(here, chance)) in here.winning_moves() for here in ends)
    for level in board.levels:
        (played,) = duel(board, level.id, "random", 1)
        assert board.game(str(played.game)).position.outcome


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_the_first_level_varies_and_beats_random_but_not_one_that_blocks(board):
    games = 200 if board.solved else 12
    played = duel(board, "level1", "random", games)
    assert Tally.of([each.score for each in played]).score > 0.5
    assert len({each.game for each in played}) > 0.8 * games
    assert Tally.of([each.score for each in duel(board, "level1", "blocker", games)]).score < 0.5


def test_a_diagonal_and_a_broken_line_are_overlooked_more_than_a_plain_one():
    def blocks(moves, cell):
        return moves_of(generic.look_ahead, Skill(2, 0.3, 5), position("classic", moves), 300)[cell]

    plain, broken, diagonal = blocks("1 5 2", "3"), blocks("1 5 3", "2"), blocks("1 2 5", "9")
    assert plain > broken + 30 and plain > diagonal + 30


def test_a_threat_far_from_the_last_move_is_overlooked_more():
    def blocks(moves):
        return moves_of(lines.look_ahead, Skill(2, 0.5, 1), position("five", moves))["f8"]

    near, far = "b8 a8 c8 l2 d8 n5 m12 k6 e8", "b8 a8 c8 l2 d8 n5 e8 k6 m12"
    assert position("five", near) == position("five", far)
    assert blocks(near) > blocks(far) + 15


def test_on_ultimate_one_ply_forgets_where_a_move_sends_the_rival():
    def loses_at_once(depth, here):
        move = finish(levels.play(ultimate.look_ahead, Skill(depth, 0, 0), here, Chance()))
        return bool(here.after(move).winning_moves())

    endings = [here for seed in range(8) for here in random_game("ultimate", seed).positions()[-9:]]
    savable = [here for here in endings if not all(map(Ultimate.winning_moves, here.children()))]
    assert any(loses_at_once(1, here) for here in savable)
    assert not any(loses_at_once(2, here) for here in savable)


@pytest.mark.parametrize(
    ("look_ahead", "board", "moves", "depth", "right"),
    [
        (generic.look_ahead, "classic", "1 5 9", 4, {"2", "4", "6", "8"}),
        (lines.look_ahead, "five", "h8 a1 i8 a3 j8", 4, {"g8", "k8"}),
        (lines.look_ahead, "five", "h8 a1 i8 a3 j8", 6, {"g8", "k8"}),
    ],
)
def test_poor_judgement_never_throws_away_what_it_has_seen(look_ahead, board, moves, depth, right):
    assert set(moves_of(look_ahead, Skill(depth, 0, 5), position(board, moves), 30)) == right
