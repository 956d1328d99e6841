"""The scene for each place that a link, the command line or a later scene can lead to.

A scene imports the scenes that it leads on to, as a game does its result. The way back, such as
from the result to a rematch, goes through `scene_for`, so that no two modules import each other.
"""

from datetime import date

from game.arcade.daily import daily_run
from game.arcade.run import Run
from game.arcade.runs import current_run
from game.ladder.rival import seat_rival
from game.links import ToLinkGame, ToLiveGame, ToProjector, ToPuzzle, ToRun, ToTree
from game.match import Match, Setup
from game.online.by_link import LinkGame
from game.puzzles.puzzle import Chapter
from game.storage.saved_game import SavedGame
from game.window.scenes.arcade.daily import DailyScene
from game.window.scenes.arcade.scores import ScoresScene
from game.window.scenes.arcade.stage import StageScene
from game.window.scenes.arcade.victory import VictoryScene
from game.window.scenes.friends.link_game import LinkGameScene, scene_for_link
from game.window.scenes.friends.lobby import LobbyScene
from game.window.scenes.friends.projector import ProjectorScene
from game.window.scenes.friends.servers import live_class_at, live_game_at
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.menus.help import HelpScene
from game.window.scenes.play import PlayScene
from game.window.scenes.puzzles.chapter import ChapterScene
from game.window.scenes.puzzles.puzzle import PuzzleScene
from game.window.scenes.scene import Scene
from game.window.session import Destination, Session, ToHelp


def scene_for(session: Session, destination: Destination) -> Scene:
    """A new scene that shows the destination, or GameError with the cause."""
    match destination:
        case Setup():
            return PlayScene(session, Match(seat_rival(destination, session.progress)))
        case ToTree(setup, recursion, folded):
            return TreeScene(session, setup, setup.opening, recursion, folded)
        case SavedGame(online="link"):
            return LinkGameScene(session, LinkGame.resume(session.store, destination))
        case SavedGame(online="live"):
            return scene_for(session, ToLiveGame(destination.code, destination.address))
        case SavedGame():
            return PlayScene(session, destination.match(session.engine), destination)
        case ToLinkGame():
            return scene_for_link(session, destination)
        case ToLiveGame(code, server):
            live = live_game_at(session, server)
            live.join(code)
            return LobbyScene(session, live)
        case ToProjector(code, server):
            projector = live_class_at(session, server)
            projector.show(code)
            return ProjectorScene(session, projector)
        case Chapter():
            return ChapterScene(session, destination)
        case ToPuzzle(chapter, number):
            return PuzzleScene(session, chapter, number)
        case Run(won=True):
            return VictoryScene(session, destination)
        case Run(over=True):
            return ScoresScene(session, destination)
        case Run():
            return StageScene(session, destination)
        case ToRun(seed):
            return scene_for(session, current_run(session.store, seed))
        case date():
            run = daily_run(session.store, destination)
            return scene_for(session, run) if run else DailyScene(session, destination)
        case ToHelp():
            return HelpScene(session, destination)
