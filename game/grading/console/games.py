"""Examining a Python or Java console game, in each of the forms that it offers."""

import re
from collections.abc import Sequence

from game.grading.audit import Answers, OutOfTimeError
from game.grading.bot import BotError
from game.grading.console.explore import Explorer
from game.grading.console.forms import Form, find_forms
from game.grading.console.hosted import Console
from game.grading.console.opponent import FormOpponent
from game.grading.rubric import Result, result_of, strength
from game.rules.position import MARKS, Mark


def speaks_as_a_bot(console: Console) -> bool:
    """Whether the program starts in silence, and answers a position with a lone digit."""
    console.go_to(["......... X"])
    opening, *answer = console.screens
    return bool(answer and not opening.text and re.search(r"(?m)^\d$", answer[0].text))


def examine_game(
    console: Console, given: Sequence[str], allowed: Sequence[Mark], may_use_chance: bool
) -> Result:
    """The result of the program's strongest opponent, on each side that it plays."""
    try:
        forms = find_forms(console, given)
    except OutOfTimeError:
        cause = "its time ran out before its dialogue was understood"
        raise BotError(cause, "unreadable", blameless=True) from None
    modes: dict[tuple[str, ...], _Mode] = {}
    for form in forms:
        modes.setdefault(form.mode, _Mode(allowed)).forms.append(form)
    strongest: dict[Mark, _Mode] = {}
    for mode in modes.values():
        mode.play(console, strongest, may_use_chance)
        for side in mode.sides:
            if side not in strongest or mode.strength(side) > strongest[side].strength(side):
                strongest[side] = mode
    if not strongest:
        raise BotError(f"it does not play as {allowed[0]}", "unreadable", blameless=True)

    answers, sides = Answers(), [side for side in MARKS if side in strongest]
    for side in sides:
        answers.take(strongest[side].answers, side)
    marked = list(dict.fromkeys(strongest.values()))
    failure = next((mode.failure for mode in marked if mode.failure), None)
    played = [form for mode in marked for form in mode.forms]
    return result_of(answers, sides, failure)._replace(form=_in_words(played, sides))


class _Mode:
    """One of the opponents that a program offers, and the forms that lead to it."""

    def __init__(self, allowed: Sequence[Mark]) -> None:
        self.forms: list[Form] = []
        self.answers = Answers()
        self.sides: set[Mark] = set()
        self.failure: BotError | None = None
        self._allowed = allowed

    def strength(self, side: Mark) -> int:
        return strength(result_of(self.answers, [side], self.failure))

    def play(self, console: Console, strongest: dict[Mark, "_Mode"], may_use_chance: bool) -> None:
        """Play each form, unless another mode is already perfect on its side."""
        for form in self.forms:
            if form.side in strongest and strongest[form.side].strength(form.side) == 100:
                continue
            # Each form is asked everything, since a program may be right with only one mark.
            answers, sides = Answers(), {form.side} & {*self._allowed}
            explorer = Explorer(FormOpponent(console, form), answers, sides, self._allowed)
            try:
                explorer.play_every_line(may_use_chance)
            except BotError as error:
                self.failure = self.failure or error
            except OutOfTimeError:
                console.close()  # it was left in the middle of a move
            self.sides |= sides
            for side in sides:
                self.answers.take(answers, side)


def _in_words(forms: list[Form], sides: Sequence[Mark]) -> str:
    orders = {"X": "always started", "O": "always went second", "XO": "started and went second"}
    openings = dict.fromkeys(f'"{",".join(form.answers)}"' for form in forms if form.answers)
    parts = [str(forms[0].controls)]
    if openings:
        parts.append(f"its questions were answered with {' and with '.join(openings)}")
    return "; ".join([*parts, f"it {orders[''.join(sides)]}"])
