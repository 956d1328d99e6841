"""A scratch folder for one submission, and the starting of programs that are confined to it."""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.grading.bot import BotError, start
from game.grading.confinement import macos
from game.grading.process import ProcessGroup, Surroundings, command_line, files_named

if sys.platform != "win32":
    from game.grading.confinement.limits import Watchdog, limit_this_process
if sys.platform == "linux":
    from game.grading.confinement import linux

HOSTS = Path(__file__).resolve().parents[1] / "hosts"
# Python leaves no __pycache__ and can print any text. Numpy starts no thread for each core.
_SETTINGS = {
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONIOENCODING": "utf-8:backslashreplace",
    "OPENBLAS_NUM_THREADS": "1",
}


class Sandbox:
    """Use it in a `with` block, which deletes the folder."""

    def __init__(self, confined: bool) -> None:
        self.confined = confined
        self._temporary = tempfile.TemporaryDirectory(prefix="grade-", ignore_cleanup_errors=True)
        self.scratch = Path(self._temporary.name).resolve()
        self.work = self.scratch / "work"  # the copy of the student's files
        self.work.mkdir()
        self.working_folder: Path | None = self.work
        self._watchdog = None
        if confined and sys.platform != "win32":
            self._watchdog = Watchdog(self.scratch)

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._watchdog:
            self._watchdog.stop()
        with suppress(RecursionError):  # folders within folders, a thousand deep
            self._temporary.cleanup()

    @property
    def breach(self) -> str | None:
        """The limit that a program was ended for passing, if one was."""
        return self._watchdog.breach if self._watchdog else None

    def start(self, command: str, console: bool = False) -> ProcessGroup:
        """Start a command, or raise BotError. One runs at a time."""
        if self.breach:
            raise BotError(self.breach, "crashed")
        if not self.confined:
            return start(
                command, console, Surroundings(self.working_folder, os.environ | _SETTINGS)
            )
        group = start(command, console, self._confinement(command))
        if self._watchdog:
            self._watchdog.group = group.leader.pid
        return group

    def _confinement(self, command: str) -> Surroundings:
        readable = [HOSTS, Path(sys.base_prefix, "lib")]
        for file in files_named(command):
            if not file.is_relative_to(self.scratch):
                readable += [*_installation(file), *_installation(file.resolve())]
        environment = _SETTINGS | {
            "PATH": "/usr/local/bin:/usr/bin:/bin",
            "HOME": str(self.scratch),
            "TMPDIR": str(self.scratch),
            "USER": "student",
            "LANG": "C.UTF-8",
            "TERM": "xterm",
        }
        steps: list[Callable[[], None]] = []
        wrapper: list[str] = []
        if sys.platform == "linux":
            steps = [limit_this_process, linux.restriction(readable, self.scratch)]
        elif sys.platform == "darwin":
            steps = [limit_this_process]
            wrapper = macos.wrapper([*readable, Path(sys.base_prefix)], self.scratch)
        else:
            raise BotError("this system cannot confine it", "unreadable", blameless=True)

        def restrict() -> None:
            for step in steps:
                step()

        return Surroundings(self.work, environment, wrapper, restrict)


def _installation(file: Path) -> list[Path]:
    """A file, and if it is a program in a `bin` folder, the runtime that is installed around it."""
    parts = ("bin", "lib", "lib64", "conf", "pyvenv.cfg") if file.parent.name == "bin" else ()
    return [file, *(file.parents[1] / part for part in parts)]


def can_confine() -> bool:
    """Whether a trial shows that Python runs in a sandbox here, and cannot read a file outside."""
    offered = macos.SANDBOX_EXEC.exists()
    if sys.platform == "linux":
        offered = linux.is_available()
    if not offered:
        return False
    with tempfile.NamedTemporaryFile() as outside, Sandbox(confined=True) as sandbox:
        # The name is in the script, since a file that is a word of the command may be read.
        trial = f"try: open({outside.name!r})\nexcept PermissionError: print('confined')"
        try:
            group = sandbox.start(command_line([sys.executable, "-c", trial]))
        except BotError:
            return False
        try:
            return group.output.read().strip() == b"confined"
        finally:
            group.close()
