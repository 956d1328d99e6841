"""Finding out by trial how to play a console game: what it asks, takes and draws."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.grading.bot import BotError
from game.grading.console.drawings import (
    Drawing,
    is_long_enough,
    may_show_a_board,
    possible_drawings,
)
from game.grading.console.hosted import Console
from game.grading.console.notations import NOTATIONS, Entry, Notation
from game.grading.console.questions import is_a_refusal, last_line, read_question
from game.rules.classic import Classic
from game.rules.grid import EMPTY, put
from game.rules.position import MARKS, Mark, other

_MAX_QUESTIONS = 7  # before the first move
_MAX_PROMPTS_TRIED = 40
_MAX_FORMS = 12
_MAX_SPELLINGS = 3  # of one choice, that each get a different answer
_BLANK = EMPTY * 9


class Controls(NamedTuple):
    """How moves go in, and how the board comes out."""

    notation: str
    entries: tuple[Entry, ...]  # for each cell as it is drawn
    drawing: Drawing

    def __str__(self) -> str:
        corner = " and ".join(f'"{line}"' for line in self.entries[2])
        return f"it takes {self.notation}, with {corner} at the top right, and draws {self.drawing}"


class Form(NamedTuple):
    """One way into a game against the program."""

    answers: tuple[str, ...]  # to its opening questions
    mode: tuple[str, ...]  # those of them that may choose the opponent
    controls: Controls
    side: Mark  # X if the program was seen to start, and O if not


def opening_board(drawing: Drawing, text: str) -> str:
    """The board before our first move: blank, or with the program's opening move on it."""
    boards = drawing.boards(text)
    return boards[-1] if boards and boards[-1].count(EMPTY) == 8 else _BLANK


def reply_shown(boards: list[str], before: str, cell: int) -> tuple[int, str] | None:
    """The program's move and its board, if one is `before` with our move and one of its own."""
    for board in reversed(boards):
        for ours in MARKS:
            expected = put(before, cell, ours)
            changed = [each for each in range(9) if expected[each] != board[each]]
            fair = expected.count(ours) - expected.count(other(ours)) in (0, 1)
            if fair and [expected[each] + board[each] for each in changed] == [EMPTY + other(ours)]:
                return changed[0], board
    return None


def find_forms(console: Console, given: Sequence[str]) -> list[Form]:
    """Every way into a game, trying the `given` answers first. BotError if there is none."""
    search = _Search(console)
    forms = search.forms_after(tuple(given), ()) if given else []
    if forms := forms or search.forms_after((), ()):
        return forms
    raise BotError(
        "its dialogue was not understood: no answers and no way of typing a move got a board with "
        f"its reply on it\n{search.where_stuck or console.last_lines()}",
        "unreadable",
        blameless=True,
    )


