import shlex

import pytest
from playing import random_game, seating
from reference import scores, verdict
from terminal import answer

from game.boards import BOARDS
from game.engine.thinking import finish
from game.modes.review import Review


@pytest.fixture(autouse=True)
def no_time_for_odds(monkeypatch):
    """On the solved boards the time goes only to the odds, which no test here reads."""
    monkeypatch.setattr("game.modes.review.SECONDS_A_MOVE", 0)


def studied(board, moves, first="X", **options):
    review = Review(seating(board, first=first, **options), BOARDS[board].game(moves, first))
    finish(review.study())
    return review


def test_it_names_the_deciding_move_and_what_would_have_held():
    review = studied("classic", "1 5 9 7 3 6 2", opponent="weighted")
    assert review.summary() == (
        "Move 4 decided it: the bottom left let you fork.",
        "An edge would have held the draw.",
    )
    assert review.comment(3)[0].startswith("Move 4 was a slip")
    assert review.comment(4) == ("Move 5: You took the top right.", "With best play: you win in 1.")
    assert sorted(review.analyses) == list(range(8))


def test_a_clean_draw_has_no_slip():
    assert studied("classic", "1 5 9 2 8 7 3 6 4").summary()[0] == "Nobody slipped."


def test_a_win_that_was_let_go_decides_a_draw():
    first, second = studied("classic", "3 2 5 7 8 9 4 6 1").summary()
    assert first == "Move 5 decided it: you let a win go with the bottom edge."
    assert second == "The bottom right would have kept the win."


def test_given_moves_are_nobodys_slips():
    review = studied("classic", "1 5 9 7 3 6 2", given="1 5 9 7")
    assert review.summary() == ("Nobody slipped.", "You had a forced win from the start.")
    over = studied("classic", "1 4 2 5 3", given="1 4 2 5 3")
    assert over.summary()[1] == "The game was over before it began."


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_the_slips_are_just_the_moves_that_change_the_value(board):
    for seed in range(150):
        game = random_game(board, seed)
        review, slips = studied(board, str(game)), []
        for ply, (here, move) in enumerate(zip(game.positions(), game.moves, strict=False)):
            score = scores(board, here.cells, here.turn)
            values = {cell: verdict(score[cell])[0] for cell in score}
            best = verdict(max(score.values()))[0]
            if values[move] != best:
                slips.append(ply)
                assert set(review.slips[ply].better) == {c for c in values if values[c] == best}
        assert sorted(review.slips) == slips
        assert review.deciding == (review.slips[slips[-1]] if slips else None)


def test_the_move_that_repeats_a_won_game_into_a_draw_decides_it():
    review = studied("vanishing", "2 7 5 8 9 1 3 6 7 2 4 9 5 1 8 6 7 2 4 9 5 1 8 6 7 2 4 9 5")
    assert review.summary()[0] == "Move 29 decided it: you let a win go with the centre."


def test_a_win_put_off_until_the_rival_can_repeat_is_let_go():
    review = studied("vanishing", "2 5 1 3 7 4 8 9 " * 2 + "2 5 1 3 7 4")
    assert review.summary()[0] == "Move 17 decided it: you let a win go with the top edge."


def test_it_can_be_read_before_the_study_is_done():
    review = Review(seating(), BOARDS["classic"].game("1 4 2 5 3"))
    assert review.summary()[0] == "Looking back over the game..."
    assert review.comment(0)[1] == "Still looking..."


def test_a_game_that_stopped_early_has_no_deciding_move():
    assert studied("classic", "1 2").summary()[0] == "No move decided it."


def test_the_command_line_reads_a_copied_game():
    text = studied("misere", "1 4 2 5 3", first="O").as_text()
    assert text == '"1 4 2 5 3" --board misere --first O'
    assert answer("analyze", *shlex.split(text))["result"] == "X"
