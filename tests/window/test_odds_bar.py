"""The bar and the chart say only what is known, and say what it is."""

import re
from random import Random

import pygame
import pytest
from playing import position
from terminal import run

from game.window.drawing.theme import NEON

TWO = ("--opponent", "human")


def settled(window):
    window.until(lambda: window.scene.match.analysed)
    window.wait(2)
    return window.text


def colours_across(window, area, down):
    """The colours along a line through an area of the screen."""
    window.picture()
    box, surface = window.app.session.canvas.rect(area), pygame.display.get_surface()
    return [surface.get_at((x, int(box.y + box.h * down)))[:3] for x in range(box.x, box.x + box.w)]


def test_the_verdict_leads_and_wins_that_perfect_never_allows_are_hollow(launch):
    window = launch("--opponent", "perfect")
    window.play("1")
    text = settled(window)
    assert "You win Draw 21% Perfect wins 38% With best play: a draw" in text
    assert "Perfect never allows the striped endings" in text
    sizes = {line.text[:4]: line.size for line in window.lines()}
    assert sizes["With"] > sizes["Draw"]
    bar = colours_across(window, window.scene.places.under_board, 0.37)
    assert bar.count(NEON.x) < 0.1 * len(bar) < 0.3 * len(bar) < bar.count(NEON.o)


@pytest.mark.parametrize("size", [(1280, 800), (800, 1200), (360, 640), (1920, 1080)], ids=str)
def test_the_bar_is_as_wide_as_the_board(launch, size):
    window = launch(*TWO)
    window.resize(size)
    settled(window)
    places, canvas = window.scene.places, window.app.session.canvas
    bar = colours_across(window, canvas.layout.odds_bar(places.under_board)[1], 0.12)
    width = len(bar) - bar[::-1].index(NEON.o) - bar.index(NEON.x)
    assert width == pytest.approx(canvas.rect(places.board).w, rel=0.03)


@pytest.mark.parametrize(
    ("arguments", "verdict", "line"),
    [
        (("--from", "1 4 2 5"), "you win in 1 move", "need a mistake by you"),
        (("--from", "1 2", "--mark", "O"), "Perfect wins in", "Perfect never allows"),
        ((*TWO, "--from", "3 8 6 9 7"), "O wins in 2 moves", "need a mistake by O"),
        (("--board", "vanishing"), "you win in 7 moves", "Only a mistake by you"),
        ((*TWO, "--board", "four", "--from", "c3 a1 d3 a6"), "X wins", "Only a mistake by X"),
    ],
)
def test_beside_a_forced_win_there_is_no_percentage(launch, arguments, verdict, line):
    window = launch(*arguments)
    window.until(lambda: window.scene.match.analysed)
    window.app.session.adjust(reduced_motion=True)
    window.app.update(0)
    text = window.text
    assert f"With best play: {verdict}" in text and line in text
    assert "%" not in text and "random" not in text


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_the_window_shows_the_shares_that_the_console_prints(launch, board):
    printed = re.findall(r"is:(0\.\d+)", run("console", "--board", board, *TWO, typed="5\n").stdout)
    shown = re.findall(r"(\d+)%", settled(launch("--board", board, *TWO, "--from", "5")))
    assert [int(each) / 100 for each in shown] == pytest.approx([*map(float, printed)], abs=0.011)


def test_a_press_on_the_bar_shows_the_cells_counts_which_add_up_to_it(launch):
    window = launch(*TWO, "--from", "1 5 9")
    window.click("Bar")
    assert "add up to X 200, draw 72, O 248" in settled(window)
    counts = [int(line.text) for line in window.lines() if line.text.isdigit()]
    assert (len(counts), [sum(counts[kind::3]) for kind in range(3)]) == (18, [200, 72, 248])
    window.click("Bar")
    assert "add up" not in window.text


def test_under_the_counts_a_hint_keeps_its_ring_and_gives_up_its_star(launch):
    window = launch(*TWO, "--from", "1 5 2")
    window.click("Hint", "Bar")
    settled(window)
    assert (window.scene.notes().ringed, window.scene.notes().starred) == ((2,), ())


def test_the_counts_are_help_so_a_rated_game_asks_first(launch):
    window = launch("--opponent", "level2")
    window.click("Bar", "Cancel")
    assert window.scene.game.rated and "add up" not in window.text
    window.click("Bar", "Show counts")
    assert not window.scene.game.rated and "add up" in window.text


def test_two_people_see_a_forecast_that_is_the_same_on_coming_back(launch):
    window = launch("--board", "ultimate", *TWO)
    window.play("5.1")
    first = re.search(r"X wins.* Forecast: .* A guess", settled(window))[0]
    assert sum(map(int, re.findall(r"(\d+)%", first))) == 100
    window.play("1.5")
    window.key("u")
    assert first in settled(window)


def test_the_bar_gives_no_verdict_on_a_position_that_is_gone(launch):
    window = launch("--board", "vanishing", *TWO)
    assert "X wins in 7" in settled(window)
    window.key_alone("5")
    window.scene.update(0)
    assert "With best play" not in window.text


def chart_of(window):
    window.wait(3)
    window.click("Review")
    return window.control("Chart").area


def test_the_chart_turns_against_the_player_on_the_losing_move(launch):
    window = launch("--from", "1 5 9 8 3 2")
    colours = colours_across(window, chart_of(window), 0.25)
    middles = [colours[int((column + 0.5) * len(colours) / 6)] for column in range(6)]
    assert middles == [NEON.draws] * 4 + [NEON.o] * 2


def long_vanishing_game(plies):
    """Both sides put off the end for so many plies, and then take it when they can."""
    rng, here, moves = Random(0), position("vanishing"), []
    while not here.outcome:
        ending = len(moves) >= plies
        wanted = [move for move in here.moves() if bool(here.after(move).outcome) == ending]
        moves.append(rng.choice(wanted or here.moves()))
        here = here.after(moves[-1])
    return " ".join(str(move + 1) for move in moves)


def test_the_chart_of_a_very_long_game_has_columns_to_see_and_click(launch):
    window = launch("--board", "vanishing", *TWO, "--from", long_vanishing_game(500))
    chart = chart_of(window)
    clicked = set()
    for step in range(1, 200):
        window.click_at(window.place("Chart", step / 200))
        clicked.add(int(re.search(r"\d+", window.headline)[0]))
    assert chart.w / 6 < len(clicked) <= chart.w / 3
    assert min(clicked) < 20 and max(clicked) > 480
