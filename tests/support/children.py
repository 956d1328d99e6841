"""Checking that a program and its child are both gone."""

import os
import time

# The bot and its child share an open file, which is free again only when both are gone.
WITH_A_CHILD = """
shared = open(__file__)
if os.name == "posix":
    import fcntl
    fcntl.flock(shared, fcntl.LOCK_EX)
subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(300)"], stdin=shared)
"""


def all_gone(script):
    for _ in range(1000):
        try:
            if os.name == "posix":
                import fcntl

                with script.open() as shared:
                    fcntl.flock(shared, fcntl.LOCK_EX | fcntl.LOCK_NB)
            else:
                script.unlink()  # Windows refuses while it is open
            return True
        except (BlockingIOError, PermissionError):
            time.sleep(0.02)
    return False
