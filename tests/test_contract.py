"""What every row of BOARDS must do. A new board is tested here without a new line."""

from contextlib import suppress
from random import Random

import pytest
from playing import example_board, falling_board, random_game, seating

from game.boards import BOARDS
from game.coach.review import Review
from game.engine import budget
from game.engine.thinking import finish
from game.match import Match
from game.rules.errors import IllegalMoveError
from game.rules.position import MARKS, other
from game.seats import FRIEND
from game.storage.saved_game import SavedGame


@pytest.fixture(
    params=[*BOARDS.values(), example_board(), falling_board()], ids=lambda board: board.name
)
def board(request, monkeypatch):
    """Each board of the game, and two that it does not have. Searches get a small budget."""
    monkeypatch.setattr(budget, "_SLICES_A_SECOND", 20)
    monkeypatch.setitem(BOARDS, request.param.name, request.param)
    return request.param


def games(board, count=10):
    return [random_game(board.name, seed, "XO"[seed % 2]) for seed in range(count)]


def test_just_the_listed_moves_can_be_played(board):
    for game in games(board, 4):
        for here in game.positions():
            moves = here.moves()
            assert moves == sorted(set(moves))
            assert bool(moves) != bool(here.outcome)
            played = {}
            for move in range(-1, len(here.cells) + 1):
                with suppress(IllegalMoveError):
                    played[move] = here.play(move)
            assert list(played) == moves
            assert list(played.values()) == list(here.children())
            for move, child in played.items():
                assert (child.cells[move], child.turn) == (here.turn, other(here.turn))
                assert child.key == here.key_after(move)


def test_every_game_ends_with_a_reason(board):
    for game in games(board, 30):
        outcome = game.position.outcome
        assert outcome.reason
        if outcome.line:
            assert outcome.winner
            grid = game.position.grid
            assert outcome.line[: grid.run] in grid.lines


def test_positions_with_one_key_have_one_future(board):
    futures = {}
    for game in games(board, 10):
        for here in game.positions()[:6]:
            future = sorted(child.key for child in here.children())
            assert futures.setdefault(here.key, future) == future


def test_a_written_game_reads_back_to_equal_positions(board):
    for game in games(board):
        again = board.game(str(game), game.start.turn)
        assert again == game
        assert set(again.positions()) == set(game.positions())
        assert board.game(str(game).replace(" ", ","), game.start.turn) == game


def test_undo_and_redo_retrace_the_game(board):
    for game in games(board):
        match = Match(seating(board.name, "human", first=game.start.turn))
        for move in game.moves[:-1]:
            match.play(move)
        positions = game.positions()[:-1]
        for expected in reversed(positions[:-1]):
            match.undo()
            assert match.position == expected
        assert not match.can_undo
        for expected in positions[1:]:
            match.redo()
            assert match.position == expected
        assert SavedGame.of(match, "id").match().position == match.position
        match.play(game.moves[-1])
        assert match.position.outcome
        assert not (match.can_undo or match.can_redo)


def whole_game(board, opponent, mark):
    """The opponent against random moves. Each move goes through the rules, and is saved."""
    match, rng = Match(seating(board.name, opponent.id, mark)), Random(0)
    while match.mover:
        if match.computers_turn:
            match.reply()
        else:
            match.play(rng.choice(match.position.moves()))
    assert SavedGame.of(match, "id").match().game == match.game
    return match


def test_every_opponent_plays_whole_games_with_both_marks(board):
    for opponent in board.computers:
        for mark in MARKS:
            winner = whole_game(board, opponent, mark).position.outcome.winner
            assert winner != mark or opponent is not board.opponent(), "the strongest has lost"
    assert board.opponent() is board.computers[-1]
    assert board.opponent("human") is FRIEND


def test_the_analysis_covers_every_move_and_gives_a_hint(board):
    for game in games(board, 2):
        positions = game.positions()
        for here in positions[:2] + positions[-4:]:
            analysis = finish(board.analyse(here, seconds=1))
            assert [entry.move for entry in analysis.moves] == here.moves()
            assert sum(analysis.games.percentages("X")) == 100
            assert here.outcome or board.adviser.hint(analysis).move in here.moves()


def test_a_whole_game_can_be_reviewed(board):
    match = whole_game(board, board.opponent(), "X")
    review = Review.of(match)
    finish(review.study())
    assert review.complete
    assert all(review.summary())
    for ply, here in enumerate(review.positions[:-1]):
        assert review.assessment(ply).preferred in here.moves()
        assert bool(review.comment(ply)[1]) == (ply in review.marked)
    assert ("Nobody slipped." in review.summary()) <= (review.marked == [])
