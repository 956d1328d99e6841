import shlex
from dataclasses import replace

import pytest
from playing import DEAD_DRAW, PLAYED_OUT, random_game, repeating_game, seating
from reference import RIVAL, completing, scores, verdict
from terminal import answer
from vanishing_reference import verdict_of_move

from game.boards import BOARDS, Board, board_named
from game.coach.analysis_board import AnalysisBoard
from game.coach.review import Review
from game.coach.slips import Fault
from game.engine.analysis import Forecast, MoveAnalysis
from game.engine.thinking import finish
from game.match import Match


def studied(board, moves, first="X", **options):
    review = Review(seating(board, first=first, **options), board_named(board).game(moves, first))
    finish(review.study())
    return review


def test_it_names_the_deciding_move_and_what_would_have_held():
    review = studied("classic", "1 5 9 7 3 6 2", opponent="weighted")
    assert review.summary() == (
        "Move 4 decided it: the bottom left let you fork.",
        "An edge would have held the draw.",
    )
    assert review.comment(3) == review.summary()
    assert review.comment(4) == ("You took the top right.", "")
    assert sorted(review.analyses) == list(range(8))


def test_a_clean_draw_has_no_slip():
    assert studied("classic", "1 5 9 2 8 7 3 6 4").summary()[0] == "Nobody slipped."


def test_a_win_that_was_let_go_decides_a_draw():
    first, second = studied("classic", "3 2 5 7 8 9 4 6 1").summary()
    assert first == "Move 5 decided it: the bottom edge let a win go."
    assert second == "The bottom right would have kept the win."


def test_given_moves_are_nobodys_slips():
    review = studied("classic", "1 5 9 7 3 6 2", given="1 5 9 7")
    assert review.summary() == ("Nobody slipped.", "You had a forced win from the start.")
    over = studied("classic", "1 4 2 5 3", given="1 4 2 5 3")
    assert over.summary()[1] == "The game was over before it began."


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_a_slip_changes_the_value_or_overlooks_an_ending_one_move_away(board):
    for seed in range(150):
        game = random_game(board, seed)
        review, costly = studied(board, str(game)), []
        for ply, (here, move) in enumerate(zip(game.positions(), game.moves, strict=False)):
            score = scores(board, here.cells, here.turn)
            values = {cell: verdict(score[cell])[0] for cell in score}
            best = verdict(max(score.values()))[0]
            if values[move] != best:
                costly.append(ply)
            better = set()
            if 99 in score.values():
                better = {cell for cell in score if score[cell] == 99 != score[move]}
            elif values[move] != best:
                better = {cell for cell in score if values[cell] == best}
            elif score[move] == (-98 if board == "classic" else -99):
                better = {cell for cell in score if score[cell] > score[move]}
            slip = review.slips.get(ply)
            assert set(slip.better if slip else ()) == better
            if slip and board == "classic" and 99 not in score.values():
                blocks = completing(here.cells, RIVAL[here.turn])
                assert (slip.fault is Fault.MISSED_BLOCK) == (len(blocks) == 1 and blocks != [move])
            winner = {"win": here.turn, "draw": None, "loss": RIVAL[here.turn]}[best]
            assert review.forecast(ply) == Forecast.certain(winner)
        assert [ply for ply in sorted(review.slips) if review.slips[ply].costly] == costly
        assert review.deciding == (review.slips[costly[-1]] if costly else None)


def test_a_missed_block_is_named_in_a_game_that_was_lost_from_the_start():
    review = studied("vanishing", "2 5 1 9 3", mark="O")
    assert review.summary() == (
        "Perfect had a forced win from the start.",
        "Move 4 was a slip: the bottom right missed a block.",
    )
    assert review.comment(3)[1] == "The top right would have held out longer."
    assert review.deciding is None


def test_a_missed_win_is_named_though_the_game_stays_won():
    assert studied("classic", "1 2 5 3 4 8 9").comment(4) == (
        "Move 5 was a slip: the left edge missed a win in one move.",
        "The bottom right would have won at once.",
    )


def test_in_games_that_repeat_every_overlooked_ending_is_a_slip():
    named = 0
    for game in map(repeating_game, range(6)):
        review = studied("vanishing", str(game))
        for ply, move in enumerate(game.moves):
            moves = review.positions[ply].moves()
            near = {each: verdict_of_move(game.moves[:ply], each, 2) for each in moves}
            slip = review.slips.get(ply)
            if ("win", 1) in near.values() and near[move] != ("win", 1):
                assert slip.fault is Fault.MISSED_WIN
                named += 1
            elif near[move] == ("loss", 2) and None in near.values():
                assert slip.fault in (Fault.MISSED_BLOCK, Fault.ALLOWED_WIN)
                assert all(near[each] is None for each in slip.better)
                named += 1
            else:
                assert slip is None or slip.costly
    assert named > 20


