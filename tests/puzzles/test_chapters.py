"""The puzzles that come with the game: every one is proven, and no two look alike."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from statistics import mean

import pytest
from solving import PUZZLES, SMALL, can_force_win, does_the_job, made_up, solution

from game.boards import BOARDS
from game.puzzles.prover import Prover
from game.puzzles.puzzle import chapters
from tools.find_puzzles import RECIPES
from tools.puzzle_measures import look_alike, run

# How many plies a search that tries every move can manage in a test.
PLAIN_REACH = {"four": 4, "five": 3, "ultimate": 5}

each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.title)


def test_there_are_120_on_all_six_boards_and_each_is_named_by_its_position():
    assert len({puzzle.name for puzzle in PUZZLES}) == 120
    assert {chapter.board.name for chapter in chapters()} == set(BOARDS)
    assert all(each.name == f"{each.board.name}:{each.position.key}" for each in PUZZLES)


def test_the_file_holds_what_the_script_asks_for():
    for chapter, recipe in zip(chapters(), RECIPES, strict=True):
        wins, holds = (
            tuple(each.plies for each in chapter.puzzles if each.goal == goal)
            for goal in ("win", "hold")
        )
        assert (chapter.title, chapter.board.name, wins, holds) == recipe


@each_chapter
def test_every_puzzle_is_proven_and_needs_all_its_plies(chapter):
    for puzzle in chapter.puzzles:
        here, prover = puzzle.position, puzzle.board.new_prover()
        _, answers, line = solution(puzzle)
        assert 0 < len(answers) < len(here.moves())
        assert len(answers) == 1 or (puzzle.goal, puzzle.board.name) == ("win", "classic")
        if puzzle.goal == "win":
            assert not run(prover.wins_within(here, here.turn, puzzle.plies - 1))
            end = puzzle.game._replace(moves=(*puzzle.game.moves, *line)).position
            assert (len(line), end.outcome.winner) == (puzzle.plies, here.turn)
        else:
            assert len(run(replace(puzzle, plies=puzzle.plies - 2).answers(prover))) > 1


@each_chapter
def test_a_search_that_tries_every_move_finds_the_same_answers(chapter):
    reach = PLAIN_REACH.get(chapter.board.name, 99)
    for puzzle in chapter.puzzles:
        here, goal = puzzle.position, puzzle.goal
        _, answers, line = solution(puzzle)
        if puzzle.plies <= reach:
            plain = [move for move in here.moves() if does_the_job(here, move, goal, puzzle.plies)]
            assert plain == answers
        elif goal == "win":  # as much of its end as is within reach
            near = puzzle.game._replace(moves=(*puzzle.game.moves, *line[:-3])).position
            assert can_force_win(near, here.turn, 3)
            assert not near.winning_moves()
        else:
            assert does_the_job(here, answers[0], goal, 2)


def test_the_prover_that_needs_only_the_rules_finds_the_same_answers():
    short = [each for each in PUZZLES if each.board.name != "five" and each.plies <= 3]
    for puzzle in short + [each for each in PUZZLES if each.board.name in ("classic", "misere")]:
        assert run(puzzle.answers(Prover(puzzle.board.analyser))) == solution(puzzle).answers


def test_on_a_solved_board_the_move_that_holds_does_so_for_good():
    for puzzle in PUZZLES:
        if puzzle.goal == "hold" and puzzle.board.name in SMALL:
            after = puzzle.position.after(solution(puzzle).answers[0])
            assert run(puzzle.board.new_prover().verdict(after)).value == "draw"


def test_difficulty_rises_within_each_chapter_and_from_one_to_the_next():
    for chapter in chapters():
        difficulties = [solution(puzzle).difficulty for puzzle in chapter.puzzles]
        assert difficulties == sorted(difficulties)
    depths = [mean(puzzle.plies for puzzle in chapter.puzzles) for chapter in chapters()]
    assert all(lower < higher for lower, higher in pairwise(depths)), depths


def test_no_two_look_alike():
    pairs = combinations(map(solution, PUZZLES), 2)
    assert [(a.puzzle.name, b.puzzle.name) for a, b in pairs if look_alike(a, b)] == []


@pytest.mark.parametrize(
    ("board", "one", "another", "plies"),
    [
        ("classic", "1 2 5 9", "3 6 5 7", 3),  # turned
        ("vanishing", "1 2 3 4 8 9", "3 4 1 2 8 9", 3),  # the same marks at other ages
        ("five", "h8 a1 i8 a3 j8 a5", "d4 o1 d5 o3 d6 o5", 3),  # the same three somewhere else
    ],
)
def test_near_copies_count_as_looking_alike(board, one, another, plies):
    pair = [made_up(board, moves, "win", plies) for moves in (one, another)]
    if board == "vanishing":
        pair = [replace(each, goal="hold") for each in pair]
    assert look_alike(*map(solution, pair))


@each_chapter
def test_answers_lie_all_over_the_board(chapter):
    cells = [solution(puzzle).answers[0] for puzzle in chapter.puzzles]
    assert len(set(cells)) >= 5
    assert max(Counter(cells).values()) <= 3


def test_both_marks_get_their_share():
    assert min(Counter(puzzle.position.turn for puzzle in PUZZLES).values()) >= 40
