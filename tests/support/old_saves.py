"""Progress in the shape of version 2, which is the shortest way to give a test a past."""

import json

from game.arcade.run import Run
from game.storage.fields import fields_of
from game.storage.version_1 import ladder


def old_save(**fields):
    return json.dumps({"version": 2, **fields}, default=fields_of).encode()


def old_game(board="classic", opponent="perfect", moves="", **fields):
    return {"choices": {"board": board, "opponent": opponent}, "moves": moves, **fields}


def old_score(initials, points, stages=1, when=""):
    return {"initials": initials, "points": points, "stages": stages, "when": when}


def ladder_run(*values, **fields):
    """A run over the ten fixed stages of version 1."""
    return Run(*values, **{"route": ladder(), "started": "2026-03-01T12:00:00"} | fields)
