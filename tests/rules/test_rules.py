"""Each board's own rules. What they share is in test_contract."""

import pytest
from playing import example_board, position, random_game, reachable
from reference import has_line, images

from game.rules.errors import IllegalMoveError

REPEATED_ONCE = "1 2 3 5 8 7 4 9 1 2 3 5 8 7"  # its last position also came after move 6
ROUND_TRIP = " 4 9 1 2 3 5 8 7"


def test_classic_has_the_known_number_of_positions():
    positions = reachable("classic")
    finished = [here for here in positions if here.outcome]
    assert (len(positions), len(finished)) == (5478, 958)
    assert sum(here.outcome.winner == "X" for here in finished) == 626
    assert len({here.key for here in positions}) == 765


def test_positions_share_a_key_just_when_they_are_images_of_each_other():
    pairs = {(here.key, min(images(here.cells))) for here in reachable("classic")}
    assert len(pairs) == len({image for _, image in pairs}) == 765


@pytest.mark.parametrize("first", "XO")
@pytest.mark.parametrize(
    ("board", "winners"), [("classic", {"X": "X", "O": "O"}), ("misere", {"X": "O", "O": "X"})]
)
def test_a_game_ends_with_a_line_or_a_full_board(board, winners, first):
    for here in reachable(board, first):
        maker = next((mark for mark in "XO" if has_line(here.cells, mark)), None)
        assert bool(here.outcome) == bool(maker or "." not in here.cells)
        if here.outcome:
            assert here.outcome.winner == winners.get(maker)
            assert [here.cells[cell] for cell in here.outcome.line] == [maker] * 3 * bool(maker)


@pytest.mark.parametrize("board", ["classic", "misere", "vanishing", "ultimate"])
def test_a_decided_game_shows_its_line(board):
    for seed in range(30):
        outcome = random_game(board, seed).position.outcome
        assert len(outcome.line) == (3 if outcome.winner else 0)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [("d1 a1 d2 a2 e1 b1 e2", "X made a square"), ("a1 a2 b1 b2 c1", "X made three in a row")],
)
def test_the_example_board_is_won_by_a_square_or_a_line(moves, reason):
    assert example_board().game(moves).position.outcome[:2] == ("X", reason)


def test_a_line_on_the_last_cell_is_no_draw():
    assert position("classic", "1 2 4 3 6 5 8 9 7").outcome.winner == "X"
    assert position("misere", "1 2 4 3 6 5 8 9 7").outcome.winner == "O"


def test_the_fourth_mark_removes_the_oldest():
    here = position("vanishing", "1 2 3 5 8 7")
    assert here.leaving == (0, 1)
    assert here.play(3).cells == ".OXXO.OX."


def test_the_leaving_mark_cannot_be_played_on_or_finish_a_line():
    here = position("vanishing", "1 4 2 5 9 7")
    with pytest.raises(IllegalMoveError, match="cell 1 is taken"):
        here.play(0)
    assert here.play(2).outcome is None


def test_the_third_occurrence_is_a_draw_that_says_so():
    assert position("vanishing", REPEATED_ONCE).outcome is None
    outcome = position("vanishing", REPEATED_ONCE + ROUND_TRIP).outcome
    assert outcome.winner is None
    assert "Repetition" in outcome.reason


def test_a_vanishing_position_has_one_key_for_each_of_its_images():
    for seed in range(30):
        game = random_game("vanishing", seed)
        for image in images(range(9)):
            mirrored = game._replace(moves=tuple(image[move] for move in game.moves))
            assert [p.key for p in mirrored.positions()] == [p.key for p in game.positions()]


def test_ultimate_has_the_known_numbers_of_move_sequences():
    counts = [0] * 6

    def walk(here, depth, copies):
        moves = here.moves()
        counts[depth] += copies * len(moves)
        if depth < 5:
            for move in moves:
                walk(here.after(move), depth + 1, copies)

    # Openings that are images of each other have equal trees, so one of each kind is walked.
    start = position("ultimate")
    counts[0] = len(start.moves())
    for move in start.moves():
        alike = {9 * image[move // 9] + image[move % 9] for image in images(range(9))}
        if move == min(alike):
            walk(start.after(move), 1, len(alike))
    assert counts == [81, 720, 6336, 55080, 473256, 4020960]


def playable_boards(here):
    return {move // 9 + 1 for move in here.moves()}


def test_a_cell_names_the_next_board():
    here = position("ultimate", "5.1")
    assert playable_boards(here) == {1}
    with pytest.raises(IllegalMoveError, match="O must play in board 1"):
        here.play(here.read_move("2.2"))


def test_sent_to_a_won_board_one_may_play_in_any_open_board():
    here = position("ultimate", "5.1 1.5 5.9 9.5 5.5")
    assert (here.turn, playable_boards(here)) == ("O", {1, 2, 3, 4, 6, 7, 8, 9})
    with pytest.raises(IllegalMoveError, match="board 5 is closed; O may play in any open board"):
        here.play(here.read_move("5.2"))


def test_ultimate_agrees_with_its_rules_worked_out_from_the_cells_alone():
    met = set()
    for seed in range(60):
        game = random_game("ultimate", seed)
        for last, here in zip(game.moves, game.positions()[1:], strict=True):
            smalls = [here.cells[start : start + 9] for start in range(0, 81, 9)]
            big = "".join(
                next((m for m in "XO" if has_line(small, m)), "." if "." in small else "=")
                for small in smalls
            )
            winner = next((mark for mark in "XO" if has_line(big, mark)), None)
            if winner or "." not in big:
                assert (here.outcome.winner, here.moves()) == (winner, [])
                met.add("a line" if winner else "all closed with no line")
                continue
            sent = last % 9
            boards = [sent] if big[sent] == "." else [b for b in range(9) if big[b] == "."]
            assert here.moves() == [
                m for m in range(81) if m // 9 in boards and here.cells[m] == "."
            ]
            met.add({".": "sent to open", "=": "sent to full"}.get(big[sent], "sent to won"))
    assert met == {
        "a line",
        "all closed with no line",
        "sent to open",
        "sent to full",
        "sent to won",
    }
