"""Every sentence of Ultimate's review and hints, checked against the rules and a deeper proof."""

import re
from collections import Counter
from functools import cache
from itertools import count
from random import Random

import pytest
from playing import position, random_game, seating
from reference import RIVAL, completing

from game.boards import BOARDS, Board
from game.coach.adviser import Reason
from game.coach.findings import TurningPoint
from game.coach.review import Review
from game.engine.analysis import Forecast
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.engine.ultimate.proof import Proof

ULTIMATE = BOARDS["ultimate"]
PLACES = (
    *("top left", "top", "top right"),
    *("left", "centre", "right"),
    *("bottom left", "bottom", "bottom right"),
)

# X is lost some moves before the end, and every move at its last turn loses.
LOST_EARLY = (
    "5.5 5.1 1.7 7.4 4.7 7.6 6.7 7.5 5.8 8.1 1.3 3.1 1.5 5.2 2.6 6.2 2.8 8.8 8.4 4.4 4.9 9.4 4.8 "
    "8.9 9.9 9.6 6.6 6.8 8.5 5.3 3.3 3.9 9.3 3.5"
)


@cache
def true_winner(here):
    """By a proof that is given all the time that it needs."""
    if here.outcome:
        return here.outcome.winner
    proof = Proof(here)
    verdict = next((proof.verdict for _ in proof.work() if proof.verdict), None) or proof.verdict
    return verdict.winner(here.turn)


@cache
def blockers_game(seed):
    game, chance = ULTIMATE.game(), Chance(Random(seed))
    here = game.position
    while not here.outcome:
        move = finish(ULTIMATE.opponent("blocker").strategy(here, chance))
        game, here = game.then(move), here.play(move)
    return game


@pytest.fixture
def slice_takes(monkeypatch):
    """Sets how many seconds the search's clock says that each slice of work took."""
    monkeypatch.setattr("game.coach.review.SECONDS_A_MOVE", 0.003)

    def set_clock(seconds):
        monkeypatch.setattr("game.engine.budget.perf_counter", count(0, seconds).__next__)

    set_clock(0.001)
    return set_clock


def studied(game, plies):
    given = str(game.upto(len(game.moves) - plies))
    review = Review(seating("ultimate", "human", given=given), game)
    finish(review.study())
    return review


def words_of(review):
    return [review.summary(), *map(review.comment, range(review.first, len(review.game.moves)))]


def check_sentences(review, ply, text):
    """Check what two sentences say of one move, and return the claims that they made."""
    before, after = review.positions[ply : ply + 2]
    me, rival, end = before.turn, RIVAL[before.turn], review.positions[-1].outcome.winner
    slip = review.slips.get(ply)
    better = [before.play(move) for move in slip.better] if slip else []
    claims = {
        "decided it": lambda: (
            true_winner(better[0]) != end
            and all(true_winner(later) == end for later in review.positions[ply + 1 :])
        ),
        "missed a win in one": lambda: not (after.outcome and after.outcome.winner),
        "missed a forced win": lambda: true_winner(before) == me,
        "missed a win by": lambda: true_winner(better[0]) == me != end,
        "have forced a win": lambda: all(true_winner(each) == me for each in better),
        "missed a block": lambda: set(after.winning_moves()) & set(before.moves()),
        f"let {rival} win at once": lambda: after.winning_moves(),
        f"let {rival} force a win": lambda: true_winner(after) == rival,
        "let a win go": lambda: true_winner(after) is None and true_winner(better[0]) == me,
        "won at once": lambda: all(each.outcome.winner == me for each in better),
        "kept the win": lambda: all(true_winner(each) == me for each in better),
        "held the draw": lambda: all(true_winner(each) is None for each in better),
        "held out longer": lambda: (
            after.winning_moves() and not any(each.winning_moves() for each in better)
        ),
        "slip loses": lambda: true_winner(after) == rival,
        "slip draws": lambda: true_winner(after) is None,
        "is an estimate": lambda: (
            review.forecast(ply + 1).seen_by(me) != review.forecast(ply).seen_by(me)
        ),
    }
    made = [claim for claim in claims if claim in text]
    assert bool(made) == (ply in review.marked), text
    for claim in made:
        assert claims[claim](), (str(review.game), text)
    return made


def check(review):
    """Check the chart and every sentence, and return the claims that were made."""
    claims = []
    for ply in range(review.first, len(review.game.moves)):
        forecast = review.forecast(ply)
        assert max(forecast) < 1 or forecast == Forecast.certain(true_winner(review.positions[ply]))
        claims += check_sentences(review, ply, " ".join(review.comment(ply)))
        here, (_, preferred, proven) = review.positions[ply], review.assessment(ply)
        assert review.assessment(ply).analysis.forecast == forecast
        assert not proven or true_winner(here.play(preferred)) == true_winner(here)
    summary = " ".join(review.summary())
    if review.deciding:
        assert f"move {review.deciding.ply + 1}" in summary.lower()
        assert review.deciding.ply in review.marked
        claims += check_sentences(review, review.deciding.ply, summary.replace("have decided", ""))
    if "Nobody slipped" in summary or "from the start" in summary:
        assert len(set(map(true_winner, review.positions[review.first :]))) == 1
    assert max(len(sentence) for pair in words_of(review) for sentence in pair) <= 70
    return claims


