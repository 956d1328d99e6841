"""What happens when the opponent is someone's program, and that program fails."""

from game.free_play import FreePlay
from game.rules.errors import GameError, capitalised
from game.window.scenes.menus.dialog import show_dialog
from game.window.session import Session
from game.window.widgets.controls import Action, Control


class Breakdown:
    """A failed bot ends its game. An engine's games are long, so that game is kept."""

    def __init__(self, session: Session, game: FreePlay, resume: Action) -> None:
        self.cause = ""  # why an engine has stopped, until the player says how to go on
        self._session, self._game, self._resume = session, game, resume

    def report(self, error: GameError) -> None:
        """Tell the player."""
        session, lines = self._session, str(error).splitlines()
        session.platform.report(str(error))
        cause = "\n".join(capitalised(line.strip()) for line in lines if line.strip())
        if self._game.match.setup.opponent.is_engine:
            self.cause = cause
            self._ask_how_to_go_on()
        else:
            session.scenes.pop_to_title()
            show_dialog(session, "The bot was stopped", cause)

    def button(self) -> Control | None:
        """The way back to the question, while an engine is stopped."""
        return Control("Go on", self._ask_how_to_go_on, lit=True) if self.cause else None

    def _ask_how_to_go_on(self) -> None:
        text = f"{self.cause}\nThe game is kept. Retry, or play on against Master."
        answers = ("Retry", self._resume), ("Master", self._seat_master)
        show_dialog(self._session, "Engine stopped", text, *answers)

    def _seat_master(self) -> None:
        self._game.seat_master()
        self._resume()
