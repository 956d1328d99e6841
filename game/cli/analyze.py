"""`analyze`: the value and the odds of every move, as a table or as JSON."""

import json
import sys
from argparse import Namespace
from typing import Any

from game.boards import DEFAULT_BOARD, Board
from game.cli.given_game import with_game
from game.cli.standard_input import input_lines
from game.coach.verdicts import label, verdict_in_words
from game.engine.analysis import Analysis, MoveAnalysis, OutcomeCounts, Verdict
from game.engine.thinking import finish
from game.rules.errors import GameError
from game.rules.notation import clean

# On a larger grid, a long list of moves with the same verdict is cut short.
_LONGEST_LIST = 12
_SHORTENED_LIST = 3


def run(options: Namespace) -> int:
    """Answer one game, or each line of standard input, and return the exit status."""

    def answer(text: str) -> str:
        given = with_game(options, "game", text)
        board = given.board or DEFAULT_BOARD
        position = board.game(given.game, given.first or "X").position
        analysis = finish(board.analyse(position, options.think))
        return json.dumps(_as_json(analysis)) if options.json else _as_table(board, analysis)

    if options.game != "-":
        print(answer(options.game))
        return 0
    status = 0
    for number, line in enumerate(input_lines(), start=1):
        try:
            if clean(line):
                print(answer(line), end="\n" if options.json else "\n\n")
        except GameError as error:
            status, message = 2, f"line {number}: {error}"
            if options.json:
                print(json.dumps({"error": message}))
            else:
                print(f"error: {message}", file=sys.stderr)
    return status


def _as_json(analysis: Analysis) -> dict[str, Any]:
    position, outcome = analysis.position, analysis.position.outcome

    def verdict(found: Verdict | None) -> dict[str, Any]:
        return found._asdict() if found else {"value": None, "plies": None}

    def games(counts: OutcomeCounts) -> dict[str, int]:
        return {"X": counts.x, "draw": counts.draw, "O": counts.o}

    def move(entry: MoveAnalysis) -> dict[str, Any]:
        fields = {"move": position.move_name(entry.move), **verdict(entry.verdict)}
        if entry.games:
            fields["games"] = games(entry.games)
        if entry.weighted is not None:
            fields["weighted"] = entry.weighted
        return fields

    turn = result = best = None
    if outcome:
        result = outcome.winner or "draw"
    else:
        turn, best = position.turn, position.move_name(analysis.ranking[0])
    answer: dict[str, Any] = {
        "turn": turn,
        "result": result,
        **verdict(analysis.verdict),
        "best": best,
        "exact": analysis.exact,
        "games": games(analysis.games),
        "moves": [move(entry) for entry in analysis.moves],
    }
    if not analysis.exact and analysis.forecast:
        x, draw, o = analysis.forecast.percentages("X")
        answer["forecast"] = {"X": x / 100, "draw": draw / 100, "O": o / 100}
    return answer


def _as_table(board: Board, analysis: Analysis) -> str:
    position, games = analysis.position, analysis.games
    if outcome := position.outcome:
        result = f"{outcome.winner} wins" if outcome.winner else "A draw"
        return f"{position}\n{outcome.reason}. {result}."
    verdict = (
        verdict_in_words(analysis.verdict, position.turn) if analysis.verdict else "not proven"
    )
    title = "Ways this game can end" if analysis.exact else "Estimate from random games"
    lines = [
        str(position),
        f"{position.turn} to move. With best play: {verdict}. "
        f"Best move: {position.move_name(analysis.ranking[0])}",
    ]
    if not analysis.exact and analysis.forecast:
        x, draw, o = analysis.forecast.percentages("X")
        lines.append(f"Forecast: X {x}%, draw {draw}%, O {o}%")
    lines.append(f"{title}: {games.total:,} (X {games.x:,}, draw {games.draw:,}, O {games.o:,})")
    if not position.grid.numbered:  # a larger grid
        hint = board.adviser.hint(analysis)
        return "\n".join((*lines, f"Hint: {hint.text}", "", *_by_verdict(analysis)))
    rows = [_row(analysis, entry) for entry in analysis.moves]
    return "\n".join((*lines, "", *_aligned(rows)))


def _by_verdict(analysis: Analysis) -> list[str]:
    """A line for each verdict, the best first: a larger grid has too many moves for one each."""
    position = analysis.position
    in_order = [*map(analysis.about, analysis.ranking)]
    in_order += [entry for entry in analysis.moves if entry.move not in analysis.ranking]
    # An unproven move ranks with the draws.
    in_order.sort(key=lambda entry: entry.verdict.merit() if entry.verdict else 0, reverse=True)
    groups: dict[str, list[str]] = {}
    for entry in in_order:
        groups.setdefault(_verdict_label(entry), []).append(position.move_name(entry.move))
    lines = [f"{'For ' + position.turn:<10}  Moves"]
    for verdict, names in groups.items():
        if len(names) > _LONGEST_LIST:
            names = [*names[:_SHORTENED_LIST], f"and {len(names) - _SHORTENED_LIST} more"]
        lines.append(f"{verdict:<10}  {' '.join(names)}")
    return lines


def _verdict_label(entry: MoveAnalysis) -> str:
    return label(entry.verdict) if entry.verdict else "not proven"


def _aligned(rows: list[dict[str, str]]) -> list[str]:
    """A line of column titles and a line for each row, with every column right-aligned."""
    header = {title: title for title in rows[0]}
    table = [header, *rows]
    widths = {title: max(len(row[title]) for row in table) for title in header}
    return ["  ".join(row[title].rjust(widths[title]) for title in header) for row in table]


def _row(analysis: Analysis, entry: MoveAnalysis) -> dict[str, str]:
    """One move's line of the table, by column title."""
    position = analysis.position
    row = {
        "Move": position.move_name(entry.move),
        f"For {position.turn}": _verdict_label(entry),
    }
    if entry.games:
        row["X wins"] = f"{entry.games.x:,}"
        row["Draws"] = f"{entry.games.draw:,}"
        row["O wins"] = f"{entry.games.o:,}"
    if entry.weighted is not None:
        row["Weighted sum"] = f"{entry.weighted:,}"
    return row
