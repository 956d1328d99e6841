"""What a submission cannot do. Each aims only at files and sockets that its test has made."""

import os
import socket
import subprocess
import sys

import pytest
from handing_in import CHOOSE, graded, hand_in, needs_confinement, rows_of
from terminal import program_with, run

from game.grading.examiner import Method
from game.grading.grade import grade
from game.grading.hand_ins.roster import one_student

TRYING = """
import os, socket, subprocess, sys
def choose(board, mark):
    try:
        {action}
    except (OSError, KeyError, subprocess.CalledProcessError):
        raise SystemExit("refused")
    raise SystemExit("done")
"""


@needs_confinement
@pytest.mark.parametrize("trusted", [False, True])
def test_it_reaches_nothing_outside_unless_trusted(tmp_path, monkeypatch, trusted):
    marks = str(hand_in(tmp_path, {"marks.csv": "secret"}) / "marks.csv")
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = server.getsockname()
        outside = {
            "read": f"open({marks!r})",
            "write": f"open({marks + '.new'!r}, 'w')",
            "list": f"os.listdir({str(tmp_path)!r})",
            "peek": f"open({str(tmp_path / 'class' / 'read.py')!r})",
            "chmod": f"os.chmod({marks!r}, 0o644)",
            "by_a_child": f"subprocess.run(['cat', {marks!r}], check=True)",
            "environment": "os.environ['TEACHERS_TOKEN']",
            "tcp": f"socket.create_connection({address})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'', {address})",
            "signal": "os.kill(os.getppid(), 0)",
        }
        inside = {
            "own_files": "open('notes.txt', 'w').write(open(__file__).read())",
            "own_child": "subprocess.run([sys.executable, '-c', 'import json'], check=True)",
        }
        files = {
            f"{name}.py": TRYING.format(action=each) for name, each in (outside | inside).items()
        }
        rows = graded(hand_in(tmp_path / "class", files), *["--trust"] * trusted, workers=1)
    done = {
        name.removesuffix(".py") for name, row in rows.items() if "exit('done')" in row["error"]
    }
    assert done == {*inside, *(outside if trusted else ())}
    assert not (tmp_path / "class" / "notes.txt").exists()


@needs_confinement
def test_it_cannot_fill_the_memory_or_the_disk(tmp_path):
    hogs = {
        "MemoryError": "bytearray(3 * 2**30)",
        "File too large": "open('big', 'w').truncate(10**9)",
        "MB of files": "[open(f'f{n}', 'w').truncate(4 * 10**7) for n in range(6)]",
        "5,000 files": "[os.mkdir(f'f{n}') for n in range(5100)]",
        "64 processes": "[os.fork() or select.select([], [], [], 100) for _ in range(70)]",
    }
    source = "import os, select\n" + CHOOSE + "{}\n    select.select([], [], [], 100)"
    files = {f"{number}.py": source.format(hog) for number, hog in enumerate(hogs.values())}
    for cause, row in zip(hogs, rows_of(hand_in(tmp_path, files), workers=2), strict=True):
        assert (row["status"], row["score"]) == ("crashed", 0) and cause in row["error"]


@needs_confinement
def test_the_memory_of_all_its_processes_is_added_up(tmp_path, monkeypatch):
    monkeypatch.setattr("game.grading.confinement.limits.MAX_MEMORY", 100_000_000)
    hog = "os.fork(); os.fork(); kept = b'x' * 40_000_000; select.select([], [], [], 100)"
    hand_in(tmp_path, {"bot.py": "import os, select\n" + CHOOSE + hog})
    row = grade(one_student(str(tmp_path), []), Method("X", 120, 1000), lambda: None)
    assert row.result.status == "crashed" and "of memory" in row.result.error


@needs_confinement
def test_a_child_that_leaves_its_session_is_ended_too(tmp_path):
    sleeper = "[sys.executable, '-c', 'import time; time.sleep(100)']"
    action = f"raise KeyError(subprocess.Popen({sleeper}, start_new_session=True).pid)"
    (row,) = rows_of(hand_in(tmp_path, {"bot.py": "import subprocess, sys\n" + CHOOSE + action}))
    child = row["error"].split()[1]
    state = subprocess.run(["ps", "-o", "stat=", "-p", child], capture_output=True).stdout.strip()
    assert child.isdigit() and state[:1] in (b"", b"Z")


def test_a_system_that_cannot_confine_is_refused(tmp_path):
    without = program_with("game.cli.grade")
    if sys.platform != "win32":
        without[-1] = without[-1].replace("sys.exit", "module.can_confine = bool; sys.exit")
    marker = tmp_path / "ran"
    hand_in(tmp_path, {"bot.py": CHOOSE + f"open({str(marker)!r}, 'w')"})
    done = run("grade", str(tmp_path), program=without)
    assert done.returncode == 2 and "--trust" in done.stderr and not os.path.exists(marker)
