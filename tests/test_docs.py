"""The examples in the manual do what it shows, and its links lead somewhere."""

import doctest
import os
import re
import shlex
import sys

import pytest
from terminal import ROOT, posix_only, run

from game.cli.arguments import parse, seated

PAGES = ("api.md", "command-line.md", "grading.md", "teachers.md")
ALL_PAGES = [
    "README.md",
    "CHANGELOG.md",
    "benchmarks/README.md",
    *sorted(page.relative_to(ROOT).as_posix() for page in (ROOT / "docs").rglob("*.md")),
]


def blocks(language, pages=PAGES):
    texts = [(ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages]
    found = re.findall(rf"^```{language}\n(.*?)^```", "".join(texts), re.DOTALL | re.MULTILINE)
    assert found
    return found


def first_line(block):
    return block.splitlines()[0]


def prose(page):
    """The text of a page without its code blocks, where `#` and brackets mean other things."""
    text = page.read_text(encoding="utf-8")
    return re.sub(r"^```.*?^```", "", text, flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """GitHub's anchor for each heading: lower case, no punctuation, and hyphens for spaces."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if anchor:
        return target.is_file() and anchor in anchors(target)
    return target.exists()


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Work in the checkout, where `python` is the interpreter that runs the tests."""
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
    python.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("page", ["api.md", "teachers.md"])
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "".join(blocks("pycon", [page])), {}, page, page, 0
    )
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted > 0
    assert failed == 0


@posix_only
@pytest.mark.parametrize("block", blocks("console"), ids=first_line)
def test_terminal_commands(block, checkout):
    lines = block.splitlines(keepends=True)
    script = "".join(line[2:] for line in lines if line.startswith(("$ ", "> ")))
    shown = "".join(line for line in lines if not line.startswith(("$ ", "> ")))
    printed = run(f"exec 2>&1\n{script}", program=["sh", "-c"]).stdout
    printed = re.sub(r"(?m)^(auditing|grading): .*\n", "", printed)  # progress, on a busy machine
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("block", blocks("sh"), ids=first_line)
def test_window_commands_set_up_a_game(block, monkeypatch):
    monkeypatch.chdir(ROOT)
    python, program, *arguments = shlex.split(block)
    assert (python, program) == ("python", "main.py")
    with seated(parse(arguments), vary=True) as setup:
        assert setup.opening.position.moves()


@pytest.mark.parametrize("name", ALL_PAGES)
def test_relative_links_and_anchors_resolve(name):
    page = ROOT / name
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not resolves(link, page)] == []


def test_the_readme_opens_with_two_commands_and_the_same_two_for_windows():
    play, test = blocks("sh", ["../README.md"])[0].splitlines()
    assert "#" not in play + test  # zsh and cmd would pass a comment on as arguments
    assert play.endswith(" main.py") and test.endswith(" -m pytest")
    for_windows = f'cmd /c "{play}"\n./{test}\n'.replace("python3", "py")
    for_windows = for_windows.replace("./", ".\\").replace("/bin/", "\\Scripts\\")
    assert blocks("bat", ["../README.md"]) == [for_windows]
