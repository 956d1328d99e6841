"""A game against a Gomocup engine, in the window."""

from engines import engine
from terminal import run


def play(window, move):
    window.click_at(window.cell(move))
    await_engine(window)


def await_engine(window):
    window.await_news(lambda: "thinking" not in window.caption)


def test_a_game_outlasts_its_engine_and_the_window(launch, tmp_path, capsys):
    call = "--board", "6x6:5", "--engine"
    window = launch(*call, engine(tmp_path, "if word == b'TURN': sys.exit(3)"))
    play(window, "c3")
    play(window, "d3")
    assert "exited with status 3" in capsys.readouterr().err
    window.click("Cancel", "Go on", "Retry")
    await_engine(window)
    assert window.cells.startswith("OO.")
    assert run("progress", "import", "-", typed=run("progress", "export", "-").stdout).stderr == ""

    window = launch(*call, engine(tmp_path))
    window.click("Menu", "Continue game")
    play(window, "a1")
    assert window.cells.startswith("OOO.")

    window = launch()
    window.click("Continue game")
    play(window, "f1")
    assert "--engine COMMAND" in window.text
    window.click("Master")
    window.reply()
    (game,) = window.progress.unfinished_games
    assert (game.O, game.practice, game.plies) == ("master", True, 8)


def test_a_move_can_be_undone_while_the_engine_thinks(launch, tmp_path):
    window = launch("--engine", engine(tmp_path, "if word != b'END': continue"))
    window.click_at(window.cell("h8"))
    window.wait(6)
    assert window.headline == "Engine is thinking"
    window.click("Undo")
    assert window.headline == "Your move"
