"""The window command as a real process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from terminal import Process, run

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_the_console(monkeypatch, tmp_path):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    result = subprocess.run(MAIN, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (2, "")
    assert "no display" in result.stderr and "console" in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_it_runs_from_any_folder_and_a_signal_ends_it_quietly(home, tmp_path, name, status):
    home.mkdir()
    (home / "progress.json").write_text("damaged")
    with Process(
        [*MAIN, "--first", "O"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (home / "progress.damaged-1.json").exists() and process.poll() is None:
            time.sleep(0.05)  # until the window has started, and looked at that file
        process.send_signal(getattr(signal, name))
        assert (process.communicate(timeout=60)[0], process.returncode) == (b"", status)
