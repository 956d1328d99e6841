"""The title screen: the arcade, a free game, and what the player has achieved."""

from dataclasses import replace
from datetime import date
from functools import partial
from math import inf

from game.arcade.daily import streak
from game.arcade.run import STAGES, Run
from game.arcade.runs import current_run, latest_state, ordinary_run
from game.boards import BOARDS, Board, Hue
from game.free_play import MEDALS, medals_won
from game.ladder.opponent_ratings import rating_of
from game.ladder.rival import seat_rival
from game.match import Setup
from game.rules.errors import counted
from game.seats import FRIEND, RIVAL
from game.storage.saved_game import Choices, SavedGame
from game.window.boards.demo import Demo
from game.window.boards.grid_view import Notes
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import CENTRE, LEFT, RIGHT, Area
from game.window.drawing.theme import Colour, mix
from game.window.help import topics
from game.window.help.topics import Topic
from game.window.layout.places import TitleCard
from game.window.scenes.friends.friend import FriendScene
from game.window.scenes.ladder.choose import ChooseScene
from game.window.scenes.learn.first_lesson import FirstLessonScene
from game.window.scenes.menus.medals import MedalsScene
from game.window.scenes.menus.settings import SettingsScene
from game.window.scenes.my_games import MyGamesScene
from game.window.scenes.puzzles.puzzle_map import PuzzleMapScene
from game.window.scenes.scene import Scene
from game.window.scenes.sharing import continue_game
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import face
from game.window.widgets.player_cards import draw_face

_REFRESH_EVERY = 1.0  # seconds between looks at what other windows have saved
_GAMES_OFFERED = 5  # by Continue; the rest are in My games
_RIVALS = ("level1", "level3", "level9", "master")  # the faces on the Arcade card


