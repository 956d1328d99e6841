"""The named parts of each screen. A part that a layout has no room for is None."""

from typing import NamedTuple

from game.window.drawing.geometry import Area, Point
from game.window.drawing.shapes import Shape, Stroke

THUMB = 44  # the least width and height of anything that a finger must hit
TIGHT_GAP = 6  # between things that are short of room


class Page(NamedTuple):
    """The frame that most screens share."""

    heading: Area
    body: Area
    buttons: Area


class BoardPage(NamedTuple):
    """A screen that has a board in the middle."""

    name: Area  # of the board
    headline: Area
    icons: list[Area]
    board: Area
    cards: list[Area]
    aside: Area  # on the player's side, for the rules, a hint, a refusal or a clock
    speech: Area | None  # on the rival's side
    panel: Area  # for a few words
    under_board: Area  # for the odds bar or the chart. Where room is short, it is the panel
    buttons: Area
    most_buttons: int = 8  # in one row or block


class ReviewPage(NamedTuple):
    """The review. Its comments go in the board page's aside."""

    around_board: BoardPage
    chart: Area
    moves: list[list[Area]]  # the rows of the list of moves


class TitleCard(NamedTuple):
    """The Arcade card or the Play card of the title screen."""

    whole: Area
    heading: Area
    body: Area
    record: Area
    buttons: Area
    small: bool = False  # then its record stands beside its heading, with no caption


class TitlePage(NamedTuple):
    """The title screen."""

    logo: Area
    arcade: TitleCard
    play: TitleCard
    demo: Area | None
    game: Area  # the one that Play starts
    other_games: Area  # a row of buttons
    tiles: list[Area]  # one row or two


class ChoosePage(NamedTuple):
    """The choice of a game."""

    boards: list[Area]
    ladder: Area
    about: Area  # the chosen opponent
    switches: list[Area]  # one row or two
    buttons: Area


class StagePage(NamedTuple):
    """The arcade's choice of stages."""

    heading: Area
    route: Area
    tip: Area  # where room is short, it is the route's place
    cards: list[Area]
    points: Area
    multiplier: Area
    lives: Area
    perks: Area
    buttons: Area


class StageCard(NamedTuple):
    """The card that offers a stage."""

    title: Area
    board: Area
    face: Area
    name: Area
    motto: Area | None
    goal: Area
    rule: Area | None
    pace: Area
    twist: Area
    foot: Area


class Mountain(NamedTuple):
    """The mountain of the puzzle map. Points are shares of the map's width and height."""

    terraces: tuple[Stroke, ...]  # the camps from the foot up; the trail turns after each terrace
    left: Stroke  # the ridge on one side, from the peak down
    right: Stroke
    far_peaks: Shape
    moon: Point
    camp_width: float
    bends: tuple[float, ...] = (0.135,) * 4  # how far the trail swings out at each turn

    @property
    def camps(self) -> list[Point]:
        """The camps in the order of the climb."""
        return [camp for terrace in self.terraces for camp in terrace]


class MapPage(NamedTuple):
    """The map of the puzzles."""

    heading: Area
    buttons: Area
    totals: Area
    area: Area
    mountain: Mountain
    camp_size: float


class PuzzleCard(NamedTuple):
    """The card of a puzzle in its chapter."""

    picture: Area
    caption: Area
    badge: Area
    tag: Point


class TabbedPage(NamedTuple):
    """The frame of the game tree and of Step through, above the buttons."""

    heading: Area
    align: float  # of the heading, from the left (0) to the right (1)
    tabs: Area
    body: Area


class TreePage(NamedTuple):
    """The game tree."""

    root: Area
    children: Area
    grandchildren: Area
    title: Area
    about: Area
    counts: Area
    counts_in_a_tab: bool = False  # then they are shown in place of the children
    link: Area | None = None  # where Copy link goes, if the row of buttons is full


class TreeCard(NamedTuple):
    """The card of a position in the game tree."""

    board: Area
    caption: Area
    caption_room: float  # how wide its words may be; where they can shrink, more than `caption`
    bar: Area
    star: Area
    tag: Area


class StepsPage(NamedTuple):
    """Step through."""

    source: Area | None
    stack: Area | None
    tree: Area | None
    narration: Area


class LessonPage(NamedTuple):
    """The first lesson on minimax."""

    tree: Area
    levels: Area | None  # beside the tree, to say who chooses at each level
    board: Area  # the one that is being looked at
    words: Area
