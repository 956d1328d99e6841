"""The words and the counts that go with the game tree's top position."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.solver import weight_at
from game.engine.thinking import Job
from game.learn.node_counts import Method
from game.rules.errors import counted
from game.rules.position import Mark
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import CENTRE, LEFT, RIGHT, Area
from game.window.layout.places import TreePage


class Facts(NamedTuple):
    """What there is to say of a position. A sentence that does not apply is empty."""

    title: str
    short_title: str
    side: Mark | None  # whose colour the title has
    games: str = ""
    star: str = ""
    advice: str = ""


def _lines(*sentences: str) -> str:
    return "\n".join(filter(None, sentences))


def draw_facts(canvas: Canvas, places: TreePage, facts: Facts) -> None:
    """Draw the words beside the top card. Those that do not fit are in the tab of counts."""
    colour, quiet, about = canvas.palette.of(facts.side), canvas.palette.quiet, places.about
    if not places.counts_in_a_tab:
        canvas.text(facts.title, places.title, 23, colour, "bold", LEFT)
        words = _lines(facts.games, facts.star, facts.advice)
        canvas.text(words, about, 19, quiet, align=LEFT, valign=0)
        return
    words = canvas.first_that_fits(about, 14, _lines(facts.advice, facts.star), facts.advice)
    upright = canvas.layout.portrait
    title, align = (facts.short_title, LEFT) if upright else (facts.title, RIGHT)
    canvas.text(title, places.title, 17, colour, "bold", align)
    canvas.text(words, about, 14, quiet, align=LEFT, valign=0 if upright else 0.5)


def draw_counts(canvas: Canvas, counts: Mapping[Method, Job[int]], area: Area) -> None:
    """Draw how many nodes each way of searching has visited."""
    palette, size = canvas.palette, canvas.layout.font(19)
    canvas.panel(area)
    heading, *rows = area.inset(16, 10).rows(1 + len(counts))
    canvas.text("Positions looked at to solve this", heading, size - 2, palette.quiet, align=LEFT)
    for (method, job), row in zip(counts.items(), rows, strict=True):
        number, name = row.cut_right(100)
        canvas.text(method, name, size, align=LEFT)
        count = f"{job.answer or 0:,}{'' if job.done else '...'}"
        canvas.text(count, number, size, palette.gold if job.done else palette.quiet, "bold", RIGHT)


def draw_weights(canvas: Canvas, area: Area) -> None:
    """Draw what an ending adds to the weighted sum, by how far away it is."""
    palette, size = canvas.palette, canvas.layout.font(19)
    canvas.panel(area)
    heading, *rows, foot = area.inset(16, 10).rows(5)
    canvas.text("A win adds, and a loss takes away", heading, size - 2, palette.quiet, align=LEFT)
    for depth, row in enumerate(rows, start=1):
        weight, name = row.cut_right(130)
        canvas.text(f"after {counted(depth, 'move')}", name, size, align=LEFT)
        canvas.text(f"{weight_at(depth):,}", weight, size, palette.gold, "bold", RIGHT)
    canvas.text("and so on, a tenth each time", foot, size - 2, palette.quiet, align=LEFT)


def draw_counts_tab(
    canvas: Canvas, area: Area, facts: Facts, counts: Mapping[Method, Job[int]]
) -> None:
    """Draw the tab of counts: the games below, and the cost of searching them."""
    if canvas.layout.portrait:
        games, nodes = area.cut_top(min(area.h, 340))[0].rows((2, 3), 8)
    else:
        games, nodes = area.cut_top(min(area.h, 200))[0].columns((4, 5), 8)
    canvas.panel(games)
    words = games.inset(16, 10)
    if canvas.layout.portrait:  # where only the short title is beside the top card
        title, words = words.rows((2, 3))
        canvas.text(facts.title, title, 16, canvas.palette.of(facts.side), "bold", LEFT)
    total = facts.games.replace(": ", ":\n") or "The game ends here."
    canvas.text(total, words, 16, align=LEFT if canvas.layout.portrait else CENTRE)
    draw_counts(canvas, counts, nodes)
