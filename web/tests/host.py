"""A static host of the plainest kind, with the site in a subfolder."""

from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUBFOLDER = "/class%20b/games/"
# It compresses nothing, lets nothing be cached, and knows no other types.
TYPES = {"html": "text/html", "js": "text/javascript", "svg": "image/svg+xml"}


class Host:
    """Serves `folder`. `tamper` may change a file's bytes, or give None for a missing file."""

    def __init__(self, folder):
        self.folder, self.tamper = folder, lambda name, data: data
        self.served = []  # the name and the size of each file
        self.strays = []  # what was asked for outside the subfolder
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    host.answer(self)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        self.address = f"http://127.0.0.1:{self.port}{SUBFOLDER}"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def answer(self, request):
        if not request.path.startswith(SUBFOLDER):
            self.strays.append(request.path)
        name = request.path.removeprefix(SUBFOLDER).partition("?")[0] or "index.html"
        path = self.folder / name.lstrip("/")
        data = self.tamper(name, path.read_bytes()) if path.is_file() else None
        if data is None:
            request.send_error(404)
            return
        self.served.append((name, len(data)))
        request.send_response(200)
        request.send_header("Content-Type", TYPES.get(path.suffix[1:], "application/octet-stream"))
        request.send_header("Content-Length", str(len(data)))
        request.send_header("Cache-Control", "no-store")
        request.end_headers()
        request.wfile.write(data)

    def close(self):
        self._server.shutdown()
        self._server.server_close()
