"""The four public names."""

import pytest

import game
from game import Box, GameBoard, GameBoardNode, GameTree


def tree_after(*moves):
    tree = GameTree()
    for move in moves:
        tree.make_move(move)
    return tree


def test_the_package_offers_four_names():
    assert game.__all__ == ["Box", "GameBoard", "GameBoardNode", "GameTree"]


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
    assert (node.win_prob, node.draw_prob, node.lose_prob) == shares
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
