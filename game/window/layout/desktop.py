"""Where things go in a desktop's window, whether it is wide or tall."""

from functools import cached_property
from math import ceil

from game.window.drawing.geometry import CENTRE, LEFT, Area, Point, around
from game.window.drawing.shapes import path
from game.window.layout.places import (
    THUMB,
    BoardPage,
    ChoosePage,
    LessonPage,
    MapPage,
    Mountain,
    Page,
    PuzzleCard,
    ReviewPage,
    StageCard,
    StagePage,
    StepsPage,
    TabbedPage,
    TitleCard,
    TitlePage,
    TreeCard,
    TreePage,
)

_CORNER = 150  # the width that is kept free for the icons at the top right
_NARROWEST_COLUMN, _WIDEST_COLUMN = 180, 280  # on each side of a board
_CLASS_CARD = 1.3  # the height of a game's card on the projector, as a share of its width
_BAR = 104  # the height of the odds bar with its words
_PUZZLE_GAP, _PUZZLE_CAPTION, _WIDEST_PUZZLE = 30, 30, 220

_WIDE_MOUNTAIN = Mountain(
    (
        path(0.14, 0.85, 0.31, 0.835, 0.48, 0.85, 0.65, 0.835, 0.82, 0.82),
        path(0.735, 0.585, 0.575, 0.6, 0.415, 0.605, 0.255, 0.585),
        path(0.415, 0.365, 0.585, 0.355),
        path(0.5, 0.115),
    ),
    path(0.5, 0.03, 0.43, 0.12, 0.39, 0.14, 0.33, 0.26, 0.27, 0.29, 0.2, 0.42, 0.15, 0.45)
    + path(0.1, 0.62, 0.06, 0.68, 0.03, 0.86, 0, 1),
    path(0.5, 0.03, 0.56, 0.09, 0.6, 0.11, 0.68, 0.21, 0.72, 0.33, 0.78, 0.38, 0.83, 0.49)
    + path(0.9, 0.57, 0.95, 0.73, 0.97, 0.9, 1, 1),
    (
        path(0, 0.6, 0.04, 0.5, 0.06, 0.53, 0.115, 0.36, 0.16, 0.444),
        path(0.805, 0.435, 0.84, 0.36, 0.87, 0.42, 0.92, 0.33, 0.96, 0.47, 1, 0.55),
    ),
    (0.885, 0.085),
    0.155,
)
_TALL_MOUNTAIN = Mountain(
    (
        path(0.2, 0.895, 0.49, 0.885, 0.78, 0.87),
        path(0.76, 0.69, 0.5, 0.695, 0.24, 0.68),
        path(0.275, 0.505, 0.5, 0.51, 0.725, 0.495),
        path(0.615, 0.32, 0.385, 0.31),
        path(0.5, 0.115),
    ),
    path(0.5, 0.05, 0.41, 0.11, 0.36, 0.13, 0.27, 0.2, 0.21, 0.3, 0.18, 0.39, 0.12, 0.44)
    + path(0.06, 0.56, 0.04, 0.7, 0.01, 0.8, 0, 1),
    path(0.5, 0.05, 0.58, 0.1, 0.65, 0.17, 0.7, 0.24, 0.79, 0.29, 0.88, 0.39, 0.9, 0.52)
    + path(0.95, 0.62, 0.98, 0.76, 0.99, 0.9, 1, 1),
    (
        path(0, 0.4, 0.04, 0.33, 0.07, 0.35, 0.13, 0.26, 0.195, 0.345),
        path(0.817, 0.32, 0.88, 0.24, 0.92, 0.3, 0.95, 0.28, 1, 0.37),
    ),
    (0.86, 0.06),
    0.215,
)


