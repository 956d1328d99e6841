"""The desktop's `Network`, and the server that it can host. Both run in one thread of their own."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

import aiohttp

from game.server.serving import Addresses, CannotListenError, serving

T = TypeVar("T")
_Say = Callable[[str], None]

_PORTS = range(8000, 8010)  # the first that is free, so that it is most often the same
_LONGEST_TEXT = 2**20  # bytes


class _Channel:
    def __init__(
        self, loop: asyncio.AbstractEventLoop, work: Callable[[_Say], Coroutine[Any, Any, None]]
    ) -> None:
        self._texts: SimpleQueue[str] = SimpleQueue()
        self._work = asyncio.run_coroutine_threadsafe(work(self._texts.put), loop)

    def take(self) -> str | None:
        return None if self._texts.empty() else self._texts.get()

    def ended(self) -> bool:
        return self._work.done() and self._texts.empty()

    def close(self) -> None:
        self._work.cancel()


class ThreadNetwork:
    """A failure of any kind just ends a channel, and `Connection` tries again."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._server = AsyncExitStack()
        Thread(target=self._loop.run_forever, daemon=True).start()
        self._client = self._wait_for(self._new_client())

    async def _new_client(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(connect=5))

    def call(self, url: str, body: str, token: str) -> _Channel:
        async def work(say: _Say) -> None:
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            async with self._client.post(
                url, data=body, headers=headers, allow_redirects=False
            ) as answer:
                say((await answer.read()).decode(errors="replace"))

        return _Channel(self._loop, work)

    def listen(self, url: str, hello: str) -> _Channel:
        async def work(say: _Say) -> None:
            async with self._client.ws_connect(url, max_msg_size=_LONGEST_TEXT) as stream:
                await stream.send_str(hello)
                async for message in stream:
                    if message.type is aiohttp.WSMsgType.TEXT:
                        say(message.data)

        return _Channel(self._loop, work)

    def start_server(self, folder: Path) -> Addresses:
        """Serve the whole network, or raise GameError."""
        for port in _PORTS[:-1]:
            with suppress(CannotListenError):
                return self._start_server_at(port, folder)
        return self._start_server_at(_PORTS[-1], folder)

    def _start_server_at(self, port: int, folder: Path) -> Addresses:
        return self._wait_for(
            self._server.enter_async_context(
                serving("0.0.0.0", port, folder, say=lambda news: None)
            )
        )

    def stop_server(self) -> None:
        """It does nothing if there is none."""
        self._wait_for(self._server.aclose())

    def close(self) -> None:
        """End the server, every channel and the thread."""
        self.stop_server()
        self._wait_for(self._client.close())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()
