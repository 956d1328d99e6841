"""What the server's stream says. The server writes these, and its clients read them."""

import re
from dataclasses import dataclass, field
from typing import Literal

from game.match import Ending
from game.rules.errors import GameError, quote
from game.rules.position import Mark
from game.seats import LONGEST_NAME

Result = Literal["X", "O", "draw"]

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # with none that is easily taken for another
CODE_LENGTH = 6
SEATS_TAKEN = "both seats are taken"  # the refusal after which a client watches
QUIET_SECONDS = 10  # a stream with no news says so this often, to show that it is still there


@dataclass(frozen=True)
class SeatState:
    """One side of a live game."""

    name: str = ""
    taken: bool = False
    present: bool = False  # whether its player has a stream open
    wins: int = 0
    offers_draw: bool = False
    wants_rematch: bool = False


@dataclass(frozen=True)
class GameState:
    """A live game, as one listener sees it."""

    code: str = ""
    id: str = ""  # unlike the code, it is never used again
    board: str = ""
    round: int = 0  # how many rematches there have been
    moves: str = ""
    result: Result | None = None
    ending: Ending | None = None
    X: SeatState = field(default_factory=SeatState)
    O: SeatState = field(default_factory=SeatState)  # noqa: E741
    draws: int = 0
    you: Mark | None = None  # None for someone who only watches
    classroom: str = ""  # the code of its class, if it has one

    def seat(self, side: Mark) -> SeatState:
        """The seat of this side."""
        return self.X if side == "X" else self.O


@dataclass(frozen=True)
class ClassState:
    """The games of a class."""

    board: str = ""
    games: list[GameState] = field(default_factory=list)


def read_code(text: str) -> str:
    """A code as it was typed, in any case and with any spaces; GameError if it is none."""
    code = re.sub(r"[\s-]", "", text).upper()
    if not re.fullmatch(f"[A-Z0-9]{{{CODE_LENGTH}}}", code):
        raise GameError(f"a code has {CODE_LENGTH} letters and digits, unlike {quote(text)}")
    return code


def read_name(text: str) -> str:
    """A person's name on one line; GameError if it is too long or cannot be shown."""
    name = " ".join(text.split())
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise GameError(
            f"a name has up to {LONGEST_NAME} printable characters, unlike {quote(text)}"
        )
    return name
