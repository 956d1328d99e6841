"""The live stream, and what the server does about clients that take too much."""

import asyncio
import socket
from contextlib import AsyncExitStack, ExitStack

import aiohttp
from terminal import PATIENCE


def with_streams(server, test):
    """Run `test(listen)`, where `await listen(code, token)` opens a stream."""

    async def run():
        async with aiohttp.ClientSession() as client, AsyncExitStack() as streams:

            async def listen(code, token=""):
                url = f"{server.address}api/games/{code}/stream"
                stream = await streams.enter_async_context(client.ws_connect(url))
                await stream.send_str(token)
                return stream

            await asyncio.wait_for(test(listen), PATIENCE)

    asyncio.run(run())


async def until(stream, condition):
    while not condition(message := await stream.receive_json()):
        pass
    return message


def test_the_stream_tells_moves_presence_and_the_score_but_no_token(server):
    x, o = server.pair()

    async def test(listen):
        own, watcher = await listen(x.code, x.token), await listen(x.code)
        state = await until(own, lambda state: state["X"]["present"])
        assert (state["you"], state["O"]["name"], state["O"]["present"]) == ("X", "Bo", False)
        friends = await listen(o.code, o.token)
        await until(own, lambda state: state["O"]["present"])
        x.play("5")
        await until(friends, lambda state: state["moves"] == "5")
        await friends.close()
        await until(own, lambda state: not state["O"]["present"])
        o.act("resign"), o.act("rematch"), x.act("rematch")
        state = await until(own, lambda state: state["round"] == 1)
        assert (state["you"], state["O"]["wins"], state["X"]["wins"]) == ("O", 1, 0)
        seen = await until(watcher, lambda state: state["round"] == 1)
        assert seen == state | {"you": None}
        assert "token" not in str(seen) and x.token not in str(seen) and "key" not in str(seen)
        assert "no game" in (await (await listen("ZZZZZ0")).receive_json())["error"]

    with_streams(server, test)


def test_the_stream_of_a_class_has_every_game(server):
    code = server.post("classes")[1]["code"]

    async def test(listen):
        projector = await listen(code)
        seats = [server.join(code, name) for name in ("Ann", "Bo", "Cy")]
        seats[0].play("5")
        games = (
            await until(projector, lambda state: state["games"][1:] and state["games"][0]["moves"])
        )["games"]
        assert [(each["X"]["name"], each["O"]["name"]) for each in games] == [
            ("Ann", "Bo"),
            ("Cy", ""),
        ]

    with_streams(server, test)


def test_each_limit_is_refused_clearly_and_spares_other_addresses(new_server):
    server = new_server(
        OPEN_GAMES=5, OPEN_GAMES_EACH=2, CALLS_A_SECOND=0.01, CALLS_AT_ONCE=5, STREAMS_A_GAME=2
    )

    def make(address):
        return server.post("games", None, "", f"198.51.100.1, {address}")

    answers = [make("203.0.113.1") for _ in range(6)]
    assert [status for status, _ in answers] == [201, 201, 429, 429, 429, 429]
    assert "2 open games" in answers[2][1]["error"] and "calls a second" in answers[5][1]["error"]
    assert [make(f"203.0.113.{n}")[0] for n in range(2, 6)] == [201, 201, 201, 503]
    made = answers[0][1]

    async def test(listen):
        for _ in range(2):
            await (await listen(made["code"])).receive_json()
        assert "2 watchers" in (await (await listen(made["code"])).receive_json())["error"]
        assert (await (await listen(made["code"], made["token"])).receive_json())["you"] == "X"

    with_streams(server, test)


def test_silent_clients_hold_nobody_up_and_are_dropped(new_server):
    server = new_server(PATIENCE=0.5, CONNECTIONS=8)
    x, _ = server.pair()
    beginnings = [
        b"",
        b"POST /api/ga",
        b"POST /api/games HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{",
        b"\x16\x03 secret\r\n\r\n",
    ]
    with ExitStack() as sockets:
        clients = [
            sockets.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            for _ in beginnings
        ]
        for client, beginning in zip(clients, beginnings, strict=True):
            client.sendall(beginning)
        assert x.play("5")["moves"] == "5"
        assert [client.recv(12)[9:] for client in clients] == [b"", b"", b"408", b"400"]


def test_a_connection_over_the_limit_is_told_so(new_server):
    server = new_server(CONNECTIONS=3)
    with ExitStack() as sockets:
        for _ in range(3):
            sockets.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        status, answer = server.post("games")
        assert (status, "too many connections" in answer["error"]) == (503, True)
