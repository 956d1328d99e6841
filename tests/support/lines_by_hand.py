"""Threats on a larger grid, found the slow way: by placing marks and counting along the lanes."""

from functools import cache
from random import Random

from game.boards import board_named

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
GRIDS = ("four", "9x9:5", "8x6:4-c3-f4", "9x9:6", "5x4:3")


@cache
def _walk(start, direction, steps):
    row, column = start
    return tuple((row + step * direction[0], column + step * direction[1]) for step in steps)


class Paper:
    """A position as a dict from a row and a column to what is there."""

    def __init__(self, position):
        self.width, self.run = position.grid.width, position.grid.run
        self.at = {divmod(cell, self.width): held for cell, held in enumerate(position.cells)}

    def free(self):
        return [self.cell(place) for place, held in self.at.items() if held == "."]

    def cell(self, place):
        return place[0] * self.width + place[1]

    def put(self, cell, held):
        self.at[divmod(cell, self.width)] = held

    def walk(self, cell, direction, steps):
        return _walk(divmod(cell, self.width), direction, steps)

    def row_through(self, cell, side, direction):
        """The side's marks that stand in an unbroken row with this cell."""
        found = []
        for steps in (range(1, self.run), range(-1, -self.run, -1)):
            for place in self.walk(cell, direction, steps):
                if self.at.get(place) != side:
                    break
                found.append(self.cell(place))
        return sorted(found)

    def completes(self, cell, side, direction):
        return len(self.row_through(cell, side, direction)) + 1 >= self.run

    def wins(self, side):
        return {
            cell
            for cell in self.free()
            if any(self.completes(cell, side, direction) for direction in DIRECTIONS)
        }

    def near(self, cell, direction):
        """The free cells of the lane that could be on one line with this one."""
        places = self.walk(cell, direction, range(1 - self.run, self.run))
        return [self.cell(place) for place in places if self.at.get(place) == "."]

    def gained(self, cell, side, direction):
        """The winning cells of one lane that a mark in this free cell would add."""
        near = [each for each in self.near(cell, direction) if each != cell]
        before = {each for each in near if self.completes(each, side, direction)}
        self.put(cell, side)
        after = {each for each in near if self.completes(each, side, direction)}
        self.put(cell, ".")
        return after - before

    def openings(self, side):
        """Each free cell and direction in which a mark would add two winning cells."""
        return {
            (cell, direction)
            for cell in self.free()
            for direction in DIRECTIONS
            if len(self.gained(cell, side, direction)) >= 2
        }

    def forks(self, side):
        """The free cells in which a mark would add two winning cells, in any lanes."""
        return {
            cell
            for cell in self.free()
            if len(set().union(*(self.gained(cell, side, each) for each in DIRECTIONS))) >= 2
        }

    def lines_through(self, cell, direction):
        """What each line through the cell holds."""
        for start in range(1 - self.run, 1):
            places = self.walk(cell, direction, range(start, start + self.run))
            if all(place in self.at for place in places):
                yield {self.at[place] for place in places}


@cache
def crowded_game(name, seed):
    """A game whose players keep near the last move, block most wins and take all their own."""
    rng, game = Random(seed), board_named(name).game()
    here = game.position
    while not here.outcome:
        last = here.grid.row_and_column(game.moves[-1] if game.moves else here.grid.size // 2)
        distances = {
            move: sum(abs(a - b) for a, b in zip(here.grid.row_and_column(move), last, strict=True))
            for move in here.moves()
        }
        blocks = here.null_move().winning_moves() if rng.random() < 0.8 else []
        move = rng.choice(
            here.winning_moves() or blocks or sorted(distances, key=distances.get)[:9]
        )
        game, here = game.then(move), here.play(move)
    return game
