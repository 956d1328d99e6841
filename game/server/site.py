"""The web site as the server has it: built on first use, and then only its listed files."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from game.server.sources import BUILD, BUILT_FROM, LISTING, sources_digest

# Windows takes the types from its registry, where .js is sometimes plain text.
_TYPES = {
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}
_LIVE = b'<meta name="live-games"><title>'  # it tells the page that this host has the calls too


class Site:
    """The folder of the site. Until there is one, each page says why."""

    def __init__(self, folder: Path) -> None:
        self._trouble = ""  # why it could not be built
        self._folder = folder
        self._files: set[str] = set()
        self._read_listing()

    @property
    def why_missing(self) -> str:
        """For anyone to read, so it names no folder. Empty if there is a site."""
        if self._files:
            return ""
        if self._trouble:
            return "Browsers cannot join: building the site needs Node.js and the game's source."
        return "The site for browsers is being built. That takes up to a minute."

    def _read_listing(self) -> None:
        with suppress(OSError):
            names = (self._folder / LISTING).read_text("utf-8", "replace").splitlines()
            if (self._folder / "worker.js").exists():  # a build writes it last
                self._files = set(names)

    async def build_if_needed(self, say: Callable[[str], None]) -> None:
        """Build it, unless this very version of the game has been built there."""
        if not BUILD.exists():
            self._trouble = (
                f"copy a built site into {self._folder}, or run this from the game's source"
            )
        elif not await asyncio.to_thread(self._is_current):
            say("Building the web site. The calls work meanwhile.")
            self._trouble = await self._build()
            self._read_listing()
            if not self._trouble:
                say("The web site is ready.")
        if self._trouble and not self._files:
            say(f"There is no web site, so only desktop games can join: {self._trouble}")
        elif self._trouble and BUILD.exists():
            say(f"The web site is of an earlier version: {self._trouble}")

    def _is_current(self) -> bool:
        built_from = self._folder / BUILT_FROM
        if not (self._files and built_from.exists()):
            return False
        return built_from.read_text("ascii", "replace") == sources_digest()

    async def _build(self) -> str:
        """Return the cause of any failure."""
        pipe, nothing = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
        build = await asyncio.create_subprocess_exec(
            sys.executable, BUILD, self._folder, stdin=nothing, stdout=nothing, stderr=pipe
        )
        try:
            _, errors = await build.communicate()
        finally:
            with suppress(ProcessLookupError):
                build.kill()
            await build.wait()
        cause = errors.decode(errors="replace").strip().removeprefix("error: ")
        return (cause or "the build was stopped") if build.returncode else ""

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """Answer with one of the site's files."""
        name = request.match_info["name"] or "index.html"
        headers = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}
        if name == "index.html" and not self._files:
            return web.Response(
                status=503, text=self.why_missing, headers=headers | {"Refresh": "3"}
            )
        path = self._folder / name
        if name not in self._files or not path.is_file():
            raise web.HTTPNotFound
        if name == "index.html":
            page = path.read_bytes().replace(b"<title>", _LIVE, 1)
            return web.Response(body=page, content_type="text/html", headers=headers)
        kind = _TYPES.get(path.suffix, "application/octet-stream")
        return web.FileResponse(path, headers=headers | {"Content-Type": kind})
