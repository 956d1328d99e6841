"""The choice of a game: the boards as tiles, and the opponents as a ladder of faces."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from game.boards import BOARDS, Board
from game.ladder.opponent_ratings import opponent_ratings, rating_of
from game.ladder.rival import seat_rival
from game.match import Setup
from game.rules.position import other
from game.seats import FRIEND, RIVAL, YOU, Player
from game.storage.saved_game import Choices
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.drawing.marks import draw_mark
from game.window.drawing.theme import Colour, mix
from game.window.help import topics
from game.window.layout.places import ChoosePage
from game.window.scenes.friends.friend import FriendScene
from game.window.scenes.ladder.rating import RatingScene
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import face
from game.window.widgets.player_cards import draw_face
from game.window.widgets.thumbnail import draw_sample


@dataclass(frozen=True)
class Tile:
    """The value of a board's tile."""

    board: str


@dataclass(frozen=True)
class Rung:
    """The value of a place on the ladder: an opponent's, or the player's own."""

    player: str


def _about(setup: Setup) -> str:
    """A line on the chosen opponent."""
    opponent, levels = setup.opponent, setup.board.all_levels
    name = f"Level {levels.index(opponent) + 1}" if opponent in levels else opponent.name
    if setup.against_rival:
        return f"{opponent.name} is nearest to your rating"
    return FRIEND.motto if setup.two_players else f"{name}: {opponent.motto.lower()}"


def _paint_arrow(canvas: Canvas, start: Point, end: Point, colour: Colour) -> None:
    """Draw the way from one rung to the next, in the gap between them."""
    across = shapes.RIGHT if end[0] > start[0] else shapes.LEFT
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    size, arrow = canvas.layout.space(12), shapes.UP if end[1] < start[1] else across
    canvas.shape(arrow, around(middle, size, size), 2.2, colour)


