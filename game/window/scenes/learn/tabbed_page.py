"""What the game tree and Step through both draw: a small heading, and a message while they wait."""

from game.window.drawing.canvas import Canvas


def draw_small_heading(canvas: Canvas, text: str) -> None:
    """Draw the heading of a page with tabs."""
    page, size = canvas.layout.tabbed_page, canvas.layout.font(40)
    canvas.text(text, page.heading, size, canvas.palette.grid, "neon", page.align)


def draw_wait(canvas: Canvas, text: str) -> None:
    """Draw the body of a page with tabs while it has only these words to show."""
    body = canvas.layout.tabbed_page.body
    canvas.text(text, body.inset(16), canvas.layout.font(24), canvas.palette.quiet)
