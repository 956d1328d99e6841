"""Plays the site by real taps, clicks and keys. It asks the game where things are."""

import json
import shutil
from functools import partial
from time import monotonic, sleep

from game.storage.facts import Fact
from game.storage.progress import Progress

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
}
SHARP_PHONE = PHONE | {"device_scale_factor": 3}  # as real ones are, with nine times the painting
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
SMALL_DESKTOP = {"viewport": {"width": 720, "height": 540}}  # the same layout, with less painting
PLAIN_HOST = "class.test"  # a name for this machine that a browser does not count as secure
PATIENCE = 90  # seconds; it only keeps a broken test from hanging
# Optimising Pyodide's WebAssembly takes longer than it saves in a short test.
QUICK_START = ["--js-flags=--liftoff-only", "--disable-gpu"]
_UNWANTED_FEATURES = (
    # Every window would load the address bar's menus, which are pages that cost over a second.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",  # it serves one profile, and is replaced at each change
    # This list replaces Playwright's own, so it repeats those that matter here.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
)

_PROBE = """
import json
import game.engine.budget
from game.window.boards.move_input import Cell

game.engine.budget._SLICES_A_SECOND = 100  # or every search would take seconds
frames, step = 0, loop.step

def counted_step(dt):
    global frames
    frames += 1
    # The frame after a click lasts until another would be no double click, so no test waits for it.
    return step(max(dt, loop.app._ignore_click_for))

loop.step = counted_step

def ask(expression):
    app = loop.app
    names = {"app": app, "scene": app.scenes.scene, "session": app.session, **globals()}
    return json.dumps(eval(expression, names))

def place(name):
    controls = {str(each.value): each for each in loop.app.scenes.scene.all_controls()}
    if name in controls:
        return loop.app.session.canvas.pixel(controls[name].area.centre)

def lines():
    painter, found = loop.browser.painter, []
    draw = painter.text
    painter.text = lambda text, *style: (found.append(text), draw(text, *style))
    loop.app.needs_drawing = True
    loop.step(0)
    del painter.text
    return found
"""
_RESTART = """
loop.browser.database._store.add(json.dumps({"facts": [], "eraseAllBut": []}))
audio = loop.app.session.audio  # the page still holds its loops of music
loop.app = type(loop.app)(loop.browser, None, fullscreen=False, mute=False)
loop.app.session.audio = audio
loop.step = counted_step
"""
_SEARCHING = "getattr(scene, 'searching', False)"

_STORED = """() => new Promise((done) => {
    indexedDB.open("tictactoe-arcade").onsuccess = ({ target: { result: database } }) => {
        const request = database.transaction("facts").objectStore("facts").getAllKeys();
        request.onsuccess = () => done(JSON.stringify(request.result));
        database.close();
    };
})"""


def chromium(*arguments):
    """Playwright's options for the Chromium that is on PATH. It can reach only this machine."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "chromium is not on PATH"
    hosts = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    features = f"--disable-features={','.join(_UNWANTED_FEATURES)}"
    return {"executable_path": path, "args": [hosts, "--no-proxy-server", features, *arguments]}


class Profiles:
    """A browser's profiles, one for each set of options. Each has its own storage and caches."""

    def __init__(self, browser):
        self._browser, self._profiles, self._requests = browser, {}, []

    def get(self, **options):
        key = repr(options)
        if key not in self._profiles:
            profile = self._profiles[key] = self._browser.new_context(**options)
            profile.set_default_timeout(1000 * PATIENCE)
            profile.new_page()  # it keeps the window open, since a new window is slow to start
            profile.on("request", lambda request: self._requests.append(request.url))
        return self._profiles[key]

    def take_requests(self):
        """Every address that was asked for since the last call."""
        requests, self._requests = self._requests, []
        return requests

    def close(self):
        for profile in self._profiles.values():
            profile.close()


