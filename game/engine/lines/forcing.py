"""The search behind every verdict: can the attacker force a win, whatever the defender does?

The attacker may leave moves out, since that can only hide a win. The defender may not, and on a
large grid it has hundreds. So it first tries a pass. An extra mark never harms its owner: if the
attacker cannot win even after a pass, it cannot win after any move. If it can, that win comes with
a *zone*, outside which no move can stop it, and only the moves inside are left to search. This is
the relevance zone of Thomsen's lambda search.
"""

from collections.abc import Generator
from enum import IntEnum
from typing import NamedTuple

from game.engine.budget import Meter
from game.engine.lines.needs import Lines, Sides, bit_indices
from game.engine.transposition import TranspositionTable

# The work of visiting a position, of reading one of its lines, and of rating one of its moves.
_NODE_COST = 5
_LINES_A_UNIT = 3
_MOVE_COST = 1
_LINES_THAT_DOUBLE_THE_COST = 1500


class Attack(IntEnum):
    """Which moves the attacker tries. The names are those of five in a row."""

    FOURS = 0  # moves that threaten to win at once
    THREES = 1  # also moves that threaten to win by fours
    ANY = 2  # all that can matter, so that a failure proves that there is no win


class Zone(NamedTuple):
    """The cells and lines that a win depends on. A defending mark elsewhere cannot stop it."""

    cells: int  # the free cells that the attacker may come to take
    # The union of the defender's needs (see `needs`) at every step of the win. With n more marks
    # in a line of the nth block, the defender could complete that line first.
    counter_threats: int


Attempt = Generator[None, None, Zone | None]  # the zone of a win, or None if none was found


class ForcingSearch:
    """Searches for wins on one board. A position is always given as the attacker sees it.

    `moves` is how many moves the attacker has, its last included. Unless it tries `Attack.ANY`,
    a block that it is forced to make is not counted.
    """

    def __init__(self, lines: Lines, table_size: int) -> None:
        self._lines = lines
        self._meter = Meter()
        # For each position, how many moves the attacker had, and the zone if it won.
        self._table: TranspositionTable[tuple[int, Zone | None]] = TranspositionTable(table_size)

    def attack(self, sides: Sides, moves: int, kind: Attack) -> Attempt:
        """Whether the attacker wins, when it is to move."""
        lines = self._lines
        own, rivals, marks, free = sides
        if self._spend(_NODE_COST):
            yield None
        if wins := lines.winning_cells(own, free):
            return Zone(wins & -wins, rivals)  # one of them is enough
        if moves < 2:
            return None
        if not lines.needing_at_most(rivals, 1):
            if forks := lines.forks(own, free):
                fork = sides.after_own(lines, forks.bit_length() - 1)
                zone = self._double_threat(fork)
                return Zone(zone.cells | free ^ fork.free, zone.counter_threats)
            if moves == 2:
                return None
        elif kind != Attack.ANY:
            moves += 1

        key = (marks << len(lines.through) | free) * len(Attack) + kind
        if entry := self._table.lookup(key):
            allowed, found = entry
            if (allowed <= moves) if found else (allowed >= moves):
                return found
        attacks = self.attacks(sides, moves, kind)
        read = lines.needing_at_most(own | rivals, moves if kind == Attack.ANY else 3).bit_count()
        if self._spend(_NODE_COST + read // _LINES_A_UNIT + _MOVE_COST * len(attacks)):
            yield None
        found = None
        for cell in attacks:
            if found := (yield from self.defend(sides.after_own(lines, cell), moves - 1, kind)):
                found = Zone(found.cells | 1 << cell, found.counter_threats)
                break
        self._table.store(key, (moves, found))
        return found

    def attacks(self, sides: Sides, moves: int, kind: Attack) -> list[int]:
        """The moves worth trying, the likeliest first, for an attacker that cannot win at once."""
        lines = self._lines
        own, rivals, _, free = sides
        if blocks := lines.winning_cells(rivals, free):
            return list(bit_indices(blocks)) if blocks.bit_count() == 1 else []
        if kind == Attack.ANY:
            own = lines.needing_at_most(own, moves)
            if lines.potential(own) < 0.5:
                return []
            # A mark in only one line is undone by a block, and the attacker has then lost a move.
            # So it must lie in two, or else in a line that the defender has the time to complete.
            dangerous = lines.needing_at_most(rivals, max(moves - 2, 0))
            cells = lines.crossings(own) | lines.cells(dangerous)
        else:
            cells = lines.cells(lines.needing_at_most(own, 2))
            if kind == Attack.THREES:
                cells |= lines.crossings(lines.needing_at_most(own, 3))
            rivals = 0
        return lines.by_urgency(cells & free, own, rivals)

    def defend(self, sides: Sides, moves: int, kind: Attack) -> Attempt:
        """Whether the attacker wins, when the defender is to move."""
        lines = self._lines
        own, rivals, _, free = sides
        if self._spend(_NODE_COST):
            yield None
        if moves < 1 or lines.needing_at_most(rivals, 1):
            return None
        if lines.winning_cells(own, free).bit_count() > 1:
            return self._double_threat(sides)
        if kind == Attack.ANY and lines.potential(lines.needing_at_most(own, moves)) < 1:
            return None
        threat = yield from self.threat(sides, moves, kind)
        if threat is None:
            return None
        cells, counter_threats = self._after_a_move_outside(threat)
        defences = self.defences(sides, threat)
        if self._spend(_NODE_COST + 2 * _MOVE_COST * len(defences)):
            yield None
        for cell in defences:
            zone = yield from self.attack(sides.after_rivals(lines, cell), moves, kind)
            if zone is None:
                return None
            cells, counter_threats = cells | zone.cells, counter_threats | zone.counter_threats
        return Zone(cells, counter_threats)

    def threat(self, sides: Sides, moves: int, kind: Attack) -> Attempt:
        """Whether the attacker would win if the defender passed."""
        return self.attack(sides, moves, Attack.ANY if kind == Attack.ANY else Attack.FOURS)

    def defences(self, sides: Sides, threat: Zone) -> list[int]:
        """All the moves that may stop a threat: those in its way, then the counter-threats."""
        lines = self._lines
        own, rivals, _, free = sides
        rest = lines.cells(lines.needing_at_most(threat.counter_threats, 1)) & ~threat.cells & free
        return lines.by_urgency(threat.cells, own, rivals) + lines.by_urgency(rest, own, rivals)

    def _spend(self, units: int) -> bool:
        # A grid with more lines has longer integers, which make every step slower.
        return self._meter.spend(units + units * self._lines.block // _LINES_THAT_DOUBLE_THE_COST)

    def _double_threat(self, sides: Sides) -> Zone:
        """The zone of an attacker with two cells to win on, when the defender has none."""
        wins = self._lines.winning_cells(sides.own, sides.free)
        return self._after_a_move_outside(Zone(wins, sides.rivals))

    def _after_a_move_outside(self, zone: Zone) -> Zone:
        """The zone of the same win, once the defender has made some move that is not searched."""
        return Zone(zone.cells, zone.counter_threats | zone.counter_threats >> self._lines.block)
