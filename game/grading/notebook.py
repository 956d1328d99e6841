"""A Jupyter notebook's code, as a Python file."""

import ast
import json
import re
import warnings
from contextlib import suppress
from pathlib import Path

from game.grading.bot import BotError

# These run the rest of their line, or of their cell, as Python.
_TIMING = r"%%?(?:time|capture)\b *"
# Notebooks clear their output between moves. Here there is no notebook, and nothing to clear.
_DISPLAY = "def clear_output(*args, **options): pass\ndisplay = print\n"


def turn_into_python(notebook: Path) -> None:
    """Replace a notebook by its code cells, in order and under its own name, or raise BotError."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        cause = f"{notebook.name} is not a notebook that Jupyter 4 or later saved"
        raise BotError(cause, "unreadable", blameless=True) from None
    code = "".join(f"{_without_magics(source)}\n" for source in sources)
    notebook.write_text(code, encoding="utf-8", errors="replace")
    if "IPython" in code and not (package := notebook.with_name("IPython")).exists():
        package.mkdir()
        (package / "__init__.py").write_text("from . import display\n")
        (package / "display.py").write_text(_DISPLAY)


def _without_magics(cell: str) -> str:
    """The cell without the lines that only Jupyter understands, such as `!pip install`."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        ast.parse(cell)
        return cell  # it is plain Python, where a line may begin with the % operator
    cell = re.sub(rf"(?m)^([ \t]*){_TIMING}", r"\1", cell)
    if cell.lstrip().startswith("%%"):  # the whole cell is in another language
        return ""
    return re.sub(r"(?m)^([ \t]*)(%|! *)[A-Za-z].*", r"\1pass", cell)
