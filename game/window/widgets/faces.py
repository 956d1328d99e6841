"""A face for each opponent, in four moods."""

from functools import cache
from typing import Literal

from game.window.drawing.shapes import Shape, Stroke, arc, box, closed, mirrored, path

Mood = Literal["calm", "thinking", "pleased", "worried"]


def _pair(left: Stroke) -> Shape:
    return left, mirrored(left)


_OPEN_EYES = _pair(arc(0.35, 0.52, 0.02))
_SMILE = arc(0.5, 0.58, 0.2, 55, 125)
_FLAT = path(0.38, 0.76, 0.62, 0.76)

# For each: the head, then the eyes and mouth that it wears when calm.
_FACES: dict[str, tuple[Shape, Shape]] = {
    "random": (
        (
            box(0.1, 0.18, 0.9, 0.98, 0.14),
            *_pair(path(0.22, 0.3)),
            *_pair(path(0.22, 0.87)),
            path(0.42, 0.06, 0.5, 0, 0.58, 0.06),
        ),
        (arc(0.35, 0.52, 0.07), arc(0.66, 0.54, 0.02), path(0.38, 0.74, 0.5, 0.79, 0.63, 0.73)),
    ),
    "naive": (
        (arc(0.5, 0.59, 0.4), arc(0.62, 0.19, 0.12, 180, 300), arc(0.42, 0.19, 0.08, 240, 360)),
        (*_OPEN_EYES, _SMILE),
    ),
    "blocker": (
        (
            closed(
                path(0.5, 0.1, 0.9, 0.24, 0.9, 0.6) + arc(0.5, 0.6, 0.4, 5, 175) + path(0.1, 0.24)
            ),
        ),
        (*_OPEN_EYES, path(0.26, 0.41, 0.74, 0.41), _FLAT),
    ),
    "weighted": (
        (closed(path(0.2, 0.3, 0.8, 0.3, 0.97, 0.96, 0.03, 0.96)), arc(0.5, 0.16, 0.13)),
        (*_pair(path(0.29, 0.52, 0.42, 0.52)), *_pair(path(0.36, 0.56)), _FLAT),
    ),
    "odds": (
        (
            closed(path(0.26, 0.3, 0.74, 0.3, 0.95, 0.63, 0.74, 0.96, 0.26, 0.96, 0.05, 0.63)),
            path(0.42, 0.21, 0.58, 0),
            arc(0.37, 0.05, 0.025),
            arc(0.63, 0.16, 0.025),
        ),
        (_OPEN_EYES[0], path(0.58, 0.53, 0.72, 0.51), arc(0.5, 0.58, 0.2, 35, 110)),
    ),
    "perfect": (
        (box(0.04, 0.24, 0.96, 0.96, 0.17), path(0.5, 0.24, 0.5, 0.08), arc(0.5, 0.04, 0.03)),
        (*_pair(path(0.24, 0.47, 0.41, 0.55)), path(0.36, 0.77, 0.65, 0.72)),
    ),
    "planner": (
        (
            path(0.14, 0.3, 0.14, 0.62) + arc(0.5, 0.62, 0.36, 0, 180)[::-1] + path(0.86, 0.3),
            closed(path(0.5, 0.02, 1, 0.19, 0.5, 0.36, 0, 0.19)),
            path(1, 0.19, 1, 0.45),
        ),
        (*_pair(arc(0.35, 0.55, 0.09)), path(0.44, 0.55, 0.56, 0.55), path(0.42, 0.79, 0.58, 0.79)),
    ),
    "master": (
        (
            box(0.1, 0.32, 0.9, 0.98, 0.2),
            path(0.22, 0.32, 0.14, 0.06, 0.35, 0.19, 0.5, 0, 0.65, 0.19, 0.86, 0.06, 0.78, 0.32),
        ),
        (
            *_pair(path(0.26, 0.53, 0.42, 0.56)),
            *_pair(path(0.5, 0.74, 0.37, 0.78, 0.29, 0.76, 0.25, 0.7)),
        ),
    ),
    "human": ((arc(0.5, 0.58, 0.42),), (*_OPEN_EYES, _SMILE)),
    "bot": (
        (box(0.12, 0.26, 0.88, 0.94, 0.06), *_pair(path(0.3, 0.26, 0.2, 0.06))),
        (*_pair(box(0.3, 0.47, 0.4, 0.57, 0.01)), _FLAT),
    ),
}

_EXPRESSIONS: dict[Mood, Shape] = {
    "thinking": (
        arc(0.39, 0.5, 0.02),
        arc(0.67, 0.5, 0.02),
        *(path(x, 0.76) for x in (0.39, 0.5, 0.61)),
    ),
    "pleased": (*_pair(arc(0.35, 0.56, 0.075, 190, 350)), arc(0.5, 0.64, 0.17, 20, 160)),
    "worried": (
        *_pair(arc(0.36, 0.58, 0.015)),
        *_pair(path(0.27, 0.5, 0.41, 0.44)),
        arc(0.5, 0.92, 0.17, 225, 315),
    ),
}


@cache
def face(opponent: str, mood: Mood = "calm") -> Shape:
    """An opponent's face. One that has none of its own wears the bot's."""
    head, calm = _FACES.get(opponent, _FACES["bot"])
    return head + _EXPRESSIONS.get(mood, calm)
