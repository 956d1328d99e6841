"""Writing a class's rows as they come, in one of the formats."""

import csv
import json
import shutil
import tempfile
from collections import Counter
from typing import Literal, TextIO

from game.grading.grade import Row
from game.grading.hand_ins.files import HandIn
from game.grading.hand_ins.roster import Roster
from game.grading.reports import page, rows
from game.grading.rubric import STATUSES, Result
from game.rules.errors import counted, printable

Format = Literal["table", "feedback", "csv", "json", "gradescope", "html"]


class Printer:
    """Writes each row at once and keeps only counts, so a large class needs no more memory."""

    def __init__(self, format: Format, roster: Roster, out: TextIO) -> None:
        self.statuses: Counter[str] = Counter()
        self._format, self._roster, self._out = format, roster, out
        self._varying = 0
        self._width = max(map(rows.width, ["Submission", *map(_name, roster.hand_ins)]))
        if format == "csv":
            out.write("\ufeff")  # Excel reads UTF-8 only after a byte order mark
            csv.writer(out).writerow(rows.as_data(Row(HandIn("", None, []), Result(""))))
        elif format == "table":
            self._columns(
                "Submission", "Status", "Score", "Blunders", "Slow wins", "Slowest", "Notes"
            )
        elif format == "html":
            out.write(page.HEAD)
            # The sections follow the table, so they wait here.
            self._sections = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115

    def add(self, row: Row) -> None:
        """Write one student's result."""
        self.statuses[row.result.status] += 1
        self._varying += bool(row.result.report and row.result.report.varies)
        name, out = _name(row.hand_in), self._out
        match self._format:
            case "table":
                self._columns(name, *rows.as_table_cells(row))
            case "feedback":
                print(name, "=" * rows.width(name), *rows.as_feedback(row), "", sep="\n", file=out)
            case "csv":
                csv.writer(out).writerow(rows.as_spreadsheet_cells(row))
            case "json":
                print(json.dumps(rows.as_data(row)), file=out)
            case "gradescope":
                print(json.dumps(rows.as_gradescope(row)), file=out)
            case "html":
                out.write(page.table_row(row, self.statuses.total()))
                self._sections.write(page.section(row, self.statuses.total()))

    def finish(self) -> None:
        """Write what follows the last row."""
        if self._format == "html":
            self._out.write(page.after_table(self.summary(), self._roster.not_graded))
            with self._sections as sections:
                sections.seek(0)
                shutil.copyfileobj(sections, self._out)
        elif self._format in ("table", "feedback"):
            gap = "\n" if self._format == "table" else ""
            print(gap + self.summary(), file=self._out)

    def summary(self) -> str:
        """How many submissions have each status."""
        size, statuses = len(self._roster.hand_ins), self.statuses
        counts = [f"{statuses[status]} {status}" for status in STATUSES if statuses[status]]
        if statuses.total() < size:
            counts.append(f"{size - statuses.total()} not graded")
        varied = f" Answers varied in {self._varying}." if self._varying else ""
        return f"{counted(size, 'submission')}: {', '.join(counts)}.{varied}"

    def _columns(self, name: str, *cells: str) -> None:
        padding = " " * (self._width - rows.width(name))
        columns = "  {:<10}  {:>5}  {:>8}  {:>9}  {:>7}  {}".format(*cells)
        print(name + padding + columns.rstrip(), file=self._out)


def _name(hand_in: HandIn) -> str:
    """An export's name and id for the student, or else the path."""
    if hand_in.student_id is None:
        return printable(hand_in.path)
    return printable(f"{hand_in.student or 'anonymous'} ({hand_in.student_id})")
