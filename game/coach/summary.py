"""A review's findings in words: the move that decided the game, and a comment on any move.

Only what is proven is stated as fact. The summary names the first of these that there is:

1. The move that *decided* the game: another is proven better, and the result never changed again.
2. A win that was missed by a side that did not win.
3. On a larger grid, the move after which the win is proven.
4. The move at which the forecast turned, which is only an estimate.
"""

from typing import NamedTuple

from game.coach.adviser import as_subject
from game.coach.findings import Findings, TurningPoint
from game.coach.slips import Fault, Slip
from game.coach.verdicts import in_a_sentence, winner_in_words
from game.rules.grid import number_in_words
from game.rules.position import Mark, Outcome, other

_LONGEST_SUBJECT = 16  # characters; a longer name for a cell leaves no room for the sentence


class Summary(NamedTuple):
    """Two sentences on what decided a game, and the move that they name, if any."""

    first: str
    second: str
    deciding: Slip | TurningPoint | None = None


def sum_up(found: Findings, complete: bool) -> Summary:
    """Sum up what is known so far. `complete` says whether the whole game has been studied."""
    outcome = found.outcome
    if outcome is None:
        return Summary("The record stops before a result is proven.", _last_forecast(found))
    if not found.gives_the_result(len(found.game.moves)):
        return _sum_up_early_end(found, outcome)
    if found.positions[found.first].outcome:
        return Summary("Nobody slipped.", "The game was over before it began.")
    if slip := found.decisive_slip():
        return Summary(*_describe_slip(found, slip, "decided it"), slip)
    if found.settled_from() > found.first:
        return _sum_up_unproven(found, outcome.winner, complete)
    if outcome.winner is None:
        return Summary("Nobody slipped.", "With best play, this game is a draw.")
    forced = f"{found.setup.name(outcome.winner)} had a forced win from the start."
    slipped = _name_a_slip(found)
    return Summary(forced, slipped) if slipped else Summary("Nobody slipped.", forced)


def _sum_up_early_end(found: Findings, outcome: Outcome) -> Summary:
    """For a game that ended early, as by resigning, in a result that is not proven."""
    last, result = len(found.game.moves), "lost" if outcome.winner else "drawn"
    if last in found.values:
        truth = winner_in_words(found.setup, found.winner_at(last))
        return Summary(f"{outcome.reason}, but the game was not {result}.", f"{truth}.")
    unproven = f"{outcome.reason}, but the game was not proven {result}."
    return Summary(unproven, _last_forecast(found))


def _sum_up_unproven(found: Findings, winner: Mark | None, complete: bool) -> Summary:
    """For a game whose result is proven from some move on, though no better move is proven."""
    ply, setup = found.settled_from() - 1, found.setup
    result = (
        f"{in_a_sentence(setup, winner)} had a forced win" if winner else "best play was a draw"
    )
    settled = f"After move {ply + 1}, {result}."
    if ply not in found.slips and (missed := found.last_missed_win(winner)):
        cell = found.positions[missed.ply].in_words(missed.better[:1])
        return Summary(f"Move {missed.ply + 1} missed a win by {cell}.", settled, missed)
    quick = setup.board.adviser.quick_review
    has_forecast = any(each.estimate for each in found.analyses.values())
    if winner and (quick or not has_forecast):
        choice = found.analyses[ply].ranking[0]
        turn = TurningPoint(ply, None if choice == found.game.moves[ply] else choice)
        return Summary(settled, _alternative_to(found, turn), turn)
    if quick and not complete:
        return Summary(settled, "Looking back over the moves before it...")
    if turning_point := found.turning_point():
        source = "By the forecast, which is an estimate" if complete else "By the forecast so far"
        named = f"{source}, the game turned on move {turning_point.ply + 1}."
        return Summary(named, _describe_turning_point(found, turning_point), turning_point)
    return Summary(
        "No one move is proven to have decided it.",
        _name_a_slip(found) or "No forecast shows a turning point either.",
    )


def _alternative_to(found: Findings, turn: TurningPoint) -> str:
    """A sentence on what else could have been played."""
    if slip := found.slips.get(turn.ply):
        return f"{_harm(found, slip)}; {_remedy(found, slip)}."
    if turn.preferred is None:
        return "That slip lost the game, unless an earlier move already had."
    cell = found.positions[turn.ply].move_name(turn.preferred)
    return f"{cell} looked better, but is not proven to hold."


def _describe_turning_point(found: Findings, turn: TurningPoint) -> str:
    """A sentence on the move at which the forecast turned."""
    if slip := found.slips.get(turn.ply):
        return _describe_slip(found, slip)[0]
    if turn.preferred is None:
        result = "draws" if found.values[turn.ply + 1] == "draw" else "loses"
        return f"That slip {result} with best play. No other move is proven to do better."
    return f"{as_subject(found.positions[turn.ply], [turn.preferred])} looked better."


def _last_forecast(found: Findings) -> str:
    forecast = found.forecast(len(found.game.moves))
    if forecast is None:
        return "No move decided it."
    x, draw, o = forecast.percentages("X")
    return f"The forecast, an estimate: X {x}%, draw {draw}%, O {o}%."


def _name_a_slip(found: Findings) -> str | None:
    """Describe the last missed block, or else the last slip."""
    if not found.slips:
        return None
    slip = max(found.slips.values(), key=lambda each: (each.fault is Fault.MISSED_BLOCK, each.ply))
    return _describe_slip(found, slip)[0]


def comment_on(found: Findings, index: int) -> tuple[str, str]:
    """A sentence on the move with this index and, if it is a slip, a second."""
    if slip := found.slips.get(index):
        return _describe_slip(found, slip)
    position = found.positions[index]
    place = position.in_words([found.game.moves[index]])
    return f"{found.setup.name(position.turn)} took {place}.", ""


def _describe_slip(found: Findings, slip: Slip, judgement: str = "was a slip") -> tuple[str, str]:
    """A sentence on what the slip did, and one on what should have been played."""
    return f"Move {slip.ply + 1} {judgement}: {_harm(found, slip)}.", f"{_remedy(found, slip)}."


def _harm(found: Findings, slip: Slip) -> str:
    """Such as "the top left missed a block"."""
    position = found.positions[slip.ply]
    subject = position.in_words([found.game.moves[slip.ply]])
    if len(subject) > _LONGEST_SUBJECT:
        subject = in_a_sentence(found.setup, position.turn)
    rival = in_a_sentence(found.setup, other(position.turn))
    harm = slip.fault.value.format(rival=rival, three=number_in_words(position.grid.run - 2))
    return f"{subject} {harm}"


def _remedy(found: Findings, slip: Slip) -> str:
    """Such as "An edge would have held the draw"."""
    return f"{as_subject(found.positions[slip.ply], slip.better)} would have {slip.remedy.value}"
