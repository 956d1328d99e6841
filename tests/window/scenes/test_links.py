"""Links: where they lead, what a bad one says, and that a copied one leads back."""

from dataclasses import replace
from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import random_game
from solving import PUZZLES
from tour import RUN, STOPS

from game.arcade.routes import route
from game.boards import BOARDS, board_named
from game.links import game_link, puzzle_link, read_link
from game.match import Setup
from game.rules.errors import GameError


def following(launch, link):
    window = launch()
    window.app.open_link(link)
    window.wait()
    return window


def copied(window, button="Copy link"):
    """Press a button on a page, and return the link that it puts on the clipboard."""
    page, clipboard = window.on_a_page(), []
    window.loop.desktop.copy = lambda text: clipboard.append(text) or True
    window.click(button)
    assert "Copied." in window.text
    address, _, link = clipboard[0].splitlines()[-1].partition("#")
    assert address == page.address
    return link


@pytest.mark.parametrize(
    "link",
    [
        "moves=1+5+9",
        "moves=1%205%209",
        "moves=1,5,9&",
        "Moves=1 5 9&BOARD=Classic&mark=o&first=",
        "moves=X...O...X",
        "moves=1+5+9.",
        "moves=X...O...X).",
    ],
)
def test_a_position_is_practice_on_the_side_to_move_however_it_is_typed(launch, link):
    window = following(launch, link)
    assert (window.headline, window.cells) == ("Your move", "X...O...X")
    assert "Practice" in window.text


def test_a_link_chooses_the_board_the_opponent_and_the_seats(launch):
    window = following(launch, "board=7x6:4&opponent=blocker&first=O&mark=X")
    window.reply()
    assert (window.cells.count("O"), len(window.cells)) == (1, 42)
    assert "Blocker" in window.text and "Practice" not in window.text


def test_a_link_opens_a_tree_and_back_leads_to_the_title(launch):
    window = following(launch, "board=Mis%C3%A8re&moves=1+4+2+5+9+7&view=tree")
    assert window.headline == "Game tree"
    window.click("Play from here")
    assert (window.cells, window.scene.board.name) == ("XX.OO.O.X", "misere")
    window.key("ESCAPE", "ESCAPE")
    assert window.app.scenes.at_title


@pytest.mark.parametrize("end", [".", ")", ").", "!", ",", '".'])
@pytest.mark.parametrize(
    "link",
    ["moves=X...O....", "board=ultimate&moves=5.5", "view=tree", "run=7", puzzle_link(PUZZLES[0])],
)
def test_a_link_may_end_a_sentence(link, end):
    def target(link):
        found = read_link(link)
        return getattr(getattr(found, "setup", found), "opening", found)

    assert target(link + end) == target(link)


def test_a_link_to_a_tree_keeps_its_view_and_its_fold(launch):
    window = following(launch, "moves=5&view=tree")
    window.click("Odds", "Fold")
    link = copied(window)
    assert link == "board=classic&moves=5&view=tree&show=odds&fold=yes"
    controls = following(launch, link).scene.controls()
    assert {control.value for control in controls if control.lit} == {"Odds", "Fold"}


