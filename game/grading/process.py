"""Starting someone else's program, and ending it with all that it started, on any system."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import IO, NamedTuple

_WINDOWS_WORD = re.compile(r'(?:"[^"]*"|\S)+')
_ERRORS_KEPT = 65536  # bytes; enough for a dump of a Python stack
_ERRORS_SHOWN = 600  # bytes


class Surroundings(NamedTuple):
    """What a program starts with. By default, that is all that we have ourselves."""

    folder: Path | None = None
    environment: Mapping[str, str] = os.environ
    wrapper: Sequence[str] = ()  # a command that is given the program's to run
    restrict: Callable[[], None] | None = None  # called in the new process, before the program


class ProcessGroup:
    """A running command and all the processes that it starts, connected to us by pipes."""

    def __init__(self, command: str, console: bool, surroundings: Surroundings) -> None:
        """Start it without a shell. Raises OSError, or ValueError if it cannot be parsed.

        A `console` program was written for a person, and may never flush. So on POSIX its output
        and its errors go to a pseudo-terminal, where every language flushes after each line.
        """
        if not command.strip():
            raise ValueError("the command is empty")
        screen, terminal = None, subprocess.PIPE
        if console and sys.platform != "win32":
            screen, terminal = os.openpty()
        try:
            self.leader = subprocess.Popen(
                _arguments(command, surroundings.wrapper),
                stdin=subprocess.PIPE,
                stdout=terminal,
                stderr=subprocess.STDOUT if console else subprocess.PIPE,
                bufsize=0,
                cwd=surroundings.folder,
                env={**surroundings.environment, **({"PYTHONUNBUFFERED": "1"} if console else {})},
                preexec_fn=surroundings.restrict,
                start_new_session=True,  # on POSIX, this makes it the leader of a new group
            )
        except BaseException:
            if screen is not None:
                os.close(screen)
            raise
        finally:
            if screen is not None:
                os.close(terminal)
        output = self.leader.stdout if screen is None else open(screen, "rb", 0)  # noqa: SIM115
        assert self.leader.stdin and output
        self._input: IO[bytes] = self.leader.stdin
        self.output: IO[bytes] = output
        self._readers: dict[Thread, IO[bytes]] = {}
        if sys.platform == "win32":
            self._job = _new_job(self.leader.pid)

    def send(self, line: str) -> None:
        """Write a line to its input. If it has exited, the reader of its output finds that out."""
        with suppress(OSError):
            self._input.write(f"{line}\n".encode())

    def exit_status(self) -> int | None:
        """Its exit status, after a moment's wait. None if it is still running."""
        with suppress(subprocess.TimeoutExpired):
            self.leader.wait(0.1)
        return self.leader.returncode

    def start_reader(self, read: Callable[[IO[bytes]], None], stream: IO[bytes]) -> Thread:
        """Call `read(stream)` in a thread, because a read from a pipe blocks."""
        reader = Thread(target=read, args=(stream,), daemon=True)
        self._readers[reader] = stream
        reader.start()
        return reader

    def close(self) -> None:
        """End every process of the group, and close the pipes. Call it once."""
        if sys.platform == "win32":
            _kernel.TerminateJobObject(self._job, 1)
            _kernel.CloseHandle(self._job)
        else:
            with suppress(OSError):
                os.killpg(self.leader.pid, signal.SIGKILL)
        self.leader.kill()
        self.leader.wait()
        self._input.close()
        for reader, stream in self._readers.items():
            reader.join(0.1)
            # A child that left the group may hold the pipe open. On Windows, closing a pipe
            # waits for its reader, and so would wait for that child.
            if not reader.is_alive():
                stream.close()


class ErrorOutput:
    """The end of what a program writes to its standard error."""

    def __init__(self, group: ProcessGroup) -> None:
        self.kept = b""
        assert group.leader.stderr
        group.start_reader(self._read, group.leader.stderr)

    def _read(self, stream: IO[bytes]) -> None:
        while chunk := stream.read(65536):
            self.kept = (self.kept + chunk)[-_ERRORS_KEPT:]

    def last_lines(self) -> str:
        """A few lines for a report, with all but the first indented."""
        lines = self.kept[-_ERRORS_SHOWN:].decode(errors="replace").strip().splitlines()[-4:]
        return "\n    ".join("".join(filter(str.isprintable, line)) for line in lines)


