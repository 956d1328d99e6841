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

_NOSE = path(0.5, 0.68)
_WHISKERS = (*_pair(path(0.24, 0.69, 0, 0.65)), *_pair(path(0.24, 0.76, 0.03, 0.83)))
_SLANTED_EYES = _pair(path(0.28, 0.5, 0.41, 0.56))
_MUZZLE = (_NOSE, *_pair(arc(0.43, 0.74, 0.07, 0, 150)))

# The levels are animals, from the weakest up.
_ANIMALS: tuple[tuple[Shape, Shape], ...] = (
    (  # Chick
        (arc(0.5, 0.61, 0.38), path(0.5, 0.23, 0.5, 0.04), *_pair(path(0.45, 0.23, 0.35, 0.09))),
        (*_OPEN_EYES, closed(path(0.41, 0.66, 0.59, 0.66, 0.5, 0.8))),
    ),
    (  # Mouse
        (arc(0.5, 0.63, 0.35), *_pair(arc(0.2, 0.28, 0.17, 90, 370)), *_WHISKERS),
        (*_OPEN_EYES, arc(0.5, 0.73, 0.035)),
    ),
    (  # Frog
        (box(0.02, 0.36, 0.98, 0.92, 0.28), *_pair(arc(0.29, 0.29, 0.16, 140, 385))),
        (*_pair(arc(0.29, 0.26, 0.02)), arc(0.5, 0.38, 0.38, 45, 135)),
    ),
    (  # Hare
        (
            arc(0.5, 0.66, 0.33),
            *_pair(path(0.31, 0.39, 0.22, 0.2, 0.26, 0, 0.41, 0.12, 0.45, 0.33)),
        ),
        (
            *_pair(arc(0.37, 0.58, 0.02)),
            _FLAT,
            path(0.44, 0.76, 0.44, 0.86, 0.56, 0.86, 0.56, 0.76),
        ),
    ),
    (  # Pig
        (arc(0.5, 0.58, 0.4), *_pair(path(0.15, 0.38, 0.08, 0.12, 0.36, 0.2))),
        (*_OPEN_EYES, box(0.33, 0.64, 0.67, 0.86, 0.11), *_pair(path(0.44, 0.75))),
    ),
    (  # Koala
        (box(0.19, 0.28, 0.81, 0.94, 0.29), *_pair(arc(0.18, 0.34, 0.18, 85, 345))),
        (*_pair(arc(0.33, 0.55, 0.015)), box(0.44, 0.57, 0.56, 0.8, 0.06)),
    ),
    (  # Cat
        (
            closed(
                path(0.13, 0.1, 0.37, 0.28, 0.63, 0.28, 0.87, 0.1) + arc(0.5, 0.59, 0.38, 0, 180)
            ),
            *_WHISKERS,
        ),
        (*_pair(path(0.35, 0.47, 0.35, 0.56)), *_MUZZLE),
    ),
    (  # Ram
        (
            box(0.25, 0.26, 0.75, 0.97, 0.24),
            *_pair(arc(0.2, 0.43, 0.08, 270, 450) + arc(0.2, 0.31, 0.2, 90, 345)),
        ),
        (*_pair(arc(0.39, 0.55, 0.015)), path(0.43, 0.74, 0.5, 0.81, 0.57, 0.74)),
    ),
    (  # Fox
        _pair(path(0.5, 0.98, 0.02, 0.62, 0.13, 0.43, 0.12, 0.04, 0.38, 0.29, 0.5, 0.29)),
        (*_SLANTED_EYES, arc(0.5, 0.82, 0.03)),
    ),
    (  # Owl
        (closed(path(0.09, 0.1, 0.3, 0.24, 0.7, 0.24, 0.91, 0.1) + arc(0.5, 0.58, 0.41, 0, 180)),),
        (
            *_pair(arc(0.33, 0.51, 0.14)),
            *_pair(arc(0.33, 0.51, 0.015)),
            path(0.43, 0.71, 0.5, 0.84, 0.57, 0.71),
        ),
    ),
    (  # Stag
        (
            *_pair(path(0.5, 0.38, 0.27, 0.38, 0.23, 0.62, 0.38, 0.98, 0.5, 0.98)),
            *_pair(path(0.39, 0.38, 0.28, 0.2, 0.06, 0.08)),
            *_pair(path(0.28, 0.2, 0.33, 0.01)),
            *_pair(path(0.26, 0.44, 0.04, 0.38, 0.24, 0.57)),
        ),
        (*_pair(arc(0.38, 0.57, 0.015)), path(0.45, 0.85, 0.55, 0.85)),
    ),
    (  # Bull
        (
            box(0.19, 0.3, 0.81, 0.96, 0.2),
            *_pair(path(0.2, 0.44, 0.05, 0.34, 0.01, 0.19, 0.1, 0.03, 0.15, 0.21, 0.33, 0.3)),
        ),
        (*_SLANTED_EYES, arc(0.5, 1.1, 0.4, 230, 310), *_pair(path(0.41, 0.83))),
    ),
    (  # Wolf
        _pair(
            path(0.5, 0.99, 0.3, 0.9, 0.06, 0.75, 0.16, 0.66, 0.03, 0.57, 0.18, 0.42)
            + path(0.18, 0.42, 0.2, 0.02, 0.4, 0.26, 0.5, 0.26)
        ),
        (*_SLANTED_EYES, *_pair(path(0.5, 0.74, 0.43, 0.74, 0.39, 0.82, 0.35, 0.72))),
    ),
    (  # Bear
        (arc(0.5, 0.58, 0.41), *_pair(arc(0.2, 0.22, 0.13, 115, 350))),
        (*_pair(arc(0.33, 0.5, 0.02)), arc(0.5, 0.75, 0.14), path(0.47, 0.71, 0.53, 0.71)),
    ),
    (  # Lion
        (
            arc(0.5, 0.6, 0.29),
            closed(tuple(arc(0.5, 0.55, (0.51, 0.41)[n % 2])[3 * n] for n in range(24))),
        ),
        (*_pair(path(0.34, 0.52, 0.43, 0.55)), *_MUZZLE),
    ),
    (  # Tiger
        (
            box(0.06, 0.22, 0.94, 0.97, 0.34),
            *_pair(arc(0.19, 0.21, 0.12, 120, 365)),
            path(0.5, 0.22, 0.5, 0.4),
            *_pair(path(0.39, 0.23, 0.41, 0.34)),
            *_pair(path(0.06, 0.6, 0.19, 0.64)),
            *_pair(path(0.11, 0.78, 0.23, 0.75)),
        ),
        (*_SLANTED_EYES, *_MUZZLE),
    ),
)
_FACES |= {f"level{number}": parts for number, parts in enumerate(_ANIMALS, start=1)}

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
