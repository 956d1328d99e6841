"""One web page for a class: a table, and each student's lost game as pictures.

The page has no script and loads nothing. All that comes from a student is escaped.
"""

from html import escape

from game.grading.audit import Blunder, Report
from game.grading.grade import Row
from game.grading.reports.rows import score_in_words, trouble
from game.grading.rubric import RUBRIC
from game.rules.errors import counted, printable
from game.rules.notation import Game

HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Tic-tac-toe marks</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2433; max-width: 62rem; margin: auto;
  padding: 1rem; overflow-wrap: anywhere }
h1 { margin-bottom: .5rem } h2 { margin: 0 } p { margin: .4rem 0 } a { color: #1553b7 }
table { border-collapse: collapse; width: 100% }
th, td { padding: .4rem .5rem; text-align: left; border-bottom: 1px solid #dde2ec }
th, td + td { white-space: nowrap } th { background: #f1f4f9 }
.number { text-align: right; font-variant-numeric: tabular-nums }
.status { padding: .1rem .55rem; border-radius: 1rem; font-size: .9rem; background: #fde3e1 }
.unbeaten { background: #d5f5df } .beaten { background: #ffedc2 } .unscored { background: #e3e7f0 }
section { border: 1px solid #dde2ec; border-radius: .7rem; padding: 1rem; margin: 1rem 0;
  break-inside: avoid }
small { color: #566078 } pre { background: #f1f4f9; padding: .7rem; white-space: pre-wrap }
.game { display: flex; flex-wrap: wrap; gap: .7rem }
figure { margin: 0; width: min(7.2rem, 30%); text-align: center; font-size: .85rem }
svg { fill: none; stroke-width: 3; stroke-linecap: round } svg rect { stroke: none }
.grid { stroke: #b6bed0; stroke-width: 1.5 } .X { stroke: #1479c9 } .O { stroke: #d12d83 }
.latest { fill: #e8ecf4 } .slip { fill: #ffc9c4 } .better { fill: #b4efc6 }
@media (max-width: 34rem) { .wide { display: none } }
</style>
<h1>Tic-tac-toe marks</h1>
<table>
<tr><th>Student<th class="wide">ID<th>Status<th class="number">Score<th class="number wide">Blunders
"""


def table_row(row: Row, number: int) -> str:
    """The student's line of the table, which links to their section."""
    result = row.result
    kind = "unscored" if result.score is None else result.status
    return (
        f'<tr><td><a href="#s{number}">{_name(row)}</a>'
        f'<td class="wide">{_text(row.hand_in.student_id or "")}'
        f'<td><span class="status {kind}">{result.status}</span>'
        f'<td class="number">{"none" if result.score is None else result.score}'
        f'<td class="number wide">{len(result.report.blunders) if result.report else ""}\n'
    )


def after_table(summary: str, not_graded: list[str]) -> str:
    """The summary, the files that are nobody's, and the rubric."""
    strays = "".join(f"<p>Not graded: {_text(name)}</p>" for name in not_graded)
    rubric = "<br>".join(f"{score}: {meaning}" for score, meaning in RUBRIC.items())
    return f"</table>\n<p>{_text(summary)}</p>{strays}<p><small>{rubric}</small></p>\n"


def section(row: Row, number: int) -> str:
    """All that was found about one student."""
    result, report = row.result, row.result.report
    notes = [row.hand_in.path, *([f"Graded as {result.form}."] if result.form else [])]
    notes += [f"Not graded: {each}" for each in row.hand_in.not_graded]
    parts = [
        f'<section id="s{number}"><h2>{_name(row)}</h2><p>{score_in_words(result)}</p>',
        f"<p><small>{'<br>'.join(map(_text, notes))}</small></p>",
    ]
    if lines := trouble(result):
        parts.append("<pre>" + escape("\n".join(lines)) + "</pre>")
    if report and report.shortest_loss:
        parts.append(_lost_game(report.shortest_loss, report))
    elif report and report.blunders:
        parts.append(f"<p>{counted(len(report.blunders), 'blunder')}. The earliest:</p>")
        parts.append(f'<div class="game">{_blunder(report.blunders[0])}</div>')
    return "\n".join([*parts, "</section>\n"])


def _lost_game(game: Game, report: Report) -> str:
    blunders = {(each.board, each.played): each for each in report.blunders}
    figures = []
    for before, move in zip(game.positions(), game.moves, strict=False):
        if blunder := blunders.get((before.cells, move)):
            figures.append(_blunder(blunder))
        else:
            caption = f"{before.turn} on {move + 1}"
            figures.append(_figure(before.after(move).cells, {move: "latest"}, caption))
    return (
        f"<p>It loses this game as {game.position.turn}. Its mistake is red, and the better moves "
        f'are green.</p><div class="game">{"".join(figures)}</div>'
    )


def _blunder(blunder: Blunder) -> str:
    board, played = blunder.board, blunder.played
    shades = {played: "slip"} | dict.fromkeys(blunder.better, "better")
    better = ", ".join(str(move + 1) for move in blunder.better)
    caption = f"<b>{blunder.mark} on {played + 1}?</b><br>Better: {better}"
    return _figure(board[:played] + blunder.mark + board[played + 1 :], shades, caption)


def _figure(cells: str, shades: dict[int, str], caption: str) -> str:
    shapes = []
    for cell, mark in enumerate(cells):
        x, y = cell % 3 * 30, cell // 3 * 30
        if cell in shades:
            shapes.append(f'<rect class="{shades[cell]}" x="{x}" y="{y}" width="30" height="30"/>')
        if mark == "X":
            shapes.append(f'<path class="X" d="M{x + 8} {y + 8}l14 14m0-14l-14 14"/>')
        elif mark == "O":
            shapes.append(f'<circle class="O" cx="{x + 15}" cy="{y + 15}" r="8"/>')
    grid = '<path class="grid" d="M30 1v88M60 1v88M1 30h88M1 60h88"/>'
    picture = (
        f'<svg viewBox="0 0 90 90" role="img" aria-label="{cells}">{"".join(shapes)}{grid}</svg>'
    )
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def _name(row: Row) -> str:
    return f"<bdi>{_text(row.hand_in.student or row.hand_in.student_id or row.hand_in.path)}</bdi>"


def _text(text: str) -> str:
    return escape(printable(text))
