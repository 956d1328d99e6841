"""One run of someone else's engine: lines to it, and its answers picked out of all it prints."""

import re
from collections import deque
from collections.abc import Generator, Iterator
from time import monotonic, sleep
from typing import IO, NoReturn

from game.grading.bot import start
from game.grading.process import ErrorOutput
from game.rules.errors import GameError, quote

OK = re.compile(r"OK\b.*", re.IGNORECASE)
MOVE = re.compile(r"(SUGGEST\s+)?(-?\d{1,9})\s*,\s*(-?\d{1,9})", re.IGNORECASE)
_COMPLAINT = re.compile(r"(ERROR|UNKNOWN)\b.*", re.IGNORECASE)

_LONGEST_LINE, _MOST_UNREAD = 1000, 100  # so that endless output cannot fill the memory
_POLL = 0.002  # seconds
_AFTER_COMPLAINT = 1.0  # seconds; some engines complain of an INFO, and then answer all the same
_TIME_TO_END = 1.0  # seconds


class Connection:
    """A running engine. `close` leaves no process behind."""

    def __init__(self, command: str) -> None:
        """Start it; GameError if it cannot start."""
        self._group = start(command, role="engine")
        self._unread: deque[str] = deque(maxlen=_MOST_UNREAD)
        self._last_line = ""  # of any kind, since the last command; for a report
        self._reader = self._group.start_reader(self._read, self._group.output)
        self._errors = ErrorOutput(self._group)
        self._closed = False

    def send(self, *lines: str) -> None:
        """Write lines to it. The protocol ends each with CR LF, on every system."""
        self._last_line = ""
        for line in lines:
            self._group.send(f"{line}\r")

    def answer(
        self, wanted: re.Pattern[str], asked: str, seconds: float, grace: float
    ) -> Generator[None, None, re.Match[str]]:
        """Yield until it prints what is wanted, which may take `seconds` and then `grace` more."""
        deadline, complaint = monotonic() + seconds + grace, ""
        while True:
            # These are noted first, so that an answer that came just in time is still read.
            late, ended = monotonic() > deadline, self._has_ended()
            for _ in range(len(self._unread)):
                line = self._unread.popleft()
                if found := wanted.fullmatch(line):
                    return found
                if _COMPLAINT.fullmatch(line):
                    complaint = line
                    deadline = min(deadline, monotonic() + seconds + _AFTER_COMPLAINT)
            if complaint and (late or ended):
                self.fail(f"answered {asked} with {quote(complaint, 200)}")
            if ended:
                status = self._group.exit_status()
                self.fail("closed its output" if status is None else f"exited with status {status}")
            if late:
                self.fail(f"did not answer {asked} in {seconds + grace:g} seconds")
            sleep(_POLL)
            yield None

    def fail(self, what: str) -> NoReturn:
        """Stop it, and raise a GameError with the last that it printed."""
        self.close()
        report = [f"the engine {what}"]
        if self._last_line and not _COMPLAINT.fullmatch(self._last_line):
            report.append(f"  its last line: {quote(self._last_line, 100)}")
        if errors := self._errors.last_lines():
            report.append(f"  end of its standard error: {errors}")
        raise GameError("\n".join(report))

    def end(self) -> Iterator[None]:
        """Tell it to end, and yield for a moment while it deletes its files. Then `close` it."""
        if not self._closed:
            self.send("END")
            deadline = monotonic() + _TIME_TO_END
            while self._group.leader.poll() is None and monotonic() < deadline:
                sleep(_POLL)
                yield None

    def close(self) -> None:
        """Kill it, with whatever it started."""
        if not self._closed:
            self._closed = True
            self._group.close()

    def _has_ended(self) -> bool:
        if self._group.leader.poll() is None:
            return not self._reader.is_alive()
        self._reader.join(0.1)  # for its last words; a child of it may keep the pipe open
        return True

    def _read(self, stream: IO[bytes]) -> None:
        unfinished = b""
        while chunk := stream.read(65536):
            *lines, unfinished = re.split(rb"[\r\n]", unfinished[:_LONGEST_LINE] + chunk)
            for line in lines:
                self._keep(line)
        self._keep(unfinished)

    def _keep(self, printed: bytes) -> None:
        # Messages come in any encoding, but answers are ASCII. Banners, MESSAGE and DEBUG end here.
        line = printed[:_LONGEST_LINE].decode("utf-8-sig", errors="replace").strip()
        self._last_line = line or self._last_line
        if any(kind.fullmatch(line) for kind in (OK, MOVE, _COMPLAINT)):
            self._unread.append(line)