def test_every_claim_of_a_review_is_borne_out_by_a_deeper_proof(slice_takes):
    games = [random_game("ultimate", seed) for seed in range(4)]
    games += [blockers_game(seed) for seed in range(6)]
    claims = Counter(claim for game in games for claim in check(studied(game, 10)))
    assert len(claims) >= 7, claims


def test_a_move_that_is_only_unproven_is_not_called_safe(slice_takes, monkeypatch):
    monkeypatch.setattr("game.coach.review.SECONDS_A_MOVE", 0.015)
    review = studied(ULTIMATE.game(LOST_EARLY), 24)
    check(review)
    assert isinstance(review.deciding, TurningPoint)
    assert review.summary()[0].startswith("By the forecast, which is an estimate, the game turned")
    assert review.forecast(32) == Forecast.certain("O")
    assert not any(slip.costly for slip in review.slips.values())
    assert review.comment(32)[0] == "Move 33 was a slip: X let O win at once."


def test_a_move_is_named_before_any_long_search(slice_takes, monkeypatch):
    budgets, analyse = [], Board.analyse
    monkeypatch.setattr(Board, "analyse", lambda *call: budgets.append(call[-1]) or analyse(*call))
    game = ULTIMATE.game(LOST_EARLY)
    review = Review(seating("ultimate", "human", given=str(game.upto(20))), game)
    while review.deciding is None:
        review.advance(0)
    assert review.summary()[0].startswith("By the forecast so far, the game turned")
    assert max(budgets) == 0.003 and budgets.count(0) >= 10


def test_a_slow_computer_gives_the_same_review_and_a_stalled_one_a_true_one(slice_takes):
    def all_of(review):
        return words_of(review), review.analyses

    game = blockers_game(0)
    usual = all_of(studied(game, 10))
    slice_takes(0.0025)
    assert all_of(studied(game, 10)) == usual
    slice_takes(1)
    stalled = studied(game, 10)
    assert all_of(stalled) != usual
    check(stalled)


def test_a_cell_is_named_by_its_place():
    here = position("ultimate")
    assert here.in_words([here.read_move("5.1")]) == "the top left of the centre board"
    assert here.in_words([here.read_move("9.4")]) == "the left of the bottom right board"


def takes_a_board(here):
    return any(
        here.play(move).boards.count(here.turn) > here.boards.count(here.turn)
        for move in here.moves()
    )


def boards_open_to(here):
    return {move // 9 for move in here.moves()}


def check_hint(here, move, text):
    me, rival, after = here.turn, RIVAL[here.turn], here.play(move)
    board, cell = divmod(move, 9)
    replies = [after.play(reply) for reply in after.moves()]
    others = [here.play(each) for each in here.moves() if each != move]
    claims = {
        "wins the game": lambda: after.outcome.winner == me,
        "is your only move": lambda: not others,
        f"wins the {PLACES[board]} board": lambda: after.boards[board] == me,
        f"keeps {rival} from winning at once": lambda: (
            not after.winning_moves() and any(each.winning_moves() for each in others)
        ),
        f"blocks {rival} in this board": lambda: cell in completing(here.small(board), rival),
        f"lets you win a board whatever {rival} does": lambda: all(map(takes_a_board, replies)),
        f"leaves you a free move whatever {rival} does": lambda: all(
            len(boards_open_to(reply)) > 1 for reply in replies
        ),
        "puts you one mark from winning this board": lambda: completing(after.small(board), me),
        f"sends {rival} to a board where it can take nothing": lambda: (
            len(boards_open_to(after)) == 1 and not takes_a_board(after)
        ),
        f"gives {rival} no free move": lambda: len(boards_open_to(after)) == 1,
        f"sends {rival} to an empty board": lambda: after.small(after.target) == "." * 9,
        "looks best, though it is not proven": lambda: True,
        "forces a win": lambda: true_winner(after) == me,
        "keeps the draw": lambda: true_winner(after) is None,
        "holds out longest": lambda: true_winner(here) == rival,
        "is your only hope": lambda: all(true_winner(each) == rival for each in others),
    }
    for claim in re.fullmatch(r"The starred move (.*)\.", text)[1].split(", and "):
        assert claims[claim](), (here, text)
    assert len(text) <= 90


def test_every_hint_is_true_and_nearly_all_give_a_reason():
    given = Counter()
    for seed in (0, 2):
        for here in blockers_game(seed).positions()[:-1]:
            move, tactic, text = ULTIMATE.adviser.hint(finish(ULTIMATE.analyse(here, 0.003)))
            check_hint(here, move, text)
            given[tactic] += 1
    assert len(given) >= 10, given
    without_tactic = given.keys() & set(Reason) - {Reason.WINS, Reason.FORCED}
    assert sum(given[reason] for reason in without_tactic) < 0.1 * given.total()
