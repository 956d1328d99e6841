"""The result's summary, and the review as an analysis board."""

import re
import sys

import pygame
import pytest
from playing import random_game

from game.window.boards.move_input import Cell
from game.window.widgets.move_list import Listed


@pytest.fixture
def forked(launch):
    window = launch("--opponent", "human")
    window.play("1 5 9 7 3 6 2")
    window.wait()
    window.until(lambda: "decided it" in window.text)  # a slow machine needs longer
    return window


def test_the_result_names_the_move_that_decided(forked):
    assert "Move 4 decided it" in forked.text
    assert "An edge would have held the draw." in forked.text


def test_review_steps_through_and_marks_the_slip(forked):
    forked.click("Review")
    assert (forked.headline, set(forked.scene.notes().starred)) == ("Before move 4", {1, 3, 5, 7})
    forked.key("RIGHT")
    assert (forked.cells, forked.scene.notes().starred) == ("X...O.O.X", ())
    forked.key("RIGHT")
    assert "That is a fork" in forked.text and len(forked.scene.notes().fork.lines) == 2
    forked.click_at(forked.place("Chart", 0.99))
    forked.key("RETURN")
    assert forked.headline == "Move 7 of 7"


def test_trying_again_counts_in_no_tally(forked):
    before = dict(forked.progress.records)
    forked.click("Review", "Try again from here")
    assert (forked.headline, forked.cells) == ("O to move", "X...O...X")
    forked.play("2 3 8")
    assert (forked.headline, forked.progress.records) == ("O wins", before)


@pytest.mark.parametrize("clipboard", [True, False])
def test_the_game_is_copied_as_the_command_line_reads_it(forked, monkeypatch, capsys, clipboard):
    copied = []

    def put(text):
        if not clipboard:
            raise pygame.error("no clipboard")
        copied.append(text)

    monkeypatch.setattr(pygame.scrap, "put_text", put, raising=False)
    forked.click("Review", "Copy")
    assert copied + capsys.readouterr().out.splitlines() == [
        '"1 5 9 7 3 6 2" --board classic --first X'
    ]
    assert ("There is no clipboard" in forked.text) != clipboard


def test_copying_again_and_again_leaves_the_window_open(forked):
    forked.click("Review")
    for _ in range(299):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_c, scancode=0, mod=0))
    forked.key("c")
    assert pygame.display.get_init()
    # The clipboard of Windows needs a real window, which the dummy driver does not open.
    assert ("There is no clipboard" if sys.platform == "win32" else "Copied") in forked.text


def test_a_pasted_game_can_be_reviewed(launch):
    window = launch("--from", "1 5 9 7 3 6 2")
    window.wait()
    window.click("Review")
    assert window.headline == "Before move 4"


def test_the_arrows_the_wheel_and_the_list_move_through_the_game(forked):
    forked.click("Review")
    forked.key("RIGHT", "RIGHT")
    assert forked.headline == "Move 5 of 7"
    forked.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert forked.headline == "Move 4 of 7"
    forked.click(Listed(1), "Previous")
    assert (forked.headline, forked.control("Previous").action) == ("The start", None)


def test_next_slip_visits_each_marked_move_and_comes_round(launch):
    window = launch("--opponent", "human", "--from", "3 2 5 7 8 9 4 1 6")
    window.wait()
    window.click("Review", Listed(1), "Previous")
    visited = []
    for _ in range(5):
        window.click("Next slip")
        visited.append(window.headline.split()[-1])
    marked = re.findall(r"(\d)\. [a-z ]+\?", window.text)
    assert len(marked) > 1 and visited == (marked * 3)[:5]
    assert sum(map(int, re.findall(r"(\d) slip", window.text))) == len(marked)


def test_a_cell_tries_a_move_shows_its_value_and_the_game_is_one_click_away(forked):
    forked.click("Review", Listed(1))
    assert "With best play: a draw" in forked.text and "Best for O: the centre" in forked.text
    forked.click(Cell(1))
    assert (forked.headline, forked.cells) == ("What if?", "XO.......")
    assert "X wins in 3 moves" in forked.text
    forked.click(Cell(1))
    assert "taken by O" in forked.text
    forked.click("To the game", Cell(4))
    assert (forked.headline, forked.cells) == ("Move 2 of 7", "X...O....")


def test_a_cell_is_played_in_place_of_the_slip(forked):
    forked.click("Review", Cell(1))
    assert (forked.cells, "With best play: a draw" in forked.text) == ("XO..O...X", True)
    forked.click("Try again from here")
    assert (forked.headline, forked.cells) == ("X to move", "XO..O...X")


@pytest.mark.parametrize(("count", "winner"), [(3, None), (5, "X")])
def test_the_best_line_plays_out_to_the_result_of_best_play(forked, count, winner):
    forked.click("Review", Listed(count), "Best line")
    forked.until(lambda: forked.scene.view.position.outcome)
    assert forked.scene.view.position.outcome.winner == winner
    assert forked.control("Best line").text == "Best line"


@pytest.mark.parametrize("board", ["ultimate", "four"])
def test_an_unproven_position_has_a_forecast_and_a_preferred_move(launch, board):
    window = launch("--board", board, "--opponent", "human", "--from", str(random_game(board, 1)))
    window.wait(0.1)
    window.click("Review")
    window.click_at(window.place("Chart", 0))
    window.until(lambda: window.scene.notes().preferred is not None)
    assert re.search("Forecast: .* Looks best for O: ", window.text)
    window.click(Cell(window.scene.view.position.moves()[-1]))
    window.until(lambda: window.scene.notes().preferred is not None)
    assert window.headline == "What if?" and re.search("(Forecast|With best play): ", window.text)
