"""The game's errors, whose messages can be shown to the player, and functions to word them."""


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
    """The text on one line, with control characters written as escapes such as `\\n`."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quote(text: str, limit: int = 30) -> str:
    """Quote someone's input for a message: cut short, and with all but plain ASCII escaped."""
    return ascii(text[:limit]) + ("..." if len(text) > limit else "")


def counted(count: int, one: str, many: str = "") -> str:
    """Such as "1 win" or "2 wins". `many` is for a plural that does not just add an s."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
