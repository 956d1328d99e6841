"""Playing against one program, in the way that its kind needs."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from game.engine.strategy import Chance
from game.grading.audit import ROUNDS, Answers, Ask, OutOfTimeError, ask_every_line, asking
from game.grading.bot import Bot, BotError
from game.grading.confinement.sandbox import HOSTS
from game.grading.console.dialogue import DialogueOpponent
from game.grading.console.explore import Explorer
from game.grading.console.games import examine_game, speaks_as_a_bot
from game.grading.console.hosted import Console
from game.grading.console.terminal import Runner
from game.grading.hand_ins.names import is_java, is_python
from game.grading.java import compile_java
from game.grading.process import command_line
from game.grading.python_bot import PythonBot
from game.grading.python_source import function_in, parse
from game.grading.rubric import Result, failed, result_of
from game.rules.position import Mark

REPEATING = 30.0  # seconds in which a function or a bot is asked again
_CHANCE = re.compile(rb"(?i)random|shuffle|secrets")
# Errors that may come from what the machine or the confinement lacks, and not from the student.
_LACKING = re.compile(
    r"No module named|FileNotFoundError|PermissionError|Function not implemented|no display name"
    r"|No available video device|HeadlessException|System\.console|java\.io\.Console|javafx"
    r"|UnsatisfiedLinkError|Cannot run program"
)


class Method(NamedTuple):
    """How the submissions of a class are run."""

    sides: Sequence[Mark]
    timeout: float  # seconds for one move
    budget: float  # seconds for one submission
    confined: bool = True
    command: str | None = None  # what starts each; None to find that out
    dialogue: bool = False  # whether the command starts a console game, and not a bot
    answers: Sequence[str] = ()  # to a console game's opening questions


class Examiner:
    """Examines programs of one submission. A program's failure is a result, not an exception."""

    def __init__(self, method: Method, runner: Runner) -> None:
        self._method, self._runner, self._work = method, runner, runner.sandbox.work

    def function(self, file: Path) -> Result:
        """Call the `choose` or the `minimax` of a Python file."""
        return self._try(self._function, file)

    def program(self, file: Path) -> Result:
        """Run a Python or Java file that reads input: a console game, or else a bot."""
        return self._try(self._program, file)

    def command(self, command: str) -> Result:
        """Run the teacher's command, which starts a bot or a console game."""
        if not self._method.dialogue:
            return self._bot(command)._replace(form="a bot")
        answers, failure = Answers(), None
        with closing(DialogueOpponent(command, self._method.answers, self._runner)) as opponent:
            try:
                Explorer(opponent, answers, {"O"}, ["O"]).play_every_line(may_use_chance=True)
            except BotError as error:
                failure = error
            except OutOfTimeError:
                pass
        form = "a console game that takes a cell from 1 to 9, and plays O"
        return result_of(answers, ["O"], failure)._replace(form=form)

    def _try(self, examine: Callable[[Path], Result], file: Path) -> Result:
        try:
            result = examine(file)
        except BotError as error:
            result = failed(error)
        except OutOfTimeError:
            result = result_of(Answers(), self._method.sides)
        if result.score == 0 and _LACKING.search(result.error or ""):
            return result._replace(score=None)
        return result

    def _function(self, file: Path) -> Result:
        name = function_in(file)
        with PythonBot(file, name, self._runner) as function:
            result = self._ask_every_line(function.ask)
        return result._replace(form=f"the function {name} in {self._name(file)}")

    def _program(self, file: Path) -> Result:
        if is_java(file.name):
            language, (hosted, alone) = "Java", compile_java(file, self._runner)
        else:
            parse(file)
            language, python = "Python", [sys.executable, "-X", "utf8"]
            hosted = command_line([*python, str(HOSTS / "console_host.py"), str(file)])
            alone = command_line([*python, str(file)])
        code = [
            each for each in self._work.rglob("*") if is_python(each.name) or is_java(each.name)
        ]
        may_use_chance = any(_CHANCE.search(each.read_bytes()) for each in code if each.is_file())
        with closing(Console(hosted, language, self._runner)) as console:
            console.restart()
            if console.state == "crashed":
                raise BotError(f"it crashed as it started\n{console.last_lines()}", "crashed")
            if console.screens[0].text or not speaks_as_a_bot(console):
                method = self._method
                result = examine_game(console, method.answers, method.sides, may_use_chance)
                kind = f"a {language} console game, {self._name(file)}"
                return result._replace(form=f"{kind}: {result.form}")
        return self._bot(alone)._replace(form=f"a {language} bot, {self._name(file)}")

    def _bot(self, command: str) -> Result:
        with Bot(command, self._method.timeout, self._runner.sandbox.start) as bot:
            return self._ask_every_line(asking(bot.choose, Chance(), self._runner.pause))

    def _ask_every_line(self, ask: Ask) -> Result:
        answers, sides = Answers(), self._method.sides
        with suppress(OutOfTimeError):
            ask_every_line(ask, sides[::-1], answers)  # O first, since most losses are as O
            until = monotonic() + REPEATING
            for times in ROUNDS[1:]:
                ask_every_line(ask, sides, answers, times, until)
        return result_of(answers, sides)

    def _name(self, file: Path) -> str:
        return file.relative_to(self._work).as_posix()
