"""How quickly moves reach the other player: python benchmarks/server.py [GAMES ...]

The server is a real process, held to one core, so this needs Linux. The script plays all
the games from the other cores: both players have a stream open, and each game has a move every two
seconds. The time runs from just before a move is sent until the other player's stream has it.
"""

import asyncio
import gc
import os
import re
import resource
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import aiohttp

ROOT = Path(__file__).resolve().parents[1]
sys.path[0] = str(ROOT)

from game.boards import BOARDS  # noqa: E402

SECONDS_A_MOVE = 2


def random_game(board, rng):
    position, moves = board.empty, []
    while not position.outcome:
        move = rng.choice(position.moves())
        moves.append(position.move_name(move))
        position = position.after(move)
    return moves


class Table:
    """One game with both its players."""

    def __init__(self, client, address, delays):
        self.client, self.address, self.delays = client, address, delays
        self.sent = {}  # when each move left, by its round, its ply and the mark that waits for it

    async def post(self, path, body, token=""):
        headers = {"Authorization": f"Bearer {token}"}
        async with self.client.post(
            f"{self.address}api/{path}", json=body, headers=headers
        ) as answer:
            assert answer.ok, await answer.text()
            return await answer.json()

    async def open(self, board):
        made = await self.post("games", {"board": board})
        self.path = f"games/{made['code']}"
        self.tokens = [made["token"], (await self.post(f"{self.path}/join", {}))["token"]]
        self.listeners = []
        for token in self.tokens:
            stream = await self.client.ws_connect(f"{self.address}api/{self.path}/stream")
            await stream.send_str(token)
            self.listeners.append(asyncio.create_task(self.listen(stream)))

    async def listen(self, stream):
        async for message in stream:
            state = message.json()
            awaited = state["round"], len(state["moves"].split()), state["you"]
            if sent := self.sent.pop(awaited, None):
                self.delays.append(perf_counter() - sent)

    async def play(self, moves, due, end):
        """Play one game over and over, by rematches."""
        for round in range(10**6):
            for ply, move in enumerate(moves):
                if due > end:
                    return
                await asyncio.sleep(due - perf_counter())
                due += SECONDS_A_MOVE
                self.sent[round, ply + 1, "OX"[ply % 2]] = perf_counter()
                await self.post(
                    f"{self.path}/moves", {"ply": ply, "move": move}, self.tokens[(ply + round) % 2]
                )
            for token in self.tokens:
                await self.post(f"{self.path}/rematch", {}, token)


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


async def measure(server, address, games, seconds):
    rng, delays, boards = Random(1), [], list(BOARDS.values())
    scripts = [random_game(board, rng) for board in boards]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        tables = [Table(client, address, delays) for _ in range(games)]
        for start in range(0, games, 50):
            opening = range(start, min(games, start + 50))
            await asyncio.gather(*(tables[n].open(boards[n % len(boards)].name) for n in opening))
        gc.disable()  # a pause here would count against the server
        start, used, own = perf_counter() + 0.5, cpu_seconds(server), process_time()
        await asyncio.gather(
            *(
                table.play(
                    scripts[n % len(boards)], start + SECONDS_A_MOVE * rng.random(), start + seconds
                )
                for n, table in enumerate(tables)
            )
        )
        took = perf_counter() - start
        used, own = (cpu_seconds(server) - used) / took, (process_time() - own) / took
        await asyncio.sleep(0.5)
        gc.enable()
        memory = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]
        cuts, lost = quantiles(delays, n=100), sum(len(table.sent) for table in tables)
        print(
            f"{games:,} games: {len(delays) / took:,.0f} moves a second, "
            f"median {1000 * cuts[49]:.0f} ms, "
            f"99% within {1000 * cuts[98]:.0f} ms, {lost} not seen; {int(memory) / 1000:.0f} MB; "
            f"the server used {used:.0%} of a core, and the players {own:.0%}"
        )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=int, default=[1000, 2000, 3000])
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 30_000), most_files))
    first, *others = sorted(os.sched_getaffinity(0))
    for games in options.games:
        # The folder is beside the game, since a temporary folder may be in memory.
        with TemporaryDirectory(dir=ROOT, prefix=".benchmark-") as folder:
            command = [sys.executable, ROOT / "main.py", "serve", "--port", "0", "--data", folder]
            os.sched_setaffinity(0, [first])
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, env={"PATH": ""}, text=True
            ) as server:
                os.sched_setaffinity(0, others or [first])
                try:
                    address = re.search(r"http://\S+", server.stdout.readline())[0]
                    asyncio.run(measure(server, address, games, options.seconds))
                finally:
                    server.terminate()


if __name__ == "__main__":
    main()
