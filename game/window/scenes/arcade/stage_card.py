"""The card that offers a stage: its board, its opponent, its terms and what it pays."""

from functools import lru_cache

from game.arcade.stage import Reward, Stage
from game.match import Setup
from game.window.boards.grid_view import GridView, Notes
from game.window.boards.views import view_of
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import CENTRE, LEFT, RIGHT, Area
from game.window.drawing.theme import mix
from game.window.scenes.arcade.run_status import REWARDS
from game.window.widgets.faces import face
from game.window.widgets.player_cards import draw_face

_MOST_DANGER = 3


@lru_cache(maxsize=4)
def _opening(stage: Stage) -> tuple[Setup, GridView]:
    setup = stage.setup()
    return setup, view_of(setup.board, setup.opening.position)


def draw_stage_card(
    canvas: Canvas, stage: Stage, area: Area, lit: bool, timed: bool, prize: Reward, note: str
) -> None:
    """Draw the card. A `note` takes the place of the twist."""
    palette, (setup, view) = canvas.palette, _opening(stage)
    hue, font = view.hue(palette), canvas.layout.font
    places = canvas.layout.stage_card(area, bool(note))
    canvas.panel(area, hue, mix(palette.panel, hue, 0.04 if lit else 0), lit)
    canvas.text(setup.board.title, places.title, 42, hue, "neon", CENTRE if places.motto else LEFT)
    view.draw(canvas, places.board.square(), Notes())
    draw_face(canvas, face(stage.opponent), places.face.square(0.88), palette.o)
    if places.motto:
        canvas.text(setup.opponent.name, places.name, 26, face="bold")
        canvas.text(setup.motto(setup.sides[1]), places.motto, 16, palette.quiet, valign=0)
    else:
        canvas.text(setup.opponent.name, places.name, 16, face="bold", align=RIGHT)

    first = setup.opening.position.turn == setup.viewpoint
    long, short = ("You move", "You start") if first else ("Your rival moves", "Rival starts")
    wordings = (f"{long} first", short)
    if timed:
        wordings = (
            f"{long} first · {stage.clock} seconds a move",
            f"{short} · {stage.clock} s a move",
        )
    terms = canvas.first_that_fits(places.pace._replace(h=24), font(17), *wordings)
    canvas.text(stage.task, places.goal, font(23), face="bold", align=LEFT)
    if places.rule:
        canvas.text(setup.board.gist, places.rule, font(18), align=LEFT)
    canvas.text(terms, places.pace, font(17), palette.quiet, align=LEFT)
    if note:
        canvas.text(note, places.twist, font(17), palette.gold, align=LEFT)
    elif timed or "seconds" not in stage.twist:
        canvas.text(stage.twist, places.twist, font(19), hue, "bold", LEFT)
    _draw_stakes(canvas, stage, prize, places.foot)


def _draw_stakes(canvas: Canvas, stage: Stage, prize: Reward, area: Area) -> None:
    palette, font = canvas.palette, canvas.layout.font
    label, rest = area.cut_left(3.8 * font(16), 2)
    stars, pay = rest.cut_left(2.1 * area.h, 4)
    canvas.text("Danger", label, font(16), palette.quiet, align=LEFT)
    for number, place in enumerate(stars.columns(_MOST_DANGER)):
        if number < stage.danger:
            canvas.shape(shapes.STAR, place.square(0.8), 1.4, palette.gold, "solid")
        else:
            canvas.shape(shapes.STAR, place.square(0.8), 1.4, palette.disabled)
    reward = f" and {REWARDS[prize]}" if prize else ""
    wordings = f"{stage.points:,} points{reward}", f"{stage.points:,}{reward.replace('and', '+')}"
    canvas.text(
        canvas.first_that_fits(pay, font(21), *wordings), pay, font(21), palette.gold, "bold", RIGHT
    )
