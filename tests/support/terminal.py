"""Running the game as a real process."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import warm_start


class GameCommand(list):
    """A command that starts the game itself, which `run` may therefore start warm."""


ROOT = Path(__file__).resolve().parents[2]
PROGRAM = GameCommand([sys.executable, str(ROOT / "main.py")])
# For a script that needs only the standard library. Without `site`, Python starts sooner.
BARE_PYTHON = [sys.executable, "-S"]
PATIENCE = 120  # seconds; it only keeps a broken test from hanging

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, locks or sh")


def environment():
    # Unbuffered output would hide a missing flush, and compiling every time is slow.
    unwanted = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {"PYTHONPATH": str(ROOT)}


def command(*words):
    """A bot's command, quoted as this system quotes."""
    return (shlex.join if os.name == "posix" else subprocess.list2cmdline)(list(map(str, words)))


def program_with(module, **constants):
    """The real program with some constants of a module changed, so that a test need not wait."""
    script = f"""
import sys, {module} as module
from game.cli import main
constants = {constants!r}
assert constants.keys() <= vars(module).keys()
vars(module).update(constants)
sys.exit(main())
"""
    return GameCommand([sys.executable, "-c", script])


class Process(subprocess.Popen):
    """A test that fails in its `with` block ends it, where `Popen` would wait for ever."""

    def __exit__(self, failure, *details):
        if failure:
            self.kill()
        super().__exit__(failure, *details)


def start(*arguments, program=PROGRAM):
    pipe = subprocess.PIPE
    return Process([*program, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, env=environment())


# An audit asks about each position 100 times. Twice is enough where that is not what is tested.
ASKING_TWICE = program_with("game.grading.audit", ROUNDS=(1, 2))


def run(*arguments, typed="", program=PROGRAM):
    """Run to the end, which must come without a traceback."""
    words, variables = [*program, *arguments], environment()
    typed = typed if isinstance(typed, bytes) else typed.encode()
    if isinstance(program, GameCommand) and sys.platform == "linux":
        done = warm_start.run(words, typed, variables, PATIENCE)
    else:
        done = subprocess.run(
            words, input=typed, capture_output=True, env=variables, timeout=PATIENCE
        )
    done.stdout, done.stderr = (
        output.decode(errors="replace").replace("\r\n", "\n")
        for output in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def answer(*arguments, program=PROGRAM):
    """The one line that a command prints with --json."""
    (line,) = run(*arguments, "--json", program=program).stdout.splitlines()
    return json.loads(line)


def refusal(*arguments, typed=""):
    """The message of a call that ends with status 2."""
    done = run(*arguments, typed=typed)
    assert done.returncode == 2, done
    assert done.stderr.startswith("error: ")
    return done.stderr


def read_until(process, text):
    lines = []
    while not lines or text not in lines[-1]:
        lines.append(process.stdout.readline().decode())
        assert lines[-1], f"the output ended before {text!r}: {lines}"
    return "".join(lines)


def signal_at_a_prompt(process, number):
    """Send a signal to a program that has just asked for a line, and return its exit status."""
    process.send_signal(number)
    try:
        return process.wait(10)
    except subprocess.TimeoutExpired:
        # Python notices a signal that comes just before a read only when that read returns.
        os.write(process.stdin.fileno(), b"\n")
        return process.wait(PATIENCE)
