"""One student's row, in each form that `grade` can print."""

import json
import unicodedata

from game.grading.grade import Row
from game.grading.reports.feedback import (
    blunder_data,
    cell_numbers,
    coverage,
    drawn_blunders,
    findings,
)
from game.grading.rubric import RUBRIC, Result
from game.rules.errors import printable

_COUNTS = ("varies", "shortest_loss", "blunders", "slow_wins", "slowest_seconds")


def as_data(row: Row) -> dict[str, object]:
    """The row as `--json` gives it."""
    hand_in, result, report = row.hand_in, row.result, row.result.report
    return {
        "path": hand_in.path,
        "status": result.status,
        "varies": report.varies if report else False,
        "shortest_loss": cell_numbers(report.shortest_loss) if report else None,
        "blunders": [blunder_data(blunder) for blunder in report.blunders] if report else [],
        "slow_wins": report.slow_wins if report else 0,
        "slowest_seconds": round(report.slowest_seconds, 4) if report else 0.0,
        "error": "; ".join(line.strip() for line in trouble(result)) or None,
        "student": hand_in.student,
        "student_id": hand_in.student_id,
        "score": result.score,
        "form": result.form,
        "not_graded": list(hand_in.not_graded),
    }


def as_spreadsheet_cells(row: Row) -> list[object]:
    """The JSON's values as CSV cells. Moves keep their brackets, or Excel would see a date."""
    data = as_data(row) | {"not_graded": "; ".join(row.hand_in.not_graded)}
    if report := row.result.report:
        data.update(varies=json.dumps(report.varies), blunders=len(report.blunders))
    else:  # a count of 0 would pass for a good mark
        data |= dict.fromkeys(_COUNTS)
    return [_as_text(cell) if isinstance(cell, str) else cell for cell in data.values()]


def _as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_table_cells(row: Row) -> list[str]:
    """The status, the score, the blunders, the slow wins, the slowest move and the notes."""
    result, report = row.result, row.result.report
    counts, notes = ["", "", ""], []
    if report:
        counts = [
            str(len(report.blunders)),
            str(report.slow_wins),
            f"{report.slowest_seconds:.2f} s",
        ]
        notes += ["varies"] * report.varies
        if loss := report.shortest_loss:
            notes.append(f"loses as {loss.position.turn}: {loss}")
        elif report.varies:
            notes.append("not beaten in the answers seen")
        if len(report.sides) == 1:
            notes.append(f"played only as {report.sides[0]}")
    notes += [line.strip() for line in trouble(result)]
    notes += [f"not graded: {printable(each)}" for each in row.hand_in.not_graded]
    return [
        result.status,
        "" if result.score is None else str(result.score),
        *counts,
        "; ".join(notes),
    ]


def as_feedback(row: Row) -> list[str]:
    """Lines of text for the student."""
    result = row.result
    lines = [score_in_words(result)]
    lines += [f"Graded as {printable(result.form)}."] if result.form else []
    lines += [f"Not graded: {printable(each)}" for each in row.hand_in.not_graded]
    if result.report is None:
        return [*lines, f"Your program could not be graded ({result.status}):", *trouble(result)]
    lines += ["", *findings("Your program", result.report)]
    if result.error:
        lines += ["", "It also failed:", *trouble(result)]
    if result.report.blunders:
        lines += ["", "Each blunder, on the board before it. Cells are 1 to 9 in reading order."]
    return lines + drawn_blunders(result.report.blunders)


def as_gradescope(row: Row) -> dict[str, object]:
    """Gradescope's `results.json`. Without a score, it shows the run as one to look into."""
    score = {} if row.result.score is None else {"score": row.result.score}
    return {**score, "output": "\n".join(as_feedback(row)), "output_format": "text"}


def score_in_words(result: Result) -> str:
    """The score, with its line of the rubric."""
    if result.score is None:
        return "No score: a person must look at this one."
    return f"Score: {result.score} of 100 ({RUBRIC[result.score]})."


def trouble(result: Result) -> list[str]:
    """What went wrong or was left undone, as lines with no control characters."""
    if result.report and result.status == "incomplete":
        return [f"its time ran out: {coverage(result.report)}"]
    return (
        [printable(line.expandtabs(4)) for line in result.error.split("\n")] if result.error else []
    )


def width(text: str) -> int:
    """The columns that the text takes in a terminal."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
