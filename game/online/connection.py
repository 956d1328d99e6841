"""A connection to one server. After a break it repeats its call, and reopens its stream."""

import json
from collections import deque
from collections.abc import Callable
from random import uniform
from typing import Any, NamedTuple

from game.online.messages import QUIET_SECONDS
from game.online.network import Channel, Network

Body = dict[str, Any]

_RETRY_AFTER = 1.0  # seconds, on average. They vary, so that a class does not return all at once
_GIVE_UP_AFTER = 2.5 * QUIET_SECONDS  # on a channel that says nothing


class _Call(NamedTuple):
    path: str
    body: Body
    then: Callable[[Body], None]


class _Attempts:
    """Opens a channel again and again, with a pause after each that fails."""

    def __init__(self) -> None:
        self.failing = False  # whether the last one ended or fell silent, with nothing heard since
        self._channel: Channel | None = None
        self._seconds = 0.0  # since it last spoke or, with no channel, until the next try

    def news(self, dt: float, open: Callable[[], Channel]) -> Body | None:
        """Let time pass, and return the latest JSON object that has arrived."""
        if self._channel is None:
            self._seconds -= dt
            if self._seconds <= 0:
                self._channel, self._seconds = open(), 0
            return None
        self._seconds += dt
        texts = list(iter(self._channel.take, None))
        if texts and (body := _object_in(texts[-1])) is not None:
            self.failing, self._seconds = False, 0
            return body
        if self._channel.ended() or self._seconds > _GIVE_UP_AFTER:
            self.close()
            self.failing, self._seconds = True, uniform(0.5, 1.5) * _RETRY_AFTER
        return None

    def close(self) -> None:
        """Drop the channel. The next is opened at once."""
        if self._channel:
            self._channel.close()
        self._channel, self._seconds = None, 0


class Connection:
    """Calls are made one at a time, in order. Repeating a call does no harm."""

    def __init__(self, network: Network, server: str) -> None:
        self.server, self.token = server, ""
        self.network = network
        self._calls: deque[_Call] = deque()
        self._stream_path = ""
        self._calling, self._streaming = _Attempts(), _Attempts()

    @property
    def is_broken(self) -> bool:
        """Whether the server is out of reach just now."""
        return self._calling.failing or self._streaming.failing

    def call(self, path: str, body: Body, then: Callable[[Body], None]) -> None:
        """`then` gets the answer. A refusal is an answer too, with the key "error"."""
        self._calls.append(_Call(path, body, then))

    def listen(self, path: str) -> None:
        """Follow this stream, in place of any other. With no path, follow none."""
        self._stream_path = path
        self._streaming.close()
        self._streaming.failing = False

    def update(self, dt: float) -> Body | None:
        """Let time pass, and return the stream's latest message if there is a new one."""
        if self._calls:
            path, body, then = self._calls[0]
            answer = self._calling.news(
                dt,
                lambda: self.network.call(f"{self.server}api/{path}", json.dumps(body), self.token),
            )
            if answer is not None:
                self._calling.close()
                self._calls.popleft()
                then(answer)
        if not self._stream_path:
            return None
        url = f"ws{self.server.removeprefix('http')}api/{self._stream_path}"
        return self._streaming.news(dt, lambda: self.network.listen(url, self.token))

    def close(self) -> None:
        """Leave the server."""
        self._calls.clear()
        self._calling.close()
        self.listen("")


def _object_in(text: str) -> Body | None:
    """The JSON object in a text. None if it is something else, such as a proxy's error page."""
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return body if isinstance(body, dict) else None
