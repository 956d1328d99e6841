"""A real server process with plain clients, and a stand-in network for the tests that need none."""

import http.client
import json
import re
import subprocess
from contextlib import closing
from types import SimpleNamespace

from terminal import PATIENCE, PROGRAM, environment, program_with


class Server:
    """`limits` changes constants of `game.server.limits`. With no PATH, it cannot build a site."""

    def __init__(self, folder, **limits):
        self.folder, self.port = folder, 0
        self._program = program_with("game.server.limits", **limits) if limits else PROGRAM
        self.start()

    def start(self):
        command = [*self._program, "serve", "--port", str(self.port), "--data", str(self.folder)]
        pipe, variables = subprocess.PIPE, environment() | {"PATH": ""}
        self.process = subprocess.Popen(command, stdout=pipe, stderr=pipe, env=variables, text=True)
        greeting = self.process.stdout.readline()
        assert "http://" in greeting, self.process.stderr.read()
        self.address, port = re.search(r"http://127.0.0.1:(\d+)/", greeting).group(0, 1)
        self.port = int(port)

    def kill(self):
        """End it with no warning, and return all that it printed."""
        self.process.kill()
        output, errors = self.process.communicate()
        assert errors == ""
        return output

    def close(self):
        if self.process.returncode is None:
            self.kill()

    def send(self, method, path, data=None, headers=()):
        with closing(
            http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        ) as client:
            client.request(method, path, data, dict(headers))
            answer = client.getresponse()
            return answer.status, answer.read()

    def post(self, path, body=None, token="", forwarded_for=""):
        headers = {"Authorization": token and f"Bearer {token}", "X-Forwarded-For": forwarded_for}
        data = body if isinstance(body, bytes | None) else json.dumps(body)
        status, answer = self.send(
            "POST", f"/api/{path}", data, {k: v for k, v in headers.items() if v}
        )
        return status, json.loads(answer)

    def game(self, code):
        return json.loads(self.send("GET", f"/api/games/{code}")[1])

    def make(self, board="classic", name=""):
        status, made = self.post("games", {"board": board, "name": name})
        assert status == 201, made
        return Seat(self, made["code"], made["token"])

    def join(self, code, name=""):
        status, joined = self.post(f"games/{code}/join", {"name": name})
        assert status == 200, joined
        return Seat(self, joined.get("code", code), joined["token"])

    def pair(self, board="classic"):
        x = self.make(board, "Ann")
        return x, self.join(x.code, "Bo")


class Seat:
    def __init__(self, server, code, token):
        self.server, self.code, self.token = server, code, token

    def act(self, action, **body):
        return self.server.post(f"games/{self.code}/{action}", body, self.token)

    def play(self, move):
        status, game = self.act(
            "moves", ply=len(self.server.game(self.code)["moves"].split()), move=move
        )
        assert status == 200, game
        return game


class _Channel:
    def __init__(self, texts):
        self._texts = texts

    def take(self):
        return self._texts.pop(0) if self._texts else None

    def ended(self):
        return False

    def close(self):
        pass


class PretendNetwork:
    """It reaches nothing, so random input may press what it likes. `say` feeds the stream."""

    def __init__(self):
        self.calls, self._stream = [], []

    def call(self, url, body, token):
        self.calls.append(url)
        link = "http://192.168.100.200:8000/#join=KQ7M2X"
        answer = {
            "code": "KQ7M2X",
            "link": link,
            "qr": [f"{0x1F2C9B5 * n % 2**29:029b}" for n in range(29)],
        }
        return _Channel([json.dumps(answer)])

    def listen(self, url, hello):
        return _Channel(self._stream)

    def say(self, message):
        self._stream.append(json.dumps(message, default=vars))

    def start_server(self, folder):
        site = SimpleNamespace(why_missing="")
        return SimpleNamespace(
            here="http://127.0.0.1:8000/", public="http://192.168.100.200:8000/", site=site
        )

    def stop_server(self):
        pass
