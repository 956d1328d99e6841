"""Starting and stopping the server, and counting its connections."""

import asyncio
import json
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple, cast

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from game.rules.errors import GameError, printable
from game.server import limits
from game.server.api import Api
from game.server.database import Database
from game.server.limits import Quotas, RefusalError, address_of
from game.server.rooms import Rooms
from game.server.site import Site

_SWEEP_EVERY = 60  # seconds
_MALFORMED = HttpProcessingError, web.RequestPayloadError
_SPARE_FILES = 100  # of those that the system lets a process open, for the site and the database


class CannotListenError(GameError):
    """The address or the port cannot be had."""


class Addresses(NamedTuple):
    """Where a running server is."""

    here: str  # from this machine
    public: str  # from others; empty if they cannot reach it
    site: Site


@asynccontextmanager
async def serving(
    host: str, port: int, folder: Path, say: Callable[[str], None]
) -> AsyncIterator[Addresses]:
    """Serve until the block ends. `say` gets any news of the site's build."""
    async with AsyncExitStack() as cleanup:
        database = Database(folder)
        cleanup.callback(database.close)
        rooms, quotas, site = Rooms(database), Quotas(_most_connections()), Site(folder / "site")
        api, silent = Api(rooms, quotas), set[asyncio.BaseTransport]()

        @web.middleware
        async def note_request(request: web.Request, handler: Handler) -> web.StreamResponse:
            silent.difference_update([request.transport])
            return await handler(request)

        app = web.Application(
            middlewares=[note_request, api.guard], client_max_size=limits.BODY_BYTES
        )
        app.add_routes([*api.routes(), web.get("/{name:(?!api/).*}", site.serve)])
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_logger(),
            keepalive_timeout=limits.PATIENCE,
            shutdown_timeout=0.1,
        )
        await runner.setup()
        cleanup.push_async_callback(runner.cleanup)
        assert runner.server
        gatekeeper = partial(_Gatekeeper, quotas, runner.server, silent)
        try:
            listener = await asyncio.get_running_loop().create_server(
                gatekeeper, host, port, backlog=1024
            )
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise CannotListenError(
                f"cannot listen on {printable(host)}, port {port}: {cause}"
            ) from None
        cleanup.callback(listener.close)
        here, api.public_address = _addresses(*listener.sockets[0].getsockname()[:2])
        for work in (site.build_if_needed(say), _sweep(rooms, quotas)):
            cleanup.push_async_callback(_cancel, asyncio.create_task(work))
        yield Addresses(here, api.public_address, site)


class _Gatekeeper(asyncio.Protocol):
    """What each connection meets first. It is turned away if it is over a limit."""

    def __init__(
        self, quotas: Quotas, server: web.Server, silent: set[asyncio.BaseTransport]
    ) -> None:
        """`silent` holds the connections that have not yet made a request."""
        self._quotas, self._server, self._silent = quotas, server, silent

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        peer = transport.get_extra_info("peername") or ("::",)
        try:
            self._quotas.admit(address_of(peer[0]), transport)
        except RefusalError as refusal:
            head = f"HTTP/1.0 {refusal.status} Refused\r\nContent-Type: application/json\r\n\r\n"
            cast(asyncio.Transport, transport).write(
                (head + json.dumps({"error": str(refusal)})).encode()
            )
            # Closing before the request has come would make the client's system drop the answer.
            asyncio.get_running_loop().call_later(0.1, transport.close)
            return
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        self._silent.add(transport)
        asyncio.get_running_loop().call_later(limits.PATIENCE, self._close_if_silent, transport)

    def _close_if_silent(self, transport: asyncio.BaseTransport) -> None:
        """From a connection's first request on, aiohttp's own timeouts look after it."""
        if transport in self._silent:
            self._silent.remove(transport)
            transport.close()


async def _sweep(rooms: Rooms, quotas: Quotas) -> None:
    while True:
        await asyncio.sleep(_SWEEP_EVERY)
        quotas.forget_idle_addresses()
        with suppress(RefusalError):  # the calls report a disk that fails
            await rooms.sweep()


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


def _most_connections() -> int:
    """How many connections fit. Each is an open file, and the system's limit may be only 256."""
    if sys.platform == "win32":
        return limits.CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = limits.CONNECTIONS + _SPARE_FILES
    if 0 <= allowed < wanted:
        allowed = wanted if most < 0 else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
    return min(limits.CONNECTIONS, allowed - _SPARE_FILES) if allowed > 0 else limits.CONNECTIONS


def _logger() -> logging.Logger:
    """A malformed request is answered, and not logged: the log would quote it, token and all."""
    logger = logging.getLogger(__name__)
    logger.filters = [
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], _MALFORMED))
    ]
    return logger


def _addresses(host: str, port: int) -> tuple[str, str]:
    """The server's address for this machine, and for others."""

    def url(name: str) -> str:
        return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"

    address = ip_address(host)
    if not address.is_unspecified:
        return url(host), "" if address.is_loopback else url(host)
    if address.version == 6:
        return url("::1"), ""
    # This sends nothing. It only asks the system which of its addresses leads off this machine.
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))
        return url("127.0.0.1"), url(probe.getsockname()[0])
    return url("127.0.0.1"), ""
