"""The words and the counts that go with the game tree's top position."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.thinking import Job
from game.learn.node_counts import Method
from game.rules.position import Mark
from game.window.drawing.canvas import CENTRE, LEFT, RIGHT, SMALLEST_TEXT, Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.learn.tree_layout import TreeLayout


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


def draw_facts(canvas: Canvas, places: TreeLayout, facts: Facts) -> None:
    """Draw the words beside the top card. A phone leaves the rest to its tab of counts."""
    colour, quiet, about = canvas.palette.of(facts.side), canvas.palette.quiet, places.about
    if not canvas.phone:
        canvas.text(facts.title, places.title, 23, colour, "bold", LEFT)
        words = _lines(facts.games, facts.star, facts.advice)
        canvas.text(words, about, 19, quiet, align=LEFT, drop=0)
        return
    words = _lines(facts.advice, facts.star)
    if canvas.height_of(words, about.w, SMALLEST_TEXT) > about.h:
        words = facts.advice
    if canvas.portrait:
        canvas.text(facts.short_title, places.title, 17, colour, "bold", LEFT)
    else:
        canvas.text(facts.title, places.title, 17, colour, "bold", RIGHT)
    canvas.text(words, about, SMALLEST_TEXT, quiet, align=LEFT, drop=0 if canvas.portrait else 0.5)


def draw_counts(canvas: Canvas, counts: Mapping[Method, Job[int]], area: Area) -> None:
    """Draw how many nodes each way of searching has visited."""
    palette, size = canvas.palette, 16 if canvas.phone else 19
    canvas.panel(area)
    heading, *rows = area.inset(16, 10).rows(1 + len(counts))
    canvas.text("Nodes visited to solve this", heading, size - 2, palette.quiet, align=LEFT)
    for (method, job), row in zip(counts.items(), rows, strict=True):
        number, name = row.cut_right(100)
        canvas.text(method, name, size, align=LEFT)
        count = f"{job.answer or 0:,}{'' if job.done else '...'}"
        canvas.text(count, number, size, palette.gold if job.done else palette.quiet, "bold", RIGHT)


def draw_counts_tab(
    canvas: Canvas, area: Area, facts: Facts, counts: Mapping[Method, Job[int]]
) -> None:
    """Draw a phone's tab of counts: the games below, and the cost of searching them."""
    if canvas.portrait:
        games, nodes = area.cut_top(min(area.h, 340))[0].rows((2, 3), 8)
    else:
        games, nodes = area.cut_top(min(area.h, 200))[0].columns((4, 5), 8)
    canvas.panel(games)
    words = games.inset(16, 10)
    if canvas.portrait:  # where only the short title is beside the top card
        title, words = words.rows((2, 3))
        canvas.text(facts.title, title, 16, canvas.palette.of(facts.side), "bold", LEFT)
    total = facts.games.replace(": ", ":\n") or "The game ends here."
    canvas.text(total, words, 16, align=LEFT if canvas.portrait else CENTRE)
    draw_counts(canvas, counts, nodes)
