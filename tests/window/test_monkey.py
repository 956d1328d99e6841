"""Random input through the real loop. MONKEY_EVENTS and MONKEY_SEED set a longer or other run."""

import os
from random import Random

import pygame
from tour import STOPS, tour

from game.storage.format import decode
from game.window.scenes.game_scene import GameScene

EVENTS = int(os.environ.get("MONKEY_EVENTS", "4000"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))

KEYS = [
    *"123456789" * 3,
    *"0abcfhmnoprstuvyz",
    *("KP1", "KP5", "KP9", "KP_ENTER", "RETURN", "RETURN", "SPACE", "TAB", "BACKSPACE"),
    *("UP", "DOWN", "LEFT", "RIGHT", "ESCAPE", "F1", "F5", "LSHIFT"),
]
MODIFIERS = [0] * 12 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT]
SIZES = [(1, 1), (1, 500), (500, 1), (37, 23), (320, 240), (640, 480), (480, 640), (700, 690)]
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWLEAVE,
    pygame.WINDOWEXPOSED,
]


def poke(window, rng):
    """Post one event."""

    def post(kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    width, height = pygame.display.get_surface().get_size()
    anywhere = (rng.randint(-5, width + 5), rng.randint(-5, height + 5))
    roll = rng.random()
    if roll < 0.4:
        controls = window.scene.controls()
        leaving = ("Menu", "Back", "Close", "Full screen")
        staying = [each for each in controls if each.name not in leaving] or controls
        name = rng.choice(staying if rng.random() < 0.9 else controls).name
        post(pygame.MOUSEBUTTONDOWN, pos=window.place(name, rng.random()), button=1)
    elif roll < 0.75:
        key = rng.choice(KEYS)
        typed = rng.choice([key if len(key) == 1 else "", "ß", ""])
        post(
            pygame.KEYDOWN,
            key=getattr(pygame, f"K_{key}"),
            mod=rng.choice(MODIFIERS),
            unicode=typed,
        )
    elif roll < 0.85:
        post(pygame.MOUSEBUTTONDOWN, pos=anywhere, button=rng.randint(1, 5))
    elif roll < 0.95:
        post(pygame.MOUSEMOTION, pos=anywhere)
    elif roll < 0.98:
        post(pygame.MOUSEWHEEL, x=0, y=rng.choice((-1, 1)))
    elif roll < 0.994:
        post(rng.choice(WINDOW_EVENTS))
    elif roll < 0.995:
        post(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
    else:
        size = rng.choice([*SIZES, (rng.randint(1, 900), rng.randint(1, 900))])
        pygame.display.set_mode(size, pygame.RESIZABLE)
        post(pygame.VIDEORESIZE, size=size)


def check(window):
    assert window.app.session.store.notices == []
    if isinstance(scene := window.scene, GameScene):
        # `position` replays the game through the rules, which refuse an illegal move.
        assert scene.match.game.position == scene.match.position == scene.view.position


def test_nothing_raises_and_the_game_stays_legal(launch, home):
    rng, posted, seen = Random(SEED), 0, set()
    for _, window in tour(launch, home):
        window.resize((640, 480))
        goal = posted + EVENTS / len(STOPS)
        while posted < goal:
            seen.add(type(window.scene))
            for _ in range(rng.choice((1, 1, 2, 6))):
                poke(window, rng)
                posted += 1
            window.app.step(rng.choice((0, 0.016, 0.1, 0.6)))
            check(window)
        # Painting only what changed must give the picture that painting it all does.
        window.app.draw()
        patched = window.picture()
        window.app.session.canvas.picture.forget()
        window.app.draw()
        assert window.picture() == patched
        if (home / "progress.json").exists():
            decode((home / "progress.json").read_bytes())
    assert posted >= EVENTS
    assert len(seen) == 15  # every scene
