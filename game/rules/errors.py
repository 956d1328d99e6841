"""What the game refuses, always with a message fit to show to the player."""


class GameError(ValueError):
    """A request that cannot be met."""


class UnreadableError(GameError):
    """The text is no move, game or board."""


class IllegalMoveError(GameError):
    """The move or board is understood, and the rules forbid it."""


def capitalised(text: str) -> str:
    """The text with a capital first letter. `str.capitalize` would also lower each X and O."""
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """The text on one line, with anything that could steer a terminal spelled out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quote(text: str, limit: int = 30) -> str:
    """Quote someone's input for a message: short, and with odd characters spelled out."""
    return ascii(text[:limit]) + ("..." if len(text) > limit else "")