class Layout:
    """The places of one viewport. Lengths are in layout units, which the canvas scales."""

    # The least and the most that a viewport measures.
    WIDE = (880, 660), (1400, 860)
    TALL = (720, 1040), (800, 1200)
    FOOTER = 68  # the height of the strip for notices
    HAS_KEYBOARD = True
    PUZZLES_A_PAGE = 20
    RUNG_GAP = 16
    CODE_SIZE = 28  # of the words in Step through, which is read from the back of a room

    def __init__(self, viewport: Area) -> None:
        self.viewport = viewport
        self.portrait = viewport.h > viewport.w
        self._roomy = viewport.h >= 760  # a lower window gets tighter spacing

    @classmethod
    def scale(cls, width: float, height: float, portrait: bool) -> float:
        """How many pixels a layout unit takes in a window of this size."""
        (least_width, least_height), _ = cls.TALL if portrait else cls.WIDE
        fitting = min(width / least_width, height / least_height)
        if portrait:
            return fitting
        # A low window gets a tighter layout, which keeps its text larger.
        return max(min(width / least_width, height / 800), min(fitting, 0.85))

    def font(self, size: float) -> float:
        """The size here of text that has this size on a desktop."""
        return size

    def space(self, length: float) -> float:
        """The length here of a margin or a gap that has this length on a desktop."""
        return length

    # What many screens share

    @cached_property
    def page(self) -> Page:
        """A heading, a body and a row of buttons."""
        viewport, roomy = self.viewport, self._roomy
        heading, rest = viewport.inset(20, 0).cut_top(104 if roomy else 74)
        _, rest = rest.cut_bottom(22 if roomy else 12)
        buttons, body = rest.cut_bottom(52 if roomy else 46, 14 if roomy else 8)
        return Page(heading.middle(viewport.w - 2 * _CORNER - 20, 62), body, buttons)

    @cached_property
    def icons(self) -> list[Area]:
        """The icons for help, sound and full screen, as far as there is room."""
        return Area(self.viewport.right - _CORNER + 4, 16, 130, 38).columns(3, 8)

    @cached_property
    def topic_chooser(self) -> Area | None:
        """Where Help and Medals choose a board, if there is no room to show all at once."""
        return None

    def button_label(self, button: Area, label: str) -> tuple[Area, float]:
        """The place and the size of a button's words."""
        room = button.middle(button.w - min(20, button.w / 8), min(button.h - 8, button.h * 0.52))
        return room, 24 if button.h > 54 else 20

    # The title and its menus

    @cached_property
    def title_page(self) -> TitlePage:
        """The logo, the two cards and the tiles under them."""
        viewport, roomy = self.viewport, self._roomy
        if self.portrait:
            whole = viewport.middle(viewport.w - 40, min(viewport.h - 30, 1120))
            logo, rest = whole.cut_top(36)[1].cut_top(110)
            tiles, rest = rest.cut_bottom(140, 14)
            cards, logo = rest.rows(2, 16), logo.middle(viewport.w - 60)
        else:
            whole = viewport.middle(min(1080, viewport.w - 36), 720 if roomy else 636)
            logo, rest = whole.cut_top(180 if roomy else 140, 10 if roomy else 4)
            tiles, rest = rest.cut_bottom(96 if roomy else 80, 24 if roomy else 14)
            cards, logo = rest.columns(2, 20 if roomy else 14), logo.middle(viewport.w - 310)
        arcade, play = map(_title_card, cards)
        body = play.body.middle(play.body.w, min(play.body.h, 184))
        demo, choices = body.cut_left(min(body.h, body.w * 0.36), 14)
        other_games, game = choices.cut_bottom(THUMB + 4, 8)
        rows = tiles.rows(2 if self.portrait else 1, 8)
        return TitlePage(logo, arcade, play, demo.square(), game, other_games, rows)

    def choose_page(self, boards: int) -> ChoosePage:
        """A row of so many boards, the ladder, and under it the seats."""
        body = self.page.body
        tiles, rest = body.middle(min(body.w, 1100)).cut_top(124 if self._roomy else 100, 16)
        switches, rest = rest.cut_bottom(self.page.buttons.h)
        about, ladder = rest.cut_bottom(36, 4)
        return ChoosePage(tiles.columns(boards, 10), ladder, about, [switches], self.page.buttons)

    def rungs(self, ladder: Area, count: int) -> list[Area]:
        """The places of so many faces, which climb from the bottom left and turn after each row."""
        gap = self.RUNG_GAP

        def size_in(columns: int) -> tuple[float, float]:
            rows = ceil(count / columns)
            return (ladder.w + gap) / columns - gap, (ladder.h + gap) / rows - gap

        columns = max(range(2, count + 1), key=lambda columns: max(_rung_fits(*size_in(columns))))
        (w, h), rows = size_in(columns), ceil(count / columns)
        whole = ladder.middle(columns * (min(w, 270) + gap) - gap, rows * (min(h, 150) + gap) - gap)
        return whole.zigzag(rows, columns, gap)[:count]

    def rung(self, card: Area) -> tuple[Area, Area, float]:
        """On a rung, the places of the face and of the words, and how those are aligned."""
        under, beside = _rung_fits(card.w, card.h)
        if beside > under:
            face, words = card.inset(3).cut_left(min(card.h - 6, max(24, 0.6 * (card.w - 54))), 2)
            return face, words.middle(words.w, min(words.h, 46)), LEFT
        words, face = card.inset(2, 0.06 * card.h).cut_bottom(2.3 * self.font(18))
        return face, words, CENTRE

    def settings(self, count: int) -> list[Area]:
        """A row for each of so many settings."""
        return self.page.body.middle(640, 480).rows(count, 14)

    def keyboard(self, keys: int) -> tuple[Area, list[Area]]:
        """The place of what has been typed, and of so many keys under it."""
        body, columns, gap = self.page.body, 7 if self.portrait else 11, self.RUNG_GAP / 2 + 2
        rows, side = ceil(keys / columns), min(76, body.w / columns)
        whole = body.middle(side * columns, min(body.h, side * (rows + 1.2)))
        typed, rest = whole.cut_top(min(side, whole.h - rows * (THUMB + gap) - 2), gap + 2)
        places = [key for row in rest.rows(rows, gap) for key in row.columns(columns, gap)]
        return typed, places[:keys]

    def friend_ways(self, count: int) -> tuple[Area, list[Area], Area]:
        """The choice of a board, a tile for each of so many ways to play, and a line of words."""
        body, gap = self.page.body, self.space(20)
        columns = ceil(count / 3) if self.portrait else 3
        rows = ceil(count / columns)
        whole = body.middle(min(body.w, 840), min(body.h, 140 + rows * 140))
        board, rest = whole.cut_top(self.page.buttons.h, gap)
        words, rest = rest.cut_bottom(36, 2)
        tiles = [tile for row in rest.rows(rows, gap) for tile in row.columns(columns, gap)]
        return board.middle(min(board.w, 520)), tiles[:count], words

    @cached_property
    def invitation(self) -> tuple[Area, Area]:
        """The QR code, and the words that go with it."""
        body = self.page.body
        if self.portrait:
            qr, words = body.middle(body.w, min(body.h, 1.5 * body.w)).rows((3, 2), 10)
            return qr.square(), words
        qr, words = body.middle(min(body.w, 1000), min(body.h, 460)).columns((4, 5), 20)
        return qr.square(), words.middle(words.w, min(words.h, 320))

    def class_page(self, games: int) -> tuple[Area, Area, list[Area]]:
        """The same, with a card for each of so many games, as large as will fit."""
        body, gap = self.page.body, self.space(10)
        if not games:
            return *self.invitation, []
        if self.portrait:
            top, rest = body.cut_top(max(170, 0.27 * body.h), gap)
            qr, words = top.cut_left(min(top.h, 0.38 * top.w), gap)
        else:
            side, rest = body.cut_left(max(200, 0.23 * body.w), 2 * gap)
            qr, words = side.cut_top(min(side.w, side.h - 160), gap)

        def width_in(columns: int) -> float:
            across, down = (rest.w + gap) / columns, (rest.h + gap) / ceil(games / columns)
            return min(300, across - gap, (down - gap) / _CLASS_CARD)

        columns = max(range(1, games + 1), key=width_in)
        width, rows = width_in(columns), ceil(games / columns)
        whole = rest.middle(columns * (width + gap) - gap, rows * (_CLASS_CARD * width + gap) - gap)
        cards = [card for row in whole.rows(rows, gap) for card in row.columns(columns, gap)]
        return qr.square(), words.middle(words.w, min(words.h, 230)), cards[:games]

    @cached_property
    def one_screen_page(self) -> list[Area]:
        """The card of each of two friends, the length of their series, and how that stands."""
        body = self.page.body
        pair, length, score = body.middle(min(body.w, 640), min(body.h, 400)).rows((4, 1.6, 1), 10)
        return [*pair.columns(2, self.space(20)), length.middle(length.w, min(length.h, 60)), score]

    @cached_property
    def game_list(self) -> tuple[Area, list[Area]]:
        """In My games: the choice of board, and as many rows as fit."""
        body = self.page.body
        chooser, rest = body.middle(min(body.w, 760)).cut_top(THUMB + 4, 12)
        return chooser.middle(420), rest.rows(int(rest.h / 96), 8)

    # Screens with a board

    @cached_property
    def board_page(self) -> BoardPage:
        """Everything else goes around as large a board as will fit."""
        return self._around_a_board(under=0)

    @cached_property
    def game_page(self) -> BoardPage:
        """The same, with room under the board for the odds bar."""
        return self._around_a_board(under=_BAR)

    def _around_a_board(self, under: float) -> BoardPage:
        roomy, (name, headline, rest) = self._roomy, self._board_heading
        if self.portrait:
            pair, rest = rest.cut_top(138, 12)
            buttons, rest = rest.cut_bottom(52, 8)
            aside, rest = rest.cut_bottom(62, 6)
            panel, rest = rest.cut_bottom(124, 10)
            board, cards, speech, strip = rest.square(), pair.columns(2, 14), None, panel
        else:
            gap = 22 if roomy else 10
            side = min(rest.h - under, rest.w - 2 * (_NARROWEST_COLUMN + gap))
            width = min(_WIDEST_COLUMN, (rest.w - side) / 2 - gap)
            whole = rest.middle(side + 2 * (width + gap), min(rest.h, side + 140))
            own_card, left = whole.cut_left(width)[0].cut_top(268 if roomy else 236, 12)
            rivals_card, right = whole.cut_right(width)[0].cut_top(own_card.h, 12)
            buttons, aside = left.cut_bottom(168 if roomy else 152, 10)
            panel, speech = right.cut_bottom(270 if roomy else 250, 6)
            board, strip = rest.middle(side, side + under).cut_top(side, 8)
            cards = [own_card, rivals_card]
        return BoardPage(
            name, headline, self.icons, board, cards, aside, speech, panel, strip, buttons
        )

    @cached_property
    def _board_heading(self) -> tuple[Area, Area, Area]:
        """The places of a board's name and of the headline, and all that is below them."""
        viewport, roomy = self.viewport, self._roomy
        top, rest = viewport.inset(20 if roomy else 10, 0).cut_top(80 if roomy else 68)
        rest = rest.cut_bottom(18 if roomy else 12)[1]
        name = Area(rest.x + 2, 16, _CORNER - 10, 38)
        return name, top.middle(viewport.w - 2 * _CORNER - 30, 60), rest

    @cached_property
    def review_page(self) -> ReviewPage:
        """The board and its bar, and beside or under them one wide column."""
        name, headline, rest = self._board_heading
        if self.portrait:
            side = rest.h - _BAR - 428
            left, column = rest.cut_top(side + _BAR, 10)
        else:
            side = min(rest.h - _BAR, 0.5 * rest.w)
            left, column = rest.middle(min(rest.w, side + 630)).cut_left(side, 30)
        board, bar = left.middle(left.w, side + _BAR).cut_top(side, 8)
        pair, column = column.cut_top(56, 10)
        buttons, column = column.cut_bottom(52, 10)
        comment, column = column.cut_top(90 if self.portrait else 124, 14)
        chart, moves = column.cut_top(86 if self.portrait else 0.38 * column.h, 8)
        cards = pair.columns(2, 10)
        page = BoardPage(
            name, headline, self.icons, board.square(), cards, comment, None, bar, bar, buttons
        )
        rows = moves.rows(int((moves.h + 6) / 44), 6)
        return ReviewPage(page, chart, [row.columns(2 * int(row.w / 210), 6) for row in rows])

    def odds_bar(self, area: Area) -> list[Area]:
        """The verdict, the bar itself, and the line under it."""
        return area.middle(area.w, 96).rows((30, 38, 22), 3)

    # The arcade

    def stage_page(self, count: int) -> StagePage:
        """The screen that offers so many stages."""
        viewport, roomy = self.viewport, self._roomy
        top, rest = viewport.middle(min(viewport.w - 40, 1080)).cut_top(84 if roomy else 64)
        route, rest = rest.cut_top(60 if roomy else 52, 16 if roomy else 8)
        foot, body = rest.cut_bottom(20 if roomy else 12)[1].cut_bottom(52, 6 if roomy else 2)
        tip, body = body.cut_bottom(26, 8 if roomy else 2)
        if self.portrait:
            score, body = body.cut_bottom(56, 10)
            cards, buttons = body.middle(body.w, min(body.h, 440 * count)).rows(count, 16), foot
        else:
            row = body.middle(min(body.w, 540 * count), min(body.h, 560))
            cards = row.columns(count, 32 if roomy else 16)
            buttons, score = foot.cut_right(foot.w * 0.58, 10)
        heading = top.middle(viewport.w - 2 * _CORNER - 30, 56)
        route = route.middle(min(route.w, 980))
        points, rest = score.cut_left(128, 8)
        (multiplier, perks), lives = rest.cut_left(80, 8), Area(20, 20, _CORNER - 10, 32)
        return StagePage(heading, route, tip, cards, points, multiplier, lives, perks, buttons)

    def stage_card(self, card: Area, has_note: bool) -> StageCard:
        """The parts of a stage's card. A note, such as a tip, takes the place of the twist."""
        foot, rest = card.inset(22, 12).cut_bottom(34, 4)
        title, rest = rest.cut_top(48 if self.portrait else 52, 4)
        if self.portrait:
            pictures, words = rest.columns((3, 2), 16)
        else:
            words, pictures = rest.cut_bottom(132, 8)
        board, rival = pictures.columns((5, 4), 10)
        face, name, motto = rival.middle(rival.w, min(rival.h, 200)).rows((112, 36, 46), 2)
        goal, rule, pace, twist = words.rows((3, 5, 4, 7) if self.portrait else (28, 36, 22, 44))
        return StageCard(title, board, face, name, motto, goal, rule, pace, twist, foot)

    @cached_property
    def clock_page(self) -> list[Area]:
        """The clock, the edge that its fuse burns along, and what it leaves for bar and aside."""
        page, aside = self.game_page, self.game_page.aside
        clock, aside = aside.cut_left(240, 14) if aside.w > 400 else aside.cut_top(40, 4)
        return [clock, page.board, page.under_board, aside]

    def score_sheet(self, area: Area) -> list[Area]:
        """The heading, the awards and the total of a stage that is cleared."""
        return area.columns(3, 30) if area.wide else area.rows((48, 130, 60), 4)

    @cached_property
    def victory(self) -> list[Area]:
        """The heading, the face, the words, the points and the log."""
        whole = self.viewport.cut_bottom(76)[1]
        return whole.middle(560, min(whole.h - 30, 640)).rows((170, 190, 50, 100, 44), 12)

    @cached_property
    def scores(self) -> tuple[Area, Area]:
        """The summary of a run that has ended, and the top ten."""
        body = self.page.body.inset(0, 6)
        if self.portrait:
            return body.middle(600).cut_top(380, 14)
        return body.middle(min(body.w, 960), min(body.h, 540)).cut_left(360, 20)

    @cached_property
    def run_summary(self) -> list[Area]:
        """In that summary: the points, the stages, a line of words, and the initials or a face."""
        summary, _ = self.scores
        lower, upper = summary.middle(summary.w - 30, 360).cut_bottom(176, 8)
        return [*upper.rows((84, 36, 56)), lower]

    # The puzzles

    @cached_property
    def puzzle_map(self) -> MapPage:
        """The mountain fills the body of the page."""
        heading, body, buttons = self.page
        totals = Area(body.x + 6, body.y - 8, min(230, 0.27 * body.w), 136)
        mountain = _TALL_MOUNTAIN if self.portrait else _WIDE_MOUNTAIN
        return MapPage(heading, buttons, totals, body, mountain, 76 if self._roomy else 62)

    def camp(self, disc: Area, width: float) -> tuple[Area, Area, Area]:
        """A whole camp on the map, and the two lines of words under its disc."""
        whole = disc.middle(width)._replace(y=disc.y - 4, h=disc.h + 56)
        return whole, *whole.cut_bottom(46)[0].cut_top(25)

    def chapter(self, count: int, words_height: float) -> tuple[Area, list[Area]]:
        """The words under the heading, and the places for so many puzzles, as large as will fit."""
        about, area = self.page.body.cut_top(44, 16)
        about, area = about.middle(min(about.w, 900))._replace(y=about.y - 6), area.inset(10, 4)

        def width_in(columns: int) -> float:
            rows = ceil(count / columns)
            across = (area.w - _PUZZLE_GAP * (columns - 1)) / columns
            down = (area.h - _PUZZLE_GAP * (rows - 1)) / rows - _PUZZLE_CAPTION
            return min(_WIDEST_PUZZLE, across, down)

        columns = max(range(count, 0, -1), key=width_in)
        step, rows = width_in(columns) + _PUZZLE_GAP, ceil(count / columns)
        whole = area.middle(
            columns * step - _PUZZLE_GAP, rows * (step + _PUZZLE_CAPTION) - _PUZZLE_GAP
        )
        return about, whole.zigzag(rows, columns, _PUZZLE_GAP)

    def puzzle_card(self, card: Area) -> PuzzleCard:
        """The parts of a puzzle's card."""
        caption, picture = card.cut_bottom(_PUZZLE_CAPTION + 4)
        picture = picture.square(0.84)._replace(y=picture.y + 0.1 * picture.h)
        badge = around((card.right - 6, card.y + 6), 28, 28)
        return PuzzleCard(picture, caption.inset(0, 4), badge, card.at(0.5, 0))

    # The first lesson, the game tree and Step through

    @cached_property
    def lesson_page(self) -> LessonPage:
        """The words stand beside the tree or, in a tall window, under it."""
        body = self.page.body
        if self.portrait:
            panel, rest = body.cut_bottom(170, 24)
            board, words = panel.cut_left(panel.h, 10)
        else:
            panel, rest = body.cut_left(min(320, 0.26 * body.w), 20)
            board, words = panel.cut_top(min(panel.w, 0.5 * panel.h), 10)
        levels, tree = rest.cut_right(110, 6)
        return LessonPage(tree, levels, board, words)

    @cached_property
    def tabbed_page(self) -> TabbedPage:
        """The tabs go beside the heading or, in a tall window, under it."""
        heading, body = Area(22, 12, min(230, self.viewport.w * 0.21), 48), self.page.body
        body = Area(body.x, 70, body.w, body.bottom - 74)
        if self.portrait:
            return TabbedPage(heading._replace(w=230), LEFT, *body.cut_top(THUMB, 12))
        right = self.viewport.w - _CORNER - 10
        width = min(640, right - heading.right - 10)
        return TabbedPage(heading, LEFT, Area(right - width, 13, width, THUMB), body)

    def tree_page(self, moves: int) -> TreePage:
        """The tree of a position with so many moves: generations in rows or, if tall, columns."""
        body = self.tabbed_page.body
        if self.portrait:
            facts, body = body.cut_top(130, 12)
            counts, about = facts.columns((4, 5), 24)
            top, children, grandchildren = body.columns(3, 34)
        else:
            top, children, grandchildren = body.rows(3, body.h * 0.085)
            left, _, right = top.columns((body.w / 2 - 90, 180, body.w / 2 - 90))
            counts = left.middle(left.w, 128).cut_right(min(left.w, 330))[0]
            about = right.middle(right.w, 140)
        title, about = about.cut_top(30, 2)
        return TreePage(self.generation(top, 1)[0], children, grandchildren, title, about, counts)

    def generation(self, area: Area, count: int) -> list[Area]:
        """The places of so many cards in one generation of the tree."""
        if self.portrait:
            height = min(100, (area.h + 6) / count - 6)
            band = area.middle(area.w, min(area.h + 6, count * (height + 22)))
            return [slot.middle(slot.w, height) for slot in band.rows(count)]
        width = min(area.h * 0.74, (area.w + 6) / count - 6)
        band = area.middle(min(area.w + 6, count * (width + 50)))
        return [slot.middle(width, min(slot.h, width + 50)) for slot in band.columns(count)]

    def tree_card(self, card: Area) -> TreeCard:
        """The parts of a card in the tree."""
        inside = card.inset(min(9, card.w * 0.06), 8)
        if self.portrait:
            board, foot = inside.cut_left(inside.h, 8)
            foot = foot.middle(foot.w, 40)
        else:
            foot, board = inside.cut_bottom(38, 2)
        bar, caption = foot.cut_bottom(8, 3)
        star, tag = Area(card.x - 2, card.y - 9, 18, 18), Area(card.right - 30, card.y - 12, 32, 20)
        return TreeCard(board, caption.inset(-2, 0), card.w, bar, star, tag)

    def branch(self, parent: Area, child: Area) -> list[Point]:
        """The points of the line from one card of the tree to another."""
        if self.portrait:
            return [parent.at(1, 0.5), child.at(0, 0.5)]
        return [parent.at(0.5, 1), child.at(0.5, 0)]

    def steps_page(self, lines: int, tree_wanted: bool) -> StepsPage:
        """For a function of so many lines. Where not all fits, the tree shows only if wanted."""
        narration, body = self.tabbed_page.body.cut_bottom(88, 10)
        if self.portrait:
            tree, code = body.cut_bottom(body.h * 0.44, 14)
        else:
            code, tree = body.cut_left(min(body.w * 0.62, max(700, body.w * 0.56)), 14)
        return StepsPage(*code.cut_top(min(code.h - 126, 16 + 35 * lines), 10), tree, narration)


def _rung_fits(w: float, h: float) -> tuple[float, float]:
    """How many times a rung would fit in this size: with its words under its face, and beside."""
    return min(w / 80, h / 72), min(w / 92, h / THUMB)


def _title_card(area: Area) -> TitleCard:
    heading, rest = area.inset(20 if area.w < 480 else 28, 16).cut_top(min(64, area.h / 6), 4)
    buttons, rest = rest.cut_bottom(56, 4)
    record, body = rest.cut_bottom(40, 2)
    return TitleCard(area, heading, body, record, buttons)
