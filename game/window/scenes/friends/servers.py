"""Which server a live game is on: the page's own, one that the player named, or this computer."""

from game.online.live import LiveClass, LiveGame
from game.rules.errors import GameError
from game.window.session import Session

_THIS_COMPUTER = "this computer"  # saved in place of its address, whose port may change


def has_live_games(session: Session) -> bool:
    """Whether live games can be played here. A page on a static host has no server."""
    page = session.platform.page
    return page.has_server if page else True


def live_game_at(session: Session, server: str) -> LiveGame:
    """A connection to this server or, with none, to the usual one. GameError if it cannot be."""
    address, saved = _find(session, server)
    return LiveGame(session.platform.network(), address, session.store, saved)


def live_class_at(session: Session, server: str) -> LiveClass:
    """A connection that follows a class, on this server or else on the usual one."""
    address, saved = _find(session, server)
    return LiveClass(session.platform.network(), address, session.store, saved)


def hosting_line(session: Session) -> str:
    """A sentence that says that this computer is hosting, if it is."""
    host = session.platform.host
    return (
        f"This computer is hosting at {without_scheme(host.hosting_at)}"
        if host and host.hosting_at
        else ""
    )


def without_scheme(address: str) -> str:
    """An address as people type it."""
    return address.partition("://")[2].partition("#")[0].rstrip("/")


def _find(session: Session, server: str) -> tuple[str, str]:
    """The address to call, and the one to save."""
    page, host = session.platform.page, session.platform.host
    if page:
        own = page.address.removesuffix("index.html")
        if server not in ("", own):  # a page may not call another site
            raise GameError(f"that live game is at {server}, so it must be opened there")
        if not page.has_server:
            raise GameError("this site has no live games. Ask for a link to the game's own server")
        return own, own
    assert host
    server = server or session.settings.server
    if server in ("", _THIS_COMPUTER, host.hosting_at):
        return host.start_hosting(), _THIS_COMPUTER
    return server, server
