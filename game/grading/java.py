"""Compiling a student's Java with the machine's JDK."""

import os
import re
import shutil
import subprocess
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.grading.bot import BotError
from game.grading.confinement.sandbox import HOSTS
from game.grading.console.terminal import Runner, Terminal, as_text
from game.grading.hand_ins.names import is_java
from game.grading.process import command_line

NO_JDK = "Java cannot be compiled on this machine"
_COMPILING = 120  # seconds
_ERROR_LINES = 12
# Java starts sooner with one simple compiler and collector, and takes less memory.
_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xmx512m -Dfile.encoding=UTF-8"
_JAVAC = "-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 3 -XDstringConcat=inline"
_SLEEP = re.compile(r"\b((?:Thread(?:\.currentThread\(\))?|[A-Z]*SECONDS)\s*\.\s*sleep\s*\()")
_NO_DELAY = "0*"


class Compiled(NamedTuple):
    """The commands that run a main class."""

    in_host: str
    alone: str


@cache
def jdk() -> Path | None:
    """The `bin` folder of the JDK. A `javac` on PATH may be only a link to it, or a stub."""
    folders = [*os.get_exec_path(), os.path.join(os.environ.get("JAVA_HOME", os.devnull), "bin")]
    if not (javac := shutil.which("javac", path=os.pathsep.join(folders))):
        return None
    # With -J-version, Java prints its settings and exits before it loads the compiler.
    settings = [javac, "-J-XshowSettings:properties", "-J-version"]
    printed = subprocess.run(settings, stdin=subprocess.DEVNULL, capture_output=True).stderr
    home = re.search(r"java\.home = (.+?)(?:[/\\]jre)?\r?\n", os.fsdecode(printed))
    return Path(home[1], "bin") if home else None


def has_main(source: bytes) -> bool:
    """Whether a Java file has a main method."""
    return bool(re.search(rb"\bvoid\s+main\s*\(", _without_comments(source)))


def package_of(source: bytes) -> list[str]:
    """The parts of the file's package name."""
    found = re.search(
        r"\bpackage\s+([\w.]+)\s*;", _without_comments(source).decode(errors="replace")
    )
    return [part for part in found[1].split(".") if part] if found else []


def compile_java(main: Path, runner: Runner) -> Compiled:
    """Compile a main class with those that it uses, or raise BotError with the compiler's words."""
    if not (tools := jdk()):
        raise BotError(NO_JDK, "unreadable", blameless=True)
    build = runner.sandbox.scratch / "build"
    shutil.rmtree(build, ignore_errors=True)
    sources, classes = build / "sources", build / "classes"
    classes.mkdir(parents=True)
    file = _arrange(main, runner.sandbox.work, sources)
    options = [*(f"-J{option}" for option in _JVM.split()), *_JAVAC.split()]
    paths = ["-d", classes, "-sourcepath", sources, file, HOSTS / "ConsoleHost.java"]
    command = command_line([str(tools / "javac"), *options, *map(str, paths)])
    with closing(Terminal(command, runner._replace(timeout=_COMPILING))) as javac:
        while not (ending := javac.read()):
            pass
    if ending != "ended":
        said = as_text(javac.printed).replace(f"{sources}{os.sep}", "")
        lines = said.replace(f"sleep({_NO_DELAY}", "sleep(").splitlines()[:_ERROR_LINES]
        is_theirs = bool(re.search(r"\.java:\d+: ", said))
        raise BotError("\n".join(["it does not compile", *lines]), "unreadable", not is_theirs)
    name = ".".join([*file.relative_to(sources).parts[:-1], _main_class(file)])
    java = [str(tools / "java"), *_JVM.split(), "-Djava.awt.headless=true", "-cp"]
    # The host is moved out, so that its own class loader cannot find the student's classes.
    (host := build / "host").mkdir()
    (classes / "grader").rename(host / "grader")
    return Compiled(
        command_line([*java, str(host), "grader.ConsoleHost", str(classes), name]),
        command_line([*java, str(classes), name]),
    )


def _arrange(main: Path, work: Path, sources: Path) -> Path:
    """Put each class where its package and its name say, and return the main one's new place.

    Of two with one name, the one nearer to `main` is kept. Sleeps are made to last no time.
    """

    def nearness(file: Path) -> int:
        return len(Path(os.path.commonpath([file, main])).parts)

    files = [file for file in sorted(work.rglob("*")) if is_java(file.name) and file.is_file()]
    for file in sorted(files, key=nearness):
        source = file.read_bytes()
        public = re.search(
            rb"(?m)^(?:\xef\xbb\xbf)?public\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+(\w+)\s",
            _without_comments(source),
        )
        name = public[1].decode() if public else file.name.partition(".")[0]
        target = sources.joinpath(*package_of(source), f"{name}.java")
        if name != "module-info":
            target.parent.mkdir(parents=True, exist_ok=True)
            text = source.decode("utf-8-sig", errors="replace")
            target.write_bytes(_SLEEP.sub(rf"\g<1>{_NO_DELAY}", text).encode())
    return target  # the nearest file to `main` is itself


def _main_class(file: Path) -> str:
    """The outermost class that the main method is in, which need not have the file's name."""
    code = _without_comments(file.read_bytes()).decode(errors="replace")
    depth, name = 0, file.stem
    for token in re.finditer(r"[{}]|\bclass\s+(\w+)|\bvoid\s+main\s*\(", code):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if token[0].startswith("void"):
            break
        if token[1] and depth == 0:
            name = token[1]
    return name


def _without_comments(source: bytes) -> bytes:
    """The code without its comments and its quoted text."""
    return re.sub(rb"""(?s)//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'\\?.'""", b" ", source)
