"""An audit's findings, as text for the program's author and as data for JSON and CSV."""

from game.grading.audit import Blunder, Report
from game.rules.classic import Classic
from game.rules.errors import counted
from game.rules.notation import Game


def cell_numbers(game: Game | None) -> list[int] | None:
    """A game's moves as cells from 1 to 9."""
    return [move + 1 for move in game.moves] if game else None


def blunder_data(blunder: Blunder) -> dict[str, object]:
    """A blunder as JSON gives it, with cells from 1 to 9."""
    better = [move + 1 for move in blunder.better]
    return {"board": blunder.board, "played": blunder.played + 1, "better": better}


def findings(name: str, report: Report) -> list[str]:
    """Lines of text: the counts, the verdict, and the shortest lost game."""
    wins = sum(blunder.before == "win" for blunder in report.blunders)
    draws = len(report.blunders) - wins
    kinds = f" ({counted(wins, 'win')} and {counted(draws, 'draw')} thrown away)"
    lines = [
        f"Blunders: {len(report.blunders)}{kinds if report.blunders else ''}",
        f"Slow wins: {report.slow_wins} (no fault: the win is kept, and takes longer)",
        "",
    ]
    if report.varies:
        lines.append(f"{name} varies: asked about a position again, it gave another answer.")
    if loss := report.shortest_loss:
        way = f"The shortest way, with it as {loss.position.turn}: {loss}"
        return [*lines, f"{name} can be beaten. {way}", "", *_side_by_side(loss)]
    side = f" as {report.sides[0]}" if len(report.sides) == 1 else ""
    if report.unasked:
        return [*lines, f"{name} was not beaten{side} before its time ran out: {coverage(report)}."]
    if report.varies:
        return [*lines, f"{name} was not beaten{side}, but it may have answers that were not seen."]
    if report.asked_once:
        once = f"there was no time to ask again about {counted(report.asked_once, 'position')}"
        return [*lines, f"{name} cannot be beaten{side}, if it always answers alike: {once}."]
    return [*lines, f"{name} cannot be beaten{side}."]


def coverage(report: Report) -> str:
    """How far a search got that was cut short."""
    answered = counted(report.answered, "position")
    return f"it answered {answered}, and at least {report.unasked:,} more were left"


def drawn_blunders(blunders: list[Blunder]) -> list[str]:
    """Lines of text that show each blunder's board, with the right moves beside it."""
    lines = []
    for blunder in blunders:
        notes = (
            f"{blunder.mark} played {blunder.played + 1}.",
            f"That turns a {blunder.before} into a {blunder.after}.",
            f"Right: {' or '.join(str(move + 1) for move in blunder.better)}.",
        )
        rows = str(Classic(cells=blunder.board)).splitlines()
        lines += ["", *(f"{row}  {note}" for row, note in zip(rows, notes, strict=True))]
    return lines


def _side_by_side(game: Game) -> list[str]:
    """Lines of text that show the board after each move, from left to right."""
    columns = [
        [f"{before.turn} on {before.move_name(move)} ", *str(before.after(move)).splitlines()]
        for before, move in zip(game.positions(), game.moves, strict=False)
    ]
    return [" ".join(parts).rstrip() for parts in zip(*columns, strict=True)]
