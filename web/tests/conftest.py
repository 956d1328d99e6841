import os
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from host import Host
from player import DESKTOP, PATIENCE, PHONE, Player, chromium
from playwright.sync_api import sync_playwright

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", PYGAME_HIDE_SUPPORT_PROMPT="1")

ROOT = Path(__file__).resolve().parents[2]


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
    with playwright.chromium.launch(**chromium()) as browser:
        yield browser


@pytest.fixture
def host(site):
    with closing(Host(site)) as host:
        yield host
    assert host.strays == []


@pytest.fixture
def device(browser, host):
    """Makes a browser's profile, and returns a function that opens a blank tab in it."""
    asked = []
    with ExitStack() as profiles:

        def device(kind=PHONE, script="", **options):
            profile = profiles.enter_context(browser.new_context(**kind | options))
            profile.set_default_timeout(1000 * PATIENCE)
            profile.add_init_script(script)
            profile.on("request", lambda request: asked.append(request.url))
            return lambda: Player(profile.new_page(), touch=kind is PHONE)

        yield device
    assert [url for url in asked if not url.startswith((host.address, "blob:"))] == []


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
