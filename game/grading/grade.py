"""Grading one student's hand-in: which of its programs count, and how they did."""

import os
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from game.grading.audit import OutOfTimeError
from game.grading.bot import BotError
from game.grading.confinement.sandbox import Sandbox
from game.grading.console.terminal import Runner
from game.grading.examiner import Examiner, Method
from game.grading.hand_ins.files import HandIn, refusal, unpack
from game.grading.hand_ins.names import is_zip
from game.grading.process import with_full_paths, with_path
from game.grading.programs import Programs, find_programs, mentions_a_search, why_nothing_runs
from game.grading.python_source import function_in
from game.grading.rubric import Result, failed, strength


class Row(NamedTuple):
    """One student's result."""

    hand_in: HandIn
    result: Result


def grade(hand_in: HandIn, method: Method, pause: Callable[[], None]) -> Row:
    """Examine a hand-in. `pause` is called often, and may raise an exception to stop the work."""
    deadline, not_graded = monotonic() + method.budget, list(hand_in.not_graded)

    def pause_or_stop() -> None:
        pause()
        if monotonic() > deadline:
            raise OutOfTimeError

    with Sandbox(method.confined) as sandbox:
        examiner = Examiner(method, Runner(sandbox, method.timeout, pause_or_stop))
        try:
            if method.command is None:
                result = _best_program(hand_in, sandbox.work, examiner, not_graded)
            else:
                result = examiner.command(_command(method.command, hand_in, sandbox))
        except BotError as error:
            result = failed(error)
        except OSError as error:
            result = failed(refusal(f"its copy cannot be used: {error.strerror}"))
        if sandbox.breach:
            result = Result("crashed", 0, error=sandbox.breach)
        elif result.error:
            result = result._replace(error=result.error.replace(f"{sandbox.work}{os.sep}", ""))
    return Row(hand_in._replace(files=[], not_graded=tuple(not_graded)), result)


def _best_program(hand_in: HandIn, work: Path, examiner: Examiner, not_graded: list[str]) -> Result:
    """The result of the strongest program in the latest upload that has one. The rest are named."""
    files = unpack(hand_in, work)
    programs = find_programs(work)
    candidates = programs.functions + programs.games
    if not candidates:
        raise why_nothing_runs(programs)
    attempts = {file: files[file].attempt if file in files else 0 for file in candidates}
    results: dict[Path, Result] = {}

    def merit(file: Path) -> int:
        # A program with no search whose dialogue is unreadable is usually for two people.
        is_no_opponent = results[file][:2] == ("unreadable", None) and not mentions_a_search(file)
        return -1 if is_no_opponent else strength(results[file])

    for attempt in sorted(set(attempts.values()), reverse=True):
        results |= _results(
            programs, [file for file in attempts if attempts[file] == attempt], examiner
        )
        if merit(best := max(results, key=merit)) >= 0:
            break
    for file in dict.fromkeys(candidates + programs.passed_over):
        if file != best:
            why = f"another program, {results[file].status}" if file in results else "not run"
            not_graded.append(f"{file.relative_to(work).as_posix()} ({why})")
    return results[best]


def _results(programs: Programs, files: list[Path], examiner: Examiner) -> dict[Path, Result]:
    """Try the functions among the files, and then the games, until one is good enough."""
    results: dict[Path, Result] = {}
    for file in (file for file in programs.functions if file in files):
        results[file] = examiner.function(file)
        if results[file].score == 100:
            break
    # A console game may have a `minimax(board)` of its own, which expects another kind of board.
    played = {file: result for file, result in results.items() if result.report}
    if any(
        each.status != "beaten" or function_in(file) == "choose" for file, each in played.items()
    ):
        return results
    for file in (file for file in programs.games if file in files):
        game, function = examiner.program(file), results.get(file)
        if game.report and function and function.report:
            results[file] = max(function, game, key=strength)
        elif game.report or not (played or (function and _blames_function(game, file))):
            results[file] = game
        if game.score == 100:
            break
    return results


def _blames_function(game: Result, file: Path) -> bool:
    """Whether to report a failed function, when its file is no playable game either."""
    return game.score == 0 or not mentions_a_search(file)


def _command(command: str, hand_in: HandIn, sandbox: Sandbox) -> str:
    """The teacher's command for one hand-in, with `{}` filled in."""
    path = hand_in.path
    is_as_given = hand_in.student_id is None and not is_zip(path)
    if is_as_given and not sandbox.confined:
        sandbox.working_folder = None  # it is trusted, so it runs where it is
    else:
        files = [file for file in unpack(hand_in, sandbox.work) if file.is_file()]
        for file in files:
            file.chmod(0o755)
        is_a_file = os.path.isfile(path) if is_as_given else len(files) == 1
        path = (
            os.path.join(os.curdir, files[0].relative_to(sandbox.work)) if is_a_file else os.curdir
        )
        command = with_full_paths(command)
    try:
        return with_path(command, path)
    except ValueError as error:
        raise refusal(str(error)) from None
