"""`gomocup`: Master as an engine for a Gomocup manager."""

from argparse import Namespace
from queue import SimpleQueue
from threading import Event, Thread
from time import perf_counter

from game.cli.arguments import VERSION
from game.cli.standard_input import input_lines
from game.gomocup.brain import Brain
from game.rules.notation import BYTE_ORDER_MARK

# Each line with the time that it came, and None after the last.
_Commands = SimpleQueue[tuple[str, float] | None]


def run(options: Namespace) -> int:
    """Answer commands until END or the end of the input, and return the exit status."""
    commands, ended = _Commands(), Event()
    # A thread reads, so that END is seen in the middle of a search.
    Thread(target=_read, args=(commands, ended), daemon=True).start()
    brain = Brain(VERSION, must_stop=ended.is_set)
    for line, arrived in iter(commands.get, None):
        if answer := brain.answer(line, arrived):
            print(answer, flush=True)
    return 0


def _read(commands: _Commands, ended: Event) -> None:
    try:
        for line in input_lines():
            words = line.replace(BYTE_ORDER_MARK, "").split()
            if words and words[0].upper() == "END":
                ended.set()
                return
            if words:
                commands.put((" ".join(words), perf_counter()))
    finally:
        commands.put(None)
