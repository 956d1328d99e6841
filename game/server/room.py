"""A room: two seats, the game between them, and their score. The game's own rules judge it.

A room never changes. Each action returns the next room, which the server saves before it shows it.
Doing an action twice is the same as doing it once, so a client that got no answer can ask again.
"""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from game.boards import board_named
from game.match import Ending
from game.online.messages import SEATS_TAKEN, GameState, Result, SeatState
from game.rules.errors import GameError
from game.rules.position import MARKS, Mark, Position, other
from game.server.limits import RefusalError


@dataclass(frozen=True)
class Seat:
    """One player. In a rematch it goes with them to the other mark."""

    key: str  # a hash of the player's token, so that the database holds no token
    name: str = ""
    wins: int = 0
    offers_draw: bool = False
    wants_rematch: bool = False


@dataclass(frozen=True)
class Room:
    """X always moves first."""

    code: str
    id: str
    board: str
    position: Position  # it follows from the moves, so it is not saved
    seats: dict[Mark, Seat]
    classroom: str = ""
    round: int = 0
    moves: tuple[str, ...] = ()
    result: Result | None = None
    ending: Ending | None = None
    draws: int = 0

    def as_saved(self) -> dict[str, Any]:
        """Its fields, for JSON."""
        fields = vars(self) | {"seats": {side: vars(seat) for side, seat in self.seats.items()}}
        return {name: value for name, value in fields.items() if name != "position"}

    @staticmethod
    def from_saved(fields: dict[str, Any]) -> "Room":
        """The room that `as_saved` described."""
        moves = tuple(fields["moves"])
        parts: dict[str, Any] = {
            "moves": moves,
            "position": board_named(fields["board"]).game(" ".join(moves)).position,
            "seats": {side: Seat(**seat) for side, seat in fields["seats"].items()},
        }
        return Room(**fields | parts)

    def side_of(self, key: str) -> Mark | None:
        """The mark of the player who has this key."""
        return next((side for side, seat in self.seats.items() if seat.key == key), None)

    def summary(self) -> dict[str, Any]:
        """The game, as the calls give it."""
        turn = None if self.result else self.position.turn
        return {
            "board": self.board,
            "moves": " ".join(self.moves),
            "turn": turn,
            "result": self.result,
        }

    def state(self, key: str, present: Container[str]) -> GameState:
        """What the stream tells the listener who has this key, given the keys of all who listen."""
        x, o = (
            SeatState(
                seat.name,
                True,
                seat.key in present,
                seat.wins,
                seat.offers_draw,
                seat.wants_rematch,
            )
            if (seat := self.seats.get(side))
            else SeatState()
            for side in MARKS
        )
        game = self.board, self.round, " ".join(self.moves), self.result, self.ending
        return GameState(
            self.code, self.id, *game, x, o, self.draws, self.side_of(key), self.classroom
        )

    def join(self, seat: Seat) -> "Room":
        """Seat the second player."""
        if self.side_of(seat.key):
            return self
        if "O" in self.seats:
            raise RefusalError(409, SEATS_TAKEN)
        return replace(self, seats=self.seats | {"O": seat})

    def rename(self, side: Mark, name: str) -> "Room":
        """Change a player's name."""
        return self._with_seat(side, name=name)

    def play(self, side: Mark, ply: int, text: str) -> "Room":
        """Make the move that follows `ply` others."""
        with suppress(GameError):  # so that "H8" is known as a repeat of "h8"
            text = self.position.move_name(self.position.read_move(text))
        if 0 <= ply < len(self.moves) and (side, text) == (MARKS[ply % 2], self.moves[ply]):
            return self
        if self.result:
            raise RefusalError(409, "the game is over")
        if ply != len(self.moves):
            raise RefusalError(409, f"the game is at ply {len(self.moves)}")
        if side != self.position.turn:
            raise RefusalError(409, f"it is {self.position.turn}'s turn")
        move = self.position.read_move(text)
        position = self.position.play(move)
        room = replace(self, position=position, moves=(*self.moves, position.move_name(move)))
        if position.outcome:
            return room._end(position.outcome.winner, None)
        # To move is to turn down the other's offer.
        return (
            room._with_seat(other(side), offers_draw=False) if other(side) in self.seats else room
        )

    def resign(self, side: Mark) -> "Room":
        """Give the game up."""
        if self.ending == "resigned" and self.result == other(side):
            return self
        self._check_under_way()
        return self._end(other(side), "resigned")

    def offer_draw(self, side: Mark) -> "Room":
        """Offer a draw or, if the other side has, accept it."""
        if self.ending == "agreed":
            return self
        self._check_under_way()
        if self.seats[other(side)].offers_draw:
            return self._end(None, "agreed")
        return self._with_seat(side, offers_draw=True)

    def rematch(self, side: Mark) -> "Room":
        """Ask for a rematch. Once both have, it begins with the marks swapped."""
        if not self.result or "O" not in self.seats:
            raise RefusalError(409, "the game is not over")
        if not self.seats[other(side)].wants_rematch:
            return self._with_seat(side, wants_rematch=True)
        seats = {
            other(each): Seat(seat.key, seat.name, seat.wins) for each, seat in self.seats.items()
        }
        start = board_named(self.board).empty
        return Room(
            self.code,
            self.id,
            self.board,
            start,
            seats,
            self.classroom,
            self.round + 1,
            draws=self.draws,
        )

    def _check_under_way(self) -> None:
        if self.result or "O" not in self.seats:
            raise RefusalError(409, "the game is over" if self.result else "nobody has joined yet")

    def _with_seat(self, side: Mark, **changes: Any) -> "Room":
        return replace(self, seats=self.seats | {side: replace(self.seats[side], **changes)})

    def _end(self, winner: Mark | None, ending: Ending | None) -> "Room":
        seats = {
            side: Seat(seat.key, seat.name, seat.wins + (side == winner))
            for side, seat in self.seats.items()
        }
        draws = self.draws + (winner is None)
        return replace(self, seats=seats, result=winner or "draw", ending=ending, draws=draws)


@dataclass(frozen=True)
class Classroom:
    """A class, whose players are paired as they arrive."""

    code: str
    board: str
    rooms: dict[str, str] = field(default_factory=dict)  # each player's latest, by their key

    def as_saved(self) -> dict[str, Any]:
        """Its fields, for JSON."""
        return vars(self)
