"""What the current line of a recursion does, and why, in two sentences."""

from math import isinf
from typing import Any

from game.engine.analysis import OutcomeCounts
from game.learn.recording import bound_of
from game.learn.stepper import Stepper
from game.rules.position import Mark, other, sign

MINUS = "\N{MINUS SIGN}"


def signed(value: float) -> str:
    """A value or a bound with its sign, such as +1."""
    if value == 0:
        return "0"
    size = "\N{INFINITY}" if isinf(value) else f"{abs(value):,}"
    return f"+{size}" if value > 0 else f"{MINUS}{size}"


def narrate(stepper: Stepper) -> tuple[str, str]:
    """Two sentences on the line that the stepper is on."""
    frame, statement = stepper.frame, stepper.statement
    position, variables = frame.call.position, frame.step.variables
    turn, moves_left = position.turn, position.moves()[frame.step.calls_made :]
    if frame.index == 0:
        return _entering(stepper)
    if frame.returning:
        return _returning(stepper)
    if frame.calling:
        return (
            f"It calls itself on the board after {turn} takes {position.move_name(moves_left[0])}.",
            "This call waits on the stack until that one returns.",
        )
    if statement == "if position.outcome:":
        if position.outcome:
            return "Is the game over? Yes.", f"{position.outcome.reason}."
        return "Is the game over? No.", f"So it has to look at {turn}'s moves."
    if statement.startswith("for "):
        if moves_left:
            cells = ", ".join(map(position.move_name, moves_left))
            return (
                f"The next move to try is {position.move_name(moves_left[0])}.",
                f"Still to try: {cells}.",
            )
        return "No move is left.", "Every call has come back, so the loop ends."
    if statement == 'if position.turn == "X":':
        wish = "greatest" if turn == "X" else "least"
        return f"It is {turn}'s turn.", f"Values are from X's side, so {turn} wants the {wish}."
    if statement.startswith(("alpha =", "beta =")):
        return _updating_bound(turn, variables)
    if statement == "if alpha >= beta:":
        bounds = f"Alpha is {signed(variables['alpha'])} and beta is {signed(variables['beta'])}."
        if variables["alpha"] >= variables["beta"]:
            return bounds, "They have met, so the other moves cannot change the answer."
        return bounds, "There is room between them, so another move could still matter."
    if statement == "break":
        return _cutoff(turn, variables, len(moves_left))
    return "Nothing has come back yet.", "What each call returns is collected here."


def _in_words(value: Any) -> str:
    if isinstance(value, OutcomeCounts):
        return f"X {value.x:,}, draw {value.draw:,}, O {value.o:,}"
    return signed(value)


def _result_for(side: Mark, value: float) -> str:
    return {1: "a win", 0: "a draw", -1: "a loss"}[int(value) * sign(side)]


def _entering(stepper: Stepper) -> tuple[str, str]:
    frame = stepper.frame
    position, variables = frame.call.position, frame.step.variables
    called = f"{stepper.recursion} is called"
    if frame.move is not None:
        called += f" after {other(position.turn)} took {position.move_name(frame.move)}"
    if stepper.recursion == "alpha_beta":
        detail = "Alpha is what X is sure of so far, and beta is what O is sure of."
    elif stepper.recursion == "weighted_sum":
        detail = f"An ending here would weigh {variables['weight']:,}."
    elif stepper.recursion == "count_leaves":
        detail = "It counts the games from here by how they end."
    else:
        detail = f"+1 is a win for X, 0 a draw, and {MINUS}1 a win for O."
    return f"{called}.", detail


def _updating_bound(turn: Mark, variables: dict[str, Any]) -> tuple[str, str]:
    name, value = "alpha" if turn == "X" else "beta", variables["value"]
    came_back = f"The move came back as {signed(value)}."
    if sign(turn) * value > sign(turn) * variables[name]:
        return came_back, f"That is the best yet for {turn}, so it becomes {name}."
    return came_back, f"{turn} is sure of {signed(variables[name])} already, so {name} stays."


def _cutoff(turn: Mark, variables: dict[str, Any], skipped: int) -> tuple[str, str]:
    rival = other(turn)
    bounds = {"X": variables["alpha"], "O": variables["beta"]}
    here, elsewhere = _result_for(turn, bounds[turn]), _result_for(rival, bounds[rival])
    why = f"{rival} already has {elsewhere} elsewhere, and nothing beats that."
    if elsewhere != "a win" and here != "a loss":
        at_least = "at least " if here == "a draw" else ""
        why = f"{turn} has {at_least}{here} here, and {rival} already has {elsewhere} elsewhere."
    if skipped == 0:
        return why, f"So {rival} need never come this way, though no move was left to skip."
    others = "the other move is" if skipped == 1 else f"the other {skipped} moves are"
    return why, f"So {rival} need never come this way, and {others} skipped."


def _returning(stepper: Stepper) -> tuple[str, str]:
    call, recursion = stepper.frame.call, stepper.recursion
    turn, outcome = call.position.turn, call.position.outcome
    returns = f"{'The answer' if stepper.at_end else 'It returns'}: {_in_words(call.result)}."
    if outcome:
        return returns, f"{outcome.reason}: the base case, which makes no further call."
    if recursion == "count_leaves":
        return returns, "That is the sum of the counts that came back."
    if recursion == "weighted_sum":
        return (
            returns,
            "That is the sum of what came back. Above 0 favours X, and below 0 favours O.",
        )
    if recursion == "alpha_beta" and bound_of(call) != "exact":
        return (
            returns,
            f"The true value is {bound_of(call)} that, which is all that its caller needs.",
        )
    result = _result_for(turn, call.result)
    return returns, f"That is the best that came back for {turn}: with best play, {result}."
