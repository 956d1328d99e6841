"""Playing a friend in real browsers: by link on the static site, and live on the real server."""

import shutil
from contextlib import ExitStack, closing

import pytest
from player import PHONE, PLAIN_HOST, SMALL_DESKTOP, Player
from servers import Server

from game.window.boards.move_input import Cell


@pytest.fixture
def server(site, tmp_path):
    shutil.copytree(site, tmp_path / "data" / "site")
    with closing(Server(tmp_path / "data")) as server:
        yield server


@pytest.fixture
def visitor(browser):
    """Opens an address on a device of its own."""
    with ExitStack() as devices:

        def visitor(kind, address):
            page = devices.enter_context(browser.new_context(**kind)).new_page()
            page.requests = []
            page.on("request", lambda request: page.requests.append(request.url))
            return Player(page, touch="has_touch" in kind).visit(address).calm()

        yield visitor


def says(player, headline):
    player.until(lambda: player.page.title().startswith(f"{headline} - "))


def test_a_link_carries_each_move_between_two_browsers(phone, computer):
    phone.calm().press("Friend")
    assert "Live" not in phone.text
    phone.press("By link").move(4)
    phone.until(lambda: "#game=" in phone.address)
    computer.calm().follow(phone.address.partition("#")[2])
    says(computer, "Your move")
    computer.move(0)
    computer.until(lambda: "from=O" in computer.address)
    phone.page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        computer.address,
    )
    phone.until(lambda: phone.cells == "O...X....")


def test_a_computer_a_phone_over_plain_http_and_the_desktop_play_through_a_kill(
    server, visitor, launch
):
    computer = visitor(SMALL_DESKTOP, server.address)
    computer.press("Friend", "Your name").page.keyboard.type("Zo")
    computer.press("Done")
    assert not any("/api/" in url for url in computer.page.requests)
    computer.press("Live").until(lambda: "#join=" in computer.address)

    phone = visitor(PHONE, computer.address.replace("127.0.0.1", PLAIN_HOST))
    assert not phone.page.evaluate("isSecureContext")
    says(phone, "Zo to move")
    says(computer, "Your move")
    phone.set_hidden(True)
    phone.run("loop.step = lambda dt: counted_step(dt) if dt in (0, 1) else False")  # no frames
    computer.move(0)
    says(phone, "Your move")
    phone.run("loop.step = counted_step")
    phone.set_hidden(False)

    server.kill()
    says(phone, "Reconnecting")
    phone.move(3)
    server.start()
    says(computer, "Your move")
    computer.move(1)
    phone.page.goto("about:blank")
    says(computer, "Friend is away")
    phone.visit(computer.address.replace("127.0.0.1", PLAIN_HOST))
    says(phone, "Your move")
    phone.move(4)
    says(computer, "Your move")
    computer.move(2)
    says(phone, "Zo wins")
    assert [game["moves"] for game in phone.saved.finished_games] == ["1 4 2 5 3"]
    phone.page.close()

    computer.press("Menu", "Friend", "Live").until(lambda: computer.headline == "Invite a friend")
    window = launch().go_online()
    window.loop.desktop.paste = lambda: computer.address
    window.click("Friend", "Join", "Paste", "Done")
    window.await_news(lambda: window.headline == "Zo to move")
    says(computer, "Your move")
    computer.move(4)
    window.await_news(lambda: window.headline == "Your move")
    window.click(Cell(0))
    window.await_news(lambda: computer.cells == "O...X....")
