"""The first half of a hint: what a right move does, in words that do not name its cell."""

from collections.abc import Sequence

from game.coach.hints import forks
from game.coach.line_threats import lanes_shared
from game.engine.strategy import threats
from game.rules.classic import Misere
from game.rules.grid import EMPTY
from game.rules.k_in_a_row import KInARow
from game.rules.position import Position, other
from game.rules.ultimate import Ultimate, board_in_words
from game.rules.vanishing import Vanishing
from game.storage.saved_mistake import Goal


def idea_behind(position: Position, line: Sequence[int], goal: Goal) -> str:
    """The most telling thing that is true of `line`: best play to a win, or a move that holds."""
    move = line[0]
    if move in position.winning_moves():
        return "One move wins at once."
    if isinstance(position, Misere):
        return _on_misere(position, move)
    if isinstance(position, Ultimate):
        if goal == "win":
            return _to_win_on_ultimate(position, line)
        return _to_hold_on_ultimate(position, move)
    if move in threats(position):
        return "Your rival threatens to win, so block."
    return _to_win(position, move) if goal == "win" else _to_hold(position, move)


def _to_win(position: Position, move: int) -> str:
    after = position.after(move)
    if move in forks(position):
        return "Look for a move that makes two threats at once."
    if isinstance(after, Vanishing) and _aims_at_a_leaving_mark(after, move):
        return "Line up two marks with your rival's oldest, which is about to leave."
    if threats(after):
        return "Make a threat that your rival has to answer."
    if forks(after.null_move()):
        return "Do not threaten to win yet. First threaten to fork."
    return "A quiet move does it: it makes no threat yet."


def _aims_at_a_leaving_mark(after: Vanishing, move: int) -> bool:
    """Whether the move is in a line with a mark that stays and the rival's mark that goes next."""
    mover = after.cells[move]
    going = {cell for cell in after.leaving if after.cells[cell] != mover}
    staying = {cell for cell, mark in enumerate(after.cells) if mark == mover} - {*after.leaving}
    return any(
        move in line and going.intersection(line) and len(staying.intersection(line)) == 2
        for line in after.grid.lines
    )


def _to_hold(position: Position, move: int) -> str:
    after, rivals_forks = position.after(move), forks(position.null_move())
    if threats(after):
        return "Defend by attacking: make a threat that your rival has to answer."
    if rivals_forks and not forks(after):
        if len(rivals_forks) > 1:
            return "Your rival has more than one way to fork. One move spoils them all."
        return "Your rival is ready to fork. Spoil it."
    if isinstance(position, KInARow) and lanes_shared(position, move, after.turn) > 1:
        return "Take a cell where your rival's lines cross."
    if position.leaving:
        return "Work out which marks leave next, and which lines they will open."
    return "Ask what your rival wants to play next, and what would follow."


def _on_misere(position: Misere, move: int) -> str:
    after = position.after(move)
    if _poisoned(after) == after.moves():
        return "Leave your rival only cells that complete a line."
    if (rivals := _poisoned(position.null_move())) and move not in rivals:
        return "Your rival dare not take some cells. Leave those, and take one that both can use."
    if not _poisoned(after.null_move()):
        return "Spoil no cell for yourself: make no two in a row with the third cell free."
    return "Count the safe cells that each side will have. Whoever runs out first loses."


def _poisoned(position: Position) -> list[int]:
    """The cells that would lose at once for the side to move."""
    outcomes = {move: position.after(move).outcome for move in position.moves()}
    return [move for move, end in outcomes.items() if end and end.winner == other(position.turn)]


def _to_win_on_ultimate(position: Ultimate, line: Sequence[int]) -> str:
    move, after = line[0], position.after(line[0])
    ending = f"Best play ends on {board_in_words(line[-1] // 9)}."
    if after.boards[move // 9] == position.turn:
        return f"{ending} Take another board first."
    if after.target is None:
        return f"{ending} A free move will not save your rival."
    return f"{ending} Take no board yet, but limit your rival's replies."


def _to_hold_on_ultimate(position: Ultimate, move: int) -> str:
    after = position.after(move)
    if after.target is None:
        return "Give your rival a free move, but in the right way."
    if after.boards[move // 9] == position.turn:
        return "Take a small board, and mind where that sends your rival."
    free = after.small(after.target).count(EMPTY)
    cells = "one free cell" if free == 1 else f"{free} free cells"
    return f"Mind where you send your rival: pick a board with {cells}."
