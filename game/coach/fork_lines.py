"""The two threats of a fork, for the window to draw and the arcade to reward."""

from game.coach.hints import forks
from game.coach.line_threats import threats_on
from game.engine.strategy import threats
from game.rules.grid import Line
from game.rules.k_in_a_row import KInARow
from game.rules.position import Position


def fork_lines(position: Position, move: int) -> list[Line]:
    """The cells of each threat that the move makes, in order, if it is a fork; else none."""
    after = position.after(move)
    if isinstance(after, KInARow):
        made = [threat for threat in threats_on(after) if move in threat.marks]
        # An open four lies in one line, but it can be completed at either end.
        count = sum(len(threat.gaps) if threat.urgent else 1 for threat in made)
        if count < 2 or after.winning_moves():
            return []
        return [tuple(sorted(threat.marks + threat.gaps)) for threat in made]
    if move not in forks(position):
        return []
    outcomes = (after.null_move().after(cell).outcome for cell in threats(after))
    return [outcome.line for outcome in outcomes if outcome]
