"""The reader for a plain folder, in which each student has a folder, a file or a zip."""

import os
import re
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.grading import java
from game.grading.bot import BotError
from game.grading.hand_ins import names
from game.grading.hand_ins.files import File, HandIn
from game.grading.python_source import imports, is_test, may_have_function, reads_input


class Source(NamedTuple):
    """What is needed of a loose file to tell whose it is."""

    file: File
    is_program: bool = False
    is_test: bool = False
    mentions: frozenset[str] = frozenset()  # the modules or classes that it may use

    @property
    def module(self) -> str:
        """The name by which other code uses it."""
        return self.file.name.partition(".")[0]


def read_folder(files: list[File], folder: str) -> tuple[list[HandIn], list[str]]:
    """A hand-in for each separate piece of work, and the names of what is in none of them."""
    loose = [skim(file) for file in files if "/" not in file.name]
    neighbours = [source.file.name for source in loose]
    code = [each for each in loose if names.is_code(each.file.name) and not each.is_test]
    code = [each for each in code if not names.is_copy(each.file.name, neighbours)]
    works = _separate_works(code)
    # A starter file is copied for each student who imports it. A classmate's program is not.
    shared = [each for each in code if each not in works or each.module in names.USUAL_NAMES]
    mentioned = {name for source in code for name in source.mentions}

    groups = {top: list(group) for top, group in groupby(files, lambda file: file.top)}
    folders = {top: inner for top, inner in groups.items() if "/" in inner[0].name}
    parts = {
        top
        for top, inner in folders.items()
        if top in mentioned or _is_part_of_a_project(top, inner, bool(works))
    }
    # With several students' work here, a folder that has a program is a student's too.
    if len(works) + len(folders) - len(parts) > 1:
        parts = {
            top
            for top in parts
            if (top in mentioned or names.is_project_folder(top))
            and not any(skim(file).is_program for file in folders[top])
        }

    hand_ins, used = [], set[str]()
    for top, inner in groups.items():
        if top in folders and top not in parts:
            own = [each if each.escapes else inside(each) for each in inner]
            hand_ins.append(
                HandIn(os.path.join(folder, top), top, [each for each in own if each.name])
            )
            used.add(top)
        for source in (each for each in works if each.file.name == top):
            own = with_helpers(source, shared)
            own += [file for package in parts & source.mentions for file in folders[package]]
            hand_ins.append(HandIn(os.path.join(folder, top), names.without_suffix(top), own))
            used |= {file.top for file in own}
    return hand_ins, [top for top in groups if top not in used]


def inside(file: File) -> File:
    """The file, named from within its top folder."""
    return file._replace(name=file.name.partition("/")[2])


def skim(file: File) -> Source:
    """Read a loose file. If that fails, its row will say why."""
    with suppress(BotError):
        if names.is_java(file.name):
            source = file.read()
            words = frozenset(re.findall(r"\b[A-Z]\w*", source.decode(errors="replace")))
            return Source(file, java.has_main(source), b"org.junit" in source, words)
        if names.is_python(file.name):
            source = file.read()
            if file.name.lower().endswith(".ipynb"):  # each line of code is a string of JSON
                return Source(file, True, False, frozenset(imports(source.replace(b'"', b"\n"))))
            is_program = may_have_function(source) or reads_input(source)
            return Source(file, is_program, is_test(file.name, source), frozenset(imports(source)))
    return Source(file)


def with_helpers(source: Source, neighbours: list[Source]) -> list[File]:
    """A file, and those of its neighbours that it uses, directly or not."""
    used = [source]
    for user in used:
        used += [each for each in neighbours if _uses(user, each) and each not in used]
    return [each.file for each in used]


def _uses(user: Source, other: Source) -> bool:
    same_language = names.is_java(user.file.name) == names.is_java(other.file.name)
    return other.module != user.module and other.module in user.mentions and same_language


def _separate_works(code: list[Source]) -> list[Source]:
    """The loose files that are someone's work, and neither a helper nor a way to start one."""
    programs = [each for each in code if each.is_program]
    rest = [each for each in code if not each.is_program]
    # A file that only imports a program, as CS50's runner.py does, belongs with that program.
    alone = [each for each in rest if not any(_uses(each, other) for other in programs)]
    alone = [each for each in alone if not any(_uses(other, each) for other in code)]
    unused = [each for each in programs if not any(_uses(other, each) for other in programs)]
    works = unused + alone if len(unused + alone) == 1 else programs + alone
    return [each for each in code if each in works]


def _is_part_of_a_project(top: str, files: list[File], beside_work: bool) -> bool:
    if names.is_project_folder(top):
        return True
    for file in files:
        if names.is_java(file.name):  # a folder that is named for its Java package
            with suppress(BotError):
                return java.package_of(file.read()) == file.name.split("/")[:-1]
    has_work = any(names.is_code(each.name) or names.is_document(each.name) for each in files)
    return beside_work and not has_work and not all(each.name.endswith("/") for each in files)
