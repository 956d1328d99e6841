"""The wait before a live game: for the server, and then for the other player."""

from game.online.live import LiveGame
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.scenes.friends.invitation import draw_invitation, invitation_buttons, trouble_with
from game.window.scenes.friends.live_game import LiveGameScene
from game.window.scenes.friends.questions import name_button
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row


class LobbyScene(Scene):
    """It gives way to the game once both seats are taken."""

    floor = True
    HELP = (topics.LIVE, topics.HOSTING)

    def __init__(self, session: Session, live: LiveGame) -> None:
        super().__init__(session)
        self._live = self.subscription = live
        self._site_trouble = ""

    @property
    def _invites(self) -> bool:
        state = self._live.state
        return bool(state and not state.classroom and not self._live.failure)

    @property
    def headline(self) -> str:
        if self._live.failure:
            return "No game"
        if self._live.state is None:
            return "Connecting"
        return "Invite a friend" if self._invites else "Finding a partner"

    @property
    def link(self) -> str:
        return f"join={self._live.code}" if self._live.code else ""

    def update(self, dt: float) -> bool:
        changed = self._live.update(dt)
        host, before = self.session.platform.host, self._site_trouble
        self._site_trouble = host.site_trouble if host else ""
        if self._live.state and self._live.state.O.taken and not self._live.failure:
            self.subscription = None  # the game's scene takes it over, so it must stay open
            self.scenes.replace(LiveGameScene(self.session, self._live, self._find_partner))
            self.session.sound("stage")
        return changed or self._site_trouble != before

    def _find_partner(self) -> None:
        self.scenes.replace(LobbyScene(self.session, self._live.with_another_partner()))

    def controls(self) -> list[Control]:
        buttons = invitation_buttons(self.session, self._live) if self._invites else []
        if not self._live.failure:
            buttons.append(name_button(self.session))
        return in_row(self.layout.page.buttons, [*buttons, self.exit_button()], 200)

    def paint(self, canvas: Canvas) -> None:
        self.paint_heading(canvas)
        if self._invites:
            draw_invitation(canvas, self.session, self._live, *self.layout.invitation)
            return
        waiting = "The game begins when the next player arrives." if self._live.state else ""
        words = self.layout.page.body.middle(min(640, self.layout.page.body.w - 16))
        canvas.text(trouble_with(self._live) or waiting, words, self.layout.font(26))
