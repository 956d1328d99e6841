"""Starting someone else's program, and ending it with all that it started, on any system."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress


class ProcessGroup:
    """A running command, with a pipe for each of its three streams, and whatever it starts."""

    def __init__(self, command: str) -> None:
        """Start it without a shell. Raises OSError, or ValueError if it cannot be read."""
        if not command.strip():
            raise ValueError("the command is empty")
        self.leader = subprocess.Popen(
            _arguments(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,  # on POSIX, this makes it the leader of a new group
        )
        if sys.platform == "win32":
            self._job = _new_job(self.leader.pid)

    def kill(self) -> None:
        """End every process of the group. Call it once."""
        if sys.platform == "win32":
            _kernel.TerminateJobObject(self._job, 1)
            _kernel.CloseHandle(self._job)
        else:
            with suppress(OSError):
                os.killpg(self.leader.pid, signal.SIGKILL)
        self.leader.kill()
        self.leader.wait()


def _arguments(command: str) -> str | list[str]:
    """The command as this system takes it, with its program's full path."""
    if sys.platform == "win32":
        # A Windows program splits its own command line, so only the first word is read here.
        _, program, rest = re.split(r'("[^"]*"|\S+)', command, maxsplit=1)
        path = _find(program.strip('"'))
        return f'"{path}"{rest}' if path else command
    program, *words = shlex.split(command)
    return [_find(program) or program, *words]


def _find(program: str) -> str | None:
    """Look on PATH, and then beside the game's own Python.

    Windows by itself looks beside the base interpreter first, which takes `python` out of its
    virtual environment. macOS and Debian have no `python` on PATH at all.
    """
    folders = [*os.get_exec_path(), os.path.dirname(sys.executable)]
    return shutil.which(program, path=os.pathsep.join(folders))


if sys.platform == "win32":
    import ctypes

    _kernel = ctypes.WinDLL("kernel32")
    _MAY_JOIN_A_JOB = 0x0101  # the rights PROCESS_SET_QUOTA and PROCESS_TERMINATE

    def _new_job(pid: int) -> int:
        """Put a process in a job, which is what Windows has for a group. Its children join too."""
        job: int = _kernel.CreateJobObjectW(None, None)
        process = _kernel.OpenProcess(_MAY_JOIN_A_JOB, False, pid)
        _kernel.AssignProcessToJobObject(job, process)
        _kernel.CloseHandle(process)
        return job
