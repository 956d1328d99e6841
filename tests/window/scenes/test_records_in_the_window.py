import pygame
import pytest

PSQ = "Piskvorky 20x20, 11:11, 0\n20,1,0\n1,20,3\n-1\n"


@pytest.fixture
def paste(monkeypatch):
    def paste(window, text):
        monkeypatch.setattr(window.loop.desktop, "paste", lambda: text)
        window.key("v", mod=pygame.KMOD_LCTRL)
        return window

    return paste


def shown(window):
    """The board's name and the number of moves, if a review is on screen."""
    assert type(window.scene).__name__ == "ReviewScene", window.text
    return window.scene.board.name, sum(map(window.cells.count, "XO"))


def test_a_paste_finds_its_board_or_asks(launch, paste):
    window = launch()
    for text, expected in {
        "h8h7i7": ("five", 3),
        "k10 t20": ("20x20:5", 2),
        "5.1 1.9": ("ultimate", 2),
        "1 5": ("classic", 2),
        '"c3 d4" --board four --first O': ("four", 2),
        PSQ.replace("\n", " "): ("20x20:5", 2),  # as a browser's box gives it
    }.items():
        assert shown(paste(window, text)) == expected
        window.key("ESCAPE")
    paste(window, "1. D6 C7 2. I3 G7").click("Ultimate")
    assert shown(window) == ("ultimate", 4)
    paste(window, "(;GM[4]CA[gb2312]SZ[9]RU[4 in a row]C[黑];B[ee])")
    paste(window, "h8 h9 i8").click("Five")
    assert shown(window) == ("five", 3)
    assert "rules of renju" in paste(window, "(;GM[4]RU[Renju];B[hh])").text
    assert "is not a link, a list of moves" in paste(window, "hello (; there").text


def test_a_record_changes_no_progress_and_back_returns_to_the_game(launch, paste):
    window = launch("--opponent", "level3")
    window.play("5")
    window.wait()
    cells, before = window.cells, window.app.session.store.export()
    paste(window, "h8 a1 i8 a3 j8 a5 k8")  # it stops at an open four
    window.until(lambda: "X had a forced win" in window.text)
    window.click("Back")
    assert (window.cells, window.app.session.store.export()) == (cells, before)
    assert window.scene.game.rated


def test_my_games_offers_to_open_a_record(launch, monkeypatch):
    window = launch()
    page = window.on_a_page()
    monkeypatch.setattr(window.loop.desktop, "paste", lambda: "h8_i9")
    window.click("My games", "Open a record", "File", "Open a record", "Paste")
    assert page.asked_for_a_file and shown(window) == ("five", 2)


def test_a_saved_sgf_is_the_same_game_when_it_is_dropped(launch, home, monkeypatch):
    window = launch("--board", "7x6:4-b2", "--first", "O", "--opponent", "human")
    window.play("a6 a1 b6 b1 c6 c1 d6")
    window.click("Review", "Save SGF")
    (path,) = home.parent.glob("*.sgf")
    for part in ("GM[4]", "SZ[7:6]", "RE[W+]", ";W[aa];B[af]"):
        assert part in path.read_text().replace("\n", "")
    window.post(pygame.DROPFILE, file=str(path))
    copied = []
    monkeypatch.setattr(window.loop.desktop, "copy", copied.append)
    window.click("Copy")
    assert copied == ['"a6 a1 b6 b1 c6 c1 d6" --board 7x6:4-b2 --first O']
