"""Who handed in what, from the PATHs that a teacher gives."""

import os
from pathlib import Path
from typing import NamedTuple

from game.grading.bot import BotError
from game.grading.hand_ins import names
from game.grading.hand_ins.exports import read_export
from game.grading.hand_ins.files import File, HandIn, files_in_folder, files_in_zip, refusal
from game.grading.hand_ins.folders import inside, read_folder, skim, with_helpers

_MAX_WRAPPERS = 8  # folders or zips that hold only the next one


class Roster(NamedTuple):
    """One hand-in for each student, and the files that are in none of them."""

    hand_ins: list[HandIn]
    not_graded: list[str]


def read_roster(paths: list[str], may_be_a_class: bool) -> Roster:
    """An export is always a class. A plain folder or zip is one only if `may_be_a_class`."""
    if all(map(os.path.isfile, paths)) and len(folders := {*map(os.path.dirname, paths)}) == 1:
        hand_ins, others = read_export([_file(path) for path in paths], folders.pop())
        if not others:  # the shell has listed an export's files
            return Roster(hand_ins, [])
    roster = Roster([], [])
    for path in paths:
        found = Roster([one_student(path, paths)], [])
        if not found.hand_ins[0].refused and (os.path.isdir(path) or names.is_zip(path)):
            found = _read_class(found.hand_ins[0], may_be_a_class) or found
        roster.hand_ins.extend(found.hand_ins)
        roster.not_graded.extend(found.not_graded)
    return roster


def one_student(path: str, all_paths: list[str]) -> HandIn:
    """A folder, a zip, or a file with the neighbours that it imports, unless they are PATHs too."""
    name = os.path.basename(os.path.abspath(path))
    hand_in = HandIn(path, name if os.path.isdir(path) else names.without_suffix(name), [])
    try:
        if os.path.isdir(path):
            return hand_in._replace(files=files_in_folder(Path(path)))
        return hand_in._replace(files=_with_imports(path, all_paths))
    except OSError as error:
        return hand_in._replace(refused=f"it cannot be read: {error.strerror}")
    except BotError as error:
        return hand_in._replace(refused=str(error))


def _with_imports(path: str, all_paths: list[str]) -> list[File]:
    source, taken = skim(_file(path)), {Path(other).absolute() for other in all_paths}
    if not source.mentions:
        return [source.file]
    beside = [
        each
        for each in Path(path).absolute().parent.iterdir()
        if each not in taken and not each.is_symlink()
    ]
    modules = [each for each in beside if each.suffix in (".py", ".java") and each.is_file()]
    files = with_helpers(source, [skim(_file(str(each))) for each in modules])
    for package in (each for each in beside if each.name in source.mentions and each.is_dir()):
        inner = files_in_folder(package)
        files += [file._replace(name=f"{package.name}/{file.name}") for file in inner]
    return files


def _file(path: str) -> File:
    size = os.stat(path).st_size
    if not os.path.isfile(path):  # reading a pipe or a device might never end
        raise refusal("it is neither a file nor a folder")
    return File(os.path.basename(path), Path(path).resolve(), size=size)


def _read_class(whole: HandIn, may_be_plain: bool) -> Roster | None:
    """The students of a folder or a zip. None if it is one student's work."""
    files, folder = whole.files, whole.path
    for _ in range(_MAX_WRAPPERS):
        hand_ins, others = read_export(files, folder)
        if hand_ins:
            return _with_strays(hand_ins, others, folder)
        if len({file.top for file in files}) != 1 or any(file.escapes for file in files):
            break
        if folder != whole.path or os.path.isdir(folder):
            folder = os.path.join(folder, files[0].top)
        if "/" in files[0].name:
            files = [file for file in map(inside, files) if file.name]
        else:
            try:
                files = files_in_zip(files[0])
            except BotError:  # it is no zip, or its row will say what is wrong with it
                return None
    hand_ins, others_named = read_folder(files, folder) if may_be_plain else ([], [])
    if sum(not all(file.escapes for file in each.files or [files[0]]) for each in hand_ins) < 2:
        return None
    documents = [
        file for file in files if file.name in others_named and names.is_document(file.name)
    ]
    hand_ins += [_by_itself(file, folder) for file in documents]
    left = [name for name in others_named if not names.is_document(name)]
    return _with_sections_opened(hand_ins, [os.path.join(folder, name) for name in left])


def _with_strays(hand_ins: list[HandIn], strays: list[File], folder: str) -> Roster:
    """Work that was put beside an export gets a row too. A starter file is only named."""
    theirs = {file.name for hand_in in hand_ins for file in hand_in.files}
    starters = [
        file.name
        for file in strays
        if file.name in theirs or file.name.removesuffix(".py") in names.USUAL_NAMES
    ]
    added, left = read_folder([file for file in strays if file.name not in starters], folder)
    others = _with_sections_opened(added, [os.path.join(folder, name) for name in starters + left])
    return others._replace(hand_ins=hand_ins + others.hand_ins)


def _with_sections_opened(hand_ins: list[HandIn], not_graded: list[str]) -> Roster:
    """Give a row to each student in a folder or a zip that holds a part of the class."""
    roster = Roster([], not_graded)
    for hand_in in hand_ins:
        # Only a few levels are opened, as a zip can be made to hold itself.
        is_shallow = all(len(file.members) < 3 for file in hand_in.files)
        inner = _read_class(hand_in, may_be_plain=True) if is_shallow and hand_in.files else None
        if not (inner and _are_students(inner.hand_ins, hand_in.student or "")):
            inner = Roster([hand_in], [])
        roster.hand_ins.extend(inner.hand_ins)
        roster.not_graded.extend(inner.not_graded)
    return roster


def _are_students(inner: list[HandIn], name: str) -> bool:
    """Whether the separate works in a folder are several students', and not one's versions."""
    folders_of_code = [
        each
        for each in inner
        if not (names.is_code(each.path) or names.is_version(each.student or ""))
        and not names.is_project_folder(each.student or "")
        and any(names.is_code(file.name) for file in each.files)
    ]
    is_export = any(each.student_id for each in inner)
    return is_export or names.is_section(name) or len(folders_of_code) > 1


def _by_itself(file: File, folder: str) -> HandIn:
    return HandIn(os.path.join(folder, file.name), names.without_suffix(file.name), [file])
