"""Random input through the real loop. MONKEY_EVENTS and MONKEY_SEED set a longer or other run."""

import os
from random import Random

import pygame
from tour import STOPS

from game.platforms.desktop.database import SqliteDatabase
from game.storage.store import Store
from game.window.commands import Press

EVENTS = int(os.environ.get("MONKEY_EVENTS", "4000"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))

KEYS = [
    *"123456789" * 3,
    *"0abcfhmnoprstuvyz",
    *("KP1", "KP5", "KP9", "KP_ENTER", "RETURN", "RETURN", "SPACE", "TAB", "BACKSPACE"),
    *("UP", "DOWN", "LEFT", "RIGHT", "ESCAPE", "F1", "F5", "LSHIFT"),
]
MODIFIERS = [0] * 12 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT]
SIZES = [(1, 1), (1, 500), (500, 1), (37, 23), (390, 844), (844, 390), (640, 480), (700, 690)]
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
        staying = [each for each in controls if each.value not in leaving] or controls
        name = rng.choice(staying if rng.random() < 0.9 else controls).value
        place = window.place(name, rng.random())
        if roll < 0.1:
            window.app.handle(Press(place, touch=True))
        else:
            post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
    elif roll < 0.75:
        key = rng.choice(KEYS)
        code = getattr(pygame, f"K_{key}")
        post(pygame.KEYDOWN, key=code, scancode=0, mod=rng.choice(MODIFIERS))
    elif roll < 0.85:
        post(pygame.MOUSEBUTTONDOWN, pos=anywhere, button=rng.randint(1, 5))
    elif roll < 0.95:
        post(pygame.MOUSEMOTION, pos=anywhere)
    elif roll < 0.98:
        post(pygame.MOUSEWHEEL, x=0, y=rng.choice((-1, 1)))
    elif roll < 0.994:
        post(rng.choice(WINDOW_EVENTS))
    elif roll < 0.995:
        post(pygame.KEYDOWN, key=pygame.K_F11, scancode=0, mod=0)
    else:
        size = rng.choice([*SIZES, (rng.randint(1, 900), rng.randint(1, 900))])
        pygame.display.set_mode(size, pygame.RESIZABLE)
        post(pygame.VIDEORESIZE, size=size)


def check(window, saved):
    """Hold the game on screen to the rules, and to what is on disk."""
    assert not any("not being saved" in each for each in window.app.session.store.notices)
    saved.refresh()
    assert sorted(saved.progress.facts()) == sorted(window.progress.facts())
    if not hasattr(window.scene, "match") or window.scene.match.setup.has_remote_seat:
        return
    match = window.scene.match
    # Written out and read back, every move goes through the rules again.
    replayed = match.setup.board.game(str(match.game), match.game.start.turn)
    assert replayed.position == window.scene.view.position
    assert replayed.upto(len(match.setup.opening.moves)) == match.setup.opening


def run_monkey(window, home, name):
    """Nothing may raise, and the game must stay legal and saved."""
    rng = Random(f"{SEED} {name}")
    window.resize(rng.choice([(640, 480), (360, 640)]))
    if rng.random() < 0.5:
        window.loop.desktop.page, window.loop.desktop.host = None, window.loop.desktop
    posted, states, saved = 0, set(), Store(SqliteDatabase(home))
    while posted < EVENTS / len(STOPS):
        for _ in range(rng.choice((1, 1, 2, 6))):
            poke(window, rng)
            posted += 1
        window.loop.step(rng.choice((0, 0.016, 0.1, 0.6)))
        check(window, saved)
        states.add((window.caption, window.scene.focus, window.scene.hover))
    assert len(states) > 1, "the events reached nothing"
    # Painting only what changed must give the picture that painting it all does.
    window.loop.draw()
    patched = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    window.loop.desktop.painter.repaint_all()
    window.loop.draw()
    assert pygame.image.tobytes(pygame.display.get_surface(), "RGB") == patched
