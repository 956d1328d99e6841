"""The desktop window in a live game, against a real server."""

import json
import sys

from servers import Server
from terminal import run

from game.window.boards.move_input import Cell
from game.window.scenes.my_games import Row


def online(launch, server):
    window = launch().go_online()
    window.app.session.adjust(server=server.address, name="Cy")
    return window


def shows(window, headline):
    window.await_news(lambda: window.headline == headline)


def joined(launch, server, code):
    window = launch().go_online()
    window.click("Friend", "Join")
    window.type(code.lower())
    window.click("Done")
    window.type(f"127.0.0.1:{server.port}")
    window.click("Done")
    return window


def cut_off_on_the_move(launch, server):
    """Ann plays 5, and the server dies before the window can reply."""
    ann = server.make(name="Ann")
    window = joined(launch, server, ann.code)
    ann.play("5")
    shows(window, "Your move")
    server.kill()
    shows(window, "Reconnecting")
    return window, ann


def test_a_whole_game_with_no_help_is_kept_and_reviewed_and_has_a_rematch(launch, server):
    window = online(launch, server)
    window.app.session.adjust(coach=True)
    window.click("Friend", "Live")
    window.await_news(lambda: "Copy link" in window.text)
    code = window.scene.link.removeprefix("join=")
    assert code in window.text
    bo = server.join(code, "<b>Bo</b>")
    for own, reply in ("14", "25"):
        shows(window, "Your move")
        assert not any(word in window.text for word in ("best play", "%", "Hint", "Coach", "Undo"))
        window.click(Cell(int(own) - 1))
        window.await_news(lambda: server.game(code)["turn"] == "O")
        assert window.headline == "<b>Bo</b> is away"
        bo.play(reply)
    shows(window, "Your move")
    window.click(Cell(2))
    window.await_news(lambda: "1 win" in window.text and "decided it" in window.text)
    assert window.headline == "You win!"
    bo.act("rematch")
    window.await_news(lambda: "wants a rematch" in window.text)
    window.click("Rematch")
    window.await_news(lambda: window.cells == "." * 9)
    assert window.scene.match.setup.viewpoint == "O" and "1 win" in window.text
    window.click("Menu", "My games", Row(1))
    window.until(lambda: "Move 2 decided it" in window.text)
    assert json.loads(window.app.session.store.export())["games"]
    tokens = [fact.fields["token"] for fact in window.progress.facts() if "token" in fact.id]
    assert tokens and tokens[0] not in run("progress", "export", "-").stdout


def test_a_move_made_while_the_server_is_dead_arrives_once_it_is_back(launch, new_server):
    server = new_server()
    window, ann = cut_off_on_the_move(launch, server)
    window.click(Cell(0))
    assert window.cells == "O...X...."
    window.click("Menu")
    assert window.headline == "Leave the game?" and "before your move is sent" in window.text
    window.click("Cancel")
    server.start()
    window.await_news(lambda: server.game(ann.code)["moves"] == "5 1")
    ann.play("9")
    shows(window, "Your move")
    window = launch().go_online()
    window.click("Continue game")
    shows(window, "Your move")
    window.click("Draw")
    window.await_news(lambda: "You have offered" in window.text)
    ann.act("draw")
    shows(window, "Draw")
    assert [game["moves"] for game in window.progress.finished_games] == ["5 1 9"]


def test_a_waiting_move_is_sent_while_the_help_is_open(launch, new_server):
    server = new_server()
    window, ann = cut_off_on_the_move(launch, server)
    window.click(Cell(0), "Help")
    server.start()
    window.await_news(lambda: server.game(ann.code)["moves"] == "5 1")
    assert window.headline == "Help"
    ann.play("9")
    window.click("Back")
    shows(window, "Your move")
    assert window.cells == "O...X...X"


def test_leaving_a_lobby_that_filled_under_the_help_hangs_up(launch, server):
    window = online(launch, server)
    window.click("Friend", "Live")
    window.await_news(lambda: "Copy link" in window.text)
    live, code = window.scene.subscription, window.scene.link.removeprefix("join=")
    window.click("Help")
    server.join(code, "Bo")
    window.await_news(lambda: live.state.O.taken)
    window.app.open_link("moves=5")
    assert not live.connection._stream_path


def test_a_third_visitor_watches_with_the_bar_and_saves_nothing(launch, server):
    x, o = server.pair()
    window = joined(launch, server, x.code)
    x.play("1"), o.play("2")
    window.await_news(lambda: "Ann wins in 3 moves" in window.text)
    assert not any(isinstance(each.value, Cell) for each in window.scene.controls())
    o.act("resign")
    shows(window, "Ann wins")
    assert window.progress.finished_games == []


def test_a_wrong_code_says_so(launch, server):
    window = joined(launch, server, "ZZZZZ2")
    shows(window, "No game")
    assert "There is no game 'ZZZZZ2'." in window.text


def test_the_projector_shows_each_pair_and_a_student_can_change_partner(launch, server):
    window = online(launch, server)
    window.click("Friend", "Class")
    window.await_news(lambda: window.scene.link)
    code = window.scene.link.removeprefix("class=")
    ann = server.join(code, "Ann")
    projector = window.scene.subscription
    window.key("F1")
    server.join(code, "Bo"), ann.play("5")
    window.await_news(lambda: projector.state and any(game.moves for game in projector.state.games))
    window.key("ESCAPE")
    shows(window, "Class: 1 game")
    assert "Ann" in window.text and "Bo" in window.text
    window.click("Menu", "Friend", "Class", "Go back")
    shows(window, "Class: 1 game")
    window.app.open_link(f"join={code}")
    shows(window, "Finding a partner")
    server.join(code, "Di")
    shows(window, "Your move")
    window.click("New partner")
    shows(window, "Finding a partner")


def test_one_click_hosts_and_says_so_and_a_restart_resumes(launch, monkeypatch):
    monkeypatch.setenv("PATH", "")  # so that it builds no site
    window = launch().go_online()
    window.click("Friend", "Live")
    window.await_news(lambda: "Copy link" in window.text)
    assert "hosting" in window.caption and "This computer is hosting" in window.text
    guest = Server.__new__(Server)
    guest.port = int(window.loop.desktop.start_hosting().rstrip("/").rpartition(":")[2])
    guest.join(window.scene.link.removeprefix("join="), "Bo")
    shows(window, "Your move")
    window.click(Cell(4))
    window.await_news(lambda: window.progress.unfinished_games[0].moves == "5")
    window = launch().go_online()
    assert "hosting" not in window.caption
    window.click("Continue game")
    shows(window, "Bo is away")
    window.click("Menu", "Friend", "Stop hosting")
    assert "hosting" not in window.caption


def test_the_window_loads_no_network_until_it_is_asked_to():
    script = "import sys, game.platforms.desktop.loop; print({'aiohttp', 'ssl'} & {*sys.modules})"
    assert run(program=[sys.executable, "-c", script]).stdout == "set()\n"
