"""Version 2 of the save, as facts. It was one JSON file that held totals, and no finished games."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from zlib import crc32

from game.arcade.run import Entry, Run
from game.boards import board_named
from game.rules.errors import GameError
from game.storage import kinds, repair, version_1
from game.storage.facts import FINAL, GONE, UNDATED, Fact
from game.storage.fields import read_as
from game.storage.saved import PuzzleResult, Record, SavedMistake, Score, Settings, Totals
from game.storage.saved_game import Choices, SavedGame


@dataclass(frozen=True)
class _Game:
    choices: Choices = field(default_factory=Choices)
    moves: str = ""
    given: int = 0
    practice: bool = False
    id: str = ""
    unaided: bool = False


@dataclass(frozen=True)
class _Score:
    initials: str = "AAA"
    points: int = 0
    stages: int = 0
    when: str = ""
    multiplied: bool = False  # False for a score of version 1


@dataclass(frozen=True)
class _Daily:
    points: int = 0
    log: list[Entry] = field(default_factory=list)


@dataclass(frozen=True)
class _File:
    settings: Settings = field(default_factory=Settings)
    choices: Choices | None = None
    records: dict[str, Record] = field(default_factory=dict)
    scores: list[_Score] = field(default_factory=list)
    solved_puzzles: list[str] = field(default_factory=list)
    puzzle_streak: int = 0
    missed_puzzles: list[str] = field(default_factory=list)
    mistakes: list[SavedMistake] = field(default_factory=list)  # the oldest first
    games: list[_Game] = field(default_factory=list)  # unfinished; the last played first
    runs: list[Run] = field(default_factory=list)  # the last played first
    ended: list[str] = field(default_factory=list)  # ids of games, and starts of runs
    dailies: dict[str, _Daily] = field(default_factory=dict)
    medals: list[str] = field(default_factory=list)
    series: dict[str, Record] = field(default_factory=dict)
    lesson_done: bool = False


def facts_in(document: dict[str, Any], faults: list[str]) -> list[Fact]:
    """The facts in a file of version 1 or 2. The same file always gives the same facts."""
    version_1.migrate(document)  # it goes by the keys, as the version may be the damaged part
    file: _File = read_as(_File, document, faults)
    parts = (_settings, _games, _runs, _puzzles, _totals)
    return [fact for part in parts for fact in part(file, faults)]


def _settings(file: _File, faults: list[str]) -> Iterator[Fact]:
    for name, value in vars(repair.settings(file.settings, faults)).items():
        if value != getattr(Settings(), name):
            yield kinds.setting(name, value, 0)
    if file.choices:
        yield kinds.setting("choices", repair.choices(file.choices, faults), 0)


def _games(file: _File, faults: list[str]) -> Iterator[Fact]:
    for place, old in enumerate(file.games):
        try:
            board = board_named(old.choices.board)
        except GameError as error:
            faults.append(str(error))
            continue
        setup = repair.with_known_opponent(old.choices, board, faults).setup()
        if moves := repair.legal_moves(board.name, old.choices.first, old.moves, faults):
            # Version 1 had no ids, and version 2 gave its games this one.
            origin = old.id or f"{board.name} {'practice' if old.practice else 'game'} {moves}"[:60]
            # Two copies of one game shared an id, so each now gets its own. An earlier backup may
            # hold the same copy with fewer moves.
            words = moves.split(" ")
            lines = (" ".join(words[: count + 1]) for count in range(len(words)))
            *earlier, id = (f"{origin} {crc32(line.encode()):08x}" for line in lines)
            yield from (Fact("games", each, UNDATED, GONE) for each in earlier if old.id)
            seats = setup.x.id, setup.o.id
            game = SavedGame(id, origin, board.name, *seats, old.choices.first, moves, old.given)
            game = replace(game, practice=old.practice, unaided=old.unaided)
            yield repair.at_most(game, "given", game.plies, faults).fact(len(file.games) - place)
    for name in file.ended:
        yield Fact("runs" if repair.is_date(name[:10]) else "games", name, FINAL, GONE)


def _runs(file: _File, faults: list[str]) -> Iterator[Fact]:
    for place, run in enumerate(file.runs):
        if not run.route and not run.seed:
            run = replace(run, route=version_1.ladder())
        yield kinds.open_run(repair.run(run, faults), 1000 * (len(file.runs) - place))
    closed = {
        day: Score(
            "", daily.points, len(daily.log) - daily.log.count("lost"), day, daily.log, "", True
        )
        for day, daily in file.dailies.items()
        if not any(run.started == day for run in file.runs)
    }
    for old in file.scores:
        score = repair.score(Score(old.initials or "?", old.points, old.stages, old.when), faults)
        if old.when in closed and not closed[old.when].initials:
            closed[old.when] = replace(score, log=closed[old.when].log, daily=True)
        else:  # two scores with one time must not replace each other
            id = old.when
            while id in closed or not id:
                id += f" {old.initials} {old.points}"
            closed[id] = score
    for id, score in closed.items():
        yield kinds.closed_run(score, id)
        yield Fact("runs", id, FINAL, GONE)


def _puzzles(file: _File, faults: list[str]) -> Iterator[Fact]:
    for name in [*file.missed_puzzles, *file.solved_puzzles]:
        yield kinds.puzzle(name, PuzzleResult(solved=name in file.solved_puzzles))
    for place, mistake in enumerate(file.mistakes):
        if fault := repair.fault_in_mistake(mistake):
            faults.append(fault)
        else:  # its place stands in for a time, and sorts before any real one
            yield kinds.mistake(replace(mistake, when=f"{place:04}"))
    if file.lesson_done:
        yield Fact.of("events", kinds.LESSON_DONE, 0, {"when": ""})


def _totals(file: _File, faults: list[str]) -> Iterator[Fact]:
    totals = Totals(file.records, file.medals, file.series, file.puzzle_streak)
    if totals != Totals():
        fact = Fact.of("totals", "", 0, totals)
        yield fact._replace(id=f"{crc32(fact.body.encode()):08x}")
