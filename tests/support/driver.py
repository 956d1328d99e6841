"""Drives the real loop with real pygame events, and reads what it draws.

Drawing takes most of a frame, so a frame is painted only when a test asks for its picture.
"""

from contextlib import contextmanager
from functools import cache, lru_cache
from time import monotonic, sleep
from types import SimpleNamespace
from unittest.mock import patch

import pygame
from old_saves import old_save
from servers import PretendNetwork
from terminal import PATIENCE

from game.cli.arguments import parse, seated
from game.cli.window import start_of
from game.platforms.desktop import painter, sprites
from game.platforms.desktop.loop import Loop
from game.window.boards.move_input import Cell
from game.window.commands import Press
from game.window.drawing.typesetter import Line

FRAME = 1 / 60
_open_font = cache(painter._open_font)  # a font is slow until it has drawn each letter once
_parsed = cache(parse)  # building the parser is a third of the time that opening a window takes
_PICTURES = ("backdrop", "fill", "line", "strokes", "panel", "kept_frame")
# Every window makes many of the same sprites too. The painter only reads or copies them.
_SPRITES = SimpleNamespace(
    **vars(sprites)
    | {
        "backdrop": lru_cache(maxsize=8)(sprites.backdrop),
        "panel": lru_cache(maxsize=300)(sprites.panel),
        "strokes": lru_cache(maxsize=600)(sprites.strokes),
    }
)


@cache
def _text_width(text, face, size):
    return _open_font(face, size).size(text)[0]


def _quit_all_but_the_fonts():
    pygame.mixer.quit()
    pygame.display.quit()


@contextmanager
def opened(*arguments):
    options = _parsed(arguments)
    pygame.register_quit(_open_font.cache_clear)  # some tests do quit, and that spoils every font
    with (
        patch.multiple(painter, sprites=_SPRITES, _open_font=_open_font),
        patch("pygame.quit", _quit_all_but_the_fonts),
        seated(options, vary=True) as setup,
        Loop(start_of(options, setup), options.fullscreen, options.mute) as loop,
    ):
        window = Window(loop)
        settings = window.progress.settings
        window.resize((settings.width or 1280, settings.height or 800))
        yield window


class Page:
    """Stands for the web page around the game."""

    address = "https://school.example/games/"
    asked_for_a_file = has_server = False
    can_share = True
    shared = None

    def share(self, link):
        self.shared = link

    def choose_file(self):
        self.asked_for_a_file = True


class Window:
    def __init__(self, loop):
        self.loop, self.app = loop, loop.app
        self.owes_a_frame = False
        loop.desktop.painter.text_width = _text_width
        self.network = PretendNetwork()
        loop.desktop.network = lambda: self.network

    def go_online(self):
        """Give the game its real network."""
        del self.loop.desktop.network
        return self

    def await_news(self, condition):
        """Like `until`, for what comes from another process or thread."""
        end = monotonic() + PATIENCE
        while not condition():
            assert monotonic() < end, f"still waiting at {self.caption!r}"
            self._update(0.02)
            sleep(0.002)

    @property
    def scene(self):
        return self.app.scenes.scene

    @property
    def caption(self):
        return pygame.display.get_caption()[0]

    @property
    def headline(self):
        return self.caption.partition("Tic-Tac-Toe Arcade")[0].removesuffix(" - ")

    @property
    def cells(self):
        """The marks on the board that is on screen."""
        return self.scene.view.position.cells

    @property
    def progress(self):
        return self.app.session.progress

    def on_a_page(self):
        """Offer the game what a browser offers, and return that page."""
        self.loop.desktop.page, self.loop.desktop.host = Page(), None
        return self.loop.desktop.page

    def given(self, **fields):
        """Save these fields, as a release that wrote version 2 might have. See `old_saves`."""
        store = self.app.session.store
        if {run.started for run in fields.get("runs", ())} & {
            run.started for run in self.progress.runs
        }:
            store.erase()  # or the copy that has come further would stand
        assert store.add_file(old_save(**fields)).faults == []

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        self.loop.take_events()
        self._update(FRAME)
        self._await_search()

    def _update(self, seconds):
        """A frame that is not painted. The game is told that it was, so that it can stand still."""
        self.app.update(seconds)
        self.owes_a_frame |= self.app.needs_drawing
        self.app.needs_drawing = False

    def _await_search(self):
        self.until(lambda: not getattr(self.scene, "searching", False))

    def wait(self, seconds=0.6):
        for _ in range(round(seconds * 10)):
            self._update(0.1)
        self._await_search()

    def until(self, condition):
        for _ in range(20_000):
            if condition():
                return
            self._update(0.05)
        raise AssertionError(f"still waiting at {self.caption!r}")

    def reply(self):
        self.until(lambda: "thinking" not in self.caption)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])

    def key(self, *names, mod=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=getattr(pygame, f"K_{name}"), scancode=0, mod=mod)

    def type(self, text):
        """Type as a keyboard does: each key is followed by its text."""
        for character in text:
            self.post(pygame.KEYDOWN, key=ord(character.lower()), scancode=0, mod=0)
            self.post(pygame.TEXTINPUT, text=character)

    def key_alone(self, name):
        """Press a key, and let no time pass."""
        key = getattr(pygame, f"K_{name}")
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0))
        self.loop.take_events()

    def control(self, name):
        return {control.value: control for control in self.scene.all_controls()}[name]

    def place(self, name, across=0.5):
        x, y = self.app.session.canvas.pixel(self.control(name).area.at(across, 0.5))
        return round(x), round(y)

    def click_at(self, place, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=place, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=place, button=button)

    def tap(self, *names):
        """Touch controls with a finger, as a browser reports it."""
        for name in names:
            if name in [control.value for control in self.scene.hidden_controls()]:
                self.tap("More")
            self.app.handle(Press(self.place(name), touch=True))
            self.wait(0.5)

    def hover(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.place(name), rel=(0, 0), buttons=(0, 0, 0))

    def click(self, *names):
        """Click controls, slowly enough that no two make a double click."""
        for name in names:
            before = self.scene
            if name in [control.value for control in before.hidden_controls()]:
                self.click("More")
            self.click_at(self.place(name))
            if self.scene is not before or self.scene.hover != name:
                self.wait(0.5)

    def cell(self, move):
        """Where a move, written as people write it, is on screen."""
        return self.place(Cell(self.scene.view.position.read_move(str(move))))

    def play(self, moves):
        for move in moves.split():
            self.click_at(self.cell(move))
            self.reply()

    def lines(self):
        """Each line of text on screen, with its place and its size in pixels."""
        found = []

        def note(text, face, size, box, *style):
            found.append(Line(text, size, pygame.Rect(box)))

        # Pictures are slow to make, and the words are placed without them.
        unpainted = dict.fromkeys(_PICTURES, lambda *arguments: None)
        with patch.dict(vars(self.loop.desktop.painter), unpainted, text=note):
            self.app.draw()
        self.owes_a_frame = True
        return found

    @property
    def text(self):
        return " ".join(line.text.replace("\xa0", " ") for line in self.lines())

    def picture(self, part=None):
        self.app.needs_drawing |= self.owes_a_frame
        self.owes_a_frame = False
        self.loop.step(0)
        surface = pygame.display.get_surface()
        return pygame.image.tobytes(surface.subsurface(part or surface.get_rect()), "RGB")
