"""How a run stands: its points, its way up the stages, and its perks."""

from collections import Counter
from collections.abc import Sequence

from game.arcade.run import STAGES, Entry, Run
from game.arcade.stage import Perk, Reward
from game.rules.errors import counted
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area, around
from game.window.widgets.faces import face
from game.window.widgets.player_cards import Card

REWARDS: dict[Reward, str] = {
    "life": "a life",
    "hint": "a hint",
    "undo": "an undo",
    "time": "a spare clock",
}
_PERKS: dict[Perk, str] = {"hint": "hint", "undo": "undo", "time": "spare clock"}


def perks_in_words(perks: Sequence[Perk]) -> str:
    """Such as "2 hints, 1 undo", which can wrap only at its commas."""
    held = Counter(perks)
    counts = (counted(held[perk], name) for perk, name in _PERKS.items() if held[perk])
    return ", ".join(count.replace(" ", "\N{NO-BREAK SPACE}") for count in counts)


def with_run(cards: list[Card], run: Run, played: Run) -> list[Card]:
    """Add to the cards the points and lives of a run, and the stage that `played` is on."""
    player, rival = cards
    player.note, player.figure, player.lives = played.chosen.task, f"Score {run.score:,}", run.lives
    player.line = f"{player.note}\nMultiplier \N{MULTIPLICATION SIGN}{run.multiplier}"
    rival.figure, rival.detail = f"Stage {played.stage + 1}", f"of {STAGES}"
    return cards


def draw_figure(canvas: Canvas, label: str, figure: str, area: Area) -> None:
    """Draw a large number under its name."""
    above, below = area.cut_top(17)
    canvas.text(label, above, 15, canvas.palette.quiet, align=LEFT)
    canvas.text(figure, below, 34, canvas.palette.gold, "neon", LEFT)


def draw_route(canvas: Canvas, run: Run, area: Area) -> None:
    """Draw the ten steps on a line, with the last opponent waiting at its end."""
    palette, stops = canvas.palette, [place.centre for place in area.columns(STAGES)]
    pitch = area.w / STAGES
    here = stops[min(run.stage, STAGES - 1)]
    canvas.stroke(stops[0], stops[-1], 3, palette.edge)
    if run.stage:
        canvas.stroke(stops[0], here, 3, palette.gold, "glow")
    for step, centre in enumerate(stops):
        current, last = step == run.stage, step == STAGES - 1
        side = min(pitch, area.h if last else 36) if last or current else min(20, pitch / 2)
        colour = palette.gold if step <= run.stage else palette.disabled
        fill = palette.gold if step < run.stage and not last else palette.night
        canvas.panel(around(centre, side, side), colour, fill, current, side)
        if last:
            rival = face(run.route[step][0].opponent)
            canvas.shape(rival, around(centre, 0.56 * side, 0.56 * side), 1.8, palette.o)
        elif current:
            canvas.text(str(step + 1), around(centre, 28, 0.78 * side), 20, palette.gold, "bold")


def draw_log(canvas: Canvas, log: Sequence[Entry], area: Area) -> None:
    """Draw a run's story: a tick for a safer stage, a star for a richer one, a cross for a life."""
    palette = canvas.palette
    row = area.middle(min(area.w, 1.3 * area.h * len(log)))
    for entry, place in zip(log, row.columns(len(log)), strict=True):
        if entry == "richer":
            canvas.shape(shapes.STAR, place.square(0.8), 2, palette.gold, "solid")
        elif entry == "safer":
            canvas.shape(shapes.TICK, place.square(0.62), 3.5, palette.x, "glow")
        else:
            canvas.shape(shapes.MARKS["X"], place.square(0.56), 3.5, palette.o, "glow")
