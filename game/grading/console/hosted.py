"""A Python or Java console game inside its host, which says when the game waits for input."""

import os
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.grading.console.questions import is_a_pause
from game.grading.console.terminal import Runner, StopReason, Terminal, as_text, last_lines

_STATE = re.compile(rb"\0(waiting|ended|crashed)\r?\n")
_MAX_PAUSES = 8  # in a row

State = Literal["waiting"] | StopReason


class Screen(NamedTuple):
    """What a game printed after a typed line, and what it did then."""

    text: str
    state: State
    copies: int  # the waiting processes that it added, which `back` must end to undo it


class Console:
    """A game that can be typed into and started again. Python can also be taken back."""

    def __init__(self, command: str, language: str, runner: Runner) -> None:
        self.typed: list[str] = []
        self.screens: list[Screen] = []  # the first, and then one for each typed line
        self._command, self._runner = command, runner
        self._forks = language == "Python" and hasattr(os, "fork")
        self._host_restarts = self._forks or language == "Java"
        self._terminal: Terminal | None = None

    def close(self) -> None:
        """End the host."""
        if self._terminal:
            self._terminal.close()
            self._terminal = None

    @property
    def state(self) -> State:
        """What the game did after its last output."""
        return self.screens[-1].state

    def text_since(self, typed: int) -> str:
        """What was printed after the first `typed` lines were answered; with -1, everything."""
        return "\n".join(screen.text for screen in self.screens[typed + 1 :])

    def last_lines(self) -> str:
        """The end of the exchange, with what was typed between « and »."""
        echoes = ["", *(f"«{line}»\n" for line in self.typed)]
        pairs = zip(echoes, self.screens, strict=True)
        return last_lines("".join(echo + screen.text for echo, screen in pairs))

    def restart(self) -> None:
        """Run the game from its beginning to its first question."""
        if not self._host_restarts:
            self.close()
        self._undo(self.screens)
        self._terminal = self._terminal or Terminal(self._command, self._runner)
        self.typed, self.screens = [], []
        self.screens.append(self._exchange("start"))

    def type(self, lines: Sequence[str]) -> None:
        """Type lines for as long as the game asks for them."""
        for line in lines:
            if self.state == "waiting":
                self.screens.append(self._exchange(f"type {line}"))
                self.typed.append(line)

    def back_to(self, typed: int) -> bool:
        """Take back all but the first `typed` lines, if that can be done."""
        if not self._terminal or (typed < len(self.typed) and not self._forks):
            return False
        self._undo(self.screens[typed + 1 :])
        del self.typed[typed:], self.screens[typed + 1 :]
        return True

    def go_to(self, lines: Sequence[str]) -> None:
        """Bring the game to where these lines lead from its beginning, by the shortest way."""
        shared = len(self.typed)
        while self.typed[:shared] != list(lines[:shared]):
            shared -= 1
        if not self.back_to(shared):
            self.restart()
        self.type(lines[len(self.typed) :])

    def _undo(self, screens: list[Screen]) -> None:
        if self._terminal and self._forks:
            for _ in range(sum(screen.copies for screen in screens)):
                self._terminal.type("back")

    def _exchange(self, command: str) -> Screen:
        """Give the host a command, and press Enter wherever the game only asks for that."""
        text, state = self._answer_to(command)
        whole, copies = text, int(state == "waiting")
        while state == "waiting" and copies <= _MAX_PAUSES and is_a_pause(text):
            text, state = self._answer_to("type ")
            whole, copies = f"{whole}\n{text}", copies + (state == "waiting")
        return Screen(whole, state, copies)

    def _answer_to(self, command: str) -> tuple[str, State]:
        terminal = self._terminal
        assert terminal
        terminal.type(command)
        while not (found := _STATE.search(terminal.printed[-20:])):
            if stopped := terminal.read():
                self.close()
                return as_text(terminal.printed), stopped
        states: dict[bytes, State] = {b"waiting": "waiting", b"ended": "ended"}
        return as_text(terminal.printed.rpartition(b"\0")[0]), states.get(found[1], "crashed")
