"""The card that offers a stage: its board, its opponent, its terms and what it pays."""

from functools import lru_cache
from typing import NamedTuple

from game.arcade.stage import Stage
from game.match import Setup
from game.window.boards.grid_view import GridView, Notes
from game.window.boards.views import view_of
from game.window.drawing import shapes
from game.window.drawing.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import mix
from game.window.scenes.arcade.run_status import REWARDS
from game.window.widgets.faces import face
from game.window.widgets.player_cards import draw_face

_MOST_DANGER = 3
_PHONE_WORDS = 184  # the width that the terms need beside the board


@lru_cache(maxsize=4)
def _opening(stage: Stage) -> tuple[Setup, GridView]:
    setup = stage.setup()
    return setup, view_of(setup.board, setup.opening.position)


class _Places(NamedTuple):
    title: Area
    board: Area
    face: Area
    name: Area
    motto: Area | None
    goal: Area
    rule: Area | None
    pace: Area
    twist: Area
    foot: Area


def _places(area: Area, portrait: bool) -> _Places:
    foot, rest = area.inset(22, 12).cut_bottom(34, 4)
    title, rest = rest.cut_top(48 if portrait else 52, 4)
    if portrait:
        pictures, words = rest.columns((3, 2), 16)
    else:
        words, pictures = rest.cut_bottom(132, 8)
    board, rival = pictures.columns((5, 4), 10)
    picture, name, motto = rival.middle(rival.w, min(rival.h, 200)).rows((112, 36, 46), 2)
    goal, rule, pace, twist = words.rows((3, 5, 4, 7) if portrait else (28, 36, 22, 44))
    return _Places(title, board, picture, name, motto, goal, rule, pace, twist, foot)


def _phone_places(area: Area, noted: bool) -> _Places:
    """A note needs the room of the rule. It comes only once the stage has been played."""
    foot, rest = area.inset(12, 6).cut_bottom(22)
    top, rest = rest.cut_top(30, 2)
    rival, title = top.cut_right(118)
    picture, name = rival.cut_right(32, 6)
    twist, middle = rest.cut_bottom(54 if noted else 38, 2)
    board, words = middle.cut_left(min(middle.h, middle.w - _PHONE_WORDS - 10), 10)
    goal, rest = words.middle(words.w, min(words.h, 48 if noted else 98)).cut_top(22)
    pace, rule = rest.cut_bottom(20)
    return _Places(
        title, board, picture, name, None, goal, None if noted else rule, pace, twist, foot
    )


def draw_stage_card(
    canvas: Canvas, stage: Stage, area: Area, lit: bool, timed: bool, note: str
) -> None:
    """Draw the card. A `note` takes the place of the twist."""
    palette, (setup, view) = canvas.palette, _opening(stage)
    hue, size = view.hue(palette), 0.75 if canvas.phone else 1
    places = _phone_places(area, bool(note)) if canvas.phone else _places(area, canvas.portrait)
    canvas.panel(area, hue, mix(palette.panel, hue, 0.04 if lit else 0), lit)
    canvas.text(setup.board.title, places.title, 42, hue, "neon", LEFT if canvas.phone else CENTRE)
    view.draw(canvas, places.board.square(), Notes())
    draw_face(canvas, face(stage.opponent), places.face.square(0.88), palette.o)
    if places.motto:
        canvas.text(setup.opponent.name, places.name, 26, face="bold")
        canvas.text(setup.motto(setup.sides[1]), places.motto, 16, palette.quiet, drop=0)
    else:
        canvas.text(setup.opponent.name, places.name, 16, face="bold", align=RIGHT)

    first = setup.opening.position.turn == setup.viewpoint
    terms, seconds = ("You move first" if first else "Your rival moves first"), "seconds"
    if canvas.phone:
        terms, seconds = ("You start" if first else "Rival starts"), "s"
    if timed:
        terms += f" · {stage.clock} {seconds} a move"
    canvas.text(stage.task, places.goal, 23 * size, face="bold", align=LEFT)
    if places.rule:
        canvas.text(setup.board.gist, places.rule, 18 * size, align=LEFT)
    canvas.text(terms, places.pace, 17 * size, palette.quiet, align=LEFT)
    if note:
        canvas.text(note, places.twist, 17 * size, palette.gold, align=LEFT)
    elif timed or "seconds" not in stage.twist:
        canvas.text(stage.twist, places.twist, 19 * size, hue, "bold", LEFT)
    _draw_stakes(canvas, stage, places.foot)


def _draw_stakes(canvas: Canvas, stage: Stage, area: Area) -> None:
    palette = canvas.palette
    label, rest = area.cut_left(52 if canvas.phone else 62, 2)
    stars, pay = rest.cut_left(48 if canvas.phone else 72, 4)
    canvas.text("Danger", label, 14 if canvas.phone else 16, palette.quiet, align=LEFT)
    for number, place in enumerate(stars.columns(_MOST_DANGER)):
        if number < stage.danger:
            canvas.shape(shapes.STAR, place.square(0.8), 1.4, palette.gold, "solid")
        else:
            canvas.shape(shapes.STAR, place.square(0.8), 1.4, palette.disabled)
    points = f"{stage.points:,}" if canvas.phone and stage.reward else f"{stage.points:,} points"
    reward = f" and {REWARDS[stage.reward]}" if stage.reward else ""
    canvas.text(points + reward, pay, 16 if canvas.phone else 21, palette.gold, "bold", RIGHT)
