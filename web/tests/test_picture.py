"""What reaches the screen."""

import io
import json

import pygame
import pytest
from layout_faults import faults
from player import PHONE, SHARP_PHONE
from tour import STOPS

from game.window.drawing.shapes import DOT

PHONES = [(360, 640), (390, 844), (844, 390)]
CANVAS = "document.querySelector('canvas')"
MEASURE = """(lines) => {
    const width = python.globals.get("loop").browser.painter.text_width;
    return JSON.stringify(JSON.parse(lines).map((line) => width(...line)));
}"""


def picture(player):
    return pygame.image.load(io.BytesIO(player.page.screenshot()))


def still(player):
    """Run frames, without waiting between them, until 60 in a row have drawn nothing."""
    player.until(lambda: not player.searching)
    player.page.evaluate(
        """() => {
            const { drawImage } = CanvasRenderingContext2D.prototype;
            let quiet = 0;
            CanvasRenderingContext2D.prototype.drawImage = function (...details) {
                quiet = 0;
                drawImage.apply(this, details);
            };
            for (let frames = 0; quiet++ < 60; frames++) {
                if (frames > 600) throw new Error("it never stops drawing");
                python.runPython("loop.step(0.05)");
            }
            CanvasRenderingContext2D.prototype.drawImage = drawImage;
        }"""
    )


def test_it_looks_like_the_desktop_game(computer, launch):
    link = "opponent=human&moves=1+5+9+2"
    window = launch()
    window.app.open_link(link)
    window.until(lambda: window.scene.match.analysed)
    window.wait(5)
    still(computer.follow(link))
    ours = pygame.image.tobytes(picture(computer), "RGB")
    gaps = [abs(a - b) for a, b in zip(ours, window.picture(), strict=True)]
    assert sum(gaps) / len(gaps) < 3
    assert sum(gap > 24 for gap in gaps) / len(gaps) < 0.02


def test_a_stroke_of_one_point_is_a_dot(computer, launch):
    window, dots = launch(), []
    window.click("Puzzles")
    window.loop.desktop.painter.strokes = lambda shape, boxes, *_: dots.extend(
        boxes if shape == DOT else ()
    )
    window.loop.draw()
    still(computer.press("Puzzles"))
    ours = picture(computer)
    lit = [min(ours.get_at((dot.x, dot.y))[:3]) > 120 for dot in dots]
    assert len(lit) > 100 and sum(lit) > len(lit) / 2  # the camps cover some of the trail


@pytest.mark.parametrize(
    ("link", "control"),
    [("opponent=human&moves=1+5+9+7+3+6", "Cell(move=1)"), ("view=tree", "Step through")],
)
def test_painting_only_what_changed_leaves_nothing_behind_and_nothing_out(
    sharp_phone, link, control
):
    phone = sharp_phone.follow(link).press(control)
    still(phone)
    patched = pygame.image.tobytes(picture(phone), "RGB")
    phone.page.dispatch_event("canvas", "contextrestored")
    still(phone)
    assert patched == pygame.image.tobytes(picture(phone), "RGB")


def test_a_canvas_that_was_wiped_out_of_sight_is_drawn_again(computer):
    still(computer.press("Settings"))
    before = pygame.image.tobytes(picture(computer), "RGB")
    computer.page.evaluate(f"{CANVAS}.getContext('2d').clearRect(0, 0, 2000, 2000)")
    computer.set_hidden(False)
    assert before == pygame.image.tobytes(picture(computer), "RGB")


def test_the_canvas_has_every_dot_and_the_game_keeps_clear_of_notches(sharp_phone):
    phone = sharp_phone.calm()
    tools = phone.page.context.new_cdp_session(phone.page)
    for (width, height), insets in [
        ((390, 844), {"top": 47, "bottom": 34, "left": 0, "right": 0}),
        ((844, 390), {"top": 0, "bottom": 21, "left": 47, "right": 47}),
    ]:
        phone.page.set_viewport_size({"width": width, "height": height})
        tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        left, top = insets["left"], insets["top"]
        clear = [width - left - insets["right"], height - top - insets["bottom"]]
        phone.until(lambda clear=clear: phone.ask("session.canvas.size") == clear)
        dots = phone.page.evaluate(f"[{CANVAS}.width, {CANVAS}.height]")
        assert dots == [3 * width, 3 * height]

        x, y = phone.place("Help")
        phone.press_at(left + x, top + y)
        phone.reach("Help")
        still(phone)
        notch = picture(phone).subsurface((0, 0, 3 * (left or width), 3 * (top or height // 2)))
        colours = pygame.image.tobytes(notch, "RGB")
        assert min(colours) > 0 and max(colours) < 80  # the night sky, and nothing on it
        phone.back()
        phone.reach("Title")
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    phone.page.set_viewport_size(PHONE["viewport"])
    phone.until(lambda: phone.ask("session.canvas.size") == [*PHONE["viewport"].values()])


class Ruler:
    """The width of a line of text, as the painter in a browser gives it."""

    def __init__(self, player):
        self._page, self._widths = player.page, {}

    def learn(self, lines):
        """Measure many lines at once, since a call to the browser costs far more than a line."""
        new = [line for line in lines if line not in self._widths]
        if new:
            widths = self._page.evaluate(MEASURE, json.dumps(new))
            self._widths.update(zip(new, json.loads(widths), strict=True))

    def width(self, text, face, size):
        self.learn([(text, face, size)])
        return self._widths[text, face, size]


@pytest.fixture(scope="module")
def ruler(borrow):
    with borrow(SHARP_PHONE) as phone:
        phone.stop()
        yield Ruler(phone)


@pytest.mark.parametrize("route", STOPS.values(), ids=STOPS)
def test_every_scene_fits_a_phone_with_the_browsers_text(launch, ruler, route):
    window = route(launch)
    window.on_a_page()
    painter, asked = window.loop.desktop.painter, set()
    own_width = painter.text_width

    def rehearse(text, face, size):
        asked.add((text, face, size))
        return own_width(text, face, size)

    for size in PHONES:
        window.resize(size)
        # The desktop's widths are close, so they show most of what the browser will be asked.
        painter.text_width = rehearse
        window.lines()
        ruler.learn(asked)
        window.app.session.canvas._typesetter.set.cache_clear()
        painter.text_width = ruler.width
        assert list(faults(window, size, 14)) == [], size
