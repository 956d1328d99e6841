"""Starts the game in a fraction of the time, by forking a process that has already imported it.

Most of a short command's time goes on imports, and the tests run hundreds of commands. A fork is
still a real process, which runs `main.py` with its own arguments, streams and exit status. Forks
share one hash seed, so output that depends on the order of a set is caught only by a cold start.

The tests import this file, and the warm process runs it as a script.
"""

import atexit
import gc
import json
import os
import runpy
import signal
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

_IMPORTED = ("game.cli", "game.cli.grade", "game.cli.progress")
_STREAMS = ("stdin", "stdout", "stderr")
# Python or a module may read any other variable as it starts, so a change needs a new process.
_READ_LATE = ("TICTACTOE_HOME", "PYTEST_CURRENT_TEST")


def run(command, typed, environment, timeout):
    """Like `subprocess.run`, for a command that is Python with a script or with `-c`."""
    read_early = {name: value for name, value in environment.items() if name not in _READ_LATE}
    warm = _warm_process(**read_early)
    with TemporaryDirectory() as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in _STREAMS)
        stdin.write_bytes(typed)
        request = [list(map(str, command[1:])), environment, os.getcwd(), folder, timeout]
        print(json.dumps(request), file=warm.stdin, flush=True)
        status = int(warm.stdout.readline())
        if status == -signal.SIGALRM:
            raise subprocess.TimeoutExpired(command, timeout)
        return subprocess.CompletedProcess(
            command, status, stdout.read_bytes(), stderr.read_bytes()
        )


@cache
def _warm_process(**environment):
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        [sys.executable, __file__], stdin=pipe, stdout=pipe, env=environment, text=True
    )
    atexit.register(process.communicate)  # it ends when its input does
    return process


def _await_request():
    """Fork for each request, and report how the fork ended. Only a fork returns from here."""
    with open(0, closefd=False) as requests:  # `sys.stdin` is left unread, for the game
        for line in requests:
            if not (fork := os.fork()):
                return json.loads(line)
            print(os.waitstatus_to_exitcode(os.waitpid(fork, 0)[1]), flush=True)
    sys.exit()


def _become(arguments, environment, working_folder, stream_folder, timeout):
    signal.alarm(timeout)
    os.environ.update(environment)
    os.chdir(working_folder)
    for number, name in enumerate(_STREAMS):
        with open(Path(stream_folder, name), "wb" if number else "rb") as stream:
            os.dup2(stream.fileno(), number)
    if arguments[0] == "-c":
        sys.argv = ["-c", *arguments[2:]]
        exec(arguments[1], {"__name__": "__main__"})
    else:
        sys.argv = arguments
        runpy.run_path(arguments[0], run_name="__main__")


if __name__ == "__main__":
    del sys.path[0]  # the game must not find the tests' modules
    for module in _IMPORTED:
        import_module(module)
    gc.freeze()  # or a fork's first collection would copy all its memory
    _become(*_await_request())