def command_line(words: list[str]) -> str:
    """The words as one command, quoted as this system quotes."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def with_path(command: str, path: str) -> str:
    """The command with each `{}` replaced by the path, quoted so that a space does not split it.

    Raises ValueError if the command cannot be parsed, or cannot be given this path.
    """
    if not command.strip():
        raise ValueError("the command is empty")
    if sys.platform != "win32":
        return command_line([word.replace("{}", path) for word in shlex.split(command)])
    words = _WINDOWS_WORD.findall(command)
    filled = [word.replace('"', "").replace("{}", path) for word in words]
    # Windows hands a batch file's command line to its shell, whatever Python asks for.
    batch = (_find(filled[0]) or filled[0]).lower().endswith((".bat", ".cmd"))
    return " ".join(
        (_for_batch_file(new) if batch else command_line([new])) if "{}" in old else old
        for old, new in zip(words, filled, strict=True)
    )


def with_full_paths(command: str) -> str:
    """The command with each word that names a file made absolute, so that it runs in any folder."""

    def full(word: str) -> str:
        return os.path.abspath(word) if os.path.isfile(word) else word

    if sys.platform == "win32":
        return command_line(
            [full(word.replace('"', "")) for word in _WINDOWS_WORD.findall(command)]
        )
    return command_line([full(word) for word in shlex.split(command)])


def files_named(command: str) -> list[Path]:
    """A POSIX command's program, and each file that it names by a full path."""
    words = _arguments(command, ())
    return [Path(word) for word in words if os.path.isabs(word) and os.path.isfile(word)]


def _for_batch_file(word: str) -> str:
    """The word in quotes, inside which the shell does not split it at an & or a comma."""
    if "%" in word:  # the shell reads %NAME% as a variable even inside quotes
        raise ValueError("a batch file cannot be given a name with % in it, so rename that")
    return f'"{word}"'


def _arguments(command: str, wrapper: Sequence[str]) -> str | list[str]:
    """The command in the form that `Popen` needs on this system, with its program's full path."""
    if sys.platform == "win32":
        # A Windows program splits its own command line, so only the first word is read here.
        _, program, rest = re.split(r'("[^"]*"|\S+)', command, maxsplit=1)
        path = _find(program.strip('"'))
        return f'"{path}"{rest}' if path else command
    program, *words = shlex.split(command)
    return [*wrapper, _find(program) or program, *words]


def _find(program: str) -> str | None:
    """Look on PATH, and then beside the game's own Python.

    A bare `python` is the game's own, unless an environment is active. On Windows the one on PATH
    may only offer to open the Store, and macOS and Debian have none.
    """
    folders = [*os.get_exec_path(), os.path.dirname(sys.executable)]
    found = shutil.which(program, path=os.pathsep.join(folders))
    is_python = program.lower().removesuffix(".exe") in ("python", "python3")
    return sys.executable if is_python and not (found and _in_environment(found)) else found


def _in_environment(python: str) -> bool:
    """Whether this interpreter belongs to a virtual environment, or to one of conda."""
    folders = Path(python).parents[:2]
    return any((each / sign).exists() for each in folders for sign in ("pyvenv.cfg", "conda-meta"))


if sys.platform == "win32":
    import ctypes

    _kernel = ctypes.WinDLL("kernel32")
    _MAY_JOIN_A_JOB = 0x0101  # the rights PROCESS_SET_QUOTA and PROCESS_TERMINATE

    def _new_job(pid: int) -> int:
        """Put a process in a job, which is a process group on Windows. Its children join too."""
        job: int = _kernel.CreateJobObjectW(None, None)
        process = _kernel.OpenProcess(_MAY_JOIN_A_JOB, False, pid)
        _kernel.AssignProcessToJobObject(job, process)
        _kernel.CloseHandle(process)
        return job
