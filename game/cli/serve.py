"""The `serve` command: the web site and its live games."""

import asyncio
import gc
from argparse import Namespace
from pathlib import Path

from game.platforms.desktop.database import home
from game.rules.errors import GameError


def run(options: Namespace) -> int:
    """Serve until the process is stopped."""
    folder = Path(options.data).expanduser() if options.data else home() / "server"
    asyncio.run(_serve(options.host, options.port, folder))
    return 0


async def _serve(host: str, port: int, folder: Path) -> None:
    try:
        from game.server.serving import serving
    except ModuleNotFoundError as error:
        raise GameError(f"the server needs {error.name}: set up as README.md shows") from None
    # Each connection is many objects. A collection that walked them all would delay every move.
    gc.set_threshold(50_000, 10, 100)
    async with serving(host, port, folder, print) as server:
        print(f"Open {server.here} and choose Friend. Ctrl+C stops the server.")
        if server.public:
            print(f"On other devices, open {server.public}")
        elif host == "127.0.0.1":
            print("Only this machine can reach it. For your network, add --host 0.0.0.0")
        await asyncio.Event().wait()
