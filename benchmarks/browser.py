"""Measure the game in Chromium beside the desktop game: python benchmarks/browser.py

It builds the site, and plays it by touch at 390x844 with three dots to a pixel. It needs
Playwright, psutil, Node.js, chromium on PATH, and a display for the desktop game (Xvfb will do).
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil
from playwright.sync_api import sync_playwright
from window import _UNTIL_FIRST_FRAME, GAME, ROOT

sys.path[:0] = [str(ROOT), str(ROOT / "web" / "tests")]

from host import Host  # noqa: E402
from player import PHONE, Player, chromium  # noqa: E402

from game.boards import BOARDS  # noqa: E402
from game.platforms.desktop.database import SqliteDatabase  # noqa: E402
from game.storage.facts import Fact, time_as_text  # noqa: E402
from game.storage.saved_game import SavedGame  # noqa: E402
from game.storage.store import Store  # noqa: E402

STARTS = 7
IDLE_SECONDS = 15
MANY_GAMES = 10_000
SAVES = 40
TAP_EVERY = 700  # milliseconds, after any reply
TOUR = (
    *("Learn", "Game tree", "Odds", "Step through", "Weighted sum", "Alpha-beta", "Close"),
    *("Back", "Menu"),
    *("Puzzles", "Next puzzle", "Chapter", "Back", "Menu"),
    *("Medals", "Menu", "Settings", "Menu", "Help", "Back"),
    *("Arcade", "Offer(index=0)"),
)

# Makes the best move so far, and gives the milliseconds until the reply is on the board.
TIME_A_REPLY = """async () => {
  const began = performance.now();
  python.runPython("s = loop.app.scenes.scene; s.take(s.match.analysis.ranking[0])");
  while (python.runPython("s.match.computers_turn")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""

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
# Milliseconds until Python has taken a move, and until the browser has stored it.
TIME_A_SAVE = """async (cell) => {
  const saved = python.runPython("loop._database.isSaved");
  const take = python.runPython("loop.app.scenes.scene.take");
  const began = performance.now();
  take(cell);
  const taken = performance.now();
  while (!saved()) await scheduler.postTask(() => {}, { priority: "background" });
  return [taken - began, performance.now() - began];
}"""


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

    pairs = [(on_desktop(), _start_time(context, host) / 1000) for _ in range(STARTS)]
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


def levels(context, host: Host) -> None:
    """The middle level of each board, which is the slowest of the lower half."""
    for board in BOARDS.values():
        level, replies = board.levels[len(board.levels) // 2], []
        player = opened(context, f"{host.address}#board={board.name}&opponent={level.id}")
        _first_tap(player)
        while player.scene == "Play" and len(replies) < 8:
            player.page.wait_for_timeout(TAP_EVERY)
            replies.append(player.page.evaluate(TIME_A_REPLY))
        print(
            f"{level.id} on {board.name}: longest of {len(replies)} replies {max(replies):.0f} ms"
        )
        player.page.close()


def scenes(context, host: Host) -> None:
    """Each scene is opened for the first time since the start, which is its slowest."""
    player, worst = opened(context, host.address), []
    _first_tap(player)
    for name in TOUR:
        worst.append((_worst_frame_after_tap(player, *player.place(name)), name))
    slowest = ", ".join(f"{name} {gap:.0f}" for gap, name in sorted(worst, reverse=True)[:5])
    print(f"Worst frames after {len(TOUR)} taps from scene to scene, in ms: {slowest}")


def _finished_games() -> list[Fact]:
    """One in four is on Five, whose moves are longer to read."""
    classic = SavedGame(moves="1 5 9 3 7 4 8", O="random", result="X", unaided=True)
    five = replace(
        classic,
        board="five",
        O=BOARDS["five"].opponent().id,
        moves="a1 a3 c1 c3 e1 e3 g1 g3 i1 i3 k1 k3 m1 m3 h8 a5 h9 c5 h10 e5 h11 g5 h12",
    )
    facts = []
    for number in range(MANY_GAMES):
        id, time = os.urandom(8).hex(), 1_700_000_000_000_000 + number * 600_000_000
        game = classic if number % 4 else five
        facts.append(replace(game, id=id, origin=id, when=time_as_text(time)).fact(time))
    with tempfile.TemporaryDirectory() as folder:  # a store adds the summary of the games
        store = Store(SqliteDatabase(Path(folder)))
        store.keep(*facts)
    return [*store.progress.facts()]


def _start_time(context, host: Host) -> float:
    with opened(context, host.address).page as page:
        return page.evaluate("watched.start")


def _save_times(context, host: Host) -> list[float]:
    player = opened(context, f"{host.address}#board=five&opponent=human")
    with player.page as page:
        player.run("loop.step = lambda dt: False")  # or the search would take part of the time
        times = [page.evaluate(TIME_A_SAVE, 5 * move + move // 15) for move in range(SAVES)]
        assert player.scene == "Play"
    return [*map(median, zip(*times, strict=True))]


def veteran(context, host: Host) -> None:
    """Two hosts have a store each. They take turns, so that a busy machine slows both alike."""
    with closing(Host(host.folder)) as empty, closing(Host(host.folder)) as full:
        opened(context, empty.address).installed().page.close()
        player = opened(context, full.address).installed()
        change, began = json.dumps({"facts": _finished_games()}), perf_counter()
        player.page.evaluate("(text) => python.runPython('loop._database').add(text)", change)
        player.until(lambda: player.ask("loop.may_reload"))
        print(f"Storing {MANY_GAMES:,} games at once: {perf_counter() - began:.1f} s")
        player.page.close()

        pairs = [[_start_time(context, each) for each in (empty, full)] for _ in range(STARTS)]
        starts = map(median, zip(*pairs, strict=True))
        saves = zip(_save_times(context, empty), _save_times(context, full), strict=True)
        names = "First frame", "A move, in Python", "A move, until it is stored"
        for name, (none, many) in zip(names, [starts, *saves], strict=True):
            print(
                f"{name}: {many:.1f} ms with {MANY_GAMES:,} games; {none:.1f} ms with none; "
                f"ratio {many / none:.2f}"
            )
        _scroll_my_games(opened(context, full.address))


def _scroll_my_games(player: Player) -> None:
    _first_tap(player)
    opening = _worst_frame_after_tap(player, *player.place("My games"))
    tools = player.page.context.new_cdp_session(player.page)
    for _ in range(10):
        for step, kind in enumerate(["touchStart", *["touchMove"] * 25, "touchEnd"]):
            points = [] if kind == "touchEnd" else [{"x": 150, "y": 700 - 20 * step}]
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    gaps = player.page.evaluate("watched.gaps")
    print(
        f"My games: worst frame on opening {opening:.0f} ms; dragged by {player.ask('scene._top')} "
        f"rows, 95% of frames within {quantiles(gaps, n=20)[-1]:.1f} ms, worst {max(gaps):.0f} ms"
    )


def _processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(True) if "chrom" in each.name()]


def idling(context, host: Host) -> None:
    def seconds_used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in _processes())

    def share_of_a_core() -> float:
        player.page.wait_for_timeout(10_000)  # until the frames and the cues have come to rest
        player.page.evaluate("watched.drawn = 0")
        before = seconds_used()
        player.page.wait_for_timeout(1000 * IDLE_SECONDS)
        return (seconds_used() - before) / IDLE_SECONDS

    player = opened(context, f"{host.address}#opponent=perfect")
    player.move(4)
    while not player.ask("session.audio._making_all_cues.done"):  # it can take half a minute
        player.page.wait_for_timeout(500)
    player.page.evaluate(COUNT_DRAWING)
    with_music, drawn = share_of_a_core(), player.page.evaluate("watched.drawn")
    player.press("Sound")
    muted = share_of_a_core()
    player.press("Sound")
    megabytes = max(each.memory_info().rss for each in _processes()) / 1e6
    print(
        f"A still play screen: {drawn} things drawn; all of Chromium takes {with_music:.1%} of a "
        f"core with music, and {muted:.1%} muted; the tab's memory {megabytes:.0f} MB"
    )


MEASUREMENTS = (second_start, classic, ultimate, five, levels, scenes, idling, veteran)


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
