"""`grade`: audit each submission of a class, and print a row for it."""

import csv
import io
import json
import sys
import unicodedata
from argparse import Namespace
from collections import Counter
from contextlib import closing
from time import monotonic

from game.grading.feedback import (
    blunder_data,
    cell_numbers,
    counted,
    drawn_blunders,
    findings,
)
from game.grading.grade import STATUSES, Method, Row
from game.grading.process import with_path
from game.grading.submissions import submissions_in
from game.grading.workers import grade_all
from game.rules.errors import GameError, printable
from game.rules.position import MARKS, Mark

_PROGRESS_EVERY = 2.0  # seconds


def run(options: Namespace) -> int:
    """Print the rows in order as they are done, and return 0 if all are unbeaten, else 1."""
    method = _method(options)
    paths: list[str] = options.paths
    if len(paths) == 1 and method.command is None:
        paths = submissions_in(paths[0])
    printer = _Printer(options, paths)
    rows: dict[int, Row] = {}  # finished rows wait here until all earlier ones are printed
    printed, last_shown = 0, monotonic()
    try:
        with closing(grade_all(paths, method, rows)) as grading:
            for _ in grading:
                while printed in rows:
                    printer.add(rows.pop(printed))
                    printed += 1
                if monotonic() - last_shown >= _PROGRESS_EVERY and printed < len(paths):
                    last_shown = monotonic()
                    printer.show_progress(f"grading: {printed + len(rows)} of {len(paths)} done")
    finally:  # after Ctrl+C too
        for index in sorted(rows):
            printer.add(rows[index])
        printer.finish()
    return 0 if printer.statuses["unbeaten"] == len(paths) else 1


def _method(options: Namespace) -> Method:
    if "" in options.paths:
        raise GameError("a PATH is empty; name a file or a folder")
    if options.dialogue and options.run is None:
        raise GameError('--dialogue needs --run, as in --run "python {}" --dialogue')
    if options.dialogue and options.side == "X":
        raise GameError("with --dialogue the program plays O, so --side X cannot be graded")
    if options.run is not None:
        try:
            with_path(options.run, "path")
        except ValueError as error:
            raise GameError(f"--run cannot be read: {error}") from None
    side: Mark | None = "O" if options.dialogue else options.side
    return Method(options.run, options.dialogue, (side,) if side else MARKS, options.timeout)


class _Printer:
    """Prints rows in the form that was asked for, and keeps count for the summary."""

    def __init__(self, options: Namespace, paths: list[str]) -> None:
        self.statuses: Counter[str] = Counter()
        self._options = options
        self._size = len(paths)
        self._varying = 0
        self._progress = ""  # the line that is on the terminal now
        self._width = max(_width(printable(name)) for name in ["Submission", *paths])
        if options.csv:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
            sys.stdout.write("\ufeff")  # Excel reads UTF-8 only after a byte order mark
            csv.writer(sys.stdout).writerow(_data(Row("", "")))
        elif not (options.json or options.feedback):
            self._print_columns("Submission", "Status", "Blunders", "Slow wins", "Slowest", "Notes")

    def show_progress(self, text: str) -> None:
        """Write a line to standard error. On a terminal it replaces the last one."""
        if sys.stderr.isatty():
            print(text, end="\r", file=sys.stderr, flush=True)
        elif text != self._progress:
            print(text, file=sys.stderr)
        self._progress = text

    def _clear_progress(self) -> None:
        if self._progress and sys.stderr.isatty():
            self.show_progress(" " * len(self._progress))
            self._progress = ""

    def add(self, row: Row) -> None:
        """Print one submission's result."""
        self._clear_progress()
        self.statuses[row.status] += 1
        self._varying += bool(row.report and row.report.varies)
        if self._options.json:
            print(json.dumps(_data(row)))
        elif self._options.csv:
            csv.writer(sys.stdout).writerow(_spreadsheet_cells(row))
        elif self._options.feedback:
            print(*_feedback(row), "", sep="\n")
        else:
            self._print_columns(printable(row.path), row.status, *_table_cells(row))

    def _print_columns(self, name: str, *cells: str) -> None:
        padding = " " * (self._width - _width(name))
        print(name + padding + "  {:<10}  {:>8}  {:>9}  {:>7}  {}".format(*cells).rstrip())

    def finish(self) -> None:
        """Print a summary. With JSON or CSV it goes to standard error, and only if cut short."""
        self._clear_progress()
        done = self.statuses.total()
        counts = [
            f"{self.statuses[status]} {status}" for status in STATUSES if self.statuses[status]
        ]
        if done < self._size:
            counts.append(f"{self._size - done} not graded")
        summary = f"{counted(self._size, 'submission')}: {', '.join(counts)}."
        if self._varying:
            summary += f" Answers varied in {self._varying}."
        if self._options.json or self._options.csv:
            if done < self._size:
                print(summary, file=sys.stderr)
        else:
            print(summary if self._options.feedback else f"\n{summary}")


def _width(text: str) -> int:
    """The columns that the text takes in a terminal."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _data(row: Row) -> dict[str, object]:
    report = row.report
    return {
        "path": row.path,
        "status": row.status,
        "varies": report.varies if report else False,
        "shortest_loss": cell_numbers(report.shortest_loss) if report else None,
        "blunders": [blunder_data(blunder) for blunder in report.blunders] if report else [],
        "slow_wins": report.slow_wins if report else 0,
        "slowest_seconds": round(report.slowest_seconds, 4) if report else 0.0,
        "error": row.error,
    }


def _spreadsheet_cells(row: Row) -> list[object]:
    """The JSON's values as CSV cells. Moves keep their brackets, or Excel would see a date."""
    data = _data(row)
    if row.report:
        data.update(varies=json.dumps(row.report.varies), blunders=len(row.report.blunders))
    else:  # a count of 0 would pass for a good mark
        data = dict.fromkeys(data) | {
            "status": row.status,
            "error": _escape_formula(row.error or ""),
        }
    data["path"] = _escape_formula(printable(row.path))
    return list(data.values())


def _escape_formula(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _table_cells(row: Row) -> list[str]:
    report = row.report
    if report is None:
        return ["", "", "", row.error or ""]
    notes = ["varies"] if report.varies else []
    if loss := report.shortest_loss:
        notes.append(f"loses as {loss.position.turn}: {loss}")
    elif report.varies:
        notes.append("not beaten in the answers seen")
    seconds = f"{report.slowest_seconds:.2f} s"
    return [str(len(report.blunders)), str(report.slow_wins), seconds, "; ".join(notes)]


def _feedback(row: Row) -> list[str]:
    name = printable(row.path)
    heading = [name, "=" * _width(name)]
    if row.report is None:
        return [*heading, f"Your program could not be graded ({row.status}):", row.error or ""]
    lines = [*heading, *findings("Your program", row.report)]
    if row.report.blunders:
        lines += ["", "Each blunder, on the board before it. Cells are 1 to 9 in reading order."]
    return lines + drawn_blunders(row.report.blunders)
