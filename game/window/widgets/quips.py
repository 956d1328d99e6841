"""What the opponents say. A line is about what is on the board, never about a proven result."""

from random import choice
from string import digits
from typing import Literal

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, around
from game.window.drawing.shapes import UP
from game.window.drawing.theme import Colour, mix

Occasion = Literal["greets", "forks", "is forked", "wins", "loses", "draws"]

_QUIPS: dict[str, dict[Occasion, tuple[str, ...]]] = {
    "random": {
        "greets": ("Eeny, meeny, miny...", "Is it my go? Is it ever?"),
        "forks": ("Did I do that?",),
        "is forked": ("Ooh, pretty lines.",),
        "wins": ("I won? How?", "Pure skill, probably."),
        "loses": ("Is that bad?", "Let me roll again."),
        "draws": ("Everybody wins! Or nobody.",),
    },
    "naive": {
        "greets": ("I like it down in the corner.", "I have a favourite spot."),
        "forks": ("My corner is filling up!",),
        "is forked": ("That's nice for you.",),
        "wins": ("The corner never fails.", "I wasn't even looking."),
        "loses": ("But I had my corner...", "Was I meant to stop that?"),
        "draws": ("We ran out of corner.",),
    },
    "blocker": {
        "greets": ("After you. I insist.", "One thing at a time, please."),
        "forks": ("Your turn to do the blocking.",),
        "is forked": ("Two at once? That's rude.", "I only have the one shield!"),
        "wins": ("Patience pays.", "You left the door open."),
        "loses": ("I never saw it coming.", "Back to shield practice."),
        "draws": ("Nothing got through.",),
    },
    "weighted": {
        "greets": ("I have weighed every future.", "Step on the scales."),
        "forks": ("Feel the weight of that.",),
        "is forked": ("That future seemed so light.",),
        "wins": ("It all adds up.", "A heavy defeat."),
        "loses": ("Let me check my sums.", "But most futures were mine!"),
        "draws": ("Perfectly balanced.",),
    },
    "odds": {
        "greets": ("Place your bets.", "Feeling lucky?"),
        "forks": ("Double or nothing.",),
        "is forked": ("What were the chances?",),
        "wins": ("The house thanks you.", "I played the percentages."),
        "loses": ("A long shot, and you took it.", "The numbers lied to me."),
        "draws": ("Stakes returned.",),
    },
    "perfect": {
        "greets": ("I have seen every game.", "Take your time. I have."),
        "forks": ("Choose which one to lose by.",),
        "is forked": ("Correct. Regrettably.",),
        "wins": ("One slip is all I need.", "As computed."),
        "loses": ("I made no mistake. Nor did you.",),
        "draws": ("The proper result.", "Acceptable."),
    },
    "planner": {
        "greets": ("I have done my homework.", "I have a plan, and a spare."),
        "forks": ("See page two of my plan.",),
        "is forked": ("That is not in my notes.",),
        "wins": ("All according to plan.", "Top of the class."),
        "loses": ("You planned further.", "I shall revise."),
        "draws": ("A pass for both of us.",),
    },
    "master": {
        "greets": ("Show me what you have learned.", "So, you have come this far."),
        "forks": ("One of these will do.",),
        "is forked": ("Now, that is a move.",),
        "wins": ("Come back stronger.", "The crown stays on."),
        "loses": ("The crown is yours.", "Well played, truly."),
        "draws": ("You are no apprentice.",),
    },
    "level": {
        "greets": ("Shall we?", "I have been practising.", "Good luck. I mean it, mostly."),
        "forks": ("Two for the price of one.", "Look what I found!"),
        "is forked": ("Oh. Oh dear.", "Where did that come from?"),
        "wins": ("Thank you for the game.", "Again? I am warmed up now."),
        "loses": ("I should have seen that.", "One more, please."),
        "draws": ("We are well matched.",),
    },
}


def quip(opponent: str, occasion: Occasion) -> str:
    """One of an opponent's lines, or "" if it has none. The levels share theirs."""
    lines = _QUIPS.get(opponent.rstrip(digits))
    return choice(lines[occasion]) if lines else ""


def draw_speech(canvas: Canvas, text: str, area: Area, colour: Colour) -> None:
    """Draw a line in a bubble at the top of the area, pointing up at the speaker."""
    bubble = area.cut_top(min(area.h - 6, 70))[0]._replace(y=area.y + 4)
    edge = mix(canvas.palette.panel, colour, 0.55)
    canvas.panel(bubble, edge, radius=22)
    canvas.shape(UP, around((bubble.centre[0], bubble.y - 4), 16, 14), 1.6, edge)
    canvas.text(text, bubble.inset(12, 6), 18)
