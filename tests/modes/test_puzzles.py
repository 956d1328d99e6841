from copy import copy

import pytest
from reference import images, scores

from game.engine.thinking import finish
from game.modes.puzzles import Attempt, find_puzzles
from game.rules.errors import IllegalMoveError


@pytest.fixture(scope="module")
def puzzles():
    return finish(find_puzzles())


def can_force_win(here, side, plies):
    """By plain search, which needs no solver."""
    if here.outcome or plies == 0:
        return bool(here.outcome) and here.outcome.winner == side
    lines = (can_force_win(here.play(move), side, plies - 1) for move in here.moves())
    return any(lines) if here.turn == side else all(lines)


def plies_for(puzzle, moves):
    return 2 * moves - (puzzle.board.name != "misere")


def tried(attempt, move):
    attempt = copy(attempt)
    attempt.play(move)
    while attempt.showing:
        attempt.step()
    return attempt


def test_every_task_is_set_on_every_solved_board_easy_ones_first(puzzles):
    kinds = list(dict.fromkeys((puzzle.task, puzzle.board.name) for puzzle in puzzles))
    tasks = ("Win in 2", "Find the only move that holds", "Win in 3")
    assert kinds == [(t, board) for t in tasks for board in ("classic", "misere", "vanishing")]
    assert len(puzzles) >= 50


def test_no_two_are_alike_by_symmetry(puzzles):
    def shape(puzzle):
        here = puzzle.game.position
        cells = [(mark != ".") + (mark == here.turn) for mark in here.cells]
        if puzzle.board.name == "vanishing":
            cells = [(here.mine + here.theirs).find(str(cell)) for cell in range(9)]
        return puzzle.board.name, min(images(cells))

    assert len(set(map(shape, puzzles))) == len({p.name for p in puzzles}) == len(puzzles)


def test_a_win_takes_just_the_stated_number_of_moves(puzzles):
    for puzzle in filter(lambda puzzle: puzzle.win_in, puzzles):
        here = puzzle.game.position
        assert can_force_win(here, here.turn, plies_for(puzzle, puzzle.win_in))
        assert not can_force_win(here, here.turn, plies_for(puzzle, puzzle.win_in - 1))


def test_every_winning_move_is_accepted_to_the_end_and_no_other(puzzles):
    def explore(attempt, moves_left):
        here, plies = attempt.position, plies_for(attempt.puzzle, moves_left) - 1
        for move in here.moves():
            after = tried(attempt, move)
            assert (after.mistake is None) == can_force_win(here.play(move), here.turn, plies)
            if after.mistake:
                assert not (after.solved or after.waiting)
            elif after.solved:
                assert after.position.outcome.winner == attempt.solver
            else:
                explore(after, moves_left - 1)

    for puzzle in filter(lambda puzzle: puzzle.win_in, puzzles):
        explore(Attempt(puzzle), puzzle.win_in)


def test_one_move_holds_and_each_other_is_played_out_to_a_loss(puzzles):
    for puzzle in filter(lambda puzzle: not puzzle.win_in, puzzles):
        here = puzzle.game.position
        attempts = {move: tried(Attempt(puzzle), move) for move in here.moves()}
        (holding,) = [move for move, attempt in attempts.items() if attempt.solved]
        if puzzle.board.name != "vanishing":
            assert scores(puzzle.board.name, here.cells, here.turn)[holding] == 0
        del attempts[holding]
        for attempt in attempts.values():
            assert attempt.mistake == "That loses"
            assert attempt.position.outcome.winner not in (here.turn, None)


def test_a_move_on_a_filled_cell_or_out_of_turn_changes_nothing(puzzles):
    attempt = Attempt(puzzles[0])
    with pytest.raises(IllegalMoveError, match="taken"):
        attempt.play(attempt.last_move)
    assert attempt.waiting
    attempt.play(attempt.position.moves()[0])
    here = attempt.position
    with pytest.raises(IllegalMoveError, match="not your move"):
        attempt.play(here.moves()[0])
    assert attempt.position == here
