"""All that the game remembers, worked out from the facts: records, medals, streaks and the rest."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple
from functools import cache, cached_property, lru_cache
from operator import add
from typing import NamedTuple, TypeVar

from game.arcade.run import Run
from game.boards import BOARDS, Board
from game.engine.analysis import Value
from game.ladder.glicko import Rating, first_rating
from game.match import USUAL_SERIES, Setup
from game.seats import FRIEND, RIVAL, Player
from game.storage import kinds, repair
from game.storage.facts import FINAL, GONE, Fact
from game.storage.fields import read_as
from game.storage.saved import Forfeit, PuzzleResult, Record, SavedMistake, Score, Settings, Totals
from game.storage.saved_game import Choices, SavedGame, had_help
from game.storage.summary import (
    Fields,
    Result,
    Summary,
    checksum_of,
    rating_histories,
    records_of,
    results_of,
)

T = TypeVar("T")

TOP_SCORES = 10
_ENDED = "ended "  # before "games" or "runs", it stands for those of their facts that are `FINAL`
_depends_on: dict[str, list[str]] = defaultdict(list)  # for each kind, the views that read it


def _view(*read: str) -> Callable[[Callable[["Progress"], T]], "cached_property[T]"]:
    """A property that is worked out once, and again when a fact of one of these kinds arrives."""

    def decorator(function: Callable[["Progress"], T]) -> "cached_property[T]":
        for kind in read:
            _depends_on[kind].append(function.__name__)
        return cached_property(function)

    return decorator


class Series(NamedTuple):
    """Two people's series, from X's side."""

    score: Record = Record()
    first_to: int = USUAL_SERIES  # as it was in the last game

    def going_on(self, first_to: int) -> Record:
        """The score before a next game, whose series has this length: none if a new one begins."""
        return Record() if self.score.decides_series(min(first_to, self.first_to)) else self.score


class Progress:
    """Only the `Store` adds to it. A fact that it cannot read is kept, and passed over."""

    def __init__(self) -> None:
        self._facts: dict[str, dict[str, Fact]] = defaultdict(dict)  # by kind, then by id
        self.changes = 0  # how many facts it has taken

    def add(self, facts: Iterable[Fact]) -> list[Fact]:
        """Take the union with some more facts, and return those of them that were news."""
        news = []
        for fact in facts:
            known = self._facts[fact.kind]
            if fact.id not in known or fact > known[fact.id]:
                known[fact.id] = fact
                news.append(fact)
        # A move in an unfinished game leaves alone all that was worked out from the finished ones.
        for kind, ended in {(fact.kind, fact.revision >= FINAL) for fact in news}:
            for name in _depends_on[kind] + (_depends_on[_ENDED + kind] if ended else []):
                vars(self).pop(name, None)
        self.changes += len(news)
        return news

    def fact(self, kind: str, id: str) -> Fact | None:
        """The fact of this kind and id, if there is one."""
        return self._facts[kind].get(id)

    def facts(self) -> Iterator[Fact]:
        """Every fact."""
        return (fact for known in self._facts.values() for fact in known.values())

    def _open(self, kind: str) -> list[Fact]:
        return [f for f in self._facts[kind].values() if f.revision < FINAL and f.body != GONE]

    def _ended(self, kind: str) -> list[Fact]:
        return [f for f in self._facts[kind].values() if f.revision >= FINAL and f.body != GONE]

    def _last_time(self, event: str) -> str:
        fact = self.fact("events", event)
        return str(fact.fields.get("when", "")) if fact else ""

    @_view("settings")
    def settings(self) -> Settings:
        """What the player has set."""
        values = {id: fact.fields.get("value") for id, fact in self._facts["settings"].items()}
        return repair.settings(read_as(Settings, values, []), [])

    @_view("settings")
    def choices(self) -> Choices:
        """What the title screen is set to."""
        fact = self.fact("settings", "choices")
        value = fact.fields.get("value") if fact else None
        if not isinstance(value, dict):
            return Choices(opponent=RIVAL.id)
        return repair.choices(read_as(Choices, value, []), [])

    @_view("totals")
    def _totals(self) -> list[Totals]:
        return [read_as(Totals, fact.fields, []) for fact in self._facts["totals"].values()]

    # Games

    @_view("games")
    def unfinished_games(self) -> list[SavedGame]:
        """The games that can be continued, the last played first."""
        facts = sorted(self._open("games"), key=lambda fact: (-fact.revision, fact.id))
        games = [game_of(fact.id, fact.fields) for fact in facts]
        games.sort(key=lambda game: game.when, reverse=True)  # an online game's revision is no date
        return [game for game in games if game.when or not self._ended_in_an_old_save(game)]

    def _ended_in_an_old_save(self, game: SavedGame) -> bool:
        return self.fact("games", game.origin) == ("games", game.origin, FINAL, GONE)

    @_view(_ENDED + "games")
    def finished_games(self) -> list[Fields]:
        """The fields of each finished game, oldest first. There may be very many: see `game_of`."""
        facts = self._ended("games")
        try:
            games = json.loads(f"[{','.join([fact.body for fact in facts])}]")  # quicker as one
            for fact, game in zip(facts, games, strict=True):
                game["id"] = fact.id
        except (ValueError, TypeError):
            games = [fact.fields | {"id": fact.id} for fact in facts]
        return sorted(games, key=lambda game: (game.get("when", ""), game["id"]))

    @_view(_ENDED + "games")
    def first_finished(self) -> dict[str, Fields]:
        """For each game's `origin`, the copy that finished first. Only that one counts."""
        firsts: dict[str, Fields] = {}
        for game in self.finished_games:
            firsts.setdefault(game.get("origin") or game["id"], game)
        return firsts

    @_view(_ENDED + "games")
    def has_finished(self) -> Callable[[str], bool]:
        """A function that tells whether any copy of a game is finished, given its origin."""
        # Searching this text for an id is far quicker than reading every game.
        text = "".join([fact.id + fact.body for fact in self._ended("games")])
        return cache(lambda origin: origin in text and origin in self.first_finished)

    @_view(kinds.LOCAL)
    def saved_summary(self) -> Summary:
        """The summary that was last saved, which may be of other games."""
        fact = self.fact(kinds.LOCAL, kinds.SUMMARY)
        summary: Summary = read_as(Summary, fact.fields if fact else {}, [])
        return summary

    @_view(_ENDED + "games", "forfeits")
    def summary(self) -> Summary:
        """What the finished games add up to."""
        checksum = checksum_of(self._ended("games") + self._open("forfeits"))
        if checksum == self.saved_summary.checksum:
            return self.saved_summary
        unaided = [result for result in self._results if result.unaided]
        helped = [result for result in self._results if had_help(result.origin, result.unaided)]
        ratings = {board: [*each.values()][-1] for board, each in self._rating_histories.items()}
        return Summary(
            checksum, records_of(self._results), records_of(unaided), records_of(helped), ratings
        )

    @_view(_ENDED + "games")
    def _results(self) -> list[Result]:
        return results_of(self.first_finished)

    @_view(_ENDED + "games", "forfeits")
    def _rating_histories(self) -> dict[str, dict[str, Rating]]:
        forfeits = {fact.id: read_as(Forfeit, fact.fields, []) for fact in self._open("forfeits")}
        return rating_histories(self._results, forfeits)

    def rating(self, board: str) -> Rating:
        """The player's rating on a listed board."""
        return self.summary.ratings.get(board) or first_rating(board)

    def rating_history(self, board: str) -> list[Rating]:
        """The first rating on a listed board, and then the rating after each rated game."""
        return [first_rating(board), *self._rating_histories.get(board, {}).values()]

    def rating_after(self, board: str, origin: str) -> Rating | None:
        """The rating just after the game with this origin; None if that is not rated."""
        return self._rating_histories.get(board, {}).get(origin)

    def is_forfeit(self, origin: str) -> bool:
        """Whether the unfinished game with this origin is rated as a loss."""
        fact = self.fact("forfeits", origin)
        return fact is not None and fact.body != GONE and not self.has_finished(origin)

    @_view(_ENDED + "games", "totals")
    def records(self) -> dict[str, Record]:
        """The results against each opponent on each board, by `record_key`."""
        records: dict[str, Record] = defaultdict(Record)
        for totals in self._totals:
            for key, record in totals.records.items():
                # Two old saves may have counted the same games, so the larger is used.
                records[key] = Record(*map(max, astuple(records[key]), astuple(record)))
        for key, record in self.summary.records.items():
            records[key] = Record(*map(add, astuple(records[key]), astuple(record)))
        return dict(records)

    @_view(_ENDED + "games", "totals")
    def medals(self) -> set[str]:
        """The `record_key` of each opponent that has been beaten unaided, or held if unbeatable."""
        medals = {key for totals in self._totals for key in totals.medals}
        for board in BOARDS.values():
            for opponent in board.computers:
                record = self.summary.unaided.get(record_key(board, opponent), Record())
                if record.draws if result_for_medal(opponent) == "draw" else record.wins:
                    medals.add(record_key(board, opponent))
        return medals

    @_view(_ENDED + "games", "totals", "events")
    def series(self) -> dict[str, Series]:
        """Two players' latest series on each board."""
        series: dict[str, Series] = defaultdict(Series)
        for totals in self._totals:
            for board, score in totals.series.items():
                if not self._last_time(kinds.series_ended(board)):
                    series[board] = Series(max(score, series[board].score, key=_length))
        for game in self._results:
            if game.opponent == FRIEND.id and game.when > self._last_time(
                kinds.series_ended(game.board)
            ):
                score = series[game.board].going_on(game.first_to).plus(game.value)
                series[game.board] = Series(score, game.first_to)
        return dict(series)

    def record(self, setup: Setup) -> Record:
        """The results of all the games on this board against this opponent."""
        return self.records.get(record_key(setup.board, setup.opponent), Record())

    def has_played(self, board: Board) -> bool:
        """Whether a game on this board has ever been finished, outside the arcade."""
        return any(key.startswith(f"{board.name}/") for key in self.records)

    def has_medal(self, board: Board, opponent: Player) -> bool:
        """Whether the medal for this opponent on this board is won."""
        return record_key(board, opponent) in self.medals

    def helped_wins(self, board: Board, opponent: Player) -> int:
        """How many of the wins against this opponent had a hint, the coach, the tree or an undo."""
        return self.summary.helped.get(record_key(board, opponent), Record()).wins

    def has_beaten(self, board: Board, opponent: Player) -> bool:
        """Whether the player has beaten this opponent here with no help, or won its medal."""
        wins = self.records.get(record_key(board, opponent), Record()).wins
        return wins > self.helped_wins(board, opponent) or self.has_medal(board, opponent)

    def current_series(self, setup: Setup) -> Record:
        """The score of the series that this game of two players counts toward."""
        return self.series.get(setup.board.name, Series()).going_on(setup.first_to)

    # The arcade

    @_view("runs")
    def runs(self) -> list[Run]:
        """The runs that are not yet closed, the last played first."""
        facts = sorted(self._open("runs"), key=lambda fact: -(fact.revision % kinds.RUN_STEP))
        return [*map(_run_of, facts)]

    @_view(_ENDED + "runs")
    def _closed_runs(self) -> list[Score]:
        return [read_as(Score, fact.fields, []) for fact in self._ended("runs")]

    @_view(_ENDED + "runs")
    def scores(self) -> list[Score]:
        """Every score that has initials, the best first. Of equal scores the earlier is first."""
        signed = [score for score in self._closed_runs if score.initials]
        return sorted(signed, key=lambda score: (-score.points, score.when, score.initials))

    @_view("runs")
    def dailies(self) -> dict[str, Score]:
        """How far each daily run has come, by its date, once it has cleared or lost a stage."""
        every = [*self._closed_runs, *map(score_of, self.runs)]
        every.sort(key=lambda score: (score.points, score.log))  # of two devices' tries, the better
        return {score.when: score for score in every if score.daily and score.log}

    def is_top_score(self, points: int) -> bool:
        """Whether these points earn a place in the top ten."""
        scores = self.scores
        return points > 0 and (len(scores) < TOP_SCORES or points > scores[TOP_SCORES - 1].points)

    @property
    def last_initials(self) -> str:
        """The initials of the latest score, to offer for the next."""
        return max(self.scores, key=lambda score: score.when, default=Score("AAA")).initials

    # Puzzles

    @_view("puzzles")
    def puzzles(self) -> dict[str, PuzzleResult]:
        """Each puzzle that has been solved, failed or hinted, by its name."""
        return {id: read_as(PuzzleResult, f.fields, []) for id, f in self._facts["puzzles"].items()}

    @_view("puzzles")
    def solved_puzzles(self) -> set[str]:
        """The names of those that are solved."""
        return {name for name, result in self.puzzles.items() if result.solved}

    @_view("puzzles", "events", "totals")
    def puzzle_streak(self) -> int:
        """How many puzzles have been solved at the first try since the last wrong move."""
        since = self._last_time(kinds.WRONG_MOVE)
        earlier = 0 if since else max((totals.puzzle_streak for totals in self._totals), default=0)
        return earlier + sum(each.first_try and each.when > since for each in self.puzzles.values())

    @_view("mistakes")
    def mistakes(self) -> list[SavedMistake]:
        """The player's own mistakes, the oldest first."""
        mistakes = [read_as(SavedMistake, fact.fields, []) for fact in self._open("mistakes")]
        playable = [each for each in mistakes if not repair.fault_in_mistake(each)]
        return sorted(playable, key=lambda mistake: (mistake.when, mistake.name))

    @property
    def lesson_done(self) -> bool:
        """Whether the lesson on Ultimate has been finished."""
        return self.fact("events", kinds.LESSON_DONE) is not None


def game_of(id: str, fields: Fields) -> SavedGame:
    """The game that has these fields."""
    game: SavedGame = read_as(SavedGame, fields | {"id": id}, [])
    return game


@lru_cache(maxsize=1024)  # one run changes at every move, and the others need not be read again
def _run_of(fact: Fact) -> Run:
    return repair.run(read_as(Run, fact.fields, []), [])


def score_of(run: Run, initials: str = "") -> Score:
    """How far a run has come."""
    return Score(initials, run.score, run.stage, run.started, run.log, run.seed, run.daily)


def result_for_medal(opponent: Player) -> Value:
    """The result that earns this opponent's medal, if it is reached unaided."""
    return "draw" if opponent.unbeatable else "win"


def record_key(board: Board, opponent: Player) -> str:
    """The key of a record, such as "classic/perfect"."""
    return f"{board.name}/{opponent.id}"


def _length(series: Record) -> tuple[int, ...]:
    return sum(astuple(series)), *astuple(series)
