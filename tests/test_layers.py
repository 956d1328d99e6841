"""The shape of the code: imports point one way, and public definitions say what they are."""

import ast
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module

import pytest
from terminal import ROOT, run

from game.online.network import Channel, Network
from game.storage.store import Database
from game.window.drawing.painter import Painter
from game.window.platform import Host, Platform, WebPage
from game.window.sound.speaker import Speaker

# What a platform implements.
BOUNDARY = (Platform, WebPage, Painter, Speaker, Database, Network, Channel, Host)

# From the bottom up. A module belongs to the longest of these names that it starts with. It may
# import from its own entry and from the rows before, but not from another entry of its own row.
LAYERS = [
    ["rules", "assets"],
    ["engine"],
    ["engine.ultimate", "engine.lines"],
    ["seats", "coach", "puzzles.prover"],
    ["ladder.skills", "ladder.opponent_ratings"],
    ["boards", "ladder.glicko"],
    ["match"],
    ["coach.verdicts", "coach.findings"],
    ["coach.summary"],
    ["coach.review", "arcade.stage"],
    ["coach.analysis_board"],
    ["arcade.catalogue"],
    ["arcade.routes"],
    ["arcade.run"],
    ["storage"],
    ["saved_match"],
    ["free_play", "arcade", "puzzles", "learn", "grading", "ladder"],
    ["online.messages", "gomocup"],
    ["links", "records", "tree_export", "server"],
    ["online"],
    ["window"],
    ["platforms"],
    ["cli"],
    ["api"],
    ["__init__"],
]
FUNCTION = ast.FunctionDef | ast.AsyncFunctionDef
HEIGHT = {name: height for height, row in enumerate(LAYERS) for name in row}
MODULES = {
    ".".join(path.relative_to(ROOT / "game").with_suffix("").parts): path
    for path in (ROOT / "game").rglob("*.py")
}


@cache
def statements_of(module):
    return ast.parse(MODULES[module].read_bytes()).body


def layer_of(module):
    return max((name for name in HEIGHT if f"{module}.".startswith(f"{name}.")), key=len)


@cache
def imports(module):
    """Without those under `if TYPE_CHECKING`, which name a type and never run."""
    statements = [each for each in statements_of(module) if not isinstance(each, ast.If)]
    names = []
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return names


def own_imports(module):
    return [name.removeprefix("game.") for name in imports(module) if name.startswith("game.")]


def test_every_module_imports_only_from_its_own_layer_and_those_below():
    for module in MODULES:
        own = layer_of(module)
        for name in own_imports(module):
            used = layer_of(name)
            assert used == own or HEIGHT[used] < HEIGHT[own], f"{module} imports {name}"


def test_only_the_desktop_the_server_confinement_and_records_need_more_than_python():
    needy = {
        module.rpartition(".")[0]
        for module in MODULES
        for name in imports(module)
        if name.partition(".")[0] not in {"game", *sys.stdlib_module_names}
    }
    assert needy == {"platforms.desktop", "server", "grading.confinement", "records"}


def test_no_module_imports_itself_by_way_of_others():
    def module_of(name):
        return name if name in MODULES else name.rpartition(".")[0]

    graph = {module: {*map(module_of, own_imports(module))} for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) >= set(MODULES)  # it raises on a cycle


def test_only_the_layouts_know_a_phone_from_a_desktop():
    users = {module for module in MODULES if "layout.phone" in " ".join(own_imports(module))}
    assert users == {"window.drawing.canvas"}


def undocumented(module):
    """A method that overrides another is described where that one is."""
    for node in statements_of(module):
        if not isinstance(node, FUNCTION | ast.ClassDef) or node.name.startswith("_"):
            continue
        if not ast.get_docstring(node):
            yield node.name
        for method in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(method, FUNCTION) and not ast.get_docstring(method):
                bases = getattr(import_module(f"game.{module}"), node.name).__mro__[1:]
                implemented = BOUNDARY if module.startswith("platforms.") else ()
                inherited = any(method.name in vars(base) for base in bases + implemented)
                if not (inherited or method.name.startswith("_")):
                    yield f"{node.name}.{method.name}"


def test_public_definitions_have_a_docstring():
    assert [f"{module}.{name}" for module in MODULES for name in undocumented(module)] == []


@pytest.mark.parametrize(
    "arguments",
    ["console", "analyze", "tree", "audit perfect", "progress", "gomocup", "--help"],
)
def test_the_terminal_commands_run_without_pygame(arguments):
    script = "import sys; sys.modules['pygame'] = None; from game.cli import main; sys.exit(main())"
    assert run(*arguments.split(), program=[sys.executable, "-c", script]).returncode == 0
