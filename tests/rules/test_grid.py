"""Lines, symmetries, names and drawings on grids of many shapes."""

from itertools import combinations, pairwise

import pytest
from reference import LINES, images

from game.rules.classic import Classic
from game.rules.errors import UnreadableError
from game.rules.grid import Grid
from game.rules.notation import read_game
from game.rules.three_by_three import THREE_BY_THREE

SMALL = [Grid(3, 3, 3), Grid(4, 3, 3), Grid(3, 5, 4), Grid(4, 4, 3), Grid(6, 3, 5)]
FIVE = Grid(15, 15, 5)


def test_the_three_by_three_grid_is_numbered_and_another_of_its_size_is_not():
    assert THREE_BY_THREE.lines == tuple(LINES)
    assert set(THREE_BY_THREE.symmetries) == set(images(range(9)))
    assert (THREE_BY_THREE.numbered, THREE_BY_THREE.cell_name(0)) == (True, "1")
    assert (Grid(3, 3, 3).numbered, Grid(3, 3, 3).cell_name(0)) == (False, "a3")
    assert Classic().children()[0].move_name(0) == "1"
    assert Classic(grid=Grid(3, 3, 3)).children()[0].move_name(0) == "a3"


@pytest.mark.parametrize("grid", SMALL, ids=str)
def test_the_lines_are_the_cells_that_follow_each_other_by_one_same_step(grid):
    def is_line(cells):
        places = [divmod(cell, grid.width) for cell in cells]
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(places)}
        return len(steps) == 1 and max(map(abs, steps.pop())) == 1

    assert sorted(grid.lines) == list(filter(is_line, combinations(range(grid.size), grid.run)))


@pytest.mark.parametrize("grid", [*SMALL, FIVE], ids=str)
def test_symmetries_keep_the_lines_and_the_key(grid):
    assert len(set(grid.symmetries)) == (8 if grid.width == grid.height else 4)
    lines, start = set(map(frozenset, grid.lines)), Classic(grid=grid)
    for image in grid.symmetries:
        assert {frozenset(image[cell] for cell in line) for line in lines} == lines
        assert start.play(image[0]).play(image[1]).key == start.play(0).play(1).key
    assert start.play(0).play(1).key != start.play(1).play(0).key


def test_cells_are_named_from_the_bottom_left_and_read_in_either_case():
    assert [FIVE.cell_name(cell) for cell in (210, 112, 14)] == ["a1", "h8", "o15"]
    for cell in range(FIVE.size):
        assert FIVE.read_cell(FIVE.cell_name(cell).upper()) == cell
    assert str(read_game("O1, h8", Classic(grid=FIVE))) == "o1 h8"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "off the board; columns go from a to d") for text in ("e1", "a4", "a0")],
        ("a" + "9" * 5000, "off the board"),
        *[(text, "is not a move.*from a1 to d3") for text in ("5", "1a", "", "\u212a1")],
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_refused_name_gets_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        Grid(4, 3, 3).read_cell(text)


def test_a_lettered_grid_is_drawn_with_its_coordinates():
    here = read_game("a1 d3", Classic(grid=Grid(4, 3, 3))).position
    assert str(here) == "3 |_|_|_|O|\n2 |_|_|_|_|\n1 |X|_|_|_|\n   a b c d"
    *_, row, letters, _ = FIVE.legend.splitlines()
    assert (row[:7], letters[:7]) == (" 1 |_|_", "    a b")


def test_the_reason_names_the_length_of_the_line():
    here = read_game("a1 a2 b1 b2 c1 c2 e1 e2 d1", Classic(grid=Grid(6, 6, 4))).position
    assert here.outcome.reason == "X made four in a row"
