"""Where a scene can send the player. Scenes know only this, so none has to import another."""

from datetime import date
from typing import Protocol

from game.arcade.run import Run
from game.arcade.stage_game import StageGame
from game.coach.review import Review
from game.engine.textbook import Recursion
from game.free_play import FreePlay
from game.match import Match, Setup
from game.puzzles.puzzle import Chapter
from game.rules.notation import Game
from game.rules.position import Position
from game.storage.saved_game import SavedGame
from game.window.boards.grid_view import GridView
from game.window.widgets.controls import Action


class Navigator(Protocol):
    """A new scene opens on top of the one that asks or, with `instead`, takes its place."""

    @property
    def next_to_title(self) -> bool:
        """Whether going back leads to the title screen."""

    def back(self) -> None:
        """Close the current scene."""

    def title(self) -> None:
        """Close every scene but the title screen."""

    def play(self, match: Match, instead: bool = False) -> None:
        """Open a free game."""

    def resume(self, saved: SavedGame, instead: bool = False) -> None:
        """Open a free game that was saved."""

    def result(self, game: FreePlay, view: GridView) -> None:
        """Replace a finished game by its result, where the same view goes on moving."""

    def review(self, review: Review, retry: bool = True) -> None:
        """Open a review, whose study may still be under way. `retry` offers practice from it."""

    def tree(self, setup: Setup, game: Game) -> None:
        """Open the game tree below a game."""

    def steps(self, position: Position, recursion: Recursion) -> None:
        """Open Step through."""

    def puzzles(self) -> None:
        """Open the map of the puzzles."""

    def chapter(self, chapter: Chapter, instead: bool = False) -> None:
        """Open a chapter of puzzles."""

    def puzzle(self, chapter: Chapter, index: int, instead: bool = False) -> None:
        """Open one puzzle of a chapter."""

    def stage(self, run: Run, instead: bool = False) -> None:
        """Open a run's next stage or, if the run is over, its ending."""

    def stage_play(self, run: Run, choice: int) -> None:
        """Replace the current scene by the game on one of a run's offers."""

    def stage_result(self, game: StageGame, view: GridView) -> None:
        """Replace a finished arcade game by its result."""

    def scores(self, ended: Run | None = None) -> None:
        """Open the top ten; for a run that has ended, in place of the current scene."""

    def daily(self, day: date, instead: bool = False) -> None:
        """Open a date's daily run or, if that has been played, its result."""

    def medals(self) -> None:
        """Open the medals."""

    def lesson(self) -> None:
        """Open the lesson on Ultimate."""

    def settings(self) -> None:
        """Open the settings."""

    def help(self) -> None:
        """Open the help, or close it if it is open."""

    def dialog(self, heading: str, text: str, *answers: tuple[str, Action]) -> None:
        """Show a message. With answers, each a button's name and its action, it is a question."""
