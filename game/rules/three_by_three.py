"""The grid of Classic, Misère, Vanishing and Ultimate, whose cells are numbered 1 to 9."""

import re
from collections.abc import Sequence
from functools import cached_property

from game.rules.errors import UnreadableError, quote
from game.rules.grid import Grid, draw_row

_PLACES = (
    *("top left", "top edge", "top right"),
    *("left edge", "centre", "right edge"),
    *("bottom left", "bottom edge", "bottom right"),
)
_KINDS_OF_PLACE = {"a corner": {0, 2, 6, 8}, "an edge": {1, 3, 5, 7}}


class _NumberedGrid(Grid):
    @cached_property
    def _images_template(self) -> str:
        """Every symmetry's cell indices as character codes, with the code 9 between them."""
        return chr(9).join("".join(map(chr, cells)) for cells in self.symmetries)

    def canonical(self, cells: str) -> str:
        # `translate` swaps each code for the character at that index, so one call makes all eight
        # images. On so small a grid that is the quickest way, and solving it needs thousands.
        return min(self._images_template.translate(cells + " ").split())

    def cell_name(self, cell: int) -> str:
        """A digit, with 1 at the top left."""
        return str(cell + 1)

    def read_cell(self, text: str) -> int:
        """The cell of this digit, or UnreadableError with the cause."""
        if re.fullmatch("[1-9]", text):
            return int(text) - 1
        if re.fullmatch("[-+]?[0-9]+", text):
            raise UnreadableError(f"there is no cell {quote(text)}; cells go from 1 to 9")
        raise UnreadableError(f"{quote(text)} is not a move; a move is a cell from 1 to 9")

    def in_words(self, chosen: Sequence[int], free: Sequence[int]) -> str:
        """Say "a corner" or "an edge" if exactly the free ones are chosen, else name the first."""
        for name, kind in _KINDS_OF_PLACE.items():
            if len(chosen) > 1 and set(chosen) == kind.intersection(free):
                return name
        return f"the {_PLACES[chosen[0]]}"

    def draw(self, cells: str) -> str:
        """Three rows, with no numbers or letters beside them."""
        return "\n".join(draw_row(row) for row in self.rows(cells))

    @property
    def legend(self) -> str:
        """The grid with each cell's digit in it."""
        return self.draw("123456789")


THREE_BY_THREE: Grid = _NumberedGrid(3, 3, 3, numbered=True)
