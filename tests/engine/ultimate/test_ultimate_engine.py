"""The fast engine of Ultimate, held to the plain rules and to plain minimax."""

from functools import cache, partial
from itertools import count, islice, takewhile
from math import inf
from random import Random

import pytest

from game.boards import BOARDS
from game.engine import budget, playouts
from game.engine.analysis import Analysis, Forecast, OutcomeCounts, Verdict
from game.engine.opponents import safest_moves
from game.engine.strategy import Chance, Strategy
from game.engine.thinking import finish
from game.engine.transposition import SMALL_TABLE
from game.engine.ultimate import analyser, players
from game.engine.ultimate.evaluation import WINNING, best_leaf, leaf_score, prospects, rated_moves
from game.engine.ultimate.playouts import random_games
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import NEVER, build
from game.engine.ultimate.view import key_of, make_move, marks_needed, views_of
from game.rules.grid import EMPTY
from game.rules.position import MARKS
from game.rules.ultimate import Ultimate

UNHURRIED = 3600.0  # a test that allows this long passes only if the engine stops by itself

STRATEGIES: dict[str, Strategy] = {
    "blocker": players.take_small_boards,
    "planner": players.planner,
    "master": partial(players.master, seconds=0.01),
    "master without time": partial(players.master, seconds=0.0),
}
every_strategy = pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)


@pytest.fixture(autouse=True)
def table() -> None:
    list(build())


@cache
def random_game(seed: int) -> list[Ultimate]:
    """The unfinished positions of a random game."""
    rng, positions = Random(seed), [Ultimate()]
    while not (position := positions[-1]).outcome:
        positions.append(position.after(rng.choice(position.moves())))
    return positions[:-1]


def playable_cells(position: Ultimate) -> int:
    open_boards = [board for board in range(9) if position.boards[board] == EMPTY]
    return sum(position.small(board).count(EMPTY) for board in open_boards)


@cache
def endings(cells: int = 9) -> list[Ultimate]:
    """From each of many games, the first position with so few cells left."""
    ends = (
        list(takewhile(lambda p: playable_cells(p) <= cells, reversed(random_game(seed))))
        for seed in range(250)
    )
    return [end[-1] for end in ends if end]


@cache
def children(position: Ultimate) -> dict[int, Ultimate]:
    """The position after each move. A board that closes is wiped, as its marks no longer matter."""
    found = {}
    for move in position.moves():
        child, board = position.after(move), move // 9
        if child.boards[board] != EMPTY:
            cells = child.cells[: 9 * board] + EMPTY * 9 + child.cells[9 * board + 9 :]
            child = Ultimate(child.turn, cells, child.boards, child.target)
        found[move] = child
    return found


@cache
def minimax(position: Ultimate) -> Verdict:
    if outcome := position.outcome:
        return Verdict.of(outcome, position.turn)
    if any(child.outcome and child.outcome.winner for child in children(position).values()):
        return Verdict("win", 1)  # no other move can do better
    return max((true_verdict(position, move) for move in children(position)), key=Verdict.merit)


def true_verdict(position: Ultimate, move: int) -> Verdict:
    return minimax(children(position)[move]).backed_up()


@cache
def random_odds(position: Ultimate) -> tuple[float, ...]:
    if outcome := position.outcome:
        return OutcomeCounts.of(outcome)
    odds = [random_odds(child) for child in children(position).values()]
    return tuple(sum(shares) / len(odds) for shares in zip(*odds, strict=True))


def in_first_board(cells: str) -> Ultimate:
    return Ultimate("X", cells + EMPTY * 72, target=0)


def check_analysis(analysis: Analysis, position: Ultimate) -> None:
    assert analysis.position == position
    assert not analysis.exact
    assert analysis.games.total > 0
    assert [entry.move for entry in analysis.moves] == position.moves()
    assert 1 <= len(set(analysis.ranking)) == len(analysis.ranking) <= 3
    assert set(analysis.ranking) <= set(position.moves())
    assert analysis.estimate and min(analysis.estimate) >= 0.01
    assert sum(analysis.estimate) == pytest.approx(1)
    first = analysis.about(analysis.ranking[0]).verdict
    if analysis.verdict:
        assert first == analysis.verdict
        assert analysis.forecast == Forecast.certain(analysis.verdict.winner(position.turn))
    else:
        assert first is None or first.value != "loss"


def test_the_endings_cover_every_result_and_long_distances() -> None:
    verdicts = [minimax(position) for position in endings()]
    assert len(verdicts) >= 80
    assert {verdict.value for verdict in verdicts} == {"win", "draw", "loss"}
    assert max(verdict.plies or 0 for verdict in verdicts) >= 6


