"""Where things go on a phone, either way up: large targets, small text and little margin."""

from functools import cached_property
from math import ceil

from game.window.drawing.geometry import CENTRE, Area, Point, around
from game.window.drawing.shapes import path
from game.window.drawing.typesetter import SMALLEST_TEXT
from game.window.layout.desktop import Layout
from game.window.layout.places import (
    THUMB,
    TIGHT_GAP,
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

_SHORT_SIDE = 480  # a window with a side shorter than this gets the phone's layout
_MARGIN = 8
_COLUMN = Area(0, 0, 344, 330)  # the least room for all of a board's screen but the board
_PLAY_CARD = 252  # its least height: a heading, the chosen game and two rows of buttons
_STAGE_TERMS = 194  # the width that a stage's terms need beside its board
_PUZZLE_CAPTION = 24
_TRUNK = 12  # the room to the left of a column of the tree, for the line that leads to its cards
_TREE_GAP, _TALLEST_TREE_CARD = 4, 72
_LEAST_CALL_TREE = 220  # the height in which four generations of calls can be read

# A phone needs its whole width for the camps, so the slopes run off its sides.
_TALL_MOUNTAIN = Mountain(
    (
        path(0.167, 0.878, 0.5, 0.878, 0.833, 0.878),
        path(0.833, 0.69, 0.5, 0.69, 0.167, 0.69),
        path(0.167, 0.502, 0.5, 0.502, 0.833, 0.502),
        path(0.667, 0.314, 0.333, 0.314),
        path(0.5, 0.115),
    ),
    path(0.5, 0.045, 0.42, 0.075, 0.38, 0.115, 0.335, 0.15, 0.3, 0.22, 0.16, 0.26, 0.09, 0.325)
    + path(0.02, 0.355, -0.06, 0.46, -0.1, 0.72, -0.2, 1),
    path(0.5, 0.045, 0.58, 0.07, 0.63, 0.125, 0.68, 0.17, 0.74, 0.21, 0.85, 0.255, 0.91, 0.325)
    + path(0.98, 0.36, 1.06, 0.46, 1.1, 0.72, 1.2, 1),
    (
        path(-0.03, 0.32, 0.02, 0.265, 0.05, 0.285, 0.09, 0.25, 0.13, 0.288),
        path(0.875, 0.284, 0.93, 0.225, 0.965, 0.265, 0.985, 0.25, 1.03, 0.3),
    ),
    (0.845, 0.055),
    0.333,
    (0.235, 0.235, 0.235, 0.16),
)
_WIDE_MOUNTAIN = Mountain(
    (
        path(0.11, 0.822, 0.305, 0.822, 0.5, 0.822, 0.695, 0.822, 0.89, 0.822),
        path(0.785, 0.597, 0.595, 0.597, 0.405, 0.597, 0.215, 0.597),
        path(0.405, 0.372, 0.595, 0.372),
        path(0.5, 0.147),
    ),
    path(0.5, 0.06, 0.45, 0.09, 0.41, 0.15, 0.34, 0.2, 0.29, 0.3, 0.22, 0.37, 0.18, 0.46)
    + path(0.11, 0.53, 0.06, 0.66, 0, 0.76, -0.06, 1),
    path(0.5, 0.06, 0.55, 0.1, 0.59, 0.15, 0.68, 0.21, 0.73, 0.32, 0.79, 0.38, 0.83, 0.46)
    + path(0.91, 0.53, 0.96, 0.64, 1.01, 0.74, 1.06, 1),
    (
        path(-0.01, 0.64, 0.02, 0.56, 0.04, 0.59, 0.065, 0.53, 0.09, 0.582),
        path(0.92, 0.552, 0.945, 0.49, 0.965, 0.54, 0.98, 0.51, 1.01, 0.6),
    ),
    (0.9, 0.25),
    0.188,
    (0.17, 0.135, 0.15),
)


def layout_for(width: int, height: int, touch_screen: bool) -> type[Layout]:
    """The layout for a window of so many pixels. A finger needs the phone's at any size."""
    return PhoneLayout if touch_screen or min(width, height) < _SHORT_SIDE else Layout


class PhoneLayout(Layout):
    """The viewport is at least 360 by 640, so `THUMB` units make a target for a thumb."""

    WIDE = (640, 360), (860, _SHORT_SIDE)
    TALL = (360, 640), (_SHORT_SIDE, 860)
    FOOTER = 0
    HAS_KEYBOARD = False
    PUZZLES_A_PAGE = 10
    RUNG_GAP = 3
    CODE_SIZE = 15

    @classmethod
    def scale(cls, width: float, height: float, portrait: bool) -> float:
        (least_width, least_height), _ = cls.TALL if portrait else cls.WIDE
        return min(width / least_width, height / least_height)

    def font(self, size: float) -> float:
        # Headings shrink the most: 52 becomes 30, 20 becomes 16, and 17 becomes 14.
        return max(SMALLEST_TEXT, round(min(0.8 * size, 17 + size / 4)))

    def space(self, length: float) -> float:
        return length / 2

    # What many screens share

    @cached_property
    def page(self) -> Page:
        bar, rest = self.viewport.inset(_MARGIN, TIGHT_GAP).cut_top(THUMB, TIGHT_GAP)
        buttons, body = rest.cut_bottom(THUMB, TIGHT_GAP)
        return Page(bar.inset(THUMB + TIGHT_GAP, 0), body, buttons)

    @cached_property
    def icons(self) -> list[Area]:
        return _flanking(self.page.heading)

    @cached_property
    def topic_chooser(self) -> Area:
        body = self.page.body
        return body.middle(min(body.w, 420)).cut_top(THUMB)[0]

    def button_label(self, button: Area, label: str) -> tuple[Area, float]:
        return button.inset(4, 3), 18 if button.w > 240 or len(label) == 1 else 15

    # The title and its menus

    @cached_property
    def title_page(self) -> TitlePage:
        logo, body, foot = self.page
        rest = body._replace(h=foot.bottom - body.y)
        if self.portrait:
            spare = self.viewport.h - 640
            if spare > 100:  # enough for the logo to have a row of its own
                logo, rest = rest.cut_top(0.45 * spare, 6)
            rows, rest = rest.cut_bottom(112 + 0.06 * spare, 10)
            play, arcade = rest.cut_bottom(_PLAY_CARD + 0.15 * spare, 10)
            tiles = rows.rows(2, TIGHT_GAP)
        else:
            row, rest = rest.cut_bottom(50, TIGHT_GAP)
            (arcade, play), tiles = rest.columns((4, 5), 10), [row]
        card = _title_card(play, 62)
        other_games, game = card.body.cut_bottom(THUMB, TIGHT_GAP)
        return TitlePage(logo, _title_card(arcade, 104), card, None, game, other_games, tiles)

    def choose_page(self, boards: int) -> ChoosePage:
        """Held sideways, all but the ladder stands in a column at the left."""
        _, body, buttons = self.page
        if self.portrait:
            tiles, rest = body.cut_top(2 * THUMB + 4 + 0.06 * (body.h - 528), 8)
            row, rest = rest.cut_bottom(THUMB)
            about, ladder = rest.cut_bottom(26)
            rows, switches = tiles.rows(2, 4), [row]
        else:
            column, rest = body._replace(h=buttons.bottom - body.y).cut_left(228, 8)
            *rows, upper, lower, buttons = column.rows(6, 4)
            switches, (about, ladder) = [upper, lower], rest.cut_bottom(18)
        places = [place for row in rows for place in row.columns(ceil(boards / len(rows)), 4)]
        return ChoosePage(places[:boards], ladder, about, switches, buttons)

    def settings(self, count: int) -> list[Area]:
        body = self.page.body
        if self.portrait:
            return body.middle(body.w, 66 * count).rows(count, 10)
        halves = body.middle(body.w, 232).columns(2, 10)
        return [row for half in halves for row in half.rows(ceil(count / 2), 8)][:count]

    @cached_property
    def game_list(self) -> tuple[Area, list[Area]]:
        rest = self.page.body.cut_top(THUMB, TIGHT_GAP)[1]
        return self.topic_chooser, rest.rows(int((rest.h + TIGHT_GAP) / 76), TIGHT_GAP)

    # Screens with a board

    def _around_a_board(self, under: float) -> BoardPage:
        """One column holds everything. Held sideways, the board stands to its left."""
        column = self.viewport.inset(_MARGIN, TIGHT_GAP)
        if self.portrait:
            room = column.h - _COLUMN.h - TIGHT_GAP
            spare = room - min(column.w, room)
        else:
            board, column = column.cut_left(min(column.h, column.w - _COLUMN.w - 10), 10)
            spare = column.h - _COLUMN.h
        bar, column = column.cut_top(THUMB, TIGHT_GAP)
        pair, column = column.cut_top(46 + min(14, 0.16 * spare), TIGHT_GAP)
        buttons, column = column.cut_bottom(THUMB + min(6, 0.07 * spare), 4)
        height = 122 + min(36, 0.3 * spare)
        if self.portrait:
            aside, column = column.cut_bottom(54 + min(36, 0.25 * spare), 4)
            panel, board = column.cut_bottom(height, TIGHT_GAP)
        else:
            panel, aside = column.cut_top(height, 4)
        name, headline = bar.inset(THUMB + TIGHT_GAP, -2).cut_top(18)
        icons, cards = _flanking(headline), pair.columns(2, TIGHT_GAP)
        return BoardPage(
            name, headline, icons, board.square(), cards, aside, None, panel, panel, buttons, 5
        )

    @cached_property
    def review_page(self) -> ReviewPage:
        """It has no room for the cards, and its list of moves is one row."""
        page = self.board_page
        top = page.icons[0].bottom + TIGHT_GAP
        column = page.buttons._replace(y=top, h=page.buttons.y - TIGHT_GAP - top)
        board = page.board
        if self.portrait:
            board, column = column.cut_top(min(column.w, column.h - 258), 4)
        bar, column = column.cut_top(min(96, column.h - 176), 2)
        moves, column = column.cut_bottom(THUMB, 4)
        chart, comment = column.cut_bottom(max(THUMB, 0.36 * column.h), 6)
        page = page._replace(board=board.square(), cards=[], aside=comment, under_board=bar)
        return ReviewPage(page, chart, [moves.columns(int(moves.w / 84), 4)])

    def odds_bar(self, area: Area) -> list[Area]:
        height = min(area.h, 92)
        return area.middle(area.w, height).rows((22, height - 46, 18), 3)

    # The arcade

    def stage_page(self, count: int) -> StagePage:
        heading, body, buttons = self.page
        if self.portrait:
            route, body = body.cut_top(32, TIGHT_GAP)
            score, body = body.cut_bottom(38, TIGHT_GAP)
            cards = body.middle(body.w, min(body.h, 300 * count)).rows(count, 8)
        else:
            status, body = body.cut_top(38, 2)
            score, route = status.inset(4, 1).cut_left(336, 8)
            cards = body.middle(min(body.w, 440 * count)).columns(count, 8)
        points, multiplier, lives, perks = score.columns((70, 70, 70, 114), 4)
        heading, lives = heading.middle(heading.w, 28), lives.middle(lives.w, 16)
        tip = route.middle(route.w, 38)
        return StagePage(heading, route, tip, cards, points, multiplier, lives, perks, buttons)

    def stage_card(self, card: Area, has_note: bool) -> StageCard:
        """A note needs the room of the rule too. It comes only once the stage has been played."""
        foot, rest = card.inset(12, 6).cut_bottom(22)
        top, rest = rest.cut_top(30, 2)
        rival, title = top.cut_right(118)
        face, name = rival.cut_right(32, 6)
        twist, middle = rest.cut_bottom(54 if has_note else 38, 2)
        board, words = middle.cut_left(min(middle.h, middle.w - _STAGE_TERMS), 10)
        goal, rest = words.middle(words.w, min(words.h, 48 if has_note else 98)).cut_top(22)
        pace, rule = rest.cut_bottom(20)
        shown_rule = None if has_note else rule
        return StageCard(title, board, face, name, None, goal, shown_rule, pace, twist, foot)

    @cached_property
    def clock_page(self) -> list[Area]:
        page = self.board_page
        clock, panel = page.panel.cut_top(24, 2)
        return [clock, page.board.inset(4), panel, page.aside]

    def score_sheet(self, area: Area) -> list[Area]:
        left, awards = area.columns((2, 3), 16)
        heading, total = left.rows(2)
        return [heading.middle(heading.w, 33), awards, total]

    @cached_property
    def victory(self) -> list[Area]:
        body = self.page.body
        if self.portrait:
            return body.middle(body.w, 480).rows((110, 160, 56, 76, 32), 12)
        face, words = body.middle(600).cut_left(180, 20)
        heading, *rest = words.rows((96, 34, 66, 30), 6)
        return [heading, face, *rest]

    @cached_property
    def scores(self) -> tuple[Area, Area]:
        body = self.page.body
        return body.cut_top(260, 6) if self.portrait else body.cut_left(body.w * 0.44, 8)

    @cached_property
    def run_summary(self) -> list[Area]:
        summary, _ = self.scores
        lower, upper = summary.middle(summary.w - 20, 240).cut_bottom(140, 2)
        return [*upper.rows((40, 22, 36)), lower]

    # The puzzles

    @cached_property
    def puzzle_map(self) -> MapPage:
        """Held sideways, the mountain needs all the height, so the rest stands in its sky."""
        heading, body, buttons = self.page
        totals = Area(body.x + 2, body.y, 108, 116)
        if self.portrait:
            return MapPage(heading, buttons, totals, body, _TALL_MOUNTAIN, body.h * 0.088)
        area, buttons = self.viewport.inset(_MARGIN, 0), heading.cut_right(heading.w * 0.3)[0]
        return MapPage(
            heading._replace(w=120), buttons, totals, area, _WIDE_MOUNTAIN, area.h * 0.11
        )

    def camp(self, disc: Area, width: float) -> tuple[Area, Area, Area]:
        whole = disc.middle(width)._replace(h=disc.h + 39)
        return whole, *whole.cut_bottom(35)[0].cut_top(17.5)

    def chapter(self, count: int, words_height: float) -> tuple[Area, list[Area]]:
        """The places are those of a full page. They fill the width, which the captions need."""
        about, area = self.page.body.cut_top(words_height, 14)
        area, columns = area.inset(2), 3 if self.portrait else 5
        rows = ceil(self.PUZZLES_A_PAGE / columns)
        height = min(area.h, rows * (area.w / columns + _PUZZLE_CAPTION))
        return about, area.middle(area.w, height).zigzag(rows, columns, 14)

    def puzzle_card(self, card: Area) -> PuzzleCard:
        caption, picture = card.cut_bottom(_PUZZLE_CAPTION)
        picture, caption = picture.cut_top(5)[1].inset(5, 0).square(), caption.cut_bottom(3)[1]
        badge = around((card.right - 6, card.y + 6), 20, 20)
        return PuzzleCard(picture, caption, badge, (card.centre[0], card.y - 4))

    # The first lesson, the game tree and Step through

    @cached_property
    def lesson_page(self) -> LessonPage:
        body = self.page.body
        if self.portrait:
            panel, tree = body.cut_bottom(132, 12)
            board, words = panel.cut_left(96, 6)
        else:
            panel, tree = body.cut_left(max(196, 0.28 * body.w), 6)
            board, words = panel.cut_top(0.32 * panel.h, 4)
        return LessonPage(tree, None, board, words)

    @cached_property
    def tabbed_page(self) -> TabbedPage:
        heading, body, _ = self.page
        if self.portrait:
            tabs, body = body.cut_top(THUMB, TIGHT_GAP)
        else:
            heading, tabs = heading.cut_left(heading.w * 0.26, TIGHT_GAP)
        return TabbedPage(heading.middle(heading.w, 36), CENTRE, tabs, body)

    def tree_page(self, moves: int) -> TreePage:
        body = self.tabbed_page.body
        if not self.portrait:
            top, rest = body.cut_top(max(56, 0.23 * body.h), 0.055 * body.h)
            side = (top.w - 90 - top.h) / 2 - 14
            title, root, about = top.columns((side, 90 + top.h, side), 14)
            children, grandchildren = rest.rows(2, 0.055 * body.h)
            return TreePage(root, children, grandchildren, title, about, rest, True)
        # The top card heads the column of its children, and the words head the shorter column.
        height = max(THUMB, min(_TALLEST_TREE_CARD, (body.h + _TREE_GAP) / (moves + 1) - _TREE_GAP))
        left, right = body.columns(2, 8)
        root, children = left.cut_top(height, _TREE_GAP)
        words, grandchildren = right.cut_top(2 * height + _TREE_GAP, _TREE_GAP)
        children, grandchildren = children.cut_left(_TRUNK)[1], grandchildren.cut_left(_TRUNK)[1]
        title, about = words.cut_left(4)[1].cut_top(20, 1)
        counts, link = body.cut_top(_TALLEST_TREE_CARD, 8)[1], self.icons[1]._replace(w=56)
        return TreePage(root, children, grandchildren, title, about, counts, True, link)

    def generation(self, area: Area, count: int) -> list[Area]:
        if self.portrait:
            height = min(area.h, count * (_TALLEST_TREE_CARD + _TREE_GAP) - _TREE_GAP)
            return area.cut_top(height)[0].rows(count, _TREE_GAP)
        width = min(area.w, count * (max(96, area.h) + _TREE_GAP) - _TREE_GAP)
        return area.middle(width).columns(count, _TREE_GAP)

    def tree_card(self, card: Area) -> TreeCard:
        inside = card.inset(6, 4)
        if card.w > 1.6 * card.h:
            board, foot = inside.cut_left(min(inside.h, inside.w - 86), 6)
            foot = foot.middle(foot.w, 28)
        else:
            foot, board = inside.cut_bottom(2)[1].cut_bottom(26, 1)
        bar, caption = foot.cut_bottom(5, 2)
        star, tag = Area(card.x - 5, card.y - 4, 13, 13), Area(card.right - 28, card.y - 3, 28, 18)
        return TreeCard(board, caption.inset(-2, 0), caption.w + 4, bar, star, tag)

    def branch(self, parent: Area, child: Area) -> list[Point]:
        """There is no room for a fan, so the branches leave a trunk, as in a list of folders."""
        start, end = super().branch(parent, child)
        if not self.portrait:
            trunk = child.y - 7
            return [start, (start[0], trunk), (end[0], trunk), end]
        trunk = child.x - _TRUNK / 2 - 1
        if parent.right > trunk:
            start = (trunk, parent.bottom - 4)
        return [start, (trunk, start[1]), (trunk, end[1]), end]

    def steps_page(self, lines: int, tree_wanted: bool) -> StepsPage:
        """The tree takes the stack's place if that is high enough, or else the source's."""
        body = self.tabbed_page.body
        if self.portrait:
            narration, body = body.cut_bottom(max(86, body.h * 0.15), TIGHT_GAP)
            height = 20 * (lines + 1) + 12  # one line may be broken in two
            source, stack = body.cut_top(min(height, body.h * 0.67), TIGHT_GAP)
        else:
            source, side = body.cut_left(max(body.w * 0.55, body.w - 330), TIGHT_GAP)
            narration, stack = side.cut_bottom(side.h * 0.5, TIGHT_GAP)
        if not tree_wanted:
            return StepsPage(source, stack, None, narration)
        if stack.h >= _LEAST_CALL_TREE:
            return StepsPage(source, None, stack, narration)
        if self.portrait:
            source, stack = body.cut_top(body.h * 0.68, TIGHT_GAP)
        return StepsPage(None, stack, source, narration)


def _flanking(heading: Area) -> list[Area]:
    """The places of two icons, to the right and to the left of a heading."""
    bar = heading.inset(-THUMB - TIGHT_GAP, 0)._replace(y=TIGHT_GAP, h=THUMB)
    return [bar.cut_right(THUMB)[0], bar.cut_left(THUMB)[0]]


def _title_card(area: Area, heading_width: float) -> TitleCard:
    top, rest = area.inset(10, 8).cut_top(32, 4)
    buttons, body = rest.cut_bottom(THUMB, TIGHT_GAP)
    heading, record = top.inset(4, 0).cut_left(heading_width, 4)
    return TitleCard(area, heading, body, record, buttons, small=True)
