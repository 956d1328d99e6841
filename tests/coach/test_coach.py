from dataclasses import replace
from functools import cache

import pytest
import reference
from playing import analysis, random_game, repeating_game, seating, unfinished
from reference import RIVAL, place, scores
from solving import solved

from game.boards import BOARDS
from game.coach.adviser import Adviser, Reason
from game.coach.verdicts import best_play, label
from game.engine.analysis import MoveAnalysis, Verdict

completing, forking = cache(reference.completing), cache(reference.forking)


def solved_for_either_mark(board, here):
    """Verdicts are for the side to move, so swapping the marks leaves them the same."""
    if here.turn == "X":
        return solved(board, here)
    swapped = type(here)("X", here.cells.translate(str.maketrans("XO", "OX")))
    return replace(solved(board, swapped), position=here)


def true_reasons(board, here, move):
    """What can truly be said of a move, by the second solver."""
    cells, me, rival = here.cells, here.turn, RIVAL[here.turn]
    score = dict(scores(board, cells, me))
    own, others = score.pop(move), score.values()
    lines_win = board == "classic"
    after = place(cells, move, me)
    truths = {
        Reason.WINS: lines_win and move in completing(cells, me),
        Reason.TOO_LATE: lines_win
        and len(completing(cells, rival)) > 1
        and not completing(cells, me),
        Reason.BLOCKS: lines_win and move in completing(cells, rival),
        Reason.FORKS: lines_win and move in forking(cells, me),
        Reason.STOPS_FORK: lines_win and forking(cells, rival) and not forking(after, rival),
        Reason.ONLY_MOVE: own == 0 and others and max(others) < 0,
        Reason.KEEPS_DRAW: own == 0,
        Reason.FORCES_WIN: own > 0,
        Reason.HOLDS_OUT: own < 0,
    }
    assert all(own >= other for other in others), "a hint is a best move"
    return [reason for reason, true in truths.items() if true]


@pytest.mark.parametrize(("board", "kinds"), [("classic", 7), ("misere", 4)])
def test_the_reason_of_a_hint_is_true_in_every_position(board, kinds):
    given = set()
    for here in unfinished(board):
        move, reason, _ = BOARDS[board].adviser.hint(solved_for_either_mark(board, here))
        truths = true_reasons(board, here, move)
        assert reason in truths, here
        if truths[0] in (Reason.WINS, Reason.TOO_LATE, Reason.BLOCKS, Reason.FORKS):
            assert reason is truths[0], here
        given.add(reason)
    assert len(given) >= kinds


def test_two_threats_are_no_fork_if_the_rival_wins_first():
    for here in unfinished("classic")[::5]:
        if not completing(here.cells, here.turn):
            assert BOARDS["classic"].adviser.forks(here) == forking(here.cells, here.turn)


def test_a_hint_on_vanishing_does_what_it_says():
    given = set()
    games = [random_game("vanishing", seed) for seed in range(40)]
    for game in games + [repeating_game(seed) for seed in range(12)]:
        for here in game.positions()[:-1]:
            found = solved("vanishing", here)
            move, reason, _ = BOARDS["vanishing"].adviser.hint(found)
            outcome = here.play(move).outcome
            assert (reason is Reason.WINS) == bool(outcome and outcome.winner)
            assert (reason is Reason.REPEATS) == bool(outcome and not outcome.winner)
            assert found.about(move).verdict == found.verdict
            others = {entry.verdict.value for entry in found.moves if entry.move != move}
            assert {
                Reason.WINS: True,
                Reason.REPEATS: True,
                Reason.BLOCKS: completing(here.cells, RIVAL[here.turn]).count(move) == 1,
                Reason.FORCES_WIN: found.verdict.value == "win",
                Reason.KEEPS_DRAW: found.verdict.value == "draw",
                Reason.ONLY_MOVE: found.verdict.value == "draw" and others == {"loss"},
                Reason.HOLDS_OUT: found.verdict.value == "loss",
            }[reason]
            given.add(reason)
    assert len(given) == 7


@pytest.mark.parametrize(
    ("board", "moves", "text"),
    [
        ("classic", "1 4 2 5", "The top right wins the game."),
        ("classic", "1 5 2", "The top right blocks your rival's line."),
        ("classic", "1 5 9", "The bottom edge stops a fork."),
        ("classic", "1", "The centre is the only move that holds."),
        ("misere", "", "The centre is the only move that holds."),
        ("vanishing", "", "The bottom edge forces a win."),
    ],
)
def test_a_hint_in_words(board, moves, text):
    assert BOARDS[board].adviser.hint(analysis(board, moves)).text == text


@pytest.mark.parametrize(
    ("own", "others", "words"),
    [
        (None, None, "looks best, though it is not proven"),
        (None, Verdict("loss"), "is your only hope"),
        (Verdict("draw"), None, "keeps the draw"),
        (Verdict("loss"), None, "looks best, but loses to best play"),
    ],
)
def test_on_any_board_a_hint_claims_only_what_is_proven(own, others, words):
    moves = tuple(MoveAnalysis(move, own if move == 4 else others) for move in range(9))
    partly_proven = replace(analysis("classic"), verdict=None, moves=moves, ranking=(4,))
    assert Adviser().hint(partly_proven).text == f"The centre {words}."


@pytest.mark.parametrize(
    ("board", "moves", "cell", "text"),
    [
        ("classic", "1 4 2 5", 3, "Win in 1"),
        ("classic", "1 4 2 5", 9, "Lose in 1"),
        ("classic", "1 5 9", 3, "Lose in 2"),
        ("classic", "1 5 9", 2, "Draw"),
        ("classic", "1 5 9 3", 7, "Win in 2"),
        ("misere", "1 4 2 5", 3, "Lose in 1"),
        ("misere", "1 2 6 7", 3, "Lose in 3"),
        ("vanishing", "", 2, "Win in 7"),
    ],
)
def test_a_label_counts_the_moves_of_the_side_that_makes_the_line(board, moves, cell, text):
    assert label(analysis(board, moves).about(cell - 1).verdict) == text


def test_the_verdict_names_the_players():
    won = analysis("classic", "1 5 9 3")
    assert best_play(seating(), won) == "With best play: you win in 2 moves"
    assert best_play(seating(mark="O"), won) == "With best play: Perfect wins in 2 moves"
    assert best_play(seating(opponent="human"), won) == "With best play: X wins in 2 moves"
    assert best_play(seating(), analysis("classic")) == "With best play: a draw"
