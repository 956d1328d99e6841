"""The scene manager: a stack with the title at the bottom, and the one place that builds scenes."""

from datetime import date

from game.arcade.daily import daily_run
from game.arcade.run import Run
from game.arcade.runs import current_run
from game.arcade.stage_game import StageGame
from game.coach.review import Review
from game.engine.textbook import Recursion
from game.free_play import FreePlay
from game.links import Link, ToGame, ToPuzzle, ToRun
from game.match import Match, Setup
from game.puzzles.puzzle import Chapter
from game.rules.notation import Game
from game.rules.position import Position
from game.storage.saved_game import SavedGame
from game.window.boards.grid_view import GridView
from game.window.scenes.arcade.daily import DailyScene
from game.window.scenes.arcade.scores import ScoresScene
from game.window.scenes.arcade.stage import StageScene
from game.window.scenes.arcade.stage_play import StagePlayScene
from game.window.scenes.arcade.stage_result import StageResultScene
from game.window.scenes.arcade.victory import VictoryScene
from game.window.scenes.board_scene import BoardScene
from game.window.scenes.learn.lesson import LessonScene
from game.window.scenes.learn.steps import StepsScene
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.menus.dialog import DialogScene
from game.window.scenes.menus.help import HelpScene
from game.window.scenes.menus.medals import MedalsScene
from game.window.scenes.menus.settings import SettingsScene
from game.window.scenes.navigator import Navigator
from game.window.scenes.play import PlayScene
from game.window.scenes.puzzles.chapter import ChapterScene
from game.window.scenes.puzzles.puzzle import PuzzleScene
from game.window.scenes.puzzles.puzzle_map import PuzzleMapScene
from game.window.scenes.result import ResultScene
from game.window.scenes.review import ReviewScene
from game.window.scenes.scene import Scene
from game.window.scenes.title import TitleScene
from game.window.session import Session
from game.window.widgets.controls import Action


class SceneManager(Navigator):
    """The `Navigator` that every scene is given."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._stack: list[Scene] = [TitleScene(session, self)]

    @property
    def scene(self) -> Scene:
        """The scene on top, which is the one on screen."""
        return self._stack[-1]

    @property
    def at_title(self) -> bool:
        """Whether there is no scene to go back to."""
        return len(self._stack) == 1

    @property
    def next_to_title(self) -> bool:
        return len(self._stack) == 2

    def _open(self, scene: Scene, instead: bool = False) -> None:
        self.scene.suspend()
        if instead:
            self._stack.pop()
        self._stack.append(scene)

    def follow(self, link: Link) -> None:
        """Open what a link leads to."""
        match link:
            case ToGame(setup, tree=True):
                self.tree(setup, setup.opening)
            case ToGame(setup):
                self.play(Match(setup))
            case ToPuzzle(chapter, number):
                self.puzzle(chapter, number)
            case ToRun(None):
                self.daily(date.today())
            case ToRun(seed):
                self.stage(current_run(self._session.store, seed))

    def back(self) -> None:
        self._stack.pop().suspend()

    def title(self) -> None:
        self.scene.suspend()
        del self._stack[1:]

    def play(self, match: Match, instead: bool = False) -> None:
        self._open(PlayScene(self._session, self, match), instead)

    def resume(self, saved: SavedGame, instead: bool = False) -> None:
        self._open(PlayScene(self._session, self, saved.match(), saved), instead)

    def result(self, game: FreePlay, view: GridView) -> None:
        self._open(ResultScene(self._session, self, game, view), instead=True)

    def review(self, review: Review, retry: bool = True) -> None:
        self._open(ReviewScene(self._session, self, review, retry))

    def tree(self, setup: Setup, game: Game) -> None:
        self._open(TreeScene(self._session, self, setup, game))

    def steps(self, position: Position, recursion: Recursion) -> None:
        self._open(StepsScene(self._session, self, position, recursion))

    def puzzles(self) -> None:
        self._open(PuzzleMapScene(self._session, self))

    def chapter(self, chapter: Chapter, instead: bool = False) -> None:
        self._open(ChapterScene(self._session, self, chapter), instead)

    def puzzle(self, chapter: Chapter, index: int, instead: bool = False) -> None:
        self._open(PuzzleScene(self._session, self, chapter, index), instead)

    def stage(self, run: Run, instead: bool = False) -> None:
        scene = VictoryScene if run.won else ScoresScene if run.over else StageScene
        self._open(scene(self._session, self, run), instead)

    def stage_play(self, run: Run, choice: int) -> None:
        self._open(StagePlayScene(self._session, self, run, choice), instead=True)

    def stage_result(self, game: StageGame, view: GridView) -> None:
        self._open(StageResultScene(self._session, self, game, view), instead=True)

    def scores(self, ended: Run | None = None) -> None:
        self._open(ScoresScene(self._session, self, ended), instead=ended is not None)

    def daily(self, day: date, instead: bool = False) -> None:
        if run := daily_run(self._session.store, day):
            self.stage(run, instead)
        else:
            self._open(DailyScene(self._session, self, day), instead)

    def medals(self) -> None:
        self._open(MedalsScene(self._session, self))

    def lesson(self) -> None:
        self._open(LessonScene(self._session, self))

    def settings(self) -> None:
        self._open(SettingsScene(self._session, self))

    def help(self) -> None:
        if isinstance(self.scene, HelpScene):
            self.back()
        else:
            board = self.scene.board if isinstance(self.scene, BoardScene) else None
            self._open(HelpScene(self._session, self, board))

    def dialog(self, heading: str, text: str, *answers: tuple[str, Action]) -> None:
        self._open(DialogScene(self._session, self, heading, text, answers))
