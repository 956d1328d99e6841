"""A game by link: make a move, and send it."""

from functools import partial

from game.links import ToLinkGame, friend_link, read_pasted
from game.match import Match
from game.online.by_link import LinkGame, MovesNotMadeHereError
from game.rules.errors import capitalised
from game.window.help import topics
from game.window.scenes.friends.questions import ask_for_address, name_button
from game.window.scenes.friends.remote_game import RemoteGameScene
from game.window.scenes.menus.dialog import DialogScene
from game.window.scenes.scene import Scene
from game.window.scenes.sharing import copy, open_link
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.wording import ending

_LOOK_EVERY = 1.0  # seconds between looks at what another tab, which opened a reply, has saved


def scene_for_link(session: Session, link: ToLinkGame, trusting: bool = False) -> Scene:
    """The game that a link leads to, or a question about it. GameError if it is refused."""
    try:
        game = LinkGame.receive(session.store, link, trusting)
    except MovesNotMadeHereError as error:
        text = f"{capitalised(str(error))}. Accept it only if you did that on another device."
        accept = "Accept", lambda: session.scenes.push(scene_for_link(session, link, trusting=True))
        return DialogScene(session, "Was that you?", text, [accept], letter="")
    if link.site and not session.settings.site:
        session.adjust(site=link.site)
    is_old = len(link.game.moves) < len(game.match.game.moves) and not link.resigned
    note = "That link is an old one. This is the game now." if is_old else ""
    return LinkGameScene(session, game, note)


class LinkGameScene(RemoteGameScene):
    """Its link is the player's own, so a reload comes back to it."""

    HELP = (topics.BY_LINK,)

    def __init__(self, session: Session, game: LinkGame, note: str = "") -> None:
        self._game, self._note = game, note
        super().__init__(session, game.match)
        self._must_send = not game.is_saved and not game.match.persons_turn
        self._since_look = 0.0

    @property
    def match(self) -> Match:
        return self._game.match

    @property
    def link(self) -> str:
        return (
            friend_link(self._game.link(self.session.settings.name)) if self._game.is_saved else ""
        )

    @property
    def headline(self) -> str:
        if self.outcome:
            return ending(self.match.setup, self.outcome)
        if self.match.persons_turn:
            return "Your move"
        return "Send the link" if self._must_send else f"{self.match.setup.opponent.name} to move"

    def status(self) -> tuple[str, str]:
        friend = self.match.setup.names.get(self.match.setup.sides[1], "your friend")
        if self.outcome:
            reminder = f"Send {friend} the link." if self._must_send else ""
            return self._note or f"{self.outcome.reason}.", reminder
        if self.match.persons_turn:
            return self._note or "Make your move.", f"Then you get a link to send to {friend}."
        if self._must_send:
            return f"Send the link to {friend}.", "They open it, move, and send one back."
        reply = (
            "Open their link"
            if self.session.platform.page
            else "Copy their link, and press Paste reply,"
        )
        return (
            self._note or f"Waiting for {friend}.",
            f"{reply} when it comes. This game is in My games.",
        )

    def take(self, move: int) -> None:
        self._game.play(move)
        self._after_acting()

    def _resign(self) -> None:
        if not (self._game.catch_up() and self.outcome):
            self._game.end("resigned", self.match.setup.viewpoint)
            self._after_acting()

    def _after_acting(self) -> None:
        self._must_send, self._note = True, ""
        self.follow_match()

    def update(self, dt: float) -> bool:
        self._since_look += dt
        if self._since_look >= _LOOK_EVERY:
            self._since_look = 0
            if self._game.catch_up():
                self._must_send, self._note = False, ""
        return super().update(dt)

    def _send(self, by_sharing: bool) -> None:
        session, page = self.session, self.session.platform.page
        site = page.address if page else self._game.site or session.settings.site
        if not site and not session.progress.fact("settings", "site"):
            self._ask_for_site()
            return
        self._game.keep()
        self._must_send = False
        if page and by_sharing:
            page.share(f"{site}#{self.link}")
        else:
            self._note = copy(session, f"{site}#{self.link}", "Paste it in a message.")

    def _ask_for_site(self) -> None:
        """With no site, the link still works for a friend who pastes it into the desktop game."""

        def keep(site: str) -> None:
            self.session.adjust(site=site)
            self._game.site = site
            if not self.match.persons_turn:
                self._send(by_sharing=False)

        heading = "The game's web site, if any"
        ask_for_address(self.session, heading, self.session.settings.site, keep, optional=True)

    def _rematch(self) -> None:
        self.scenes.replace(LinkGameScene(self.session, self._game.rematch()))

    def _paste_reply(self) -> None:
        open_link(self.session, lambda: read_pasted(self.session.platform.paste()))

    def buttons(self) -> list[Control]:
        page, buttons = self.session.platform.page, []
        if not self.match.persons_turn:
            sharing = bool(page and page.can_share)
            if sharing:
                buttons.append(Control("Share", partial(self._send, True), lit=self._must_send))
            if not (sharing and self.outcome):
                buttons.append(
                    Control(
                        "Copy link", partial(self._send, False), lit=self._must_send and not sharing
                    )
                )
        if self.outcome:
            buttons += [
                Control("Rematch", self._rematch, lit=not self._must_send),
                self.review_button(),
            ]
        elif self.match.persons_turn:
            buttons.append(name_button(self.session))
        elif not page:
            buttons.append(Control("Paste reply", self._paste_reply, lit=not self._must_send))
        return [*buttons, self.exit_button()]

    def more_buttons(self) -> list[Control]:
        if self.outcome:
            return []
        buttons = [self.resign_button(self._resign)] if self.match.game.moves else []
        if not self.match.persons_turn:
            buttons.append(name_button(self.session))
        if not self.session.platform.page:
            buttons.append(Control("Web site", self._ask_for_site))
        return buttons
