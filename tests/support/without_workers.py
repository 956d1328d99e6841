"""The real program, except that it grades in its own process, and repeats console games briefly.

Starting a worker takes longer than grading a small class. Tests of the workers use the real ones.
"""

import pickle
import sys

import game.cli.grade
from game.cli import main
from game.grading.console import explore
from game.grading.grade import grade


def sent(message):
    """What arrives when this is sent to a worker, or back."""
    return pickle.loads(pickle.dumps(message))


def grade_all(hand_ins, method, rows):
    for index, hand_in in enumerate(hand_ins):
        rows[index] = sent(grade(sent(hand_in), sent(method), lambda: None))
        yield


if __name__ == "__main__":
    game.cli.grade.grade_all = grade_all
    explore.LOOKING_FOR_CHANCE /= 10
    sys.exit(main())
