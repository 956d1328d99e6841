"""Repairs saved values that have the right type but are invalid, such as an illegal move."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from game.arcade.ladder import ladder
from game.arcade.routes import route
from game.arcade.run import MOST_LIVES, MOST_MULTIPLIER, STAGES, Run
from game.arcade.stage import Stage
from game.boards import BOARDS, DEFAULT_BOARD, Board, board_named
from game.rules.errors import GameError, quote
from game.rules.notation import MAX_LINE
from game.rules.position import Mark
from game.storage.progress import Progress, Score, Settings, top_scores
from game.storage.saved_game import Choices, SavedGame
from game.storage.saved_mistake import DEEPEST_MISTAKE, MISTAKES_KEPT, SavedMistake

Part = TypeVar("Part", Settings, Score, Run, SavedGame)


def repair(progress: Progress, faults: list[str]) -> None:
    """Change as little as will make the progress playable, and add each cause to `faults`."""
    for name in ("volume", "music_volume"):
        progress.settings = _at_most(progress.settings, name, 100, faults)
    offered = BOARDS.get(progress.choices.board)  # the title screen has no other grids
    if offered is None:
        faults.append(f"there is no board {quote(progress.choices.board)}")
    progress.choices = _repair_choices(progress.choices, offered or DEFAULT_BOARD, faults)
    progress.scores = top_scores([_repair_score(score, faults) for score in progress.scores])
    progress.runs = [_repair_run(run, faults) for run in progress.runs]
    games = []
    for game in progress.games:
        try:
            games.append(_repair_game(game, board_named(game.choices.board), faults))
        except GameError as error:
            faults.append(str(error))
    progress.games = [game for game in games if game.moves]
    progress.mistakes = _valid_mistakes(progress.mistakes, faults)


def _at_most(part: Part, name: str, limit: int, faults: list[str]) -> Part:
    """`part`, with the named field set to its default if it is above the limit."""
    if getattr(part, name) <= limit:
        return part
    faults.append(f"{quote(name)} is above {limit}")
    defaults = type(part)()
    change: dict[str, Any] = {name: getattr(defaults, name)}
    return replace(part, **change)


def _repair_choices(choices: Choices, board: Board, faults: list[str]) -> Choices:
    try:
        opponent = board.opponent(choices.opponent)
    except GameError as error:
        faults.append(str(error))
        opponent = board.opponent()
    return replace(choices, board=board.name, opponent=opponent.id)


def _repair_score(score: Score, faults: list[str]) -> Score:
    if not re.fullmatch("[A-Z0-9]{3}", score.initials):
        faults.append(f"the initials {quote(score.initials)} are not three of A-Z and 0-9")
        score = replace(score, initials=Score().initials)
    return _at_most(score, "stages", STAGES, faults)


def _repair_run(run: Run, faults: list[str]) -> Run:
    for name, limit in (("stage", STAGES), ("lives", MOST_LIVES), ("multiplier", MOST_MULTIPLIER)):
        run = _at_most(run, name, limit, faults)
    if run.daily and not _is_date(run.started):
        faults.append(f"the daily run's date {quote(run.started)} cannot be read")
        run = replace(run, daily=False)
    if fault := _fault_in_route(run.route):
        faults.append(fault)
        seeded = re.fullmatch("-?[0-9]{1,100}", run.seed)
        run = replace(run, route=route(int(run.seed)) if seeded else ladder())
    if run.over:
        return run
    run = _at_most(run, "choice", len(run.offers) - 1, faults)
    stage, opening = run.chosen, _words(run.chosen.opening)
    moves = _legal_moves(stage.board, stage.first, run.moves, faults)
    if moves and _words(moves)[: len(opening)] != opening:
        faults.append("a run's moves do not begin with its stage's opening")
        moves = ""
    return replace(run, moves=moves)


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _words(moves: str) -> list[str]:
    return moves[:MAX_LINE].lower().replace(",", " ").split()


def _fault_in_route(steps: list[list[Stage]]) -> str | None:
    if len(steps) != STAGES or any(len(offers) not in (1, 2) for offers in steps):
        return f"a run's route is not {STAGES} steps of one or two stages"
    return next(filter(None, (_fault_in_stage(stage) for step in steps for stage in step)), None)


@lru_cache(maxsize=256)  # every save checks every stage of every run
def _fault_in_stage(stage: Stage) -> str | None:
    try:
        setup = stage.setup()
    except GameError as error:
        return str(error)
    if setup.two_players or setup.opening.position.outcome or not stage.clock:
        return "a run has a stage that cannot be played"
    return None


def _repair_game(game: SavedGame, board: Board, faults: list[str]) -> SavedGame:
    choices = _repair_choices(game.choices, board, faults)
    moves = _legal_moves(choices.board, choices.first, game.moves, faults)
    # Version 1 had no ids. Every window must give such a game the same one.
    id = game.id or f"{choices.board} {'practice' if game.practice else 'game'} {moves}"[:60]
    game = replace(game, choices=choices, moves=moves, id=id)
    return _at_most(game, "given", game.plies + game.given, faults)


def _valid_mistakes(mistakes: list[SavedMistake], faults: list[str]) -> list[SavedMistake]:
    """The valid mistakes. One with a fault is dropped, since a puzzle cannot be partly repaired."""
    if len(mistakes) > MISTAKES_KEPT:
        faults.append(f"it has more than {MISTAKES_KEPT} mistakes")
    found = {mistake: _fault_in_mistake(mistake) for mistake in mistakes[:MISTAKES_KEPT]}
    faults += [fault for fault in found.values() if fault]
    return [mistake for mistake, fault in found.items() if not fault]


@lru_cache(maxsize=2 * MISTAKES_KEPT)  # every save checks them all
def _fault_in_mistake(mistake: SavedMistake) -> str | None:
    if not 1 <= mistake.plies <= DEEPEST_MISTAKE:
        return f"a mistake's {quote('plies')} is not from 1 to {DEEPEST_MISTAKE}"
    try:
        position = board_named(mistake.board).game(mistake.moves, mistake.first).position
    except GameError as error:
        return str(error)
    return "a mistake's game is over" if position.outcome else None


def _legal_moves(board: str, first: Mark, moves: str, faults: list[str]) -> str:
    """The moves up to the first that cannot be played."""
    fault = _fault_in_moves(board, first, moves)
    if fault is None:
        return moves
    faults.append(fault)
    position, legal = board_named(board).game(first=first).position, []
    with suppress(GameError):
        for word in _words(moves):
            position = position.play(position.read_move(word))
            legal.append(word)
    return " ".join(legal)


@lru_cache(maxsize=32)  # every save checks every game, and only one of them has changed
def _fault_in_moves(board: str, first: Mark, moves: str) -> str | None:
    try:
        board_named(board).game(moves, first)
    except GameError as error:
        return str(error)
    return None
