"""Routes to every scene in its fullest states, for the tests that look at all of them."""

import sys
from dataclasses import replace

from playing import random_game
from terminal import command

from game.ladder import Run
from game.storage.progress import Record, Score
from game.storage.saved_game import Choices, SavedGame
from game.window.scenes.board_scene import Cell
from game.window.scenes.learn.tree import Child, Grandchild
from game.window.scenes.scene import Scene

STOPS = {}
RUN = Run(5, 2, 12_340, 5)
LONG_GAME = SavedGame(Choices("vanishing", "human"), "1 2 3 5 8 7 4 9 1 2 3 5", id="long")


def stop(scene):
    """Declares a route, and the name of the scene that it leads to."""

    def declare(route):
        route.scene = f"{scene}Scene"
        STOPS[route.__name__] = route
        return route

    return declare


def all_scenes(base=Scene):
    """Every class of scene that can be on screen."""
    below = {scene for child in base.__subclasses__() for scene in all_scenes(child)}
    return below or {base}


def clicked(window, *names):
    window.click(*names)
    return window


def played(window, moves):
    window.play(moves)
    window.wait(1)
    return window


@stop("Title")
def title(launch):
    return launch()


@stop("Title")
def title_to_continue(launch, run=RUN):
    window = launch()
    window.given(
        scores=[Score("WWW", 50_000 - 4000 * n, 10 - n, str(n)) for n in range(9)],
        records={"classic/perfect": Record(0, 1234, 567)},
        runs=[run],
        games=[LONG_GAME, replace(LONG_GAME, practice=True, id="other")],
    )
    return window


@stop("Title")
def title_of_ultimate(launch):
    return clicked(launch(), "Board", "Board", "Board")


@stop("Help")
def help_screen(launch):
    return clicked(launch(), "Help")


@stop("Settings")
def settings(launch):
    return clicked(launch(), "Settings", "High contrast")


@stop("Dialog")
def question(launch):
    return clicked(launch(), "Settings", "Reset progress")


@stop("Dialog")
def bot_stopped(launch):
    bot = command(sys.executable, "-c", "raise SystemExit('oh no ' * 200)")
    return played(launch("--bot", bot), "5")


@stop("Dialog")
def game_in_the_way(launch):
    window = launch("--board", "vanishing")
    window.given(games=[LONG_GAME])
    return clicked(window, Cell(0))


@stop("Play")
def notice(launch):
    window = launch("--board", "misere")
    window.app.session.store.notices.append(
        "A part of your saved progress was left out: move 12 (5.1) is illegal: O must play in "
        "board 1, not in board 5, and 12 more. The original is kept as progress.damaged-1.json."
    )
    return played(window, "")


@stop("Play")
def play(launch):
    return played(
        clicked(launch("--opponent", "weighted", "--from", "2 5 9 4"), "Coach", "Hint"), ""
    )


@stop("Result")
def result(launch):
    return played(launch("--opponent", "human"), "1 5 9 7 3 6 2")


@stop("Review")
def review(launch):
    return clicked(result(launch), "Review")


@stop("Result")
def misere_result(launch):
    return played(launch("--board", "misere", "--opponent", "human"), "1 4 2 5 3")


@stop("Play")
def vanishing(launch):
    window = launch("--board", "vanishing", "--from", "2 1 4 6 9 3")
    window.until(lambda: window.scene.match.analysed)
    window.key("c", "2")
    return window


@stop("Play")
def ultimate(launch):
    window = launch("--board", "ultimate", "--from", "5.1 1.5 5.9 9.5 5.5 2.1")
    window.until(lambda: window.scene.match.analysed)
    window.key("c", "h", "1")
    window.hover(Cell(2))
    return window


@stop("Result")
def ultimate_result(launch):
    game = random_game("ultimate", 1)
    window = launch("--board", "ultimate", "--opponent", "human", "--from", str(game))
    window.wait(3)
    return window


@stop("Review")
def ultimate_review(launch):
    return clicked(ultimate_result(launch), "Review")


@stop("Title")
def title_of_five(launch):
    window = launch()
    window.key("DOWN", "DOWN", "LEFT")
    return window


