"""Two friends who play by sending each other links, each on a device of their own."""

import pygame
import pytest

from game.links import read_address, read_pasted
from game.rules.errors import GameError
from game.window.boards.move_input import Cell
from game.window.commands import Pasted
from game.window.scenes.my_games import Row

SITE = "https://school.example/games/"


@pytest.fixture
def device(launch, home, monkeypatch):
    """Opens the game of the person who has this name."""

    def device(name, link="", in_a_browser=True):
        launch.close()
        monkeypatch.setenv("TICTACTOE_HOME", str(home / name))
        window = launch()
        window.app.session.adjust(name=name)
        if in_a_browser:
            window.on_a_page()
        if link:
            window.app.handle(Pasted(f"Your turn! ({link})."))
            window.wait()
        return window

    return device


def moved(window, move):
    window.click(Cell(move - 1), "Share")
    return window.loop.desktop.page.shared


def first_link(device, move=1):
    window = device("Ann")
    window.click("Friend", "By link")
    return moved(window, move)


def exchange(device, moves):
    links = [first_link(device, moves[0])]
    for ply, move in enumerate(moves[1:], start=1):
        links.append(moved(device(("Ann", "Bo")[ply % 2], links[-1]), move))
    return links


def test_the_last_link_shows_both_the_result_and_their_rematch_is_one_game(device):
    links = exchange(device, [1, 4, 2, 5, 3])
    assert links[0].startswith(f"{SITE}#game=")
    bo = device("Bo", links[-1])
    assert bo.headline == "Ann wins"
    bo.click("Rematch")
    assert (bo.headline, bo.scene.match.setup.viewpoint) == ("Your move", "X")
    reply = moved(bo, 5)
    ann = device("Ann", links[-1])
    assert ann.headline == "You win!"
    ann.click("Rematch", "Share")
    ann = device("Ann", reply)
    assert (ann.headline, ann.cells, len(ann.progress.unfinished_games)) == (
        "Your move",
        "....X....",
        1,
    )
    assert vars(ann.progress.records["classic/remote"]) == {"wins": 1, "draws": 0, "losses": 0}


def test_the_friend_sees_the_move_land_and_gets_no_help(device):
    link, window = first_link(device, 5), device("Bo")
    window.app.handle(Pasted(link))
    assert window.cells == "." * 9
    window.wait()
    assert (window.cells, window.headline) == ("....X....", "Your move")
    assert "Ann" in window.text and not any(word in window.text for word in ("%", "Hint", "Undo"))


def test_my_games_says_whose_turn_it_is_in_each(device):
    one, another = first_link(device, 1), first_link(device, 9)
    moved(device("Bo", one), 5)
    window = device("Bo", another)
    window.click("Menu", "My games")
    assert window.text.index("Your move") < window.text.index("Waiting for Ann")
    window.click(Row(1))
    window.wait()
    assert (window.headline, window.cells) == ("Ann to move", "X...O....")


def test_an_old_link_takes_nothing_back(device):
    links = exchange(device, [1, 5, 9, 3])
    for link in links:
        window = device("Bo", link)
        assert (window.cells, window.headline) == ("X.O.O...X", "Ann to move")
    assert "old one" in device("Bo", links[0]).text


def test_a_link_that_rewrites_a_move_is_refused_with_that_move(device):
    links = exchange(device, [1, 5, 9])
    window = device("Bo", links[2].replace("1+5+9", "1+2+9"))
    assert "at move 2, which was 5, and not 2" in window.text
    assert window.progress.unfinished_games[0].moves == "1 5"


@pytest.mark.parametrize(("answer", "moves"), [("Cancel", "1 5"), ("Accept", "1 5 9 2 3")])
def test_a_link_cannot_move_for_you_unless_you_say_that_you_did(device, answer, moves):
    window = device("Bo", exchange(device, [1, 5])[0].replace("moves=1", "moves=1+5+9+2+3"))
    assert "move 4" in window.text
    window.click(answer)
    assert window.progress.unfinished_games[0].moves == moves


def test_your_own_link_never_gives_you_the_other_seat(device):
    link = first_link(device)
    window = device("Ann", link)
    assert window.headline == "Friend to move"
    window.click("Menu", "My games", Row(0, "delete"), "Delete")
    for sent in (link, link.replace("from=X", "from=O")):
        assert device("Ann", sent).headline.endswith("to move")


def test_resigning_travels_in_a_link(device):
    window = device("Bo", first_link(device))
    window.click("Resign", "Resign", "Share")
    assert device("Ann", window.loop.desktop.page.shared).headline == "You win!"


def test_of_two_devices_copies_the_one_that_came_further_stands(device):
    links = exchange(device, [1, 5, 9])
    further = device("Bo", links[2]).app.session.store.export()
    window = device("Bo2", links[0])
    window.app.session.store.add_file(further)
    assert [game.moves for game in window.progress.unfinished_games] == ["1 5 9"]


def test_the_desktop_asks_once_for_the_site_and_takes_a_pasted_link(device, monkeypatch):
    window, copied = device("Ann", in_a_browser=False), []
    monkeypatch.setattr(window.loop.desktop, "copy", lambda text: copied.append(text) or True)
    window.click("Friend", "By link", Cell(4), "Copy link")
    window.type("School.example/games")
    window.click("Done", "Menu", "Friend", "By link", Cell(0), "Copy link")
    assert [link.partition("#")[0] for link in copied] == [SITE, SITE]
    reply = moved(device("Bo", copied[0]), 1)
    window = device("Ann", in_a_browser=False)
    monkeypatch.setattr(window.loop.desktop, "paste", lambda: reply)
    window.key("v", mod=pygame.KMOD_LCTRL)
    window.wait()
    assert (window.headline, window.cells, window.network.calls) == ("Your move", "O...X....", [])


def test_a_link_that_is_cut_short_anywhere_is_refused(device):
    link = exchange(device, [1, 5, 9])[-1]
    for end in range(link.index("="), len(link)):
        with pytest.raises(GameError):
            read_pasted(link[:end])


def test_a_static_site_offers_nothing_live(device):
    window = device("Ann")
    window.click("Friend")
    assert (
        "By link" in window.text
        and "Live" not in window.text
        and "Class" not in window.text.replace("Classic", "")
    )
    window.app.open_link("join=KQ7M2X")
    assert "no live games" in window.text and window.network.calls == []


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.5:8000", "http://192.168.1.5:8000/"),
        (" HTTPS://School.example/games/index.html?x#join=A ", SITE),
        ("school.example/games", SITE),
    ],
)
def test_an_address_is_read_as_people_write_it(typed, address):
    assert read_address(typed) == address


def test_a_name_that_takes_no_room_is_drawn_without_harm(device):
    window = device("Bo", f"{SITE}#game=k3v9q2m7xa&moves=5&name=%EF%B8%8F&from=X")
    assert window.picture() and window.headline == "Your move"


def test_a_link_cannot_resign_for_you(device):
    window = device("Ann", first_link(device).replace("&from", "&end=resigned&from"))
    assert (window.headline, window.progress.finished_games) == ("Was that you?", [])
