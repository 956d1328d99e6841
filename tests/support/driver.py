"""Drives the real loop a frame at a time with real pygame events, and reads what it draws."""

from contextlib import contextmanager
from unittest.mock import patch

import pygame

from game.cli.arguments import has_play_options, parse, seated
from game.window.app import App
from game.window.drawing.canvas import Canvas

FRAME = 1 / 60


@contextmanager
def opened(*arguments):
    options = parse(arguments)
    with (
        seated(options, vary=True) as setup,
        App(setup if has_play_options(options) else None, options.fullscreen, options.mute) as app,
    ):
        window = Window(app)
        window.resize((app.session.settings.width, app.session.settings.height))
        yield window


class Window:
    def __init__(self, app):
        self.app = app

    @property
    def scene(self):
        return self.app.scenes.scene

    @property
    def caption(self):
        return pygame.display.get_caption()[0]

    @property
    def headline(self):
        return self.caption.removesuffix("Tic-Tac-Toe Arcade").removesuffix(" - ")

    @property
    def cells(self):
        """The marks on the board that is on screen."""
        return self.scene.view.position.cells

    @property
    def progress(self):
        return self.app.session.progress

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        self.app.step(FRAME)

    def wait(self, seconds=0.6):
        for _ in range(round(seconds * 10)):
            self.app.step(0.1)

    def until(self, condition):
        for _ in range(5000):
            if condition():
                return
            self.app.step(0.05)
        raise AssertionError(f"still waiting at {self.caption!r}")

    def reply(self):
        self.until(lambda: "thinking" not in self.caption)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])

    def key(self, *names, mod=0):
        for name in names:
            code = getattr(pygame, f"K_{name}")
            typed = name if len(name) == 1 and not mod else ""
            self.post(pygame.KEYDOWN, key=code, scancode=0, mod=mod, unicode=typed)

    def control(self, name):
        return {control.name: control for control in self.scene.all_controls()}[name]

    def place(self, name, across=0.5):
        x, y = self.app.session.canvas.pixel(self.control(name).area.at(across, 0.5))
        return round(x), round(y)

    def click_at(self, place, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=place, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=place, button=button)

    def hover(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.place(name), rel=(0, 0), buttons=(0, 0, 0))

    def click(self, *names):
        """Click controls, slowly enough that no two make a double click."""
        for name in names:
            before = self.scene
            self.click_at(self.place(name))
            if self.scene is not before or self.scene.hover != name:
                self.wait(0.5)

    def cell(self, move):
        """Where a move, written as people write it, is on screen."""
        return self.place(f"cell {self.scene.view.position.read_move(str(move))}")

    def play(self, moves):
        for move in moves.split():
            self.click_at(self.cell(move))
            self.reply()

    def lines(self):
        """Each line of text on screen, with its place and its size in pixels."""
        found, draw = [], Canvas.letters

        def spy(canvas, line, *style):
            found.append(line)
            draw(canvas, line, *style)

        with patch.object(Canvas, "letters", spy):
            self.app.draw()
        return found

    @property
    def text(self):
        return " ".join(line.text.replace("\xa0", " ") for line in self.lines())

    def picture(self):
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")
