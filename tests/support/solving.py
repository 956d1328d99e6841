"""Solved positions and puzzles that the tests share, and a plain search to check them against."""

from functools import cache

from game.boards import board_named
from game.engine.thinking import finish
from game.puzzles.attempt import Attempt
from game.puzzles.puzzle import Puzzle, chapters, name_of
from tools.puzzle_measures import Solution

PUZZLES = [puzzle for chapter in chapters() for puzzle in chapter.puzzles]
SMALL = ("classic", "misere", "vanishing")


@cache
def solved(board, here):
    """The analysis of a position of a small board."""
    return finish(board_named(board).analyse(here, seconds=0))


@cache
def solution(puzzle):
    return Solution.of(puzzle)


def wrong_moves(puzzle):
    return [move for move in puzzle.position.moves() if move not in solution(puzzle).answers]


def made_up(board, moves, goal, plies):
    rules = board_named(board)
    return Puzzle(name_of(rules, rules.game(moves).position), rules, moves, goal, plies)


def can_force_win(here, side, plies):
    """By trying every move, which needs nothing but the rules."""
    if here.outcome or plies <= 0:
        return bool(here.outcome) and here.outcome.winner == side
    if plies == 1 and here.turn == side:
        return bool(here.winning_moves())
    lines = (can_force_win(here.after(move), side, plies - 1) for move in here.moves())
    return any(lines) if here.turn == side else all(lines)


def does_the_job(here, move, goal, plies):
    after = here.after(move)
    if goal == "win":
        return can_force_win(after, here.turn, plies - 1)
    return not can_force_win(after, after.turn, plies - 1)


def tried(puzzle, *moves):
    """An attempt with these moves made, and all that answers them shown."""
    attempt = Attempt(puzzle)
    for move in moves:
        attempt.play(move)
        attempt.think(float("inf"))
        while attempt.ready:
            attempt.step()
    return attempt
