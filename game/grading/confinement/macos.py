"""Confinement on macOS, by the system's own `sandbox-exec`."""

from collections.abc import Iterable
from pathlib import Path

SANDBOX_EXEC = Path("/usr/bin/sandbox-exec")
_SYSTEM = "/System/Library /bin /usr/bin /usr/lib /usr/share /opt/homebrew/Cellar /usr/local/Cellar"
_PROFILE = """
(version 1)
(deny default)
(import "bsd.sb")
(deny network*)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal (target same-sandbox))
(deny syscall-unix (syscall-number SYS_setsid) (syscall-number SYS_setpgid))
(allow file-read* file-write* file-map-executable (subpath (param "scratch")))
"""


def wrapper(readable: Iterable[Path], scratch: Path) -> list[str]:
    """The words to put before a command. Paths go in as parameters, so that they stay text."""
    words, profile = [str(SANDBOX_EXEC), "-D", f"scratch={scratch}"], _PROFILE
    for number, path in enumerate([*map(Path, _SYSTEM.split()), *readable]):
        words += ["-D", f"path{number}={path.resolve()}"]
        profile += f'(allow file-read* file-map-executable (subpath (param "path{number}")))\n'
    return [*words, "-p", profile]
