"""The printed tree, read back and compared with the reference solver and a trace of alpha-beta."""

import io
import re
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from itertools import combinations
from math import inf
from xml.etree import ElementTree

import pytest
from reference import RIVAL, free, has_line, images, place, scores, without_table
from terminal import ROOT, answer, refusal, run

from game.boards import BOARDS
from game.cli import tree as tree_command
from game.cli.arguments import parse
from game.engine.textbook.alpha_beta import alpha_beta

SHOWS = ("minimax", "alpha-beta", "odds", "weighted")
LINE = re.compile(r"(start|.*?- (\d)(?: \(x(\d)\))?) +(\S{11})  (. to move|game over)  (.*)")


@dataclass
class Printed:
    path: tuple  # the boards from the top down to this one
    count: int
    turn: str
    values: str
    children: list = field(default_factory=list)


def tree(*arguments):
    """What the command prints. It runs in this process, which is far quicker than a new one."""
    with redirect_stdout(io.StringIO()) as output:
        assert tree_command.run(parse(["tree", *arguments])) == 0
    assert output.getvalue().isascii()
    return output.getvalue()


def nodes(*arguments):
    found, stack = [], []
    for line in tree(*arguments).split("\n\n")[1].splitlines():
        branch, cell, count, board, turn, values = LINE.fullmatch(line).groups()
        del stack[(branch.index("-") + 2) // 3 if cell else 0 :]
        cells = board.replace("/", "")
        path = (*stack[-1].path, cells) if stack else (cells,)
        node = Printed(path, int(count or 1), turn, " ".join(values.split()))
        if stack:
            assert cells == place(path[-2], int(cell) - 1, stack[-1].turn[0])
            stack[-1].children.append(node)
        stack.append(node)
        found.append(node)
    return found


def numbers(node):
    return [int(word.replace(",", "")) for word in re.findall(r"-?\d[\d,]*", node.values)]


def true_value(board, node):
    cells, turn = node.path[-1], node.turn[0]
    if node.turn == "game over":
        value = has_line(cells, "X") - has_line(cells, "O")
        return value if board == "classic" else -value
    best = max(scores(board, cells, turn).values())
    return ((best > 0) - (best < 0)) * (1 if turn == "X" else -1)


def trace(position):
    """The bounds and the result of each real call, by the boards that lead to it."""
    calls, stack, plain = {}, [], without_table(alpha_beta)

    def watch(frame, event, result):
        if frame.f_code is plain.__code__ and event == "call":
            names = frame.f_locals
            stack.append((names["position"].cells, names["alpha"], names["beta"]))
        elif frame.f_code is plain.__code__ and event == "return":
            path = tuple(cells for cells, _, _ in stack)
            calls[path] = (*stack.pop()[1:], result)

    sys.setprofile(watch)
    try:
        plain(position, -inf, inf)
    finally:
        sys.setprofile(None)
    return calls


def drawn(svg, kind):
    return ElementTree.fromstring(svg).findall(f".//*[@class='{kind}']")


def corners(svg):
    places = [node.get("transform") for node in drawn(svg, "node")]
    return [tuple(map(float, re.findall(r"[\d.]+", place))) for place in places]


@pytest.mark.parametrize(("board", "first"), [("classic", "X"), ("misere", "O")])
def test_minimax_gives_true_values_however_shallow_the_print(board, first):
    found = nodes("--board", board, "--first", first, "--depth", "4")
    assert len(found) == 1 + 9 + 72 + 504 + 3024
    assert found[0].turn == f"{first} to move"
    assert found[1].turn == f"{RIVAL[first]} to move"
    for node in found:
        assert numbers(node) == [true_value(board, node)]


@pytest.mark.parametrize(
    ("board", "game", "more"),
    [
        ("classic", "1 5 9", ["--depth", "9"]),
        ("misere", "5 1", ["--depth", "3"]),
        ("classic", "1 5", ["--depth", "9", "--fold"]),
    ],
)
def test_alpha_beta_shows_the_real_calls_and_prunes_the_rest(board, game, more):
    calls = trace(BOARDS[board].game(game).position)
    found = nodes(game, "--board", board, "--show", "alpha-beta", *more)
    assert {node.values == "pruned" for node in found} == {True, False}
    for node in found:
        if node.path not in calls:
            assert node.values == "pruned"
            continue
        shown = re.fullmatch(r"\[(\S+), (\S+)\] (<= |>= |)(\S+)", node.values)
        assert tuple(map(float, shown.group(1, 2, 4))) == calls[node.path]
        value, result = true_value(board, node), int(shown[4])
        assert {"<= ": value <= result, ">= ": value >= result, "": value == result}[shown[3]]


@pytest.mark.parametrize("show", ["odds", "weighted"])
def test_children_add_up_to_their_parent_with_each_mirror_image_counted(show):
    found = nodes("1 5 9", "--show", show, "--depth", "6", "--fold")
    for node in [node for node in found if node.children]:
        parts = [[child.count * number for number in numbers(child)] for child in node.children]
        assert numbers(node) == [sum(column) for column in zip(*parts, strict=True)]
        assert sum(child.count for child in node.children) == len(free(node.path[-1]))
        shapes = {min(images(child.path[-1])) for child in node.children}
        assert len(shapes) == len(node.children)
    move = answer("analyze", "1 5 9")["moves"][0]
    expected = list(move["games"].values()) if show == "odds" else [move["weighted"]]
    assert numbers(found[1]) == expected


def test_every_format_has_37_nodes_and_36_edges_and_strikes_the_same_ones():
    call = ("X../.O./..X", "--show", "alpha-beta")
    pruned = [node.values == "pruned" for node in nodes(*call)]
    assert len(pruned) == 37
    svg = tree(*call, "--format", "svg")
    assert ["pruned" in node.itertext() for node in drawn(svg, "node")] == pruned
    assert len(drawn(svg, "edge")) == 36
    assert svg.count("dasharray") == sum(pruned)
    dot = tree(*call, "--format", "dot")
    assert ["pruned" in node for node in re.findall(r"^  n\d+ \[.*", dot, re.M)] == pruned
    assert dot.count("->") == 36
    if shutil.which("dot"):
        laid_out = subprocess.run(["dot", "-Tsvg"], input=dot.encode(), capture_output=True)
        assert laid_out.stderr == b""
        assert [len(drawn(laid_out.stdout, kind)) for kind in ("node", "edge")] == [37, 36]


@pytest.mark.parametrize(
    ("show", "form"),
    [*((show, "svg") for show in SHOWS), ("alpha-beta", "text"), ("alpha-beta", "dot")],
)
def test_a_blank_sheet_is_the_same_when_all_the_answers_differ(show, form):
    call = ("1 5 9 2 8", "--depth", "4", "--blank", "--show", show, "--format", form)
    classic, misere = tree(*call), tree(*call, "--board", "Misère")
    assert classic == misere.replace("a row loses", "a row wins") != misere
    assert "X to move" in classic


@pytest.mark.parametrize(
    "call",
    [
        ["1 5 9", "--show", "alpha-beta"],
        ["1 2 3 5 8", "--depth", "4", "--show", "alpha-beta"],
        ["--show", "weighted"],
    ],
    ids=" ".join,
)
def test_a_worksheet_fits_a_page_and_has_the_layout_of_its_answers(call):
    svg = tree(*call, "--format", "svg", "--blank")
    page = ElementTree.fromstring(svg)
    assert float(page.get("width").removesuffix("mm")) <= 210 - 20  # A4 is the narrower
    assert float(page.get("height").removesuffix("mm")) <= 279 - 20  # Letter is the shorter
    for (x, y), (other_x, other_y) in combinations(corners(svg), 2):
        assert abs(x - other_x) > 54 or abs(y - other_y) > 88  # the smallest card
    assert corners(svg) == corners(tree(*call, "--format", "svg"))


@pytest.mark.parametrize("call", [["1 4 2 5 3", "--depth", "9" * 5000], ["--depth", "0"]])
def test_a_tree_can_be_a_single_node(call):
    svg = tree(*call, "--format", "svg")
    assert (len(drawn(svg, "node")), len(drawn(svg, "edge"))) == (1, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--depth", "5"], "more than 5,000 nodes; --depth 4 would fit, with 3,610"),
        (["--depth", "9" * 5000, "--fold"], "--depth 5 would fit"),
        (["--depth", "-1"], "'-1' is not a whole number"),
        (["--depth", "2.5"], "'2.5' is not a whole number"),
        (["--board", "ultimate"], "misere"),
        (["1 5 1"], "cell 1 is taken"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    assert cause in refusal("tree", *arguments)


def test_the_example_picture_is_current():
    done = run("tree", "1 5 9 2 8 7", "--depth", "3", "--show", "alpha-beta", "--format", "svg")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (ROOT / "docs" / "pictures" / "alpha-beta.svg").read_text(
        encoding="ascii"
    )
