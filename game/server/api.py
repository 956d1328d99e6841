"""The server's calls and its stream. docs/server.md lists them."""

import asyncio
import json
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar

import segno
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from game.boards import DEFAULT_BOARD, Board, board_named
from game.online.messages import QUIET_SECONDS, read_name
from game.rules.errors import GameError, quote
from game.rules.notation import plain
from game.rules.position import Mark
from game.server import limits
from game.server.limits import Quotas, RefusalError, address_of
from game.server.room import Classroom, Room, Seat
from game.server.rooms import AnyLoaded, Rooms

T = TypeVar("T")
Body = dict[str, Any]

_CLASS_PAUSE = 0.2  # seconds between two messages about a class, each of which has all its games
_LONGEST_BOARD, _LONGEST_ADDRESS = 100, 200  # characters
_ON_THIS_MACHINE = re.compile(r"http://(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])(:\d+)?/.*")


class Api:
    """Each handler reads a call, has `Rooms` do it, and answers in JSON."""

    def __init__(self, rooms: Rooms, quotas: Quotas) -> None:
        self.public_address = ""  # at which other machines reach this server, if they can
        self._rooms, self._quotas = rooms, quotas

    def routes(self) -> list[web.RouteDef]:
        """All the calls."""
        game = "/api/games/{code}"
        return [
            web.post("/api/games", self._make_game),
            web.post("/api/classes", self._make_class),
            web.get(game, self._show),
            web.get(f"{game}/stream", self._stream),
            web.post(f"{game}/join", self._join),
            web.post(f"{game}/invitation", self._invite),
            web.post(f"{game}/{{action:moves|resign|draw|rematch|name}}", self._act),
        ]

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Keep a call within its address's quota, and turn any refusal into JSON."""
        address = _address(request)
        try:
            if request.transport:
                self._quotas.admit(address, request.transport)
            if request.path.startswith("/api/"):
                self._quotas.charge(address)
            return await handler(request)
        except RefusalError as refusal:
            status, cause = refusal.status, str(refusal)
        except GameError as error:
            status, cause = 422, str(error)
        except web.HTTPException as error:
            status, cause = error.status, error.reason.lower()
        self._charge_for_a_guess(address, status)
        return web.json_response({"error": cause}, status=status)

    def _charge_for_a_guess(self, address: str, status: int) -> None:
        if status == 404:
            with suppress(RefusalError):
                self._quotas.charge(address, limits.COSTLY_CALL)

    async def _make_game(self, request: web.Request) -> web.Response:
        body, token = await _body(request), _new_token(request)
        room = await self._rooms.make_room(_board(body), _seat(token, body), _address(request))
        return web.json_response({"code": room.code, "mark": "X", "token": token}, status=201)

    async def _make_class(self, request: web.Request) -> web.Response:
        classroom = await self._rooms.make_class(_board(await _body(request)), _address(request))
        return web.json_response({"code": classroom.code}, status=201)

    async def _show(self, request: web.Request) -> web.Response:
        loaded = await self._rooms.room(request.match_info["code"])
        return web.json_response(loaded.saved.summary())

    async def _join(self, request: web.Request) -> web.Response:
        body, token, code = await _body(request), _new_token(request), request.match_info["code"]
        seat, leaving = _seat(token, body), _field(body, "leaving", str, "")
        room = await self._rooms.join(code, seat, _address(request), leaving)
        paired = {} if room.code == code.upper() else {"code": room.code}
        return web.json_response({"mark": room.side_of(seat.key), "token": token, **paired})

    async def _act(self, request: web.Request) -> web.Response:
        loaded, key = await self._rooms.room(request.match_info["code"]), _key(_token(request))
        if not loaded.saved.side_of(key):
            raise RefusalError(401, "that needs the token of a seat in this game")
        body, name = await _body(request), request.match_info["action"]
        action, round = _action(name, body), _field(body, "round", int, loaded.saved.round)

        def act(room: Room) -> Room:
            if round != room.round and name == "rematch":
                return room  # it has begun
            if round != room.round:
                raise RefusalError(409, f"the game is in round {room.round}")
            side = room.side_of(key)
            assert side
            return action(room, side)

        return web.json_response((await self._rooms.change(loaded, act)).summary())

    async def _invite(self, request: web.Request) -> web.Response:
        self._quotas.charge(_address(request), limits.COSTLY_CALL)
        loaded = await self._rooms.find(request.match_info["code"])
        site = _field(await _body(request), "address", str, f"{request.scheme}://{request.host}/")
        if len(site) > _LONGEST_ADDRESS or not (site.isascii() and site.isprintable()):
            raise GameError(f"an address has up to {_LONGEST_ADDRESS} plain characters")
        if _ON_THIS_MACHINE.fullmatch(site):
            site = self.public_address or site
        link = f"{site}#join={loaded.saved.code}"
        # A QR code takes some milliseconds to make, so another thread does it.
        matrix = (await asyncio.to_thread(segno.make_qr, link)).matrix
        qr = ["".join(map(str, row)) for row in matrix]
        return web.json_response(
            {"link": link, "qr": qr, "local": bool(_ON_THIS_MACHINE.fullmatch(site))}
        )

    async def _stream(self, request: web.Request) -> web.WebSocketResponse:
        stream = web.WebSocketResponse(
            heartbeat=QUIET_SECONDS, max_msg_size=limits.BODY_BYTES, compress=False
        )
        await stream.prepare(request)
        with suppress(ConnectionError, asyncio.TimeoutError):
            # The token comes in a message, since an address would end up in a proxy's log.
            hello = await asyncio.wait_for(stream.receive(), limits.PATIENCE)
            key = _key(hello.data if hello.type is WSMsgType.TEXT else "")
            try:
                await self._listen(stream, await self._rooms.find(request.match_info["code"]), key)
            except RefusalError as refusal:
                self._charge_for_a_guess(_address(request), refusal.status)
                await stream.send_json({"error": str(refusal), "status": refusal.status})
        return stream

    async def _listen(self, stream: web.WebSocketResponse, loaded: AnyLoaded, key: str) -> None:
        with self._rooms.listening(loaded, key) as news:
            telling = asyncio.create_task(self._tell(stream, loaded, key, news))
            try:
                await stream.receive()  # a client has no more to say, so this waits for its end
            finally:
                telling.cancel()

    async def _tell(
        self, stream: web.WebSocketResponse, loaded: AnyLoaded, key: str, news: asyncio.Event
    ) -> None:
        """Each listener has its own task and gets only the latest state, so a slow one holds up
        nobody else, and nothing piles up for it."""
        with suppress(ConnectionError):
            while True:
                news.clear()
                state = await self._rooms.state(loaded, key)
                await stream.send_str(json.dumps(state, default=vars))
                if isinstance(loaded.saved, Classroom):
                    await asyncio.sleep(_CLASS_PAUSE)
                repeat = asyncio.get_running_loop().call_later(QUIET_SECONDS, news.set)
                await news.wait()
                repeat.cancel()


