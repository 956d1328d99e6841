"""Measure the window beside a bare pygame one: python benchmarks/window.py

It needs a display (Xvfb will do, at 1920x1200 or more) and psutil. Each measurement runs in a
process of its own.
"""

import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles
from threading import Timer
from time import perf_counter, process_time

ROOT = Path(__file__).resolve().parents[1]
FULL_HD = (1920, 1080)
STARTS = 11
IDLE_SECONDS = 5

# Both programs stop in their first flip.
_UNTIL_FIRST_FRAME = """
import os, pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(0))
"""
BARE = "pygame.display.init(); pygame.display.set_mode((1280, 800)); pygame.display.flip()"
GAME = "from game.cli import main; main([])"


def start_up() -> None:
    def seconds(program: str) -> float:
        began = perf_counter()
        subprocess.run([sys.executable, "-c", _UNTIL_FIRST_FRAME + program], cwd=ROOT, check=True)
        return perf_counter() - began

    pairs = [(seconds(BARE), seconds(GAME)) for _ in range(STARTS)]
    bare, game = map(median, zip(*pairs, strict=True))
    print(
        f"Start to first frame: {game:.3f} s; a bare window {bare:.3f} s; ratio {game / bare:.2f}"
    )


def _open(*arguments: str, size: tuple[int, int] = (1280, 800)):
    import pygame

    from game.cli.arguments import parse, seated
    from game.platforms.desktop.loop import Loop

    with seated(parse(arguments), vary=True) as setup:
        loop = Loop(setup, mute=True)
    pygame.display.set_mode(size, pygame.RESIZABLE)
    for _ in range(30):
        loop.step(1 / 60)
    return loop


def _press(key: str) -> None:
    import pygame

    code = getattr(pygame, f"K_{key}")
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=code, scancode=0, mod=0))


def _frames(loop, going: Callable[[], bool]) -> Iterator[float]:
    """Run the loop at its usual pace, and yield the seconds from each frame to the next."""
    import pygame

    clock, began, dt = pygame.time.Clock(), perf_counter(), 0.0
    while going():
        loop.step(dt)
        clock.tick(60)
        dt, began = perf_counter() - began, perf_counter()
        yield dt


def _run_for(loop, seconds: float) -> None:
    end = perf_counter() + seconds
    for _ in _frames(loop, lambda: perf_counter() < end):
        pass


def _spread(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20)[-1]
    return (
        f"median {1000 * median(seconds):.1f} ms, 95% within {1000 * p95:.1f} ms, "
        f"worst {1000 * max(seconds):.0f} ms, of {len(seconds)} frames"
    )


def _megabytes() -> float:
    import psutil

    return psutil.Process().memory_info().rss / 1e6


def _click(loop, move: int) -> None:
    import pygame

    scene, canvas = loop.app.scenes.scene, loop.app.session.canvas
    place = canvas.pixel(scene.view.cell_areas(scene.places.board)[move].centre)
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1))


def _time_drawing(loop) -> list[float]:
    """A list that gets the seconds of each frame's drawing from now on."""
    draw, times = loop.draw, []

    def timed_draw() -> None:
        began = perf_counter()
        draw()
        times.append(perf_counter() - began)

    loop.draw = timed_draw
    return times


def drawing() -> None:
    """A won game and seven moves of its rematch, sprites made on the way included."""
    loop = _open("--opponent", "human", size=FULL_HD)
    times = _time_drawing(loop)
    for game in ("1597362", "2143589"):
        for key in game:
            _press(key)
            _run_for(loop, 0.4)
        _run_for(loop, 2)
        _press("RETURN")
    print(f"Drawing at 1920x1080: {_spread(times)}; memory {_megabytes():.0f} MB")


