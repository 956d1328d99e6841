"""The threats that a player can see on a larger grid.

The names are those of Five: a *four* wins next move, and an *open three* is one move from having
two winning cells in its line. With four in a row to win, these have three marks and two.

Each *lane* (a whole row, column or diagonal) is read as a short string. A move changes only four
lanes, so the results for each string are cached.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.strategy import threats
from game.rules.grid import EMPTY, Grid, Line
from game.rules.position import MARKS, Mark, Position


class Threat(NamedTuple):
    """Some marks of one side, in one lane, that its rival has to answer."""

    side: Mark
    marks: tuple[int, ...]  # in order along the lane
    gaps: tuple[int, ...]  # the free cells that win, or that give an open three two winning cells
    urgent: bool  # True if it wins next move, False for an open three


@lru_cache(maxsize=16)
def threats_on(position: Position) -> list[Threat]:
    """The threats of both sides; none once the game is over. The list must not be changed."""
    if position.outcome:
        return []
    found = []
    for lane, text in _read_lanes(position):
        for side in MARKS:
            for threat in _threats_in(text, side, position.grid.run):
                marks = tuple(lane[place] for place in threat.marks)
                gaps = tuple(lane[place] for place in threat.gaps)
                found.append(Threat(side, marks, gaps, threat.urgent))
    return found


def open_threes(position: Position, side: Mark) -> list[Threat]:
    """One side's open threes. A threat with more marks, such as `X.X.X.X`, is left out."""
    marks = position.grid.run - 2
    return [each for each in threats_on(position) if each.side == side and len(each.marks) == marks]


@lru_cache(maxsize=16)
def forks_on(position: Position) -> dict[int, set[int]]:
    """Each move that makes two new winning cells and leaves the rival none, with those cells."""
    if position.outcome:
        return {}
    gains: dict[int, set[int]] = {}
    for lane, text in _read_lanes(position):
        for _, (one, another) in _partial_lines(text, position.turn, position.grid.run, 2):
            gains.setdefault(lane[one], set()).add(lane[another])
            gains.setdefault(lane[another], set()).add(lane[one])
    to_block = set(threats(position))
    return {move: wins for move, wins in gains.items() if len(wins) >= 2 and to_block <= {move}}


def lanes_in_play(position: Position, cell: int, side: Mark) -> int:
    """Of the lanes through a free cell, how many have a line there that `side` has begun."""
    run, count = position.grid.run, 0
    for lane, text in _read_lanes(position):
        if cell in lane:
            begun = (_partial_lines(text, side, run, lacking) for lacking in range(1, run))
            count += any(lane.index(cell) in gaps for lines in begun for _, gaps in lines)
    return count


def threats_through(position: Position, cell: int) -> list[Threat]:
    """The threats that the mark in this cell is part of."""
    return [threat for threat in threats_on(position) if cell in threat.marks]


def _read_lanes(position: Position) -> Iterator[tuple[range, str]]:
    """Each lane, and what its cells hold."""
    for lane in _lanes(position.grid):
        yield lane, position.cells[lane.start : lane.stop : lane.step]


@lru_cache(maxsize=32)
def _lanes(grid: Grid) -> list[range]:
    """The cells of every row, column and diagonal that has room for a line."""
    by_ending: dict[Line, Line] = {}
    for line in grid.lines:
        # A line that overlaps the end of a lane in all but one cell makes that lane longer.
        so_far = by_ending.pop(line[:-1], line[:-1])
        by_ending[line[1:]] = (*so_far, line[-1])
    return [range(lane[0], lane[-1] + 1, lane[1] - lane[0]) for lane in by_ending.values()]


@lru_cache(maxsize=4096)
def _threats_in(text: str, side: Mark, run: int) -> list[Threat]:
    """One side's threats in one lane, with indices into `text` in place of cells."""
    fours = [Threat(side, marks, gaps, True) for marks, gaps in _partial_lines(text, side, run, 1)]
    threes = []
    if run > 3:  # with three in a row to win, an open three would be any lone mark
        in_a_four = {mark for four in fours for mark in four.marks}
        lines = _partial_lines(text, side, run, 2)
        for (marks, gaps), (more_marks, more_gaps) in combinations(lines, 2):
            # A mark in the one gap that two lines share leaves each its own winning cell.
            shared = tuple(gap for gap in gaps if gap in more_gaps)
            if len(shared) == 1 and in_a_four.isdisjoint(marks + more_marks):
                threes.append(Threat(side, _union(marks, more_marks), shared, False))
    return _joined(fours) + _joined(threes)


@lru_cache(maxsize=4096)
def _partial_lines(text: str, side: Mark, run: int, lacking: int) -> list[tuple[Line, Line]]:
    """The marks and the gaps of each line in a lane that `side` can fill in `lacking` moves."""
    if text.count(side) < run - lacking:
        return []
    lines = []
    for start in range(len(text) - run + 1):
        stop = start + run
        if (
            text.count(side, start, stop) == run - lacking
            and text.count(EMPTY, start, stop) == lacking
        ):
            marks = tuple(place for place in range(start, stop) if text[place] == side)
            gaps = tuple(place for place in range(start, stop) if text[place] == EMPTY)
            lines.append((marks, gaps))
    return lines


def _joined(found: list[Threat]) -> list[Threat]:
    """Merge the threats that share a mark, since a player sees them as one."""
    joined: list[Threat] = []
    for threat in sorted(found):
        if joined and threat.marks[0] <= joined[-1].marks[-1]:
            last = joined[-1]
            marks, gaps = _union(last.marks, threat.marks), _union(last.gaps, threat.gaps)
            joined[-1] = last._replace(marks=marks, gaps=gaps)
        else:
            joined.append(threat)
    return joined


def _union(some: Line, more: Line) -> Line:
    return tuple(sorted({*some, *more}))
