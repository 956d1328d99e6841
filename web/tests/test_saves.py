"""Nothing is lost."""

import json
from pathlib import Path

import pytest
from player import DESKTOP, PHONE, SAVE

from game.storage.export import decode

OLD_SAVE = Path(__file__).resolve().parents[2] / "tests" / "saves" / "version-2.json"
REFUSE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});
"""
FILL = """
for (let size = 1 << 22, key = 0; size >= 1; key++) {
  try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
}
"""


def notices(player):
    return player.ask("session.store.notices")


@pytest.mark.parametrize("kind", [PHONE, DESKTOP], ids=["touch", "mouse"])
def test_a_reload_and_a_closed_tab_keep_the_game(device, host, kind):
    new_tab = device(kind)
    player = new_tab().visit(host.address).press("Play")
    player.move(4)
    cells = player.cells
    assert player.reload().press("Continue game").cells == cells
    player.move(cells.index("."))
    cells = player.cells
    player.page.close()
    assert new_tab().visit(host.address).press("Continue game").cells == cells
    assert cells.count(".") == 5


def test_two_tabs_add_up(device, host):
    new_tab = device(DESKTOP)
    one, other = (new_tab().visit(f"{host.address}#opponent=human") for _ in range(2))
    for player, key in zip([one, other] * 5 + [other], "11442255396", strict=True):
        player.page.keyboard.press(key)
        player.until(lambda: one.saved == other.saved)  # a person is slower than the storage
    other.reach("Result")
    one.until(lambda: one.saved["games"] == [])
    assert one.saved["records"] == {"classic/human": {"wins": 1, "draws": 0, "losses": 1}}


def test_refused_storage_gets_one_notice_and_play_goes_on(device, host):
    phone = device(PHONE, REFUSE, service_workers="block")().visit(host.address)
    assert "the browser does not let this page store anything" in phone.text
    phone.follow("opponent=human").move(4)
    phone.move(0)
    assert (phone.cells, len(notices(phone))) == ("O...X....", 1)
    assert not phone.follow("opponent=human").ask("loop.may_reload")


def test_full_storage_gets_one_notice_and_saves_all_once_there_is_room(computer):
    computer.page.evaluate(FILL)
    computer.follow("opponent=human").move(4)
    computer.move(0)
    assert notices(computer) == [
        "Progress is not being saved: the browser's storage is full. You can play on."
    ]
    computer.page.evaluate("localStorage.clear()")
    computer.move(8)
    assert (computer.saved["games"][0]["moves"], notices(computer)) == ("5 1 9", [])


def test_a_damaged_save_is_kept_and_can_be_downloaded(device, host):
    damaged = '{"version": 2, "<b>é'
    script = f"localStorage.length || localStorage.setItem({SAVE!r}, {json.dumps(damaged)})"
    phone = device(PHONE, script)().visit(host.address)
    assert "It is kept as progress.damaged-1.json." in notices(phone)[0]
    phone.page.tap("text=Close")
    phone.follow("saved-files")
    with phone.page.expect_download() as download:
        phone.page.tap("text=progress.damaged-1.json")
    assert download.value.path().read_text("utf-8") == damaged


def test_progress_goes_in_and_out_as_the_desktops_file(phone, tmp_path):
    def choose(data):
        (tmp_path / "chosen.json").write_bytes(data)
        with phone.page.expect_file_chooser() as chooser:
            phone.press("Import")
        chooser.value.set_files(tmp_path / "chosen.json")
        phone.reach("Dialog")
        answer = phone.headline
        phone.back()
        phone.reach("Settings")
        return answer

    phone.press("Settings")
    for rubbish in (b"", b"\x89PNG\xff\x00", b"[" * 100_000, b"9" * 5000, b" " * 3_000_000):
        assert choose(rubbish) == "Not imported"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert choose(OLD_SAVE.read_text("utf-8").encode(encoding)) == "Imported"
    with phone.page.expect_download() as download:
        phone.press("Export")
    assert download.value.suggested_filename == "progress.json"
    exported, faults = decode(download.value.path().read_bytes())
    original = decode(OLD_SAVE.read_bytes()).progress
    assert (exported.records, exported.scores, faults) == (original.records, original.scores, [])
