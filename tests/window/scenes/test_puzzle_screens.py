"""The puzzles, played in the window."""

from game.engine.thinking import finish
from game.window.scenes.board_scene import Cell


def best_move(window):
    return finish(window.scene.board.analyse(window.scene.view.position, 0.02)).ranking[0]


def puzzles(launch):
    window = launch()
    window.click("Puzzles")
    window.until(lambda: window.headline != "Puzzles")
    return window


def solve(window):
    while window.headline != "Solved!":
        window.click(Cell(best_move(window)))
        window.wait(1)


def test_solved_puzzles_and_the_streak_are_kept(launch):
    window = puzzles(launch)
    for _ in range(2):
        assert window.headline == "Win in 2"
        solve(window)
        window.key("RETURN")
    window = puzzles(launch)
    assert "Streak 2 2 solved" in window.text
    assert "Puzzle 3" in window.text


def test_a_puzzle_counts_from_the_last_right_move_though_the_reply_is_not_awaited(launch):
    window = puzzles(launch)
    while window.scene.board.name != "misere":
        window.key("n")
    window.click(Cell(best_move(window)))
    window.wait(1)
    window.click(Cell(best_move(window)))
    window.key("n")
    assert (len(window.progress.solved_puzzles), window.progress.puzzle_streak) == (1, 1)


def test_a_wrong_move_is_refuted_on_the_board_and_can_be_retried(launch):
    window = puzzles(launch)
    window.given(puzzle_streak=5)
    start = window.cells
    analysis = finish(window.scene.board.analyse(window.scene.view.position))
    window.click(Cell(min(analysis.moves, key=lambda each: each.verdict.merit()).move))
    assert window.headline.startswith("That")
    window.wait(8)
    assert window.cells.count(".") <= start.count(".") - 2
    window.key("RETURN")
    assert window.cells == start
    window = puzzles(launch)
    solve(window)
    assert (window.progress.puzzle_streak, len(window.progress.solved_puzzles)) == (0, 1)
