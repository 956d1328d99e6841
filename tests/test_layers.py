"""The shape of the code: imports point one way, and public definitions say what they are."""

import ast
import sys

import pytest
from terminal import ROOT, run

# From the bottom up. A module belongs to the longest of these names that it starts with, and may
# import from its own entry and from the rows before. Entries that share a row are strangers.
LAYERS = [
    ["rules", "assets"],
    ["engine.thinking"],
    ["engine.analysis"],
    ["engine.textbook"],
    ["engine"],
    ["engine.ultimate"],
    ["boards"],
    ["match"],
    ["arcade"],
    ["storage"],
    ["modes", "classroom"],
    ["window.drawing", "window.sound"],
    ["window.commands", "window.platform"],
    ["window.session", "window.widgets"],
    ["window.boards"],
    ["window.scenes"],
    ["window.scenes.menus", "window.scenes.play", "window.scenes.arcade", "window.scenes.learn"],
    ["window"],
    ["platforms"],
    ["cli"],
    ["api"],
    ["__init__"],
]
HEIGHT = {name: height for height, row in enumerate(LAYERS) for name in row}
MODULES = {
    ".".join(path.relative_to(ROOT / "game").with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (ROOT / "game").rglob("*.py")
}


def layer_of(module):
    return max((name for name in HEIGHT if f"{module}.".startswith(f"{name}.")), key=len)


def imports(module):
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def own_imports(module):
    return [name.removeprefix("game.") for name in imports(module) if name.startswith("game.")]


def test_every_module_imports_only_from_its_own_layer_and_those_below():
    for module in MODULES:
        own = layer_of(module)
        for name in own_imports(module):
            used = layer_of(name)
            assert used == own or HEIGHT[used] < HEIGHT[own], f"{module} imports {name}"


def test_only_the_desktop_platform_needs_more_than_python():
    needy = {
        module.rpartition(".")[0]
        for module in MODULES
        for name in imports(module)
        if name.partition(".")[0] not in {"game", *sys.stdlib_module_names}
    }
    assert needy == {"platforms.desktop"}


def test_no_screen_imports_another():
    screens = [module for module in MODULES if layer_of(module).startswith("window.scenes.")]
    assert screens
    for module in screens:
        assert not [name for name in own_imports(module) if layer_of(name) == layer_of(module)]


def test_public_definitions_have_a_docstring():
    definition = (ast.FunctionDef, ast.ClassDef)
    top = {
        module: [n for n in tree.body if isinstance(n, definition)]
        for module, tree in MODULES.items()
    }
    bare = {
        f"{module}.{node.name}"
        for module, nodes in top.items()
        for node in nodes
        if not node.name.startswith("_") and not ast.get_docstring(node)
    }
    # A method that overrides or implements another is described where that one is.
    methods = [
        method
        for nodes in top.values()
        for node in nodes
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
        for method in node.body
        if isinstance(method, ast.FunctionDef) and not method.name.startswith("_")
    ]
    described = {method.name for method in methods if ast.get_docstring(method)}
    assert bare | {method.name for method in methods} - described == set()


@pytest.mark.parametrize(
    "arguments", [["console"], ["analyze"], ["tree"], ["audit", "perfect"], ["--help"]]
)
def test_the_terminal_commands_run_without_pygame(arguments):
    script = "import sys; sys.modules['pygame'] = None; from game.cli import main; sys.exit(main())"
    assert run(*arguments, program=[sys.executable, "-c", script]).returncode == 0
