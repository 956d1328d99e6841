"""What free play gives a player: medals, a game that can be won, and the lesson."""

import pytest
from old_saves import old_game
from playing import choices, seating, without_past

from game.boards import BOARDS
from game.engine.thinking import finish
from game.free_play import easier_game
from game.learn.lesson import TASKS
from game.storage.saved import Record
from game.storage.saved_game import Choices
from game.window.boards.move_input import Cell
from game.window.scenes.menus.medals import Medal

TWO = ("--opponent", "human")


def play_best(window, moves=99):
    for _ in range(moves):
        window.reply()
        if window.headline == "Your move":
            window.until(lambda: window.scene.match.analysed)
            window.click(Cell(window.scene.match.analysis.ranking[0]))
    window.reply()


def test_holding_perfect_wins_a_medal_once(launch):
    window = launch()
    window.click("Medals", Medal("classic", "perfect"))
    play_best(window)
    assert "A medal! You held Perfect on Classic" in window.text
    window.click("Rematch")
    play_best(window)
    assert "medal" not in window.text
    window = launch()
    assert "Medals 1 of 24" in window.text
    window.click("Medals")
    assert (window.text.count("Held"), window.text.count("Beaten")) == (1, 0)


@pytest.mark.parametrize("keys", [["h", "h"], ["c", "c", "c"], ["u", "u"], ["t", "t", "ESCAPE"]])
def test_help_rules_a_medal_out_even_after_a_new_start_of_the_program(launch, keys):
    window = launch("--opponent", "perfect")
    play_best(window, 2)
    window.key(*keys)
    window = launch()
    window.click("Continue game")
    play_best(window)
    assert (window.headline, window.progress.medals) == ("Draw", set())
    assert "With no help, that would earn a medal." in window.text


def test_a_coach_turned_on_in_another_game_stays_out_of_an_unaided_one(launch):
    window = launch("--opponent", "perfect")
    play_best(window, 1)
    window.click("Menu", "Play", "Coach", "Coach", "Menu", "Continue game")
    window.wait(1)
    assert not window.scene.notes().labels
    play_best(window)
    assert window.progress.medals == {"classic/perfect"}


def test_a_game_with_the_coach_on_or_from_given_moves_wins_no_medal(launch):
    window = launch("--from", "1 5")
    play_best(window)
    window.click("Menu")
    window.app.session.adjust(coach=True)
    window.click("Play another")
    play_best(window)
    assert (window.progress.records, window.progress.medals) == (
        {"classic/perfect": Record(0, 1)},
        set(),
    )


def test_only_a_win_counts_against_an_opponent_that_can_be_beaten(launch):
    window = launch("--opponent", "weighted", "--seed", "1")
    while window.headline == "Your move":
        window.play(str(window.cells.rindex(".") + 1))
    assert (window.headline != "You win!", window.progress.medals) == (True, set())
    window = launch("--board", "vanishing", "--opponent", "perfect")
    play_best(window)
    assert window.progress.medals == {"vanishing/perfect"}


def test_after_perfect_the_result_offers_a_game_that_can_be_won(launch):
    window = launch("--mark", "O")
    play_best(window)
    window.click("Easier")
    assert (window.headline, window.cells) == ("Your move", "." * 9)
    assert "Blocker" in window.text


@pytest.mark.parametrize("board", ["classic", "misere", "vanishing"])
def test_that_game_can_be_won_with_no_risk_of_losing(board):
    setup, seen = easier_game(seating(board)), set()

    def can_win(here):
        if here.outcome or here in seen:
            return bool(here.outcome and here.outcome.winner == "X")
        seen.add(here)
        if here.turn == "O":
            moves = choices(board, setup.opponent.id, here)
        else:
            found = finish(BOARDS[board].analyse(here, 0))
            moves = [entry.move for entry in found.moves if entry.verdict == found.verdict]
        children = [here.after(move) for move in moves]
        return any(map(can_win, map(without_past, children) if board == "vanishing" else children))

    assert can_win(setup.opening.position)


