"""The two cards beside the board, which say who is playing."""

from dataclasses import dataclass

from game.arcade.run import LIVES
from game.engine.analysis import Value
from game.ladder.opponent_ratings import rating_of
from game.match import Match, Setup
from game.rules.errors import counted
from game.rules.position import Mark
from game.seats import REMOTE
from game.storage.saved import Record
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import CENTRE, LEFT, RIGHT, Area
from game.window.drawing.marks import draw_mark
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour
from game.window.widgets.faces import Mood, face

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
    rating: str = ""  # in its corner
    active: bool = False
    note: str = ""  # shown in the heading, where the card is too small for its detail


def cards_of(setup: Setup, mood: Mood) -> list[Card]:
    """The player's card, then the rival's."""

    def card(side: Mark) -> Card:
        if setup.player(side).id == REMOTE.id:
            return Card(side, setup.name(side), f"Plays {side}")
        if not setup.plays_here(side):
            return Card(
                side, setup.name(side), setup.motto(side), face(setup.player(side).id, mood)
            )
        order = "first" if side == setup.opening.start.turn else "second"
        if setup.two_players:
            name = setup.name(side)
            return Card(side, f"Player {side}" if name == side else name, f"Moves {order}")
        return Card(side, "You", f"{side} · {order} move")

    return [card(side) for side in setup.sides]


def cards_in_play(match: Match) -> list[Card]:
    """The cards of a game in progress. The computer's face shows who is winning."""
    verdict = match.analysis.verdict if match.analysis else None
    mood = MOODS[verdict.value if verdict else None]
    cards = cards_of(match.setup, "thinking" if match.computers_turn else mood)
    for card in cards:
        card.active = card.side == match.position.turn
    return cards


def with_tally(cards: list[Card], setup: Setup, tally: Record, helped_wins: int) -> list[Card]:
    """Add to the cards how games like this one have gone; for two players, their series."""
    if setup.practice:
        cards[0].figure, cards[0].detail = "Practice", "Counts in no tally"
        return cards
    scores = ((tally.wins, tally.losses), (tally.losses, tally.wins))
    for card, (wins, losses) in zip(cards, scores, strict=True):
        card.figure = counted(wins, "win")
        rest = (
            f"first to {setup.first_to}" if setup.two_players else counted(losses, "loss", "losses")
        )
        card.detail = f"{counted(tally.draws, 'draw')} · {rest}"
        if setup.two_players or tally.draws:
            card.note = rest if setup.two_players else counted(tally.draws, "draw")
    if helped_wins and tally.wins:
        cards[0].figure += ", helped" if helped_wins >= tally.wins else f", {helped_wins} helped"
    return cards


def with_ratings(cards: list[Card], setup: Setup, own: str) -> list[Card]:
    """Add the opponent's rating if it has one, and then what to say of the player's."""
    if rating := rating_of(setup.board.name, setup.opponent.id):
        cards[0].rating, cards[1].rating = own, str(rating)
    return cards


def draw_lives(canvas: Canvas, lives: int, area: Area, align: float = CENTRE) -> None:
    """Draw a heart for each life, hollow once it is lost."""
    hearts = max(lives, LIVES)
    width = min(area.w, (area.h + 8) * hearts)
    row = Area(area.x + (area.w - width) * align, area.y, width, area.h)
    for number, place in enumerate(row.columns(hearts)):
        if number < lives:
            canvas.shape(shapes.HEART, place.square(0.8), 2, canvas.palette.o, "solid")
        else:
            canvas.shape(shapes.HEART, place.square(0.8), 2, canvas.palette.o, "flat", 0.5)


def draw_face(canvas: Canvas, shape: Shape, area: Area, colour: Colour) -> None:
    """Draw a glowing face."""
    canvas.shape(shape, area, max(2, area.w / 26), colour, "glow")


def is_small(card: Area) -> bool:
    """Whether a card has room for only a name and a figure."""
    return card.h < 100


def draw_card(canvas: Canvas, card: Card, area: Area) -> None:
    """Draw a card, with its picture beside the words if the area is wide."""
    palette, colour = canvas.palette, canvas.palette.of(card.side)
    canvas.panel(area, colour if card.active else None, lit=card.active)
    if is_small(area):
        _draw_small_card(canvas, card, area)
        return
    if area.wide:
        picture, words = area.inset(12, 9).cut_left(80, 10)
        words = words._replace(y=words.y + (0 if card.figure else 26))
        align = LEFT
    else:
        inside = area.inset(10, 16)._replace(y=area.y + (16 if card.figure else 50))
        picture, words = inside.cut_top(area.h * 0.35, 6)
        align = CENTRE
    _draw_picture(canvas, card, picture)
    corner = area.inset(10, 8).cut_top(40)[0].cut_right(72)[0]
    canvas.text(card.rating, corner, 16, palette.gold, "bold", RIGHT, valign=0)
    name, line, figure, detail = words.rows((32, 38, 30, 20) if align == LEFT else (36, 46, 32, 22))
    canvas.text(card.name, name, 30, face="bold", align=align)
    canvas.text(
        card.line,
        line,
        18 if len(card.line) < 20 else 16,
        palette.quiet,
        align=align,
        valign=0.5 if area.wide else 0,
    )
    canvas.text(card.figure, figure, 26, colour, "bold", align)
    if card.lives is None:
        canvas.text(card.detail, detail, 16, palette.quiet, align=align)
    else:
        draw_lives(canvas, card.lives, detail, align)


def _draw_small_card(canvas: Canvas, card: Card, area: Area) -> None:
    picture, words = area.middle(area.w - 14, 40).cut_left(32, 8)
    _draw_picture(canvas, card, picture)
    name, figure = words.rows(2)
    canvas.text(card.name, name, 16, face="bold", align=LEFT)
    canvas.text(card.rating, name, 14, canvas.palette.gold, align=RIGHT)
    if card.figure:
        canvas.text(card.figure, figure, 15, canvas.palette.of(card.side), "bold", LEFT)
    else:
        line = canvas.first_that_fits(figure, 14, card.line, f"Plays {card.side}")
        canvas.text(line, figure, 14, canvas.palette.quiet, align=LEFT)
    if card.lives is not None:
        draw_lives(canvas, card.lives, name.cut_right(80)[0].middle(80, 15), RIGHT)


def _draw_picture(canvas: Canvas, card: Card, area: Area) -> None:
    if card.face:
        draw_face(canvas, card.face, area.square(0.86), canvas.palette.of(card.side))
    else:
        draw_mark(canvas, card.side, area.square(1.2))