@stop("Play")
def four(launch, board="four-b2-e5", moves="c3 d4 d3 c4"):
    window = launch("--board", board, "--from", moves)
    window.until(lambda: window.scene.match.analysed)
    window.key("c", "h")
    return window


@stop("Play")
def five(launch):
    return four(launch, "five", "h8 i9 i7 g9 j6 k5 h6 h9")


@stop("Play")
def largest_grid(launch):
    game = random_game("19x19:6", 3)
    return clicked(four(launch, "19x19:6", str(game.upto(120))), "More")


@stop("Result")
def five_result(launch):
    moves = "h8 i9 i7 g9 j6 k5 h6 h9 j9 f9 i6 e9"
    return played(launch("--board", "five", "--from", moves), "")


@stop("Review")
def five_review(launch):
    window = five_result(launch)
    window.wait(3)
    return clicked(window, "Review")


@stop("Tree")
def tree(launch):
    return clicked(launch(), "Game tree")


@stop("Tree")
def tree_of_sums(launch):
    return clicked(tree(launch), "Weighted sum", Child(0), Grandchild(4), Grandchild(8), Child(8))


@stop("Tree")
def tree_of_misere(launch):
    return clicked(launch(), "Board", "Game tree")


@stop("Tree")
def tree_of_odds(launch):
    return clicked(tree(launch), "Odds")


@stop("Tree")
def tree_of_first_sums(launch):
    return clicked(tree(launch), "Weighted sum")


@stop("Tree")
def tree_folded(launch):
    return clicked(launch("--from", "1 5 9"), "Tree", "Fold", "Odds")


@stop("Tree")
def tree_near_the_end(launch):
    return clicked(launch("--opponent", "human", "--from", "1 5 9 2 8"), "Tree", "Odds")


@stop("Tree")
def tree_at_a_leaf(launch):
    return clicked(launch("--from", "1 4 2 5"), "Tree", Child(2))


@stop("Steps")
def steps(launch, view="Weighted sum"):
    window = clicked(tree(launch), "Step through", view)
    window.key(*"oooooo", *"s" * 36)
    return window


@stop("Steps")
def steps_at_the_end(launch, view="Odds"):
    window = clicked(tree(launch), "Step through", view)
    window.key(*"o" * 10)
    return window


@stop("Steps")
def steps_of_minimax(launch):
    return steps_at_the_end(launch, "Minimax")


@stop("Steps")
def steps_at_a_cut(launch):
    window = clicked(launch("--from", "1 2 3 5 8 6"), "Tree", "Step through", "Alpha-beta")
    window.key("o", *"s" * 16)
    return window


@stop("PuzzleSearch")
def puzzle_search(launch):
    window = launch()
    window.click_at(window.place("Puzzles"))
    return window


@stop("Puzzle")
def puzzle(launch):
    window = puzzle_search(launch)
    window.until(lambda: window.headline != "Puzzles")
    window.wait()
    return window


@stop("Puzzle")
def puzzle_missed(launch):
    window = clicked(puzzle(launch), "Previous")
    for move in window.scene.view.position.moves():
        if not window.headline.startswith("That"):
            window.click("Retry", Cell(move))
    return window


@stop("Stage")
def stage(launch, run=RUN):
    return clicked(title_to_continue(launch, run), "Continue run")


@stop("Stage")
def last_stage(launch):
    return stage(launch, replace(RUN, stage=9))


@stop("StagePlay")
def stage_play(launch):
    return played(clicked(stage(launch), "Start"), "")


@stop("StageResult")
def stage_lost(launch):
    window = clicked(stage(launch, replace(RUN, move_seconds=13)), "Resume")
    window.wait(4)
    return window


@stop("StageResult")
def stage_cleared(launch):
    window = clicked(stage(launch, replace(RUN, stage=3, moves="1 5 9 7 3 6")), "Resume", Cell(1))
    window.wait(2)
    return window


@stop("Scores")
def victory(launch):
    return stage(launch, replace(RUN, stage=10, score=52_840))


@stop("Scores")
def game_over(launch):
    return clicked(stage(launch, replace(RUN, lives=0)), "Save score")


@stop("Scores")
def top_ten(launch):
    return clicked(stage(launch), "Top ten")
