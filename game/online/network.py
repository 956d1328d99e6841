"""How the game reaches a server. Nothing here waits: the loop asks for news in each frame."""

from typing import Protocol


class Channel(Protocol):
    """Texts from a server: one answer to a call, or the messages of a stream."""

    def take(self) -> str | None:
        """The next text that has arrived, if there is one."""

    def ended(self) -> bool:
        """Whether all has been taken, and no more will come."""

    def close(self) -> None:
        """Stop listening."""


class Network(Protocol):
    """A platform's way to a server."""

    def call(self, url: str, body: str, token: str) -> Channel:
        """POST a JSON text. The channel gives the answer's body, or ends with none."""

    def listen(self, url: str, hello: str) -> Channel:
        """Open a WebSocket, and send it one text."""