def test_a_win_with_help_is_marked_wherever_it_is_counted(launch):
    window = launch()
    window.click("Medals", Medal("vanishing", "perfect"), "Hint", "Hint")
    play_best(window)
    window.wait(1)
    assert "1 win, helped" in window.text
    window.click("Menu")
    window.app.session.adjust(choices=Choices("vanishing", "perfect"))
    assert "Won 1 (1 helped)" in window.text
    window.click("My games")
    assert "Won, with help" in window.text
    assert not window.progress.has_beaten(BOARDS["vanishing"], BOARDS["vanishing"].opponent())


def test_the_lesson_is_offered_to_a_newcomer_and_can_be_played_through(launch):
    window = launch("--board", "ultimate")
    assert "Lesson" in window.text
    window.click("Lesson")
    for task, wrong, right in zip(
        TASKS, ("", "8.1", "5.9", "1.1"), ("1.3", "8.7", "5.3", "6.6"), strict=True
    ):
        assert window.headline == task.headline
        if wrong:
            window.play(wrong)
            assert window.headline == "Not quite"
            window.click("Try again")
        window.play(right)
        assert window.headline == "That's it!"
        window.key("RETURN")
    assert (window.headline, "Lesson" in window.text) == ("Your move", False)
    assert "Lesson" not in launch("--board", "ultimate").text


def test_the_lesson_is_never_in_the_way(launch):
    window = launch("--board", "ultimate", *TWO)
    window.play("5.1")
    assert (window.headline, "Lesson" in window.text) == ("O to move", False)
    window.click("Lesson", "Back")
    assert window.headline == "O to move"


def test_rules_show_to_a_newcomer_and_on_request_and_the_gist_as_each_game_opens(launch):
    window, board = launch("--board", "misere", *TWO), BOARDS["misere"]
    window.play("1")
    assert board.rules in window.text
    window.play("4 2 5 3")
    window.click("Rematch")
    assert (board.gist in window.text, board.rules in window.text) == (True, False)
    window.play("1")
    assert board.gist not in window.text
    window.click("Help")
    assert board.rules in window.text


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(
    ("board", "given", "move", "lines"),
    [("classic", "1 5 9 7", "3", 2), ("five", "h8 a1 i8 a3 j9 a5 j10 a7", "j8", 2)],
)
def test_a_fork_is_called_out_for_a_moment(launch, board, given, move, lines, reduced_motion):
    window = launch("--board", board, *TWO, "--from", given)
    window.app.session.adjust(reduced_motion=reduced_motion)
    assert "Fork!" not in window.text
    window.play(move)
    window.wait(1)
    assert ("Fork!" in window.text, len(window.scene.notes().fork.lines)) == (True, lines)
    window.wait(1)
    assert "Fork!" not in window.text


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_win_shakes_the_board_unless_motion_is_reduced(launch, reduced_motion):
    window = launch(*TWO, "--from", "1 4 2 5")
    window.app.session.adjust(reduced_motion=reduced_motion)
    window.key("3")
    shakes = set()
    for _ in range(40):
        window.app.update(1 / 60)
        shakes.add(window.scene.view.shake)
    assert (shakes == {0}) == reduced_motion


def test_a_coach_that_is_turned_off_before_the_first_move_leaves_the_game_rated(launch):
    window = launch()
    window.app.session.adjust(coach=True, choices=Choices(first="O"))
    window.click("Play")
    window.reply()
    window.click(Cell(window.cells.index("O")), "Coach")  # a refused move is no move
    assert window.scene.game.rated and "Unrated" not in window.text


def test_a_win_that_began_in_version_1_is_said_to_be_neither_helped_nor_unaided(launch):
    window = launch()
    window.given(version=1, game=old_game("classic", "random", "1 4 2 5"))
    window.click("Continue game")
    window.play("3")
    window.wait(1)
    assert "1 win" in window.text and "help" not in window.text
    window.click("Menu")
    window.app.session.adjust(choices=Choices("classic", "random"))
    assert "Won 1" in window.text and "helped" not in window.text
    window.click("My games")
    assert "Won" in window.text and "with help" not in window.text
    assert not window.progress.medals
