"""The engines' weights, which `tools/fit_five.py` and `tools/fit_ultimate.py` write."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from game.assets import ASSETS


def weights_file(name: str) -> Path:
    """The file of "five" or of "ultimate"."""
    return ASSETS / "weights" / f"{name}.json"


@cache
def fitted_weights(name: str) -> dict[str, Any]:
    """The weights of the engine's "evaluation", and those of its "forecast"."""
    weights: dict[str, Any] = json.loads(weights_file(name).read_bytes())
    return weights
