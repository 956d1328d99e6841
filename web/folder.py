"""Writes the site into a folder, where it replaces an earlier build and nothing else."""

from contextlib import suppress
from pathlib import Path

from game.rules.errors import GameError
from game.server.sources import LISTING
from web.bundles import Files


def check(folder: Path) -> None:
    """Refuse a folder that is used for something else. Hidden files, such as .git, may be there."""
    for path in (folder, *folder.parents):
        if path.exists() and not path.is_dir():
            raise GameError(f"{path} is a file, and the site needs a folder")
    others = sorted(path.name for path in folder.glob("*") if not path.name.startswith("."))
    if others and LISTING not in others:
        raise GameError(f"{folder} holds other files, such as {others[0]}; name a new folder")


def write(folder: Path, site: Files) -> None:
    """Write the files in their order, and then remove those that only the earlier build had."""
    listed = folder / LISTING
    earlier = set(listed.read_text("utf-8", "replace").splitlines()) if listed.exists() else set()
    if taken := [name for name in site if name not in earlier and (folder / name).exists()]:
        raise GameError(f"{folder / taken[0]} is in the way, and no build made it")
    folder.mkdir(parents=True, exist_ok=True)
    # If the build stops half way, the next must still know every file as its own.
    listed.write_text("\n".join(sorted(earlier | site.keys())) + "\n", "utf-8")
    for name, data in site.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    for path in (folder / name for name in earlier - site.keys()):
        if path.is_file() and folder.resolve() in path.resolve().parents:
            path.unlink()
            with suppress(OSError):  # it is not empty yet
                path.parent.rmdir()
    listed.write_text("\n".join(sorted(site)) + "\n", "utf-8")
