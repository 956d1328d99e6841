"""Repairs saved values that have the right type but are invalid, such as an illegal move."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import Any, TypeVar

from game.arcade.routes import route
from game.arcade.run import MOST_LIVES, MOST_MULTIPLIER, STAGES, Run
from game.arcade.stage import Stage
from game.boards import BOARDS, DEFAULT_BOARD, Board, board_named
from game.match import SERIES_LENGTHS, USUAL_SERIES
from game.rules.errors import GameError, quote
from game.rules.notation import MAX_LINE
from game.rules.position import Mark
from game.seats import LONGEST_NAME
from game.storage.saved import DEEPEST_MISTAKE, SavedMistake, Score, Settings
from game.storage.saved_game import Choices, SavedGame

Part = TypeVar("Part", Settings, Score, Run, SavedGame)


def settings(saved: Settings, faults: list[str]) -> Settings:
    """Like each function here, it changes as little as it can, and adds each cause to `faults`."""
    saved = replace(saved, name=" ".join(saved.name.split())[:LONGEST_NAME])
    return at_most(at_most(saved, "volume", 100, faults), "music_volume", 100, faults)


def choices(saved: Choices, faults: list[str]) -> Choices:
    """Choices that the title screen offers. It has no grids but the listed boards."""
    if saved.board not in BOARDS:
        faults.append(f"there is no board {quote(saved.board)}")
    if saved.first_to not in SERIES_LENGTHS:
        faults.append(f"a series cannot be to {saved.first_to} wins")
        saved = replace(saved, first_to=USUAL_SERIES)
    return with_known_opponent(saved, BOARDS.get(saved.board, DEFAULT_BOARD), faults)


def at_most(part: Part, name: str, limit: int, faults: list[str]) -> Part:
    """`part`, with the named field set to its default if it is above the limit."""
    if getattr(part, name) <= limit:
        return part
    faults.append(f"{quote(name)} is above {limit}")
    defaults = type(part)()
    change: dict[str, Any] = {name: getattr(defaults, name)}
    return replace(part, **change)


def with_known_opponent(choices: Choices, board: Board, faults: list[str]) -> Choices:
    """The choices on this board. An opponent that it does not have becomes its strongest."""
    try:
        opponent = board.opponent(choices.opponent)
    except GameError as error:
        faults.append(str(error))
        opponent = board.opponent()
    return replace(choices, board=board.name, opponent=opponent.id)


def score(score: Score, faults: list[str]) -> Score:
    """A score that the table can show."""
    if not re.fullmatch("([A-Z0-9]{3})?", score.initials):
        faults.append(f"the initials {quote(score.initials)} are not three of A-Z and 0-9")
        score = replace(score, initials="AAA")
    return at_most(score, "stages", STAGES, faults)


def run(run: Run, faults: list[str]) -> Run:
    """A run that can be played on."""
    for name, limit in (("stage", STAGES), ("lives", MOST_LIVES), ("multiplier", MOST_MULTIPLIER)):
        run = at_most(run, name, limit, faults)
    if run.daily and not is_date(run.started):
        faults.append(f"the daily run's date {quote(run.started)} cannot be read")
        run = replace(run, daily=False)
    if fault := _fault_in_route(run.route):
        faults.append(fault)
        seed = int(run.seed) if re.fullmatch("-?[0-9]{1,100}", run.seed) else 0
        run = replace(run, route=route(seed))
    if run.over:
        return run
    run = at_most(run, "choice", len(run.offers) - 1, faults)
    stage, opening = run.chosen, _words(run.chosen.opening)
    moves = legal_moves(stage.board, stage.first, run.moves, faults)
    if moves and _words(moves)[: len(opening)] != opening:
        faults.append("a run's moves do not begin with its stage's opening")
        moves = ""
    return replace(run, moves=moves)


def is_date(text: str) -> bool:
    """Whether the text is a date such as 2026-03-01."""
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


@lru_cache(maxsize=256)  # a run is checked after each of its saves
def _fault_in_stage(stage: Stage) -> str | None:
    try:
        setup = stage.setup()
    except GameError as error:
        return str(error)
    if setup.two_players or setup.opening.position.outcome or not stage.clock:
        return "a run has a stage that cannot be played"
    return None


@cache  # all are checked again whenever one is added
def fault_in_mistake(mistake: SavedMistake) -> str | None:
    """Why a mistake makes no puzzle, if it does not. A puzzle cannot be partly repaired."""
    if not 1 <= mistake.plies <= DEEPEST_MISTAKE:
        return f"a mistake's {quote('plies')} is not from 1 to {DEEPEST_MISTAKE}"
    try:
        position = board_named(mistake.board).game(mistake.moves, mistake.first).position
    except GameError as error:
        return str(error)
    return "a mistake's game is over" if position.outcome else None


def legal_moves(board: str, first: Mark, moves: str, faults: list[str]) -> str:
    """The moves up to the first that cannot be played."""
    fault = _fault_in_moves(board, first, moves)
    if fault is None:
        return moves
    faults.append(fault)
    position, legal = board_named(board).game(first=first).position, []
    with suppress(GameError):
        for word in _words(moves):
            position = position.replay(position.read_move(word))
            legal.append(word)
    return " ".join(legal)


@lru_cache(maxsize=32)  # a run is checked after each of its saves
def _fault_in_moves(board: str, first: Mark, moves: str) -> str | None:
    try:
        board_named(board).game(moves, first)
    except GameError as error:
        return str(error)
    return None
