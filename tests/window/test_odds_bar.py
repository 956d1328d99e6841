"""The bar and the chart say only what is known, and say what it is."""

import re
from random import Random

import pygame
import pytest
from playing import position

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
    assert re.search(
        r"With best play: a draw Of the 3,468 ways this game can end\. "
        "Perfect allows none of the wins 41% wins 21% draws 38% losses",
        settled(window),
    )
    sizes = {line.text[:4]: line.size for line in window.lines()}
    assert sizes["With"] > sizes["41%"]
    bar = colours_across(window, window.scene.places.panel, 0.72)
    assert bar.count(NEON.x) < 0.1 * len(bar) < 0.3 * len(bar) < bar.count(NEON.o)


@pytest.mark.parametrize(
    ("arguments", "words", "barred"),
    [
        (("--from", "2 5 9 4 1 3"), "Perfect wins in 1", "draws"),
        (("--from", "1 2", "--mark", "O"), "Perfect wins in", "wins or draws"),
        (("--from", "1 2"), "you win in 3", None),
        (("--opponent", "weighted"), "a draw", None),
        ((*TWO, "--from", "3 8 6 9 7"), "O wins in 2", None),
    ],
)
def test_only_what_a_flawless_opponent_can_prevent_is_barred(launch, arguments, words, barred):
    window = launch(*arguments)
    window.key(*"cc" if window.scene.game.rated else "c")
    window.until(lambda: window.scene.match.analysed)
    assert f"With best play: {words}" in window.text
    found = re.search(r"allows none of the ([a-z ]+) ", window.text)
    assert (found and found[1]) == barred


def test_vanishing_labels_its_random_games_under_the_verdict(launch):
    text = settled(launch("--board", "vanishing"))
    assert "With best play: you win in 7 Of 500 random games from here" in text
    assert sum(map(int, re.findall(r"(\d+)%", text))) == 100


def test_ultimate_shows_a_forecast_that_is_the_same_on_coming_back(launch):
    window = launch("--board", "ultimate", *TWO)
    window.key("c")
    window.play("5.1")
    window.until(lambda: window.scene.match.analysis)
    first = re.search(r"Forecast: .* Not proven: .*% O wins", window.text)[0]
    assert sum(map(int, re.findall(r"(\d+)%", first))) == 100
    window.play("1.5")
    window.key("u")
    assert first in settled(window)


def test_the_bar_says_nothing_about_a_position_that_is_gone(launch):
    window = launch("--board", "vanishing", *TWO)
    window.key("c")
    assert "X wins in 7" in settled(window)
    window.key("5")
    assert "X wins" not in window.text.replace("% X wins", "")


def chart_of(window):
    window.wait(3)
    window.click("Review")
    return window.control("Chart").area


def test_the_chart_turns_against_the_player_on_the_losing_move(launch):
    window = launch("--from", "1 5 9 8 3 2")
    colours = colours_across(window, chart_of(window), 0.05)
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
        clicked.add(int(window.headline.split()[1]))
    assert chart.w / 6 < len(clicked) <= chart.w / 3
    assert min(clicked) < 20 and max(clicked) > 480
