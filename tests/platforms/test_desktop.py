"""The window command as a real process."""

import os
import signal
import subprocess
import sys
import time

import pytest
from terminal import PROGRAM, ROOT, Process, run


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_the_console(monkeypatch, tmp_path):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    result = subprocess.run(PROGRAM, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (2, "")
    assert "no display" in result.stderr and "console" in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_it_runs_from_any_folder_and_a_signal_ends_it_quietly(home, tmp_path, name, status):
    home.mkdir()
    (home / "progress.json").write_text("damaged")
    with Process(
        [*PROGRAM, "--first", "O"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (home / "progress.sqlite3").exists() and process.poll() is None:
            time.sleep(0.05)  # until the window has started, and looked at that file
        process.send_signal(getattr(signal, name))
        assert (process.communicate(timeout=60)[0], process.returncode) == (b"", status)


FINALIZER_IN_THE_FIRST_FRAME = """
import signal, sys, pygame
from game.cli import main

class Garbage:
    def __del__(self):
        {}

signal.signal(signal.SIGINT, signal.default_int_handler)
pygame.display.flip = [Garbage()].clear
sys.exit(main())
"""


def window_with_finalizer(statement):
    return [sys.executable, "-c", FINALIZER_IN_THE_FIRST_FRAME.format(statement)]


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_that_lands_in_a_finalizer_ends_it_too(name, status):
    done = run(program=window_with_finalizer(f"signal.raise_signal(signal.{name})"))
    assert (done.returncode, done.stderr) == (status, "")


def test_a_fault_in_a_finalizer_is_reported_and_the_game_goes_on():
    program = window_with_finalizer("pygame.event.post(pygame.event.Event(pygame.QUIT)); 1 / 0")
    done = subprocess.run(program, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0
    assert "ZeroDivisionError" in done.stderr
