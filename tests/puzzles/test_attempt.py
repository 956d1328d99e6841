"""Judging moves, the rival's replies, refutations and hints."""

from functools import cache
from itertools import pairwise

import pytest
from playing import DEAD_DRAW
from solving import (
    PUZZLES,
    SMALL,
    can_force_win,
    does_the_job,
    made_up,
    solution,
    tried,
    wrong_moves,
)

from game.boards import board_named
from game.engine.strategy import threats
from game.puzzles.attempt import Attempt, Phase
from game.puzzles.puzzle import Puzzle
from game.puzzles.wording import remarks, task
from game.rules.errors import IllegalMoveError
from game.rules.position import other
from game.rules.ultimate import board_in_words

ON_SMALL = [puzzle for puzzle in PUZZLES if puzzle.board.name in SMALL]
ON_LARGE = [puzzle for puzzle in PUZZLES if puzzle.board.name not in SMALL]


def hinted(attempt, times):
    for _ in range(times):
        attempt.ask_for_hint()
    attempt.think(float("inf"))
    return attempt.hint


def test_on_a_small_board_every_right_move_is_accepted_to_the_end_and_no_other():
    def explore(puzzle, *made):
        before = tried(puzzle, *made)
        here = before.position
        for move in here.moves():
            after = tried(puzzle, *made, move)
            assert (after.mistake is None) == does_the_job(
                here, move, puzzle.goal, before.plies_left
            )
            if after.phase is Phase.CHOOSING:
                explore(puzzle, *made, move)
            elif after.phase is Phase.SOLVED:
                assert puzzle.goal == "hold" or after.position.outcome.winner == after.solver
            else:
                outcome, solver = after.position.outcome, after.solver
                winner = {"loses": other(solver), "only": None, "wins": solver}
                assert (outcome and outcome.winner) == winner[after.mistake.split()[1]]

    for puzzle in ON_SMALL:
        explore(puzzle)


@cache
def following_the_hints(puzzle):
    """The attempt at its end, and each of its hints after one asking and after two."""
    attempt, hints = Attempt(puzzle), []
    while attempt.phase is Phase.CHOOSING:
        assert attempt.hint is None
        hints.append((hinted(attempt, 1), hinted(attempt, 1)))
        attempt.play(attempt.hint.cell)
        attempt.think(float("inf"))
        if attempt.ready:
            attempt.step()
    return attempt, hints


def test_following_the_hints_solves_every_puzzle_against_a_defence_that_takes_all_its_plies():
    for puzzle in PUZZLES:
        attempt, hints = following_the_hints(puzzle)
        assert all(first.cell is None and first.idea.endswith(".") for first, _ in hints)
        assert attempt.phase is Phase.SOLVED
        assert puzzle.goal == "hold" or attempt.plies_left == 0


