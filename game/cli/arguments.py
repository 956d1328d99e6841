"""The commands and their flags, and the players that the flags ask for."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from random import Random
from typing import NamedTuple, NoReturn

from game.boards import BOARDS, DEFAULT_BOARD, Board, board_named
from game.engine.strategy import Chance
from game.match import Setup
from game.rules.errors import GameError, capitalised, printable, quote
from game.rules.k_in_a_row import RUNS, SIDES
from game.rules.notation import plain
from game.rules.position import MARKS
from game.seats import BOT, RIVAL, Computer

VERSION = "1.0.0"
MAX_THINK = 3600
MAX_GAMES = 1_000_000
BOARDS_WITH_TREES = " or ".join(board.name for board in BOARDS.values() if board.recursions)

_GAME_OPTIONS = ("board", "opponent", "bot", "engine", "mark", "first", "opening")
_GAME_HELP = (
    'moves such as "1 5 9" ("5.1 1.5" on ultimate, "h8 i9" on a larger grid), '
    "a board such as X...O...X, or a .psq or .sgf file"
)
_BOARD_NAMES = f"{', '.join(BOARDS)}, or WxH:K as in 7x6:4"
_BOARD_HELP = (
    f"{_BOARD_NAMES}: W columns and H rows, each {SIDES[0]} to {SIDES[-1]}, where K in a row wins, "
    f"{RUNS[0]} to {RUNS[-1]}. Cells to block can follow a larger grid, as in four-b2-e5"
)
_OPPONENTS_HELP = "; ".join(
    [*(f"{board.name}: {board.opponent_ids}" for board in BOARDS.values()), "any WxH:K: as five"]
)
_BOT_HELP = 'a program that reads lines such as "X...O...X O" and answers each with a cell, 1-9'
_ENGINE_HELP = "a gomoku program that speaks the Gomocup protocol; the board is five by default"


class _Command(NamedTuple):
    """What `--help` says about a command, and the function that declares its flags."""

    summary: str
    details: str
    add_options: Callable[[ArgumentParser], None]


class _Parser(ArgumentParser):
    """A parser that raises GameError, with a one-line message, where argparse would exit."""

    def error(self, message: str) -> NoReturn:
        # The message quotes what was typed, so control characters are spelled out as escapes.
        raise GameError(f"{printable(message[:300])} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> Namespace:
    """The command and its options; GameError for a wrong call."""
    parser = _Parser(
        description="Tic-Tac-Toe Arcade. With no command it opens the window: on the title "
        "screen, or straight in a game if a play option is given.",
        allow_abbrev=False,
    )
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", title="commands")
    for name, (summary, details, add_options) in _COMMANDS.items():
        description = f"{capitalised(summary)}. {details}"
        add_options(
            commands.add_parser(name, help=summary, description=description, allow_abbrev=False)
        )

    options, unknown = parser.parse_known_args(argv)
    if fault := _fault_in_call(argv, options, unknown):
        parser.error(fault)
    if fault := _fault_in_command(options):
        commands.choices[options.command].error(fault)
    return options


def _fault_in_call(argv: Sequence[str], options: Namespace, unknown: list[str]) -> str | None:
    """What is wrong with a call as a whole. `unknown` has the words that argparse left over."""
    names_board = any(word.startswith("--board") for word in unknown)
    if names_board and options.command in ("audit", "grade"):
        return f"{options.command} plays classic only, so it takes no --board"
    if unknown:
        unquoted = not any(word.startswith("--") for word in unknown)
        advice = "; put a game or a command of several words in quotes" if unquoted else ""
        return f"unrecognized arguments: {quote(' '.join(unknown), 60)}{advice}"
    # argparse would let the command's defaults silently replace flags that come before it.
    if options.command and argv[0] != options.command:
        return f"put {options.command} first, and its options after it"
    if options.arcade and any(getattr(options, name) is not None for name in _GAME_OPTIONS):
        return "a run chooses its own games, so of the play options --arcade takes only --seed"
    return None


def _fault_in_command(options: Namespace) -> str | None:
    """What is wrong with the options that one command was given together."""
    # An unquoted `--bot python bot.py` makes bot.py the opponent. argparse's own message for an
    # exclusive group would not explain that, so the check is made here.
    if options.command == "audit" and (options.opponent is None) == (options.bot is None):
        return "name one opponent or one --bot; put a command of several words in quotes"
    if options.command == "match" and (options.b is None) == (options.engine is None):
        return "name B or one --engine; put a command of several words in quotes"
    if options.command == "progress" and options.action and (options.json or not options.file):
        return f"{options.action} takes a FILE, and no --json"
    return None


def _add_window_options(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"Tic-Tac-Toe Arcade {VERSION}")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--mute", action="store_true", help="start without sound")
    parser.add_argument(
        "--arcade",
        action="store_true",
        help="open in a run; --seed N always offers the same stages",
    )
    _add_play_options(parser)


def _add_analyze_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", default="", metavar="GAME", help=f"{_GAME_HELP}; - reads a game per line"
    )
    _add_board_options(parser)
    parser.add_argument(
        "--think",
        type=_seconds,
        default=1.0,
        metavar="SECONDS",
        help="the time for an answer on ultimate or a larger grid (default: 1)",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def _add_audit_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "opponent", nargs="?", type=plain, metavar="OPPONENT", help=DEFAULT_BOARD.opponent_ids
    )
    parser.add_argument("--bot", metavar="COMMAND", help=_BOT_HELP)
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help="for opponents that use chance (default: 0)",
    )
    _add_side_and_timeout(parser, timeout=5)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def _add_side_and_timeout(parser: ArgumentParser, timeout: float) -> None:
    parser.add_argument("--side", type=str.upper, choices=MARKS, help="test it as this mark only")
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=timeout,
        metavar="SECONDS",
        help=f"the time that a program has for one move (default: {timeout})",
    )


def _add_grade_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a class's zip or folder, as Canvas, Moodle or Blackboard exports it; or one "
        "student's Python, notebook or Java, as a file, a folder or a zip",
    )
    parser.add_argument(
        "--run", metavar="COMMAND", help='start each as a bot, as in "java -cp {} Bot"; {} is PATH'
    )
    parser.add_argument(
        "--dialogue", action="store_true", help="COMMAND is a finished console game that plays O"
    )
    parser.add_argument(
        "--answers",
        metavar="LIST",
        help='answers to a console game\'s first questions, as in "X,y"',
    )
    _add_side_and_timeout(parser, timeout=60)
    parser.add_argument(
        "--budget",
        type=_seconds,
        default=180,
        metavar="SECONDS",
        help="the time for one submission (default: 180)",
    )
    parser.add_argument(
        "--trust", action="store_true", help="do not confine them: they run with all your rights"
    )
    parser.add_argument(
        "--output", metavar="FILE", help="write to FILE; report.html is a page for the class"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--feedback", action="store_true", help="print a report for each student")
    form.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    form.add_argument("--json", action="store_true", help="print a line of JSON for each")
    form.add_argument(
        "--gradescope", action="store_true", help="print one submission's results.json"
    )


def _add_match_options(parser: ArgumentParser) -> None:
    parser.add_argument("a", type=plain, metavar="A", help="the opponent whose score is printed")
    b = parser.add_argument("b", type=plain, metavar="B", help=f"by board ({_OPPONENTS_HELP})")
    b.required = False  # with nargs="?", argparse would miss a B that comes after a flag
    parser.add_argument("--engine", metavar="COMMAND", help=f"in place of B, {_ENGINE_HELP}")
    parser.add_argument(
        "--board", type=_board, metavar="NAME", help=f"{_BOARD_HELP} (default: classic)"
    )
    parser.add_argument("--games", type=_games, default=100, metavar="N", help="(default: 100)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: 0)")
    parser.add_argument(
        "--think", type=_seconds, metavar="SECONDS", help="master's and an engine's time for a move"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each game")


def _add_board_options(group: _ActionsContainer, boards: str = _BOARD_HELP) -> None:
    group.add_argument("--board", type=_board, metavar="NAME", help=f"{boards} (default: classic)")
    group.add_argument("--first", type=str.upper, choices=MARKS, help="who starts (default: X)")


def _add_tree_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        default="",
        metavar="GAME",
        help='moves such as "1 5 9", or a board such as X...O...X',
    )
    _add_board_options(parser, BOARDS_WITH_TREES)
    parser.add_argument(
        "--depth", type=_depth, default=2, metavar="N", help="plies to print (default: 2)"
    )
    for flag, choices, meaning in (
        ("--show", ("minimax", "alpha-beta", "odds", "weighted"), "the values"),
        ("--format", ("text", "svg", "dot"), "dot is for Graphviz"),
    ):
        described = f"{meaning} (default: {choices[0]})"
        parser.add_argument(flag, type=plain, choices=choices, default=choices[0], help=described)
    parser.add_argument("--fold", action="store_true", help="draw mirror-image moves once")
    parser.add_argument("--blank", action="store_true", help="leave the values to be filled in")


def _add_play_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("play options")
    _add_board_options(group)
    group.add_argument("--mark", type=str.upper, choices=MARKS, help="your mark (default: X)")
    opponent = group.add_mutually_exclusive_group()
    opponent.add_argument(
        "--opponent",
        type=plain,
        metavar="NAME",
        help=f"human, or by board ({_OPPONENTS_HELP}); the default is the strongest",
    )
    opponent.add_argument("--bot", metavar="COMMAND", help=_BOT_HELP)
    opponent.add_argument("--engine", metavar="COMMAND", help=_ENGINE_HELP)
    group.add_argument("--from", dest="opening", metavar="GAME", help=f"start after {_GAME_HELP}")
    group.add_argument("--seed", type=int, metavar="N", help="make the computer's luck repeatable")


def _add_progress_options(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("export", "import"))
    parser.add_argument("file", nargs="?", metavar="FILE", help="- is standard output, or input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def _add_serve_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="ADDRESS", help="(default: 127.0.0.1)"
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=8000,
        metavar="N",
        help="0 takes any that is free (default: 8000)",
    )
    parser.add_argument(
        "--data",
        metavar="FOLDER",
        help="for its games and its site (default: beside your progress)",
    )


# Each command is run by the module of the same name in this folder.
_COMMANDS = {
    "console": _Command(
        "play in the terminal",
        "Type a cell (5) or a row and a column counted from 0 (1 1); on ultimate, a board and a "
        "cell (5.1); on a larger grid, a column letter and a row number (h8). 0 takes back your "
        "move, and q quits.",
        _add_play_options,
    ),
    "analyze": _Command(
        "show the value and the odds of every move in a position",
        'Example: analyze "1 5 9" --json',
        _add_analyze_options,
    ),
    "audit": _Command(
        "play an opponent or your own program against every line of classic",
        "It exits with 0 if no line beats it, 1 if one does, and 2 if it cannot be audited.",
        _add_audit_options,
    ),
    "grade": _Command(
        "audit each submission of a class, as it was handed in",
        "It exits with 0 if all are unbeaten, 1 if any is not, and 2 for a wrong call.",
        _add_grade_options,
    ),
    "match": _Command(
        "play two computer opponents against each other",
        "They swap marks after each game. Example: match level3 level2 --board five --games 400",
        _add_match_options,
    ),
    "gomocup": _Command(
        "be an engine for a Gomocup manager, such as Piskvork",
        "Master plays freestyle gomoku, by commands on standard input.",
        lambda parser: None,  # it has no flags
    ),
    "tree": _Command(
        "print the game tree below a position, for slides and worksheets",
        'Example: tree "1 5 9" --show alpha-beta --format svg > tree.svg',
        _add_tree_options,
    ),
    "progress": _Command(
        "show your saved progress, export it, or import a file",
        "Example: progress export backup.json",
        _add_progress_options,
    ),
    "serve": _Command(
        "serve the web site and its live games",
        "Example, for a classroom: serve --host 0.0.0.0",
        _add_serve_options,
    ),
}


def _board(text: str) -> Board:
    """The board with this name, title or size."""
    name = plain(text.strip())
    try:
        return board_named(name)
    except GameError as error:
        # The error for a wrong size or blocked cell explains itself, so no names are added.
        listed = "" if ":" in name or "-" in name else f"; choose {_BOARD_NAMES}"
        raise ArgumentTypeError(f"{error}{listed}") from None


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) <= MAX_THINK:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(
        f"{quote(text)} is not a number of seconds above 0 and up to {MAX_THINK}"
    )


def _depth(text: str) -> int:
    if not text.strip().isdecimal():
        raise ArgumentTypeError(f"{quote(text)} is not a whole number of plies, 0 or more")
    # `int` refuses a text of thousands of digits, so here and below `float` reads it first.
    return int(min(float(text), sys.maxsize))


def _games(text: str) -> int:
    if text.strip().isdecimal() and 1 <= float(text) <= MAX_GAMES:
        return int(float(text))
    raise ArgumentTypeError(f"{quote(text)} is not a whole number from 1 to {MAX_GAMES:,}")


def _port(text: str) -> int:
    if text.strip().isdecimal() and float(text) < 2**16:
        return int(float(text))
    raise ArgumentTypeError(f"{quote(text)} is not a port from 0 to 65535")


def board_of(options: Namespace) -> Board:
    """The board that the call names, or else the default for its opponent."""
    named: Board | None = options.board
    return named or (DEFAULT_BOARD if options.engine is None else BOARDS["five"])


def computer_named(board: Board, name: str) -> Computer:
    """The computer opponent of this name. For Rival, it is the level nearest the saved rating."""
    opponent = board.opponent(name)
    if opponent == RIVAL:
        # Only Rival needs the save, so the other commands start without it.
        from game.ladder.rival import rival_on
        from game.platforms.desktop.database import SqliteDatabase, home
        from game.storage.store import Store

        return rival_on(board, Store(SqliteDatabase(home())).progress)
    if not isinstance(opponent, Computer):
        raise GameError(f"a human cannot play here; name one of {board.opponent_ids}")
    return opponent


def has_play_options(options: Namespace) -> bool:
    """Whether the call asks for a particular game, so that the title screen is skipped."""
    return any(getattr(options, name) is not None for name in (*_GAME_OPTIONS, "seed"))


@contextmanager
def seated(options: Namespace, vary: bool) -> Iterator[Setup]:
    """The game that the play options ask for. A bot or an engine runs until the block ends.

    `vary` says whether the computer breaks ties by chance when no seed is given.
    """
    board = board_of(options)
    opponent = board.opponent(options.opponent)
    opening = board.game(options.opening or "", options.first or "X")
    chance = Chance(Random(options.seed), vary or options.seed is not None)
    with ExitStack() as cleanup:
        if options.bot is not None:
            if board.name not in ("classic", "misere"):
                raise GameError(
                    f"a bot sees nine cells and plays classic or misere, not {board.name}"
                )
            from game.grading.bot import Bot

            bot = cleanup.enter_context(Bot(options.bot))
            opponent = Computer(BOT.id, BOT.name, BOT.motto, strategy=bot.choose)
        if options.engine is not None:
            from game.gomocup.manager import seated_engine

            opponent = cleanup.enter_context(seated_engine(options.engine, board))
        practice = len(opening.moves) > 0
        yield Setup.against(board, opponent, options.mark or "X", opening, practice, chance)
