"""The first lesson on minimax, as a list of pages over one small game tree.

The student scores the endings and carries the values up. Then the recorded calls of the real
`minimax` and `alpha_beta` do the same.
"""

from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from game.boards import DEFAULT_BOARD
from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.minimax import minimax
from game.learn.narration import MINUS, signed
from game.learn.recording import Call, record
from game.rules.position import Position

# X must block. All three results lie below, and alpha-beta can skip two branches.
GAME = DEFAULT_BOARD.game("1 2 3 5 8 6")

Path = tuple[int, ...]  # the moves from the lesson's position to one below it


class Page(NamedTuple):
    """The tree at one moment, and two sentences on it."""

    headline: str
    says: tuple[str, str]
    values: dict[Path, int]  # those that are known so far
    active: Path = ()  # the position that is being looked at
    answer: int | None = None  # if it asks for that position's value
    nudge: str = ""  # for a wrong answer
    skipped: tuple[Path, ...] = ()
    turns_itself: bool = False
    depth: int = 3  # of the part of the tree that is shown


@cache
def tree() -> dict[Path, Position]:
    """Every position of the lesson's tree, each before those below it."""

    def below(path: Path, position: Position) -> Iterator[tuple[Path, Position]]:
        yield path, position
        for move in position.moves():
            yield from below((*path, move), position.after(move))

    return dict(below((), GAME.position))


@cache
def pages() -> list[Page]:
    """The whole lesson."""
    root, values = GAME.position, {path: minimax(each) for path, each in tree().items()}
    best = max(root.moves(), key=lambda move: values[move,])
    full, pruned = record(minimax, root), record(alpha_beta, root, -inf, inf)
    pruning = list(_run("Alpha-beta", pruned, (), {}, []))
    return [
        Page(
            "Which move is best?",
            ("X has three free cells.", "Press Next, and you will work out which is best."),
            {},
            depth=1,
        ),
        Page("Which move is best?", ("Look at every way it can go.", "Each line is one move."), {}),
        *_by_hand(),
        Page(
            "That is minimax",
            (
                f"X takes {root.in_words([best])}, and draws.",
                "The other two lose, since O picks its best.",
            ),
            values,
            (best,),
        ),
        Page(
            "Minimax",
            ("Now watch the computer.", "It does what you did, one branch at a time."),
            {},
        ),
        *_run("Minimax", full, (), {}, []),
        Page("Alpha-beta", ("Can it look at less?", "Alpha-beta skips what cannot matter."), {}),
        *pruning[:-1],
        pruning[-1]._replace(
            headline="The same answer",
            says=(
                f"It looked at {pruned.size} boards, not {full.size}.",
                "Step through shows the real code.",
            ),
        ),
    ]


def _by_hand() -> Iterator[Page]:
    known: dict[Path, int] = {}
    for path, position in tree().items():
        if outcome := position.outcome:
            says = (
                "How did this game end?",
                f"Score +1 if X won, {MINUS}1 if O won, and 0 for a draw.",
            )
            yield Page(
                "Score the endings", says, dict(known), path, outcome.utility, f"{outcome.reason}."
            )
            known[path] = outcome.utility
    forced = [path for path, position in tree().items() if len(position.moves()) == 1]
    known |= {path: minimax(tree()[path]) for path in forced}
    says = "With one cell left, X has no choice.", "So each score just moves up."
    yield Page("Carry them up", says, dict(known), forced[0])
    for path in sorted(tree().keys() - known.keys(), key=lambda path: (-len(path), path)):
        position = tree()[path]
        choices = [signed(known[(*path, move)]) for move in position.moves()]
        says = (
            f"{position.turn} chooses here. What is it worth?",
            f"{position.turn} picks the {_wish(position)} score below.",
        )
        options = " or ".join(dict.fromkeys(choices))
        nudge = f"{position.turn} can have {options}, and wants the {_wish(position)}."
        yield Page("Carry them up", says, dict(known), path, minimax(position), nudge)
        known[path] = minimax(position)


def _wish(position: Position) -> str:
    return "highest" if position.turn == "X" else "lowest"


def _run(
    name: str, call: Call, path: Path, known: dict[Path, int], skipped: list[Path]
) -> Iterator[Page]:
    """A page as each call begins and as it returns. It fills in `known` and `skipped`."""
    position, moves = call.position, call.position.moves()

    def page(first: str, second: str, waits: bool = False) -> Page:
        return Page(
            name, (first, second), dict(known), path, skipped=(*skipped,), turns_itself=not waits
        )

    if moves:
        yield page("The game goes on here.", f"So it tries each of {position.turn}'s moves.")
    for move, inner in zip(moves, call.calls, strict=False):
        yield from _run(name, inner, (*path, move), known, skipped)
    known[path] = value = int(call.result)
    if not moves:
        yield page("The game is over here.", f"It scores {signed(value)}.")
    elif left_out := moves[len(call.calls) :]:
        skipped += [(*path, move) for move in left_out]
        sure = f"X already has {signed(call.arguments[1])} elsewhere, and will not come here."
        yield page(f"O can get {signed(value)}, so skip the rest.", sure, waits=True)
    else:
        yield page(
            f"{position.turn} picks the {_wish(position)}.",
            f"So this board is worth {signed(value)}.",
            waits=not path,
        )