def test_an_idea_is_true_of_the_cell_that_follows_it():
    claims = {
        "two threats": lambda here, after: len(threats(after)) >= 2,
        "a threat that": lambda here, after: threats(after),
        "no threat yet": lambda here, after: not threats(after),
        "threaten to fork": lambda here, after: can_force_win(after.null_move(), here.turn, 3),
        "to fork. ": lambda here, after: can_force_win(here.null_move(), after.turn, 3),
        "about to leave": lambda here, after: len(after.mine) == 3,
        "Take a small": lambda here, after: (
            after.boards.count(here.turn) > here.boards.count(here.turn)
        ),
        "Take no board": lambda here, after: (
            after.boards.count(here.turn) == here.boards.count(here.turn)
        ),
        "another board": lambda here, after: after.boards != here.boards,
        "free move": lambda here, after: after.target is None,
        "3 free cells": lambda here, after: len(after.moves()) == 3,
    }
    ideas = set()
    for puzzle in PUZZLES:
        _, hints = following_the_hints(puzzle)
        _, (idea, cell) = hints[0]
        ideas.add(idea)
        for words, holds in claims.items():
            if words in idea and not (puzzle.board.name == "five" and "fork" in words):
                assert holds(puzzle.position, puzzle.position.after(cell)), (puzzle.name, idea)
        if "Best play ends" in idea:
            assert board_in_words(solution(puzzle).line[-1] // 9) in idea
    assert len(ideas) >= 15


def test_on_a_large_board_a_wrong_move_is_refuted_by_no_more_than_is_proven():
    said = set()
    for puzzle in ON_LARGE:
        wrong = wrong_moves(puzzle)
        for move in (wrong[0], wrong[len(wrong) // 2]):
            attempt = tried(puzzle, move)
            here, solver = attempt.position, attempt.solver
            assert attempt.phase is Phase.FAILED
            said.add(attempt.mistake.rstrip("0123456789"))
            if attempt.mistake == "That loses":
                assert here.outcome.winner == other(solver)
            else:
                assert (puzzle.goal, attempt.plies_left) == ("win", puzzle.plies - 2)
                assert not can_force_win(here, solver, min(attempt.plies_left, 1))
    assert said == {"That loses", "That does not win in "}


@pytest.mark.parametrize("move", ["g8", "k8"])
def test_on_a_large_board_any_move_that_does_the_job_is_accepted(move):
    puzzle = made_up("five", "h8 a1 i8 a3 j8 a5", "win", 3)
    attempt = tried(puzzle, puzzle.position.read_move(move))
    assert remarks(attempt) == ("So far, so good.", "Now finish it.")
    assert attempt.last_move in threats(puzzle.position.after(puzzle.position.read_move(move)))


def test_missing_the_last_move_of_a_win_is_a_mistake():
    puzzle = made_up("five", "h8 a1 i8 a3 j8 a5", "win", 3)
    attempt = tried(puzzle, *map(puzzle.position.read_move, ("g8", "o15")))
    assert (attempt.phase, attempt.mistake) == (Phase.FAILED, "That does not win in 2")


@pytest.mark.parametrize("board", ["five", "ultimate"])
def test_a_move_is_judged_in_slices(board):
    puzzle = [each for each in PUZZLES if (each.board.name, each.goal) == (board, "win")][-1]
    attempt, phases = Attempt(puzzle), []
    attempt.play(solution(puzzle).answers[0])
    while attempt.thinking:
        phases.append(attempt.phase)
        attempt.think(0)
    assert len(phases) > 10
    assert [a for a, b in pairwise([*phases, None]) if a != b] == [Phase.JUDGING, Phase.ANSWERING]


def test_a_move_on_a_filled_cell_or_out_of_turn_changes_nothing():
    attempt = Attempt(PUZZLES[0])
    with pytest.raises(IllegalMoveError, match="taken"):
        attempt.play(attempt.last_move)
    assert (attempt.phase, attempt.plies_left) == (Phase.CHOOSING, PUZZLES[0].plies)
    attempt.play(attempt.position.moves()[0])
    here = attempt.position
    with pytest.raises(IllegalMoveError, match="not your move"):
        attempt.play(here.moves()[0])
    assert attempt.position == here


def test_a_task_is_worded_by_what_can_be_proven_on_its_board():
    holds = {(each.board.name in SMALL, task(each)) for each in PUZZLES if each.goal == "hold"}
    assert holds == {
        (True, "Find the only move that holds"),
        *((False, f"Stop the win in {moves}") for moves in (2, 3, 4)),
    }


def test_a_task_that_cannot_be_done_says_so_in_its_hint():
    impossible = made_up("classic", "5", "win", 3)
    assert hinted(Attempt(impossible), 2) == ("No move does what this puzzle asks.", None)


def test_a_move_that_leaves_no_line_gets_no_reply():
    moves, last = DEAD_DRAW.rsplit(maxsplit=1)
    puzzle = Puzzle("", board_named("4x4:4"), moves, "win", 3)
    assert tried(puzzle, puzzle.position.read_move(last)).phase is Phase.FAILED
