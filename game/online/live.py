"""A live game or a class, as one screen follows it. The server judges every move."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from os import urandom
from typing import Any

from game.boards import Board, board_named
from game.match import Match, Setup
from game.online.connection import Body, Connection
from game.online.messages import SEATS_TAKEN, ClassState, GameState, read_code
from game.online.network import Network
from game.online.saving import save
from game.rules.errors import GameError, IllegalMoveError, printable
from game.rules.position import other
from game.storage import kinds
from game.storage.facts import Fact, now
from game.storage.fields import read_as
from game.storage.store import Store

_LENGTH_OF_A_LESSON = 3 * 3600 * 10**6  # microseconds
_LOOK_EVERY = 10  # seconds between the calls of a player who waits in a class


@dataclass(frozen=True)
class Invitation:
    """How others come to a game or a class."""

    link: str = ""
    qr: list[str] = field(default_factory=list)  # rows of 1 for dark and 0 for light
    local: bool = False  # whether the link works only on the server's own machine


class Subscription(ABC):
    """Follows one code on a server: a game's or a class's. It has its stream and its invitation."""

    def __init__(self, network: Network, server: str) -> None:
        self.connection = Connection(network, server)
        self.code = ""  # until the server has given or accepted one
        self.invitation: Invitation | None = None
        self.failure = ""  # why nothing more will come

    def update(self, dt: float) -> bool:
        """Let time pass. True if there is news."""
        before = self._shown()
        try:
            message = self.connection.update(dt)
            if message is not None and message.get("status") != 503:  # a busy server is tried again
                self._hear(_accepted(message))
        except GameError as error:
            self.failure = str(error)
            self.connection.close()
        return self._shown() != before

    def _shown(self) -> list[Any]:
        return [*vars(self).values(), self.connection.is_broken]

    @abstractmethod
    def _hear(self, message: Body) -> None:
        """Take a message of the stream, or raise GameError."""

    def _follow(self, code: str, invite: bool) -> None:
        def keep(answer: Body) -> None:
            self.invitation = None if "error" in answer else read_as(Invitation, answer, [])

        self.code = code
        self.connection.listen(f"games/{code}/stream")
        if invite:
            self.connection.call(
                f"games/{code}/invitation", {"address": self.connection.server}, keep
            )


class LiveGame(Subscription):
    """A seat at a live game or, if both are taken, a view of it."""

    def __init__(self, network: Network, server: str, store: Store, saved_server: str) -> None:
        """`saved_server` is the address under which its games and its token are saved."""
        super().__init__(network, server)
        self.state: GameState | None = None
        self.match: Match | None = None  # it shows the player's move before the server has it
        self.refusal = ""  # of the player's last action
        self._store, self._saved_server = store, saved_server
        self._on_its_way: tuple[int, int, int] | None = None  # that move's round, ply and cell
        self._name_sent = self._name
        self._waited = 0.0

    def make(self, board: Board) -> None:
        """Begin a game, and wait in it."""

        def made(answer: Body) -> None:
            self._sit(_code_in(answer))

        self.connection.token = urandom(24).hex()
        self.connection.call("games", {"board": board.name, "name": self._name}, made)

    def join(self, code: str, leaving: str = "") -> None:
        """Take a seat in a game or a class, or take back the one that this device has there."""

        def joined(answer: Body) -> None:
            if "code" in answer:  # a class has paired the player
                self._sit(_code_in(answer))
            elif answer.get("error") == SEATS_TAKEN:
                self._follow(code, invite=False)
            else:
                _accepted(answer)
                self._sit(code)

        self._store.refresh()
        saved = self._store.progress.fact(kinds.LOCAL, self._token_id(code))
        self.connection.token = str(saved.fields.get("token")) if saved else urandom(24).hex()
        self._keep_token(code)  # before the call, so that a lost answer cannot cost the seat
        self.connection.call(f"games/{code}/join", {"name": self._name, "leaving": leaving}, joined)

    def with_another_partner(self) -> "LiveGame":
        """Another game in the same class."""
        assert self.state
        live = LiveGame(
            self.connection.network, self.connection.server, self._store, self._saved_server
        )
        live.join(self.state.classroom, leaving=self.code)
        return live

    def play(self, move: int) -> None:
        """Show a move at once and send it, or raise GameError."""
        assert self.match and self.state
        if self.failure:
            raise IllegalMoveError(self.failure)
        ply = len(self.match.game.moves)
        self.match.play(move)
        self._on_its_way = self.state.round, ply, move
        self.act("moves", ply=ply, move=self.match.position.move_name(move))

    def act(self, action: str, **details: Any) -> None:
        """Send "resign", "draw", "rematch" or another of the server's actions."""

        def answered(answer: Body) -> None:
            if "error" in answer:
                self.refusal, self._on_its_way = _cause(answer), None
                self._build_match()

        assert self.state
        self.refusal = ""
        self.connection.call(
            f"games/{self.code}/{action}", {"round": self.state.round, **details}, answered
        )

    def update(self, dt: float) -> bool:
        if self.state and self.state.you and self._name_sent != self._name:
            self._name_sent = self._name
            self.act("name", name=self._name)
        self._waited += dt
        state = self.state
        if state and state.classroom and not state.O.taken and self._waited > _LOOK_EVERY:
            self._look_for_a_partner(state.classroom)
        return super().update(dt)

    def _look_for_a_partner(self, classroom: str) -> None:
        def paired(answer: Body) -> None:
            if answer.get("code", self.code) != self.code:
                self._sit(_code_in(answer))

        self._waited = 0
        self.connection.call(f"games/{classroom}/join", {"name": self._name}, paired)

    @property
    def has_unsent_move(self) -> bool:
        """Whether the board shows a move that the server has not confirmed."""
        return bool(self.match and self.state and str(self.match.game) != self.state.moves)

    @property
    def _name(self) -> str:
        return self._store.progress.settings.name

    def _token_id(self, code: str) -> str:
        return f"token for {code} at {self._saved_server}"

    def _keep_token(self, code: str) -> None:
        """Save the seat's token as a local fact, so that no export has it."""
        fact = Fact.of(kinds.LOCAL, self._token_id(code), now(), {"token": self.connection.token})
        self._store.keep(fact)

    def _sit(self, code: str) -> None:
        self._keep_token(code)
        self._follow(code, invite=True)

    def _hear(self, message: Body) -> None:
        state = read_as(GameState, message, [])
        if state == self.state:
            return
        self.state = state
        if state.you and (state.O.taken or not state.classroom):
            id = f"live {state.id} {state.round} {state.you}"
            save(self._store, match_of(state), id, "live", self.code, self._saved_server)
        self._build_match()

    def _build_match(self) -> None:
        assert self.state
        self.match = match = match_of(self.state)
        if self._on_its_way and match.persons_turn:
            round, ply, move = self._on_its_way
            if (round, ply) == (self.state.round, len(match.game.moves)):
                match.play(move)


