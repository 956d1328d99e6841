"""Loading, installing, starting offline, updating, and what is said when any of it fails."""

import tarfile
from contextlib import closing
from functools import partial

import pytest
from host import Host
from player import PATIENCE, PHONE, QUICK_START, SMALL_DESKTOP, Player, Profiles, chromium

from web import folder
from web.build import site_of
from web.bundles import packed


# Most of these tests begin with a first visit, so each has a host and profiles of its own.
@pytest.fixture
def host(site):
    with closing(Host(site)) as host:
        yield host
    assert host.strays == []


@pytest.fixture
def profiles(browser):
    with closing(Profiles(browser)) as profiles:
        yield profiles


def test_it_installs_from_one_small_download_and_starts_offline(playwright, host, tmp_path):
    def open_browser():
        # A private window, as the other tests have, installs nothing.
        launch = playwright.chromium.launch_persistent_context
        profile = launch(tmp_path, **chromium(*QUICK_START), **PHONE)
        profile.set_default_timeout(1000 * PATIENCE)
        return profile

    with open_browser() as profile:
        phone = Player(profile.new_page(), touch=True).visit(host.address).installed()
        tools = profile.new_cdp_session(phone.page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.address
        phone.calm().press("Play").move(4)
        cells = phone.cells
    assert sum(size for _, size in host.served) < 7_000_000

    host.close()
    with open_browser() as profile:
        phone = Player(profile.new_page(), touch=True).visit(host.address)
        assert phone.press("Continue game").cells == cells
        assert phone.visit(f"{host.address}index.html?a=b#view=tree").scene == "Tree"


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """The site of a version that calls itself by another name. Only that module is made anew."""
    (runtime,), (game,) = site.glob("pyodide-*.bin"), site.glob("game-*.bin")
    with tarfile.open(game) as archive:
        files = {each.name: archive.extractfile(each).read() for each in archive}
    source = "game/window/platform.py"
    files[source] = files[source].replace(b"Tic-Tac-Toe Arcade", b"The next version")
    (compiled,) = (name for name in files if name.startswith("game/window/__pycache__/platform."))
    del files[compiled]
    target = tmp_path_factory.mktemp("next")
    folder.write(target, site_of({"pyodide": runtime.read_bytes(), "game": packed(files)}))
    return target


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


def test_an_update_waits_for_the_game_and_keeps_the_save(device, host, next_site):
    phone = device(PHONE)().visit(host.address).calm()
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

    phone.calm().installed()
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
    assert "stopped with an error" in phone.failure()
    phone.until(lambda: address not in phone.kept)
    assert phone.reload().scene == "Title"


def test_an_update_comes_at_once_to_a_page_that_is_untouched(device, host, next_site):
    new_tab = device(SMALL_DESKTOP)
    new_tab().visit(host.address).calm().installed().page.close()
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


BAD_DOWNLOADS = {
    "no script": ("screen.js", lambda data: None),
    "missing": ("game-", lambda data: None),
    "replaced": ("game-", lambda data: b"<h1>Log in to the network</h1>"),
    "cut short": ("pyodide-", lambda data: data[:-100]),
}


def test_a_failed_download_says_so_and_can_be_tried_again(device, host):
    def try_again():
        with phone.page.expect_event("load"):
            phone.page.tap("button:text('Try again')")

    phone = device()()
    load = partial(phone.page.goto, host.address)
    for case, (part, damage) in BAD_DOWNLOADS.items():
        host.tamper = lambda name, data, part=part, damage=damage: (
            damage(data) if part in name else data
        )
        load()
        assert "The game could not be downloaded" in phone.failure(), case
        load = try_again
    host.tamper = lambda name, data: data
    try_again()
    assert phone.started().scene == "Title"


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "delete TextMetrics.prototype.fontBoundingBoxAscent",
        "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError(); }",
    ],
)
def test_an_old_browser_is_told_so(device, host, script):
    phone = device(PHONE, script)()
    phone.page.goto(host.address)
    assert "This browser is too old" in phone.failure()


def test_a_lack_of_memory_ends_the_start(device, host):
    script = "WebAssembly.instantiateStreaming = async () => { throw new RangeError('No memory'); }"
    phone = device(PHONE, script)()
    phone.page.goto(host.address)
    assert "No memory" in phone.failure()


def test_a_page_that_cannot_run_says_why(browser, device, host, site):
    with browser.new_page() as page:
        page.goto((site / "index.html").as_uri())
        assert "cannot start from a file" in Player(page, touch=False).failure()
    page = device(java_script_enabled=False)().page
    page.goto(host.address)
    assert page.is_visible("noscript p")
