"""`grade`: audit each submission of a class, and print a row for it."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic
from typing import TextIO

from game.grading.confinement.sandbox import can_confine
from game.grading.examiner import Method
from game.grading.grade import Row
from game.grading.hand_ins.names import is_code
from game.grading.hand_ins.roster import Roster, one_student, read_roster
from game.grading.java import NO_JDK
from game.grading.process import with_path
from game.grading.reports.printer import Format, Printer
from game.grading.workers import grade_all
from game.rules.errors import GameError, printable
from game.rules.position import MARKS, Mark

_PROGRESS_EVERY = 2.0  # seconds
_FLAGS: tuple[Format, ...] = ("feedback", "csv", "json", "gradescope")
_SUFFIXES: dict[str, Format] = {".html": "html", ".htm": "html", ".csv": "csv", ".json": "json"}


def run(options: Namespace) -> int:
    """Print the rows in order as they are done, and return 0 if all are unbeaten, else 1."""
    method, format = _method(options), _format(options)
    paths: list[str] = options.paths
    if format == "gradescope":
        if len(read_roster(paths, may_be_a_class=False).hand_ins) > 1:
            raise GameError("--gradescope is for one submission, and this is a class's export")
        roster = Roster([one_student(paths[0], paths)], [])
    else:
        roster = read_roster(paths, may_be_a_class=len(paths) == 1 and method.command is None)
    with _output(options.output, paths, format) as out:
        for name in roster.not_graded:
            print(f"not graded: {printable(name)}, which is no student's work", file=sys.stderr)
        printer = Printer(format, roster, out)
        try:
            _grade(roster, method, printer)
        finally:  # after Ctrl+C too
            printer.finish()
            if options.output:
                print(f"{printer.summary()} Written to {printable(options.output)}.")
            elif format in ("csv", "json") and printer.statuses.total() < len(roster.hand_ins):
                print(printer.summary(), file=sys.stderr)
    return 0 if printer.statuses["unbeaten"] == len(roster.hand_ins) else 1


def _grade(roster: Roster, method: Method, printer: Printer) -> None:
    rows: dict[int, Row] = {}  # finished rows wait here until all earlier ones are printed
    printed, size, progress, lacks_jdk = 0, len(roster.hand_ins), _Progress(), False
    try:
        with closing(grade_all(roster.hand_ins, method, rows)) as grading:
            for _ in grading:
                while printed in rows:
                    progress.clear()
                    lacks_jdk |= rows[printed].result.error == NO_JDK
                    printer.add(rows.pop(printed))
                    printed += 1
                if printed < size:
                    progress.show(f"grading: {printed + len(rows)} of {size} done")
    finally:
        progress.clear()
        for index in sorted(rows):
            printer.add(rows[index])
    if lacks_jdk:
        advice = "Install one, with its javac on PATH, and grade again"
        print(f"warning: Java has no score, as there is no JDK. {advice}.", file=sys.stderr)


def _method(options: Namespace) -> Method:
    if "" in options.paths:
        raise GameError("a PATH is empty; name a file or a folder")
    if options.gradescope and len(options.paths) > 1:
        raise GameError("--gradescope is for one submission, so give it one PATH")
    if options.dialogue and options.run is None:
        raise GameError("--dialogue needs --run; a Python or Java console game needs neither")
    if options.dialogue and options.side == "X":
        raise GameError("with --dialogue the program plays O, so --side X cannot be graded")
    if options.answers is not None and not options.answers.isprintable():
        raise GameError('--answers takes one line, with commas between the answers, as in "X,y"')
    if options.run is not None:
        try:
            with_path(options.run, "path")
        except ValueError as error:
            raise GameError(f"--run cannot be read: {error}") from None
    if not (options.trust or can_confine()):
        raise GameError(
            "this system cannot confine students' programs, so they could read and change your "
            "files. Grade on Linux 5.13 or later, or add --trust to run them with your rights"
        )
    side: Mark | None = "O" if options.dialogue else options.side
    answers = [] if options.answers is None else options.answers.split(",")
    return Method(
        (side,) if side else MARKS,
        options.timeout,
        options.budget,
        not options.trust,
        options.run,
        options.dialogue,
        [answer.strip() for answer in answers],
    )


def _format(options: Namespace) -> Format:
    """The one that a flag asks for, or else the one that the output's name suggests."""
    named = _SUFFIXES.get(Path(options.output or "").suffix.lower(), "table")
    return next((flag for flag in _FLAGS if getattr(options, flag)), named)


@contextmanager
def _output(name: str | None, paths: list[str], format: Format) -> Iterator[TextIO]:
    """The stream for the rows. A file is opened first, so that a wrong name costs no grading."""
    if name is None:
        if format == "csv" and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
        yield sys.stdout
        return
    if is_code(os.path.basename(name)) or os.path.realpath(name) in map(os.path.realpath, paths):
        raise GameError(f"--output {printable(name)} could overwrite a student's work")
    try:
        file = open(name, "w", encoding="utf-8", errors="backslashreplace", newline="")  # noqa: SIM115
    except OSError as error:
        raise GameError(f"{printable(name)} cannot be written: {error.strerror}") from None
    with file:
        yield file


class _Progress:
    """A line on standard error, now and then. On a terminal it replaces the last one."""

    def __init__(self) -> None:
        self._line, self._shown_at = "", monotonic()

    def show(self, line: str) -> None:
        if monotonic() - self._shown_at >= _PROGRESS_EVERY and line != self._line:
            print(line, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)
            self._line, self._shown_at = line, monotonic()

    def clear(self) -> None:
        if self._line and sys.stderr.isatty():
            print(" " * len(self._line), end="\r", file=sys.stderr, flush=True)
            self._line = ""