class TitleScene(Scene):
    """The bottom of the stack of scenes."""

    floor = True
    HELP = (topics.PLAY, topics.RUN, topics.PUZZLES, topics.LEARN)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._demo = Demo(self._choices.setup().board)
        self._continue_index = 0  # the index of the saved game that Continue opens
        self._since_refresh = 0.0

    @property
    def headline(self) -> str:
        return ""

    def help_topics(self) -> list[Topic]:
        return [topics.rules_of(BOARDS[self._choices.board]), *self.HELP]

    @property
    def _choices(self) -> Choices:
        return self.session.progress.choices

    def _play(self, choices: Choices) -> None:
        self.scenes.push(self.session.scene_for(choices.setup()))

    def _arcade(self) -> None:
        self.scenes.push(self.session.scene_for(current_run(self.session.store)))

    def _daily(self) -> None:
        self.scenes.push(self.session.scene_for(date.today()))

    def _continue_buttons(self) -> list[Control]:
        """A button for one saved game or earlier run, and an arrow to the others."""
        progress, today = self.session.progress, date.today().isoformat()
        latest = progress.unfinished_games[:_GAMES_OFFERED]
        offers = [self._offer_game(game, board) for game in latest if (board := game.known_board)]
        offers += [
            self._offer_run(run)
            for run in progress.runs
            if run is not ordinary_run(progress.runs) and run.started != today
        ]
        controls = [offers[self._continue_index % len(offers)]] if offers else []
        if len(offers) > 1:
            controls.append(
                Control(
                    "Earlier game", self._offer_next, look="icon", icon=shapes.RIGHT, weight=0.3
                )
            )
        return controls

    def _offer_game(self, saved: SavedGame, board: Board) -> Control:
        kind = {"link": "by link", "live": "live", None: "practice" if saved.practice else "game"}
        detail = f"{board.title} {kind[saved.online]}"
        return Control(
            "Continue game",
            partial(continue_game, self.session, saved),
            label="Continue",
            detail=detail,
        )

    def _offer_run(self, run: Run) -> Control:
        def resume() -> None:
            self.scenes.push(self.session.scene_for(latest_state(self.session.store, run)))

        detail = f"Run of {run.started}" if run.daily else f"Run, {run.score:,} points"
        return Control("Continue game", resume, label="Continue", detail=detail)

    def _offer_next(self) -> None:
        self._continue_index += 1

    def suspend(self) -> None:
        self._continue_index = 0

    def _other_games(self) -> list[Control]:
        """The board's strongest opponent is one click away or, if that is chosen, Rival is."""
        choices = self._choices
        strongest = BOARDS[choices.board].opponent()
        instead = RIVAL if choices.opponent == strongest.id else strongest
        play = partial(self._play, replace(choices, opponent=instead.id))
        return [
            Control("Choose", self.opens(ChooseScene)),
            Control("Friend", self.opens(FriendScene)),
            Control("Play another", play, label=f"Play {instead.name}", weight=1.4),
        ]

    def _tiles(self) -> list[Control]:
        progress, puzzles, today = self.session.progress, self.session.puzzles, date.today()
        days = streak(progress, today)
        daily = f"{counted(days, 'day')} running" if days else "New each day"
        if any(run.started == today.isoformat() for run in progress.runs):
            daily = "Under way"
        return [
            Control("Daily run", self._daily, detail=daily),
            Control(
                "Puzzles", self.opens(PuzzleMapScene), detail=f"{puzzles.solved} of {puzzles.total}"
            ),
            Control("My games", self.opens(MyGamesScene), detail="Review, open"),
            Control("Learn", self.opens(FirstLessonScene), detail="How it thinks"),
            Control(
                "Medals", self.opens(MedalsScene), detail=f"{medals_won(progress)} of {len(MEDALS)}"
            ),
            Control("Settings", self.opens(SettingsScene), detail="Sound and look"),
        ]

    def controls(self) -> list[Control]:
        places = self.layout.title_page
        running = ordinary_run(self.session.progress.runs)
        arcade = Control("Arcade", self._arcade, label="START A RUN")
        if running:
            arcade.label = "SEE HOW IT ENDED" if running.over else "CONTINUE RUN"
        arcade.tint = self.session.canvas.palette.gold
        saved = self._continue_buttons()
        play = Control("Play", partial(self._play, self._choices), lit=True)
        play.label = "NEW GAME" if saved else "START A GAME"
        tiles = self._tiles()
        rows = [tiles] if len(places.tiles) == 1 else [tiles[:3], tiles[3:]]
        for area, some in zip(places.tiles, rows, strict=True):
            in_row(area, some, inf)
        return [
            *in_row(places.arcade.buttons, [arcade], inf),
            Control("Chosen game", self.opens(ChooseScene), area=places.game, look="card"),
            *in_row(places.other_games, self._other_games(), inf),
            *in_row(places.play.buttons, [play, *saved], inf),
            *tiles,
        ]

    def update(self, dt: float) -> bool:
        before = self.session.progress.changes
        self._since_refresh += dt
        if self._since_refresh >= _REFRESH_EVERY:
            self._since_refresh = 0
            self.session.store.refresh()
        if not self.layout.title_page.demo:
            return self.session.progress.changes != before
        if self._demo.board.name != self._choices.board:
            self._demo = Demo(self._choices.setup().board)
        if not self.session.settings.reduced_motion:
            self._demo.update(dt)
        return (
            self._demo.view.update(self.session.motion(dt))
            or self.session.progress.changes != before
        )

    def paint(self, canvas: Canvas) -> None:
        palette, places = canvas.palette, self.layout.title_page
        size = min(places.logo.h * 0.8, places.logo.w / 5.9)
        columns = places.logo.middle(size * 5.9).columns((1.72, 2.06, 2.12))
        for word, colour, place in zip(
            ("TIC", "TAC", "TOE"), (palette.x, palette.grid, palette.o), columns, strict=True
        ):
            canvas.text(word, place, size, colour, "neon")
        for name, card, colour in (
            ("ARCADE", places.arcade, palette.gold),
            ("PLAY", places.play, palette.x),
        ):
            canvas.panel(card.whole, colour, lit=True)
            size, align = (27, LEFT) if card.small else (54, CENTRE)
            canvas.text(name, card.heading, size, colour, "neon", align)
        self._paint_arcade(canvas, places.arcade)
        self._paint_play(canvas, places.play)
        if places.demo:
            self._demo.view.draw(canvas, places.demo, Notes())

    def _paint_arcade(self, canvas: Canvas, card: TitleCard) -> None:
        palette, progress = canvas.palette, self.session.progress
        pitch = "Ten stages, three lives, and Master at the top."
        if run := ordinary_run(progress.runs):
            place = "Your run is over" if run.over else f"Stage {run.stage + 1} of {STAGES}"
            pitch = f"{place}, with {run.score:,} points."
        size, height = (14, canvas.height_of(pitch, card.body.w, 14)) if card.small else (20, 44)
        words, faces = card.body.cut_top(height, 4)
        canvas.text(pitch, words, size, palette.quiet)
        hues: tuple[Hue, ...] = ("violet", "red", "green", "orange")
        for name, hue, place_of_face in zip(_RIVALS, hues, faces.columns(len(hues)), strict=True):
            draw_face(
                canvas,
                face(name),
                place_of_face.square(0.8 if card.small else 0.7),
                palette.of_hue(hue),
            )
        best = progress.scores[0] if progress.scores else None
        figure = f"{best.points:,} · {best.initials}" if best else "None yet"
        if card.small:
            figure = f"Best {best.points:,}" if best else ""
        _paint_record(canvas, card, "Best run", figure, palette.gold)

    def _paint_play(self, canvas: Canvas, card: TitleCard) -> None:
        setup = seat_rival(self._choices.setup(), self.session.progress)
        self._paint_chosen_game(canvas, setup, self.layout.title_page.game)
        record = self.session.progress.record(setup)
        if setup.two_players:
            counts = f"X {record.wins:,} · drawn {record.draws:,} · O {record.losses:,}"
        else:
            helped = self.session.progress.helped_wins(setup.board, setup.opponent)
            won = f"{record.wins:,} ({helped:,} helped)" if helped else f"{record.wins:,}"
            counts = f"Won {won} · drawn {record.draws:,} · lost {record.losses:,}"
        rating = self.session.progress.summary.ratings.get(setup.board.name)
        own = f"Your rating: {rating.points}" if rating else "Not yet rated"
        if setup.two_players:
            own = "Games so far"
        elif setup.against_rival:  # the level changes, so the record against one would say little
            games = counted(rating.games, "rated game") if rating else "No rated games"
            own, counts = games, own
        _paint_record(canvas, card, own, counts, canvas.palette.x)

    def _paint_chosen_game(self, canvas: Canvas, setup: Setup, area: Area) -> None:
        palette, font, opponent = canvas.palette, self.layout.font, setup.opponent
        hovered, first = self.hover == "Chosen game", setup.opening.start.turn
        canvas.panel(area, palette.grid if hovered else None, palette.night, hovered)
        picture, words = area.inset(10, 6).cut_left(min(area.h - 12, 0.26 * area.w), 10)
        draw_face(canvas, face(opponent.id), picture.square(0.82), palette.of(setup.sides[1]))
        if setup.two_players:
            named = opponent != FRIEND
            about = f"{setup.name('X')} and {setup.name('O')}" if named else "At this screen"
            opponent, seat = FRIEND, f"{first} starts"
        else:
            rating = rating_of(setup.board.name, opponent.id)
            about = f"Your rival · {rating}" if setup.against_rival else f"Rated {rating}"
            about = about if rating else "Not rated"
            seat = f"{setup.viewpoint}, {'first' if first == setup.viewpoint else 'second'}"
        name, line, board = words.middle(words.w, min(words.h, 92)).rows((4, 3, 3))
        canvas.text(opponent.name, name, font(28), face="bold", align=LEFT)
        canvas.text(about, line, font(18), palette.quiet, align=LEFT)
        hue = mix(palette.of_hue(setup.board.hue), palette.text, 0.3)
        canvas.text(f"{setup.board.title} · {seat}", board, font(18), hue, "bold", LEFT)


def _paint_record(canvas: Canvas, card: TitleCard, name: str, figure: str, colour: Colour) -> None:
    if card.small:
        canvas.text(figure, card.record, 14, colour, "bold", RIGHT)
        return
    left, right = card.record.columns((len(name) + 4, len(figure) + 4), 10)
    canvas.text(name, left, 17, canvas.palette.quiet, align=LEFT)
    canvas.text(figure, right, 18, colour, "bold", RIGHT)
