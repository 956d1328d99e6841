"""Finds the puzzles and writes assets/puzzles.json. Run it as `python -m tools.find_puzzles`.

Careless computer players play seeded games, whose positions are searched. Budgets are counted in
work, so it writes the same file each time, until the players or the searches change. Within a
chapter the puzzles never get easier, and no two look alike: see `puzzle_measures.py`.
"""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.arcade_players import computer
from game.boards import BOARDS, Board
from game.engine.strategy import threats
from game.engine.thinking import finish
from game.engine.ultimate.small_boards import build
from game.puzzles.prover import Prover, SolvedProver
from game.puzzles.puzzle import CHAPTERS_FILE, Puzzle, name_of
from game.rules.notation import Game
from game.rules.position import Position, other
from game.storage.saved import Goal
from tools.puzzle_measures import OutOfBudgetError, Solution, look_alike, run


class Recipe(NamedTuple):
    """What a chapter holds."""

    title: str
    board: str
    wins: tuple[int, ...]  # the plies of each puzzle that is a win
    holds: tuple[int, ...]  # and of each that is a defence


# Classic and Misère have one chapter each, as they have too few puzzles that look different.
RECIPES = (
    Recipe("First Forks", "classic", (3, 3, 3, 3, 3, 5, 5), (4, 4, 6)),
    Recipe("Open Ends", "four", (3, 3, 3, 3, 5, 5, 5, 5), (4, 4)),
    Recipe("Now You See It", "vanishing", (3, 3, 3, 5, 5, 5, 5), (4, 4, 4)),
    Recipe("Sent Away", "ultimate", (3, 3, 5, 5, 5, 5, 5), (4, 4, 4)),
    Recipe("Four and Three", "five", (3, 3, 5, 5, 5, 5, 5), (4, 4, 6)),
    Recipe("After You", "misere", (4, 4, 4, 4, 6, 6), (5, 5, 5, 7)),
    Recipe("Crossfire", "four", (5, 5, 5, 5, 5, 7, 7), (6, 6, 6)),
    Recipe("No Way Out", "ultimate", (5, 5, 5, 7, 7, 7, 7), (6, 6, 6)),
    Recipe("Chain Reaction", "five", (7, 7, 7, 7, 7, 7, 7), (6, 6, 6)),
    Recipe("Ghost Lines", "vanishing", (5, 7, 7, 7, 7, 9, 9), (6, 6, 8)),
    Recipe("Thin Air", "four", (7, 7, 7, 7, 7, 9, 9), (6, 8, 8)),
    Recipe("The Summit", "ultimate", (7, 7, 7, 9, 9, 9, 9), (8, 8, 8)),
)

# How many moves a puzzle's game may have. More would be hard to read.
_LENGTHS = {
    "classic": range(1, 7),
    "misere": range(1, 7),
    "vanishing": range(5, 15),
    "ultimate": range(24, 47),
    "four": range(6, 21),
    "five": range(10, 27),
}
# Each move is made by one of these, chosen at random. The other boards are played by Blocker alone.
_PLAYERS = {
    "ultimate": ("blocker", "planner"),
    "four": ("blocker", "blocker", "planner"),
    "five": ("blocker", "planner", "planner"),
}
_GAMES_ON_SMALL = 600
_MOST_TRIES = 300
_SLICES_TO_SPOT = 60  # to see whether a position may be a puzzle
_SLICES_TO_SOLVE = 900  # to judge every first move, which keeps the window and the tests quick
_SECONDS_TO_REFUTE = 0.3  # to check that a defence does not lose later

Task = tuple[Goal, int]


def _play(board: Board, rng: Random) -> Game:
    """A game between players who see a move or two ahead."""
    names = _PLAYERS.get(board.name, ("blocker",))
    game, position = board.game(), board.empty
    while not position.outcome and len(game.moves) < _LENGTHS[board.name][-1]:
        move = computer(rng.choice(names))(board, position, rng)
        game, position = game.then(move), position.after(move)
    return game


def _task_in(position: Position, prover: Prover, wanted: set[Task]) -> Task | None:
    """Which of the wanted tasks the position may be a puzzle for, if any."""
    deepest = max(plies for _, plies in wanted)
    plies = run(prover.plies_to_win(position, position.turn, deepest), _SLICES_TO_SPOT)
    if plies is not None:
        return ("win", plies) if ("win", plies) in wanted else None
    moves = run(prover.likely_moves(position))
    for plies in sorted(plies for goal, plies in wanted if goal == "hold"):
        holding = 0
        for move in moves:
            loses = prover.wins_within(position.after(move), other(position.turn), plies - 1)
            holding += not run(loses, _SLICES_TO_SPOT)
            if holding > 1:
                break
        if holding <= 1:
            return ("hold", plies) if holding else None
    return None


def _is_fair(solution: Solution, prover: Prover) -> bool:
    """Whether it needs all its plies, is hard to guess, and has an answer that really works."""
    puzzle, answers, _ = solution
    position = puzzle.position
    if puzzle.goal == "win":
        on_classic = puzzle.board.name == "classic"  # which has too few wins with a single answer
        return len(answers) == 1 or (on_classic and 3 * len(answers) <= 2 * len(position.moves()))
    if len(run(replace(puzzle, plies=puzzle.plies - 2).answers(prover), _SLICES_TO_SOLVE)) == 1:
        return False
    after = position.after(answers[0])
    if isinstance(prover, SolvedProver):
        return run(prover.verdict(after)).value == "draw"
    # A defence that the analyser can prove to lose later would be a mere delay.
    verdict = finish(puzzle.board.analyse(after, _SECONDS_TO_REFUTE)).verdict
    return verdict is None or verdict.value != "win"


