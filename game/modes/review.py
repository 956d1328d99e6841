"""Looking back over a finished game: its slips, and the one that decided it."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.analysis import Analysis, Forecast, Value, Verdict
from game.engine.thinking import Thinking, conclusion
from game.match import Setup
from game.modes.coach import best_play, forks
from game.rules.notation import Game
from game.rules.position import Mark, other

SECONDS_A_MOVE = 0.12  # on boards that cannot be solved

# An unproven value, None, ranks with a draw: better than a proven loss, worse than a proven win.
_RANK: dict[Value | None, int] = {"loss": 0, "draw": 1, None: 1, "win": 2}


class Slip(NamedTuple):
    """A move that is proven worse than another."""

    ply: int  # its index in the game's moves
    got: Value  # the value of the move that was made
    had: Value | None  # the value of the best move; None if that is unproven
    better: tuple[int, ...]  # the moves that had that value, the best first


def _value(verdict: Verdict | None) -> Value | None:
    return verdict.value if verdict else None


class Review:
    """The analysis of every position of a game. It can be read while `study` fills it in."""

    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup = setup
        self.game = game
        self.positions = game.positions()
        self.first = len(setup.opening.moves)  # the review starts after the given moves
        self.analyses: dict[int, Analysis] = {}  # by the number of moves made
        self.slips: dict[int, Slip] = {}

    def study(self) -> Thinking[bool]:
        """Analyse from the end backward, since the last slip is the one that decided."""
        for index in range(len(self.game.moves), self.first - 1, -1):
            thinking = self.setup.board.analyse(self.positions[index], SECONDS_A_MOVE)
            self.analyses[index] = yield from conclusion(thinking)
            if index < len(self.game.moves) and (slip := self._slip_at(index)):
                self.slips[index] = slip
        yield True

    @property
    def complete(self) -> bool:
        """Whether `study` has worked its way back to the first position."""
        return self.first in self.analyses

    @property
    def deciding(self) -> Slip | None:
        """The last slip, provided that the game then ended as that slip predicts."""
        outcome = self.positions[-1].outcome
        if not (outcome and self.slips):
            return None
        slip = self.slips[max(self.slips)]
        result = Verdict.of(outcome, self.positions[slip.ply].turn)
        return slip if slip.got == result.value else None

    def forecast(self, count: int) -> Forecast | None:
        """How the game stood after `count` moves; None until that is studied."""
        analysis = self.analyses.get(count)
        return analysis.forecast if analysis else None

    def _slip_at(self, index: int) -> Slip | None:
        analysis = self.analyses[index]
        values = {entry.move: _value(entry.verdict) for entry in analysis.moves}
        got, had = values[self.game.moves[index]], values[analysis.ranking[0]]
        # The next position's verdict is surer: its proof reaches one ply further, and on
        # Vanishing it may see a draw by repetition that this one could not.
        if reply := self.analyses[index + 1].verdict:
            got = reply.backed_up().value
        if got is None or _RANK[got] >= _RANK[had]:
            return None
        candidates = [analysis.ranking[0]]
        if had is not None:
            candidates += [m for m in values if values[m] == had and m != analysis.ranking[0]]
        better = tuple(move for move in candidates if move != self.game.moves[index])
        return Slip(index, got, had, better) if better else None

    def summary(self) -> tuple[str, str]:
        """What decided the game, in two sentences."""
        if slip := self.deciding:
            verb = "decided it" if slip.had else "seems to have decided it"
            return f"Move {slip.ply + 1} {verb}: {self._harm(slip)}.", self._remedy(slip)
        if not self.complete:
            return "Looking back over the game...", ""
        opening = self.analyses[self.first]
        if opening.position.outcome:
            return "Nobody slipped.", "The game was over before it began."
        outcome = self.positions[-1].outcome
        if outcome is None:
            return "No move decided it.", "The game stopped before its end."
        if any(each.verdict is None for each in self.analyses.values() if each.moves):
            return "No one move is proven to have decided it.", "The search sees only so far."
        assert opening.verdict
        winner = opening.verdict.winner(opening.position.turn)
        if self.slips or winner != outcome.winner:
            return "No one move decided it.", "A forced win was there, and was never finished."
        if winner is None:
            return "Nobody slipped.", "With best play, this game is a draw."
        return "Nobody slipped.", f"{self.setup.name(winner)} had a forced win from the start."

    def comment(self, index: int) -> tuple[str, str]:
        """Two sentences on the move with this index."""
        position = self.positions[index]
        if slip := self.slips.get(index):
            return f"Move {index + 1} was a slip: {self._harm(slip)}.", self._remedy(slip)
        place = position.in_words([self.game.moves[index]])
        took = f"Move {index + 1}: {self.setup.name(position.turn)} took {place}."
        after = self.analyses.get(index + 1)
        if outcome := self.positions[index + 1].outcome:
            return took, f"{outcome.reason}."
        if after is None or index not in self.analyses:
            return took, "Still looking..."
        return took, f"{best_play(self.setup, after)}."

    def _remedy(self, slip: Slip) -> str:
        """A sentence on what should have been played."""
        place = self.positions[slip.ply].in_words(slip.better)
        kept: dict[Value | None, str] = {
            "win": "kept the win",
            "draw": "held the draw",
            None: "kept the game open",
        }
        return f"{place.capitalize()} would have {kept[slip.had]}."

    def _harm(self, slip: Slip) -> str:
        """A clause on what the slip did."""
        before, after = self.positions[slip.ply : slip.ply + 2]
        mover, rival = (self._mid_sentence(side) for side in (before.turn, other(before.turn)))
        place = before.in_words([self.game.moves[slip.ply]])
        if slip.got == "draw":
            return f"{mover} let a win go with {place}"
        if after.outcome:
            return f"{place} lost on the spot"
        reply = self.analyses[slip.ply + 1].verdict
        if reply and reply.plies == 1:
            return f"{place} let {rival} win"
        if forks(after):
            return f"{place} let {rival} fork"
        return f"{place} let {rival} force a win"

    def _mid_sentence(self, side: Mark) -> str:
        """A side's name as it is written in the middle of a sentence."""
        return self.setup.name(side).replace("You", "you")

    def retry(self, count: int) -> Setup:
        """A practice game from the person's choice nearest the position after `count` moves."""
        if self.setup.is_person(self.positions[count - 1].turn):
            count -= 1
        elif self.positions[count].outcome:
            count -= 2
        return replace(self.setup, opening=self.game.upto(count), practice=True)

    def as_text(self) -> str:
        """The game as arguments for `analyze` or for `--from`."""
        return f'"{self.game}" --board {self.setup.board.name} --first {self.game.start.turn}'