class Player:
    def __init__(self, page, touch):
        self.page, self.touch = page, touch

    def visit(self, address):
        self.page.goto(address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        ended = "Boolean(document.querySelector('#cover[hidden], #remedies:not([hidden])'))"
        self.until(lambda: self.page.evaluate(ended))
        failure = "document.querySelector('#cover:not([hidden])')?.innerText"
        assert not self.page.evaluate(failure), self.page.evaluate(failure)
        self.run(_PROBE)
        return self

    def stop(self):
        """Stop the game, so that its open tab takes no time from other tests."""
        self.run("loop.step = lambda dt: False")

    def restart(self):
        """Start the game anew with nothing saved, in the Python that is already running."""
        self.run(_RESTART)
        self.page.evaluate("dispatchEvent(new Event('focus'))")  # it wakes the frames
        self.until(lambda: self.ask("loop.may_reload"))
        self.frames(1)
        self.until(lambda: self.page.evaluate("history.state.level") == 0)
        return self

    def calm(self):
        """Stop the animations and the making of music, which take most of a test's time."""
        self.run("loop.app.session.adjust(reduced_motion=True, volume=0)")
        return self

    def failure(self):
        """Wait for the page to give up, and return what it says."""
        self.page.wait_for_selector("#remedies:visible")
        return self.page.inner_text("#cover")

    def run(self, code):
        return self.page.evaluate("(code) => python.runPython(code)", code)

    def ask(self, expression):
        """The value of a Python expression, which may use `app`, `scene` and `session`."""
        return json.loads(
            self.page.evaluate("(code) => python.globals.get('ask')(code)", expression)
        )

    def until(self, condition):
        """Each look costs time, so the looks grow rarer."""
        end, pause = monotonic() + PATIENCE, 0.02
        while not (found := condition()):
            assert monotonic() < end, f"still waiting at {self.page.title()!r}"
            sleep(pause)
            pause = min(0.2, 1.5 * pause)
        return found

    def frames(self, count):
        """Wait until the game has run this many more frames."""
        target = self.ask("frames") + count
        self.until(lambda: self.ask("frames") >= target)

    def reach(self, *scenes):
        self.until(lambda: self.scene in scenes and not self.searching)

    @property
    def searching(self):
        return self.ask(_SEARCHING)

    @property
    def scene(self):
        return self.ask("type(scene).__name__").removesuffix("Scene")

    @property
    def address(self):
        return self.page.evaluate("location.href")

    @property
    def headline(self):
        return self.ask("scene.headline")

    @property
    def cells(self):
        return self.ask("''.join(scene.view.position.cells)")

    @property
    def text(self):
        return " ".join(self.ask("lines()")).replace("\xa0", " ")

    @property
    def facts(self):
        """What the browser has stored. The read waits for any write that has begun."""
        return [*map(Fact._make, json.loads(self.page.evaluate(_STORED)))]

    @property
    def saved(self):
        progress = Progress()
        progress.add(self.facts)
        return progress

    @property
    def dialog(self):
        """What the page's own dialog says, if it is open."""
        return self.page.evaluate("document.querySelector('dialog[open] p')?.textContent ?? ''")

    def download(self, name):
        """The bytes of a file that the page's dialog offers."""
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=name, exact=True).click()
        return download.value.path().read_bytes()

    def drop(self, text):
        """Drop a file on the page, and wait for the game's answer."""
        self.page.evaluate(
            """(text) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([text], "dropped.json"));
                dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }""",
            text,
        )
        self.reach("Dialog")

    def place(self, name):
        return self.ask(f"place({name!r})")

    def press_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def press(self, *names):
        """Press controls, slowly enough that no two make a double click."""
        for name in names:
            self.until(lambda: self.ask(f"app._ignore_click_for <= 0 and not {_SEARCHING}"))
            place = self.place(name)
            if not place and self.place("More"):
                self.press("More")
            self.press_at(*place or self.until(partial(self.place, name)))
        return self

    def move(self, cell):
        """Take a cell, and wait for any reply. Where cells are small, a first tap only aims."""
        before = self.cells
        self.press(f"Cell(move={cell})")
        if self.cells == before and self.touch:
            self.press(f"Cell(move={cell})")
        self.until(lambda: "thinking" not in self.headline)

    def move_and_reload(self, cell):
        """The reload is asked for in the same task as the move, which is quicker than any hand."""
        self.page.evaluate(
            """(code) => {
                window.leaving = true;
                setTimeout(() => (python.runPython(code), location.reload()), 50);
            }""",
            f"loop.app.scenes.scene.take({cell})",
        )
        self.until(self._is_new_page)
        return self.started()

    def _is_new_page(self):
        try:
            return self.page.evaluate("!window.leaving")
        except Exception:  # each browser has its own error for a page that goes during a call
            return False

    def play_well(self):
        """Play the engine's own choice until the game ends."""
        scene = self.scene
        while True:
            ready = "scene.match.persons_turn and scene.match.analysed"
            ended = f"type(scene).__name__ != '{scene}Scene'"
            self.until(partial(self.ask, f"{ended} or {ready}"))
            if self.scene != scene:
                return
            self.move(self.ask("scene.match.analysis.ranking[0]"))

    def follow(self, link):
        """Open a link in the page as it is, as the address bar does."""
        # At the title the page goes back to its first entry, which would cancel the link.
        self.until(lambda: self.scene != "Title" or self.page.evaluate("history.state.level") == 0)
        self.page.evaluate(
            """(link) => new Promise((done) => {
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = link;
            })""",
            link,
        )
        return self

    def back(self):
        self.page.evaluate("setTimeout(() => history.back())")

    def set_hidden(self, hidden):
        """A Chromium with no window never hides a tab, so the page is only told that it has."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    @property
    def kept(self):
        """The address of everything in the site's caches."""
        return self.page.evaluate(
            """async () => {
                const names = await caches.keys();
                const all = await Promise.all(names.map((name) => caches.open(name)));
                const requests = await Promise.all(all.map((cache) => cache.keys()));
                return requests.flat().map((request) => request.url);
            }"""
        )

    def installed(self):
        """Wait until the site is kept for use offline."""
        self.page.wait_for_function("navigator.serviceWorker.controller")
        self.until(lambda: any(".bin+" in address for address in self.kept))  # Python's snapshot
        return self
