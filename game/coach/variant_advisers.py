"""The advisers of Misère and Vanishing, the two variants of Classic."""

from collections.abc import Sequence
from enum import Enum

from game.coach.adviser import Adviser, Reason
from game.engine.analysis import Analysis
from game.engine.strategy import threats
from game.rules.notation import Game
from game.rules.position import Position, other
from game.rules.vanishing import KEPT, Vanishing


class MisereAdviser(Adviser):
    """Misère has no threats or forks. Its puzzles are about the cells that are safe to take."""

    def idea_to_win(self, position: Position, line: Sequence[int]) -> str:
        return self.idea_to_hold(position, line[0])  # both are done by keeping safe cells

    def idea_to_hold(self, position: Position, move: int) -> str:
        after = position.after(move)
        if _losing_cells(after) == after.moves():
            return "Leave your rival only cells that complete a line."
        if (rivals := _losing_cells(position.null_move())) and move not in rivals:
            return (
                "Your rival dare not take some cells. Leave those, and take one that both can use."
            )
        if not _losing_cells(after.null_move()):
            return "Spoil no cell for yourself: make no two in a row with the third cell free."
        return "Count the safe cells that each side will have. Whoever runs out first loses."

    def meaning_of_win_in(self, moves: int) -> str:
        limit = "one move" if moves == 1 else f"{moves} of its moves"
        return f"Force your rival to make a line within {limit}."


def _losing_cells(position: Position) -> list[int]:
    """The cells that would complete a line, and so lose, for the side to move."""
    outcomes = {move: position.after(move).outcome for move in position.moves()}
    return [move for move, end in outcomes.items() if end and end.winner == other(position.turn)]


class VanishingAdviser(Adviser):
    """Knows of draws by repetition, and of marks that are about to leave."""

    def _reason(self, analysis: Analysis, move: int) -> Enum | None:
        outcome = analysis.position.after(move).outcome
        if outcome and outcome.winner is None:
            return Reason.REPEATS
        return super()._reason(analysis, move)

    def idea_to_win(self, position: Position, line: Sequence[int]) -> str:
        move = line[0]
        if move not in threats(position) and _aims_at_leaving_mark(position, move):
            return "Line up two marks with your rival's oldest, which is about to leave."
        return super().idea_to_win(position, line)

    def _idea_for_quiet_defence(self, position: Position, move: int) -> str:
        if position.leaving:
            return "Work out which marks leave next, and which lines they will open."
        return super()._idea_for_quiet_defence(position, move)

    def puzzle_setting(self, game: Game) -> Game:
        """Only the marks that are on the board: a puzzle must not rest on earlier repetitions."""
        if len(game.moves) <= 2 * KEPT:
            return game
        return Game(Vanishing(game.position.turn), game.moves[-2 * KEPT :])


def _aims_at_leaving_mark(position: Position, move: int) -> bool:
    """Whether the move is in a line with an own mark that stays and a rival's that leaves next."""
    mover, after = position.turn, position.after(move)
    going = {cell for cell in after.leaving if after.cells[cell] != mover}
    staying = {cell for cell, mark in enumerate(after.cells) if mark == mover} - {*after.leaving}
    return any(
        move in line and going.intersection(line) and len(staying.intersection(line)) == 2
        for line in after.grid.lines
    )