def drawing_five() -> None:
    """The last twenty moves of a game that fills the board, with the coach on."""
    # Stripes two cells wide that shift with each row make no line of five.
    cells = [[c for c in range(225) if (c % 15 // 2 + c // 15) % 2 == side] for side in (0, 1)]
    moves = [cell for pair in zip(*cells, strict=False) for cell in pair]
    names = [f"{'abcdefghijklmno'[cell % 15]}{15 - cell // 15}" for cell in moves[:-20]]
    loop = _open("--board", "five", "--opponent", "human", "--from", " ".join(names), size=FULL_HD)
    times = _time_drawing(loop)
    _press("c")
    for move in moves[-20:]:
        _click(loop, move)
        _run_for(loop, 0.4)
    print(f"Drawing a full Five at 1920x1080: {_spread(times)}; memory {_megabytes():.0f} MB")


def idling() -> None:
    import pygame

    loop = _open("--opponent", "perfect")

    def share_of_a_core(work: Callable[[], object]) -> float:
        began = process_time()
        work()
        return (process_time() - began) / IDLE_SECONDS

    def redrawing() -> None:
        clock, end = pygame.time.Clock(), perf_counter() + IDLE_SECONDS
        while perf_counter() < end:
            pygame.event.pump()
            loop.desktop.painter.repaint_all()
            loop.draw()
            pygame.display.flip()
            clock.tick(60)

    _run_for(loop, 2)
    busy = share_of_a_core(redrawing)
    Timer(IDLE_SECONDS, pygame.event.post, [pygame.event.Event(pygame.QUIT)]).start()
    still = share_of_a_core(loop.run)
    print(
        f"A still play screen: {still:.1%} of a core; redrawn at 60 fps {busy:.1%}; "
        f"ratio {still / busy:.2f}; memory {_megabytes():.0f} MB"
    )


def _against_master(board: str, games: int) -> None:
    """The player is the board's Planner, which takes its moves outside the timed frames."""
    from game.engine.strategy import Chance
    from game.engine.thinking import finish

    loop = _open("--board", board, "--seed", "1")
    times, replies, undos, memory = [], [], [], []
    for _ in range(games):
        match = loop.app.scenes.scene.match
        while not match.position.outcome:
            move = finish(match.setup.board.opponent("planner").strategy(match.position, Chance()))
            if len(match.game.moves) == 4:
                _click(loop, move)
                _run_for(loop, 0.3)
                loop.app.scenes.scene.game.accept_help()  # or Undo would ask first
                _press("u")
                began = perf_counter()
                loop.step(0)
                undos.append(perf_counter() - began)
            _click(loop, move)
            loop.step(0)
            frames = list(_frames(loop, lambda match=match: match.computers_turn))
            times += frames
            replies.append(sum(frames))
        _run_for(loop, 2)
        gc.collect()
        memory.append(f"{_megabytes():.0f}")
        _press("n")
        loop.step(0)
    print(f"While Master thinks on {board}: {_spread(times)}; longest reply {max(replies):.2f} s")
    print(f"  slowest undo {1000 * max(undos):.0f} ms; memory by game {', '.join(memory)} MB")


def master_on_ultimate() -> None:
    _against_master("ultimate", 4)


def master_on_the_largest_grid() -> None:
    _against_master("20x20:5", 4)


def vanishing_reply() -> None:
    """The worst case: the computer opens as soon as the window does."""
    from game.cli.arguments import parse, seated
    from game.platforms.desktop.loop import Loop

    with seated(parse(["--board", "vanishing", "--first", "O"]), vary=True) as setup:
        loop = Loop(setup, mute=True)
    loop.step(0)
    match = loop.app.scenes.scene.match
    ready = sum(_frames(loop, lambda: match.computers_turn and not match.reply_ready))
    print(f"Vanishing from cold: the first reply is ready after {ready:.2f} s, and due at 0.50 s")


MEASUREMENTS = (
    start_up,
    drawing,
    drawing_five,
    idling,
    master_on_ultimate,
    master_on_the_largest_grid,
    vanishing_reply,
)


def main() -> None:
    by_name = {each.__name__: each for each in MEASUREMENTS}
    if not sys.argv[1:]:
        for name in by_name:
            subprocess.run([sys.executable, __file__, name], check=True)
        return
    sys.path.insert(0, str(ROOT))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TICTACTOE_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        if sys.platform == "linux":  # the bare window gets the game's quicker way to the screen
            os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        by_name[sys.argv[1]]()


if __name__ == "__main__":
    main()
