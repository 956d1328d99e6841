"""Limits on memory, disk and processes.

The system limits each process and each file. A submission can have many of both, so a watchdog
adds them up.
"""

import os
import resource
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

import psutil

assert sys.platform != "win32"

MAX_MEMORY = 2 * 1024**3  # bytes
MAX_DISK = 200_000_000  # bytes
MAX_FILES = 5000
MAX_PROCESSES = 64
_MAX_FILE_SIZE = 50_000_000  # bytes
_MAX_OPEN_FILES = 256
_INTERVAL = 0.1  # seconds


def limit_this_process() -> None:
    """Set the limits that the system keeps, for the caller and all that it starts."""
    for kind, most in (
        (resource.RLIMIT_DATA, MAX_MEMORY),
        (resource.RLIMIT_FSIZE, _MAX_FILE_SIZE),
        (resource.RLIMIT_NOFILE, _MAX_OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        with suppress(ValueError):  # a lower limit is already set
            resource.setrlimit(kind, (most, most))


class Watchdog:
    """A thread that ends a submission's processes once they pass a limit together."""

    def __init__(self, scratch: Path) -> None:
        self.group: int | None = None  # the process group that is running now
        self.breach: str | None = None  # the limit that was passed, in words
        self._scratch = scratch
        self._stopped = Event()
        Thread(target=self._watch, daemon=True).start()

    def stop(self) -> None:
        """End the thread."""
        self._stopped.set()

    def _watch(self) -> None:
        while not self._stopped.wait(_INTERVAL):
            if (group := self.group) and (breach := self._limit_passed(group)):
                self.breach = breach
                with suppress(OSError):
                    os.killpg(group, signal.SIGKILL)

    def _limit_passed(self, group: int) -> str | None:
        members = []
        for pid in psutil.pids():
            with suppress(OSError):
                if os.getpgid(pid) == group:
                    members.append(pid)
            if len(members) > MAX_PROCESSES:
                return f"it ran over {MAX_PROCESSES} processes at once"
        # The exact measure is slow, so it is taken only when the rough one is too high.
        if all(sum(_memory(pid, exact) for pid in members) > MAX_MEMORY for exact in (False, True)):
            return f"it used over {MAX_MEMORY // 1024**3} GiB of memory"
        used = sum(size for pid in members for size in _deleted_but_open(pid))
        try:
            for count, size in enumerate(_sizes(self._scratch)):
                used += size
                if count > MAX_FILES:
                    return f"it made over {MAX_FILES:,} files"
        except OSError:
            return "it made a folder that cannot be measured"
        return f"it wrote over {MAX_DISK // 10**6} MB of files" if used > MAX_DISK else None


def _memory(pid: int, exact: bool) -> int:
    """A process's bytes. The exact measure divides a shared page among those that share it."""
    try:
        process = psutil.Process(pid)
        if exact and sys.platform == "linux":
            return int(process.memory_full_info().pss)
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0


def _sizes(scratch: Path) -> Iterator[int]:
    folders = [str(scratch)]
    while folders:
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                with suppress(FileNotFoundError):
                    yield entry.stat(follow_symlinks=False).st_size


def _deleted_but_open(pid: int) -> Iterator[int]:
    """The sizes of files that take room on the disk, though no folder lists them."""
    with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as descriptors:
        for descriptor in descriptors:
            with suppress(OSError):
                if (status := descriptor.stat()).st_nlink == 0:
                    yield status.st_size
