"""Threats, hints and reviews on the larger grids, checked against counting by hand."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import lines_by_hand
import pytest
from lines_by_hand import DIRECTIONS, GRIDS, crowded_game
from playing import analysis, seating
from reference import RIVAL

from game.boards import board_named
from game.coach.adviser import Reason
from game.coach.line_adviser import LineAdviser, LineTactic
from game.coach.line_threats import threats_on
from game.coach.review import Review
from game.coach.slips import Fault
from game.coach.verdicts import best_play, label, verdict_in_words
from game.engine.analysis import Analysis, MoveAnalysis, OutcomeCounts, Verdict
from game.engine.thinking import finish
from game.match import Setup

ADVISER = LineAdviser()
NUMBERS = ["none", "one", "two", "three", "four", "five"]


class Paper(lines_by_hand.Paper):
    def gained(self, cell, side, direction):
        """Most lanes have too few marks for two more to make a line, and need no trying."""
        lane = self.walk(cell, direction, range(1 - self.run, self.run))
        enough = [*map(self.at.get, lane)].count(side) >= self.run - 2
        return super().gained(cell, side, direction) if enough else set()


def at(name, moves=""):
    return board_named(name).game(moves).position


@cache
def positions(name, games):
    return [here for seed in range(games) for here in crowded_game(name, seed).positions()[:-1]]


def advising(here, move, own=None, others=None, verdict=None):
    """An analysis that ranks this move first, and has proven just what is given."""
    moves = tuple(MoveAnalysis(each, own if each == move else others) for each in here.moves())
    return Analysis(here, OutcomeCounts(1), False, verdict, moves, (move,))


@pytest.mark.parametrize(
    ("row", "seen"),
    [
        ("....XXX....", [("....XXX....", "...*...*...", False)]),
        ("..O.XXX....", [("....XXX....", ".......*...", False)]),
        ("...XX.X....", [("...XX.X....", ".....*.....", False)]),
        ("..X.X.X.X..", [("..X.X.X.X..", ".....*.....", False)]),
        ("...XXXX....", [("...XXXX....", "..*....*...", True)]),
        ("..#XXXX....", [("...XXXX....", ".......*...", True)]),
        ("..XXX.X....", [("..XXX.X....", ".....*.....", True)]),
        ("..X.XXX.X..", [("..X.XXX.X..", "...*...*...", True)]),
        ("..O.XXX.#..", []),
        ("XXX........", []),
    ],
)
def test_each_visible_threat_is_listed_once(row, seen):
    def drawn(cells, sign):
        return "".join(sign if cell in cells else "." for cell in range(11))

    here = replace(at("11x3:5"), cells=row + "." * 22)
    found = [(drawn(t.marks, "X"), drawn(t.gaps, "*"), t.urgent) for t in threats_on(here)]
    assert found == seen


@pytest.mark.parametrize("name", GRIDS)
def test_threats_and_forks_are_those_found_by_hand(name):
    for here in positions(name, 2)[::3]:
        paper = Paper(here)
        for side in "XO":
            own = [threat for threat in threats_on(here) if threat.side == side]
            assert all(here.cells[mark] == side for threat in own for mark in threat.marks)
            wins = paper.wins(side)
            assert {gap for threat in own if threat.urgent for gap in threat.gaps} == wins
            if not wins and paper.run > 3:
                openings = sorted(cell for cell, _ in paper.openings(side))
                assert sorted(gap for threat in own for gap in threat.gaps) == openings
        if not paper.wins(here.turn):
            to_block = paper.wins(RIVAL[here.turn])
            assert set(ADVISER.forks(here)) == {
                cell for cell in paper.forks(here.turn) if to_block <= {cell}
            }


def new_threats(paper, move, side):
    """How many winning cells a move adds, and in how many other lanes it nears an open four."""
    wins, threes = set(), 0
    for direction in DIRECTIONS:
        gained = paper.gained(move, side, direction)
        paper.put(move, side)
        near = paper.near(move, direction)
        opens = any(len(paper.gained(cell, side, direction)) >= 2 for cell in near)
        paper.put(move, ".")
        wins |= gained
        threes += opens and not gained
    return len(wins), threes


def is_true(tactic, text, here, move):
    paper, after = Paper(here), Paper(here.play(move))
    me, rival, run = here.turn, RIVAL[here.turn], here.grid.run

    def begun(side):
        lanes = (paper.lines_through(move, direction) for direction in DIRECTIONS)
        return NUMBERS[sum({side, "."} in lines for lines in lanes)]

    def room(cell):
        lines = (line for each in DIRECTIONS for line in paper.lines_through(cell, each))
        return sum(line <= {me, "."} for line in lines)

    def in_a_row(side, direction):
        marks = paper.row_through(move, side, direction)
        return len(marks) >= run - 1 and not marks[0] < move < marks[-1]

    def open_four(direction):
        unbroken = len(paper.row_through(move, me, direction)) == run - 2
        ends = [end for end in after.near(move, direction) if after.completes(end, me, direction)]
        return unbroken and len(ends) == 2

    three, four = NUMBERS[run - 2], NUMBERS[run - 1]
    match tactic:
        case Reason.WINS:
            return move in paper.wins(me)
        case Reason.FORCED:
            return paper.free() == [move]
        case LineTactic.BLOCKS_FOUR:
            return f"{four} in a row" in text and any(in_a_row(rival, d) for d in DIRECTIONS)
        case LineTactic.BLOCKS_GAP:
            return move in paper.wins(rival)
        case LineTactic.OPEN_FOUR:
            return f"open {four}" in text and any(map(open_four, DIRECTIONS))
        case LineTactic.TWO_THREATS:
            return sum(new_threats(paper, move, me)) >= 2
        case LineTactic.BLOCKS_THREE:
            lanes = [
                {way for cell, way in each.openings(rival) if cell in paper.near(move, way)}
                for each in (paper, after)
            ]
            return f"open {three}" in text and lanes[0] - lanes[1]
        case LineTactic.THREATENS_WIN:
            return after.wins(me)
        case LineTactic.STOPS_FORK:
            return paper.forks(rival) and not after.forks(rival)
        case LineTactic.OPEN_THREE:
            return f"open {three}" in text and after.openings(me) - paper.openings(me)
        case LineTactic.TAKES_CROSSING:
            return sum(new_threats(paper, move, rival)) >= 2
        case LineTactic.BUILDS_AND_CUTS:
            return f"to {begun(me)} of your lines and cuts {begun(rival)} of" in text
        case LineTactic.BUILDS:
            return f"to {begun(me)} of" in text and begun(rival) == "none"
        case LineTactic.CUTS:
            return f"cuts {begun(rival)} of" in text and begun(me) == "none"
        case LineTactic.MOST_ROOM:
            return 0 < room(move) == max(map(room, paper.free()))
    return begun(me) == begun(rival) == "none"


def test_a_hint_does_what_it_says_whichever_move_is_advised():
    given, rng = set(), Random(0)
    for name in GRIDS:
        for here in positions(name, 3):
            gaps = [gap for threat in threats_on(here) for gap in threat.gaps]
            tried = rng.sample(here.moves(), min(3, len(here.moves()))) + gaps[:2]
            for move in here.winning_moves()[:1] or tried:
                _, tactic, text = ADVISER.hint(advising(here, move))
                if tactic is Reason.TOO_LATE:
                    assert all(here.after(each).winning_moves() for each in here.moves())
                    continue
                assert text.startswith(f"{here.move_name(move)} ")
                assert is_true(tactic, text, here, move), f"{text}\n{here}"
                given.add(tactic)
    assert given >= {*LineTactic, Reason.WINS, Reason.UNPROVEN}


@pytest.mark.parametrize(
    ("name", "moves", "text"),
    [
        ("five", "h8 a1 i8 a2 j8 a3 k8 g8", "l8 wins the game."),
        ("five", "h8 g8 i8 a1 j8 a3 k8", "l8 blocks four in a row, and is your only hope."),
        ("five", "h8 a1 i8 o1 j8 a15", "[gk]8 makes an open four, and forces a win."),
        ("five", "h8 a1 i8 o1 j8", "[gk]8 blocks an open three.*"),
        ("9x9:4", "e5 a1 f5 i9", "[dg]5 makes an open three, and forces a win."),
        ("3x3:3", "a3 b2 c1 b1 b3 c3 a1 a2", "c2 is your only move."),
    ],
)
def test_a_hint_in_words(name, moves, text):
    assert re.fullmatch(
        text, ADVISER.hint(finish(board_named(name).analyse(at(name, moves), 0.05))).text
    )


@pytest.mark.parametrize(
    ("own", "others", "verdict", "ending"),
    [
        (None, None, None, "."),
        (None, Verdict("loss"), None, ", and is your only hope."),
        (Verdict("win"), None, Verdict("win"), ", and forces a win."),
        (Verdict("draw"), Verdict("loss"), Verdict("draw"), ", and keeps the draw."),
        (Verdict("loss", 6), Verdict("loss", 4), Verdict("loss", 6), ", and holds out longest."),
        (Verdict("loss", 6), Verdict("loss"), Verdict("loss"), ", but loses to best play."),
        (Verdict("loss"), Verdict("loss"), Verdict("loss"), ", but loses to best play."),
    ],
)
def test_a_hint_claims_only_what_is_proven(own, others, verdict, ending):
    here = at("five", "h8 a1 i8 o1 j8")
    advice = ADVISER.hint(advising(here, here.read_move("g8"), own, others, verdict))
    assert advice.text == f"g8 blocks an open three{ending}"


def test_a_result_of_unknown_length_is_given_no_distance():
    win, loss = Verdict("win"), Verdict("loss")
    assert (label(win), label(loss)) == ("Win", "Lose")
    assert (verdict_in_words(win, "X"), verdict_in_words(loss, "X")) == ("X wins", "O wins")
    found = advising(at("five"), 0, verdict=win)
    assert best_play(seating("five"), found) == "With best play: you win"


def test_a_slip_that_needs_no_search_is_what_it_is_called():
    named = set()
    for name, seed in [(name, seed) for name in GRIDS for seed in range(3)]:
        game = crowded_game(name, seed)
        for here, move in zip(game.positions(), game.moves, strict=False):
            slip = ADVISER.find_slip(advising(here, move), move, {})
            if slip is None:
                continue
            me, rival, paper = here.turn, RIVAL[here.turn], Paper(here)
            after, instead = Paper(here.play(move)), [Paper(here.play(m)) for m in slip.better]
            assert 1 <= len(slip.better) <= 3 and move not in slip.better and not slip.costly
            if slip.fault is Fault.MISSED_BLOCK:
                assert after.wins(rival) and not any(each.wins(rival) for each in instead)
            elif slip.fault is Fault.MISSED_FORK:
                assert len(after.wins(me)) < 2 or after.wins(rival)
                assert all(len(each.wins(me)) >= 2 and not each.wins(rival) for each in instead)
            else:
                assert any(after.wins(me) <= {cell} for cell in after.forks(rival))
                for each in instead:
                    assert not any(each.wins(me) <= {cell} for cell in each.forks(rival))
                assert slip.fault is Fault.ALLOWED_FORK or paper.openings(rival)
            named.add(slip.fault)
    assert named == {Fault.MISSED_BLOCK, Fault.MISSED_FORK, Fault.LEFT_THREE, Fault.ALLOWED_FORK}


def review_of(name, moves):
    board = board_named(name)
    return Review(
        Setup.against(board, board.opponent("human"), "X", board.game()), board.game(moves)
    )


def test_the_summary_comes_before_the_early_moves_are_studied():
    review = review_of("five", "a15 o15 c15 m15 h8 h9 i8 i9 j8 a1 k8 l8 g8")
    while review.deciding is None:
        review.advance(0)
    assert 5 not in review.analyses
    assert review.deciding.ply == 9
    assert "a1 left an open three unblocked" in " ".join(review.summary())
    assert {review.positions[9].move_name(move) for move in review.slips[9].better} <= {"g8", "k8"}


def test_a_proven_slip_decides_a_game_on_a_small_grid():
    review = review_of("4x4:4", "a1 a4 b1 b4 c1 c4 d1")
    finish(review.study())
    assert review.summary() == (
        "Move 6 decided it: c4 missed a block.",
        "d1 would have held the draw.",
    )


def test_a_game_that_was_won_from_the_start_is_summed_up_so():
    review = review_of("4x3:3", "b2 a1 c2 a2 d2")
    finish(review.study())
    assert review.summary()[0] == "X had a forced win from the start."


def test_a_missed_win_is_named_and_no_move_of_the_lost_game_is_blamed(monkeypatch):
    monkeypatch.setattr("game.coach.review.SECONDS_A_MOVE", 0.02)
    moves = (
        "h8 i9 i7 g9 j7 k7 j8 i8 h6 g5 j9 j6 j10 j11 l10 k9 i10 k10 k8 l7 l9 i6 l12 l11 h5 h4 i5 "
        "g7 g6 i4 j5 e7 d8 f8 h10 h11 k11 f6 i3 f7 f10 g10 g11 f5 f9 f4"
    )
    game = board_named("five").game(moves)
    review = Review(seating("five", "human", given=str(game.upto(20))), game)
    finish(review.study())
    assert review.summary()[0] == "Move 21 missed a win by h5."
    assert review.deciding == review.slips[20]
    assert review.comment(20) == review.summary()


def test_a_hint_says_so_when_nothing_stops_an_open_four():
    hint = ADVISER.hint(analysis("five", "h8 f7 g9 g7 i9 h7 a1 i7"))
    assert hint.text == "Nothing stops both ends: your rival wins at e7 or j7."


def test_on_an_empty_five_the_best_moves_are_in_the_centre():
    found = analysis("five")
    assert {found.position.move_name(move) for move in found.ranking} <= {
        "h8",
        "h9",
        "h7",
        "g8",
        "i8",
    }
