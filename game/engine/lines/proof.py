"""Verdicts on a position and its moves, each proven against every defence.

Three searches take turns, and all are built on `forcing`:

- `_search_shortest` asks of every move whether it wins, or loses, within 1, 2, 3... moves. It
  leaves out nothing that could matter, so its first yes is the true distance.
- `_search_threats` tries only fours and threes, and so sees much further. It proves no distance.
- `_search_ending` goes to the last cell, once few lines are live. It alone can prove a draw.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from game.engine.analysis import DRAW, Verdict
from game.engine.lines.forcing import Attack, ForcingSearch
from game.engine.lines.needs import Sides, bit_indices, lines_of
from game.engine.thinking import Thinking
from game.engine.transposition import LARGE_TABLE, SMALL_TABLE
from game.rules.position import Position

_LONGEST_THREES = 12  # moves; a chain of fours may be twice as long
_ENDING_LINES = 60  # live lines of both sides; with more, the end is out of reach


class Proof:
    """What is proven about an unfinished position. `begin`, and then `work`, add to it."""

    def __init__(self, position: Position, table_size: int = SMALL_TABLE) -> None:
        self.verdicts: dict[int, Verdict] = {}  # of the moves that are proven, the earliest first
        self._lines = lines_of(position.grid)
        self._search = ForcingSearch(self._lines, table_size)
        self._mover = Sides.of(position)
        self._rival = Sides.of(position.null_move())
        self._position = position
        self._mirror_moves: dict[int, set[int]] = {}
        live = self._mover.own.bit_count() + self._mover.rivals.bit_count()
        self.near_the_end = live <= _ENDING_LINES

    @property
    def verdict(self) -> Verdict | None:
        """The verdict of the position, once no unproven move could be better."""
        best = max(set(self.verdicts.values()), key=Verdict.merit, default=None)
        if best is None or best.value == "win":
            return best  # wins of known length are found in order, so this one is the shortest
        if best == DRAW:
            return best  # draws are looked for only after every win has been found
        return best if len(self.verdicts) == self._mover.free.bit_count() else None

    def begin(self) -> Iterator[None]:
        """Find the moves that win at once, and those that allow a win in reply."""
        yield None
        self._mirror_moves = _mirror_moves(self._position)
        for move in bit_indices(self._lines.winning_cells(self._mover.own, self._mover.free)):
            self.verdicts[move] = Verdict("win", 1)
        yield from self._find_losses(1, Attack.ANY, plies=2)

    def work(self) -> Iterator[None]:
        """Go on until nothing is left to prove. The caller may stop at any `yield`."""
        searches = deque([self._search_threats(), self._search_shortest(), self._search_ending()])
        while searches and not self._is_complete():
            search = searches.popleft()
            for _ in islice(search, 1):  # a search that has ended is not put back
                searches.append(search)
                yield None

    def _search_shortest(self) -> Iterator[None]:
        for moves in range(2, self._mover.free.bit_count() // 2 + 2):
            yield from self._find_wins(moves, Attack.ANY, plies=2 * moves - 1)
            yield from self._find_losses(moves, Attack.ANY, plies=2 * moves)

    def _search_threats(self) -> Iterator[None]:
        for moves in range(3, _LONGEST_THREES + 1):
            for kind, length in ((Attack.FOURS, 2 * moves), (Attack.THREES, moves)):
                yield from self._find_wins(length, kind)
                yield from self._find_losses(length, kind)

    def _search_ending(self) -> Iterator[None]:
        if self.near_the_end:
            moves = self._mover.free.bit_count() // 2 + 1
            yield from self._find_wins(moves, Attack.ANY)
            yield from self._find_losses(moves, Attack.ANY, otherwise=DRAW)

    def _find_wins(self, moves: int, kind: Attack, plies: int | None = None) -> Iterator[None]:
        """Find the moves that win within `moves`, and give them this distance."""
        verdict = Verdict("win", plies)
        likely = self._search.attacks(self._mover, moves, kind)
        yield None
        for move in likely:
            yield from self._try_to_win(move, moves, kind, verdict)
        # Any other move threatens nothing new, so it can win only if another move wins too.
        if kind == Attack.ANY and any(each.value == "win" for each in self.verdicts.values()):
            for move in sorted(set(self._mirror_moves).difference(likely)):
                yield from self._try_to_win(move, moves, kind, verdict)

    def _try_to_win(self, move: int, moves: int, kind: Attack, verdict: Verdict) -> Iterator[None]:
        if self._worth_a_search(move, verdict):
            after = self._mover.after_own(self._lines, move)
            if (yield from self._search.defend(after, moves - 1, kind)):
                self._record(move, verdict)

    def _find_losses(
        self, moves: int, kind: Attack, plies: int | None = None, otherwise: Verdict | None = None
    ) -> Iterator[None]:
        """Find the moves after which the rival wins within `moves`. The rest get `otherwise`."""
        verdict = Verdict("loss", plies)
        threat = yield from self._search.attack(self._rival, moves, kind)
        defences = self._search.defences(self._rival, threat) if threat else []
        if ignoring := verdict if threat else otherwise:
            for move in sorted(set(self._mirror_moves).difference(defences)):
                self._record(move, ignoring)
            yield None
        for move in defences:
            if self._worth_a_search(move, verdict):
                after = self._rival.after_rivals(self._lines, move)
                if (yield from self._search.attack(after, moves, kind)):
                    self._record(move, verdict)
                elif otherwise:
                    self._record(move, otherwise)

    def _worth_a_search(self, move: int, verdict: Verdict) -> bool:
        """Whether to search this move. Of moves that are mirror images, only the lowest is."""
        return move == min(self._mirror_moves[move]) and self._adds_knowledge(move, verdict)

    def _adds_knowledge(self, move: int, verdict: Verdict) -> bool:
        """Whether the move has no verdict yet, or lacks only the distance that this one has."""
        known = self.verdicts.get(move)
        return known is None or (known == Verdict(verdict.value) and verdict.plies is not None)

    def _record(self, move: int, verdict: Verdict) -> None:
        if self._adds_knowledge(move, verdict):
            for mirror in self._mirror_moves[move]:
                self.verdicts[mirror] = verdict

    def _is_complete(self) -> bool:
        """Whether every move has a verdict, and every win and loss its distance."""
        return len(self.verdicts) == len(self._mirror_moves) and all(
            verdict.plies or verdict == DRAW for verdict in self.verdicts.values()
        )


def _mirror_moves(position: Position) -> dict[int, set[int]]:
    """For each move, the moves that are the same by a symmetry of the position, itself included."""
    cells = position.cells
    symmetries = [
        images
        for images in position.grid.symmetries
        if all(cells[image] == held for image, held in zip(images, cells, strict=True))
    ]
    return {move: {images[move] for images in symmetries} for move in position.moves()}


def wins_within(position: Position, moves: int) -> Thinking[list[int]]:
    """All the moves that force a win within this many of the mover's moves, in rising order."""
    lines, mover = lines_of(position.grid), Sides.of(position)
    search = ForcingSearch(lines, LARGE_TABLE)
    wins = list(bit_indices(lines.winning_cells(mover.own, mover.free)))
    # A move that is not an attack can win only if the position has a quicker win.
    if (yield from search.attack(mover, moves - 1, Attack.ANY)):
        candidates = [move for move in position.moves() if move not in wins]
    else:
        candidates = search.attacks(mover, moves, Attack.ANY)
    for move in candidates:
        if (yield from search.defend(mover.after_own(lines, move), moves - 1, Attack.ANY)):
            wins.append(move)
    yield sorted(wins)
