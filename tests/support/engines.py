"""A Gomocup engine that takes the first free cell, chatters as real ones do, and can go wrong."""

from children import WITH_A_CHILD
from terminal import BARE_PYTHON, command

_ENGINE = r"""
def say(line):
    sys.stdout.buffer.write(line + b"\r")
    sys.stdout.flush()

log = open(__file__ + ".log", "ab", 0)
say("Engine 1,0 \u4e94\u5b50\u68cb".encode("gbk"))
taken = set()
for line in sys.stdin.buffer:
    log.write(line)
    word, _, rest = line.strip().partition(b" ")
    heard = open(log.name, "rb").read()
    FAULT
    if word in (b"START", b"RECTSTART"):
        say(b"OK - ready")
    elif word == b"PLAY":
        taken.add(rest)
        say(rest)
    elif word == b"TURN" or word[:1].isdigit():
        taken.add(rest or word[:-2])
    elif word == b"END":
        break
    if word in (b"BEGIN", b"TURN", b"DONE"):
        cells = (b"%d,%d" % (x, y) for y in range(5) for x in range(5))
        say(b"MESSAGE 3,3\nDEBUG \xff\n\nSUGGEST " + next(c for c in cells if c not in taken))
"""


def engine(folder, fault="pass"):
    """Its command. `fault` is a line of Python that runs on each command."""
    script = folder / "engine.py"
    script.write_text(f"import os, subprocess, sys{WITH_A_CHILD}{_ENGINE.replace('FAULT', fault)}")
    return command(*BARE_PYTHON, script)


def heard(folder):
    """The lines that it was sent, in all its runs."""
    return (folder / "engine.py.log").read_bytes().decode().split("\r\n")[:-1]
