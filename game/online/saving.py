"""Keeps an online game in My games."""

from dataclasses import replace
from typing import Literal

from game.match import Match
from game.storage.facts import FINAL, UNDATED, now, time_as_text
from game.storage.progress import game_of
from game.storage.saved_game import SavedGame
from game.storage.store import Store

_REVISIONS_A_MOVE = 1000


def saved_as(store: Store, id: str) -> SavedGame | None:
    """The game that is saved under this id, unless it was deleted before its end."""
    fact = store.progress.fact("games", id)
    return game_of(id, fact.fields) if fact and fact.fields else None


def save(
    store: Store, match: Match, id: str, online: Literal["link", "live"], code: str, address: str
) -> None:
    """Save a game. Its revision counts its moves, so a merge keeps the copy with more of them."""
    game = replace(SavedGame.of(match, id), unaided=True, online=online, code=code, address=address)
    old, old_game = store.progress.fact("games", id), saved_as(store, id)
    if old and (old.revision >= FINAL or (old_game and replace(old_game, when="") == game)):
        return
    revision = max(UNDATED + _REVISIONS_A_MOVE * game.plies, old.revision + 1 if old else 0)
    store.keep(replace(game, when=time_as_text(now())).fact(revision))
