"""The buttons that end a game or a series early. Each asks first."""

from functools import partial

from game.free_play import FreePlay
from game.match import Ending
from game.rules.position import Mark, other
from game.window.scenes.menus.dialog import show_dialog
from game.window.session import Session
from game.window.widgets.controls import Action, Control


def ending_buttons(session: Session, game: FreePlay, show_end: Action) -> list[Control]:
    """Resign and, for two players, a draw or a new series. `show_end` is called after an ending."""
    setup, begun = game.match.setup, game.match.person_has_moved
    side = game.match.position.turn if setup.two_players else setup.viewpoint
    name, rival = setup.name(side), setup.name(other(side))

    def end(ending: Ending, loser: Mark | None) -> None:
        game.end(ending, loser)
        show_end()

    def ask(heading: str, text: str, answer: str, action: Action) -> Action:
        return partial(show_dialog, session, heading, text, (answer, action))

    resign = ask("Resign?", f"{rival} wins this game.", "Resign", partial(end, "resigned", side))
    buttons = [Control("Resign", resign if begun else None)]
    if setup.two_players and begun:
        text = f"{name} offers a draw. Does {rival} accept?"
        offer = ask("A draw?", text, "Accept", partial(end, "agreed", None))
        buttons.append(Control("Offer a draw", offer))
    elif game.series_begun:
        text = "The games won so far are set back to none."
        reset = ask("Start a new series?", text, "New series", game.end_series)
        buttons.append(Control("New series", reset))
    return buttons