def test_the_move_that_repeats_a_won_game_into_a_draw_decides_it():
    review = studied("vanishing", "2 7 5 8 9 1 3 6 7 2 4 9 5 1 8 6 7 2 4 9 5 1 8 6 7 2 4 9 5")
    assert review.summary()[0] == "Move 29 decided it: the centre missed a win in one move."


def test_a_win_put_off_until_the_rival_can_repeat_is_let_go():
    review = studied("vanishing", "2 5 1 3 7 4 8 9 " * 2 + "2 5 1 3 7 4")
    assert review.summary()[0] == "Move 17 decided it: the top edge let a win go."


def test_it_can_be_read_before_the_study_is_done():
    review = Review(seating(), BOARDS["classic"].game("1 4 2 5 3"))
    assert review.summary()[0] == "Looking back over the game..."
    assert review.assessment(0) is None


def test_a_game_that_stopped_early_is_judged_by_best_play_from_there():
    assert studied("classic", "1 2").summary()[0].startswith("Move 2 decided it")
    assert studied("five", "h8 i9").summary()[0] == "The record stops before a result is proven."


def test_a_gap_in_the_proof_puts_no_blame_on_a_move_of_a_lost_game(monkeypatch):
    analyse = Board.analyse

    def failing_at_move_6(board, here, seconds):
        found = finish(analyse(board, here, seconds))
        if here.cells.count(".") in (4, 5):
            unproven = tuple(MoveAnalysis(move, None) for move in here.moves())
            found = replace(found, verdict=None, moves=unproven)
        yield found

    monkeypatch.setattr(Board, "analyse", failing_at_move_6)
    review = studied("classic", "1 2 4 7 5 6 9")
    assert review.forecast(5) is None
    assert review.summary()[0] == "After move 2, you had a forced win."
    assert review.deciding.ply == 1


def ended(board, moves, ending, loser, given=""):
    setup = seating(board, given=given)
    match = Match(setup, setup.board.game(moves))
    match.end(ending, loser)
    review = Review(setup, match.game, match.outcome)
    finish(review.study())
    return review


def test_the_move_that_lost_a_resigned_game_decided_it():
    review = ended("classic", "1 5 9 7 3", "resigned", "O")
    assert review.summary()[0] == "Move 4 decided it: the bottom left let you fork."
    assert review.deciding == review.slips[3]


@pytest.mark.parametrize(
    ("moves", "ending", "loser", "first", "second"),
    [
        ("", "time", "X", "You ran out of time, but the game was not lost.", "a draw"),
        ("1 2", "resigned", "X", "You resigned, but the game was not lost.", "you win"),
        ("1 2", "agreed", None, "The players agreed on a draw, but the game was not", "you win"),
        ("1 5", "agreed", None, "Nobody slipped.", "this game is a draw"),
    ],
)
@pytest.mark.parametrize("all_given", [False, True])
def test_an_early_end_is_held_against_best_play(moves, ending, loser, first, second, all_given):
    review = ended("classic", moves, ending, loser, given=moves * all_given)
    assert review.summary()[0].startswith(first)
    assert review.summary()[1].endswith(f"{second}.")
    assert review.deciding is None


@pytest.mark.parametrize(("board", "moves"), [("five", ""), ("ultimate", "5.5 5.1")])
def test_a_loser_who_was_not_proven_lost_is_told_so(board, moves, monkeypatch):
    monkeypatch.setattr("game.coach.review.SECONDS_A_MOVE", 0.001)
    review = ended(board, moves, "resigned", "X")
    assert review.summary()[0] == "You resigned, but the game was not proven lost."
    assert review.summary()[1].startswith("The forecast, an estimate: X ")
    assert review.deciding is None


def test_a_record_that_goes_on_after_a_draw_is_reviewed_and_retried_from_before_it():
    review = studied("4x4:4", PLAYED_OUT)
    assert review.summary() == studied("4x4:4", DEAD_DRAW).summary()
    board = AnalysisBoard(review)
    for count in range(17):
        board.go_to(count)
        assert board.practice().opening.position.outcome is None


def test_the_command_line_reads_a_copied_game():
    text = studied("misere", "1 4 2 5 3", first="O").as_text()
    assert text == '"1 4 2 5 3" --board misere --first O'
    assert answer("analyze", *shlex.split(text))["result"] == "X"
