"""The card that offers a stage: its board, its opponent, its terms and what it pays."""

from functools import lru_cache

from game.arcade.stage import Stage
from game.match import Setup
from game.window.boards.grid_view import GridView, Notes
from game.window.boards.views import view_of
from game.window.drawing import shapes
from game.window.drawing.canvas import LEFT, RIGHT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import mix
from game.window.widgets.faces import face
from game.window.widgets.player_cards import draw_face
from game.window.widgets.run_status import REWARDS

_MOST_DANGER = 3


@lru_cache(maxsize=4)
def _opening(stage: Stage) -> tuple[Setup, GridView]:
    setup = stage.setup()
    return setup, view_of(setup.opening.position)


def draw_stage_card(
    canvas: Canvas, stage: Stage, area: Area, lit: bool, timed: bool, note: str
) -> None:
    """Draw the card. A `note` takes the place of the twist."""
    palette, (setup, view) = canvas.palette, _opening(stage)
    hue = view.hue(palette)
    canvas.panel(area, hue, mix(palette.panel, hue, 0.04 if lit else 0), lit)
    foot, rest = area.inset(22, 12).cut_bottom(34, 4)
    if canvas.portrait:
        heading, rest = rest.cut_top(48, 4)
        pictures, words = rest.columns((3, 2), 16)
    else:
        heading, rest = rest.cut_top(52, 4)
        words, pictures = rest.cut_bottom(132, 8)
    canvas.text(setup.board.title, heading, 42, hue, "neon")
    board, rival = pictures.columns((5, 4), 10)
    view.draw(canvas, board.square(), Notes())
    picture, name, motto = rival.middle(rival.w, min(rival.h, 200)).rows((112, 36, 46), 2)
    draw_face(canvas, face(stage.opponent), picture.square(0.88), palette.o)
    canvas.text(setup.opponent.title, name, 26, face="bold")
    motto_given = setup.opponent.modest_motto if setup.opening.moves else ""
    canvas.text(motto_given or setup.opponent.motto, motto, 16, palette.quiet, drop=0)

    starter = "You move" if setup.opening.position.turn == setup.mark else "Your rival moves"
    terms = f"{starter} first" + (f" · {stage.clock} seconds a move" if timed else "")
    goal, rule, pace, twist = words.rows((3, 5, 4, 7) if canvas.portrait else (28, 36, 22, 44))
    canvas.text(stage.task, goal, 23, face="bold", align=LEFT)
    canvas.text(setup.board.gist, rule, 18, align=LEFT)
    canvas.text(terms, pace, 17, palette.quiet, align=LEFT)
    if note:
        canvas.text(note, twist, 17, palette.gold, align=LEFT)
    elif timed or "seconds" not in stage.twist:
        canvas.text(stage.twist, twist, 19, hue, "bold", LEFT)

    label, rest = foot.cut_left(62, 2)
    stars, pay = rest.cut_left(72, 4)
    canvas.text("Danger", label, 16, palette.quiet, align=LEFT)
    for number, place in enumerate(stars.columns(_MOST_DANGER)):
        if number < stage.danger:
            canvas.shape(shapes.STAR, place.square(0.8), 1.4, palette.gold, "solid")
        else:
            canvas.shape(shapes.STAR, place.square(0.8), 1.4, palette.disabled)
    reward = f" and {REWARDS[stage.reward]}" if stage.reward else ""
    canvas.text(f"{stage.points:,} points{reward}", pay, 21, palette.gold, "bold", RIGHT)
