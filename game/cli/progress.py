"""`progress`: show what is saved, export it, or import a file."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.free_play import MEDALS, medals_won
from game.platforms.desktop.database import SqliteDatabase, home, read_file
from game.rules.errors import GameError, counted, printable
from game.storage.export import MAX_BYTES
from game.storage.facts import read_time
from game.storage.progress import Progress, game_of
from game.storage.saved_game import SavedGame
from game.storage.store import Store


def run(options: Namespace) -> int:
    """Do what the options ask for, and return the exit status."""
    store = Store(SqliteDatabase(home()))
    if store.unreadable:
        raise GameError(f"the progress in {home()} cannot be read: {store.failure}")
    try:
        if options.action == "import":
            _import(store, options.file)
        elif options.action == "export":
            _export(store, options.file)
        elif options.json:
            print(json.dumps(_as_json(store.progress)))
        else:
            print(_as_text(store.progress))
    finally:
        for notice in store.notices:
            if notice != store.warning:
                print(printable(notice), file=sys.stderr)
    return 0


def _import(store: Store, name: str) -> None:
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if name == "-" else read_file(Path(name))
        imported = store.add_file(data)
    except (OSError, GameError) as error:
        cause = getattr(error, "strerror", error)
        raise GameError(
            f"{printable(name)} cannot be imported: {cause}. Nothing changed."
        ) from None
    if store.failure:
        raise GameError(f"{printable(name)} could not be saved: {store.failure}. Nothing changed.")
    print(imported)


def _export(store: Store, name: str) -> None:
    if name == "-":
        sys.stdout.buffer.write(store.export())
        return
    path = Path(name).resolve()
    if path.exists() and not path.is_file():
        raise GameError(f"{printable(name)} cannot be written: it is not a file")
    if path in [own.resolve() for own in home().glob("progress.*")]:
        raise GameError(f"{printable(name)} is the game's own save; choose another name")
    try:
        # The file is written beside its place and then moved, so a failure spares an older backup.
        with TemporaryDirectory(dir=path.parent) as folder:
            Path(folder, path.name).write_bytes(store.export())
            Path(folder, path.name).replace(path)
    except OSError as error:
        raise GameError(f"{printable(name)} cannot be written: {error.strerror}") from None
    print(f"Exported to {printable(name)}")


def _finished(progress: Progress) -> list[SavedGame]:
    """The finished games that are not deleted, the newest first."""
    games = [game_of(each["id"], each) for each in reversed(progress.finished_games)]
    return [game for game in games if not game.deleted]


def _as_json(progress: Progress) -> dict[str, Any]:
    def entry(game: SavedGame) -> dict[str, Any]:
        keys = ("id", "board", "X", "O", "first", "moves", "result", "ending", "practice", "arcade")
        when = f"{game.when[:19]}Z" if read_time(game.when) else None
        return {key: getattr(game, key) for key in keys} | {"when": when}

    return {
        "records": {key: vars(record) for key, record in sorted(progress.records.items())},
        "games": [*map(entry, _finished(progress))],
        "unfinished": [*map(entry, progress.unfinished_games)],
        "ratings": {board: each.points for board, each in sorted(progress.summary.ratings.items())},
        "medals": sorted(progress.medals),
        "solved_puzzles": sorted(progress.solved_puzzles),
        "puzzle_streak": progress.puzzle_streak,
        "scores": [vars(score) for score in progress.scores],
    }


def _as_text(progress: Progress) -> str:
    lines = [
        f"{counted(len(_finished(progress)), 'finished game')}, "
        f"{len(progress.unfinished_games):,} unfinished",
        f"{medals_won(progress)} of {len(MEDALS)} medals, "
        f"{counted(len(progress.solved_puzzles), 'puzzle')} solved",
    ]
    if progress.scores:
        lines.append(f"Best run: {progress.scores[0].points:,}, by {progress.scores[0].initials}")
    for board, rating in sorted(progress.summary.ratings.items()):
        games = counted(rating.games, "game")
        lines.append(
            f"Rating on {printable(board)}: {rating.points} +/- {rating.margin}, from {games}"
        )
    if progress.records:
        width = max(map(len, progress.records))
        lines += ["", f"{'':{width}}     won   drawn    lost"]
        for key, each in sorted(progress.records.items()):
            lines.append(f"{printable(key):{width}}{each.wins:8,}{each.draws:8,}{each.losses:8,}")
    return "\n".join(lines)
