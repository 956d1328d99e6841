"""Grading on every core. Python's threads share one core, so each core gets a worker process.

A worker reads submissions from its input and writes rows to its output. When its input ends, it
stops the student's program and exits. That happens however the grader ends, even if it is killed.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Generator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread

from game.grading.examiner import Method
from game.grading.grade import Row, grade
from game.grading.hand_ins.files import HandIn
from game.grading.rubric import Result

_POLL = 0.1  # seconds; on Windows, Ctrl+C cannot interrupt a wait
_ROOT = str(Path(__file__).resolve().parents[2])
# The current folder is taken off the import path, since a student's `game.py` may be there.
_PROGRAM = "import sys; sys.path[0] = sys.argv[1]; import game.grading.workers as w; w.work()"

_CORES = os.cpu_count() or 1
if sys.platform == "linux":
    _CORES = len(os.sched_getaffinity(0))  # a container may be given only some of them


def grade_all(
    hand_ins: Sequence[HandIn], method: Method, rows: dict[int, Row]
) -> Generator[None, None, None]:
    """Put each row in `rows` under its hand-in's index, and yield often. Close it to stop early."""
    waiting: SimpleQueue[int] = SimpleQueue()
    finished: SimpleQueue[None] = SimpleQueue()
    for index in range(len(hand_ins)):
        waiting.put(index)
    stopping = Event()
    workers: list[subprocess.Popen[bytes]] = []

    def feed(worker: subprocess.Popen[bytes]) -> None:
        """Hand the worker one waiting submission after another, and replace it if it dies."""
        assert worker.stdin and worker.stdout
        with suppress(Empty):
            while not stopping.is_set():
                index = waiting.get_nowait()
                try:
                    pickle.dump((hand_ins[index], method), worker.stdin)
                    worker.stdin.flush()
                    rows[index] = pickle.load(worker.stdout)
                except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                    if stopping.is_set():
                        return
                    result = Result("crashed", error="its grading process ended")
                    rows[index] = Row(hand_ins[index], result)
                    workers.append(worker := _start_worker())
                    assert worker.stdin and worker.stdout
                finished.put(None)

    try:
        for _ in range(min(_CORES, len(hand_ins))):
            workers.append(_start_worker())
            Thread(target=feed, args=(workers[-1],), daemon=True).start()
        left = len(hand_ins)
        while left:
            with suppress(Empty):
                finished.get(timeout=_POLL)
                left -= 1
            yield
    finally:
        stopping.set()
        for worker in workers:
            assert worker.stdin
            with suppress(OSError):
                worker.stdin.close()
        for worker in workers:
            worker.wait()


def _start_worker() -> subprocess.Popen[bytes]:
    # Ctrl+C must reach only the grader. In a student's program it would look like a crash.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        [sys.executable, "-c", _PROGRAM, _ROOT],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        creationflags=flags,
    )


def work() -> None:
    """The main loop of a worker process: read a job, grade it, and write the row."""
    gc.freeze()  # so that the worker exits sooner, since the grader waits for that
    jobs: SimpleQueue[tuple[HandIn, Method] | None] = SimpleQueue()
    input_ended = Event()

    def read_jobs() -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        input_ended.set()
        jobs.put(None)

    def pause() -> None:
        if input_ended.is_set():
            sys.exit()

    Thread(target=read_jobs, daemon=True).start()
    while job := jobs.get():
        row = grade(*job, pause)
        pause()
        pickle.dump(row, sys.stdout.buffer)
        sys.stdout.buffer.flush()
