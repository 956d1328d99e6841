"""A walk through every scene in its fullest states, for the tests that look at all of them."""

import sys
from dataclasses import replace

from game.arcade import Run
from game.storage.progress import Record, Score


def tour(launch):
    """Yields a name and the window at each stop."""
    for part in (_menus, _games, _lessons, _arcade):
        yield from part(launch)


def _menus(launch):
    window = launch()
    yield "title", window
    window.click("Help")
    yield "help", window
    window.click("Back", "Settings")
    yield "settings", window
    window.click("Reset progress")
    yield "confirm", window
    window.click("Cancel", "Menu", "Puzzles")
    yield "puzzle search", window
    window.until(lambda: window.headline != "Puzzles")
    yield "puzzle", window
    window.click("Previous")
    for move in window.scene.view.position.moves():
        window.click("Retry", f"cell {move}")
        if window.headline.startswith("That"):
            break
    yield "puzzle missed", window
    window = launch("--bot", f'"{sys.executable}" -c "raise SystemExit(\'oh no \' * 200)"')
    window.play("5")
    yield "bot stopped", window


def _games(launch):
    window = launch("--opponent", "weighted", "--seed", "1")
    window.key("c", "h")
    window.wait()
    yield "play", window
    window = launch("--opponent", "weighted", "--from", "1 5 9 7")
    window.play("3 2 6")
    window.wait()
    yield "practice result", window
    window = launch("--opponent", "human")
    window.play("1 5 9 7 3 6 2")
    window.wait()
    yield "result", window
    window.click("Review")
    yield "review", window
    window = launch("--board", "misere", "--opponent", "human")
    window.play("1 4 2 5 3")
    window.wait(1)
    yield "misere result", window
    window = launch("--board", "vanishing", "--from", "2 1 4 6 9 3")
    window.until(lambda: "estimate" in window.text)
    window.key("2")
    yield "vanishing", window
    window = launch(
        "--board", "ultimate", "--opponent", "blocker", "--from", "5.1 1.5 5.9 9.5 5.5 2.1"
    )
    window.until(lambda: window.scene.match.analysed)
    window.key("h")
    window.hover("cell 2")
    yield "ultimate", window
    window = launch("--board", "ultimate", "--opponent", "random", "--seed", "3")
    while window.headline == "Your move":
        window.click(f"cell {window.scene.view.position.moves()[0]}")
        window.reply()
    window.wait(1)
    yield "ultimate result", window
    window.click("Review")
    yield "ultimate review", window


def _lessons(launch):
    window = launch()
    window.click("Game tree")
    yield "tree", window
    window.click("Weighted sum")
    window.key("1", "1", "5", "9")
    yield "tree sums", window
    window.click("Odds", "Fold")
    yield "tree odds", window
    window.key("u", "u", "u", "u")
    for view in ("Best play", "Odds", "Weighted sum"):
        window.click(view, "Step through")
        window.key(*"sssosososssssss")
        yield f"steps {view}", window
        window.key(*"oooooooooooooooooooooooooooooooooooooooooooooooo")
        yield f"steps {view} at the end", window
        window.click("Close")


def _arcade(launch):
    window = launch("--opponent", "weighted")
    window.play("1")
    window.key("ESCAPE")
    progress = window.progress
    progress.scores = [Score("WWW", 50_000 - 4000 * n, 10 - n, str(n)) for n in range(9)]
    progress.records["classic/perfect"] = Record(0, 1234, 567)
    progress.run = run = Run(5, 2, 12_340, 5)
    yield "title to continue", window
    window.click("Continue run")
    yield "stage", window
    window.click("Start")
    window.reply()
    yield "stage play", window
    window.wait(16)
    yield "stage lost", window
    window.click("Menu")
    progress.run = replace(run, stage=3, moves="1 5 9 7 3 6")
    window.click("Arcade", "Resume")
    window.play("2")
    window.wait(2)
    yield "stage cleared", window
    window.click("Menu")
    progress.run = replace(run, stage=10, score=52_840)
    window.click("Arcade")
    yield "victory", window
    window.key("a", "c", "e", "RETURN")
    yield "top score", window
    window.click("Play again", "Top ten")
    yield "top ten", window
