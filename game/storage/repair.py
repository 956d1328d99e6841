"""Mends saved values that have the right type and still cannot be played."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from game.boards import BOARDS, DEFAULT_BOARD, Board, board_named
from game.ladder import LADDER, LIVES, Run
from game.rules.errors import GameError, quote
from game.rules.notation import MAX_LINE
from game.rules.position import Mark
from game.storage.progress import Progress, Score, Settings, top_scores
from game.storage.saved_game import Choices, SavedGame

Part = TypeVar("Part", Settings, Score, Run, SavedGame)


def repair(progress: Progress, faults: list[str]) -> None:
    """Change as little as will make the progress playable, and add each cause to `faults`."""
    progress.settings = _at_most(progress.settings, "volume", 100, faults)
    offered = BOARDS.get(progress.choices.board)  # the title screen has no other grids
    if offered is None:
        faults.append(f"there is no board {quote(progress.choices.board)}")
    progress.choices = _choices(progress.choices, offered or DEFAULT_BOARD, faults)
    progress.scores = top_scores([_score(score, faults) for score in progress.scores])
    progress.runs = [_run(run, faults) for run in progress.runs]
    games = []
    for game in progress.games:
        try:
            games.append(_game(game, board_named(game.choices.board), faults))
        except GameError as error:
            faults.append(str(error))
    progress.games = [game for game in games if game.moves]


def _at_most(part: Part, name: str, limit: int, faults: list[str]) -> Part:
    if getattr(part, name) <= limit:
        return part
    faults.append(f"{quote(name)} is above {limit}")
    defaults = type(part)()
    change: dict[str, Any] = {name: getattr(defaults, name)}
    return replace(part, **change)


def _choices(choices: Choices, board: Board, faults: list[str]) -> Choices:
    try:
        opponent = board.opponent(choices.opponent)
    except GameError as error:
        faults.append(str(error))
        opponent = board.opponent()
    return replace(choices, board=board.name, opponent=opponent.name)


def _score(score: Score, faults: list[str]) -> Score:
    if not re.fullmatch("[A-Z0-9]{3}", score.initials):
        faults.append(f"the initials {quote(score.initials)} are not three of A-Z and 0-9")
        score = replace(score, initials=Score().initials)
    return _at_most(score, "stages", len(LADDER), faults)


def _run(run: Run, faults: list[str]) -> Run:
    run = _at_most(_at_most(run, "stage", len(LADDER), faults), "lives", LIVES, faults)
    if run.over:
        return run
    stage = LADDER[run.stage]
    return replace(run, moves=_legal_moves(stage.board, stage.first, run.moves, faults))


def _game(game: SavedGame, board: Board, faults: list[str]) -> SavedGame:
    choices = _choices(game.choices, board, faults)
    moves = _legal_moves(choices.board, choices.first, game.moves, faults)
    # Version 1 had no ids. Every window must give such a game the same one.
    id = game.id or f"{choices.board} {'practice' if game.practice else 'game'} {moves}"[:60]
    game = replace(game, choices=choices, moves=moves, id=id)
    return _at_most(game, "given", game.plies + game.given, faults)


def _legal_moves(board: str, first: Mark, moves: str, faults: list[str]) -> str:
    """The moves up to the first that cannot be played."""
    fault = _fault_in(board, first, moves)
    if fault is None:
        return moves
    faults.append(fault)
    position, legal = board_named(board).game(first=first).position, []
    with suppress(GameError):
        for word in moves[:MAX_LINE].replace(",", " ").split():
            position = position.play(position.read_move(word))
            legal.append(word)
    return " ".join(legal)


@lru_cache(maxsize=32)  # every save checks every game, and only one of them has changed
def _fault_in(board: str, first: Mark, moves: str) -> str | None:
    try:
        board_named(board).game(moves, first)
    except GameError as error:
        return str(error)
    return None
