"""Imports point one way, and only the window uses pygame."""

import ast
import sys

import pytest
from terminal import ROOT, run

LAYERS = [
    {"rules"},
    {"engine"},
    {"boards"},
    {"match"},
    {"modes", "classroom", "ladder", "storage"},
    {"cli", "window", "platforms"},
    {"api", "__init__"},
]
HEIGHT = {part: height for height, layer in enumerate(LAYERS) for part in layer}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_module_imports_from_a_higher_layer_and_only_the_window_imports_pygame():
    paths = sorted((ROOT / "game").rglob("*.py"))
    assert paths
    for path in paths:
        part = path.relative_to(ROOT / "game").parts[0].removesuffix(".py")
        for name in imports(path):
            package, _, rest = name.partition(".")
            assert package != "pygame" or part in ("window", "platforms"), f"{path} imports {name}"
            if package == "game" and rest:
                used = HEIGHT.get(rest.partition(".")[0], HEIGHT["__init__"])
                assert used <= HEIGHT[part], f"{path} imports {name}"


@pytest.mark.parametrize("arguments", [["console"], ["analyze"], ["audit", "perfect"], ["--help"]])
def test_the_terminal_commands_run_without_pygame(arguments):
    script = "import sys; sys.modules['pygame'] = None; from game.cli import main; sys.exit(main())"
    assert run(*arguments, program=[sys.executable, "-c", script]).returncode == 0
