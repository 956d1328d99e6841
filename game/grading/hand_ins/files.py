"""Listing the files of a folder or a zip, and copying a student's files out of either."""

import io
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.grading.bot import BotError
from game.grading.hand_ins.names import is_clutter, is_zip

MAX_FILES = 2000  # of one student, with their zips unpacked
MAX_BYTES = 100_000_000  # likewise
MAX_LISTED = 100_000  # in one folder or zip
_MAX_NESTING = 3  # zips within zips
_UTF8_NAME = 0x800  # a flag of a zip's member
_ZIP_FAULTS = (BadZipFile, OSError, EOFError, ValueError, RuntimeError, zlib.error)


class File(NamedTuple):
    """A file on the disk or in a zip. A name that ends with a slash is a folder's."""

    name: str  # with forward slashes
    path: Path
    members: tuple[int, ...] = ()  # the way to it through the zip at `path`, and zips within that
    size: int = 0
    attempt: int = 0  # a later upload has a higher number

    @property
    def top(self) -> str:
        """The first part of its name."""
        return self.name.partition("/")[0]

    @property
    def escapes(self) -> bool:
        """Whether its name leads out of the folder that it is unpacked in."""
        return ".." in self.name.split("/") or bool(re.match(r"/|[A-Za-z]:", self.name))

    def read(self) -> bytes:
        """Its contents, or BotError with the cause."""
        if self.size > MAX_BYTES:
            raise refusal(f"{self.name} is larger than {MAX_BYTES // 10**6} MB")
        try:
            if not self.members:
                if self.path.is_symlink():  # it could lead to any of the teacher's files
                    raise refusal(f"{self.name} is a link; to grade it, name it as a PATH")
                return self.path.read_bytes()
            archive = _opened(self.path, self.members[:-1])
            member = archive.infolist()[self.members[-1]]
            # Python inflates only these a little at a time, and so stops at the stated size.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise refusal(f"{self.name} is compressed in an unusual way; zip it again")
            if member.flag_bits & 1:
                raise refusal(f"{self.name} needs a password")
            with archive.open(member) as stream:
                return stream.read(self.size)
        except BotError:
            raise
        except _ZIP_FAULTS as error:
            raise refusal(f"{self.name} cannot be read: {_reason(error)}") from None


class HandIn(NamedTuple):
    """One student's work."""

    path: str  # as the row names it
    student: str | None
    files: list[File]
    student_id: str | None = None
    not_graded: tuple[str, ...] = ()  # other things that they handed in, each with the reason
    refused: str | None = None  # why its files cannot even be listed


def refusal(cause: str) -> BotError:
    """The error for a hand-in that is not unpacked. Its author gets no score."""
    return BotError(cause, "unreadable", blameless=True)


def files_in_folder(folder: Path) -> list[File]:
    """Everything in a folder but clutter, pipes and devices. Links are listed, and not followed."""
    files: list[File] = []
    waiting = [folder]
    for inner in waiting:
        try:
            entries = [each for each in inner.iterdir() if not is_clutter(each.name)]
        except OSError as error:
            if inner == folder:
                raise refusal(f"it cannot be read: {_reason(error)}") from None
            continue
        for path in entries:
            name = _tidy(path.relative_to(folder).as_posix())
            if path.is_symlink() or path.is_file():
                files.append(File(name, path, size=path.lstat().st_size))
            elif path.is_dir():
                files.append(File(f"{name}/", path))
                waiting.append(path)
        if len(files) > MAX_LISTED:
            raise refusal(f"it holds over {MAX_LISTED:,} files")
    return _in_order(files)


def files_in_zip(archive: File) -> list[File]:
    """Everything in a zip but clutter, or BotError with the cause."""
    try:
        members = _opened(archive.path, archive.members).infolist()
    except BotError:
        raise
    except _ZIP_FAULTS as error:
        raise refusal(f"{archive.name} cannot be opened as a zip: {_reason(error)}") from None
    if len(members) > MAX_LISTED:
        raise refusal(f"{archive.name} holds over {MAX_LISTED:,} files")
    files = [
        archive._replace(
            name=_name_of(each), members=(*archive.members, index), size=each.file_size
        )
        for index, each in enumerate(members)
    ]
    kept = [
        file for file in files if file.escapes or not any(map(is_clutter, file.name.split("/")))
    ]
    return _in_order([file for file in kept if file.name])


def unpack(hand_in: HandIn, folder: Path) -> dict[Path, File]:
    """Copy a student's files into a folder, with their zips unpacked, or raise BotError."""
    if hand_in.refused:
        raise refusal(hand_in.refused)
    files, size = {}, 0
    for file in _with_zips_opened(hand_in.files, _MAX_NESTING):
        if file.escapes or not (target := folder / file.name).resolve().is_relative_to(folder):
            raise refusal(f"the path {file.name} leaves its folder")
        files[target], size = file, size + file.size
        if len(files) > MAX_FILES or size > MAX_BYTES:
            raise refusal(f"it holds over {MAX_FILES:,} files or {MAX_BYTES // 10**6} MB")
    for target, file in files.items():
        if not (file.name.endswith("/") or is_zip(file.name)):
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(file.read())
            except OSError as error:
                raise refusal(f"{file.name} cannot be unpacked: {_reason(error)}") from None
    return files


def _with_zips_opened(files: list[File], depth: int) -> Iterator[File]:
    """The files, with the contents of each zip after it, in a folder of the zip's name."""
    for file in files:
        yield file
        if is_zip(file.name):
            if depth == 0:
                raise refusal(f"{file.name} is a zip within {_MAX_NESTING} others")
            for inner in _with_zips_opened(files_in_zip(file), depth - 1):
                yield inner if inner.escapes else inner._replace(name=f"{file.name}/{inner.name}")


@lru_cache(maxsize=2)
def _opened(path: Path, members: tuple[int, ...]) -> ZipFile:
    if not members:
        if path.is_symlink():
            raise refusal(f"{path.name} is a link; to grade it, name it as a PATH")
        return ZipFile(path)
    member = _opened(path, members[:-1]).infolist()[members[-1]]
    return ZipFile(io.BytesIO(File(_name_of(member), path, members, member.file_size).read()))


def _name_of(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 names, and does not set the flag
            name = name.encode("cp437").decode()
    return _tidy(re.sub(r"^(\./)+", "", name.replace("\\", "/")))


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _in_order(files: list[File]) -> list[File]:
    return sorted(files, key=lambda file: (file.name.casefold().split("/"), file.name))


def _reason(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
