"""The limits of one server, and the quota of them that one address may use.

A whole school reaches a server from one address, so each quota is well above a class of 60.
"""

import asyncio
from collections import defaultdict
from functools import lru_cache
from ipaddress import ip_address, ip_network
from time import monotonic

BODY_BYTES = 1024
PATIENCE = 10  # seconds for a client to send a request, or the first message of a stream
CONNECTIONS, CONNECTIONS_EACH = 10_000, 1_000
OPEN_GAMES, OPEN_GAMES_EACH = 5_000, 300
OPEN_FOR = 3600  # seconds since its last use for which a game counts as open
KEPT_FOR = 7 * 24 * 3600  # seconds since its last change for which it can be resumed
CALLS_A_SECOND, CALLS_AT_ONCE = 100, 2_000  # for each address
COSTLY_CALL = 10  # a QR code, or a guess at a code, counts as so many calls
STREAMS_A_GAME = 100  # for those who only watch
CLASS_SIZE = 200

THIS_MACHINE = "this machine"  # the address of a client here, which only the totals limit


class RefusalError(Exception):
    """A call that the server turns down, with its HTTP status."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


@lru_cache(maxsize=1024)
def address_of(peer: str, forwarded_for: str = "") -> str:
    """Who is calling. Only a proxy on this machine is believed about whom it calls for."""
    address = ip_address(peer)
    if address.is_loopback:
        try:
            address = ip_address(forwarded_for.rpartition(",")[2].strip())
        except ValueError:
            return THIS_MACHINE
    # One home has a whole block of IPv6 addresses.
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)


class Quotas:
    """Counts each address's connections and calls."""

    def __init__(self, most_connections: int) -> None:
        self._most_connections = most_connections
        self._all: set[asyncio.BaseTransport] = set()
        self._connections: dict[str, set[asyncio.BaseTransport]] = defaultdict(set)
        self._paid_until: dict[str, float] = {}  # when each address will have its full quota again

    def admit(self, address: str, connection: asyncio.BaseTransport) -> None:
        """Count a connection, or raise RefusalError."""
        if not _fits(self._all, connection, self._most_connections):
            raise RefusalError(503, "the server has too many connections; try again later")
        own = self._connections[address]
        if address != THIS_MACHINE and not _fits(own, connection, CONNECTIONS_EACH):
            raise RefusalError(429, f"an address may have {CONNECTIONS_EACH:,} connections")

    def charge(self, address: str, calls: int = 1) -> None:
        """Count some calls, or raise RefusalError."""
        now = monotonic()
        until = max(now, self._paid_until.get(address, now)) + calls / CALLS_A_SECOND
        if address == THIS_MACHINE:
            return
        if until - now > CALLS_AT_ONCE / CALLS_A_SECOND:
            raise RefusalError(429, f"an address may make {CALLS_A_SECOND} calls a second")
        self._paid_until[address] = until

    def forget_idle_addresses(self) -> None:
        """Forget the closed connections, and the addresses whose quota is full again."""
        now = monotonic()
        self._paid_until = {each: time for each, time in self._paid_until.items() if time > now}
        for connections in (self._all, *self._connections.values()):
            _drop_closed(connections)
        self._connections = defaultdict(
            set, {each: own for each, own in self._connections.items() if own}
        )


def _drop_closed(connections: set[asyncio.BaseTransport]) -> None:
    connections -= {each for each in connections if each.is_closing()}


def _fits(connections: set[asyncio.BaseTransport], one: asyncio.BaseTransport, most: int) -> bool:
    """Add a connection, if there is room for it."""
    if one not in connections and len(connections) >= most:
        _drop_closed(connections)
        if len(connections) >= most:
            return False
    connections.add(one)
    return True
