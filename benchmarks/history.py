"""What a long history costs: the first frame, the save after a move, and scrolling My games.

xvfb-run -a python benchmarks/history.py [--games N]
"""

import argparse
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from game.boards import BOARDS  # noqa: E402
from game.free_play import FreePlay, Tallies  # noqa: E402
from game.match import Match, Setup  # noqa: E402
from game.platforms.desktop.database import SqliteDatabase  # noqa: E402
from game.storage.facts import now, time_as_text  # noqa: E402
from game.storage.saved_game import Choices, SavedGame  # noqa: E402
from game.storage.store import Store  # noqa: E402

STARTS, MOVES = 15, 200
FIRST_FRAME = """
import os, pygame
from game.cli import main
pygame.display.flip = lambda: os._exit(0)
main(["--mute"])
"""


def fill(folder: Path, count: int) -> None:
    """Save so many finished games: 300 random ones, on every board, over and over."""
    rng, games, boards = Random(1), [], list(BOARDS.values())
    for number in range(300):
        board = boards[number % len(boards)]
        game = board.game()
        position = game.position
        while not position.outcome:
            game = game.then(rng.choice(position.moves()))
            position = position.after(game.moves[-1])
        setup = Setup.against(board, rng.choice(board.computers), "X", board.game())
        games.append(replace(SavedGame.of(Match(setup, game), ""), unaided=True))
    ids = (rng.randbytes(8).hex() for _ in range(count))
    store = Store(SqliteDatabase(folder))
    store.adjust(volume=60)  # so that both folders have a database
    store.keep(
        *(
            replace(games[n % 300], id=id, origin=id, when=time_as_text(now())).fact(0)
            for n, id in enumerate(ids)
        )
    )


def first_frame(folder: Path) -> float:
    began = perf_counter()
    environment = os.environ | {"TICTACTOE_HOME": str(folder), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    subprocess.run([sys.executable, "-c", FIRST_FRAME], cwd=ROOT, env=environment, check=True)
    return perf_counter() - began


def saves(folders: list[Path]) -> list[list[float]]:
    """The time of each move's save, in each folder in turn."""
    stores = [Store(SqliteDatabase(folder)) for folder in folders]
    times: list[list[float]] = [[] for _ in stores]
    for _ in range(MOVES // 4):
        for store, own in zip(stores, times, strict=True):
            game = FreePlay(store, Tallies(), Match(Choices(opponent="human").setup()))
            for move in range(4):
                began = perf_counter()
                game.play(move)
                own.append(perf_counter() - began)
    return times


def endings(folder: Path) -> None:
    store, times = Store(SqliteDatabase(folder)), []
    for _ in range(STARTS):
        game = FreePlay(store, Tallies(), Match(Choices().setup()))
        game.play(0)
        began = perf_counter()
        game.end("resigned", "X")
        times.append(perf_counter() - began)
    print(f"The move that ends a game: {1000 * median(times):.0f} ms")


def scrolling(folder: Path) -> None:
    os.environ["TICTACTOE_HOME"] = str(folder)
    import pygame

    from game.platforms.desktop.loop import Loop
    from game.window.scenes.my_games import MyGamesScene

    with Loop(mute=True) as loop:
        loop.step(0)
        frames = []
        loop.app.scenes.push(MyGamesScene(loop.app.session))
        for _ in range(600):
            began = perf_counter()
            loop.step(1 / 60)
            frames.append(1000 * (perf_counter() - began))
            pygame.event.post(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=-1))
    print(
        f"My games opens in {frames[0]:.0f} ms. Scrolling a row in every frame: median "
        f"{median(frames):.1f} ms, 95% within {quantiles(frames, n=20)[-1]:.1f} ms, "
        f"worst {max(frames[1:]):.0f} ms"
    )


def report(what: str, none: list[float], many: list[float]) -> None:
    a, b = 1000 * median(none), 1000 * median(many)
    print(f"{what}: {a:.1f} ms with no games, {b:.1f} ms with them; ratio {b / a:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    count = parser.parse_args().games
    with TemporaryDirectory() as parent:
        folders = [Path(parent, "none"), Path(parent, "many")]
        fill(folders[0], 0)
        fill(folders[1], count)
        starts = [[first_frame(folder) for folder in folders] for _ in range(STARTS)]
        report("Start to first frame", *map(list, zip(*starts, strict=True)))
        scrolling(folders[1])
        report("A move and its save", *saves(folders))
        endings(folders[1])


if __name__ == "__main__":
    main()
