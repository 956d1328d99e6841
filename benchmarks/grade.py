"""Time `grade` on classes of 10 and 100, confined and trusted: python benchmarks/grade.py

It uses every core.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil

ROOT = Path(__file__).resolve().parent.parent
MODELS = [ROOT / "examples" / "class" / name for name in ("cs50_minimax", "rules_of_thumb")]
SAMPLE_EVERY = 0.1  # seconds


def resident_megabytes(processes: list[psutil.Process]) -> float:
    """The memory of those of the processes that are still there."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total / 1e6


def measure(folder: Path, size: int, flags: list[str]) -> tuple[float, float, float]:
    """Seconds, the grader's peak memory, and the peak of it with all that it starts."""
    own = together = 0.0
    with tempfile.TemporaryFile() as rows:
        started = perf_counter()
        grader = psutil.Popen(
            [sys.executable, ROOT / "main.py", "grade", folder, "--csv", *flags],
            stdout=rows,
            stderr=subprocess.DEVNULL,
        )
        while grader.poll() is None:
            with suppress(psutil.Error):
                own = max(own, resident_megabytes([grader]))
                family = [grader, *grader.children(recursive=True)]
                together = max(together, resident_megabytes(family))
                grader.wait(SAMPLE_EVERY)
        seconds = perf_counter() - started
        rows.seek(0)
        assert rows.read().count(b"beaten,") == size, "every submission is graded"
    return seconds, own, together


def main() -> None:
    """Print a line for each size of class and way of running it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1, help="how many runs to take the median of")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 100])
    options = parser.parse_args()
    print("Submissions  Trust  Seconds  Each  Grader MB  All processes MB")
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            for number in range(size):
                shutil.copytree(MODELS[number % len(MODELS)], Path(folder, f"student {number}"))
            for flags in ([], ["--trust"]):
                runs = [measure(Path(folder), size, flags) for _ in range(options.runs)]
                seconds, own, together = map(median, zip(*runs, strict=True))
                trust = "yes" if flags else "no"
                print(
                    f"{size:>11}  {trust:>5}  {seconds:>7.1f}  {seconds / size:>4.2f}"
                    f"  {own:>9.0f}  {together:>16.0f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