def _is_worth_a_look(board: Board, position: Position) -> bool:
    """False if there is little to choose from, or a threat gives the move away."""
    if board.name == "ultimate":
        return len(position.moves()) >= 5
    return len(position.moves()) >= 3 and not threats(position)


def _solutions_in(
    board: Board, game: Game, wanted: set[Task], seen: set[str]
) -> Iterator[Solution]:
    """The fair puzzles that a game passes through, except those whose names are in `seen`."""
    prover = board.new_prover()
    for count, position in enumerate(game.positions()):
        name = name_of(board, position)
        is_new = name not in seen and count in _LENGTHS[board.name]
        if not (is_new and _is_worth_a_look(board, position)):
            continue
        seen.add(name)
        try:
            if task := _task_in(position, prover, wanted):
                puzzle = Puzzle(name, board, str(game.upto(count)), *task)
                solution = Solution.of(puzzle, _SLICES_TO_SOLVE)
                if _is_fair(solution, prover):
                    yield solution
        except OutOfBudgetError:
            continue


def _take(solution: Solution, found: list[Solution], wanted: Counter[Task]) -> bool:
    """Add a puzzle to those found, if it is wanted and looks like none of them."""
    task = solution.puzzle.goal, solution.puzzle.plies
    if task not in wanted or any(look_alike(solution, each) for each in found):
        return False
    found.append(solution)
    wanted -= Counter([task])
    return True


def _find_on_small(board: Board, found: list[Solution], wanted: Counter[Task]) -> list[Solution]:
    """A small board has few puzzles that differ, so try random orders until one gives enough."""
    rng, seen, candidates = Random(board.name), set[str](), list[Solution]()
    for _ in range(_GAMES_ON_SMALL):
        candidates += _solutions_in(board, _play(board, rng), set(wanted), seen)
    for _ in range(_MOST_TRIES):
        chosen, lacking = found.copy(), wanted.copy()
        for solution in rng.sample(candidates, len(candidates)):
            _take(solution, chosen, lacking)
        if not lacking:
            return chosen
    raise SystemExit(f"{board.title} has too few puzzles; the last try lacked {dict(lacking)}")


def _find_on_large(board: Board, found: list[Solution], wanted: Counter[Task]) -> list[Solution]:
    """Each game gives one puzzle at most, since its positions are much alike."""
    rng, seen = Random(board.name), set[str]()
    while wanted:
        for solution in _solutions_in(board, _play(board, rng), set(wanted), seen):
            if _take(solution, found, wanted):
                print(f"{board.title}: still wanted: {sorted(wanted.elements())}", flush=True)
                break
    return found


def _tasks(recipe: Recipe) -> list[Task]:
    wins: list[Task] = [("win", plies) for plies in recipe.wins]
    return wins + [("hold", plies) for plies in recipe.holds]


def _oriented(solution: Solution, used: list[int], others: list[Solution]) -> Solution:
    """The puzzle, turned so that its answer is a cell not `used` yet, or used longest ago."""
    puzzle, position = solution.puzzle, solution.puzzle.position

    def last_use(symmetry: tuple[int, ...]) -> int:
        answer = symmetry[solution.answers[0]]
        return max((index for index, cell in enumerate(used) if cell == answer), default=-1)

    for symmetry in sorted(Random(puzzle.name).sample(position.symmetries, 8), key=last_use):
        moves = tuple(symmetry[move] for move in puzzle.game.moves)
        game = Game(puzzle.game.start, moves)
        name = name_of(puzzle.board, game.position)
        turned = Solution.of(replace(puzzle, name=name, moves=str(game)))
        # Ties between defences go by the cell, so a turn can change the shape of best play.
        if not any(look_alike(turned, each) for each in others):
            return turned
    return solution


def _chapter(recipe: Recipe, pool: list[Solution], placed: list[Solution]) -> dict[str, object]:
    """Move a chapter's puzzles from the pool to those placed, taking the easiest of each task."""
    pool.sort(key=lambda each: each.difficulty)
    lacking, used, entries = _tasks(recipe), list[int](), []
    for solution in pool.copy():
        task = solution.puzzle.goal, solution.puzzle.plies
        if solution.puzzle.board.name == recipe.board and task in lacking:
            lacking.remove(task)
            pool.remove(solution)
            placed.append(_oriented(solution, used, pool + placed))
            puzzle, answers, _ = placed[-1]
            used.append(answers[0])
            entries.append(
                {key: getattr(puzzle, key) for key in ("name", "moves", "goal", "plies")}
            )
    return {"title": recipe.title, "board": recipe.board, "puzzles": entries}


def main() -> None:
    """Search every board, and write the file."""
    # Tables are built first, since the work of building them would count against a budget.
    list(build())
    for board in BOARDS.values():
        finish(board.analyse(board.empty, 0))
    pool: list[Solution] = []
    for board in BOARDS.values():
        recipes = [each for each in RECIPES if each.board == board.name]
        wanted = Counter(task for recipe in recipes for task in _tasks(recipe))
        find = _find_on_small if board.solved else _find_on_large
        pool = find(board, pool, wanted)
    placed: list[Solution] = []
    chapters = [_chapter(recipe, pool, placed) for recipe in RECIPES]
    CHAPTERS_FILE.write_bytes((json.dumps(chapters, indent=1) + "\n").encode())


if __name__ == "__main__":
    main()
