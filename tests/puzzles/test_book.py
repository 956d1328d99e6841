"""What is saved of the puzzles: the solved ones, the streak, and the player's own mistakes."""

import json

import pytest
from playing import random_game, repeating_game, seating
from solving import PUZZLES, does_the_job, solution, tried, wrong_moves
from terminal import ROOT

from game.boards import board_named
from game.coach.review import Review
from game.engine.thinking import finish
from game.match import Setup
from game.platforms.desktop.database import SqliteDatabase
from game.puzzles.attempt import Attempt
from game.puzzles.book import PuzzleBook
from game.puzzles.puzzle import name_of
from game.storage import kinds
from game.storage.saved import SavedMistake
from game.storage.store import Store

SAVES = ROOT / "tests" / "saves"
# The name and the moves of every puzzle that the first release offered.
RELEASED = dict(
    line.split(" ", 1) for line in (SAVES / "version-1-puzzles.txt").read_text().splitlines()
)
DEFENCES = [puzzle for puzzle in PUZZLES if puzzle.goal == "hold"]
FORKED = "1 5 9 7 3 6 2"  # O's corner, the fourth move, lets X fork


@pytest.fixture
def store(home):
    return Store(SqliteDatabase(home))


@pytest.fixture
def book(store):
    return PuzzleBook(store)


def saved(home, data):
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text(json.dumps(data))
    return Store(SqliteDatabase(home))


def move_in(book, puzzle, move, hint=False):
    attempt = Attempt(puzzle)
    if hint:
        book.ask_for_hint(attempt)
    attempt.play(move)
    book.think(attempt, float("inf"))


def solve(book, puzzle, hint=False):
    move_in(book, puzzle, solution(puzzle).answers[0], hint)


def studied(board, moves, **options):
    setup = seating(board, **options)
    review = Review(setup, setup.board.game(moves, setup.opening.start.turn))
    finish(review.study())
    return review


def test_only_a_new_puzzle_solved_unaided_at_the_first_try_adds_to_the_streak(book, store, home):
    first, hinted, hinted_before, missed = DEFENCES[:4]
    solve(book, first)
    solve(book, first)
    solve(book, hinted, hint=True)
    book.ask_for_hint(Attempt(hinted_before))
    solve(PuzzleBook(Store(SqliteDatabase(home))), hinted_before)
    store.refresh()
    assert (book.solved, book.total, store.progress.puzzle_streak) == (3, 120, 1)
    move_in(book, missed, wrong_moves(missed)[0])
    solve(book, missed)
    assert (book.solved, store.progress.puzzle_streak) == (4, 0)


def test_every_puzzle_that_was_solved_in_the_first_release_still_counts(home):
    for name, moves in RELEASED.items():
        board = board_named(name.partition(":")[0])
        assert name_of(board, board.game(moves).position) == name
    book = PuzzleBook(saved(home, {"version": 1, "solved_puzzles": sorted(RELEASED)}))
    in_chapters = sum(map(book.is_solved, PUZZLES))
    assert book.solved == len(RELEASED) == in_chapters + book.retired
    assert (book.total, in_chapters > 0) == (120 + book.retired, True)


def test_the_sample_of_version_1_keeps_its_three(home):
    store = saved(home, json.loads((SAVES / "version-1.json").read_bytes()))
    book = PuzzleBook(store)
    assert set(store.progress.solved_puzzles) <= RELEASED.keys()
    assert book.solved == 3 == sum(map(book.is_solved, PUZZLES)) + book.retired