class LiveClass(Subscription):
    """Follows every game of a class."""

    def __init__(self, network: Network, server: str, store: Store, saved_server: str) -> None:
        super().__init__(network, server)
        self.state: ClassState | None = None
        self._store, self._note_id = store, f"class at {saved_server}"

    @property
    def recent_class(self) -> str:
        """The code of the class that this device last showed, if that was a short while ago."""
        note = self._store.progress.fact(kinds.LOCAL, self._note_id)
        if note and now() - note.revision < _LENGTH_OF_A_LESSON:
            return str(note.fields.get("code"))
        return ""

    def make(self, board: Board) -> None:
        """Begin a class."""
        self.connection.call(
            "classes", {"board": board.name}, lambda answer: self.show(_code_in(answer))
        )

    def show(self, code: str) -> None:
        """Follow a class that has begun."""
        self._store.keep(Fact.of(kinds.LOCAL, self._note_id, now(), {"code": code}))
        self._follow(code, invite=True)

    def _hear(self, message: Body) -> None:
        if "games" not in message:
            raise GameError(f"{self.code} is a game, and not a class")
        self.state = read_as(ClassState, message, [])


def match_of(state: GameState) -> Match:
    """A live game as the screen shows it; GameError if this release cannot play it."""
    board = board_named(state.board)
    names = {"X": state.X.name, "O": state.O.name}
    match = Match(Setup.remote(board, state.you, names), board.game(state.moves))
    if state.ending and state.result and not match.outcome:
        match.end(state.ending, None if state.result == "draw" else other(state.result))
    return match


def _cause(refusal: Body) -> str:
    return printable(str(refusal["error"])[:120])


def _accepted(answer: Body) -> Body:
    if "error" in answer:
        raise GameError(_cause(answer))
    return answer


def _code_in(answer: Body) -> str:
    return read_code(str(_accepted(answer).get("code")))
