"""The public names."""

import sys

import pytest
from terminal import PATIENCE, read_until, run, start

import game
from game import Box, GameBoard, GameBoardNode, GameTree, play_game


def tree_after(*moves):
    tree = GameTree()
    for move in moves:
        tree.make_move(move)
    return tree


def test_the_package_offers_five_names():
    assert game.__all__ == ["Box", "GameBoard", "GameBoardNode", "GameTree", "play_game"]


def test_a_tree_starts_on_the_empty_board():
    tree = GameTree()
    assert tree.cursor is tree.root
    assert (tree.root.board, tree.root.current_turn) == (GameBoard(), Box.X)
    assert tree.cursor_probability() == 131_184 / 255_168


def test_a_node_describes_its_position():
    node = tree_after(0, 4).cursor
    assert (node.board[4], node.current_turn, node.is_end, node.winner) == (
        Box.O,
        Box.X,
        False,
        None,
    )
    assert [child is None for child in node.config] == [cell in (0, 4) for cell in range(9)]
    assert (node.win_prob, node.draw_prob, node.lose_prob) == (1436 / 3468, 720 / 3468, 1312 / 3468)
    assert str(node) == "|X|_|_|\n|_|O|_|\n|_|_|_|"


@pytest.mark.parametrize(
    ("moves", "winner", "shares"),
    [
        ((0, 3, 1, 4, 2), Box.X, (1, 0, 0)),
        ((0, 3, 1, 4, 8, 5), Box.O, (0, 0, 1)),
        ((0, 4, 8, 1, 7, 6, 2, 5, 3), Box.EMPTY, (0, 1, 0)),
    ],
)
def test_a_finished_game(moves, winner, shares):
    tree = tree_after(*moves)
    node = tree.cursor
    assert (node.is_end, node.winner, node.config) == (True, winner, (None,) * 9)
    assert GameTree.check_win(node) is winner
    assert node.set_probabilities() is None
    assert (node.win_prob, node.draw_prob, node.lose_prob) == shares
    assert node.weighted_sum(Box.X, 7) == 7 * (shares[0] - shares[2])
    with pytest.raises(ValueError, match="over"):
        tree.make_move(7)
    with pytest.raises(ValueError, match="finished"):
        tree.undo()


@pytest.mark.parametrize("move", [-1, 9, 0, "4", 1.5, None])
def test_a_wrong_move_is_refused_and_changes_nothing(move):
    tree = tree_after(0)
    with pytest.raises(ValueError, match=r"from 0 to 8|taken"):
        tree.make_move(move)
    assert tree.cursor is tree.root.config[0]


def test_undo_goes_to_the_grandparent():
    tree = tree_after(0, 4, 8)
    tree.undo()
    assert tree.cursor is tree.root.config[0]
    with pytest.raises(ValueError, match="no move and reply"):
        tree.undo()


def test_a_tree_grows_from_any_board():
    assert GameBoardNode(GameBoard("X........"), Box.O).win_prob == tree_after(0).cursor.win_prob
    assert GameBoardNode(GameBoard(), Box.O).lose_prob == GameTree().cursor_probability()
    assert GameBoardNode(GameBoard("xxx oo. o.."), Box.O).winner is Box.X


@pytest.mark.parametrize(
    ("cells", "turn", "cause"),
    [
        (".........", Box.EMPTY, "Box.X or Box.O"),
        (".........", "X", "not 'X'"),
        ("X........", Box.X, "cannot be X's turn"),
        ("XXX......", Box.O, "no game reaches"),
        ("X", Box.O, "9 cells"),
    ],
)
def test_an_impossible_node_is_refused(cells, turn, cause):
    with pytest.raises(ValueError, match=cause):
        GameBoardNode(GameBoard(cells), turn)


def test_o_can_start():
    tree = GameTree(first=Box.O)
    assert tree.cursor_probability() == 77_904 / 255_168
    tree.make_move(4)
    assert (tree.cursor.board[4], tree.cursor.current_turn) == (Box.O, Box.X)


