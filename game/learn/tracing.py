"""A function's source as a slide shows it, and the lines that one call of it runs."""

import ast
import inspect
import sys
from collections.abc import Callable
from copy import copy
from functools import cache
from types import FrameType
from typing import Any, NamedTuple

from game.engine.textbook.calls import redirected


class Step(NamedTuple):
    """A call of a function, as it is about to run one of its lines."""

    line: int  # the line's number in its file
    variables: dict[str, Any]
    calls_made: int  # how many of its own recursive calls have returned


@cache
def listing(function: Callable[..., Any]) -> dict[int, str]:
    """The function's lines by number, without its docstring and its type annotations."""
    lines, first = inspect.getsourcelines(function)
    (definition,) = ast.parse("".join(lines)).body
    assert isinstance(definition, ast.FunctionDef)
    parameters = ", ".join(parameter.arg for parameter in definition.args.args)
    _docstring, first_statement, *_ = definition.body
    shown = {first: f"def {definition.name}({parameters}):"}
    for index in range(first_statement.lineno - 1, len(lines)):
        shown[first + index] = lines[index].rstrip()
    return shown


def steps_of_call(
    function: Callable[..., Any], arguments: tuple[Any, ...], results: list[Any]
) -> list[Step]:
    """Run the real function under Python's tracer, with its recursive calls given `results`.

    The first step is on the `def` line, and the last is on the line that returns.
    """
    steps: list[Step] = []
    calls_made = 0

    def answer(*_: Any) -> Any:
        nonlocal calls_made
        calls_made += 1
        return results[calls_made - 1]

    def tracer(frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code is not function.__code__:
            return None
        if event in ("call", "line"):
            # A list grows in place, so each step needs a copy of it.
            variables = {
                name: copy(value) if isinstance(value, list) else value
                for name, value in frame.f_locals.items()
            }
            steps.append(Step(frame.f_lineno, variables, calls_made))
        return tracer

    run, debugger = redirected(function, answer), sys.gettrace()
    sys.settrace(tracer)
    try:
        run(*arguments)
    finally:
        sys.settrace(debugger)
    return steps