@pytest.mark.parametrize("link", ["opponent=human", "opponent=human&moves=1+2"])
def test_a_move_in_a_linked_game_leaves_the_players_own(launch, link):
    launch("--opponent", "human").play("5")
    following(launch, link).play("9")
    moves = [game.moves for game in launch().progress.unfinished_games]
    assert moves == ["1 2 9" if "moves" in link else "9", "5"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("board=chess", "There is no board 'chess'."),
        ("moves=1+1", "Move 2 (1) is illegal"),
        ("moves=1&moves=2", "It gives 'moves' twice."),
        ("top", "'top' is not a part of any link."),
        ("opponent=master", "has no opponent 'master'"),
        ("mark=Z", "'mark' is X or O, not 'Z'."),
        ("board=five&view=tree", "Five has no game tree."),
        ("view=map", "The view is 'play' or 'tree', not 'map'."),
        ("view=tree&show=all", "can show minimax or odds or weighted, not 'all'."),
        ("view=tree&fold=2", "'fold' is yes or no, not '2'."),
        ("board=chess).", "There is no board 'chess'."),
        ("board=99x99:5", "20"),
        ("puzzle=1", "There is no puzzle '1'."),
        ("run=seven", "not 'seven'."),
        ("run=7&board=five", "A link to a run takes no other parts."),
        ("moves=%FF", "not plain text"),
        pytest.param("moves=" + "1+" * 100_000, "the limit is 10,000 characters", id="long"),
    ],
)
def test_a_bad_link_gets_its_cause_and_the_title_and_costs_nothing(launch, link, cause):
    window = launch("--opponent", "human")
    window.play("5")
    window.app.open_link(link)
    window.wait()
    assert window.headline == "This link does not work" and cause in window.text
    window.click("Close")
    assert window.app.scenes.at_title
    assert [game.moves for game in window.progress.unfinished_games] == ["5"]


@given(
    st.dictionaries(
        st.sampled_from(["board", "moves", "first", "opponent", "mark", "view", "puzzle", "run"]),
        st.text(max_size=12) | st.sampled_from(["five", "4x4:3", "1 2", "a1", "O", "tree", "7"]),
        max_size=3,
    )
)
def test_any_link_is_read_or_refused_in_one_printable_line(parts):
    try:
        assert read_link("&".join(f"{key}={quote(value)}" for key, value in parts.items()))
    except GameError as error:
        assert str(error).isprintable() and len(str(error)) < 200


@pytest.mark.parametrize("name", [*BOARDS, "7x6:4-b2"])
def test_every_position_of_a_game_comes_back_from_its_link(name):
    board, whole = board_named(name), random_game(name, 1)
    for first in "XO":
        for count in range(0, len(whole.moves), 3):
            game = board.game(str(whole.upto(count)), first)
            link = game_link(Setup.against(board, board.opponent("blocker"), "X", game), game)
            setup = read_link(link)
            assert (setup.board, setup.opening, setup.opponent.id) == (board, game, "blocker")


def test_every_puzzle_has_a_link_of_its_own():
    for puzzle in PUZZLES:
        chapter, number = read_link(puzzle_link(puzzle))
        assert chapter.puzzles[number] == puzzle


@pytest.mark.parametrize("stop", ["play", "five", "puzzle_hinted"])
def test_a_copied_link_opens_the_same_position(launch, stop):
    window = STOPS[stop](launch)
    cells, kind = window.cells, type(window.scene)
    friend = following(launch, copied(window))
    assert (friend.cells, type(friend.scene)) == (cells, kind)


def test_a_review_links_to_the_position_on_screen(launch):
    window = STOPS["review"](launch)
    assert window.headline == "Before move 4"
    assert following(launch, copied(window)).cells == "X...O...X"


def test_a_run_is_handed_on_by_its_seed_and_the_friends_own_run_stays(launch):
    link = copied(STOPS["game_over"](launch))
    window = launch()
    own = replace(RUN, seed="8", started="2026-01-01T10:00:00.000")
    window.app.session.reset_progress()
    window.given(runs=[own])
    window.app.open_link(link)
    window.key("1")
    window.key("ESCAPE")
    assert [run.route for run in window.progress.runs] == [route(7), own.route]
    window.click("Continue game")
    assert window.scene._run.seed == "7"
    window.key("ESCAPE")
    window.click("Arcade")
    assert window.scene._run.seed == "8"


def test_a_daily_result_ends_with_a_link_to_the_daily_run(launch):
    window = STOPS["daily_result"](launch)
    link = copied(window, "Copy result")
    window.app.session.reset_progress()
    window.app.open_link(link)
    window.key("1", "ESCAPE")
    assert window.progress.runs[0].started == date.today().isoformat()


def test_the_desktop_offers_no_link(launch):
    window = launch()
    window.click("Play", "More")
    assert "Redo" in window.text and "link" not in window.text
