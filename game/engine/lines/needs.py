"""How many marks each line still needs, which is all that a proof has to know of a position.

A line is *live* for a side if it holds no rival's mark and no blocked cell. A side's *needs* are
one integer, made of `run` blocks with a bit for every line. The lowest block holds the live lines
that need one more mark, the next those that need two, and so on. A mark moves its own side's lines
down a block and removes the rival's, so a move takes a few operations, whatever the grid's size.

A set of cells is an integer too, with bit n for cell n.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.grid import BLOCKED, EMPTY, Grid
from game.rules.position import Position


def bit_indices(bits: int) -> Iterator[int]:
    """The indices of the bits that are set, the highest first."""
    while bits:
        index = bits.bit_length() - 1
        yield index
        bits ^= 1 << index


class Lines:
    """The masks with which to read and change needs on one grid."""

    def __init__(self, grid: Grid) -> None:
        self.run = grid.run
        self.block = len(grid.lines)  # how many bits a block has
        self._cells_of_bit = _cells_of_lines(grid) * grid.run
        # For each n, the blocks of the lines that need no more than n marks.
        self._up_to = [(1 << marks * self.block) - 1 for marks in range(grid.run + 1)]
        self.untouched = self._up_to[-1] ^ self._up_to[-2]  # the needs on an empty grid
        self.through = [0] * grid.size  # for each cell, its lines in every block
        for index, line in enumerate(grid.lines):
            bit = 1 << index
            for cell in line:
                self.through[cell] |= bit
        for cell, lines in enumerate(self.through):
            for _ in range(grid.run - 1):
                lines |= lines << self.block
            self.through[cell] = lines

    def needing_at_most(self, needs: int, marks: int) -> int:
        """The part of `needs` whose lines need no more than this many marks."""
        return needs & self._up_to[marks] if marks < self.run else needs

    def marked(self, needs: int, cell: int) -> int:
        """A side's needs once it has taken a cell. A line that this completes is left out."""
        moved = needs & self.through[cell]
        return needs ^ moved | moved >> self.block

    def blocked(self, needs: int, cell: int) -> int:
        """A side's needs once it can no longer have a cell."""
        return needs ^ needs & self.through[cell]

    def cells(self, needs: int) -> int:
        """The cells of these lines, taken or free."""
        cells = 0
        for bit in bit_indices(needs):
            cells |= self._cells_of_bit[bit]
        return cells

    def crossings(self, needs: int) -> int:
        """The cells that lie in two or more of these lines, taken or free."""
        once = twice = 0
        for bit in bit_indices(needs):
            twice |= once & self._cells_of_bit[bit]
            once |= self._cells_of_bit[bit]
        return twice

    def winning_cells(self, needs: int, free: int) -> int:
        """The free cells that complete a line."""
        nearly = needs & self._up_to[1]
        return self.cells(nearly) & free if nearly else 0

    def forks(self, needs: int, free: int) -> int:
        """The free cells that leave two cells to win on, for a side that has none yet."""
        pairs = set()  # two lines can lack the same two cells, and are then a single threat
        once = twice = 0
        for bit in bit_indices(needs & self._up_to[2]):
            pair = self._cells_of_bit[bit] & free
            if pair not in pairs:
                pairs.add(pair)
                twice |= once & pair
                once |= pair
        return twice

    def potential(self, needs: int) -> float:
        """The expected number of these lines that a side completes if cells go by coin toss.

        Erdős and Selfridge proved that the side cannot force a win if this is below 1 on its
        rival's turn, or below a half on its own.
        """
        total = 0.0
        for marks in range(1, self.run + 1):
            total += (needs & self._up_to[1]).bit_count() / 2**marks
            needs >>= self.block
        return total

    def urgency(self, own: int, rivals: int, cell: int) -> int:
        """A guess at a cell's worth to build or to block: its lines, weighted by their needs."""
        lines = (own | rivals) & self.through[cell]
        threes, twos = lines & self._up_to[2], lines & self._up_to[3]
        return 8 * threes.bit_count() + 3 * twos.bit_count() + lines.bit_count()

    def by_urgency(self, cells: int, own: int, rivals: int) -> list[int]:
        """A set of cells as a list, the most urgent first."""
        if cells.bit_count() < 2:
            return list(bit_indices(cells))
        return sorted(bit_indices(cells), key=lambda cell: -self.urgency(own, rivals, cell))


def _cells_of_lines(grid: Grid) -> list[int]:
    """The set of cells of every line. Lines that run the same way differ only by a shift."""
    steps = {line[1] - line[0] for line in grid.lines}
    shapes = {step: sum(1 << place * step for place in range(grid.run)) for step in steps}
    return [shapes[line[1] - line[0]] << line[0] for line in grid.lines]


@lru_cache(maxsize=8)
def lines_of(grid: Grid) -> Lines:
    """The masks of a grid, which are built only once."""
    return Lines(grid)


class Sides(NamedTuple):
    """A position as one side sees it."""

    own: int  # its needs
    rivals: int  # its rival's needs
    marks: int  # the cells that it holds
    free: int  # the cells that can be taken

    @staticmethod
    def of(position: Position) -> "Sides":
        """An unfinished position as the side to move sees it."""
        lines = lines_of(position.grid)
        own = rivals = lines.untouched
        marks = free = 0
        for cell, held in enumerate(position.cells):
            if held == EMPTY:
                free |= 1 << cell
            elif held == position.turn:
                own, rivals = lines.marked(own, cell), lines.blocked(rivals, cell)
                marks |= 1 << cell
            elif held == BLOCKED:
                own, rivals = lines.blocked(own, cell), lines.blocked(rivals, cell)
            else:
                own, rivals = lines.blocked(own, cell), lines.marked(rivals, cell)
        return Sides(own, rivals, marks, free)

    def after_own(self, lines: Lines, cell: int) -> "Sides":
        """The position once this side has taken a cell."""
        own, rivals, marks, free = self
        bit = 1 << cell
        return Sides(lines.marked(own, cell), lines.blocked(rivals, cell), marks | bit, free ^ bit)

    def after_rivals(self, lines: Lines, cell: int) -> "Sides":
        """The position once the rival has taken a cell."""
        own, rivals, marks, free = self
        return Sides(lines.blocked(own, cell), lines.marked(rivals, cell), marks, free ^ 1 << cell)
