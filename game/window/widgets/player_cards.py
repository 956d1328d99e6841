"""The two cards beside the board, which say who is playing."""

from dataclasses import dataclass

from game.engine.analysis import Value
from game.ladder import LADDER, LIVES, Run
from game.match import Setup
from game.modes.free_play import Tallies
from game.rules.position import Mark
from game.window.drawing import shapes
from game.window.drawing.canvas import CENTRE, LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.marks import draw_mark
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour
from game.window.widgets.faces import Mood, face
from game.window.widgets.wording import counted

# The computer's mood, given how the game stands for the player.
MOODS: dict[Value | None, Mood] = {
    "win": "worried",
    "loss": "pleased",
    "draw": "calm",
    None: "calm",
}


@dataclass
class Card:
    """What a card says about one side."""

    side: Mark
    name: str
    line: str
    face: Shape = ()  # a person's card shows their mark
    figure: str = ""  # the large number
    detail: str = ""
    lives: int | None = None  # shown in place of the detail
    active: bool = False


def cards_of(setup: Setup, mood: Mood) -> list[Card]:
    """The player's card, then the rival's."""

    def card(side: Mark) -> Card:
        if not setup.is_person(side):
            opponent = setup.opponent
            motto = (opponent.modest_motto if setup.opening.moves else "") or opponent.motto
            return Card(side, setup.name(side), motto, face(opponent.name, mood))
        order = "first" if side == setup.opening.start.turn else "second"
        if setup.two_players:
            return Card(side, f"Player {side}", f"Moves {order}")
        return Card(side, "You", f"{side} · {order} move")

    return [card(side) for side in setup.sides]


def with_tally(cards: list[Card], setup: Setup, tallies: Tallies) -> list[Card]:
    """Add to the cards how games like this one have gone."""
    if setup.practice:
        cards[0].figure, cards[0].detail = "Practice", "Counts in no tally"
        return cards
    tally = tallies.of(setup)
    scores = ((tally.wins, tally.losses), (tally.losses, tally.wins))
    for card, (wins, losses) in zip(cards, scores, strict=True):
        card.figure = counted(wins, "win")
        card.detail = f"{counted(tally.draws, 'draw')} · {counted(losses, 'loss', 'losses')}"
    return cards


def with_run(cards: list[Card], run: Run, stage: int) -> list[Card]:
    """Add to the cards the points, lives and stage of a run."""
    player, rival = cards
    player.line = LADDER[stage].task
    player.figure, player.lives = f"{run.score:,}", run.lives
    rival.figure, rival.detail = f"Stage {stage + 1}", f"of {len(LADDER)}"
    return cards


def draw_face(canvas: Canvas, shape: Shape, area: Area, colour: Colour) -> None:
    """Draw a glowing face."""
    canvas.shape(shape, area, max(2, area.w / 26), colour, "glow")


def draw_lives(canvas: Canvas, lives: int, area: Area, align: float = CENTRE) -> None:
    """Draw a heart for each life, hollow once it is lost."""
    width = (area.h + 8) * LIVES
    row = Area(area.x + (area.w - width) * align, area.y, width, area.h)
    for number, place in enumerate(row.columns(LIVES)):
        colour, left = canvas.palette.o, number < lives
        canvas.shape(
            shapes.HEART,
            place.square(0.85),
            2,
            colour,
            "solid" if left else "flat",
            1 if left else 0.5,
        )


def draw_card(canvas: Canvas, card: Card, area: Area) -> None:
    """Draw a card, with its picture beside the words if the area is wide."""
    palette, colour = canvas.palette, canvas.palette.of(card.side)
    canvas.panel(area, colour if card.active else None, lit=card.active)
    if area.wide:
        picture, words = area.inset(12, 8).cut_left(80, 10)
        words = words._replace(y=words.y + (0 if card.figure else 26))
        align = LEFT
    else:
        inside = area.inset(10, 16)._replace(y=area.y + (16 if card.figure else 50))
        picture, words = inside.cut_top(area.h * 0.35, 6)
        align = CENTRE
    if card.face:
        draw_face(canvas, card.face, picture.square(0.86), colour)
    else:
        draw_mark(canvas, card.side, picture.square(1.2))
    name, line, figure, detail = words.rows((36, 26, 36, 22) if align == LEFT else (36, 42, 34, 22))
    canvas.text(card.name, name, 30, face="bold", align=align)
    canvas.text(
        card.line, line, 18 if len(card.line) < 20 else 16, palette.quiet, align=align, drop=0
    )
    canvas.text(card.figure, figure, 26, colour, "bold", align)
    if card.lives is None:
        canvas.text(card.detail, detail, 16, palette.quiet, align=align)
    else:
        draw_lives(canvas, card.lives, detail, align)
