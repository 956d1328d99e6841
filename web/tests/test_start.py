"""Loading, installing, starting offline, updating, and what is said when any of it fails."""

import shutil

import pytest
from conftest import ROOT
from player import DESKTOP, PHONE, Player, chromium


def failure(page):
    page.wait_for_selector("#remedies:visible")
    return page.inner_text("#cover")


def test_it_installs_from_one_small_download_and_starts_offline(playwright, host, tmp_path):
    # A private window, as the other tests have, installs nothing.
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium(), **PHONE) as profile:
        phone = Player(profile.new_page(), touch=True).visit(host.address).installed()
        tools = profile.new_cdp_session(phone.page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.address
        phone.press("Play").move(4)
        cells = phone.cells
    assert sum(size for _, size in host.served) < 7_000_000

    host.close()
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium(), **PHONE) as profile:
        phone = Player(profile.new_page(), touch=True).visit(host.address)
        assert phone.press("Continue game").cells == cells
        assert phone.visit(f"{host.address}index.html?a=b#view=tree").scene == "Tree"


@pytest.fixture(scope="module")
def next_site(build, tmp_path_factory):
    """The site of a version that calls itself by another name."""
    root = tmp_path_factory.mktemp("next")
    for name in ("game", "assets", "web"):
        shutil.copytree(ROOT / name, root / name)
    source = root / "game" / "window" / "platform.py"
    source.write_text(source.read_text().replace("Tic-Tac-Toe Arcade", "The next version"))
    assert build(root / "site", root).returncode == 0
    return root / "site"


def look_for_update(player):
    """Come back to the page, which then looks. Return how the new worker ends."""
    return player.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            const found = new Promise((done) => (registration.onupdatefound = done));
            document.dispatchEvent(new Event("visibilitychange"));
            await found;
            const worker = registration.installing;
            while (!["activated", "redundant"].includes(worker.state)) {
                await new Promise((done) => (worker.onstatechange = done));
            }
            return worker.state;
        }"""
    )


def test_an_update_waits_for_the_game_and_keeps_the_save(phone, host, next_site):
    phone.installed().press("Play").move(4)
    cells = phone.cells

    # A version that is only half uploaded is not taken.
    host.folder = next_site
    host.tamper = lambda name, data: data[:1000] if name.startswith("game-") else data
    assert look_for_update(phone) == "redundant"
    host.tamper = lambda name, data: data
    assert look_for_update(phone) == "activated"
    assert sum(name.startswith("pyodide-") for name, _ in host.served) == 1
    phone.set_hidden(True)
    phone.set_hidden(False)
    assert phone.cells == cells

    phone.press("Menu")
    with phone.page.expect_event("load"):
        phone.set_hidden(True)
    assert phone.started().page.title() == "The next version"
    assert phone.press("Continue game").cells == cells
    (bundle,) = next_site.glob("game-*")
    phone.until(lambda: [bundle.name in url for url in phone.kept if "game-" in url] == [True] * 2)


def test_starts_from_a_snapshot_have_their_own_luck_and_a_bad_one_is_dropped(phone):
    def seed_of_new_run():
        phone.reload().press("Arcade")
        assert phone.page.evaluate("Boolean(python._api.config._loadSnapshot)")
        return phone.ask("scene._run.seed")

    phone.installed()
    assert seed_of_new_run() != seed_of_new_run()
    phone.follow("view=tree").press("Step through").reach("Steps")
    assert "def " in phone.text

    (address,) = (url for url in phone.kept if ".bin+" in url)
    phone.page.evaluate(
        """async (address) => {
            const name = (await caches.keys()).find((name) => name.includes("snapshot"));
            await (await caches.open(name)).put(address, new Response(new Uint8Array(1 << 25)));
        }""",
        address,
    )
    phone.page.reload()
    assert "stopped with an error" in failure(phone.page)
    phone.until(lambda: address not in phone.kept)
    assert phone.reload().scene == "Title"


def test_an_update_comes_at_once_to_a_page_that_is_untouched(device, host, next_site):
    new_tab = device(DESKTOP)
    new_tab().visit(host.address).installed().page.close()
    host.folder = next_site
    page = new_tab().page
    page.goto(host.address)
    page.wait_for_function("document.title === 'The next version'")


def test_the_loading_screen_comes_first_and_counts(device, host):
    page = device()().page
    page.route("**/pyodide-*.bin", lambda route: None)  # it never answers
    page.goto(host.address, wait_until="commit")
    page.wait_for_function("document.querySelector('progress')?.value > 0.2")
    assert "Loading: " in page.inner_text("#status")


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        pytest.param("game-", lambda data: None, id="missing"),
        pytest.param("pyodide-", lambda data: data[:-100], id="cut short"),
        pytest.param("game-", lambda data: b"<h1>Log in to the network</h1>", id="replaced"),
        pytest.param("screen.js", lambda data: None, id="no script"),
    ],
)
def test_a_failed_download_says_so_and_can_be_tried_again(device, host, part, damage):
    host.tamper = lambda name, data: damage(data) if part in name else data
    phone = device()()
    phone.page.goto(host.address)
    assert "The game could not be downloaded" in failure(phone.page)
    host.tamper = lambda name, data: data
    with phone.page.expect_event("load"):
        phone.page.tap("button:text('Try again')")
    assert phone.started().scene == "Title"


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "WebAssembly.compile = async () => { throw new WebAssembly.CompileError('opcode'); }",
    ],
)
def test_an_old_browser_is_told_so(device, host, script):
    page = device(PHONE, script)().page
    page.goto(host.address)
    assert "This browser is too old" in failure(page)


def test_a_page_that_cannot_run_says_why(browser, device, host, site):
    with browser.new_page() as page:
        page.goto((site / "index.html").as_uri())
        assert "cannot start from a file" in failure(page)
    page = device(java_script_enabled=False)().page
    page.goto(host.address)
    assert page.is_visible("noscript p")


@pytest.mark.parametrize("method", ["draw", "press"])
def test_an_exception_in_python_is_put_in_words(phone, method):
    phone.press("Play").move(4)
    place = phone.place("Menu")
    phone.page.add_script_tag(content="throw new Error('from an extension')")
    assert phone.page.is_hidden("#cover")
    phone.run(f"def broken(*_): raise KeyError('<b>')\nloop.app.scenes.scene.{method} = broken")
    phone.press_at(*place)
    words = failure(phone.page)
    assert "The game has stopped with an error" in words
    assert "KeyError: '<b>'" in words
    phone.page.tap("text=Saved files")
    assert phone.page.is_visible("text=progress.json")