def test_a_deciding_mistake_comes_back_once_and_is_solved_apart_from_the_rest(book, store, home):
    review = studied("classic", FORKED, mark="O")
    assert book.remember(review) and book.remember(review)
    assert book.remember(studied("classic", "3 5 7 1 9 8 6", mark="O"))  # its mirror image
    book = PuzzleBook(store := Store(SqliteDatabase(home)))
    (puzzle,) = book.mistakes.puzzles
    assert (puzzle.moves, puzzle.goal, solution(puzzle).answers) == ("1 5 9", "hold", [1, 3, 5, 7])
    solve(book, DEFENCES[0])
    move_in(book, puzzle, 6)
    assert not book.is_solved(puzzle)
    solve(book, puzzle)
    assert book.remember(review) and book.is_solved(puzzle)
    assert (book.solved, store.progress.puzzle_streak) == (1, 1)
    store.erase()
    assert book.mistakes.puzzles == ()


@pytest.mark.parametrize(
    ("moves", "options"),
    [
        (FORKED, {"mark": "X"}),  # the computer's slip
        (FORKED, {"mark": "O", "opponent": "human"}),
        (FORKED, {"mark": "O", "given": "1 5 9 7"}),  # a move that was given
        ("1 5 9 2 8 7 3 6 4", {"mark": "O"}),  # no slip
    ],
)
def test_what_was_not_the_players_slip_against_the_computer_is_not_kept(book, moves, options):
    assert not book.remember(studied("classic", moves, **options))
    assert book.mistakes.puzzles == ()


def test_a_slip_on_a_grid_with_blocked_cells_and_given_moves_comes_back(book):
    opening = "b2 b5 c2 c5"
    assert book.remember(studied("7x6:4-g6", f"{opening} g1 d5 e5 a5", given=opening))
    (puzzle,) = book.mistakes.puzzles
    assert (puzzle.board.name, puzzle.goal, puzzle.plies) == ("7x6:4-g6", "win", 3)
    assert tried(puzzle, puzzle.position.read_move("d2")).mistake is None


@pytest.mark.parametrize("board", ["classic", "misere", "vanishing", "ultimate", "4x4:3"])
def test_whatever_is_kept_is_a_true_task_that_the_players_move_fails(book, store, board):
    games = [random_game(board, seed) for seed in range(3 if board == "ultimate" else 12)]
    games += [repeating_game(seed) for seed in range(6) if board == "vanishing"]
    kept = 0
    for game in games:
        review = Review(seating(board), game)
        while not (review.complete or review.deciding):
            review.advance(0)
        for mark in "XO":
            review.setup = Setup.against(
                review.setup.board, review.setup.opponent, mark, review.setup.opening
            )
            store.erase()
            if PuzzleBook(store).remember(review):
                kept += 1
                (puzzle,), ply = book.mistakes.puzzles, review.deciding.ply
                here, answers = puzzle.position, solution(puzzle).answers
                assert (here.cells, here.turn) == (review.positions[ply].cells, mark)
                assert answers and game.moves[ply] not in answers
                assert puzzle.plies > 5 or does_the_job(here, answers[0], puzzle.goal, puzzle.plies)
    assert kept and store.notices == []


def test_there_is_room_for_any_number_of_mistakes(book, store):
    for number in range(50):
        store.keep(kinds.mistake(SavedMistake(f"old {number}", "classic", "X", "1 2", "win", 5)))
    assert book.remember(studied("classic", FORKED, mark="O"))
    names = [puzzle.name for puzzle in book.mistakes.puzzles]
    assert (len(names), names[-1][:8], store.notices) == (51, "classic:", [])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"board": "chess"}, "no board"),
        ({"moves": "1 1"}, "illegal"),
        ({"moves": "1 4 2 5 3"}, "game is over"),
        ({"plies": 99}, "from 1 to 10"),
    ],
)
def test_a_damaged_mistake_is_left_out_with_its_cause(home, damage, cause):
    good = {"name": "good", "board": "classic", "moves": "1 2", "plies": 5}
    store = saved(home, {"version": 2, "mistakes": [{**good, **damage}, good]})
    assert [puzzle.name for puzzle in PuzzleBook(store).mistakes.puzzles] == ["good"]
    assert cause in store.notices[0]
