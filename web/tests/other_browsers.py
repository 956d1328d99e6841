"""Drives Firefox and WebKit, as far as `Player` needs. Playwright drives only its own builds.

Each sends what is not for this machine to a proxy that the test runs, and that passes nothing on.
"""

import json
import os
import signal
import socket
import subprocess
from abc import ABC, abstractmethod
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from time import monotonic, sleep

from player import PATIENCE


class Page(ABC):
    """The part of Playwright's page that `Player` uses, in the commands of WebDriver."""

    @abstractmethod
    def send(self, command, **details):
        """Run a command, and return its value."""

    @property
    def mouse(self):
        return self

    def click(self, x, y):
        actions = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.send("PerformActions", actions=[mouse | {"actions": actions}])

    def evaluate(self, code, argument=None):
        script = """const value = window.eval(arguments[0]);
            return typeof value === "function" ? value(arguments[1]) : value;"""
        return self.send("ExecuteScript", script=script, args=[code, argument])

    def goto(self, address):
        self.send("Navigate", url=address)

    def reload(self):
        self.send("Refresh")

    def title(self):
        return self.evaluate("document.title")


class FirefoxPage(Page):
    """Firefox's own protocol is Marionette. A message is its length, a colon, and JSON."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()  # a greeting
        self.send("NewSession")

    def send(self, command, **details):
        message = json.dumps([0, 1, f"WebDriver:{command}", details])
        self._stream.write(f"{len(message)}:{message}".encode())
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


class WebKitPage(Page):
    """WebKit's driver takes the same commands over HTTP."""

    def __init__(self, connection, capabilities):
        self._connection = connection
        session = self._post("/session", capabilities={"alwaysMatch": capabilities})
        self._session = f"/session/{session['sessionId']}"

    def send(self, command, **details):
        paths = {
            "PerformActions": "actions",
            "ExecuteScript": "execute/sync",
            "Navigate": "url",
            "Refresh": "refresh",
        }
        return self._post(f"{self._session}/{paths[command]}", **details)

    def _post(self, path, **details):
        self._connection.request("POST", path, json.dumps(details))
        response = self._connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _connected(port):
    """Wait until something listens on the port."""
    end = monotonic() + PATIENCE
    while monotonic() < end:
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE)
        sleep(0.1)
    raise TimeoutError("the browser did not start")


@contextmanager
def _running(command, home, **variables):
    """Run a program with a home folder of its own, and then end it with all its children."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    with subprocess.Popen(
        command, env=environment, start_new_session=True, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home, proxy_port):
    port = _free_port()
    preferences = {
        "marionette.port": port,
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxy_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxy_port,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.forceResolve": "127.0.0.1",
        "network.trr.mode": 5,  # off
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "javascript.options.wasm_optimizingjit": False,  # see `QUICK_START`
        "dom.ipc.processPrelaunch.enabled": False,  # spare processes, for tabs that never come
        "browser.newtab.preload": False,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (home / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    with _running(command, home), _connected(port) as line, line.makefile("rwb") as stream:
        yield FirefoxPage(stream)


@contextmanager
def webkit(home, proxy_port):
    port, proxy = _free_port(), f"127.0.0.1:{proxy_port}"
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    capabilities = {
        "webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]},
        "proxy": {
            "proxyType": "manual",
            "httpProxy": proxy,
            "sslProxy": proxy,
            "noProxy": ["127.0.0.1"],
        },
    }
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with _running(screen, home) as xvfb:
        display = f":{xvfb.stdout.readline().strip()}"
        driver = ["WebKitWebDriver", f"--port={port}"]
        variables = {
            "DISPLAY": display,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "JSC_useOMGJIT": "false",  # see `QUICK_START`
        }
        with _running(driver, home, **variables):
            _connected(port).close()
            with closing(HTTPConnection("127.0.0.1", port, PATIENCE)) as connection:
                yield WebKitPage(connection, capabilities)
