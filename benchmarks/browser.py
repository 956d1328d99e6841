"""Measure the game in Chromium beside the desktop game: python benchmarks/browser.py

It builds the site, and plays it by touch at 390x844 with three dots to a pixel. It needs
Playwright, psutil, Node.js, chromium on PATH, and a display for the desktop game (Xvfb will do).
"""

import os
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil
from playwright.sync_api import sync_playwright
from window import _UNTIL_FIRST_FRAME, GAME, IDLE_SECONDS, ROOT

sys.path[:0] = [str(ROOT), str(ROOT / "web" / "tests")]

from host import Host  # noqa: E402
from player import PHONE, SAVE, Player, chromium  # noqa: E402

from game.arcade.run import Run  # noqa: E402
from game.puzzles.puzzle import chapters  # noqa: E402
from game.storage.export import encode  # noqa: E402
from game.storage.progress import ENDED_KEPT, Daily, Progress  # noqa: E402

STARTS = 7
TAP_EVERY = 700  # milliseconds, after any reply
TOUR = (
    *("Game tree", "Odds", "Step through", "Weighted sum", "Alpha-beta", "Close", "Back"),
    *("Puzzles", "Next puzzle", "Chapter", "Back", "Menu"),
    *("Medals", "Menu", "Settings", "Menu", "Help", "Back"),
    *("Arcade", "Offer(index=0)"),
)

# Notes when the first frame is drawn, and the time from each frame to the next while recording.
WATCH = """
window.watched = { gaps: [], drawn: 0 };
new MutationObserver(() => {
  if (document.getElementById("cover")?.hidden) watched.start ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["hidden"] });
window.record = () => {
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) watched.gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
};
"""
COUNT_DRAWING = """
for (const name of ["drawImage", "fillRect", "stroke"]) {
  const draw = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...details) {
    watched.drawn++;
    draw.apply(this, details);
  };
}
0
"""


def opened(context, address: str) -> Player:
    return Player(context.new_page(), touch=True).visit(address)


def first_visit(context, host: Host) -> None:
    player = opened(context, host.address).installed()
    megabytes = sum(size for _, size in host.served) / 1e6
    seconds = player.page.evaluate("watched.start") / 1000
    print(f"First visit: {megabytes:.2f} MB from a host that compresses nothing; {seconds:.2f} s")


def second_start(context, host: Host) -> None:
    def on_desktop() -> float:
        began = perf_counter()
        subprocess.run([sys.executable, "-c", _UNTIL_FIRST_FRAME + GAME], cwd=ROOT, check=True)
        return perf_counter() - began

    def in_new_tab() -> float:
        with opened(context, host.address).page as page:
            return page.evaluate("watched.start") / 1000

    pairs = [(on_desktop(), in_new_tab()) for _ in range(STARTS)]
    desktop, browser = map(median, zip(*pairs, strict=True))
    print(f"Second start: {browser:.2f} s; desktop {desktop:.2f} s; ratio {browser / desktop:.1f}")


def _worst_frame_after_tap(player: Player, x: float, y: float) -> float:
    player.page.wait_for_timeout(TAP_EVERY)
    player.page.evaluate("watched.gaps.length = 0")
    player.press_at(x, y)
    player.page.wait_for_timeout(2 * TAP_EVERY)
    return max(player.page.evaluate("watched.gaps.splice(0)"))


def _first_tap(player: Player) -> float:
    """It starts the sound device, so it is measured apart, on the heading."""
    player.page.evaluate("record()")
    return _worst_frame_after_tap(player, PHONE["viewport"]["width"] / 2, 30)


def _play(player: Player, name: str, most_moves: int) -> None:
    """Take the engine's best move so far at each turn, with the sound on."""
    page, replies, opening = player.page, [], _first_tap(player)
    for _ in range(most_moves):
        page.wait_for_timeout(TAP_EVERY)
        if player.scene != "Play":
            page.wait_for_timeout(2500)  # the end of a game has the most to draw
            break
        ranked = "scene.match.analysis and scene.match.analysis.ranking"
        cell, before = player.until(lambda ranked=ranked: player.ask(ranked))[0], player.cells
        place = player.place(f"Cell(move={cell})")
        player.press_at(*place)
        if player.cells == before:  # the first tap only aimed
            page.wait_for_timeout(TAP_EVERY)
            player.press_at(*place)
        began = perf_counter()
        page.wait_for_timeout(100)
        page.wait_for_function("!document.title.includes('thinking')", polling=50)
        replies.append(perf_counter() - began)
    gaps = page.evaluate("watched.gaps")
    print(
        f"Frames on {name}: 95% within {quantiles(gaps, n=20)[-1]:.1f} ms "
        f"({sum(gap > 18 for gap in gaps) / len(gaps):.1%} over 18 ms), worst {max(gaps):.0f} ms, "
        f"of {len(gaps)}; longest reply {max(replies):.1f} s; "
        f"worst frame around the first tap {opening:.0f} ms"
    )


