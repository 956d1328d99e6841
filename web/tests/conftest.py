import gc
import os
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, repeat
from pathlib import Path

import pytest
from host import Host
from player import DESKTOP, PHONE, PLAIN_HOST, QUICK_START, SHARP_PHONE, Player, Profiles, chromium
from playwright.sync_api import sync_playwright

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", PYGAME_HIDE_SUPPORT_PROMPT="1")
gc.set_threshold(200_000)  # the solvers keep millions of objects, which each collection walks

ROOT = Path(__file__).resolve().parents[2]
# For a test's first tab. Session storage lasts through a reload, so this clears only once.
FORGET_EARLIER_TESTS = """
if (location.protocol === "http:" && !sessionStorage.cleared) {
  localStorage.clear();
  indexedDB.deleteDatabase("tictactoe-arcade");
  sessionStorage.cleared = true;
}
"""


@pytest.fixture(scope="session")
def build():
    def build(folder, root=ROOT, **options):
        command = [sys.executable, root / "web" / "build.py", folder]
        return subprocess.run(command, capture_output=True, text=True, **options)

    return build


@pytest.fixture(scope="session")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "a new site"
    done = build(folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**chromium(*QUICK_START)) as browser:
        yield browser


@pytest.fixture(scope="session")
def host(site):
    with closing(Host(site)) as host:
        yield host


@pytest.fixture(scope="session")
def profiles(browser):
    """Tests share these, since a first visit costs three times as much as a later one."""
    with closing(Profiles(browser)) as profiles:
        yield profiles


@pytest.fixture
def device(profiles, host):
    """Makes a device with no saved progress, and returns a function that opens a tab on it."""
    with ExitStack() as tabs:

        def device(kind=PHONE, script="", **options):
            profile = profiles.get(**kind | options)
            scripts = chain([FORGET_EARLIER_TESTS + script], repeat(script))

            def new_tab():
                page = tabs.enter_context(profile.new_page())
                page.add_init_script(next(scripts))
                return Player(page, touch="has_touch" in kind)

            return new_tab

        yield device
    assert_nothing_else_was_asked_for(profiles, host)


def assert_nothing_else_was_asked_for(profiles, host):
    requests = profiles.take_requests()
    ours = host.address, host.address.replace("127.0.0.1", PLAIN_HOST), "blob:"
    assert [url for url in requests if not url.startswith(ours)] == []
    assert host.strays == []


@pytest.fixture(scope="session")
def borrow(browser, site, request):
    """Lends a tab that stays open between tests, since starting Python is most of a short one.

    Each test gets a new game with nothing saved. One that leaves the page itself changed, or that
    counts the entries of its history, must open a tab of its own with `device`.
    """
    idle = {}

    @contextmanager
    def borrow(kind):
        if player := idle.pop(repr(kind), None):
            player.restart()
        else:
            page = profiles.get(**kind).new_page()
            page.add_init_script(FORGET_EARLIER_TESTS)
            player = Player(page, touch="has_touch" in kind).visit(host.address)
        failures = request.session.testsfailed
        yield player
        if request.session.testsfailed == failures:
            player.stop()
            idle[repr(kind)] = player
        else:
            player.page.close()  # so that one failure causes no others
        assert_nothing_else_was_asked_for(profiles, host)

    with closing(Host(site)) as host, closing(Profiles(browser)) as profiles:
        yield borrow


@pytest.fixture
def player(borrow, request):
    """For a test that is given its kinds of device as indirect parameters."""
    with borrow(request.param) as player:
        yield player


@pytest.fixture
def phone(borrow):
    with borrow(PHONE) as player:
        yield player


@pytest.fixture
def sharp_phone(borrow):
    with borrow(SHARP_PHONE) as player:
        yield player


@pytest.fixture
def computer(borrow):
    with borrow(DESKTOP) as player:
        yield player


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens the desktop game, as the fixture of that name does for the main tests."""
    from driver import opened

    monkeypatch.setenv("TICTACTOE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("game.engine.budget._SLICES_A_SECOND", 100)
    with ExitStack() as windows:

        def launch(*arguments):
            windows.close()
            return windows.enter_context(opened(*arguments))

        yield launch