def test_fast_moves_agree_with_the_rules() -> None:
    for position in (position for seed in range(12) for position in random_game(seed)):
        mine, theirs, target = views_of(position)
        rated = rated_moves(mine, target, prospects(mine), prospects(theirs))
        assert sorted(move for _, move, _, _ in rated) == position.moves()
        for rating, move, my_next, their_next in rated:
            after = position.after(move)
            maker, rival = mine.copy(), theirs.copy()
            sent_to = make_move(maker, rival, move)
            assert (rival, maker, sent_to) == views_of(after)
            assert abs(my_next - prospects(maker)) + abs(their_next - prospects(rival)) < 1e-9
            won = after.outcome is not None and after.outcome.winner is not None
            assert (rating == WINNING) == (marks_needed(maker) == 0) == won
            if after.outcome and not won:
                assert min(marks_needed(maker), marks_needed(rival)) >= NEVER


def test_the_best_leaf_is_the_best_of_the_rated_moves() -> None:
    for position in (position for seed in range(12) for position in random_game(seed)):
        mine, theirs, target = views_of(position)
        here = (mine, target, prospects(mine), prospects(theirs))
        best = max(leaf_score(mine, move, rating) for rating, move, _, _ in rated_moves(*here))
        assert best_leaf(*here, -inf, inf) == pytest.approx(best)
        if best != WINNING:
            assert best - 0.1 <= best_leaf(*here, -inf, best - 0.1) <= best + 1e-9
            assert best - 1e-9 <= best_leaf(*here, best + 0.1, inf) <= best + 0.1


def test_keys_tell_positions_apart() -> None:
    seen: dict[int, object] = {}
    for position in (position for seed in range(30) for position in random_game(seed)):
        mine, _, target = views_of(position)
        assert seen.setdefault(key_of(mine, target), (mine, target)) == (mine, target)


def test_playouts_approach_the_true_odds_of_random_play() -> None:
    for position in endings()[:25]:
        *_, games = islice(random_games(position, Random(1)), 1500)
        assert games.total == 1500
        for number, share in zip(games, random_odds(position), strict=True):
            assert number / 1500 == pytest.approx(share, abs=0.05 if share else 0)


@pytest.mark.parametrize("table_size", [SMALL_TABLE, 7], ids=["ample table", "crowded table"])
def test_proofs_equal_minimax_at_every_step(table_size: int) -> None:
    for position in endings():
        proof = Proof(position, table_size)
        for _ in proof.work():
            assert proof.verdict in (None, minimax(position))
        assert proof.verdicts == {move: true_verdict(position, move) for move in position.moves()}
        assert proof.verdict == minimax(position)


def test_search_and_proof_agree_on_endings_too_long_for_minimax() -> None:
    for position in endings(15)[:30]:
        search, proof = Search(position), Proof(position)
        list(search.deepen())
        list(proof.work())
        assert proof.verdict
        assert search.decided == (proof.verdict.value != "draw")
        assert {proof.verdicts[move].value for move in search.best} == {proof.verdict.value}


def test_master_plays_endings_perfectly() -> None:
    for position in endings():
        move = finish(players.master(position, Chance(Random(0)), UNHURRIED))
        assert true_verdict(position, move).value == minimax(position).value


def test_master_takes_the_fastest_win_and_the_slowest_loss() -> None:
    for position in endings():
        move = finish(players.master(position, Chance(Random(0)), UNHURRIED, UNHURRIED))
        assert true_verdict(position, move) == minimax(position)


def test_master_does_not_think_about_an_only_move() -> None:
    assert list(players.master(in_first_board("XOXXOOOX."), Chance(), UNHURRIED)) == [8]


@every_strategy
def test_moves_are_legal(strategy: Strategy) -> None:
    for position in random_game(3):
        assert finish(strategy(position, Chance(Random(0)))) in position.moves()


@every_strategy
def test_a_win_is_taken(strategy: Strategy) -> None:
    lasts = [random_game(seed)[-1] for seed in range(30)]
    winnable = [position for position in lasts if position.winning_moves()]
    assert winnable
    for position in winnable:
        assert finish(strategy(position, Chance(Random(0)))) in position.winning_moves()


@pytest.mark.parametrize("strategy", [players.take_small_boards, players.planner])
def test_no_win_is_given_away_at_once(strategy: Strategy) -> None:
    for position in endings(15):
        assert finish(strategy(position, Chance(Random(0)))) in safest_moves(position)


@pytest.mark.parametrize(
    ("cells", "choices"),
    [
        ("XX.OO....", {2}),  # takes rather than blocks
        ("X..OO...X", {5}),  # blocks
        ("XX.XOO.O.", {2, 6}),  # either way of taking
        ("X...O....", {1, 2, 3, 5, 6, 7, 8}),
    ],
)
def test_blocker_takes_then_blocks_small_boards(cells: str, choices: set[int]) -> None:
    chance = Chance(Random(0), vary=False)
    assert {
        finish(players.take_small_boards(in_first_board(cells), chance)) for _ in range(60)
    } == choices


def test_planner_depends_on_its_chance_alone() -> None:
    def choices() -> list[int]:
        chance = Chance(Random(5))
        return [finish(players.planner(position, chance)) for position in random_game(4)]

    assert choices() == choices()


