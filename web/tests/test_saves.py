"""Nothing is lost."""

import json
from pathlib import Path

from player import PHONE, PLAIN_HOST, SMALL_DESKTOP

from game.storage.export import decode
from game.storage.facts import FINAL, Fact
from game.storage.progress import Progress
from game.storage.saved import Record

OLD_SAVE = Path(__file__).resolve().parents[2] / "tests" / "saves" / "version-2.json"
OLD_KEY = "tictactoe-arcade/progress.json"
REFUSE = """
const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
Object.defineProperty(window, "localStorage", { get: refuse });
IDBFactory.prototype.open = refuse;
"""
WATCH_CONNECTIONS = """
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...details) {
  window.connection = this;
  return transaction.apply(this, details);
};
"""
AS_SAFARI = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
window.requests = 0;
navigator.storage.persist = async () => ++requests;
"""
# One tab sends a message, and each that hears it types its key, so they save in the same instant.
TYPE_AT_A_SIGNAL = """(key) => {
    window.signal = new BroadcastChannel("test");
    signal.onmessage = () => dispatchEvent(new KeyboardEvent("keydown", { key, code: "" }));
}"""


def notices(player):
    return player.ask("session.store.notices")


def progress_in(data):
    facts, faults = decode(data)
    assert faults == []
    progress = Progress()
    progress.add(facts)
    return progress


def with_old_files(files):
    """A script that gives a device the files of an earlier release."""
    return f"localStorage.length || Object.assign(localStorage, {json.dumps(files)})"


def win(player):
    player.follow("opponent=human")
    for key in "14253":
        player.page.keyboard.press(key)
    player.reach("Result")


def test_a_reload_and_a_closed_tab_keep_the_game(device, host):
    new_tab = device(PHONE)
    player = new_tab().visit(f"{host.address}#opponent=human").calm()
    assert player.move_and_reload(4).press("Continue game").cells == "....X...."
    player.move(0)
    player.page.close()
    assert new_tab().visit(host.address).press("Continue game").cells == "O...X...."


def test_two_tabs_over_plain_http_keep_what_both_save_in_one_instant(device, host):
    new_tab, address = device(SMALL_DESKTOP), host.address.replace("127.0.0.1", PLAIN_HOST)
    tabs = one, other = [new_tab().visit(f"{address}#opponent=human").calm() for _ in range(2)]
    assert one.page.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
    for player, keys in zip(tabs, ("14253", "142596"), strict=True):
        for key in keys[:-1]:
            player.page.keyboard.press(key)
        player.page.evaluate(TYPE_AT_A_SIGNAL, keys[-1])
    one.page.evaluate("new BroadcastChannel('test').postMessage('')")
    for player in tabs:
        player.reach("Result")
        player.press("Menu")
    for player in tabs:
        player.until(lambda player=player: player.ask("len(session.progress.finished_games)") == 2)
    assert other.saved.records == {"classic/human": Record(wins=1, draws=0, losses=1)}
    assert [fact.revision for fact in other.facts if fact.kind == "games"] == [FINAL] * 2


def test_a_reset_reaches_the_other_tabs_even_one_that_slept(device, host):
    deaf = "BroadcastChannel = class { postMessage() {} }"
    new_tab = device(SMALL_DESKTOP)
    one, other, sleeper = new_tab(), new_tab(), new_tab()
    sleeper.page.add_init_script(deaf)
    win(one.visit(host.address).calm())
    assert one.saved.records
    for player in (other, sleeper):
        assert player.visit(host.address).ask("len(session.progress.records)") == 1

    one.press("Menu", "Settings", "Reset progress", "Erase")
    assert {fact.kind for fact in one.facts} == {"settings", "local"}
    sleeper.set_hidden(False)
    for player in (other, sleeper):
        player.until(lambda player=player: player.ask("not session.progress.records"))
        assert player.ask("session.settings.reduced_motion")
    sleeper.follow("opponent=human").move(4)
    assert [fact.fields["moves"] for fact in sleeper.facts if fact.kind == "games"] == ["5"]


def test_an_old_save_opens_whole_and_its_files_stay(device, host):
    files = {
        OLD_KEY: OLD_SAVE.read_text("utf-8"),
        "tictactoe-arcade/progress.damaged-1.json": '{"version": 2, "<b>é',
    }
    phone = device(PHONE, with_old_files(files))().visit(host.address)
    original = progress_in(OLD_SAVE.read_bytes())
    assert set(original.facts()) <= {
        fact._replace(revision=0) if fact.kind == "settings" else fact for fact in phone.facts
    }
    assert notices(phone) == []
    assert phone.page.evaluate("({ ...localStorage })") == files

    phone.follow("saved-files")
    assert phone.download("progress.damaged-1.json").decode() == '{"version": 2, "<b>é'
    rescued = progress_in(phone.download("tictactoe-progress.json"))
    assert set(rescued.facts()) == set(original.facts())


def test_refused_storage_gets_one_notice_and_play_goes_on(device, host):
    phone = device(PHONE, REFUSE)().visit(host.address)
    assert "the browser does not let this page store anything" in phone.text
    phone.follow("opponent=human").move(4)
    phone.move(0)
    assert (phone.cells, len(notices(phone))) == ("O...X....", 1)
    assert not phone.press("Menu").ask("loop.may_reload")

    phone.follow("saved-files")
    assert progress_in(phone.download("tictactoe-progress.json")).unfinished_games[0].moves == "5 1"


def test_full_storage_gets_one_notice_and_saves_all_once_there_is_room(device, host):
    computer = device(SMALL_DESKTOP, service_workers="block")()
    tools = computer.page.context.new_cdp_session(computer.page)
    origin = {"origin": f"http://127.0.0.1:{host.port}"}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    win(computer.visit(host.address))
    assert computer.until(lambda: notices(computer)) == [
        "Progress is not being saved: the browser's storage is full. You can play on."
    ]
    computer.press("Menu").drop(OLD_SAVE.read_text("utf-8"))
    assert computer.headline == "Not saved"
    assert not computer.press("Close").ask("loop.may_reload")

    tools.send("Storage.overrideQuotaForOrigin", origin)
    computer.page.keyboard.press("m")
    computer.until(lambda: computer.ask("loop.may_reload") and not notices(computer))
    saved = computer.saved
    assert [game["moves"] for game in saved.finished_games] == ["1 4 2 5 3"]
    assert saved.scores == progress_in(OLD_SAVE.read_bytes()).scores


def test_a_closed_connection_is_opened_again_but_a_newer_database_is_left_alone(device, host):
    phone = device(PHONE, WATCH_CONNECTIONS)().visit(f"{host.address}#opponent=human").calm()
    phone.page.evaluate("connection.close()")
    phone.move(4)
    facts = phone.facts
    assert (phone.saved.unfinished_games[0].moves, notices(phone)) == ("5", [])

    phone.page.evaluate(
        """new Promise((done) => {
            indexedDB.open("tictactoe-arcade", 4).onsuccess = ({ target }) =>
                done(target.result.close());
        })"""
    )
    phone.move(0)
    assert "a newer version of the game wrote it" in phone.until(lambda: notices(phone))[0]
    assert "a newer version of the game wrote it" in notices(phone.reload())[0]
    assert phone.facts == facts


def test_what_could_not_be_stored_is_stored_at_the_next_start(phone):
    phone.page.evaluate("IDBObjectStore.prototype.put = () => { throw new Error() }; 0")
    phone.follow("opponent=human").move(4)
    assert "the browser's storage does not work" in phone.until(lambda: notices(phone))[0]
    assert phone.reload().saved.unfinished_games[0].moves == "5"
    phone.until(lambda: phone.page.evaluate("localStorage.length") == 0)


def test_a_database_that_the_browser_found_damaged_is_reported(device, host):
    lost = "Object.defineProperty(IDBVersionChangeEvent.prototype, 'dataLoss', { value: 'total' })"
    assert "found the saved progress damaged" in device(PHONE, lost)().visit(host.address).dialog


def test_what_is_no_fact_is_passed_over_and_of_two_facts_the_greater_stands(phone):
    lower, greater = (Fact.of("settings", "volume", n, {"value": 10 * n}) for n in (1, 2))
    for fact in (greater, lower, ["games", 7, 0]):
        phone.run(f"loop.browser.database.add([{list(fact)!r}], False)")
    phone.until(lambda: phone.ask("loop.may_reload"))
    assert phone.reload().ask("session.settings.volume") == 20


def test_progress_is_guarded_once_there_is_some(device, host):
    computer = device(SMALL_DESKTOP, AS_SAFARI)().visit(host.address).calm()
    computer.follow("opponent=human").move(4)
    computer.press("Menu").frames(2)
    assert (computer.page.evaluate("requests"), computer.dialog) == (0, "")
    win(computer)
    assert (computer.page.evaluate("requests"), computer.dialog) == (1, "")
    computer.press("Menu")
    assert "Add to Home Screen" in computer.until(lambda: computer.dialog)
    assert progress_in(computer.download("tictactoe-progress.json")).records
    computer.reload().frames(5)
    assert (computer.page.evaluate("requests"), computer.dialog) == (1, "")


def test_progress_goes_in_and_out_as_the_desktops_file(phone, tmp_path):
    def choose(data):
        (tmp_path / "chosen.json").write_bytes(data)
        with phone.page.expect_file_chooser() as chooser:
            phone.press("Import")
        assert chooser.value.element.evaluate("(input) => input.isConnected")  # as iOS needs
        chooser.value.set_files(tmp_path / "chosen.json")
        phone.reach("Dialog")
        answer = phone.headline
        phone.back()
        phone.reach("Settings")
        return answer

    phone.run("loop.app.session.muted = True")  # `calm` would add settings to the file
    phone.press("Settings")
    for rubbish in (b"", b"\x89PNG\xff\x00", b"[" * 100_000, b"9" * 5000):
        assert choose(rubbish) == "Not imported"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert choose(OLD_SAVE.read_text("utf-8").encode(encoding)) == "Imported"
    with phone.page.expect_download() as download:
        phone.press("Export")
    assert download.value.suggested_filename.startswith("tictactoe-progress-")
    exported = progress_in(download.value.path().read_bytes())
    assert set(exported.facts()) == set(progress_in(OLD_SAVE.read_bytes()).facts())
