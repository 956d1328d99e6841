"""Making sprites. pygame draws jagged shapes, so each is drawn large and scaled down."""

from itertools import groupby, pairwise, product
from math import ceil

import pygame
from pygame import Surface

from game.window.drawing.geometry import Point, Size
from game.window.drawing.painter import Finish
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import WHITE, Colour, Palette, mix

_MAX_CURVE_BEND = 0.2  # radians; a gentler bend than this is part of a curve, and no corner
_RINGS = 64  # ovals that make up the glow of the backdrop
_LARGE = 250_000  # pixels; a sprite this large looks smooth with less enlargement, which is quicker


def _transparent(size: Size, colour: Colour) -> Surface:
    # The transparent pixels carry the colour too, or scaling would mix black into the edges.
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def _blurred(surface: Surface, size: Size) -> Surface:
    """Shrunk to `size`, with each pixel spread over its neighbours."""
    small = pygame.transform.smoothscale(surface, size)
    result = _transparent(size, _colour_of(surface))
    for dx, dy in product((-1, 0, 1), repeat=2):
        small.set_alpha(20 * (2 - abs(dx)) * (2 - abs(dy)))
        result.blit(small, (dx, dy))
    return result


def _enlarged(surface: Surface, size: Size) -> Surface:
    # smoothscale stretches a picture by one source pixel too much, so it gets a smaller target.
    width, height = (round(size[i] - size[i] / surface.get_size()[i]) for i in (0, 1))
    result = _transparent(size, _colour_of(surface))
    result.blit(
        pygame.transform.smoothscale(surface, (width, height)),
        ((size[0] - width) // 2, (size[1] - height) // 2),
    )
    return result


def _colour_of(surface: Surface) -> Colour:
    corner = surface.get_at((0, 0))
    return corner.r, corner.g, corner.b


def _halo(shape: Surface, reach: float, strength: float) -> Surface:
    """Two blurred copies of a one-colour shape: a close one, and a wide and faint one."""
    width, height = shape.get_size()
    close_size = (max(4, round(width * 3 / reach)), max(4, round(height * 3 / reach)))
    close = _blurred(shape, close_size)
    wide = _enlarged(
        _blurred(close, (max(3, close_size[0] // 3), max(3, close_size[1] // 3))), close_size
    )
    close.set_alpha(150)
    wide.blit(close, (0, 0))
    return _enlarged(_blurred(faded(wide, strength), close_size), (width, height))


def strokes(shape: Shape, size: Size, thickness: float, colour: Colour, finish: Finish) -> Surface:
    """A shape stretched to `size`, with a margin all round for its ends and its halo."""
    reach = 1.5 * thickness + 4 if finish in ("glow", "tube") else 0
    margin = ceil(thickness / 2 + 1)
    full = (size[0] + 2 * margin, size[1] + 2 * margin)
    zoom = 2 if full[0] * full[1] > _LARGE or thickness > 12 else 3 if thickness > 5 else 4
    large = _transparent((full[0] * zoom, full[1] * zoom), colour)
    lines = [
        [
            ((margin + x * size[0]) * zoom - 0.5, (margin + y * size[1]) * zoom - 0.5)
            for x, y in line
        ]
        for line in shape
    ]
    if finish == "solid":
        pygame.draw.polygon(large, colour, lines[0])
    _draw_thick_lines(large, lines, thickness * zoom / 2, colour)
    if finish == "tube":
        _draw_thick_lines(large, lines, thickness * zoom * 0.3, mix(colour, WHITE, 0.35))
        _draw_thick_lines(large, lines, thickness * zoom * 0.17, mix(colour, WHITE, 0.85))
    sprite = pygame.transform.smoothscale(large, full)
    return glowing(sprite, colour, reach, 0.9) if reach else sprite


def _draw_thick_lines(
    surface: Surface, lines: list[list[Point]], radius: float, colour: Colour
) -> None:
    """Thick lines with round ends and corners. Along a curve the pieces share their edges."""
    radius = max(1, round(radius))
    for line in lines:
        # Complex numbers serve as vectors here: multiplying by 1j turns one by a right angle.
        points = [complex(*point) for point, _ in groupby(line)]
        headings = [(end - start) / abs(end - start) for start, end in pairwise(points)]
        # For each point, the way that the pen faces on arriving and on leaving.
        facings = list(zip(headings[:1] + headings, headings + headings[-1:], strict=True))
        for index, point in enumerate(points):
            if (
                0 < index < len(headings)
                and abs(facings[index][0] - facings[index][1]) < _MAX_CURVE_BEND
            ):
                facings[index] = (sum(facings[index]) / 2,) * 2
            else:
                centre = (round(point.real + 0.5), round(point.imag + 0.5))
                pygame.draw.circle(surface, colour, centre, radius)
        for index, (start, end) in enumerate(pairwise(points)):
            first, last = (
                1j * (radius - 0.5) * way for way in (facings[index][1], facings[index + 1][0])
            )
            corners = (start + first, end + last, end - last, start - first)
            pygame.draw.polygon(surface, colour, [(round(c.real), round(c.imag)) for c in corners])


def glowing(shape: Surface, colour: Colour, reach: float, strength: float) -> Surface:
    """The shape with a halo of blurred light around it. `reach` is the radius of the blur."""
    margin = ceil(2.1 * reach)
    tinted = _transparent((shape.get_width() + 2 * margin, shape.get_height() + 2 * margin), colour)
    silhouette = shape.copy()
    silhouette.blit(
        _transparent(shape.get_size(), (0, 0, 0)), (0, 0), special_flags=pygame.BLEND_RGB_MIN
    )
    tinted.blit(silhouette, (margin, margin), special_flags=pygame.BLEND_RGBA_ADD)
    sprite = _halo(tinted, reach, strength)
    sprite.blit(shape, (margin, margin))
    return sprite


def trimmed(sprite: Surface) -> Surface:
    """The sprite without its invisible margin. Opposite sides lose the same, to keep the centre."""
    whole, seen = sprite.get_rect(), sprite.get_bounding_rect(2)
    across, down = min(seen.left, whole.w - seen.right), min(seen.top, whole.h - seen.bottom)
    return sprite.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


def faded(sprite: Surface, opacity: float) -> Surface:
    """A copy of the sprite that is partly see-through."""
    result = Surface(sprite.get_size(), pygame.SRCALPHA)
    result.fill((*WHITE, round(255 * opacity)))
    result.blit(sprite, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def panel(
    size: Size, radius: int, border: float, edge: Colour, fill: Colour | None, reach: int
) -> Surface:
    """A rounded rectangle. Only a tile with its corners is drawn; its middle is then repeated."""
    least = 2 * (radius + 4 * reach) + 3
    tile_size = (min(size[0], least), min(size[1], least))
    zoom = 4
    large = _transparent((tile_size[0] * zoom, tile_size[1] * zoom), edge)
    outline = large.get_rect()
    pygame.draw.rect(large, edge, outline, border_radius=radius * zoom)
    rim = round(border * zoom)
    hollow = outline.inflate(-2 * rim, -2 * rim)
    pygame.draw.rect(large, fill or (*edge, 0), hollow, border_radius=max(0, radius * zoom - rim))
    tile = pygame.transform.smoothscale(large, tile_size)
    if reach:
        tile = glowing(tile, edge, reach, 0.34 if fill else 0.9)
    grown = (size[0] - tile_size[0], size[1] - tile_size[1])
    return _widened(_widened(tile, grown[0], 0), 0, grown[1])


def _widened(tile: Surface, across: int, down: int) -> Surface:
    """Repeat a tile's middle column, or its middle row."""
    if not (across or down):
        return tile
    width, height = tile.get_size()
    x, y = (width // 2, 0) if across else (0, height // 2)
    seam = tile.subsurface((x, y, 1, height) if across else (x, y, width, 1))
    result = Surface((width + across, height + down), pygame.SRCALPHA)
    result.blit(tile, (0, 0), (0, 0, x or width, y or height))
    result.blit(pygame.transform.scale(seam, (across or width, down or height)), (x, y))
    result.blit(tile, (x + across, y + down), (x, y, width, height))
    return result


def backdrop(size: Size, palette: Palette, floor: bool) -> Surface:
    """The night sky, lighter toward its middle."""
    small = Surface((400, 260), depth=32)
    small.fill(palette.night)
    for ring in range(_RINGS):
        light = ring / _RINGS
        oval = pygame.Rect(0, 0, 480 * (1 - light), 380 * (1 - light))
        oval.center = (200, 150)
        pygame.draw.ellipse(small, mix(palette.night, palette.dusk, light**1.25), oval)
    surface = pygame.transform.smoothscale(small, size).convert()
    if floor and palette.halos:
        _draw_floor(surface, palette)
    return surface


def _draw_floor(surface: Surface, palette: Palette) -> None:
    """A grid in perspective, which fades toward the horizon."""
    width, height = surface.get_size()
    horizon, rows = height * 0.64, 11

    def point(column: float, row: int) -> tuple[float, float]:
        nearness = 0.16 + 0.84 * (row / rows) ** 2.2
        x = width / 2 + column * height * 0.26 * nearness
        return x, horizon + (height - horizon) * nearness

    for row in range(rows):
        colour = mix(mix(palette.night, palette.dusk, 0.4), palette.grid, 0.34 * (row / rows) ** 2)
        y = point(0, row)[1]
        surface.fill(colour, (0, y, width, 1))
        for column in range(-24, 25):
            pygame.draw.aaline(surface, colour, point(column, row), point(column, row + 1))