def _action(name: str, body: Body) -> Callable[[Room, Mark], Room]:
    if name == "moves":
        ply, move = _field(body, "ply", int), _field(body, "move", str).strip()
        return lambda room, side: room.play(side, ply, move)
    if name == "name":
        new_name = read_name(_field(body, "name", str))
        return lambda room, side: room.rename(side, new_name)
    return {"resign": Room.resign, "draw": Room.offer_draw, "rematch": Room.rematch}[name]


def _address(request: web.Request) -> str:
    forwarded_for = ",".join(request.headers.getall("X-Forwarded-For", ()))
    return address_of(request.remote or "::", forwarded_for)


async def _body(request: web.Request) -> Body:
    try:
        # A timeout costs as much as a move does, and most bodies come whole with their request.
        patience = None if request.content.is_eof() else limits.PATIENCE
        data = await asyncio.wait_for(request.read(), patience)
        body = json.loads(data or b"{}")
    except asyncio.TimeoutError:
        raise RefusalError(408, f"the body did not come within {limits.PATIENCE} seconds") from None
    except web.HTTPRequestEntityTooLarge:
        raise RefusalError(413, f"a body has up to {limits.BODY_BYTES:,} bytes") from None
    except (ValueError, RecursionError, ConnectionError, web.RequestPayloadError):
        raise RefusalError(400, "the body is not JSON") from None
    if not isinstance(body, dict):
        raise RefusalError(400, "the body is not a JSON object")
    return body


def _field(body: Body, name: str, kind: type[T], default: T | None = None) -> T:
    value = body.get(name, default)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise GameError(f"{quote(name)} must be {'a whole number' if kind is int else 'a text'}")
    return value


def _board(body: Body) -> Board:
    name = _field(body, "board", str, DEFAULT_BOARD.name)
    if len(name) > _LONGEST_BOARD:
        raise GameError(f"there is no board {quote(name)}")
    return board_named(plain(name.strip()))


def _seat(token: str, body: Body) -> Seat:
    return Seat(_key(token), read_name(_field(body, "name", str, "")))


def _token(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _new_token(request: web.Request) -> str:
    """A client may bring its own, so that it has its seat even if the answer is lost."""
    token = _token(request)
    if token and not re.fullmatch("[A-Za-z0-9_-]{32,100}", token):
        raise GameError("a token has 32 to 100 letters, digits, - and _")
    return token or secrets.token_urlsafe(32)


def _key(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
