"""What a Python file holds, as far as reading it can tell."""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from game.grading.bot import BotError

FORMS = "minimax(board) or choose(board, mark)"
_ARGUMENTS = {"choose": 2, "minimax": 1}
_MAX_SOURCE = 10_000_000  # bytes


def may_have_function(source: bytes) -> bool:
    """Whether it seems to define one of the two functions, even if Python cannot read it."""
    definition = rb"(?m)^(\xef\xbb\xbf)?(def\s+(minimax|choose)\b|(minimax|choose)\s*=)"
    imported = rb"(?m)^from \S+ import .* as (minimax|choose)\b"
    return bool(re.search(definition, source) or re.search(imported, source))


def reads_input(source: bytes) -> bool:
    """Whether it seems to read from the keyboard."""
    return bool(re.search(rb"\b(raw_)?input\s*\(|\bstdin\b", source))


def opens_a_window(source: bytes) -> bool:
    """Whether it imports a library for windows."""
    return bool(imports(source) & {"tkinter", "Tkinter", "pygame", "turtle", "PyQt5", "ipywidgets"})


def imports(source: bytes) -> set[str]:
    """Every word of its import lines."""
    text = source.decode("utf-8-sig", errors="replace")
    lines = re.findall(r"(?m)^[ \t]*(?:from (\S+) )?import ([\w., ]*)", text)
    return {word for line in lines for word in re.findall(r"\w+", " ".join(line))}


def is_test(name: str, source: bytes) -> bool:
    """Whether it tests other code. The name is not enough: `tess_test.py` may be Tess's work."""
    named_so = re.search(r"(?i)^tests?[_.]|_tests?\.|^conftest\.|^setup\.", name)
    is_program = may_have_function(source) or reads_input(source)
    return bool(named_so) and (not is_program or bool(imports(source) & {"unittest", "pytest"}))


def is_usable(file: Path) -> bool:
    """Whether the file has a function of the right form, or a syntax error that may hide one."""
    try:
        module = parse(file)
    except BotError:
        return True
    return any(_has_right_arguments(node) for node in _definitions(module).values())


def parse(file: Path) -> ast.Module:
    """The file's syntax tree, or BotError with the cause."""
    source = file.read_bytes()
    if len(source) > _MAX_SOURCE:
        raise _unreadable(f"{file.name} is larger than {_MAX_SOURCE:,} bytes")
    if b"\0" in source:
        raise _unreadable(f"{file.name} is not UTF-8 text; save it as UTF-8")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except SyntaxError as error:
        cause = f"{type(error).__name__}: {error.msg} ({file.name}, line {error.lineno or 1})"
        raise _unreadable(cause) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise _unreadable(f"Python cannot read {file.name}: {error}") from None


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if isinstance(child, ast.If | ast.Try | ast.Assign | ast.ImportFrom):
            yield from _top_level(child)


def _definitions(module: ast.Module) -> dict[str, ast.AST]:
    """The last `def`, import or assignment of `choose`, and that of `minimax`."""
    found: dict[str, ast.AST] = {}
    for node in _top_level(module):
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.alias):
            found[node.asname or node.name] = node
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found[node.id] = node
    return {name: found[name] for name in _ARGUMENTS if name in found}


def _has_right_arguments(node: ast.AST) -> bool:
    """Whether a definition takes the right number of arguments. Only a `def` can be checked."""
    if not isinstance(node, ast.FunctionDef):
        return True
    most = len(node.args.posonlyargs + node.args.args)
    given = _ARGUMENTS[node.name]
    return most - len(node.args.defaults) <= given and (given <= most or bool(node.args.vararg))


def function_in(file: Path) -> str:
    """The name of the function to call, or BotError with the cause."""
    definitions = _definitions(parse(file))
    fitting = {name: node for name, node in definitions.items() if _has_right_arguments(node)}
    if len(fitting) == 2:  # one of them is the other's helper
        used = {node.id for node in ast.walk(fitting["minimax"]) if isinstance(node, ast.Name)}
        return "minimax" if "choose" in used else "choose"
    if fitting:
        return next(iter(fitting))
    for node in definitions.values():
        assert isinstance(node, ast.FunctionDef)
        found = f"{node.name}({ast.unparse(node.args)})"
        raise _unreadable(f"it defines {found}, not {FORMS} ({file.name}, line {node.lineno})")
    raise _unreadable(f"{file.name} does not define {FORMS}, or read a move")


def _unreadable(cause: str) -> BotError:
    return BotError(cause, "unreadable")
