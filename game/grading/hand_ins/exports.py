"""One reader for each system's export. Each takes the files that are named in its way."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.grading.bot import BotError
from game.grading.hand_ins.files import File, HandIn
from game.grading.hand_ins.names import is_picture

_CANVAS = re.compile(
    r"(?:(?:LATE_)?anon_(?P<anonymous>[^_/]+)|(?P<student>[^/]+?)(?:_(?i:late))?_(?P<id>\d+))"
    r"_(?:(?P<upload>\d+)_(?P<name>[^/]+(?:/.*)?)|(?P<typed>(?:text|link)\.html))"
)
_MOODLE = re.compile(
    r"(?P<student>[^/]*)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext|[a-z]+)_?/?(?P<name>.*)"
)
_BLACKBOARD = re.compile(
    r"(?P<who>[^/]+)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<name>.+)|\.txt)"
)
_NUMBERED = re.compile(r"(?P<student>[^/]+?)(?:_LATE)?_(?P<id>\d{3,})_(?P<name>[^\d/][^/]*)")


class Upload(NamedTuple):
    """A file of an export, and whose it is."""

    key: str  # the same for all of one student's files
    student: str | None
    student_id: str
    exported: File  # under its name in the export
    own: File | None  # under the student's name for it; None if the system wrote it


def canvas(files: list[File]) -> Iterator[Upload]:
    """`lastfirst[_LATE]_<user id>_<file id>_<name>`, or `anon_<id>_...`. File ids only rise."""
    found = [(file, match) for file in files if (match := _CANVAS.fullmatch(file.name))]
    # `hw_1_2_ann.py` and `cs101_2026_1001_bob.py` are no uploads by students named hw and cs101.
    if len({match["student"] or match["anonymous"] for _, match in found}) == 1 and any(
        len(match["upload"] or "000") < 3 or re.search(r"\d", match["student"] or "")
        for _, match in found
    ):
        return
    for file, match in found:
        # Canvas adds -1, -2 and so on to a name that the student has uploaded before.
        name = re.sub(r"-\d{1,2}(?=\.\w+$)", "", match["name"] or match["typed"])
        own = file._replace(name=name, attempt=int(match["upload"] or 0))
        student_id = match["id"] or match["anonymous"]
        yield Upload(f"{match['student']} {student_id}", match["student"], student_id, file, own)


def moodle(files: list[File]) -> Iterator[Upload]:
    """A folder `<Full Name>_<id>_assignsubmission_file_`, or that before each file's name."""
    for file in files:
        if match := _MOODLE.fullmatch(file.name):
            own = file._replace(name=match["name"]) if match["name"] else None
            yield Upload(match["id"], match["student"] or None, match["id"], file, own)


def blackboard(files: list[File]) -> Iterator[Upload]:
    """`<Assignment>_<user>_attempt_<time>_<name>`, and for each attempt a receipt with the name."""
    found = [(file, match) for file in files if (match := _BLACKBOARD.fullmatch(file.name))]
    times = {match["who"]: match["time"] for _, match in sorted(found, key=lambda x: x[1]["time"])}
    receipts = {match["who"]: file for file, match in found if not match["name"]}
    for file, match in found:
        student, user = _named_in(receipts.get(match["who"]), match["who"].rpartition("_")[2])
        is_latest = match["time"] == times[match["who"]]
        own = file._replace(name=match["name"], attempt=is_latest - 1) if match["name"] else None
        yield Upload(match["who"], student, user, file, own)


def _named_in(receipt: File | None, user: str) -> tuple[str, str]:
    """The full name and the user name in a receipt's first line: `Name: Ann Lee (alee)`."""
    with suppress(BotError):
        text = receipt.read()[:500].decode("utf-8-sig", errors="replace") if receipt else ""
        if found := re.match(r"[^:\n]+: *(.+) \((\S+)\)\s*\n", text + "\n"):
            return found[1], found[2]
    return user, user


def numbered(files: list[File]) -> Iterator[Upload]:
    """`<name>_<id>_<file>`, as teachers rename files, if names and ids pair off."""
    found = [(file, match) for file in files if (match := _NUMBERED.fullmatch(file.name))]
    students = {match["student"] for _, match in found}
    ids = {match["id"] for _, match in found}
    if 1 < len(students) == len(ids) == len({match.group("student", "id") for _, match in found}):
        for file, match in found:
            own = file._replace(name=match["name"])
            yield Upload(match["student"], match["student"], match["id"], file, own)


def read_export(files: list[File], folder: str) -> tuple[list[HandIn], list[File]]:
    """A hand-in for each student of an export, and the files that are nobody's."""
    for reader in (moodle, blackboard, canvas, numbered):
        uploads = list(reader(files))
        # A camera's `Screenshot_20261005_101500_Chrome.png` is named as Canvas would name it.
        if not all(is_picture(upload.exported.name) for upload in uploads):
            students: defaultdict[str, list[Upload]] = defaultdict(list)
            for upload in uploads:
                students[upload.key].append(upload)
            taken = {upload.exported for upload in uploads}
            hand_ins = [_latest_attempt(each, folder) for each in students.values()]
            return hand_ins, [file for file in files if file not in taken]
    return [], files


def _latest_attempt(uploads: list[Upload], folder: str) -> HandIn:
    """A student's hand-in: the latest file of each name, without attempts that were replaced."""
    own = sorted(((each.own, each) for each in uploads if each.own), key=lambda x: x[0].attempt)
    # An attempt below 0 has been replaced as a whole by a later one.
    latest = {file.name: (file, upload) for file, upload in own if file.attempt >= 0}
    kept = [upload for _, upload in latest.values()]
    earlier = [upload.exported.name for _, upload in own if upload not in kept]
    shown = (kept or uploads)[-1]
    return HandIn(
        os.path.join(folder, shown.exported.top),
        shown.student,
        [file for file, _ in latest.values()],
        shown.student_id,
        tuple(f"{name} (an earlier attempt)" for name in earlier),
    )
