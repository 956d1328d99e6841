import os
import subprocess
import sys
from contextlib import ExitStack, closing
from itertools import chain, repeat
from pathlib import Path

import pytest
from host import Host
from player import DESKTOP, PHONE, PLAIN_HOST, QUICK_START, Player, Profiles, chromium
from playwright.sync_api import sync_playwright

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", PYGAME_HIDE_SUPPORT_PROMPT="1")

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
                return Player(page, touch=kind is PHONE)

            return new_tab

        yield device
    requests = profiles.take_requests()
    ours = host.address, host.address.replace("127.0.0.1", PLAIN_HOST), "blob:"
    assert [url for url in requests if not url.startswith(ours)] == []
    assert host.strays == []


@pytest.fixture
def phone(device, host):
    return device(PHONE)().visit(host.address)


@pytest.fixture
def computer(device, host):
    return device(DESKTOP)().visit(host.address)


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens the desktop game, as the fixture of that name does for the main tests."""
    from driver import opened

    monkeypatch.setenv("TICTACTOE_HOME", str(tmp_path / "home"))
    with ExitStack() as windows:

        def launch(*arguments):
            windows.close()
            return windows.enter_context(opened(*arguments))

        yield launch
