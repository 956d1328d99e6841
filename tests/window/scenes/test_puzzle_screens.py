"""The puzzles, played in the window."""

import pygame
import pytest
from solving import PUZZLES, solution, wrong_moves

from game.puzzles.book import MISTAKES
from game.puzzles.puzzle import chapters
from game.storage.saved import SavedMistake
from game.window.drawing.geometry import around
from game.window.drawing.theme import NEON
from game.window.scenes.board_scene import BoardState, Cell
from game.window.scenes.puzzles.chapter import Step
from game.window.scenes.puzzles.puzzle_map import Camp

FIRST = chapters()[0]


def on_map(launch, **progress):
    window = launch()
    window.given(**progress)
    window.click("Puzzles")
    return window


def opened(launch, chapter, index, **progress):
    window = on_map(launch, **progress)
    window.click(Camp(chapter.title), Step(index))
    return window


def solve(window, puzzle):
    line = solution(puzzle).line or solution(puzzle).answers[:1]
    for move in line[::2]:
        window.click(Cell(move))
        window.until(lambda: window.scene.board_state is not BoardState.WAITING)
    assert window.headline == "Solved!"


def test_solved_puzzles_and_the_streak_are_kept_and_the_map_leads_on(launch):
    window = on_map(launch)
    window.click("Next puzzle")
    for puzzle in FIRST.puzzles[:2]:
        assert window.headline == "Win in 2"
        solve(window, puzzle)
        window.key("RETURN")
    window = on_map(launch)
    assert "2 of 120 solved Streak 2" in window.text and "Classic · 2/10" in window.text
    window.key("RETURN")
    assert "Puzzle 3" in window.text


@pytest.mark.parametrize("chapter", chapters()[3:], ids=lambda chapter: chapter.title)
def test_nothing_is_locked_and_the_last_puzzle_of_a_chapter_can_be_solved(launch, chapter):
    window = opened(launch, chapter, 9)
    solve(window, chapter.puzzles[9])
    assert window.progress.solved_puzzles == {chapter.puzzles[9].name}


def test_keys_alone_reach_a_chapter_solve_its_puzzle_and_lead_back(launch):
    window = on_map(launch)
    while window.scene.focus != Camp(FIRST.title):
        window.key("TAB")
    window.key("RETURN", "RIGHT", "RETURN")
    for move in solution(FIRST.puzzles[1]).line[::2]:
        window.key(str(move + 1))
        window.wait(1)
    assert window.progress.solved_puzzles == {FIRST.puzzles[1].name}
    headlines = []
    for _ in range(3):
        window.key("ESCAPE")
        headlines.append(window.headline)
    assert headlines == [FIRST.title, "Puzzles", ""]


def test_next_and_previous_cross_chapters_and_the_last_solve_completes_one(launch):
    names = [puzzle.name for puzzle in FIRST.puzzles[:9]]
    window = opened(launch, FIRST, 9, solved_puzzles=names)
    solve(window, FIRST.puzzles[9])
    assert "this chapter is solved" in window.text
    window.key("n")
    assert window.cells == PUZZLES[10].position.cells
    window.key("p", "p")
    assert window.cells == PUZZLES[8].position.cells


def test_a_hint_gives_an_idea_and_then_the_cell_and_keeps_the_solve_out_of_the_streak(launch):
    window = opened(launch, FIRST, 0, puzzle_streak=4)
    window.click("Hint")
    assert "two threats at once" in window.text
    assert window.scene.notes().starred == ()
    window.key("h")
    assert window.scene.notes().starred[0] in solution(PUZZLES[0]).answers
    window.click("Retry")
    assert window.scene.notes().starred == ()
    solve(window, PUZZLES[0])
    assert (window.progress.puzzle_streak, len(window.progress.solved_puzzles)) == (4, 1)


def test_a_puzzle_counts_from_the_last_right_move_though_the_reply_is_not_awaited(launch):
    chapter = next(each for each in chapters() if each.board.name == "misere")
    window = opened(launch, chapter, 0)
    first, _, last, _ = solution(chapter.puzzles[0]).line
    window.click(Cell(first))
    window.wait(1)
    window.click_at(window.place(Cell(last)))
    window.key("n")
    assert (len(window.progress.solved_puzzles), window.progress.puzzle_streak) == (1, 1)


def test_a_wrong_move_is_refuted_on_the_board_and_can_be_retried(launch):
    window = opened(launch, FIRST, 0, puzzle_streak=5)
    start = window.cells
    window.click(Cell(wrong_moves(PUZZLES[0])[0]))
    assert window.headline.startswith("That")
    window.wait(8)
    assert window.cells.count(".") <= start.count(".") - 2
    window.key("RETURN")
    assert window.cells == start
    window = opened(launch, FIRST, 0)
    solve(window, PUZZLES[0])
    assert (window.progress.puzzle_streak, len(window.progress.solved_puzzles)) == (0, 1)


def test_puzzles_solved_in_an_earlier_version_show_in_the_total(launch):
    window = on_map(launch, solved_puzzles=[PUZZLES[0].name, "vanishing:of old"])
    assert "2 of 121 solved Streak 0 1 solved in an earlier version" in window.text


def test_a_mistake_of_ones_own_is_played_from_its_chapter(launch):
    mistake = SavedMistake("misere:X.........", "misere", "X", "", "hold", 9)
    window = on_map(launch, mistakes=[mistake])
    window.click(Camp(MISTAKES), Step(0), Cell(4))
    assert window.headline == "Solved!"
    window.click("Next", "Chapter", "Back")
    assert f"{MISTAKES} 1/1" in window.text


def test_an_open_three_left_on_five_comes_back_from_the_result_screen(launch):
    window = launch("--board", "five", "--from", "h8 i9 i7 g9 j6 k5 h6 h9 a1 f9 j9 e9")
    window.until(lambda: window.progress.mistakes)
    window.click("Menu", "Puzzles", Camp("Your Mistakes"), Step(0))
    assert window.headline == "Stop the win in 2"
    window.play("j9")
    window.until(lambda: window.headline == "Solved!")
    assert window.progress.mistakes[0].solved


@pytest.mark.parametrize(
    "before", [[], ["Hint", "Hint"], [Cell(wrong_moves(PUZZLES[0])[0]), "Retry"]]
)
def test_only_a_first_try_with_no_hint_earns_the_gold_star(launch, before):
    window = opened(launch, FIRST, 0)
    window.click(*before)
    solve(window, PUZZLES[0])
    window.click("Chapter")
    canvas, card = window.app.session.canvas, window.control(Step(0)).area
    window.picture()
    middle = canvas.pixel(canvas.layout.puzzle_card(card).badge.at(0.5, 0.9))
    assert (pygame.display.get_surface().get_at(tuple(map(round, middle)))[:3] == NEON.gold) == (
        not before
    )


def test_the_focus_ring_passes_under_the_next_tag(launch):
    window = on_map(launch)
    window.click("Next puzzle")
    window.key("ESCAPE")
    window.wait()
    canvas, card = window.app.session.canvas, window.control(Step(0)).area
    tag = canvas.rect(around(canvas.layout.puzzle_card(card).tag, 40, 18))
    with_ring = window.picture(tag)
    window.key("RIGHT")
    assert window.picture(tag) == with_ring