class ChooseScene(Scene):
    """Each choice is saved at once, so the title screen's Play starts the same game."""

    floor = True
    HELP = (topics.LADDER, *map(topics.rules_of, BOARDS.values()))

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._preferred = self._choices.setup().opponent  # chosen again on any board that has it

    @property
    def headline(self) -> str:
        return "Choose a game"

    @property
    def _choices(self) -> Choices:
        return self.session.progress.choices

    @property
    def _board(self) -> Board:
        return BOARDS[self._choices.board]

    @property
    def _places(self) -> ChoosePage:
        return self.layout.choose_page(len(BOARDS))

    def _choose(self, choices: Choices) -> None:
        self.session.store.adjust(choices=choices)

    def _choose_opponent(self, opponent: Player) -> None:
        self._preferred = opponent
        self._choose(replace(self._choices, opponent=opponent.id))

    def _choose_board(self, board: Board) -> None:
        """If the board lacks the preferred opponent, Rival stands in."""
        offered = self._preferred.id in [each.id for each in board.opponents]
        opponent = self._preferred if offered else RIVAL
        self._choose(replace(self._choices, board=board.name, opponent=opponent.id))

    def _play(self) -> None:
        self.scenes.replace(self.session.scene_for(self._choices.setup()))

    def _ladder(self) -> list[tuple[Player, int | None, Area]]:
        """Each opponent and the player, with their ratings and places, the lowest first."""
        board = self._board
        rungs: list[tuple[Player, int | None]] = [
            (each, rating_of(board.name, each.id)) for each in (*board.computers, *board.levels)
        ]
        if board.name in opponent_ratings():
            rungs.append((YOU, self.session.progress.rating(board.name).points))
        rungs.sort(key=lambda rung: rung[1] or 0)
        places = self.layout.rungs(self._places.ladder, len(rungs))
        return [(*rung, place) for rung, place in zip(rungs, places, strict=True)]

    def _switches(self) -> list[Control]:
        choices = self._choices
        switches = [
            Control(
                "Rival", partial(self._choose_opponent, RIVAL), lit=choices.opponent == RIVAL.id
            ),
            Control("Friend", self.opens(FriendScene), lit=choices.opponent == FRIEND.id),
        ]
        swapped = replace(choices, first=other(choices.first))
        starter = Control("Who starts", partial(self._choose, swapped))
        if choices.opponent == FRIEND.id:
            starter.label = f"{choices.first} starts"
            return [*switches, starter]
        starter.label = "First" if choices.mark == choices.first else "Second"
        change_mark = partial(self._choose, replace(swapped, mark=other(choices.mark)))
        return [*switches, Control("Mark", change_mark, label=f"As {choices.mark}"), starter]

    def controls(self) -> list[Control]:
        places, controls = self._places, []
        for board, place in zip(BOARDS.values(), places.boards, strict=True):
            choose = partial(self._choose_board, board)
            controls.append(Control(Tile(board.name), choose, area=place, look="card"))
        for player, _, place in self._ladder():
            choose = partial(self._choose_opponent, player)
            action = self.opens(RatingScene, self._board) if player == YOU else choose
            controls.append(Control(Rung(player.id), action, area=place, look="card"))
        switches = self._switches()
        rows = [switches] if len(places.switches) == 1 else [switches[:2], switches[2:]]
        for area, row in zip(places.switches, rows, strict=True):
            controls += in_row(area, row)
        buttons = [Control("Play", self._play, lit=True, weight=1.4)]
        if self._board.name in opponent_ratings():
            buttons.append(Control("Rating", self.opens(RatingScene, self._board)))
        return controls + in_row(places.buttons, [*buttons, self.exit_button()])

    def main_control(self, controls: list[Control]) -> Control:
        return next(control for control in controls if control.value == "Play")

    def paint(self, canvas: Canvas) -> None:
        palette, places, ladder = canvas.palette, self._places, self._ladder()
        setup = seat_rival(self._choices.setup(), self.session.progress)
        self.paint_heading(canvas)
        for board, place in zip(BOARDS.values(), places.boards, strict=True):
            self._paint_tile(canvas, board, place)
        for player, rating, place in ladder:
            self._paint_rung(canvas, player, rating, place, chosen=player == setup.opponent)
        trail = palette.gold  # it is lit up to the player's own place
        for (player, _, lower), (_, _, higher) in pairwise(ladder):
            trail = palette.quiet if player == YOU else trail
            _paint_arrow(canvas, lower.centre, higher.centre, trail)
        canvas.text(_about(setup), places.about, self.layout.font(19), palette.quiet)

    def _paint_card(
        self, canvas: Canvas, area: Area, colour: Colour, chosen: bool, hovered: bool
    ) -> None:
        fill = mix(canvas.palette.panel, colour, 0.22 * chosen)
        canvas.panel(
            area,
            colour if chosen else canvas.palette.grid if hovered else None,
            fill,
            chosen,
            self.layout.space(16),
        )

    def _paint_tile(self, canvas: Canvas, board: Board, area: Area) -> None:
        hue, chosen = canvas.palette.of_hue(board.hue), board is self._board
        self._paint_card(canvas, area, hue, chosen, self.hover == Tile(board.name))
        if area.h < 72:
            picture, name = area.inset(3, 6).cut_left(min(area.h - 12, area.w - 80), 2)
        else:
            name, picture = area.inset(8).cut_bottom(24, 4)
        draw_sample(canvas, board, picture.square(0.92))
        ink = canvas.palette.text if chosen else canvas.palette.quiet
        canvas.text(board.title, name, self.layout.font(18), ink, "bold")

    def _paint_rung(
        self, canvas: Canvas, player: Player, rating: int | None, area: Area, chosen: bool
    ) -> None:
        palette, font, own = canvas.palette, self.layout.font, player == YOU
        beaten = self.session.progress.has_beaten(self._board, player)
        edge = palette.gold if own else palette.o
        self._paint_card(canvas, area, edge, chosen, self.hover == Rung(player.id))
        if own:
            canvas.ring(area, edge, self.layout.space(16), lit=False)
        picture, words, align = self.layout.rung(area)
        if own:
            draw_mark(canvas, self._choices.mark, picture.square())
        elif beaten or chosen:
            draw_face(
                canvas, face(player.id), picture.square(0.8), palette.gold if beaten else edge
            )
        else:
            canvas.shape(face(player.id), picture.square(0.8), 1.8, mix(palette.panel, edge, 0.8))
        name, figure = words.rows(2)
        canvas.text(player.name, name, font(18), face="bold", align=align)
        canvas.text(
            "" if rating is None else str(rating),
            figure,
            font(16),
            palette.gold if own else palette.quiet,
            align=align,
        )
        if beaten:
            corner = around((area.right - 11, area.bottom - 12), 11, 11)
            canvas.shape(shapes.TICK, corner, 2.2, palette.gold)
