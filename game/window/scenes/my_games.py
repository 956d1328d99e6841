"""My games: every game that was begun, the newest first. Each can be opened, copied or deleted."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import Any

from game.boards import BOARDS
from game.coach.review import Review
from game.free_play import delete_game
from game.links import game_link
from game.match import Match
from game.rules.errors import GameError, counted
from game.seats import BOT, FRIEND
from game.storage.facts import read_time
from game.storage.progress import game_of
from game.storage.saved_game import SavedGame, had_help
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.drawing.theme import Colour, Palette
from game.window.help import topics
from game.window.layout.places import THUMB, TIGHT_GAP
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.records import ask_for_record
from game.window.scenes.review import ReviewScene
from game.window.scenes.scene import Scene
from game.window.scenes.sharing import address_of, continue_game, copy
from game.window.session import Session
from game.window.widgets.controls import Control, choice, in_row, turned
from game.window.widgets.thumbnail import draw_thumbnail

_ALL, _OTHER_GRIDS = "All", "Other grids"
_FILTERS = [_ALL, *(board.title for board in BOARDS.values()), _OTHER_GRIDS]


@dataclass(frozen=True)
class Row:
    """The value of a control in the row of a game: "open", "copy" or "delete"."""

    index: int  # on the screen, from 0 at the top
    action: str = "open"


@lru_cache(maxsize=64)
def _replayed(game: SavedGame) -> Match | None:
    """The game to draw; None if it needs a later release."""
    try:
        return game.match()
    except GameError:
        return None


def _title(match: Match) -> str:
    """Such as "Classic against Perfect"."""
    setup = match.setup
    if setup.two_players and setup.opponent != FRIEND:
        return f"{setup.name('X')} against {setup.name('O')}"
    return f"{setup.board.title} against {'a friend' if setup.two_players else setup.opponent.name}"


def _standing(match: Match, helped: bool, palette: Palette) -> tuple[str, Colour]:
    """How the game ended, and the colour of those words."""
    outcome, setup = match.outcome, match.setup
    if outcome is None and setup.has_remote_seat:
        waiting = f"Waiting for {setup.opponent.name}"
        return ("Your move", palette.gold) if match.persons_turn else (waiting, palette.quiet)
    if outcome is None:
        return "Unfinished", palette.gold
    if outcome.winner is None:
        return "Drawn", palette.text
    if setup.two_players:
        return f"{setup.name(outcome.winner)} won", palette.of(outcome.winner)
    won = "Won, with help" if helped else "Won"
    return won if outcome.winner == setup.viewpoint else "Lost", palette.of(outcome.winner)


def _details(game: SavedGame) -> list[str]:
    """Its length, its kind and its time, in two wordings: the longer first."""
    moves = (
        counted(game.plies, "move")
        + (" in the arcade" if game.arcade else "")
        + (" of practice" if game.practice else "")
        + {"link": " by link", "live": ", live", None: ""}[game.online]
    )
    time = read_time(game.when)
    if time is None:
        return [moves, counted(game.plies, "move")]
    when = datetime.fromtimestamp(time // 1_000_000)
    return [
        f"{moves} · {when.day} {when:%B %Y, %H:%M}",
        f"{moves} · {when.day} {when:%b}",
        f"{when.day} {when:%b %Y}",
    ]


class MyGamesScene(Scene):
    """A page of rows. Only the games on screen are replayed, so the list may be of any length."""

    HELP = (topics.MY_GAMES, topics.RECORDS)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.store.refresh()
        self._filter = _ALL
        self._top = 0  # the index in the list of the first row on screen
        self._listed = lru_cache(maxsize=1)(self._list)

    @property
    def headline(self) -> str:
        return "My games"

    def _list(self, chosen: str, changes: int) -> list[dict[str, Any]]:
        """The fields of each game. `changes` is only there to renew the cached list."""
        progress = self.session.progress
        games = [*map(vars, reversed(progress.unfinished_games)), *progress.finished_games]
        title_of = cache(lambda name: BOARDS[name].title if name in BOARDS else _OTHER_GRIDS)
        shown = [
            game
            for game in games
            if not game.get("deleted") and chosen in (_ALL, title_of(game.get("board")))
        ]
        return sorted(shown, key=lambda game: game.get("when", ""))[::-1]

    @property
    def _games(self) -> list[dict[str, Any]]:
        return self._listed(self._filter, self.session.progress.changes)

    def _rows(self) -> list[tuple[SavedGame, Area]]:
        places = self.layout.game_list[1]
        self._top = max(0, min(self._top, len(self._games) - len(places)))
        shown = self._games[self._top : self._top + len(places)]
        return [
            (game_of(each["id"], each), area) for each, area in zip(shown, places, strict=False)
        ]

    def scroll(self, rows: int) -> None:
        self._top += rows

    def _turn_filter(self, step: int) -> None:
        self._filter, self._top = turned(_FILTERS, self._filter, step), 0

    def _open(self, game: SavedGame) -> None:
        if game.result:
            review = Review.of(game.match())
            retry = not game.arcade and BOT.id not in (game.X, game.O)
            self.scenes.push(ReviewScene(self.session, review, retry))
        else:
            continue_game(self.session, game)

    def _copy(self, match: Match) -> None:
        if address := address_of(self.session, game_link(match.setup, match.game)):
            said = copy(self.session, address, "Paste it in a message, and it opens for anyone.")
        else:
            text = Review.of(match).as_text()
            said = copy(self.session, text, "Paste it after analyze, or after --from to open it.")
        show_dialog(self.session, _title(match), said)

    def _ask_to_delete(self, game: SavedGame) -> None:
        text = "Its moves are erased."
        if game.result:
            text += " Its result stays in your record."
        if self.session.progress.is_forfeit(game.origin):
            text += " It stays in your rating as a loss."
        delete = partial(delete_game, self.session.store, game)
        show_dialog(self.session, "Delete this game?", text, ("Delete", delete))

    def controls(self) -> list[Control]:
        chooser, places = self.layout.game_list
        controls = []
        for index, (game, area) in enumerate(self._rows()):
            match, (card, share, delete) = _replayed(game), _parts(area)
            playable = match and (game.moves or game.online)
            # A copy opens with the bar and hints, which a game against a friend must not have.
            may_copy = match and (game.result or not game.online)
            controls += [
                Control(
                    Row(index),
                    partial(self._open, game) if playable else None,
                    area=card,
                    look="card",
                ),
                Control(
                    Row(index, "copy"),
                    partial(self._copy, match) if match and may_copy else None,
                    area=share,
                    look="icon",
                    icon=shapes.COPY,
                ),
                Control(
                    Row(index, "delete"),
                    partial(self._ask_to_delete, game),
                    area=delete,
                    look="icon",
                    icon=shapes.BIN,
                ),
            ]
        page, more = len(places), self._top + len(places) < len(self._games)
        buttons = [
            Control("Newer", partial(self.scroll, -page) if self._top else None),
            Control("Older", partial(self.scroll, page) if more else None),
            Control("Open a record", partial(ask_for_record, self.session), "o", weight=1.3),
            self.exit_button(),
        ]
        board = in_row(chooser, [choice("Board", self._filter, self._turn_filter)], chooser.w)
        return [*controls, *board, *in_row(self.layout.page.buttons, buttons)]

    def paint(self, canvas: Canvas) -> None:
        palette, rows, count = canvas.palette, self._rows(), len(self._games)
        self.paint_heading(canvas, text=f"My games: {count:,}" if count else "")
        if not rows:
            words = "The games that you play are kept here. You can also open someone's record."
            canvas.text(words, self.layout.page.body.inset(20), self.layout.font(24), palette.quiet)
        for index, (game, area) in enumerate(rows):
            self._paint_row(canvas, game, _parts(area)[0], lit=self.hover == Row(index))

    def _paint_row(self, canvas: Canvas, game: SavedGame, area: Area, lit: bool) -> None:
        palette, font, match = canvas.palette, self.layout.font, _replayed(game)
        if match is None:
            canvas.panel(area)
            canvas.text("This game needs a newer version.", area.inset(12), font(18), palette.quiet)
            return
        hue = palette.of_hue(match.setup.board.hue)
        canvas.panel(area, hue if lit else None, lit=lit)
        picture, words = area.inset(8, 6).cut_left(area.h - 12, self.layout.space(18))
        draw_thumbnail(canvas, match.position, picture, match.last_move, hue=hue)
        title, standing, details = words.rows(3)
        wordings = _title(match), _title(match).replace(" against", " ·")
        canvas.text(
            canvas.first_that_fits(title, font(20), *wordings),
            title,
            font(20),
            face="bold",
            align=LEFT,
        )
        helped = had_help(game.origin, game.unaided) and not (game.arcade or game.practice)
        result, colour = _standing(match, helped, palette)
        if self.session.progress.is_forfeit(game.origin):
            result = canvas.first_that_fits(
                standing, font(18), f"{result}, rated as a loss", "Left, as a loss"
            )
        canvas.text(result, standing, font(18), colour, "bold", LEFT)
        said = canvas.first_that_fits(details, font(16), *_details(game))
        canvas.text(said, details, font(16), palette.quiet, align=LEFT)


def _parts(row: Area) -> tuple[Area, Area, Area]:
    """The places of a game's card, and of its two icons."""
    icons, card = row.cut_right(2 * THUMB + TIGHT_GAP, TIGHT_GAP)
    share, delete = icons.middle(icons.w, THUMB).columns(2, TIGHT_GAP)
    return card, share, delete
