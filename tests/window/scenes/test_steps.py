"""Step through, as a class sees it."""

import re

import pygame
import pytest

from game.window.drawing.theme import NEON

TABS = ("Minimax", "Alpha-beta", "Odds", "Weighted sum")


def stepping(launch, moves, *tab):
    window = launch("--opponent", "human", "--from", moves)
    window.click("Tree", "Step through", *tab)
    return window


def lit_line(window):
    """The line of code that has the gold bar beside it."""
    window.loop.draw()
    lines, surface = window.lines(), pygame.display.get_surface()
    (lit,) = [
        line.text.strip()
        for line in lines
        if line.box.x < 40 and surface.get_at((24, line.box.centery))[:3] == NEON.gold
    ]
    return lit


@pytest.mark.parametrize(
    ("view", "function"),
    [("Best play", "minimax"), ("Odds", "count_leaves"), ("Weighted sum", "weighted_sum")],
)
def test_it_opens_on_the_function_of_the_trees_view(launch, view, function):
    window = launch()
    window.click("Learn", "Game tree", view, "Step through")
    assert lit_line(window).startswith(f"def {function}(position")


@pytest.mark.parametrize(
    ("tab", "answer"),
    [*zip(TABS, ("0", "0", "X 200, draw 72, O 248", "\N{MINUS SIGN}181,200,000"), strict=True)],
)
def test_stepping_over_and_running_end_in_the_answer(launch, tab, answer):
    window = stepping(launch, "1 5 9", tab, "Size")
    window.click(*["Step over"] * 6, "Run")
    window.wait(5)
    assert f"The answer: {answer}." in window.text
    assert window.control("Step").action is None


def test_the_lit_line_follows_step_and_back(launch):
    window = stepping(launch, "1 5 9", "Size")
    window.key(*"ssss")
    assert lit_line(window) == "values.append(minimax(child))"
    window.key("s")
    assert (lit_line(window), "took 2" in window.text) == ("def minimax(position):", True)
    window.key("b", "b")
    assert lit_line(window) == "for child in position.children():"
    assert "took 2" not in window.text


def test_alpha_beta_shows_its_bounds_the_skipped_branch_and_why(launch):
    window = stepping(launch, "1 2 3 5 8 6", "Alpha-beta")
    assert "\N{MINUS SIGN}\N{INFINITY} +\N{INFINITY}" in window.text
    window.key("o", *"s" * 15)
    assert "cut" not in [line.text for line in window.lines()]
    window.key("s")
    assert lit_line(window) == "break"
    assert [line.text for line in window.lines()].count("cut") == 1
    assert "O has a win here, and X already has a draw elsewhere." in window.text


@pytest.mark.parametrize("tab", TABS)
def test_all_but_the_buttons_is_at_least_three_percent_of_the_screens_height(launch, tab):
    window = stepping(launch, "1 2 3 5 8 6", tab)
    window.key("o", *"s" * 6)
    for size in ((1280, 800), (1920, 1080)):
        window.resize(size)
        canvas = window.app.session.canvas
        buttons = [pygame.Rect(canvas.rect(each.area)) for each in window.scene.all_controls()]
        lesson = [line for line in window.lines() if line.box.collidelist(buttons) < 0]
        assert [
            line.text for line in lesson if line.size < 0.029 * size[1] and not line.text.isdigit()
        ] == []


def test_it_opens_on_a_small_position_with_numbered_cells_and_can_restart(launch):
    window = launch()
    window.click("Learn", "Game tree", "Step through")
    calls = int(re.search(r"Call 1 of (\d+) ", window.text)[1])
    free = [line.text for line in window.lines() if line.text.isdigit()]
    assert calls <= 16 and len(set(free)) == 3
    start = window.text
    window.click("Step over", "Restart")
    assert window.text == start


@pytest.mark.parametrize(
    ("clicks", "frames"), [(["Speed"], 200), (["Speed", "Speed", "Size"], 1200)]
)
def test_a_faster_run_ends_soon_even_from_the_empty_board(launch, clicks, frames):
    window = launch()
    window.click("Learn", "Game tree", "Step through", *clicks, "Run")
    window.wait(frames / 10)
    assert "The answer" in window.text