def classic(context, host: Host) -> None:
    _play(opened(context, f"{host.address}#opponent=random"), "Classic, to a win", 9)


def ultimate(context, host: Host) -> None:
    link = f"{host.address}#board=ultimate&opponent=master"
    _play(opened(context, link), "Ultimate against Master", 8)


def five(context, host: Host) -> None:
    _play(opened(context, f"{host.address}#board=five&opponent=master"), "Five against Master", 8)


def scenes(context, host: Host) -> None:
    """Each scene is opened for the first time since the start, which is its slowest."""
    player, worst = opened(context, host.address), []
    _first_tap(player)
    for name in TOUR:
        worst.append((_worst_frame_after_tap(player, *player.place(name)), name))
    slowest = ", ".join(f"{name} {gap:.0f}" for gap, name in sorted(worst, reverse=True)[:5])
    print(f"Worst frames after {len(TOUR)} taps from scene to scene, in ms: {slowest}")


def veteran(context, host: Host) -> None:
    """Every move is saved, and a save takes longer as it grows."""
    days = [str(date(2000, 1, 1) + timedelta(number)) for number in range(365)]
    progress = Progress(
        solved_puzzles=[puzzle.name for chapter in chapters() for puzzle in chapter.puzzles],
        runs=[Run.begin(1)],
        ended=days[:ENDED_KEPT],
        dailies=dict.fromkeys(days, Daily(100_000, ["richer", "safer", "lost"] * 4)),
    )
    data = encode(progress).decode()
    with opened(context, host.address).page as page:
        page.evaluate("(entry) => localStorage.setItem(...entry)", [SAVE, data])
    player = opened(context, f"{host.address}#board=five&opponent=master")
    _play(player, f"Five against Master, with a save of {len(data) / 1000:.0f} kB", 8)


def _processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(True) if "chrom" in each.name()]


def idling(context, host: Host) -> None:
    def seconds_used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in _processes())

    player = opened(context, f"{host.address}#opponent=perfect")
    player.move(4)
    while not player.ask("session.audio._making_all_cues.done"):  # it can take half a minute
        player.page.wait_for_timeout(500)
    player.page.wait_for_timeout(3000)
    player.page.evaluate(COUNT_DRAWING)
    before = seconds_used()
    player.page.wait_for_timeout(1000 * IDLE_SECONDS)
    share = (seconds_used() - before) / IDLE_SECONDS
    megabytes = max(each.memory_info().rss for each in _processes()) / 1e6
    print(
        f"A still play screen, with music: {player.page.evaluate('watched.drawn')} things drawn; "
        f"{share:.1%} of a core for all of Chromium; the tab's memory {megabytes:.0f} MB"
    )


MEASUREMENTS = (second_start, classic, ultimate, five, scenes, idling, veteran)


def main() -> None:
    """Arguments name the measurements to make. With none, all are made."""
    by_name = {each.__name__: each for each in MEASUREMENTS}
    chosen = [by_name[name] for name in sys.argv[1:] or by_name]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        os.environ.update(TICTACTOE_HOME=f"{work}/home", PYGAME_HIDE_SUPPORT_PROMPT="1")
        build = [sys.executable, ROOT / "web" / "build.py", f"{work}/site"]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        host = Host(Path(work, "site"))
        context = playwright.chromium.launch_persistent_context(
            f"{work}/profile", **chromium(), **PHONE
        )
        context.add_init_script(WATCH)
        for measure in (first_visit, *chosen):
            measure(context, host)
            for page in context.pages[1:]:
                page.close()
        context.close()


if __name__ == "__main__":
    main()