def test_build_tree_gives_the_turn_and_leaves_the_node_alone():
    node = tree_after(0, 4).cursor
    root = GameTree.build_tree(node, Box.O)
    assert (root.board, root.current_turn, node.current_turn) == (node.board, Box.O, Box.X)
    assert root.config[8].board == GameBoard("X...O...O")
    assert GameTree.check_win(root) is None


def test_the_weighted_sum_of_a_node_is_that_of_its_children():
    node = GameBoardNode(GameBoard("O...X...."), Box.O)
    assert (node.weighted_sum(Box.X), node.weighted_sum(Box.O)) == (-13_206_400, 13_206_400)
    parts = [child.weighted_sum(Box.X, 100_000_000) for child in node.config if child]
    assert sum(parts) == -13_206_400


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda node: GameTree(first="O"), ValueError, "starts must be Box.X or Box.O, not 'O'"),
        (lambda node: GameTree(first=Box.EMPTY), ValueError, "starts must be Box.X or Box.O"),
        (lambda node: GameTree.build_tree(node.board, Box.O), TypeError, "a GameBoardNode"),
        (lambda node: GameTree.build_tree(node, Box.EMPTY), ValueError, "Box.X or Box.O"),
        (lambda node: GameTree.build_tree(node, Box.X), ValueError, "cannot be X's turn"),
        (lambda node: GameTree.check_win(None), TypeError, "a GameBoardNode"),
        (lambda node: node.weighted_sum("X"), ValueError, "player must be Box.X or Box.O"),
        (lambda node: node.weighted_sum(Box.X, 1e9), ValueError, "an int of 0 or more"),
        (lambda node: node.weighted_sum(Box.X, -1), ValueError, "an int of 0 or more"),
        (play_game, TypeError, "takes a GameTree"),
    ],
)
def test_a_wrong_argument_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call(tree_after(0).cursor)


PYTHON = [sys.executable, "-S", "-c"]  # -S hides every installed package, pygame among them
PLAY = """
from game import *
tree = GameTree(Box.{first})
for move in {given}:
    tree.make_move(move)
play_game(tree)
node = tree.root
for move in {reached}:
    node = node.config[move]
assert tree.cursor is node, tree.cursor
"""


@pytest.mark.parametrize(
    ("first", "given", "typed", "reached"),
    [
        ("X", [], b"1\n1\n\xff\n2\n4\n", [0, 4, 1, 2, 3, 6]),
        ("X", [0], b"2\n0\n0\n9\nq\n", [0, 4, 8, 7]),
        ("O", [], b"1\n0\n", [4]),
        ("X", [0, 3, 1, 4, 2], b"", [0, 3, 1, 4, 2]),
    ],
    ids=["to the end", "undo after a given move", "O starts", "already over"],
)
def test_play_game_is_the_console_game_and_the_cursor_follows(first, given, typed, reached):
    script = PLAY.format(first=first, given=given, reached=reached)
    played = run(script, program=PYTHON, typed=typed)
    opening = " ".join(str(move + 1) for move in given)
    console = run("console", "--first", first, "--from", opening, typed=typed)
    assert (played.stdout, played.returncode) == (console.stdout, 0)


def test_play_game_shows_its_prompt_before_it_waits_and_can_follow_other_input():
    script = "from game import *; input(); play_game(GameTree())"
    with start(script, program=PYTHON) as process:
        process.stdin.write(b"Ada\n")
        process.stdin.flush()
        read_until(process, "Please make a move")
        output, _ = process.communicate(b"1\n", PATIENCE)
    assert b"|_|O|_|" in output


def test_importing_the_package_loads_no_command_or_opponent():
    loaded = run("import game, sys; print(*sys.modules)", program=PYTHON).stdout.split()
    assert "game.api" in loaded
    assert not {"game.boards", "game.cli", "game.window"} & set(loaded)
