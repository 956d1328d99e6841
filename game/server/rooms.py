"""The rooms and classes that are in use: finding them, changing them, and telling who listens."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from time import monotonic
from typing import Generic, TypeVar

from game.boards import Board, board_named
from game.online.messages import CODE_LENGTH, CODE_LETTERS, ClassState, GameState
from game.rules.errors import quote
from game.server import limits
from game.server.database import Database
from game.server.limits import RefusalError
from game.server.room import Classroom, Room, Seat

T = TypeVar("T", Room, Classroom)

_JUST_ARRIVED = 15  # seconds that a player in a class has to open their stream


@dataclass
class Loaded(Generic[T]):
    """A room or a class in memory. `saved` is always what is on the disk."""

    saved: T
    maker: str = ""  # the address that made it
    left: bool = False  # whether its players have gone on to other rooms of their class
    used: float = field(default_factory=monotonic)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    listeners: dict[asyncio.Event, str] = field(default_factory=dict)  # each with its key


AnyLoaded = Loaded[Room] | Loaded[Classroom]


class Rooms:
    """All rooms and classes. Any not in memory is read from the disk, so a restart loses none."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rooms: dict[str, Loaded[Room]] = {}
        self._classes: dict[str, Loaded[Classroom]] = {}

    async def find(self, code: str) -> AnyLoaded:
        """The room or class of a code, which may be in any case."""
        code = code.upper()
        if not self._in_memory(code) and (fields := await self._database.load(code)):
            if "rooms" in fields:
                self._classes.setdefault(code, Loaded(Classroom(**fields)))
            else:
                self._rooms.setdefault(code, Loaded(Room.from_saved(fields)))
        if not (found := self._in_memory(code)):
            raise RefusalError(404, f"there is no game {quote(code)}")
        return found

    async def room(self, code: str) -> Loaded[Room]:
        """The room of a code; RefusalError if the code is a class's."""
        await self.find(code)
        if code.upper() not in self._rooms:
            raise RefusalError(404, f"{code.upper()} is a class, and not a game")
        return self._rooms[code.upper()]

    async def make_room(self, board: Board, seat: Seat, maker: str, classroom: str = "") -> Room:
        """A new room, with its maker as X."""
        code, id = await self._new_code(maker), secrets.token_hex(8)
        room = Room(code, id, board.name, board.empty, {"X": seat}, classroom)
        self._rooms[code] = Loaded(room, maker)
        await self._database.save(code, room.as_saved())
        return room

    async def make_class(self, board: Board, maker: str) -> Classroom:
        """A new class, with nobody in it."""
        classroom = Classroom(await self._new_code(maker), board.name)
        self._classes[classroom.code] = Loaded(classroom, maker)
        await self._database.save(classroom.code, classroom.as_saved())
        return classroom

    async def change(self, loaded: Loaded[Room], action: Callable[[Room], Room]) -> Room:
        """Do an action, save the room, and only then let anyone see it."""
        async with loaded.lock:
            await self._keep(loaded, action(loaded.saved))
            return loaded.saved

    async def join(self, code: str, seat: Seat, address: str, leaving: str) -> Room:
        """Seat a player in a room or a class. In a class, they get any room but `leaving`."""
        await self.find(code)
        if classroom := self._classes.get(code.upper()):
            async with classroom.lock:
                code = await self._pair(classroom, seat, address, leaving)
        return await self.change(await self.room(code), lambda room: room.join(seat))

    async def _pair(self, loaded: Loaded[Classroom], seat: Seat, address: str, leaving: str) -> str:
        """The code of the player's own room, or of one in which somebody waits, or of a new one."""
        classroom, rooms = loaded.saved, await self._rooms_of(loaded.saved)
        own = classroom.rooms.get(seat.key, "")
        if not own and len(classroom.rooms) >= limits.CLASS_SIZE:
            raise RefusalError(409, f"a class has up to {limits.CLASS_SIZE} players")
        codes = list(classroom.rooms.values())
        waiting = [
            code for code in rooms if codes.count(code) == 1 and code != own and _waits(rooms[code])
        ]
        # A player keeps their room, unless they are alone in it and someone else is waiting too.
        # That happens when a phone has slept while the next player arrived.
        if (
            own
            and own != leaving
            and own in rooms
            and (codes.count(own) > 1 or len(rooms[own].saved.seats) > 1 or not waiting)
        ):
            return own
        if not waiting:
            room = await self.make_room(board_named(classroom.board), seat, address, classroom.code)
            waiting = [room.code]
        await self._keep(loaded, replace(classroom, rooms=classroom.rooms | {seat.key: waiting[0]}))
        if own in rooms and codes.count(own) == 1:
            rooms[own].left = True
        return waiting[0]

    @contextmanager
    def listening(self, loaded: AnyLoaded, key: str) -> Iterator[asyncio.Event]:
        """Gives an event that is set at each change. A player is present until the block ends."""
        seats = loaded.saved.seats if isinstance(loaded.saved, Room) else {}
        players = [seat.key for seat in seats.values()]
        # Watchers are counted apart from each player, so that they cannot keep a player out.
        keys = loaded.listeners.values()
        alike = [each for each in keys if (each == key if key in players else each not in players)]
        if len(alike) >= limits.STREAMS_A_GAME:
            raise RefusalError(429, f"a game may have {limits.STREAMS_A_GAME} watchers")
        news = asyncio.Event()
        loaded.listeners[news] = key
        self._announce(loaded)
        try:
            yield news
        finally:
            del loaded.listeners[news]
            self._announce(loaded)

    async def state(self, loaded: AnyLoaded, key: str) -> GameState | ClassState:
        """What to tell the listener who has this key."""
        if isinstance(loaded.saved, Room):
            return loaded.saved.state(key, loaded.listeners.values())
        rooms = (await self._rooms_of(loaded.saved)).values()
        return ClassState(
            loaded.saved.board, [each.saved.state("", each.listeners.values()) for each in rooms]
        )

    async def sweep(self) -> None:
        """Drop idle games from memory, and delete those that have been idle for days."""
        self._close_unused()
        await self._database.delete_idle()

    def _close_unused(self) -> None:
        oldest = monotonic() - limits.OPEN_FOR
        for loaded in self._all_open():
            in_use = loaded.listeners or loaded.lock.locked()
            if (loaded.left or loaded.used < oldest) and not in_use:
                self._rooms.pop(loaded.saved.code, None)
                self._classes.pop(loaded.saved.code, None)

    def _all_open(self) -> list[AnyLoaded]:
        return [*self._rooms.values(), *self._classes.values()]

    def _count_made_by(self, maker: str) -> int:
        return sum(each.maker == maker for each in self._all_open())

    def _in_memory(self, code: str) -> AnyLoaded | None:
        return self._rooms.get(code) or self._classes.get(code)

    async def _rooms_of(self, classroom: Classroom) -> dict[str, Loaded[Room]]:
        rooms = {}
        for code in classroom.rooms.values():
            with suppress(RefusalError):  # it has been idle for too long
                rooms[code] = await self.room(code)
        return rooms

    async def _keep(self, loaded: Loaded[T], changed: T) -> None:
        if changed != loaded.saved:
            await self._database.save(changed.code, changed.as_saved())
            loaded.saved = changed
            self._announce(loaded)

    def _announce(self, loaded: AnyLoaded) -> None:
        loaded.used = monotonic()
        for news in loaded.listeners:
            news.set()
        if isinstance(loaded.saved, Room) and loaded.saved.classroom in self._classes:
            self._announce(self._classes[loaded.saved.classroom])

    async def _new_code(self, maker: str) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not await self._database.load(code) and not self._in_memory(code):
                break
        self._close_unused()
        if len(self._rooms) + len(self._classes) >= limits.OPEN_GAMES:
            raise RefusalError(
                503, f"the server has its {limits.OPEN_GAMES:,} open games; try again later"
            )
        is_limited = maker != limits.THIS_MACHINE
        if is_limited and self._count_made_by(maker) >= limits.OPEN_GAMES_EACH:
            raise RefusalError(429, f"an address may have {limits.OPEN_GAMES_EACH} open games")
        return code


def _waits(loaded: Loaded[Room]) -> bool:
    """Whether a room has one player, who is still there."""
    is_listening = loaded.saved.seats["X"].key in loaded.listeners.values()
    has_just_come = monotonic() - loaded.used < _JUST_ARRIVED
    return len(loaded.saved.seats) == 1 and (is_listening or has_just_come)
