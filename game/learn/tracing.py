"""Watches one call of a textbook function with `sys.settrace`, the hook that debuggers use.

The function's own recursive calls are answered from its table, so only the one call really runs.
The tracer sees them as calls of `function.__code__`, the code of the decorator's `look_up`.
`inspect.unwrap(function)` is the function as it is written, without the decorator.
"""

import ast
import inspect
import sys
from collections.abc import Callable
from copy import copy
from functools import cache
from types import FrameType
from typing import Any, NamedTuple

Arguments = tuple[Any, ...]  # a position, and whatever else the function takes


class Step(NamedTuple):
    """A call of a function, as it is about to run one of its lines."""

    line: int  # the line's number in its file
    variables: dict[str, Any]
    calls_made: int  # how many of its own recursive calls have returned


@cache
def listing(function: Callable[..., Any]) -> dict[int, str]:
    """The function's lines by number, without its decorator, docstring and type annotations."""
    lines, first = inspect.getsourcelines(function)
    (definition,) = ast.parse("".join(lines)).body
    assert isinstance(definition, ast.FunctionDef)
    parameters = ", ".join(parameter.arg for parameter in definition.args.args)
    _docstring, first_statement, *_ = definition.body
    shown = {first - 1 + definition.lineno: f"def {definition.name}({parameters}):"}
    for index in range(first_statement.lineno - 1, len(lines)):
        shown[first + index] = lines[index].rstrip()
    return shown


def recursive_calls(function: Callable[..., Any], arguments: Arguments) -> list[Arguments]:
    """The arguments of each recursive call that one call makes, in order."""
    calls = []

    def tracer(frame: FrameType, event: str, _: Any) -> None:
        if frame.f_code is function.__code__:
            variables = frame.f_locals
            calls.append((variables["position"], *variables.get("rest", ())))

    _run_traced(function, arguments, tracer)
    return calls


def steps_of_call(function: Callable[..., Any], arguments: Arguments) -> list[Step]:
    """The lines that one call runs. The first is the `def` line, and the last one returns."""
    steps: list[Step] = []
    calls_made = 0
    body = inspect.unwrap(function).__code__

    def tracer(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal calls_made
        if frame.f_code is function.__code__:
            calls_made += 1
        if frame.f_code is not body:
            return None  # which tells Python not to report this function's lines
        if event in ("call", "line"):
            line = min(listing(function)) if event == "call" else frame.f_lineno
            # A list grows in place, so each step needs a copy of it.
            variables = {
                name: copy(value) if isinstance(value, list) else value
                for name, value in frame.f_locals.items()
            }
            steps.append(Step(line, variables, calls_made))
        return tracer

    _run_traced(function, arguments, tracer)
    return steps


def _run_traced(
    function: Callable[..., Any], arguments: Arguments, tracer: Callable[..., Any]
) -> None:
    undecorated = inspect.unwrap(function)
    undecorated(*arguments)  # an untraced run first, so that every recursive call is in the table
    debugger = sys.gettrace()
    sys.settrace(tracer)
    try:
        undecorated(*arguments)
    finally:
        sys.settrace(debugger)