class _Search:
    """A depth-first search through the opening questions."""

    def __init__(self, console: Console) -> None:
        self.where_stuck = ""
        self._console = console
        self._controls: Controls | None = None  # those found last, which will mostly work again
        self._prompts_tried = self._found = 0

    def forms_after(self, answers: tuple[str, ...], mode: tuple[str, ...]) -> list[Form]:
        console = self._console
        console.go_to(answers)
        self._prompts_tried += 1
        if console.state != "waiting" or len(answers) > _MAX_QUESTIONS:
            return []
        question = read_question(console.screens[-1].text)
        # A question that is not understood may be a prompt for a move, in another language.
        unclear = not question.only_picks_side and may_show_a_board(console.screens[-1].text)
        if question.wants_move or unclear:
            if form := self._form_at(answers, mode):
                return [form]
            if question.wants_move:
                return []
        forms = []
        for spellings in question.choices:
            for answer in self._accepted(answers, spellings):
                chosen = mode if question.only_picks_side else (*mode, answer)
                forms += self.forms_after((*answers, answer), chosen)
        if not (forms or unclear) and (form := self._form_at(answers, mode)):
            return [form]
        return forms

    def _accepted(self, answers: tuple[str, ...], spellings: list[str]) -> Iterator[str]:
        """The spellings that lead on to a new question, each in a different way."""
        console, seen = self._console, set[str]()
        for spelling in spellings:
            if self._prompts_tried > _MAX_PROMPTS_TRIED or self._found >= _MAX_FORMS:
                return
            console.go_to((*answers, spelling))
            *earlier, screen = console.screens
            old = {line.strip() for each in earlier for line in each.text.splitlines()}
            new = {line.strip() for line in screen.text.splitlines()} - old - {""}
            asks_again = last_line(screen.text) in old and len(new) < 2
            refused = screen.state != "waiting" or asks_again or is_a_refusal(screen.text)
            if not refused and screen.text not in seen and len(seen) < _MAX_SPELLINGS:
                seen.add(screen.text)
                yield spelling

    def _form_at(self, answers: tuple[str, ...], mode: tuple[str, ...]) -> Form | None:
        """The form, if the prompt that these answers lead to takes a move."""
        known = self._controls
        controls = known if known and self._still_work(answers, known) else None
        for notation in () if controls else NOTATIONS:
            if controls := self._fit(answers, notation):
                break
        if not controls:
            return None
        self._controls, self._found = controls, self._found + 1
        opening = "\n".join(screen.text for screen in self._console.screens[: len(answers) + 1])
        started = opening_board(controls.drawing, opening) != _BLANK
        return Form(answers, mode, controls, "X" if started else "O")

    def _first_move(self, answers: tuple[str, ...], entry: Entry) -> tuple[str, str]:
        """What the game prints before a first move, and after it."""
        console = self._console
        console.go_to(answers)
        opening = console.text_since(-1)
        console.type(entry)
        return opening, console.text_since(len(answers))

    def _still_work(self, answers: tuple[str, ...], controls: Controls) -> bool:
        for cell in (4, 1):  # the program may have opened in one of them
            opening, after = self._first_move(answers, controls.entries[cell])
            before = opening_board(controls.drawing, opening)
            if before[cell] == EMPTY:
                return bool(reply_shown(controls.drawing.boards(after), before, cell))
        return False

    def _fit(self, answers: tuple[str, ...], notation: Notation) -> Controls | None:
        """Type each entry as a first move, and keep the drawings that show all of them right."""
        # A program may number its cells from any corner, as a number pad does. So each drawing is
        # kept with the rotations and reflections under which it has been right so far.
        fitting: dict[Drawing, tuple[tuple[int, ...], ...]] = {}
        shown: Counter[Drawing] = Counter()  # how many of the moves each has read, with a reply
        for index, entry in enumerate(notation.entries):
            opening, after = self._first_move(answers, entry)
            self.where_stuck = self.where_stuck or self._console.last_lines()
            if not (is_long_enough(opening) or is_long_enough(after)):
                return None
            if index == 0:
                drawings = possible_drawings([opening, after])
                fitting = dict.fromkeys(drawings, Classic().grid.symmetries)
            for drawing, orders in list(fitting.items()):
                before, boards = opening_board(drawing, opening), drawing.boards(after)
                taken = {cell for cell in range(9) if before[cell] != EMPTY}
                played = {cell for cell in range(9) if boards and reply_shown(boards, before, cell)}
                shown[drawing] += bool(played)
                fitting[drawing] = tuple(each for each in orders if each[index] in played | taken)
                # A move on the cell that the program opened in proves nothing, so few are excused.
                if not fitting[drawing] or index - shown[drawing] > 3:
                    del fitting[drawing]
            if not fitting:
                return None
        drawing = max(fitting, key=lambda each: shown[each])
        order = fitting[drawing][0]
        entries = tuple(notation.entries[order.index(cell)] for cell in range(9))
        return Controls(notation.name, entries, drawing)
