"""A live game, for one of its players or for someone who watches."""

from functools import partial

from game.match import Match
from game.online.live import LiveGame
from game.online.messages import GameState, SeatState
from game.rules.errors import capitalised, counted
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.odds_bar import OddsBar
from game.window.pacing import SLICE
from game.window.scenes.friends.questions import name_button
from game.window.scenes.friends.remote_game import RemoteGameScene
from game.window.scenes.friends.servers import hosting_line
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.sharing import copy
from game.window.session import Session
from game.window.widgets.controls import Action, Control
from game.window.widgets.player_cards import Card
from game.window.widgets.wording import ending


class LiveGameScene(RemoteGameScene):
    """Only someone who watches gets the bar. A rematch goes on in the same scene."""

    HELP = (topics.LIVE,)

    def __init__(self, session: Session, live: LiveGame, find_partner: Action) -> None:
        """`find_partner` leaves this game for another of its class."""
        self._live = self.subscription = live
        self._find_partner = find_partner
        super().__init__(session, self.match)
        self._bar = OddsBar(self.match.setup)

    @property
    def match(self) -> Match:
        assert self._live.match
        return self._live.match

    @property
    def _state(self) -> GameState:
        assert self._live.state
        return self._live.state

    @property
    def _seats(self) -> tuple[SeatState, SeatState]:
        """The player's, and the friend's."""
        own, friends = self.match.setup.sides
        return self._state.seat(own), self._state.seat(friends)

    @property
    def link(self) -> str:
        return f"join={self._live.code}"

    @property
    def headline(self) -> str:
        match, turn = self.match, self.match.position.turn
        if self._live.failure or self._live.connection.is_broken:
            return "Game closed" if self._live.failure else "Reconnecting"
        if match.outcome:
            return ending(match.setup, match.outcome)
        if match.persons_turn:
            return "Your move"
        name = match.setup.name(turn)
        return f"{name} to move" if self._state.seat(turn).present else f"{name} is away"

    def status(self) -> tuple[str, str]:
        live, (own, theirs), friend = self._live, self._seats, self.match.setup.opponent.name
        if live.failure or live.refusal:
            return f"{capitalised(live.failure or live.refusal)}.", ""
        if live.connection.is_broken:
            waits = "Your move is not sent yet." if live.has_unsent_move else "The game will wait."
            return "The server is out of reach.", waits
        if self.outcome:
            if self._state.you and theirs.wants_rematch:
                return f"{friend} wants a rematch.", ""
            if self._state.you and own.wants_rematch:
                return f"{self.outcome.reason}.", f"You have asked {friend} for a rematch."
            return f"{self.outcome.reason}.", ""
        if theirs.offers_draw:
            return f"{friend} offers a draw.", "Accept it, or make a move to play on."
        if own.offers_draw:
            return "You have offered a draw.", f"It stands until {friend} moves."
        if not theirs.present:
            return f"{friend} is away.", "The game waits until they are back."
        watching = f"Others can watch with the code {live.code}."
        return f"{friend} is here.", hosting_line(self.session) or watching

    def cards(self) -> list[Card]:
        cards, state = super().cards(), self._state
        for card in cards:
            seat = state.seat(card.side)
            card.figure, card.detail = counted(seat.wins, "win"), counted(state.draws, "draw")
            if card.side != state.you and not self._live.connection.is_broken:
                card.line = "Connected" if seat.present else "Away"
                card.figure += "" if seat.present or self.places.cards[0].h >= 100 else " · away"
        cards[0].note = f"game {state.round + 1}" if state.you else "watching"
        return cards

    def take(self, move: int) -> None:
        self._live.play(move)
        self.follow_match()

    def update(self, dt: float) -> bool:
        changed = self._live.update(dt)
        if not self._state.you and not self.outcome:
            self._bar.setup = self.match.setup  # the players' names can change
            self.match.think(SLICE)
            changed |= self._bar.update(self.match.analysis, self.session.motion(dt))
        return super().update(dt) or changed

    def paint_under_board(self, canvas: Canvas) -> None:
        if self._state.you or self._live.failure:
            super().paint_under_board(canvas)
        else:
            self._bar.draw(canvas, self.places.under_board, self.places.board.w)

    def buttons(self) -> list[Control]:
        live, (own, theirs) = self._live, self._seats
        if live.failure or not self._state.you:
            return [*([self.review_button()] if self.outcome else ()), self.exit_button()]
        if self.outcome:
            ask = None if own.wants_rematch else partial(live.act, "rematch")
            buttons = [Control("Rematch", ask, lit=True), self.review_button()]
        else:
            label = "Accept draw" if theirs.offers_draw else "Offer a draw"
            offer = None if own.offers_draw else partial(live.act, "draw")
            buttons = [
                self.resign_button(partial(live.act, "resign")),
                Control("Draw", offer, label=label, lit=theirs.offers_draw),
            ]
        if self._state.classroom and (self.outcome or not theirs.present):
            buttons.append(Control("New partner", self._find_partner))
        elif not self.session.settings.name:
            buttons.append(name_button(self.session))
        leave = self.exit_button()
        if live.has_unsent_move and live.connection.is_broken:
            text = "If you leave before your move is sent, you will have to make it again."
            answer = "Leave", self.scenes.pop
            leave.action = partial(show_dialog, self.session, "Leave the game?", text, answer)
        return [*buttons, leave]

    def more_buttons(self) -> list[Control]:
        invitation = self._live.invitation
        if not invitation or self._live.failure:
            return []

        def copy_link() -> None:
            text = copy(self.session, invitation.link, "Anyone who opens it can watch.")
            show_dialog(self.session, "Link", text)

        return [Control("Copy link", copy_link), name_button(self.session)]