def test_ties_go_by_chance_or_to_the_highest_cell() -> None:
    position = Ultimate().play(40)  # the four corners are alike, and so are the four edges
    varied = {finish(players.planner(position, Chance(Random(seed)))) for seed in range(30)}
    assert len(varied) == 4
    assert finish(players.planner(position, Chance(vary=False))) == max(varied)


@pytest.mark.parametrize("seconds", [0.0, 0.001, 0.03])
def test_every_analysis_is_well_formed(seconds: float) -> None:
    for position in random_game(6)[::-3]:
        answers = [answer for answer in analyser.analyse(position, Random(0), seconds) if answer]
        totals = [answer.games.total for answer in answers]
        assert totals and totals == sorted(totals)
        for answer in answers:
            check_analysis(answer, position)


def test_analysis_proves_every_move_of_an_ending_and_stops(monkeypatch: pytest.MonkeyPatch) -> None:
    assert analysed(endings()[0], UNHURRIED).games.total == 3000
    monkeypatch.setattr(playouts, "_MOST_GAMES", 10)  # the rest of the test is about proofs
    for position in endings()[:40]:
        analysis = finish(analyser.analyse(position, Random(0), UNHURRIED))
        check_analysis(analysis, position)
        assert analysis.verdict == minimax(position)
        for entry in analysis.moves:
            assert entry.verdict == true_verdict(position, entry.move)


def test_analysis_claims_nothing_about_the_opening() -> None:
    analysis = finish(analyser.analyse(Ultimate(), Random(0), 0.05))
    assert analysis.verdict is None
    assert not any(entry.verdict for entry in analysis.moves)


def test_dropped_thinking_leaves_no_trace() -> None:
    position = random_game(8)[20]
    before = finish(players.planner(position, Chance(vary=False)))
    list(islice(players.master(position, Chance(), UNHURRIED), 5))
    list(islice(analyser.analyse(position, Random(0), UNHURRIED), 5))
    assert finish(players.planner(position, Chance(vary=False))) == before


def slow_the_clock(monkeypatch: pytest.MonkeyPatch, times: float) -> None:
    """Make every slice of work seem to take this many times as long as usual."""
    readings = count(step=times / 1000)
    monkeypatch.setattr(budget, "perf_counter", lambda: next(readings))


def analysed(position: Ultimate, seconds: float) -> Analysis:
    return finish(BOARDS["ultimate"].analyse(position, seconds))


def test_a_slow_computer_gives_the_same_analyses_and_moves(monkeypatch: pytest.MonkeyPatch) -> None:
    def thoughts(slowness: float) -> list[object]:
        slow_the_clock(monkeypatch, slowness)
        chance = Chance(Random(1))
        return [
            (analysed(position, 0.07), finish(players.master(position, chance, 0.07)))
            for position in random_game(2)[5::20]
        ]

    assert thoughts(0.5) == thoughts(2.9)


def test_the_clock_cuts_an_analysis_short_but_not_its_forecast(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    position = random_game(2)[10]
    usual = analysed(position, 0)
    slow_the_clock(monkeypatch, 10**6)
    hurried = analysed(position, UNHURRIED)
    check_analysis(hurried, position)
    assert hurried.forecast == usual.forecast
    assert finish(players.master(position, Chance(), UNHURRIED)) in position.moves()


def test_the_least_analysis_takes_a_win_and_allows_none() -> None:
    lasts = [position for seed in range(25) for position in random_game(seed)[-3:]]
    assert sum(bool(position.winning_moves()) for position in lasts) >= 10
    assert sum(safest_moves(position) != position.moves() for position in lasts) >= 30
    for position in lasts:
        allowed = position.winning_moves() or safest_moves(position)
        assert analysed(position, 0).ranking[0] in allowed
        assert finish(players.master(position, Chance(Random(0)), 0, 0)) in allowed


def test_a_short_analysis_still_searches() -> None:
    position = BOARDS["ultimate"].game("9.9 9.2").position
    assert analysed(position, 0.02).ranking[0] != position.moves()[-1]


def test_every_answer_has_the_same_estimate_on_any_budget() -> None:
    for position in random_game(9)[::12]:
        answers = [
            answer
            for seconds, wanted in ((0, None), (0.06, None), (1.1, 1))  # 1.1 gets the large table
            for answer in islice(
                filter(None, BOARDS["ultimate"].analyse(position, seconds)), wanted
            )
        ]
        assert len({answer.estimate for answer in answers}) == 1


def test_the_forecast_favours_the_side_that_is_ahead() -> None:
    for mark in MARKS:
        cells = (mark * 3 + EMPTY * 6) + EMPTY * 27 + (mark * 3 + EMPTY * 6) + EMPTY * 36
        for turn in MARKS:
            position = Ultimate(turn, cells, f"{mark}...{mark}....", target=1)
            assert analysed(position, 0).forecast.seen_by(mark)[0] > 0.7


def test_a_draw_that_the_search_cannot_settle_is_left_to_the_proof() -> None:
    position = next(position for position in random_game(5) if playable_cells(position) <= 29)
    assert analysed(position, 1).verdict == Verdict("draw")
