"""The ways to play a friend. It offers only those that work where the game is running."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.boards import BOARDS, Board
from game.links import ToLiveGame, read_pasted
from game.online.by_link import LinkGame
from game.online.messages import CODE_LETTERS, read_code
from game.rules.errors import GameError, capitalised
from game.rules.notation import MAX_LINE
from game.seats import FRIEND, RIVAL
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.help.topics import Topic
from game.window.scenes.friends.link_game import LinkGameScene
from game.window.scenes.friends.lobby import LobbyScene
from game.window.scenes.friends.one_screen import OneScreenScene
from game.window.scenes.friends.projector import ProjectorScene
from game.window.scenes.friends.questions import ask_for_address, name_button
from game.window.scenes.friends.servers import (
    has_live_games,
    hosting_line,
    live_class_at,
    live_game_at,
    without_scheme,
)
from game.window.scenes.menus.dialog import DialogScene, show_dialog
from game.window.scenes.menus.text_entry import TextEntryScene
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, choice, in_row, turned


class FriendScene(Scene):
    """Nothing here contacts a server until Live, Class or Join is pressed."""

    floor = True

    @property
    def headline(self) -> str:
        return "Play a friend"

    def help_topics(self) -> list[Topic]:
        live = [topics.LIVE, topics.CLASS] if has_live_games(self.session) else []
        return [topics.BY_LINK, *live, *([topics.HOSTING] if self.session.platform.host else ())]

    @property
    def _board(self) -> Board:
        return BOARDS[self.session.progress.choices.board]

    def _turn_board(self, step: int) -> None:
        choices = self.session.progress.choices
        board = turned([*BOARDS.values()], self._board, step)
        is_offered = choices.opponent in [each.id for each in board.opponents]
        opponent = choices.opponent if is_offered else RIVAL.id
        self.session.store.adjust(choices=replace(choices, board=board.name, opponent=opponent))

    def _at_this_screen(self) -> None:
        self.session.store.adjust(
            choices=replace(self.session.progress.choices, opponent=FRIEND.id)
        )
        self.scenes.push(OneScreenScene(self.session))

    def _by_link(self) -> Scene:
        return LinkGameScene(self.session, LinkGame.begin(self.session.store, self._board))

    def _live(self) -> Scene:
        live = live_game_at(self.session, "")
        live.make(self._board)
        return LobbyScene(self.session, live)

    def _class(self) -> Scene:
        projector = live_class_at(self.session, "")
        scene = ProjectorScene(self.session, projector)

        def show(code: str) -> None:
            if code:
                projector.show(code)
            else:
                projector.make(self._board)
            self.scenes.push(scene)

        if code := projector.recent_class:
            answers = [("New class", partial(show, "")), ("Go back", partial(show, code))]
            return DialogScene(
                self.session, "Your class", f"You were showing the class {code}.", answers, ""
            )
        projector.make(self._board)
        return scene

    def _start(self, make_scene: Callable[[], Scene]) -> None:
        try:
            scene = make_scene()
        except GameError as error:
            show_dialog(self.session, "That did not work", f"{capitalised(str(error))}.")
            return
        self.scenes.pop_to_title()
        self.scenes.push(scene)

    def _ask_for_code(self) -> None:
        def read(text: str) -> str:
            if "#" in text or not has_live_games(self.session):
                read_pasted(text)
            else:
                read_code(text)
            return text

        heading = "The code, or a link" if has_live_games(self.session) else "Your friend's link"
        self.scenes.push(
            TextEntryScene(self.session, heading, "", MAX_LINE, self._join, CODE_LETTERS, read)
        )

    def _join(self, text: str) -> None:
        link = read_pasted(text) if "#" in text else ToLiveGame(read_code(text))
        host = self.session.platform.host
        has_a_server = not host or self.session.settings.server
        if isinstance(link, ToLiveGame) and not (link.server or has_a_server):

            def join_at(server: str) -> None:
                self._start(partial(self.session.scene_for, ToLiveGame(link.code, server)))

            ask_for_address(self.session, "The address above the code", "", join_at)
        else:
            self._start(partial(self.session.scene_for, link))

    def _ask_for_server(self) -> None:
        def keep(server: str) -> None:
            self.session.adjust(server=server)

        ask_for_address(
            self.session,
            "The server, or none to host",
            self.session.settings.server,
            keep,
            optional=True,
        )

    def _ways(self) -> list[Control]:
        host, server = self.session.platform.host, self.session.settings.server
        ways = [
            Control("At this screen", self._at_this_screen, detail="Take turns here"),
            Control("By link", partial(self._start, self._by_link), detail="Send each move"),
        ]
        if not has_live_games(self.session):
            return [*ways, Control("Join", self._ask_for_code, detail="Paste a link")]
        live = "Host on this network" if host and not server else "Invite by a code"
        ways += [
            Control("Live", partial(self._start, self._live), detail=live),
            Control("Join", self._ask_for_code, detail="A code or a link"),
            Control("Class", partial(self._start, self._class), detail="For the projector"),
        ]
        if host:
            ways.append(
                Control(
                    "Server",
                    self._ask_for_server,
                    detail="Another one" if server else "This computer",
                )
            )
        return ways

    def controls(self) -> list[Control]:
        ways, host = self._ways(), self.session.platform.host
        board, tiles, _ = self.layout.friend_ways(len(ways))
        palette = self.session.canvas.palette
        tints = {"At this screen": palette.grid, "By link": palette.o, "Live": palette.x}
        for way, tile in zip(ways, tiles, strict=True):
            way.area, way.tint = tile, tints.get(way.text)
        buttons = [name_button(self.session), self.exit_button()]
        if host and host.hosting_at:
            buttons.insert(1, Control("Stop hosting", host.stop_hosting))
        chooser = choice("Board", self._board.title, self._turn_board)
        return [
            *ways,
            *in_row(board, [chooser], board.w),
            *in_row(self.layout.page.buttons, buttons, 200),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.paint_heading(canvas)
        host, server = self.session.platform.host, self.session.settings.server
        words = f"Live games go through {without_scheme(server)}" if host and server else ""
        canvas.text(
            hosting_line(self.session) or words,
            self.layout.friend_ways(len(self._ways()))[2],
            self.layout.font(19),
            canvas.palette.gold,
        )
